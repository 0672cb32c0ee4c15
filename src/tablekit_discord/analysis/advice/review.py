"""Looking back over a game: what ended it, which moves won it, and which cost most.

A move is judged by what could be known when it was made, not by the dice that followed.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tablekit import Advice, Note
from tablekit_discord.analysis.advice import throws, wording
from tablekit_discord.analysis.advice.comparison import Comparison
from tablekit_discord.analysis.advice.reasons import contrast, reasons
from tablekit_discord.analysis.choice import AS_GOOD, choose, looks
from tablekit_discord.analysis.judge import Judge
from tablekit_discord.analysis.search import Line, weigh
from tablekit_discord.rules import events, turn
from tablekit_discord.rules.events import counted
from tablekit_discord.rules.foresight import Plan, plan_move, plans, uncalmed
from tablekit_discord.rules.maze import Maze
from tablekit_discord.rules.ponies import EVERYPONY, NAMES
from tablekit_discord.rules.state import State

MOST_MISTAKES = 3
_MOST_GOOD_MOVES = 2
_SUSPECTS = 2  # So many times as many moves as are asked for get a close look.


class _Turn(NamedTuple):
    """The state after a throw, its place among all the states, and what was played from it."""

    step: int
    state: State
    played: Plan


class Mistake(NamedTuple):
    state: State
    better: Line
    played: Line
    undo: str
    """The command that goes back to `state`."""

    @property
    def cost(self) -> float:
        return self.better.chance - self.played.chance

    @property
    def instead(self) -> str:
        """What to do. Where the right pony was moved, it must not read as what was done."""
        better, played = self.better.plan, self.played.plan
        spare = better.pony == played.pony and not better.calms
        return wording.instruction(better) + (" without calming" if spare else "")


def review(maze: Maze, states: Sequence[State]) -> list[Note]:
    """A `review` event for the ending, each `good_move` of a win, then each `mistake`."""
    judge = Judge(maze)
    outcome = turn.outcome(states[-1])
    assert outcome
    *_, last = _turns(maze, states)
    found = mistakes(judge, states, MOST_MISTAKES)
    because = list(_ending(maze, last)) if last.played.loses else []
    if not found:
        because.append("No move stands out as a mistake.")
    ending = wording.advice("review", outcome.reason, because)
    good = [] if last.played.loses else _good_moves(judge, states)
    return [ending, *good, *(_told(judge, mistake) for mistake in found)]


def _good_moves(judge: Judge, states: Sequence[State]) -> list[Advice]:
    """The moves that were as a hint's, and gained most on the one that a beginner would pick."""

    def gain_at_a_glance(each: _Turn) -> float:
        natural = max(
            plans(judge.maze, each.state),
            key=lambda plan: (looks(each.state, plan), judge.chance(plan.after)),
        )
        return judge.chance(each.played.after) - judge.chance(natural.after)

    turns = sorted(list(_turns(judge.maze, states))[:-1], key=gain_at_a_glance, reverse=True)
    found = []
    for _, state, played in turns[: _MOST_GOOD_MOVES * _SUSPECTS]:
        advised, others = choose(judge, state)
        rival = next((line for line in others if not line.plan.loses), None)
        as_advised = advised.plan.actions == played.actions
        if as_advised and rival and wording.differ(judge, advised, rival):
            lead = f"Turn {state.turn}: you did well to {wording.instruction(played)}."
            event = wording.advice("good_move", lead, contrast(judge, advised, rival))
            found.append((advised.chance - rival.chance, event))
    found.sort(key=lambda each: each[0], reverse=True)
    return [event for _, event in found[:_MOST_GOOD_MOVES]]


