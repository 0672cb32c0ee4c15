"""What `tablekit` knows of the Horde before it loads any of it."""

from tablekit import Plugin

PLUGIN = Plugin(
    name="horde",
    summary="The Horde: the opponent in co-operative Magic: The Gathering.",
    game="tablekit_horde.game:Horde",
    cli="tablekit_horde.frontends.cli:app",
    screen="tablekit_horde.frontends.screen:SCREEN",
    page="tablekit_horde.frontends.web:PAGE",
)
