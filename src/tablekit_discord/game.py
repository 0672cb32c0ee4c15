"""Discord's game, as the engine plays it."""

from collections.abc import Iterable, Sequence
from functools import partial
from typing import Any, Self

from tablekit import Game, IllegalAction, Note, Outcome, Recap, Streams, Verb, read_number
from tablekit_discord.input.commands import no_such_pony, read_pony
from tablekit_discord.input.maps import builtin_name, load_maze, read_maze
from tablekit_discord.rules import turn
from tablekit_discord.rules.actions import CALMS, MOVES, Action, Calm, Move, Roll, command_for
from tablekit_discord.rules.chart import chart
from tablekit_discord.rules.maze import Maze
from tablekit_discord.rules.phases import PHASES
from tablekit_discord.rules.ponies import BY_CODE, CODES, NAMES
from tablekit_discord.rules.state import State
from tablekit_discord.rules.view import DiscordView, view_of


def _read_roll(game: "Discord", _: State, rest: str) -> Roll:
    if not game.own_dice:
        raise IllegalAction("This game throws its own die. Start one with `--own-dice` to roll.")
    return Roll(read_number(rest, "roll 4"))


def _read_hint(game: "Discord", state: State, _: str) -> Note:
    from tablekit_discord.analysis.advice.hint import hint  # Loads the learned weights.

    return hint(game.maze, state)


def _read_review(game: "Discord", state: State, _: str) -> Note:
    from tablekit_discord.analysis.advice.review import review  # Loads the learned weights.

    if not (outcome := game.outcome(state)):
        raise IllegalAction("A review comes after the game. `hint` helps with this turn.")
    return Recap(Note(outcome.reason, "review"), partial(review, game.maze))


class Discord(Game[State, Action, DiscordView]):
    """Lead six ponies through `maze` before any of them panics.

    `maze` comes from `load_maze`; without one it is the gentlest built-in maze.
    With `own_dice`, each turn waits for a `Roll` of a real die.
    """

    name = "discord"
    phases = PHASES
    verbs = (
        Verb(
            "move PONY",
            "Walk a pony forwards by the die, which ends the turn.\n"
            "Name her by her code or the start of her name: `m RA`, `move rarity`, `m twi`.",
            lambda game, state, rest: Move(read_pony(rest, "m")),
            aliases=("m",),
        ),
        Verb(
            "calm PONY",
            "Pay 5 gems to lower a pony's Fear by 1.\n"
            "It does not end the turn, and works on a pony that has arrived too: `c FS`.",
            lambda game, state, rest: Calm(read_pony(rest, "c")),
            aliases=("c",),
        ),
        Verb("roll N", "Say what your own die shows (with --own-dice).", _read_roll),
        Verb(
            "hint",
            "Ask what the strongest bot would do now, and why.\n"
            "It cannot see the coming dice, and asking changes nothing.",
            _read_hint,
        ),
        Verb(
            "review",
            "After a game, say what ended or won it and which moves cost most.\n"
            "Each of those has the better move, and the commands that play on from there.",
            _read_review,
        ),
        Verb(
            "show",
            "Show the whole maze, which traps are linked, the symbols and the abilities.",
            lambda game, state, rest: Note(chart(game.maze, state), "show"),
        ),
    )

    def __init__(self, maze: Maze | None = None, own_dice: bool = False) -> None:
        if not isinstance(maze, Maze | None):
            raise TypeError("`maze` must be a Maze: get one from `load_maze(name_or_path)`.")
        self.maze = maze or load_maze()
        self.own_dice = own_dice

    def start(self, rng: Streams) -> turn.Result:
        return self._open_turn(turn.set_up(self.maze), rng)

    def candidates(self, state: State) -> Iterable[Action]:
        if state.phase == "throw":
            return (*map(Roll, range(1, turn.max_speed(self.maze, state) + 1)), *CALMS)
        return MOVES + CALMS

    def refusal(self, state: State, action: Action) -> str | None:
        if isinstance(action, Roll):
            return turn.why_not_throw(self.maze, state, action.die)
        pony = BY_CODE.get(action.pony)
        if pony is None:
            return no_such_pony(str(action.pony))
        if isinstance(action, Calm):
            return turn.why_not_calm(state, pony)
        return turn.why_not_move(state, pony)

    def apply(self, state: State, action: Action, rng: Streams) -> turn.Result:
        if isinstance(action, Roll):
            return turn.throw(state, action.die)
        if isinstance(action, Calm):
            return turn.calm(state, BY_CODE[action.pony])
        state, events = turn.move(self.maze, state, BY_CODE[action.pony])
        state, thrown = self._open_turn(state, rng)
        return state, events + thrown

    def _open_turn(self, state: State, rng: Streams) -> turn.Result:
        if self.own_dice or state.phase == "over":
            return state, []
        return turn.throw(state, rng["dice"].roll(turn.max_speed(self.maze, state)))

    def outcome(self, state: State) -> Outcome | None:
        return turn.outcome(state)

    def view(self, state: State) -> DiscordView:
        return view_of(self.maze, state, self.own_dice, builtin_name(self.maze))

    def command(self, state: State, action: Action) -> str:
        return command_for(action)

    def names(self, state: State) -> Sequence[str]:
        return CODES + NAMES

    def save_summary(self, state: State) -> str:
        return f"{self.maze.name}, {len(state.arrived)} of 6 ponies at the goal"

    def settings(self) -> dict[str, Any]:
        return {"map": str(self.maze).split("\n"), "own_dice": self.own_dice}

    @classmethod
    def from_settings(cls, settings: dict[str, Any]) -> Self:
        maze = read_maze("\n".join(settings["map"]), source="The saved map")
        return cls(maze, settings["own_dice"])
