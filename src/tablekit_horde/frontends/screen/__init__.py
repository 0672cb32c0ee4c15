"""The Horde at a terminal."""

from tablekit.frontends import Screen
from tablekit_horde.frontends.screen.layout import draw

SCREEN = Screen(
    draw,
    drawn=frozenset(
        {"asked", "attacked", "game_over", "instruction", "recast", "reminder", "revealed"}
    ),
    enter="next",
)
