"""The grammar of triggered abilities: "whenever another Zombie dies, ..."."""

import re
from collections.abc import Iterator
from typing import Any

from tablekit_horde.input.reader.grammar.conditions import CONDITIONS
from tablekit_horde.input.reader.grammar.nouns import limited
from tablekit_horde.input.reader.phrase import Phrase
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
from tablekit_horde.input.reader.speech import CAUSES, HAPPENING, LINE, Cause, Fields
from tablekit_horde.input.reader.sums import for_each
from tablekit_horde.input.reader.targets import changed, other_is_plain, others, plain_effects
from tablekit_horde.rules.cards import (
    SELF,
    Cards,
    Compare,
    Condition,
    Count,
    HalveLife,
    If,
    Moment,
    Remind,
    Trigger,
)
from tablekit_horde.rules.cards.abilities import is_idle

_ONCE_A_TURN = ("this ability triggers only once each turn .", "do this only once each turn .")
_COUNTED_TOGETHER = frozenset(
    {"attacks", "enters", "dies", "discarded", "put into graveyard", "leaves graveyard"}
)
_IN_YOUR_TURN = frozenset(
    {"cast", "enters", "upkeep", "combat", "attacks", "blocked", "unblocked", "combat damage"}
)

HAPPENING.means(("enters",), "enters|enter")
HAPPENING.means(("attacks",), "attacks|attack [a player|an opponent]")
HAPPENING.means(("dies",), "dies|die")
HAPPENING.means(("leaves",), "leaves|leave the battlefield")
HAPPENING.means(("blocked",), "becomes|become blocked")
HAPPENING.means(("unblocked",), "attacks and isn't blocked")
HAPPENING.means(
    ("combat damage",),
    "deals|deal combat damage to (a player|an opponent|one of your opponents|one or more players)"
    " [or [a] (battle|planeswalker)]",
)
HAPPENING.means(("damaged",), "(is|are) dealt damage")
HAPPENING.means(("put into graveyard",), "is put into (a|your) graveyard from anywhere")
# The Horde does not block.
HAPPENING.means((), "blocks [a <permanents>]")

HAPPENINGS = Phrase[tuple[Moment, ...]]("happenings")
HAPPENINGS.includes("happening")
HAPPENINGS.reads("<happening> (or|,|, or) <happenings>")(
    lambda happening, happenings: happening + happenings
)

SUBJECT = Phrase[tuple[Cause, ...]]("subject")
"""Who a happening is about, as causes that have no moment yet."""
# The table does not say what happens to the card that a harmful Aura is on.
SUBJECT.reads("<it>")(
    lambda it: None if (it.match, it.side) == ("host", THEIRS) else (Cause((), it),)
)
SUBJECT.means((Cause(()),), "it")
SUBJECT.reads("your commander")(lambda: (Cause((), Cards(match="commander")),))
SUBJECT.reads("a|an <permanents>")(lambda permanents: (Cause((), permanents),))
SUBJECT.reads("another <permanents>")(lambda permanents: (Cause((), others(permanents)),))
SUBJECT.reads("one or more <permanents>")(lambda permanents: (Cause((), permanents, once=True),))


@SUBJECT.reads("~ or another <permanents>")
def itself_or_another(scene: Scene, permanents: Cards) -> tuple[Cause, ...]:
    plain = permanents == Cards(match=permanents.match, side=permanents.side)
    if plain and scene.traits.issuperset(permanents.match.split()):
        return (Cause((), permanents),)
    return (Cause(()), Cause((), others(permanents)))


@CAUSES.reads("when|whenever <subject> <happenings:when>")
def happens(subject: tuple[Cause, ...], when: tuple[Moment, ...]) -> tuple[Cause, ...] | None:
    seen = FOR_SURVIVORS.get() or {"enters", "dies"}.issuperset(when)
    if not seen and any(cause.of.side == THEIRS for cause in subject):
        return None
    if not when and subject[-1].of.side != YOURS:
        return None  # The Survivors do block.
    return tuple(cause._replace(when=when) for cause in subject) if when else ()


@LINE.reads("whenever ~ [blocks or] becomes blocked by a|an <permanents> , <text>")
def for_each_blocker(scene: Scene, permanents: Cards, text: Words) -> Abilities | None:
    """It triggers for each, so it is played only where that is an instruction about the blocker."""
    blockers = changed(permanents, match=f"blocker {permanents.match}", side=THEIRS)
    effects = read_effects(text, scene._replace(it=blockers))
    if not effects or len(effects) > 1:
        return None
    if not all(
        getattr(one, "cards", None) == blockers for one in getattr(effects[0], "then", effects)
    ):
        scaled = for_each(effects, Count(count=blockers))
        effects = scaled if "that" not in text and "it" not in text else None
    return Abilities(triggers=(Trigger(when=("blocked",), effects=effects),)) if effects else None


