"""The grammar of triggered abilities: "whenever another Zombie dies, ..."."""

import re
from typing import Any, NamedTuple

from tablekit_horde.input.reader.grammar import Phrase
from tablekit_horde.input.reader.nouns import changed, others
from tablekit_horde.input.reader.scene import Abilities, Effects, Scene
from tablekit_horde.input.reader.sentences import read_effects, take_condition
from tablekit_horde.input.reader.targets import other_is_plain, plain_effects
from tablekit_horde.rules.cards import (
    SELF,
    Cards,
    Compare,
    Count,
    HalveLife,
    Moment,
    Remind,
    Trigger,
    Who,
)


class Cause(NamedTuple):
    """What sets a trigger off. `player` is whose step it is; `attackers` how many there must be."""

    when: tuple[Moment, ...]
    of: Cards = SELF
    once: bool = False
    player: Who | None = None
    attackers: Compare | None = None


_IN_THE_HORDES_TURN = frozenset(
    {"cast", "enters", "upkeep", "combat", "attacks", "blocked", "unblocked", "combat damage"}
)

HAPPENING = Phrase[tuple[Moment, ...]]("happening")
HAPPENING.means(("enters",), "enters|enter")
HAPPENING.means(("attacks",), "attacks|attack")
HAPPENING.means(("dies",), "dies|die")
HAPPENING.means(("leaves",), "leaves the battlefield")
HAPPENING.means(("blocked",), "becomes blocked")
HAPPENING.means(("unblocked",), "attacks and isn't blocked")
HAPPENING.means(("combat damage",), "deals|deal combat damage to (a player|an opponent)")
HAPPENING.means(("damaged",), "is dealt damage")
HAPPENING.means(("put into graveyard",), "is put into a graveyard from anywhere")
# The Horde does not block, and casts nothing face down.
HAPPENING.means((), "blocks [a <permanents>]", "is turned face up")

SUBJECT = Phrase[tuple[Cause, ...]]("subject")
"""Who a happening is about, as causes that have no moment yet."""
SUBJECT.means((Cause(()),), "~")
SUBJECT.reads("a|an <permanents>")(lambda permanents: (Cause((), permanents),))
SUBJECT.reads("another <permanents>")(lambda permanents: (Cause((), others(permanents)),))
SUBJECT.reads("one or more <permanents>")(lambda permanents: (Cause((), permanents, once=True),))


@SUBJECT.reads("~ or another <permanents>")
def itself_or_another(scene: Scene, permanents: Cards) -> tuple[Cause, ...]:
    plain = permanents == Cards(match=permanents.match, side=permanents.side)
    if plain and scene.traits.issuperset(permanents.match.split()):
        return (Cause((), permanents),)
    return (Cause(()), Cause((), others(permanents)))


CAUSES = Phrase[tuple[Cause, ...]]("causes")


@CAUSES.reads("when|whenever <subject> <happening> [or <happening:second>]")
def happens(
    subject: tuple[Cause, ...], happening: tuple[Moment, ...], second: tuple[Moment, ...] = ()
) -> tuple[Cause, ...] | None:
    if any(cause.of.side == "survivors" for cause in subject):
        return None
    if not happening and subject[-1].of.side != "horde":
        return None  # The Survivors do block.
    when = happening + second
    return tuple(cause._replace(when=when) for cause in subject) if when else ()


@CAUSES.reads("when|whenever <subject> enters|enter under your control")
def joins(subject: tuple[Cause, ...]) -> tuple[Cause, ...] | None:
    return happens(tuple(map(_the_hordes, subject)), ("enters",))


# Only the Horde's own cards reach its graveyard.
@CAUSES.reads("when|whenever <subject> is put into your graveyard from the battlefield")
def is_buried(subject: tuple[Cause, ...]) -> tuple[Cause, ...] | None:
    return happens(tuple(map(_the_hordes, subject)), ("dies",))


def _the_hordes(cause: Cause) -> Cause:
    return cause._replace(of=changed(cause.of, side="horde"))


def _attackers(**bound: int) -> Compare:
    return Compare(amount=Count(count=Cards(match="attacking creature")), **bound)


@CAUSES.reads("whenever <subject> attacks alone")
def attacks_alone(subject: tuple[Cause, ...]) -> tuple[Cause, ...] | None:
    alone = tuple(cause._replace(attackers=_attackers(at_most=1)) for cause in subject)
    return happens(alone, ("attacks",))


@CAUSES.reads("whenever ~ and at least <number> other creature|creatures attack")
def attacks_in_company(number: int) -> tuple[Cause, ...]:
    return (Cause(("attacks",), attackers=_attackers(at_least=number + 1)),)


@CAUSES.reads("whenever you cast a|an [<kind>] spell [<limit>]")
def casts(kind: str = "card", limit: dict[str, Any] | None = None) -> tuple[Cause, ...]:
    return (Cause(("cast",), Cards(match=kind, **(limit or {}))),)


