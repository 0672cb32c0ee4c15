"""`tablekit horde cards`: the local store of Scryfall's cards."""

from contextlib import closing
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, get_args

import typer

from tablekit import BadInput, did_you_mean
from tablekit.frontends import print_json, progress_bar, say, warn
from tablekit.input import printable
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
  tablekit horde cards show Death Baron --toml >> cards.toml
  tablekit horde cards search --type Goblin --text create --level full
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
    as_toml: Annotated[
        bool, typer.Option("--toml", help="Print it as a card book's entry, to correct.")
    ] = False,
) -> None:
    """Look a card up: its facts, its text, and what the program does for it."""
    from tablekit_horde.input.book.entries import entry_of
    from tablekit_horde.input.decks.listing import Topic
    from tablekit_horde.input.decks.loading import Options, look_up
    from tablekit_horde.rules.cards import written

    if as_json and as_toml:
        raise BadInput("Give either --json or --toml.")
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
    elif as_toml:
        print(printable(entry_of(card)), end="\n\n")
    else:
        say(*map(hanging, [*_lines(card), *remarks]))


def _lines(card: "Card") -> "Iterator[str]":
    from tablekit_horde.input.catalogue import size_of
    from tablekit_horde.rules.cards.describe import describe
    from tablekit_horde.rules.cards.use import is_unused, never_used

    yield card.name
    size, colors = "/".join(size_of(card) or ()), " and ".join(card.colors) or "colorless"
    yield ", ".join(filter(None, ["Token " * card.token + card.type_line, size, colors]))
    if card.text:
        yield from card.text.splitlines()
    yield ""
    yield f"Automation: {card.automation}{', but unused' * is_unused(card)}"
    parts = {
        "The program": describe(card, "never"),
        "Left to the table": [reminder.text for reminder in card.reminders],
        "Never used": never_used(card),
    }
    for title, sentences in parts.items():
        if sentences:
            yield f"{title}:"
            yield from (f"- {sentence}" for sentence in sentences)


def _several(flag: str, metavar: str, about: str) -> object:
    return typer.Option(flag, metavar=metavar, help=f"{about} May be repeated.")


@app.command()
def search(
    words: Annotated[
        list[str] | None, typer.Argument(metavar="[WORD]...", help="In the name, type or text.")
    ] = None,
    types: Annotated[list[str] | None, _several("--type", "TYPE", "A type or a subtype.")] = None,
    texts: Annotated[list[str] | None, _several("--text", "WORDS", "In the rules text.")] = None,
    levels: Annotated[
        list[str] | None, _several("--level", "LEVEL", "full, asks or reminds.")
    ] = None,
    colors: Annotated[
        list[str] | None, _several("--color", "COLOR", "Such as black, or colorless.")
    ] = None,
    used: Annotated[bool, typer.Option("--used", help="Leave out the unused cards.")] = False,
    limit: Annotated[
        int, typer.Option(min=0, metavar="N", help="The most to show; 0 is all.")
    ] = 50,
    cards: CardsOption = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON list.")] = False,
) -> None:
    """Find cards by type, text and level, to build a deck that plays itself."""
    from tablekit_horde.input import search as finding
    from tablekit_horde.input.catalogue import Catalogue
    from tablekit_horde.input.decks.summary import facts_of
    from tablekit_horde.rules.cards import Automation, Color

    query = finding.Query(
        words or (),
        types or (),
        texts or (),
        _among(levels, "level", get_args(Automation)),
        _among(colors, "color", (*get_args(Color), "colorless")),
        used,
    )
    with closing(Catalogue(cards or ())) as catalogue:
        found = list(
            islice(finding.search(catalogue, query), min(limit, 10**9) + 1 if limit else None)
        )
        whole = catalogue.store is not None and catalogue.store.is_complete()
    shown = found[: limit or None]
    if as_json:
        print_json([facts_of(card) for card in shown])
    else:
        print(printable("\n".join(map(_row, shown)) or "No card fits."))
    if len(found) > len(shown):
        warn(f"These are the first {limit}. `--limit 0` shows all.")
    if not whole:
        warn("Only the cards seen so far were searched. `tablekit horde cards update` gets all.")


def _among(given: list[str] | None, what: str, known: tuple[str, ...]) -> list[str]:
    words = " ".join(given or ()).lower().replace(",", " ").split()
    for word in words:
        if word not in known:
            advice = f"{did_you_mean(word, known)} The {what}s are {', '.join(known)}."
            raise BadInput(printable(f"There is no {what} `{word}`.{advice}"))
    return words


def _row(card: "Card") -> str:
    from tablekit_horde.input.catalogue import size_of
    from tablekit_horde.rules.cards.use import is_unused

    size = "/".join(size_of(card) or ())
    what = " ".join(filter(None, [size, *card.subtypes, *card.types[-1:]]))
    name = card.name.partition(" // ")[0]
    return f"{name:<32}  {card.automation:<7}  {what}{', unused' * is_unused(card)}"
