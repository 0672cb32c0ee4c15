"""Tiny mazes and positions for testing one rule at a time."""

from pathlib import Path

from tablekit import Match, Streams
from tablekit_discord import Discord, Move, Roll
from tablekit_discord.input.maps import read_maze
from tablekit_discord.rules.ponies import BY_CODE, CODES

DATA = Path(__file__).with_name("data")


def lanes(speed=4, **roads):
    """A map with a lane for each pony: what is given for her, or 20 empty cells, then a goal."""
    rows = [f"{code}{roads.get(code, '..' * 20)}EE" for code in CODES]
    return f"# speed: {speed}\n" + "\n||\n".join(rows)


def own_dice(text):
    return Match(Discord(read_maze(text), own_dice=True))


class Position:
    """A game of lanes at any state. `fear` and `willpower` are by code, and 0 unless given."""

    def __init__(self, roads=None, *, fear=None, willpower=None, arrived=(), discorded=(), **rest):
        self.game = Discord(read_maze(lanes(**roads or {})), own_dice=True)
        state, _ = self.game.start(Streams(0))
        home = [*discorded, *arrived]
        self.state = state._replace(
            fear=tuple((fear or {}).get(code, 0) for code in CODES),
            willpower=tuple((willpower or {}).get(code, 0) for code in CODES),
            places=tuple(
                [*self.game.maze.path(start)][-1] if code in home else start
                for code, start in zip(CODES, state.places, strict=True)
            ),
            arrived=tuple(BY_CODE[code] for code in home),
            discorded=tuple(BY_CODE[code] for code in discorded),
            **rest,
        )
        self.events = []

    def play(self, action):
        self.state, self.events = self.game.step(self.state, action, Streams(0))
        return self

    def roll(self, die):
        return self.play(Roll(die))

    def move(self, pony, die=1):
        return self.roll(die).play(Move(pony))

    def __getitem__(self, code):
        return self.view.ponies[code]

    @property
    def view(self):
        return self.game.view(self.state)

    @property
    def outcome(self):
        return self.game.outcome(self.state)

    @property
    def fear(self):
        """Of those who have any."""
        return {code: fear for code, fear in zip(CODES, self.state.fear, strict=True) if fear}

    @property
    def willpower(self):
        """Of those who have any."""
        return {code: w for code, w in zip(CODES, self.state.willpower, strict=True) if w}


def everypony(value, but=()):
    return {code: value for code in CODES if code not in but}
