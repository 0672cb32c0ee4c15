"""One test for any game."""

from tablekit.testing.check import check_game
from tablekit.testing.promises import BrokenPromise

__all__ = ["BrokenPromise", "check_game"]
