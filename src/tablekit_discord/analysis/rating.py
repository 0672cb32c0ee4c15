"""How hard a maze is, found a few games at a time so that an editor can show it as it goes."""

from typing import NamedTuple

from tablekit_discord.analysis.generator import BANDS
from tablekit_discord.analysis.simulation import DiscordGame, wins

GAMES = 400


class Rating(NamedTuple):
    """The games played by each of the two bots that define difficulty, and how many each won."""

    games: int = 0
    greedy: int = 0
    random: int = 0

    def after(self, game: DiscordGame, more: int) -> "Rating":
        seeds = range(self.games, min(self.games + more, GAMES))
        return Rating(
            seeds.stop,
            self.greedy + wins(game, "greedy", seeds),
            self.random + wins(game, "random", seeds),
        )

    @property
    def difficulty(self) -> str:
        """A band's name, or where the maze lies among the bands."""
        easier = None
        for name, band in BANDS.items():
            if self.greedy > band.high * self.games:
                return f"between {easier} and {name}"
            if self.greedy >= band.low * self.games:
                by_luck = self.random >= band.random * self.games
                return f"{name}, but often won by luck" if by_luck else name
            easier = name
        return f"harder than {easier}"
