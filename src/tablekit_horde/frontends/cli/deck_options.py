"""What every command that takes a deck shares: its options and its warnings."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from tablekit.frontends import progress_bar, warn

if TYPE_CHECKING:
    from tablekit_horde.input.decks.loading import Loaded
    from tablekit_horde.rules.cards import Deck

DeckOption = Annotated[
    str,
    typer.Option("--deck", metavar="NAME|FILE", help="A deck that `decks` lists, or a deck list."),
]
DecksOption = Annotated[
    list[str] | None,
    typer.Option(
        "--deck",
        metavar="NAME|FILE",
        help="A deck that `decks` lists (zombies), or a deck list. Several are levels.",
    ),
]
TokenOption = Annotated[
    list[str] | None,
    typer.Option("--token", metavar="NAME", help="Play this card as a token. May be repeated."),
]
CardsOption = Annotated[
    list[Path] | None,
    typer.Option("--cards", metavar="FILE", help="A card book of your own. May be repeated."),
]
SurvivorDecksOption = Annotated[
    list[Path] | None,
    typer.Option("--survivor-deck", metavar="FILE", help="A Survivor's own list. May be repeated."),
]
OfflineOption = Annotated[bool, typer.Option("--offline", help="Never ask Scryfall for cards.")]

_MOST_WARNINGS = 5
_MOST_NAMES = 12


def open_deck(
    deck: str | Path, token: list[str] | None, cards: list[Path] | None, offline: bool
) -> "Deck":
    """The deck that the options name. Its warnings go to standard error, in short."""
    loaded = load_with_progress(deck, token, cards, offline)
    for line in _in_short(loaded):
        warn(line)
    return loaded.deck


def load_with_progress(
    deck: str | Path, token: list[str] | None, cards: list[Path] | None, offline: bool
) -> "Loaded":
    """The deck that the options name, with a progress bar while Scryfall is asked."""
    from tablekit_horde.input.decks.loading import Options, load

    with progress_bar() as progress:
        return load(deck, Options(not offline, token or (), cards or (), progress))


def open_survivors_deck(
    path: Path, cards: list[Path] | None, offline: bool, banned: Sequence[str]
) -> "Deck":
    """A Survivor's list, with a progress bar while Scryfall is asked."""
    from tablekit_horde.input.decks.loading import Options
    from tablekit_horde.input.decks.survivors import load_survivors_deck

    with progress_bar() as progress:
        return load_survivors_deck(path, Options(not offline, (), cards or (), progress), banned)


def _in_short(loaded: "Loaded") -> Iterator[str]:
    from tablekit_horde.input.decks.listing import Topic

    others = [notice for notice in loaded.notices if notice.topic is not Topic.UNKNOWN]
    yield from map(str, others[:_MOST_WARNINGS])
    unknown = [notice for notice in loaded.notices if notice.topic is Topic.UNKNOWN]
    if len(unknown) > _MOST_WARNINGS:
        more = len(unknown) - _MOST_NAMES
        names = "; ".join(loaded.unknown[:_MOST_NAMES]) + (f"; and {more} more" if more > 0 else "")
        yield f"{len(unknown)} unknown cards: {names}."
    else:
        yield from map(str, unknown)
    if unknown:
        yield "When an unknown card is cast, you are asked once what it is."
    if max(len(others), len(unknown)) > _MOST_WARNINGS:
        yield f"`tablekit horde check` with the same deck shows all {len(loaded.notices)} warnings."
