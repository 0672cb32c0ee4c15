"""Looking back over a game: what ended it, and which moves cost most.

A move is judged by what could be known when it was made, not by the dice that followed.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tablekit import Advice, Note
from tablekit_discord.analysis.advice import throws, wording
from tablekit_discord.analysis.advice.comparison import Comparison
from tablekit_discord.analysis.advice.reasons import reasons
from tablekit_discord.analysis.choice import AS_GOOD, choose
from tablekit_discord.analysis.judge import Judge
from tablekit_discord.analysis.search import Line, weigh
from tablekit_discord.rules import events, turn
from tablekit_discord.rules.events import counted
from tablekit_discord.rules.foresight import Plan, plan_move, plans, uncalmed
from tablekit_discord.rules.maze import Maze
from tablekit_discord.rules.ponies import EVERYPONY, NAMES
from tablekit_discord.rules.state import State

MOST_MISTAKES = 3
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


def review(maze: Maze, states: Sequence[State]) -> list[Note]:
    """A `review` event for the ending, then a `mistake` event for each costly move."""
    judge = Judge(maze)
    outcome = turn.outcome(states[-1])
    assert outcome
    *_, last = _turns(maze, states)
    found = mistakes(judge, states, MOST_MISTAKES)
    because = list(_ending(maze, last)) if last.played.loses else []
    if not found:
        because.append("No move stands out as a mistake.")
    ending = Advice(wording.with_reasons(outcome.reason, because), "review", (), tuple(because))
    return [ending, *(_told(judge, mistake) for mistake in found)]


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
    move = f"{wording.instruction(better)} {wording.typed(commands)}"
    lead = f"Turn {mistake.state.turn}: it was better to {move}."
    because = list(_because(judge, mistake))
    return Advice(wording.with_reasons(lead, because), "mistake", commands, tuple(because))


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