@CAUSES.reads("when|whenever <subject> enters|enter under your control")
def joins(subject: tuple[Cause, ...]) -> tuple[Cause, ...] | None:
    return happens(tuple(map(yours, subject)), ("enters",))


# Only a player's own cards reach their graveyard.
@CAUSES.reads("when|whenever <subject> is|are put into your graveyard from the battlefield")
def is_buried(subject: tuple[Cause, ...]) -> tuple[Cause, ...] | None:
    return happens(tuple(map(yours, subject)), ("dies",))


def yours(cause: Cause) -> Cause:
    return cause._replace(of=changed(cause.of, side=YOURS))


def _attackers(cards: Cards | None = None, **bound: int) -> Compare:
    return Compare(amount=Count(count=_attacking(cards or Cards(match="creature"))), **bound)


def _attacking(cards: Cards) -> Cards:
    return changed(cards, match=f"attacking {cards.match}", side=YOURS)


@CAUSES.reads("whenever <subject> attacks alone")
def attacks_alone(subject: tuple[Cause, ...]) -> tuple[Cause, ...] | None:
    return happens(
        tuple(one._replace(condition=_attackers(at_most=1)) for one in subject), ("attacks",)
    )


@CAUSES.reads("whenever ~ and at least <number> <permanents> attack")
def attacks_in_company(number: int, permanents: Cards) -> tuple[Cause, ...]:
    return (Cause(("attacks",), condition=_attackers(permanents, at_least=number)),)


@CAUSES.reads("whenever you attack [a player] [with <number> or more <permanents>]")
def you_attack(number: int = 1, permanents: Cards | None = None) -> tuple[Cause, ...]:
    cards = changed(permanents, side=YOURS) if permanents else Cards(match="creature")
    enough = _attackers(cards, at_least=number) if number > 1 else None
    return (Cause(("attacks",), cards, once=True, condition=enough),)


@CAUSES.reads("when|whenever you cast [or copy] (a|an|another) [<kind>] spell [<limits>]")
def casts(kind: str = "card", limits: Fields | None = None) -> tuple[Cause, ...] | None:
    spells = limited(kind, limits)
    return (Cause(("cast",), spells),) if spells else None


CAUSES.means((Cause(("cast",)),), "when you cast [or cycle] ~")
# It uses no activated ability, so the only damage that it deals is in combat.
CAUSES.means((Cause(("combat damage",)),), "whenever ~ deals damage to (a player|an opponent)")
CAUSES.means((Cause(("damaged",)),), "whenever a source deals damage to ~")
CAUSES.means((), "when you cycle ~")
CAUSES.means((Cause(("end of combat",)),), "at end of combat on your turn")

_UPKEEP = Cause(("upkeep",), player=YOU)
_THEIR_UPKEEP = Cause(("survivors upkeep",), player=EACH_OPPONENT)
_END = Cause(("end step",), player=YOU)
_THEIR_END = Cause(("survivors end step",), player=EACH_OPPONENT)
for _step, _causes in {
    "your upkeep": (_UPKEEP,),
    "each opponent's upkeep": (_THEIR_UPKEEP,),
    "each [player's] upkeep": (_UPKEEP, _THEIR_UPKEEP),
    "your end step": (_END,),
    "each opponent's end step": (_THEIR_END,),
    "(the|each|each player's) end step": (_END, _THEIR_END),
    "combat on your turn": (Cause(("combat",)),),
}.items():
    CAUSES.means(_causes, f"at the beginning of {_step}")

OPENING = Phrase[tuple[Cause, ...]]("opening")
OPENING.includes("causes")
OPENING.reads("<causes> and|or <opening>")(lambda causes, opening: causes + opening)
OPENING.reads("<causes> for the first time each turn")(
    lambda causes: tuple(cause._replace(once_a_turn=True) for cause in causes)
)


@OPENING.reads("<causes> during your turn")
def in_your_turn(causes: tuple[Cause, ...]) -> tuple[Cause, ...] | None:
    return only_while(causes, Compare(amount="your turn"))


@OPENING.reads("<causes> while <condition>")
def only_while(causes: tuple[Cause, ...], condition: Condition) -> tuple[Cause, ...] | None:
    plain = not any(cause.condition for cause in causes)
    return tuple(cause._replace(condition=condition) for cause in causes) if plain else None


@LINE.reads("<opening:causes> , <text>")
def triggered(scene: Scene, causes: tuple[Cause, ...], text: Words) -> Abilities | None:
    """The triggers of a line. There are none if it does nothing, or never happens."""
    # On a spell, any other such line sets up a trigger for later.
    if scene.is_spell and any(cause != Cause(("cast",)) for cause in causes):
        return None
    triggers: list[Trigger] = []
    for limit in map(str.split, _ONCE_A_TURN):
        if text[-len(limit) :] == limit:
            causes = tuple(cause._replace(once_a_turn=True) for cause in causes)
            text = text[: -len(limit)]
    for cause in _by_side(causes, text):
        inside = _scene_of(cause, scene)
        if text[:1] == ["~"] or text[:2] == ["if", "~"]:
            inside = inside._replace(it=inside.it or inside.itself)
        condition, body = _take_condition(text, inside)
        effects = read_effects(body, inside)
        if effects is None or not other_is_plain(text, inside):
            return None
        if _comes_for_each_survivor(cause, text, effects):
            return None
        if effects and condition and cause.condition:
            effects = (If(condition=condition, then=effects),)
        if any(plain_effects(effects)):
            new = _trigger(cause, text, effects=effects, condition=cause.condition or condition)
            triggers = _merged(triggers, new)
    return Abilities(triggers=tuple(triggers))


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


