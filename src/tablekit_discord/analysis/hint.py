"""What `best` would do now, and why."""

from collections.abc import Iterator

from tablekit import IllegalAction, Note
from tablekit_discord.analysis.judge import Judge
from tablekit_discord.rules import turn
from tablekit_discord.rules.actions import command_for
from tablekit_discord.rules.events import Frightened, counted, listed
from tablekit_discord.rules.foresight import Plan, plans
from tablekit_discord.rules.maze import EMPTY, GOAL, Maze
from tablekit_discord.rules.ponies import FS, NAMES
from tablekit_discord.rules.state import State
from tablekit_discord.rules.view import preview


def hint(maze: Maze, state: State) -> Note:
    if state.phase == "over":
        raise IllegalAction("The game is over. `undo` takes the last step back.")
    if state.phase == "throw":
        raise IllegalAction("A hint needs the die: `roll N` first. You can still calm after it.")
    (chance, plan), *others = Judge(maze).ranking(state)
    if plan.loses:
        text = "Every move loses, even with calming. `undo` takes you back to choose otherwise."
    else:
        sentences = [_advice(plan), *_reasons(maze, state, plan)]
        if plan.after.phase != "over":
            sentences.append(_odds(chance, [other for other in others if not other[1].loses]))
        text = " ".join(sentences)
    return Note(text, "hint", tuple(map(command_for, plan.actions)))


def _advice(plan: Plan) -> str:
    commands = ", ".join(f"`{command_for(action)}`" for action in plan.actions)
    if not plan.calms:
        return f"Move {NAMES[plan.pony]} ({commands})."
    calmed = [
        NAMES[pony] + (" twice" if plan.calms.count(pony) > 1 else "")
        for pony in dict.fromkeys(plan.calms)
    ]
    return f"Calm {listed(calmed)}, then move {NAMES[plan.pony]} ({commands})."


def _reasons(maze: Maze, state: State, plan: Plan) -> Iterator[str]:
    if plan.calms:
        yield "Without the calming, Fear would reach 3 this turn."
    landing = preview(maze, state, plan)
    steps = counted(landing.steps, "step")
    if plan.after.phase == "over":
        yield "She arrives, and that wins the game."
    elif landing.cell == GOAL:
        yield "She arrives, and so gets past all that is left on her path."
    elif landing.cell == EMPTY:
        yield f"She goes {steps} to an empty cell."
    else:
        yield f"She goes {steps} to {landing.cell}: {landing.effect}."
    others = [other for other in plans(maze, state) if other.pony != plan.pony]
    if plan.pony == FS and any(isinstance(e, Frightened) for o in others for e in o.events):
        yield "Left standing, she would take fright."
    if losing := [NAMES[other.pony] for other in others if other.loses]:
        everyone = len(losing) == len(others)
        yield "Any other move loses." if everyone else f"Moving {listed(losing, 'or')} would lose."
    safe = [other for other in others if not other.loses]
    if safe and all(len(other.calms) > len(plan.calms) for other in safe):
        yield f"Every other move needs more calming, at {turn.CALM_COST} gems a time."


def _odds(chance: float, others: list[tuple[float, Plan]]) -> str:
    odds = f"Estimated chance to win: {_percent(chance)}"
    if not others:
        return f"{odds}."
    next_chance, plan = others[0]
    if _percent(next_chance) == _percent(chance):
        return f"{odds}. Moving {NAMES[plan.pony]} is nearly as good."
    return f"{odds}, against {_percent(next_chance)} for moving {NAMES[plan.pony]}."


def _percent(chance: float) -> str:
    """An estimate is never quite sure."""
    return "over 99%" if chance > 0.99 else "under 1%" if chance < 0.01 else f"{chance:.0%}"
