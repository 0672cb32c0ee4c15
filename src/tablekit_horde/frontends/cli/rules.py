"""`tablekit horde rules`."""

import json
from typing import TYPE_CHECKING, Annotated

import typer

from tablekit.frontends import say
from tablekit_horde.frontends.cli.rule_options import SetOption

if TYPE_CHECKING:
    from tablekit_horde.rules.model.options import Rules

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
        from tablekit_horde.input.rule_sets import load_rules

        print_file(load_rules("standard" if source is None else source, changes or []))


def _compare_sets() -> None:
    from rich.table import Table
    from rich.text import Text

    from tablekit_horde.input.rule_sets import as_typed
    from tablekit_horde.rules.model.options import RULE_SETS, Rules

    options, sets = Table(box=None, pad_edge=False), Table(box=None, pad_edge=False)
    for table, headings in (
        (options, ("Option", "standard", "Meaning")),
        (sets, ("Rule set", "Where it differs from standard")),
    ):
        for heading in headings:
            table.add_column(heading, overflow="fold")
    fields = Rules.model_fields
    for option, field in fields.items():
        options.add_row(Text(option, "bold"), as_typed(field.default), field.description)
    for name, rules in RULE_SETS.items():
        own = [f"{key}={as_typed(value)}" for key, value in rules if value != fields[key].default]
        if own:
            sets.add_row(Text(name, "bold"), "  ".join(own))
    say(
        options,
        "",
        sets,
        "",
        "Play by one with `--rules classic`, and change an option with `--set life=30`.",
        "`tablekit horde rules classic > house.toml` starts a file for `--rules`.",
    )


def print_file(chosen: "Rules") -> None:
    for option, value in chosen:
        # Not through Rich, which would wrap a comment. These values are the same in JSON and TOML.
        written = json.dumps(value, ensure_ascii=False)
        print(f"{option} = {written}  # {type(chosen).model_fields[option].description}")
