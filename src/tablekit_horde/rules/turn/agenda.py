"""Unfinished work is data: the agenda runs until it is empty, or until its head is a question."""

from collections.abc import Callable

from tablekit import Outcome
from tablekit_horde.rules.abilities.order import resolve_ability
from tablekit_horde.rules.board.draft import Draft
from tablekit_horde.rules.board.laws import shield
from tablekit_horde.rules.model.events import Answered, Asked, GameOver
from tablekit_horde.rules.model.instructions import Instruction, Reminder
from tablekit_horde.rules.model.tasks import Ability, StepName, TurnStep
from tablekit_horde.rules.numbers import show
from tablekit_horde.rules.play import designations, entering, lasting, watching
from tablekit_horde.rules.play.asking import Unanswered
from tablekit_horde.rules.play.telling import leave_to_table
from tablekit_horde.rules.turn import (
    activating,
    blocks,
    combat,
    forecast,
    identifying,
    order,
    recasting,
    variants,
    wave,
)
from tablekit_horde.rules.turn.levels import follow_library
from tablekit_horde.rules.turn.phases import PHASES

LOOP_BOUND = 1000
"""So many effects may resolve between one step of the turn and the next."""

LOOP_STOPPED = (
    f"This is a loop, or too much to resolve in turn, and is stopped at {show(LOOP_BOUND)} "
    "effects in a row. The rest are dropped: put the board right with commands if it matters."
)

_QUESTION_COST = 20  # A loop that asks each time round must not take a thousand answers to stop.
_MOST_WAITING = 5 * LOOP_BOUND  # A loop that branches is plain to see well before its bound.
_EVENTS_KEPT = 12
_TIME_PASSES = ("deal damage", "clean up", "move on")  # The Survivors' boards change untold.


def _move_on(draft: Draft, _: TurnStep) -> None:
    after_attack = draft.phase == "attack"
    PHASES.advance(draft, "next")
    if after_attack and draft.phase == "reveal":
        draft.extra_turns -= 1


def _welcome(draft: Draft, step: TurnStep) -> None:
    lasting.reshape(draft)
    entering.welcome(draft, step)


_STEPS: dict[StepName, Callable[[Draft, TurnStep], None]] = {
    "reveal": wave.reveal,
    "identify": identifying.identify,
    "identify again": identifying.identify,
    "phase out": variants.phase_out,
    "confront defenders": variants.confront_defenders,
    "welcome": _welcome,
    "welcome uncast": _welcome,
    "welcome raised": _welcome,
    "cast first": wave.cast_first,
    "cast at once": wave.cast_at_once,
    "cast from exile": recasting.cast_what_would_lapse,
    "resolve at once": wave.resolve_at_once,
    "resolve": wave.resolve,
    "put away": wave.put_away,
    "day or night": designations.day_or_night,
    "use loyalty": activating.use_loyalty,
    "crew": activating.crew,
    "equip": activating.equip,
    "after combat": activating.after_combat,
    "activate": activating.activate,
    "pay": activating.pay,
    "upkeep": order.main_phase,
    "survivors upkeep": order.main_phase,
    "combat": order.main_phase,
    "declare attackers": combat.declare_attackers,
    "announce attack": lambda draft, _: forecast.announce_attack(draft, run),
    "ask if struck": blocks.ask_if_struck,
    "ask how much tramples": blocks.ask_how_much_tramples,
    "deal damage": combat.deal_damage,
    "main phase": order.main_phase,
    "second main phase": order.main_phase,
    "survivors turn": order.main_phase,
    "survivors combat": order.main_phase,
    "end combat": order.end_combat,
    "end step": order.end_step,
    "clean up": order.clean_up,
    "pass time": order.pass_time,
    "move on": _move_on,
    "count the dead": watching.count_the_dead,
}


def run(draft: Draft) -> None:
    """Do all that can be done without the table."""
    agenda, chain, chain_began = draft.agenda, draft.chain, len(draft.events)
    if chain:
        draft.chain = 0
    while True:
        if not (agenda and agenda[0].urgent):
            if draft.bosses or not draft.library:
                follow_library(draft)
                if agenda and agenda[0].urgent:
                    continue
            lasting.settle(draft)
            if outcome := _outcome(draft):
                end_game(draft, outcome)
            if not agenda and draft.phase == "attack":
                agenda += blocks.trample_questions(draft)
            if not agenda:
                if draft.choices:
                    draft.choices = None
                if draft.counts_given:
                    draft.counts_given = ()
                return
        task = agenda.pop(0)
        try:
            if isinstance(task, TurnStep):
                if draft.counts_given and task.name in _TIME_PASSES:
                    draft.counts_given = ()
                _STEPS[task.name](draft, task)
                if not task.urgent:
                    chain, chain_began = 0, len(draft.events)
            elif chain < LOOP_BOUND and len(agenda) < _MOST_WAITING:
                draft.cause = draft.cards[task.source.card].name
                chain += resolve_ability(draft, task)
            else:
                _stop_loop(draft, task, chain_began)
        except Unanswered as unanswered:
            agenda.insert(0, task)
            draft.question = question = unanswered.question
            draft.chain = chain
            draft.events.append(Asked(question))
            return
        finally:
            if draft.cause:
                draft.cause = None


def answer(draft: Draft, value: int | str) -> None:
    """Give the open question's answer to the task that asked. It goes on when the agenda runs."""
    assert draft.question
    task = draft.agenda[0]
    draft.agenda[0] = task._replace(answers=(*task.answers, (draft.question.about, value)))
    draft.question = None
    draft.events.append(Answered(value))
    # The task that asked must still run, whatever the bound says of those after it.
    draft.chain = min(draft.chain + _QUESTION_COST, LOOP_BOUND - 1)


def _stop_loop(draft: Draft, task: Ability, chain_began: int) -> None:
    # The first rounds show what the loop is; a thousand more would bury the screen.
    cut = chain_began + _EVENTS_KEPT
    told = (event for event in draft.events[cut:] if isinstance(event, Instruction | Reminder))
    draft.events[cut:] = dict.fromkeys(told)
    draft.agenda[:] = [later for later in draft.agenda if isinstance(later, TurnStep)]
    leave_to_table(draft, task.source, LOOP_STOPPED)


def _outcome(draft: Draft) -> Outcome | None:
    if draft.held and "victory" in dict(draft.held):
        return Outcome("horde", "A card of the Horde's says so.")
    if draft.life <= 0 and not shield(draft, "can't lose"):
        return Outcome("horde", f"The Survivors' life is {show(draft.life)}.")
    if draft.poison >= draft.rules.poison_limit and not shield(draft, "can't lose"):
        return Outcome("horde", f"The Survivors have {show(draft.poison)} poison counters.")
    if draft.library or draft.hand or draft.stack or draft.bosses or draft.left_to_table:
        return None
    if any(draft.cards[pile.card].creature for pile in (*draft.own(), *draft.phased)):
        return None
    if draft.agenda and isinstance(draft.agenda[0], Ability):
        return None  # A trigger may yet bring something back.
    if draft.phase in ("reveal", "recast") and recasting.can_recast(draft):
        return None
    if shield(draft, "can't lose", side="horde"):
        return None
    return Outcome("survivors", "The Horde has no library, no hand and no creatures.")


def end_game(draft: Draft, outcome: Outcome) -> None:
    draft.agenda.clear()
    draft.outcome = outcome
    draft.events.append(GameOver(*outcome))
    PHASES.advance(draft, "end")
