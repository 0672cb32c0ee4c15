"""All that programs may rely on, a line each: `python -m tests.promises.surface` records more."""

import inspect
import re
from functools import cache, partial
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

import typer
from typer.main import get_command

from tests.support import ROOT, replies

RECORD = Path(__file__).with_name("surface.txt")
PACKAGES = [
    "tablekit",
    "tablekit.analysis",
    "tablekit.frontends",
    "tablekit.input",
    "tablekit.testing",
    "tablekit_discord",
    "tablekit_horde",
]
# Each command that prints one JSON value, with options that give it all of its keys.
REPORTS = {
    "saves": "",
    "discord maps": "",
    "discord simulate": "--bot random --games 5 --seed 1 --workers 1",
    "horde cards search": "Death Baron",
    "horde check": "--deck zombies",
    "horde check --survivor-deck": "{home}/mine.txt",
    "horde decks": "",
    "horde simulate": "--games 300 --turns 5 --seed 1 --workers 1",
    "horde simulate --team": "precon --players 3 --games 20 --seed 1 --workers 1",
    "horde tune": "--deck {home}/few.txt --set setup_turns=2 --win 0.35 --workers 1",
}


def names():
    for package in PACKAGES:
        module = import_module(package)
        for name in module.__all__:
            yield from _described(f"{package}.{name}", getattr(module, name))


def _described(name, thing):
    yield name
    if inspect.isclass(thing):
        ours = [base for base in thing.__mro__ if base.__module__.startswith("tablekit")]
        members = {member for base in ours for member in vars(base)}
        members |= {member for base in ours for member in inspect.get_annotations(base)}
        for member in sorted(members):
            if not member.startswith(("_", "model_")):
                value = getattr(thing, member, None)
                yield from _described(f"{name}.{member}", inspect.isroutine(value) and value)
        if issubclass(thing, Exception):
            yield from (f"{name} is a {base.__name__}" for base in thing.__mro__[1:-3])
            return
        if hasattr(thing, "model_fields"):
            return
    if callable(thing):
        parameters = [p for p in inspect.signature(thing).parameters.values() if p.name != "self"]
        # A new parameter is growth only if it may be left out.
        yield f"{name}({', '.join(p.name for p in parameters if p.default is p.empty)})"
        for place, parameter in enumerate(parameters):
            if parameter.default is not parameter.empty:
                where = "by name" if parameter.kind is parameter.KEYWORD_ONLY else f"at {place}"
                yield f"{name}({parameter.name}=) {where}"


def commands(games=("discord", "horde")):
    from tablekit.frontends.cli.main import app

    root = get_command(app)
    context = typer.Context(root)
    for game in games:
        root.resolve_command(context, [game])
    root.commands = {n: c for n, c in root.commands.items() if n in games or n not in root.games}

    def walk(name, command):
        yield name
        yield f"{name} --help"
        for parameter in command.params:
            yield from (f"{name} {word}" for word in parameter.opts)
        for word, subcommand in getattr(command, "commands", {}).items():
            yield from walk(f"{name} {word}", subcommand)

    return walk("tablekit", root)


def routes():
    from tablekit.frontends.web.lobby import Lobby
    from tablekit.frontends.web.server.routes import site_routes

    for route in site_routes(Lobby(), "/start", None):
        yield from (f"{method} {route.path}" for method in route.methods - {"HEAD"})


def games():
    from tablekit import Match
    from tablekit.frontends.table import Table
    from tablekit_discord import Discord
    from tablekit_horde import Horde

    for game in (Discord(), Horde()):
        table = Table(Match(game, seed=1))
        yield from (f"{game.name} phase {phase.name}" for phase in game.phases)
        yield from (f"{game.name} verb {word}" for verb in table.verbs for word in verb.words)
        schema = type(table.match.view()).model_json_schema(mode="serialization")
        yield from (f"{game.name} view {key}" for key in _keys(schema, schema.get("$defs", {})))


def _keys(schema, definitions):
    if "$ref" in schema:
        schema = definitions[schema["$ref"].rpartition("/")[2]]
    for inner in (
        *schema.get("anyOf", ()),
        schema.get("items"),
        schema.get("additionalProperties"),
    ):
        if isinstance(inner, dict):
            yield from _keys(inner, definitions)
    for key, inner in schema.get("properties", {}).items():
        yield key
        yield from (f"{key}.{rest}" for rest in _keys(inner, definitions))


def card_book():
    """The fields and the words that users' cards may have."""
    from tablekit_horde import Card
    from tablekit_horde.rules.cards import PLAYED, SHOWN

    yield from (f"card book keyword {keyword}" for keyword in (*PLAYED, *SHOWN))
    for definition in Card.model_json_schema()["$defs"].values():
        yield from (f"card book word {word}" for word in _words(definition))
        fields = definition.get("properties", {})
        heads = [word for key in ("do", "static") for word in _words(fields.get(key))]
        for head in heads or ["field"]:
            yield from (f"card book {head}: {field}" for field in fields)


def _words(schema):
    if isinstance(schema, dict):
        yield from schema.get("enum", [schema["const"]] if "const" in schema else [])
        schema = list(schema.values())
    for inner in schema if isinstance(schema, list) else ():
        yield from _words(inner)


def reports():
    with TemporaryDirectory() as home:
        run = partial(replies, env={"TABLEKIT_HOME": home, "TABLEKIT_OFFLINE": "1"})
        run("discord", "play")
        Path(home, "few.txt").write_text("6 Zombie Token\n", encoding="utf-8")
        Path(home, "mine.txt").write_text("1 Swords to Plowshares\n", encoding="utf-8")
        for name, options in REPORTS.items():
            [report] = run(*name.split(), *(one.format(home=home) for one in options.split()))
            yield from (f"tablekit {name} --json {key}" for key in _paths(report))


def _paths(value):
    for item in value if isinstance(value, list) else ():
        yield from _paths(item)
    for key, inner in value.items() if isinstance(value, dict) else ():
        yield key
        yield from (f"{key}.{rest}" for rest in _paths(inner))


def scripts():
    source = (ROOT / "src/tablekit/frontends/web/static/tablekit.js").read_text(encoding="utf-8")
    for names in re.findall(r"^export (?:\{ (.*) \}|\w+ (\w+))", source, re.MULTILINE):
        yield from (f"tablekit.js exports {name}" for name in "".join(names).split(", "))


@cache
def offered():
    return {*names(), *commands(), *routes(), *games(), *card_book(), *reports(), *scripts()}


def recorded():
    return set(RECORD.read_text(encoding="utf-8").splitlines())


if __name__ == "__main__":
    lines = sorted(recorded() | offered())
    RECORD.write_text("".join(f"{line}\n" for line in lines), encoding="utf-8")
