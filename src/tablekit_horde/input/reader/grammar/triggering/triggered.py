"""A triggered ability as a whole: its causes, its condition, and what its words point at."""

import re
from collections.abc import Iterator
from typing import Any, get_args

from tablekit_horde.input.reader.grammar.compounds.forms import given
from tablekit_horde.input.reader.grammar.terms.conditions import CONDITIONS
from tablekit_horde.input.reader.grammar.terms.inquiries import of_the_survivors
from tablekit_horde.input.reader.grammar.triggering.triggers import OPENING, attacking
from tablekit_horde.input.reader.scene import (
    EACH_OPPONENT,
    FOR_SURVIVORS,
    THAT_OPPONENT,
    THEIRS,
    YOU,
    YOURS,
    Abilities,
    Effects,
    Scene,
    Words,
)
from tablekit_horde.input.reader.sentences import read_effects
from tablekit_horde.input.reader.speech import LINE, Cause
from tablekit_horde.input.reader.targets import (
    changed,
    has_no_own_other,
    other_is_plain,
    plain_effects,
)
from tablekit_horde.input.reader.wording import find
from tablekit_horde.rules.cards import (
    SELF,
    Amount,
    Ask,
    Boost,
    Cards,
    Compare,
    Condition,
    Counters,
    HalveLife,
    If,
    Lasts,
    Later,
    Life,
    May,
    Remind,
    Reminder,
    Repeat,
    Trigger,
    Who,
    walk,
)
from tablekit_horde.rules.cards.card import ASKED_OF_THEIRS, asks_the_table
from tablekit_horde.rules.cards.compound import ForEachSurvivor, is_idle
from tablekit_horde.rules.cards.moments import News, Step
from tablekit_horde.rules.cards.trinkets import TRINKETS

_ONCE_A_TURN = ("this ability triggers only once each turn .", "do this only once each turn .")
_COUNTED_TOGETHER = frozenset(
    {"attacks", "enters", "dies", "discarded", "milled", "put into graveyard", "leaves graveyard"}
)
_STEPS = frozenset({*get_args(Step), *get_args(News)})
_THAT_PLAYER: tuple[tuple[set[str], Who], ...] = (
    ({"combat damage", "attacks", "unblocked"}, "defender"),
    ({"cast", "drawn", "discarded", "sacrificed"}, YOU),
    ({"aimed at"}, THAT_OPPONENT),
)
_HAVE_AN_AMOUNT = frozenset(
    {"combat damage", "damaged", "spared", "grows", "gets counters", "life gained", "life lost"}
)
_FLEETING = frozenset(
    {"pump", "tap", "untap", "freeze", "hit", "fog", "grant", "counter", "later", "delay"}
)
_THEIRS_TOO = "The Survivors set its trigger off too, and that is yours to apply."
_IN_YOUR_TURN = frozenset(
    {"cast", "enters", "upkeep", "combat", "attacks", "blocked", "unblocked", "combat damage"}
)


@LINE.reads("<opening:causes> , <text>")
def triggered(scene: Scene, causes: tuple[Cause, ...], text: Words) -> Abilities | None:
    """The triggers of a line. There are none if it does nothing, or never happens."""
    # On a spell, any other such line sets up a trigger for later.
    if (
        scene.is_spell
        and any(cause not in (Cause(("cast",)), Cause(("milled",))) for cause in causes)
        and not _from_the_grave(text)
    ):
        return None
    triggers: list[Trigger] = []
    for limit in map(str.split, _ONCE_A_TURN):
        if text[-len(limit) :] == limit:
            causes = tuple(cause._replace(once_a_turn=True) for cause in causes)
            text = text[: -len(limit)]
    reminders: tuple[Reminder, ...] = ()
    for cause in _by_side(causes, text):
        found = _effects_of(cause, text, scene)
        if found and FOR_SURVIVORS.get() and cause.player == YOU and len(causes) > 1:
            found = found[0], _for_the_team(text, found[1])
        if found is None and _is_asked(cause) and triggers and cause not in causes:
            reminders = (Reminder(text=_THEIRS_TOO, when=("cast", "survivors")),)
        elif found is None:
            return None
        elif any(plain_effects(found[1])) and found[0] != Compare(amount=0):
            new = _trigger(cause, text, effects=found[1], condition=found[0])
            triggers = _merged(triggers, new)
    return Abilities(triggers=tuple(triggers), reminders=reminders)