def _by_side(causes: tuple[Cause, ...], text: Words) -> Iterator[Cause]:
    """One cause for each side, where it matters whose card set the trigger off."""
    points = {"it", "its", "that", "they", "them"} & set(text)
    for cause in causes:
        seen = FOR_SURVIVORS.get() or {"enters", "dies", "cast"}.issuperset(cause.when)
        if cause.of.side == "all" and seen and (points or "controller" in text):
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
    if cause.player != EACH_OPPONENT or not re.search("that (player|opponent)", " ".join(words)):
        return False
    return not all(
        isinstance(effect, HalveLife) or getattr(effect, "who", None) == cause.player
        for effect in plain_effects(effects)
    )


def timed_reminder(line: str, words: Words, scene: Scene) -> Abilities | None:
    """A trigger that shows `line`, if at least its moment is understood."""
    openings = (found for found in OPENING.openings(words, scene) if found[1][:1] == [","])
    causes, rest = next(openings, ((), []))
    triggers: list[Trigger] = []
    for cause in causes:
        shown = _trigger(cause, rest, effects=(Remind(text=line),), condition=cause.condition)
        triggers = _merged(triggers, shown)
    return Abilities(triggers=tuple(triggers)) if triggers else None


def _trigger(cause: Cause, rest: Words, **fields: Any) -> Trigger:
    about_itself = cause.of == SELF and cause.player is None and cause.when != ("combat",)
    text = " ".join(rest)
    from_the_grave = "~ from your graveyard" in text or "~ is in your graveyard" in text
    return Trigger(
        when=cause.when,
        of=cause.of,
        once=cause.once,
        nth=cause.nth,
        once_a_turn=cause.once_a_turn,
        zone="graveyard" if from_the_grave and not about_itself else "battlefield",
        **fields,
    )


def _merged(triggers: list[Trigger], new: Trigger) -> list[Trigger]:
    """`triggers` and `new`, as one with the last of them if only their moments differ."""
    if triggers and triggers[-1].model_copy(update={"when": new.when}) == new:
        return [*triggers[:-1], new.model_copy(update={"when": triggers[-1].when + new.when})]
    return [*triggers, new]


def _scene_of(cause: Cause, scene: Scene) -> Scene:
    when = set(cause.when)
    in_turn = cause.of.side == YOURS and when <= _IN_YOUR_TURN and not FOR_SURVIVORS.get()
    scene = scene._replace(your_turn=in_turn)
    if cause.player or when <= {"combat", "end of combat"}:
        return scene._replace(player=cause.player)
    it: Cards | None = SELF if cause.of == SELF else Cards(match="that")
    buried = {"dies", "put into graveyard", "milled", "discarded", "sacrificed"}
    if it and when <= buried:
        it = changed(it, zone="graveyard")
    elif when & {*buried, "leaves", "leaves graveyard", "drawn", "cast"}:
        it = None  # No one zone is sure to hold it.
    counts = cause.once and cause.of.side == YOURS and when <= _COUNTED_TOGETHER
    hurts = (
        when <= {"combat damage", "damaged", "grows", "life gained", "life lost"} and not cause.once
    )
    # An Aura has followed its host by the time that this resolves.
    falls = cause.of.match == "host" and "Aura" in scene.traits and when <= {"dies", "leaves"}
    on_theirs = cause.of.match == "host" and "Aura" in scene.traits and FOR_SURVIVORS.get()
    if cause.of.side == THEIRS or on_theirs:
        return scene._replace(
            it=cause.of
            if cause.of.terms.pointer and when != {"dies"}
            else it and changed(it, side=THEIRS),
            controller=THAT_OPPONENT,
            player=THAT_OPPONENT,
            spell=when == {"cast"},
            that_much="that much" if hurts else None,
        )
    return scene._replace(
        itself=it if cause.of == SELF else changed(SELF, zone="graveyard") if falls else SELF,
        it=_attacking(cause.of)
        if cause.once and when == {"attacks"}
        else None
        if cause.once
        else it,
        that=None if cause.once else SELF if cause.of == SELF else it or Cards(match="that"),
        controller=YOU if cause.of.side == YOURS else None,
        player="defender"
        if when == {"combat damage"}
        else YOU
        if when <= {"cast", "drawn"}
        else None,
        spell=when == {"cast"} and cause.of != SELF,
        that_much="that much" if hurts or counts else None,
    )
