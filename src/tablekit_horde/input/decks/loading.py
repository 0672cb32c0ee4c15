"""From a name, a file or a text to a deck, with all that there is to say of it."""

from collections.abc import Iterable
from contextlib import closing, suppress
from functools import lru_cache
from os import PathLike, fspath
from pathlib import Path
from typing import NamedTuple

from tablekit import BadInput, did_you_mean
from tablekit.input import decode_text, is_offline, printable, read_text
from tablekit_horde.input.catalogue import Catalogue, Paths
from tablekit_horde.input.decks.builtin import (
    BuiltinDeck,
    builtin_book,
    builtin_deck,
    builtin_decks,
    builtin_listing,
    builtin_names,
    builtin_rules,
)
from tablekit_horde.input.decks.listing import Listing, Notice, Row, Topic, quote
from tablekit_horde.input.decks.online import fetch, unsettled
from tablekit_horde.input.decks.resolve import Resolver
from tablekit_horde.input.scryfall import Progress, no_progress
from tablekit_horde.input.shelf import SHELF
from tablekit_horde.rules.cards import Deck

MAX_BYTES = 5_000_000

# These have always meant the built-in decks, even beside a file of that name.
_NEVER_FILES = ("zombies", "phyrexians", "slivers")
_NO_TOKENS = (
    "The list has no tokens, so every wave is as small as it can be. Mark them as "
    '"55 Zombie Token", or play a real card as one: [token] after its name, or --token NAME.'
)


class _NoCards(BadInput):
    pass


class Options(NamedTuple):
    """How a list is to be read. `load_deck` describes the fields."""

    online: bool = False
    tokens: Iterable[str] = ()
    cards: Paths = ()
    progress: Progress = no_progress


class Loaded(NamedTuple):
    """A deck, with the notices that its warnings were made from, and its unknown names.

    `rows` has the list's own line, name and marks for each of the deck's entries.
    """

    deck: Deck
    notices: list[Notice]
    unknown: list[str]
    rows: list[Row]


def load(source: str | PathLike[str], options: Options) -> Loaded:
    """A built-in deck or one on the shelf by its name, or the deck in a file."""
    # A file comes first, then the shelf, so that no later built-in deck can hide a group's own.
    if isinstance(source, str) and (source.lower() in _NEVER_FILES or not _is_file(source)):
        if kept := SHELF.find(source):
            return named(read(kept.text, kept.name, options), kept.name)
        if source.lower() in builtin_names():
            return load_builtin(source.lower(), options)
    path = Path(source)
    return _read(_text_of(source), str(path), options, title=path.stem)


def load_builtin(name: str, options: Options) -> Loaded:
    """That built-in deck, whatever else has its name."""
    deck = builtin_deck(name)
    with closing(Catalogue(_several(options.cards), builtin_book(deck))) as catalogue:
        return _resolve(builtin_listing(deck), catalogue, options, deck)


def _is_file(path: str) -> bool:
    try:
        return Path(path).is_file()
    except OSError:  # Reading it will name the cause.
        return False


def _text_of(source: str | PathLike[str]) -> str:
    from tablekit_horde.input.decks import refusals

    refusals.check_address(fspath(source))
    path = Path(source)
    try:
        return read_text(path.expanduser(), MAX_BYTES)
    except BadInput as error:
        with suppress(OSError):  # Whether more can be said of the cause.
            if not path.exists() and not path.suffix:
                builtin = builtin_names()
                offer = f"The built-in decks: {', '.join(builtin)}."
                if kept := SHELF.names():
                    offer += f" On the shelf: {', '.join(kept)}."
                offer += did_you_mean(path.name, [*builtin, *kept])
                raise BadInput(f"{error} {offer}") from None
            if path.is_file():
                with path.open("rb") as file:
                    refusals.check_bytes(file.read(8), str(path))
        raise
    except (ValueError, RuntimeError):  # A zero in the path, or the home of nobody.
        raise BadInput(f"There is no file {printable(str(path))}.") from None