def _effects_of(cause: Cause, text: Words, scene: Scene) -> tuple[Condition | None, Effects] | None:
    """What a trigger does for one of its causes, and on what condition."""
    inside = _scene_of(cause, scene)
    if text[:6] == ["if", "~", "is", "in", "your", "graveyard"]:
        inside = inside._replace(itself=changed(SELF, zone="graveyard"))
    if cause.of.side == THEIRS and find(text, "each other player") is not None:
        return None  # That would be the Horde too, and not the one who set it off.
    if not _may_be_a_creature(cause.of) and {"it", "its", "that", "them"}.isdisjoint(text):
        inside = inside._replace(it=None)  # "Another creature" cannot mean other than that.
    if text[:1] == ["~"] or text[:2] == ["if", "~"]:
        inside = inside._replace(it=inside.it or inside.itself)
    inside = inside._replace(tallied=find(text, "time this ability has resolved") is not None)
    condition, body = _take_condition(text, inside)
    if inside.tallied and (condition or inside.itself != SELF):
        return None
    if condition is None and inside.that and not inside.it:
        # A card that has left is nowhere to be found, but is remembered.
        condition, body = _take_condition(text, inside._replace(it=inside.that))
    tested = text[: len(text) - len(body)]
    of_itself = tested[1:2] == ["~"] or find(tested, "and ~") is not None
    if of_itself and (body[:1] == ["it"] or not inside.it):
        inside = inside._replace(it=inside.itself)
    elif tested[1:3] == ["enchanted", "creature"] and "that" in body:
        inside = inside._replace(it=inside.host)
    effects = read_effects(body, given(condition, inside))
    if effects is None or _comes_for_each_survivor(cause, text, effects):
        condition, effects = None, _for_each_survivor(cause, text, inside)
    if effects is None or not (other_is_plain(text, inside) or has_no_own_other(effects)):
        return None
    if _is_asked(cause) and not _can_wait(effects):
        return None
    if effects and condition and cause.condition:
        effects = (If(condition=condition, then=effects),)
    return cause.condition or condition, _tally() * inside.tallied + effects


def _may_be_a_creature(cards: Cards) -> bool:
    return not any(need <= {"land", *TRINKETS} for need in cards.terms.needs)


def _for_the_team(text: Words, effects: Effects) -> Effects:
    """In "each player's" step that the Survivors share, "that player" is each of them.

    A number of the cards that "they control" is asked for the whole team, and so counts once.
    """
    for_each = _says_that_player(text) and not {"you", "they"} & set(text)
    return tuple(
        Repeat(times="team", then=(one,))
        if for_each and isinstance(one, Life) and one.who == YOU
        else one
        for one in effects
    )


def _tally() -> Effects:
    wiped = Later(anyones=True, then=(Counters(name="resolved", amount=-1),))
    return Counters(name="resolved"), wiped


def _is_asked(cause: Cause) -> bool:
    """Whether the program learns of it only afterwards, by a question."""
    later = bool(cause.nth) or not ASKED_OF_THEIRS.isdisjoint(cause.when)
    return later and cause.of.side == THEIRS and not FOR_SURVIVORS.get()


def _can_wait(effects: Effects) -> bool:
    """Whether they come to the same if they are done a little late."""
    return not any(
        effect.do in _FLEETING or (isinstance(effect, Lasts) and effect.until != "ever")
        for effect in plain_effects(effects)
    )


def _for_each_survivor(cause: Cause, text: Words, scene: Scene) -> Effects | None:
    """The Survivors share a step, so what is about "that player" is done for each in turn."""
    if cause.player != EACH_OPPONENT or FOR_SURVIVORS.get() or not _says_that_player(text):
        return None
    one = scene._replace(player=THAT_OPPONENT)
    if text[:3] == ["if", "that", "player"] and "," in text:
        # One question will do for them all, if nothing else is asked.
        so, body = of_the_survivors(text[3 : text.index(",")]), text[text.index(",") + 1 :]
        effects = read_effects(body, one) if so else None
        if effects and not any(map(asks_the_table, walk(effects))):
            many = Ask(ask=f"Of how many Survivors is this so: that Survivor {so}?")
            return (Repeat(times=many, then=effects),)
    effects = read_effects(text, one)
    return (ForEachSurvivor(then=effects),) if effects else None


