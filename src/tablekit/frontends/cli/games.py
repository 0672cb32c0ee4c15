"""Each installed game as a subcommand, loaded only when it is run."""

from copy import copy
from typing import Any

import typer
from typer.core import TyperGroup
from typer.main import get_group

from tablekit.engine.errors import BadInput
from tablekit.engine.plugin import Plugin
from tablekit.input.plugins import find_plugin, installed, load_part
from tablekit.input.text import printable


class WithGames(TyperGroup):
    """Lists the games from their manifests, ahead of the core's own commands."""

    def __init__(self, **settings: Any) -> None:
        super().__init__(**settings)
        self.games = {
            name: TyperGroup(name=name) for name in installed() if name not in self.commands
        }
        self.commands = {**self.games, **self.commands}

    def list_commands(self, ctx: Any) -> list[str]:
        for name, placeholder in self.games.items():
            placeholder.help, placeholder.rich_help_panel = _summary(name), "Games"
        return super().list_commands(ctx)

    def resolve_command(self, ctx: Any, args: list[str]) -> Any:
        if args[0] in self.games:
            self.commands[args[0]] = _commands(find_plugin(args[0]), args[1:2])
        _untype_flags(self, ctx)
        return super().resolve_command(ctx, args)

    def get_help(self, ctx: Any) -> str:
        _untype_flags(self, ctx)
        return super().get_help(ctx)


def _untype_flags(command: Any, ctx: Any) -> None:
    """Typer's help would show `--json <bool>`, as if a flag took a value."""
    for parameter in command.get_params(ctx):
        if getattr(parameter, "is_flag", False):
            parameter.metavar = ""
    for subcommand in getattr(command, "commands", {}).values():
        _untype_flags(subcommand, ctx)


def _summary(name: str) -> str:
    from rich.markup import escape

    try:
        return escape(printable(find_plugin(name).summary))
    except BadInput as error:
        return escape(printable(str(error)))


def _commands(plugin: Plugin, asked: list[str]) -> TyperGroup:
    """A game's own commands. With none, or with `options` or `bots`, the general ones fill in."""
    groups = []
    if plugin.cli:
        app = load_part(plugin.name, plugin.cli)
        if not isinstance(app, typer.Typer):
            raise BadInput(f"The `cli` of the game {plugin.name!r} is not a Typer app.")
        groups.append(get_group(_cut_to(app, asked)))
    if not plugin.cli or plugin.options or plugin.bots:
        from tablekit.frontends.cli.general import general_commands

        groups.append(get_group(general_commands(plugin)))
    group = groups[0]
    for name, command in groups[-1].commands.items():
        group.commands.setdefault(name, command)
    group.name, group.help = plugin.name, group.help or _summary(plugin.name)
    return group


def _cut_to(app: typer.Typer, asked: list[str]) -> typer.Typer:
    """An app with only the command that is asked for, as Typer is slow to work out the others."""
    wanted = [
        command
        for command in app.registered_commands
        if (command.name or getattr(command.callback, "__name__", None)) in asked
    ]
    if wanted:
        app = copy(app)
        app.registered_commands, app.registered_groups = wanted, []
    return app