def mistakes(judge: Judge, states: Sequence[State], most: int, last: int = 0) -> list[Mistake]:
    """The costliest moves first, of all the turns or of the `last` few."""

    def cost_at_a_glance(each: _Turn) -> float:
        best = max(judge.chance(plan.after) for plan in plans(judge.maze, each.state))
        return best - judge.chance(each.played.after)

    turns = sorted(list(_turns(judge.maze, states))[-last:], key=cost_at_a_glance, reverse=True)
    found = []
    for step, state, played in turns[: most * _SUSPECTS]:
        choice = choose(judge, state)
        if choice.advised.plan.loses or choice.advised.plan.actions == played.actions:
            continue
        lines = [line for line in choice.others if line.plan.actions == played.actions]
        # A move with more calms than it needs, or fewer, is not among those that were weighed.
        lines = lines or [
            line for line in weigh(judge, [played, choice.advised.plan]) if line.plan is played
        ]
        steps = len(states) - 1 - step
        found.append(
            Mistake(state, choice.advised, lines[0], f"undo {steps}" if steps > 1 else "undo")
        )
    found.sort(key=lambda mistake: mistake.cost, reverse=True)
    return [mistake for mistake in found[:most] if mistake.cost > AS_GOOD]


def _turns(maze: Maze, states: Sequence[State]) -> Iterator[_Turn]:
    """Each turn with a die. One that is not finished is taken to end with the first pony's move."""
    first = None
    for index, (state, after) in enumerate(zip(states, [*states[1:], None], strict=True)):
        if state.phase != "move":
            continue
        first = index if first is None else first
        if after and after.places == state.places:
            continue  # A calm.
        thrown = states[first]
        movers = turn.movers(state)
        pony = next(p for p in movers if not after or after.places[p] != state.places[p])
        calms = tuple(who for who in EVERYPONY for _ in range(state.fear[who], thrown.fear[who]))
        yield _Turn(first, thrown, uncalmed(maze, state, pony)._replace(calms=calms))
        first = None


def _ending(maze: Maze, last: _Turn) -> Iterator[str]:
    """What led to the panic, and whether the last turn could have been saved."""
    _, state, played = last
    assert state.die
    yield f"With {throws.in_words([state.die])}, {NAMES[played.pony]} went {wording.walk(played)}."
    yield from (event.text for event in played.panics)
    if all(plan.loses for plan in plans(maze, state)):
        moves = throws.every_move(maze, state._replace(phase="throw", die=None))
        fatal = throws.forcing(moves, lambda plan: plan.loses)
        yield (
            f"No move could save that turn: you had {counted(state.gems, 'gem')},"
            f" and a calm costs {turn.CALM_COST}."
        )
        if len(fatal) < len(moves):
            yield f"Of the die's {len(moves)} faces, {len(fatal)} lost."
        elif fatal:
            yield "Any other throw would have lost too."


def _told(judge: Judge, mistake: Mistake) -> Advice:
    better = mistake.better.plan
    commands = (mistake.undo, *wording.commands(better))
    move = f"{mistake.instead} {wording.typed(commands)}"
    lead = f"Turn {mistake.state.turn}: it was better to {move}."
    return wording.advice("mistake", lead, _because(judge, mistake), commands)


def _because(judge: Judge, mistake: Mistake) -> Iterator[str]:
    better, played = mistake.better.plan, mistake.played.plan
    goes = f"{NAMES[better.pony]} goes {wording.walk(better)}"
    thrifty = plan_move(judge.maze, mistake.state, played.pony)
    if played.loses:
        yield f"Moving {NAMES[played.pony]} lost the game, and this does not: {goes}."
    elif better.pony != played.pony:
        yield f"{goes}; {NAMES[played.pony]} went {wording.walk(played)}."
        yield from reasons(Comparison(judge, better, thrifty), most=1)
    if not played.loses and len(played.calms) > len(thrifty.calms):
        yield f"You calmed {events.calmed(played.calms)}, which was more than the move needed."
        yield "A calm that can wait costs the same later, and a song may do it for nothing."
    yield wording.odds(judge, mistake.better, mistake.played, "your move")
