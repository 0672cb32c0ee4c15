"""What `best` would do now, and why that beats the move that a beginner would pick."""

from collections.abc import Iterator, Sequence
from functools import partial

from tablekit import Advice, IllegalAction, Note, Recap
from tablekit_discord.analysis.advice import review, wording
from tablekit_discord.analysis.advice.reasons import contrast
from tablekit_discord.analysis.choice import AS_GOOD, Choice, choose
from tablekit_discord.analysis.judge import Judge
from tablekit_discord.rules import turn
from tablekit_discord.rules.foresight import Plan, uncalmed
from tablekit_discord.rules.maze import Maze
from tablekit_discord.rules.ponies import NAMES
from tablekit_discord.rules.state import State

_LOST = "Every move loses, even with calming."
_TURNS_BACK = 5


def hint(maze: Maze, state: State) -> Note:
    if state.phase == "over":
        raise IllegalAction("The game is over. `review` looks back, and `undo` takes a step back.")
    if state.phase == "throw":
        raise IllegalAction("A hint needs the die: `roll N` first. You can still calm after it.")
    judge = Judge(maze)
    choice = choose(judge, state)
    plan = choice.advised.plan
    commands = wording.commands(plan)
    move = f"{wording.instruction(plan)} {wording.typed(commands)}"
    if plan.loses:
        lead = f"{_LOST} To end the game, {move}."
        ending = wording.advice("hint", lead, [_panic(plan)], commands)
        return Recap(ending, partial(_way_back, judge, plan, ending))
    lead = f"{move[0].upper()}{move[1:]}."
    return wording.advice("hint", lead, _because(judge, state, choice), commands)


def _panic(plan: Plan) -> str:
    return f"If {NAMES[plan.pony]} moved, {plan.peril}."


def _way_back(judge: Judge, plan: Plan, ending: Advice, states: Sequence[State]) -> list[Note]:
    """Back to a recent mistake, if there was one.

    A move that a hint advised is never taken back, so following the hints always ends a game.
    """
    for mistake in review.mistakes(judge, states, 1, _TURNS_BACK):
        undo = (mistake.undo,)
        lead = f"{_LOST} Go back to turn {mistake.state.turn} {wording.typed(undo)}."
        better = f"There it is better to {mistake.instead}."
        return [wording.advice("hint", lead, [_panic(plan), better], undo)]
    return [ending]


def _because(judge: Judge, state: State, choice: Choice) -> Iterator[str]:
    advised, plan = choice.advised, choice.advised.plan
    goes = f"{NAMES[plan.pony]} goes {wording.walk(plan)}"
    safe = [line for line in choice.others if not line.plan.loses]
    if plan.calms:
        cost = turn.CALM_COST * len(plan.calms)
        peril = uncalmed(judge.maze, state, plan.pony).peril
        yield f"Calming costs {cost} of your {state.gems} gems; without it, {peril}."
    if plan.after.phase == "over":
        yield f"{goes}, and that wins the game."
    elif not choice.others:
        yield from (f"{goes}.", "She is the only one left to move.")
    elif not safe:
        yield from (f"{goes}.", "Any other move loses.", _panic(choice.others[0].plan))
    elif advised.chance - safe[0].chance <= AS_GOOD:
        equals = [line for line in safe if advised.chance - line.chance <= AS_GOOD]
        yield f"{goes}."
        others = (
            "any other move" if len(equals) == len(choice.others) > 1 else wording.moving(equals)
        )
        yield f"It hardly matters: {others} is as good."
    else:
        yield from contrast(judge, advised, safe[0])
