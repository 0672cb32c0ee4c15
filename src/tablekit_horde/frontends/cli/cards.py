"""`tablekit horde cards`: the local store of Scryfall's cards."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from tablekit import BadInput
from tablekit.frontends import print_json, progress_bar, say
from tablekit_horde.frontends.cli.deck_options import CardsOption, OfflineOption
from tablekit_horde.frontends.cli.wrapping import hanging

if TYPE_CHECKING:
    from collections.abc import Iterator

    from tablekit_horde.input.scryfall.bulk import Imported
    from tablekit_horde.rules.cards import Card

EXAMPLES = """
Examples:

  tablekit horde cards update
  tablekit horde cards import oracle-cards.jsonl.gz
  tablekit horde cards show Death Baron
  tablekit horde cards show 2/2 Zombie token
"""

app = typer.Typer(
    help="Import, update and look up card data.", epilog=EXAMPLES, no_args_is_help=True
)


@app.command("import")
def import_(
    file: Annotated[Path, typer.Argument(help="JSON Lines or a JSON array, gzipped or not.")],
) -> None:
    """Replace the card store with the cards in Scryfall's bulk file."""
    from tablekit_horde.input.scryfall import bulk

    with progress_bar() as progress:
        imported = bulk.import_file(file, progress)
    _report(imported)


@app.command()
def update() -> None:
    """Download Scryfall's bulk file, about 25 MB, and import it."""
    from tablekit_horde.input.scryfall import bulk

    with progress_bar() as progress:
        imported = bulk.update(progress)
    _report(imported)


def _report(imported: "Imported") -> None:
    from tablekit_horde.input.scryfall import store_path

    say(f"Imported {imported.cards:,} cards and tokens into {store_path()}.")
    if imported.passed_over:
        say(f"Passed over {imported.passed_over:,} reprints and objects that are no playable card.")


@app.command()
def show(
    name: Annotated[list[str], typer.Argument(metavar="NAME", help="As in a deck list.")],
    cards: CardsOption = None,
    offline: OfflineOption = False,
    as_json: Annotated[
        bool, typer.Option("--json", help="Print it in a card book's form.")
    ] = False,
) -> None:
    """Look a card up: its facts, its text, and what the program does for it."""
    from tablekit_horde.input.decks.listing import Topic
    from tablekit_horde.input.decks.loading import Options, look_up
    from tablekit_horde.rules.cards import written

    with progress_bar() as progress:
        loaded = look_up(" ".join(name), Options(not offline, (), cards or (), progress))
    card = loaded.deck.entries[0].card
    remarks = [
        notice.text[0].upper() + notice.text[1:]
        for notice in loaded.notices
        if notice.topic is not Topic.TOKENS
    ]
    if loaded.unknown:
        raise BadInput(" ".join(remarks))
    if as_json:
        print_json(written(card))
    else:
        say(*map(hanging, [*_lines(card), *remarks]))


def _lines(card: "Card") -> "Iterator[str]":
    from tablekit_horde.input.catalogue import size_of
    from tablekit_horde.rules.cards.describe import describe

    yield card.name
    size, colors = "/".join(size_of(card) or ()), " and ".join(card.colors) or "colorless"
    yield ", ".join(filter(None, ["Token " * card.token + card.type_line, size, colors]))
    if card.text:
        yield from card.text.splitlines()
    yield ""
    yield f"Automation: {card.automation}"
    parts = {
        "The program": describe(card),
        "Left to the table": [reminder.text for reminder in card.reminders],
        "Never used": card.unused,
    }
    for title, sentences in parts.items():
        if sentences:
            yield f"{title}:"
            yield from (f"- {sentence}" for sentence in sentences)
