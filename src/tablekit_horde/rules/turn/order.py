"""The order of a turn. Each phase puts its steps on the agenda, and triggers come in between."""

from collections.abc import Callable
from typing import Literal, TypeAlias, cast

from tablekit_horde.rules.board.blows import attackers
from tablekit_horde.rules.board.draft import Draft
from tablekit_horde.rules.board.laws import law_holds
from tablekit_horde.rules.cards import Moment
from tablekit_horde.rules.cards.moments import Step
from tablekit_horde.rules.model.events import Changed, TurnBegan
from tablekit_horde.rules.model.piles import Pile, plus
from tablekit_horde.rules.model.tasks import StepName, TurnStep
from tablekit_horde.rules.numbers import show
from tablekit_horde.rules.play import designations, inquiring, lasting, watching
from tablekit_horde.rules.play.permanents import add_counters
from tablekit_horde.rules.play.triggering import fire, fire_step
from tablekit_horde.rules.play.zones import move
from tablekit_horde.rules.turn import activating, limits, recasting
from tablekit_horde.rules.turn.forecast import unblocked
from tablekit_horde.rules.turn.variants import phase_in

TIME_PER_INTENSITY = 10

Hook: TypeAlias = Callable[[Draft], None]


# Entering a phase.


def begin_survivors_turn(draft: Draft) -> None:
    draft.tidy(afresh=True)
    draft.survivor_turn += 1
    draft.events.append(TurnBegan("survivors", draft.survivor_turn))
    lasting.expire(draft, "survivors upkeep")
    if "survivors combat" in draft.cards.moments:
        fire_step(draft, "survivors combat")
    _if_heard(draft, "survivors turn")
    if "drawn" in draft.cards.watching:
        watching.happened(draft, "drawn", 1, "card")
        inquiring.as_they_draw(draft)
    _upkeep(draft, "survivors upkeep")


def begin_horde_turn(draft: Draft) -> None:
    """The Horde untaps, has its upkeep and reveals."""
    draft.horde_turn += 1
    draft.events.append(TurnBegan("horde", draft.horde_turn))
    if draft.phased:
        phase_in(draft)
    lasting.expire(draft, "upkeep")
    due = [pile for pile in draft.own() if pile.tapped and "frozen" not in pile.marks]
    due = limits.untapping(draft, due) if draft.cards.limits else due
    stunned = [pile for pile in due if pile.counters and pile.counter("stun")]
    untapped = [pile.turned(False, None) for pile in due if pile not in stunned]
    draft.turn(untapped)
    add_counters(draft, stunned, "stun", -1)
    for pile in draft.own():
        if "frozen" in pile.marks:
            draft.put(pile._replace(marks=pile.unmarked("frozen")))
    draft.tidy(afresh=True)
    draft.then("reveal")
    _if_heard(draft, "main phase")
    if not law_holds(draft, "horde skips upkeep"):
        _upkeep(draft, "upkeep")
    if "untapped" in draft.cards.moments:
        _tell_of_untapping(draft, untapped)


def _upkeep(draft: Draft, step: Step) -> None:
    """Day and night change first, so that the faces which they leave have the upkeep."""
    if draft.daylight:
        draft.schedule([TurnStep("day or night"), TurnStep(cast(StepName, step))])
    else:
        fire_step(draft, step)


def _tell_of_untapping(draft: Draft, untapped: list[Pile]) -> None:
    """They have since merged with any that were untapped already."""
    parts = []
    for card, copies in plus((), [(pile.card, pile.copies) for pile in untapped]):
        for pile in [pile for pile in draft.own() if pile.card == card and not pile.tapped]:
            parts += [draft.alter(pile.part(copies))] if copies > 0 else []
            copies -= pile.copies
    fire(draft, "untapped", parts)


def _if_heard(
    draft: Draft, step: Literal["main phase", "second main phase", "survivors turn"]
) -> None:
    """Put a step first on the agenda, if any card of the game waits for it."""
    if step in draft.cards.moments:
        draft.schedule([TurnStep(step)])


def main_phase(draft: Draft, step: TurnStep) -> None:
    fire_step(draft, cast(Moment, step.name))


def begin_recast(draft: Draft) -> None:
    draft.tidy(afresh=True)
    recasting.recast(draft)


def begin_attack(draft: Draft) -> None:
    draft.tidy(afresh=True)
    if "before combat" in draft.cards.duties:
        activating.before_combat(draft)
        draft.then("combat", "declare attackers", "announce attack")
    else:
        draft.then("declare attackers", "announce attack")
        fire_step(draft, "combat")


# Leaving one.


def leave_phase(draft: Draft) -> None:
    """What `next` does when no question is open."""
    if draft.phase == "survivors":
        draft.then("clean up", "move on")
        fire_step(draft, "survivors end step")
        inquiring.of_their_turn(draft)
    elif draft.phase == "attack":
        draft.then("deal damage", "end combat", "end step", "clean up", "pass time", "move on")
        fire(draft, "unblocked", unblocked(draft))
    else:
        draft.then("resolve", "move on")


def end_combat(draft: Draft, _: TurnStep) -> None:
    if draft.playable or draft.rules.activate == "once":
        draft.schedule([TurnStep("cast from exile")])
    if draft.rules.activate == "once":
        draft.schedule([TurnStep("after combat")])
    _if_heard(draft, "second main phase")
    fire_step(draft, "end of combat")


def end_step(draft: Draft, _: TurnStep) -> None:
    draft.turn([pile.turned(pile.tapped, None) for pile in attackers(draft)])
    if draft.this_turn and draft.happened("combats to come"):
        draft.note("combats to come", [("horde", -1)])
        draft.agenda.clear()
        begin_attack(draft)
        return
    fire_step(draft, "end step")
    designations.draw_for_the_monarch(draft)
    if unearthed := [pile for pile in draft.battlefield.values() if "unearthed" in pile.marks]:
        move(draft, unearthed, "battlefield", "exile")


def clean_up(draft: Draft, _: TurnStep) -> None:
    """All that lasts until the turn ends, ends."""
    for pile in draft.piles("battlefield"):
        if pile.damage or pile.gained or pile.lost or pile.fired or pile.pump != (0, 0):
            draft.put(pile._replace(damage=0, pump=(0, 0), gained=(), lost=(), fired=()))
        if "new" in pile.marks or "attacked" in pile.marks:
            draft.alter(pile, marks=pile.unmarked("new", "attacked"))
    if "cast" in draft.cards.remembered:
        spells = sum(copies for _, copies in draft.happened("cast"))
        draft.spells = spells if draft.phase == "attack" else None
    draft.combat, draft.fog, draft.cast, draft.permits = None, False, (), ()
    if draft.this_turn:
        draft.this_turn = ()
    if draft.capped:
        draft.capped = ()
    lasting.expire(draft, "end of turn")
    if seized := [pile for pile in draft.battlefield.values() if "seized for a turn" in pile.marks]:
        move(draft, seized, "battlefield", "exile")


def pass_time(draft: Draft, _: TurnStep) -> None:
    time = draft.time + draft.setup.time_per_turn
    rise, draft.time = divmod(time, TIME_PER_INTENSITY)
    if rise:
        draft.intensity += rise
        draft.events.append(Changed(f"Intensity rises to {show(draft.intensity)}."))