CAUSES.means((Cause(("cast",)),), "when you cast [or cycle] ~")
# It uses no activated ability, so the only damage that it deals is in combat.
CAUSES.means((Cause(("combat damage",)),), "whenever ~ deals damage to (a player|an opponent)")
CAUSES.means((Cause(("damaged",)),), "whenever a source deals damage to ~")
CAUSES.reads("whenever you attack")(lambda: (Cause(("attacks",), Cards(match="creature"), True),))
CAUSES.means((), "when you cycle ~")

_UPKEEP = Cause(("upkeep",), player="horde")
_THEIR_UPKEEP = Cause(("survivors upkeep",), player="each survivor")
_END = Cause(("end step",), player="horde")
_THEIR_END = Cause(("survivors end step",), player="each survivor")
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


def read_trigger(words: list[str], scene: Scene) -> Abilities | None:
    """The triggers of a line, if all of it is understood. There are none if it does nothing."""
    causes, rest = _opening(words, scene)
    if causes is None:
        # Whatever sets it off, an ability that does nothing needs no reminder.
        rest = words[words.index(",") + 1 :] if "," in words else []
        return Abilities() if read_effects(rest, scene) == () else None
    triggers: list[Trigger] = []
    for cause in causes:
        inside = _scene_of(cause, scene)
        if rest[:1] == ["~"]:
            inside = inside._replace(it=inside.it or inside.itself)
        condition, body = take_condition(rest, inside)
        effects = read_effects(body, inside)
        if effects is None or not other_is_plain(rest, inside):
            return None
        if (condition and cause.attackers) or _comes_for_each_survivor(cause, rest, effects):
            return None
        if effects:
            trigger = _trigger(cause, rest, effects=effects, condition=condition or cause.attackers)
            triggers = _merged(triggers, trigger)
    return Abilities(triggers=tuple(triggers))


def _comes_for_each_survivor(cause: Cause, words: list[str], effects: Effects) -> bool:
    """Whether the Horde's part of it would come once for each, where the program has one step."""
    if cause.player != "each survivor" or not re.search("that (player|opponent)", " ".join(words)):
        return False
    return not all(
        isinstance(effect, HalveLife) or getattr(effect, "who", None) == cause.player
        for effect in plain_effects(effects)
    )


def timed_reminder(line: str, words: list[str], scene: Scene) -> Abilities | None:
    """A trigger that shows `line`, if at least its moment is understood."""
    causes, rest = _opening(words, scene)
    triggers: list[Trigger] = []
    for cause in causes or ():
        shown = _trigger(cause, rest, effects=(Remind(text=line),), condition=cause.attackers)
        triggers = _merged(triggers, shown)
    return Abilities(triggers=tuple(triggers)) if triggers else None


def _opening(words: list[str], scene: Scene) -> tuple[tuple[Cause, ...] | None, list[str]]:
    for end, causes in sorted(CAUSES.openings(words, scene).items(), key=lambda found: -found[0]):
        if words[end : end + 1] == [","]:
            return causes, words[end + 1 :]
    return None, []


def _trigger(cause: Cause, rest: list[str], **fields: object) -> Trigger:
    about_itself = cause.of == SELF and cause.player is None and cause.when != ("combat",)
    text = " ".join(rest)
    from_the_grave = "~ from your graveyard" in text or "~ is in your graveyard" in text
    zone = "graveyard" if from_the_grave and not about_itself else "battlefield"
    return Trigger.model_validate(
        {"when": cause.when, "of": cause.of, "once": cause.once, "zone": zone, **fields}
    )


def _merged(triggers: list[Trigger], new: Trigger) -> list[Trigger]:
    """`triggers` and `new`, as one with the last of them if only their moments differ."""
    if triggers and triggers[-1].model_copy(update={"when": new.when}) == new:
        return [*triggers[:-1], new.model_copy(update={"when": triggers[-1].when + new.when})]
    return [*triggers, new]


def _scene_of(cause: Cause, scene: Scene) -> Scene:
    when = set(cause.when)
    scene = scene._replace(hordes_turn=cause.of.side == "horde" and when <= _IN_THE_HORDES_TURN)
    if cause.player or when == {"combat"}:
        return scene._replace(player=cause.player)
    it: Cards | None = SELF if cause.of == SELF else Cards(match="that")
    if it and when <= {"dies", "put into graveyard"}:
        it = changed(it, zone="graveyard")
    elif when & {"dies", "put into graveyard", "leaves", "cast"}:
        it = None  # No one zone is sure to hold it.
    hurts = when <= {"combat damage", "damaged"} and not cause.once
    return scene._replace(
        itself=it if cause.of == SELF else SELF,
        it=None if cause.once else it,
        controller="horde",
        player="defender" if when == {"combat damage"} else None,
        that_much="that much" if hurts else None,
    )
