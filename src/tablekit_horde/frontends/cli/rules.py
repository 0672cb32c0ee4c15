"""`tablekit horde rules`."""

import json
from typing import Annotated

import typer

from tablekit.frontends import say
from tablekit_horde.frontends.cli.rule_options import SetOption

EXAMPLES = """
Examples:

  tablekit horde rules
  tablekit horde rules classic --set life=30 > house.toml
  tablekit horde run --rules house.toml
"""


def rules(
    source: Annotated[
        str | None,
        typer.Argument(metavar="[NAME|FILE]", help="Print this one set, as a file to edit."),
    ] = None,
    changes: SetOption = None,
) -> None:
    """Show the rule sets, and the options for house rules."""
    if source is None and not changes:
        _compare_sets()
    else:
        _print_file("standard" if source is None else source, changes or [])


def _compare_sets() -> None:
    from rich.table import Table
    from rich.text import Text

    from tablekit_horde.rules.model.options import RULE_SETS, Rules

    table = Table(box=None, pad_edge=False)
    for heading in ("Option", *RULE_SETS):
        table.add_column(heading, overflow="fold")
    meanings = Table.grid(padding=(0, 2))
    for option, field in Rules.model_fields.items():
        values = (_typed(getattr(each, option)) for each in RULE_SETS.values())
        table.add_row(Text(option, "bold"), *values)
        meanings.add_row(Text(option, "bold"), field.description)
    say(
        table,
        "",
        meanings,
        "",
        "Play by one with `--rules classic`, and change an option with `--set life=30`.",
        "`tablekit horde rules classic > house.toml` starts a file for `--rules`.",
    )


def _typed(value: object) -> str:
    """A value as `--set` takes it."""
    return ",".join(map(str, value)) if isinstance(value, tuple) else str(value).lower()


def _print_file(source: str, changes: list[str]) -> None:
    from tablekit_horde.input.rule_sets import load_rules
    from tablekit_horde.rules.model.options import Rules

    for option, value in load_rules(source, changes):
        # Not through Rich, which would wrap a comment. These values are the same in JSON and TOML.
        print(f"{option} = {json.dumps(value)}  # {Rules.model_fields[option].description}")