@LINE.reads("when|whenever|at <words> , <text>")
def whatever_sets_it_off(scene: Scene, words: Words, text: Words) -> Abilities | None:
    """An ability that does nothing for the Horde needs no reminder, so it is unused."""
    if (
        FOR_SURVIVORS.get()
        or scene.is_spell
        or "," in words
        or not {"life", "scry", "add"} & set(text)
    ):
        return None
    effects = read_effects(text, scene)
    return Abilities() if effects is not None and is_idle(effects) else None


@LINE.reads_for_horde("whenever a|an <permanents> attacks , it <text>", last=True)
def as_its_own(scene: Scene, permanents: Cards, text: Words) -> Abilities | None:
    """What is only about the attacker can be read as an ability that each of them has."""
    if permanents.side != YOURS or {"~", "~'s"} & set(text) or scene.is_spell:
        return None
    own = triggered(Scene(), (Cause(("attacks",)),), ["it", *text])
    whole = own and own.triggers and not any(isinstance(w, Remind) for w in walk(own.triggers))
    return (
        Abilities(statics=(Boost(cards=permanents, triggers=own.triggers),))
        if own and whole
        else None
    )


def _by_side(causes: tuple[Cause, ...], text: Words) -> Iterator[Cause]:
    """One cause for each side, where it matters whose card set the trigger off."""
    points = {"it", "its", "that", "they", "them", *["those"] * FOR_SURVIVORS.get()} & set(text)
    for cause in causes:
        seen = FOR_SURVIVORS.get() or {"enters", "dies", "cast"}.issuperset(cause.when)
        asked = _is_asked(cause._replace(of=changed(cause.of, side=THEIRS)))
        differs = (seen and (points or "controller" in text)) or (asked and not cause.of.tribal)
        if cause.of.side == "all" and differs:
            yield from (cause._replace(of=changed(cause.of, side=side)) for side in (YOURS, THEIRS))
        else:
            yield cause


def _take_condition(words: Words, scene: Scene) -> tuple[Condition | None, Words]:
    if words[:1] == ["if"]:
        for condition, rest in CONDITIONS.openings(words[1:], scene):
            if rest[:1] == [","]:
                return condition, rest[1:]
    return None, words


def _comes_for_each_survivor(cause: Cause, words: Words, effects: Effects) -> bool:
    """Whether the Horde's part of it would come once for each, where the program has one step."""
    if FOR_SURVIVORS.get():
        return False  # Their one opponent has one step.
    if cause.player != EACH_OPPONENT or not _says_that_player(words):
        return False
    if all(isinstance(effect, May) and effect.who == cause.player for effect in effects):
        return False  # Each is asked.
    return not all(
        isinstance(effect, HalveLife) or getattr(effect, "who", None) == cause.player
        for effect in plain_effects(effects)
    )


def _says_that_player(words: Words) -> bool:
    """Whether it speaks of the one whose step it is, before it names any other."""
    first = re.search("(that|each) (player|opponent)|^they", " ".join(words))
    return bool(first and first[1] != "each")


def timed_reminder(line: str, words: Words, scene: Scene) -> Abilities | None:
    """A trigger that shows `line`, if at least its moment is understood."""
    openings = (found for found in OPENING.openings(words, scene) if found[1][:1] == [","])
    causes, rest = next(openings, ((), []))
    triggers: list[Trigger] = []
    for cause in causes:
        if _is_asked(cause):
            return None  # A question for the sake of a reminder would only nag.
        shown = _trigger(cause, rest, effects=(Remind(text=line),), condition=cause.condition)
        triggers = _merged(triggers, shown)
    return Abilities(triggers=tuple(triggers)) if triggers else None


def _from_the_grave(words: Words) -> bool:
    return bool(re.search("~ (from|is in) your graveyard", " ".join(words)))