def read(content: str | bytes, name: str, options: Options) -> Loaded:
    """The deck in a pasted text or an uploaded file."""
    from tablekit_horde.input.decks import refusals

    data = content.encode(errors="replace") if isinstance(content, str) else content
    if len(data) > MAX_BYTES:
        raise BadInput(f"{name} is too large: the limit is {MAX_BYTES // 1_000_000} MB.")
    refusals.check_bytes(data, name)
    return _read(decode_text(data, name), name, options)


def named(loaded: Loaded, name: str) -> Loaded:
    """With a name that its owner gave, whatever the list calls itself."""
    return loaded._replace(deck=loaded.deck.model_copy(update={"name": name}))


def look_up(name: str, options: Options) -> Loaded:
    """One card, named as a list would name it, as a deck of one."""
    name = " ".join(printable(name).split())
    try:
        loaded = _read(f"1 {name}", "That name", options)
    except _NoCards:
        raise BadInput(f"There is no card {quote(name)}.") from None
    # With no card data, the built-in decks' own books may still know it.
    books = filter(None, map(builtin_book, builtin_decks())) if loaded.unknown else ()
    for book in books:
        with closing(Catalogue(_several(options.cards), book)) as catalogue:
            if catalogue.card(loaded.unknown[0]):
                return _resolve(Listing(name, loaded.rows, [], []), catalogue, options)
    return loaded


def _read(text: str, name: str, options: Options, *, title: str = "") -> Loaded:
    with closing(Catalogue(_several(options.cards))) as catalogue:
        listing = _list(text, name, catalogue)
        if options.online and not is_offline():
            rows = unsettled(listing, catalogue)
            if rows or listing.doubts:
                failure = fetch(rows, listing.doubts, catalogue, options.progress)
                # New names may turn a skipped line, or two halves of one, into a card.
                listing = _list(text, name, catalogue)
                if failure:
                    listing.notices.append(
                        Notice(Topic.NETWORK, 0, f"{failure} Going on without it.")
                    )
        if not listing.rows:
            why = [printable(str(notice)) for notice in listing.notices[:2]]
            raise _NoCards(
                " ".join([f"{name} has no cards.", *why, 'A line of a list reads "2 Death Baron".'])
            )
        listing = listing._replace(title=listing.title or printable(title or name))
        return _resolve(listing, catalogue, options)


def _list(text: str, name: str, catalogue: Catalogue) -> Listing:
    from tablekit_horde.input.decks.formats import read_items
    from tablekit_horde.input.decks.sections import gather

    # The readers ask about one name several times, close together.
    return gather(read_items(text, name, lru_cache(1024)(catalogue.knows)))


def _resolve(
    listing: Listing, catalogue: Catalogue, options: Options, builtin: BuiltinDeck | None = None
) -> Loaded:
    resolver = Resolver(catalogue, map(printable, _several(options.tokens)))
    entries = resolver.entries(listing.rows)
    reserve, strong = resolver.entries(listing.reserve), resolver.strong(listing.strong)
    notices = [*listing.notices, *resolver.notices()]
    if builtin:  # Its tokens are the book's on purpose.
        notices = [notice for notice in notices if notice.topic is not Topic.CHOICE]
    if (store := catalogue.store) and store.fault:
        fault = f"The card store {store.path} cannot be used: {store.fault}."
        cure = "`tablekit horde cards update` or `cards import FILE` makes a new one."
        notices.append(Notice(Topic.NETWORK, 0, f"{fault} {cure}"))
    if not any(entry.token for entry in entries):
        notices.append(Notice(Topic.TOKENS, 0, _NO_TOKENS))
    notices.sort()
    deck = Deck.model_construct(
        entries=entries,
        name=listing.title,
        about=builtin.about if builtin else "",
        warnings=tuple(printable(str(notice)) for notice in notices),
        reserve=reserve,
        strong=strong,
        rules=builtin_rules(builtin) if builtin else ("standard",),
    )
    return Loaded(deck, notices, list(resolver.unknown), listing.rows)


def _several(values: Paths) -> list[str]:
    """The values as a list, also where the caller gave just one."""
    return [fspath(each) for each in ([values] if isinstance(values, str | PathLike) else values)]
