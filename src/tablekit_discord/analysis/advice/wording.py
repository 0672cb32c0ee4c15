"""What hints and reviews both say of moves and odds."""

from collections.abc import Iterable

from tablekit import Advice
from tablekit_discord.analysis.judge import Judge
from tablekit_discord.analysis.search import Line
from tablekit_discord.rules import events
from tablekit_discord.rules.actions import command_for
from tablekit_discord.rules.events import counted, listed
from tablekit_discord.rules.foresight import Plan
from tablekit_discord.rules.ponies import NAMES

TELLING = 0.01
"""The least difference in the chance of a win for which the odds are shown."""

# The network learned the odds of play at a glance. Hints also search, which leaves this share of
# the odds against. It was fitted on made-up mazes; `benchmarks/mazes.py odds` tries it on new ones.
_RISK_WITH_SEARCH = 0.45


def commands(plan: Plan) -> tuple[str, ...]:
    return tuple(map(command_for, plan.actions))


def typed(lines: tuple[str, ...]) -> str:
    """Commands for the prompt, in the brackets that the page leaves out."""
    return f"({', '.join(f'`{line}`' for line in lines)})"


def instruction(plan: Plan) -> str:
    """`move Rarity`, `calm Fluttershy twice, then move Rarity`."""
    move = f"move {NAMES[plan.pony]}"
    return f"calm {events.calmed(plan.calms)}, then {move}" if plan.calms else move


def moving(lines: list[Line]) -> str:
    return f"moving {listed([NAMES[line.plan.pony] for line in lines], 'or')}"


def walk(plan: Plan) -> str:
    """`3 steps to +10 gems`."""
    moved = plan.events[0]
    assert isinstance(moved, events.Moved)
    match plan.landing:
        case events.TrapSprung():
            where = "a trap (+1 Fear)"
        case events.Trapped():
            where = "an activated trap (+2 Fear)"
        case events.Arrived():
            where = "the goal"
        case events.Found() as found:
            where = found.effect
        case _:
            where = "an empty cell"
    return f"{counted(moved.steps, 'step')} to {where}"


def stated(line: Line) -> float:
    """The chance of a win for one who follows the hints from there."""
    return line.chance / (line.chance + (1 - line.chance) * _RISK_WITH_SEARCH)


def differ(judge: Judge, better: Line, other: Line) -> bool:
    """Whether two chances differ enough to show. None is shown from a mere glance."""
    for line in better, other:
        if stated(better) - stated(other) >= TELLING and line.doubt and not line.replies:
            line.look_further(judge)
    return stated(better) - stated(other) >= TELLING


def odds(judge: Judge, better: Line, other: Line, name: str) -> str:
    if not differ(judge, better, other):
        return "The gain is small: less than 1 game in 100."
    ours, theirs = _percent(stated(better)), _percent(stated(other))
    return f"Chance to win: {ours}, against {theirs} for {name}."


def _percent(chance: float) -> str:
    """An estimate is never quite sure."""
    if chance in (0, 1):
        return f"{chance:.0%}"
    return "over 99%" if chance >= 0.995 else "under 1%" if chance <= 0.005 else f"{chance:.0%}"


def advice(kind: str, lead: str, reasons: Iterable[str], lines: tuple[str, ...] = ()) -> Advice:
    """An event whose text is the `lead`, with the reasons indented under it."""
    because = tuple(reasons)
    return Advice("\n  ".join([lead, *because]), kind, lines, because)
