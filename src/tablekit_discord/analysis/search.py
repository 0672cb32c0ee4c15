"""Looking ahead over the faces of the coming dice, and only where it may change the choice.

The search is given no die but the one that the player sees. It counts positions, not seconds, so
it gives the same answer on every machine.
"""

from collections.abc import Iterable, Sequence
from math import exp

from tablekit_discord.analysis.judge import Judge
from tablekit_discord.rules import turn
from tablekit_discord.rules.foresight import Plan, plans

MOST_POSITIONS = 420
MOST_FACES = 12
ERROR = 0.4
"""About how far a glance is from the truth, in log-odds."""
WORTH_A_LOOK = 0.00015
"""The least chance of a win that looking further must promise."""


class Line:
    """A plan, its chance of a win, and, once looked into, the next turn's plans for each face."""

    __slots__ = ("chance", "doubt", "plan", "replies")

    def __init__(self, judge: Judge, plan: Plan) -> None:
        self.plan = plan
        self.chance = judge.chance(plan.after)
        self.doubt = ERROR * self.chance * (1 - self.chance)
        """How much the next look may change `chance`."""
        self.replies: list[list[Line]] = []

    def look_further(self, judge: Judge) -> int:
        """Play one more turn where the most is in doubt. Returns how many positions that took."""
        if self.replies:
            _, line = max(map(_most_telling, self.replies), key=lambda pick: pick[0])
            seen = line.look_further(judge)
        else:
            after = self.plan.after
            self.replies = [
                [Line(judge, plan) for plan in plans(judge.maze, turn.throw(after, face)[0])]
                for face in faces_tried(turn.max_speed(judge.maze, after))
            ]
            seen = sum(map(len, self.replies))
        self.chance = sum(map(_best_chance, self.replies)) / len(self.replies)
        self.doubt = max(_most_telling(lines)[0] for lines in self.replies) / len(self.replies)
        return seen


def faces_tried(sides: int) -> list[int]:
    """Every face, or, of a large die, some spread evenly that stand for the rest."""
    tried = min(sides, MOST_FACES)
    return [1 + (2 * face + 1) * sides // (2 * tried) for face in range(tried)]


def weigh(judge: Judge, choices: Iterable[Plan], positions: int = MOST_POSITIONS) -> list[Line]:
    """The choices with their chances, the best first."""
    lines = [Line(judge, plan) for plan in choices]
    while positions > 0 and len(lines) > 1:
        lines.sort(key=_chance, reverse=True)
        best, second = lines[:2]
        # The best is worth a look only as far as another may overtake it.
        picks = [(best.doubt * _closeness(second, best), best)]
        picks += [(line.doubt * _closeness(line, best), line) for line in lines[1:]]
        worth, line = max(picks, key=lambda pick: pick[0])
        if worth < WORTH_A_LOOK:
            break
        positions -= line.look_further(judge)
    return sorted(lines, key=_chance, reverse=True)


def _chance(line: Line) -> float:
    return line.chance


def _best_chance(lines: Sequence[Line]) -> float:
    return max(map(_chance, lines))


def _most_telling(lines: Sequence[Line]) -> tuple[float, Line]:
    """Of the plans for one face, the one that may most change what that face is worth."""
    best = max(lines, key=_chance)
    picks = [(line.doubt * _closeness(line, best), line) for line in lines]
    return max(picks, key=lambda pick: pick[0])


def _closeness(line: Line, best: Line) -> float:
    """From 1 if `line` is as good as the best, to 0 if no error could make up the difference."""
    error = ERROR * (line.chance * (1 - line.chance) + best.chance * (1 - best.chance)) / 2
    return exp((line.chance - best.chance) / error) if error else 0.0
