"""What `tablekit` knows of Discord's game before it loads any of it."""

from tablekit import Plugin

PLUGIN = Plugin(
    name="discord",
    summary="Discord's game: lead six ponies through a hedge maze.",
    game="tablekit_discord.game:Discord",
    cli="tablekit_discord.frontends.cli:app",
    screen="tablekit_discord.frontends.screen:SCREEN",
    page="tablekit_discord.frontends.web:PAGE",
)
