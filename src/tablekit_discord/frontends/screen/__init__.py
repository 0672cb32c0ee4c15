"""Discord's game at a terminal."""

from tablekit.frontends import Screen
from tablekit_discord.frontends.screen.layout import draw

SCREEN = Screen(draw, drawn=frozenset({"thrown"}))