def _trigger(cause: Cause, rest: Words, **fields: Any) -> Trigger:
    about_itself = cause.of == SELF and _STEPS.isdisjoint(cause.when)
    return Trigger(
        when=cause.when,
        of=cause.of,
        once=cause.once,
        nth=cause.nth,
        once_a_turn=cause.once_a_turn,
        name=cause.name,
        zone="graveyard" if _from_the_grave(rest) and not about_itself else "battlefield",
        **fields,
    )


def _merged(triggers: list[Trigger], new: Trigger) -> list[Trigger]:
    """`triggers` and `new`, as one with the last of them if only their moments differ."""
    if triggers and triggers[-1].model_copy(update={"when": new.when}) == new:
        return [*triggers[:-1], new.model_copy(update={"when": triggers[-1].when + new.when})]
    return [*triggers, new]


def _scene_of(cause: Cause, scene: Scene) -> Scene:
    when = {"cast" if moment.startswith("cast from") else moment for moment in cause.when}
    when -= {"planeswalker damage"}  # It comes only beside `combat damage`.
    if _is_asked(cause):
        many: Amount | None = "noted" if cause.once and when <= _COUNTED_TOGETHER else None
        return scene._replace(controller=THAT_OPPONENT, player=THAT_OPPONENT, that_much=many)
    if when == {"survivors hit"}:
        return scene
    in_turn = cause.of.side == YOURS and when <= _IN_YOUR_TURN and not FOR_SURVIVORS.get()
    scene = scene._replace(your_turn=in_turn)
    if cause.player or when <= {"combat", "end of combat", "crime", "expends"}:
        much: Amount | None = "that much" if cause.name == "gets energy" else scene.that_much
        return scene._replace(player=cause.player, that_much=much)
    it: Cards | None = SELF if cause.of == SELF else Cards(match="that")
    buried = {"dies", "put into graveyard", "milled", "discarded", "sacrificed"}
    if cause.name == "for exile" and it:
        it = changed(it, zone="exile")
    elif it and when <= buried:
        it = changed(it, zone="graveyard")
    elif when & {*buried, "leaves", "leaves graveyard", "drawn", "cast"}:
        it = None  # No one zone is sure to hold it.
    counts = cause.once and cause.of.side == YOURS and when <= _COUNTED_TOGETHER
    hurts = when <= _HAVE_AN_AMOUNT and (not cause.once or when == {"combat damage"})
    # An Aura has followed its host by the time that this resolves.
    falls = cause.of.match == "host" and "Aura" in scene.traits and when <= {"dies", "leaves"}
    on_theirs = cause.of.match == "host" and "Aura" in scene.traits and FOR_SURVIVORS.get()
    if cause.of.side == THEIRS and cause.once and FOR_SURVIVORS.get():
        it = _all_of_them(cause)
    if cause.of.side == THEIRS or on_theirs:
        return scene._replace(
            it=cause.of
            if cause.of.terms.pointer and when != {"dies"}
            else it and changed(it, side=THEIRS),
            that=Cards(match="that", side=THEIRS)
            if when <= {"enters", "dies"} and not (on_theirs or cause.once or FOR_SURVIVORS.get())
            else None,
            controller=THAT_OPPONENT,
            player=THAT_OPPONENT,
            spell=when == {"cast"},
            that_much="that much" if hurts else None,
        )
    return scene._replace(
        itself=it if cause.of == SELF else changed(SELF, zone="graveyard") if falls else SELF,
        it=_all_of_them(cause) if cause.once else it,
        that=None if cause.once else SELF if cause.of == SELF else it or Cards(match="that"),
        controller=YOU if cause.of.side == YOURS or cause.of.whole_tribe else None,
        player=next((who for moments, who in _THAT_PLAYER if when <= moments), None),
        x="x" if "x-cost" in cause.of.match else scene.x,
        spell=when == {"cast"} and cause.of != SELF,
        that_much="that much" if hurts or counts else None,
    )


def _all_of_them(cause: Cause) -> Cards | None:
    """What "they" are after "one or more"."""
    if cause.when == ("attacks",):
        return attacking(cause.of)
    if cause.of.side != YOURS:
        return None
    if cause.when in (("dies",), ("milled",), ("discarded",)):
        return Cards(match="those", zone="graveyard")
    return (
        Cards(match="those")
        if {*cause.when} - {"planeswalker damage"} in ({"enters"}, {"combat damage"})
        else None
    )
