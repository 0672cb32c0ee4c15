"""Every card and token that this machine knows: the card book's, then the store's."""

import json
import re
from collections.abc import Iterable
from contextlib import closing
from functools import cached_property, lru_cache
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from tablekit.input import printable
from tablekit_horde.input.book import load_book
from tablekit_horde.input.book.book import book_with
from tablekit_horde.input.scryfall import store_path
from tablekit_horde.input.scryfall.records import Record, face_of, printed_side, spelling_key
from tablekit_horde.rules.cards import RARITIES, Card, Color, Rarity
from tablekit_horde.rules.cards.selectors import COLOR_LETTERS

if TYPE_CHECKING:
    from tablekit_horde.input.scryfall.store import Printing, Store

Paths = Iterable[str | PathLike[str]]

_REMINDER = re.compile(r"\([^()]*\)")


class Named(NamedTuple):
    """A card, and which of its names was asked for: 0 for the whole, 1 for the front, and so on."""

    card: Card
    face: int
    printings: tuple["Printing", ...] = ()


class TokenKind(NamedTuple):
    """One of the tokens that share a name. It is the book's `card`, or the store's `record`."""

    size: tuple[str, str] | None
    colors: frozenset[Color]
    text: str
    record: Record
    card: Card | None = None

    def to_card(self) -> Card:
        """The token as a card to play."""
        return self.card or _read(self.record)


class Catalogue:
    """The book, with the user's `books` on top, and the store if there is one. Close it.

    `deck_book` has the cards of one built-in deck, which go between the two.
    """

    def __init__(self, books: Paths = (), deck_book: Path | None = None) -> None:
        self.book = book_with(deck_book, books) if deck_book else load_book(books)
        self.store: Store | None = None
        try:
            if store_path().exists():
                self.open_store()
        except OSError:
            self.open_store()  # Which names the cause.

    def open_store(self) -> "Store":
        """The store, made now if there was none."""
        from tablekit_horde.input.scryfall.store import Store

        self.store = self.store or Store(store_path())
        return self.store

    def close(self) -> None:
        """Let go of the store."""
        if self.store:
            self.store.close()

    @cached_property
    def _book_names(self) -> dict[str, tuple[str, int]]:
        """The book's whole names by their own and their faces' keys."""
        whole = [*self.book.token_names(), *self.book.names()]
        faces = {
            spelling_key(face): (name, place)
            for name in whole
            for place, face in enumerate(name.split(" // "), 1)
        }
        return faces | {spelling_key(name): (name, 0) for name in whole}

    def knows(self, name: str) -> bool:
        """Whether a card, a token or a face has this name."""
        if spelling_key(name) in self._book_names:
            return True
        return self.store is not None and self.store.has(printable(name))

    def card(self, name: str) -> Named | None:
        """The card, not the token, that has this name or a face of this name."""
        stored = self.store.find(name, token=False)[:1] if self.store else []
        whole, face = self._book_names.get(spelling_key(name), (name, 0))
        card = self.book.card(whole)
        if not (self.store and stored):
            return Named(card, face) if card else None
        record, stored_face = stored[0]
        if card is None or face > stored_face:
            front = record["name"].partition(" // ")[0]
            card, face = self.book.card(record["name"]) or self.book.card(front), stored_face
        printings = tuple(self.store.printings(record))
        # The book's is the lowest already, or else what its owner wants.
        rarity = (card and card.rarity) or lowest_rarity(each.rarity for each in printings)
        card = _with_print(card, record) if card else _read(record)
        return Named(with_rarity(card, rarity), face, printings)

    def tokens(self, name: str) -> list[TokenKind]:
        """The tokens of this name: the book's, then the store's from the plainest on."""
        found = self.store.find(name, token=True) if self.store else []
        kinds = [_stored_kind(face_of(record, name)) for record, _ in found]
        # The backs of some two-faced tokens are only art.
        kinds = [kind for kind in kinds if kind.record.get("type_line") not in (None, "Token")]
        kinds.sort(key=_plainness)
        if card := self.book.token(name):
            usual = _book_kind(card)
            # The book's token stands for its printings, which lend it their art.
            kinds = [
                usual._replace(record=kind.record, card=_with_print(card, kind.record))
                if _alike(kind, usual)
                else kind
                for kind in kinds
            ]
            kinds = sorted([*kinds, usual], key=lambda kind: kind.card is None)
        return kinds

    def near(self, name: str) -> list[str]:
        """Up to three known names that `name` may be a slip for, the nearest first."""
        from difflib import get_close_matches

        key = spelling_key(name)
        names = {other: whole for other, (whole, _) in self._book_names.items()}
        suggested = ""
        if self.store:
            names |= {spelling_key(other): other for other in self.store.names_like(name)}
            suggested = self.store.noted("near", key) or ""
        names.pop(key, None)
        close = [names[other] for other in get_close_matches(key, names, cutoff=0.82)]
        # People leave out a legend's title.
        titled = [whole for whole in names.values() if whole.lower().startswith(f"{name.lower()},")]
        return list(dict.fromkeys(filter(None, [*titled, *close, suggested])))[:3]


def find_card(name: str, cards: Paths = ()) -> Card | None:
    """The card of that name, else the usual token. "Zombie Token" asks for the token alone."""
    name = printable(name)
    bare = re.sub(r"(?i)\s+tokens?$", "", name)
    with closing(Catalogue(cards)) as catalogue:
        named = catalogue.card(name) if bare == name else None
        if named and not named.face:
            return named.card
        if kinds := catalogue.tokens(bare):
            return kinds[0].to_card()
        return named.card if named else None


def size_of(card: Card) -> tuple[str, str] | None:
    """Power and toughness as a list writes them, with `*` for one that counts something."""
    power, toughness = (
        str(part) if isinstance(part, int) else "*" for part in (card.power, card.toughness)
    )
    return None if card.power is None else (power, toughness)


def lowest_rarity(rarities: Iterable[str]) -> Rarity | None:
    """The lowest of these, leaving out any that is no rarity."""
    return next(filter(set(rarities).__contains__, RARITIES), None)


def with_rarity(card: Card, rarity: Rarity | None) -> Card:
    """The card at that rarity, or as it is if none is given."""
    return card if rarity in (None, card.rarity) else card.model_copy(update={"rarity": rarity})


def _read(record: Record) -> Card:
    return _read_once(json.dumps(record))


@lru_cache(maxsize=2048)
def _read_once(written: str) -> Card:
    """Reading rules text is most of a deck's cost, and a deck is often checked, then played."""
    from tablekit_horde.input.reader import read_card

    return read_card(json.loads(written))


def _with_print(card: Card, record: Record) -> Card:
    printed = {
        field: getattr(card, field) or value for field, value in printed_side(record).items()
    }
    return card.model_copy(update=printed)


def _stored_kind(record: Record) -> TokenKind:
    size = (record["power"], record.get("toughness", "*")) if "power" in record else None
    colors = frozenset(
        COLOR_LETTERS[each] for each in record.get("colors", ()) if each in COLOR_LETTERS
    )
    text = _REMINDER.sub("", record.get("oracle_text", "")).strip().lower()
    return TokenKind(size, colors, text, record)


def _book_kind(card: Card) -> TokenKind:
    others = (card.triggers, card.statics, card.unused, card.reminders)
    text = ", ".join([*card.keywords, *(["..."] if any(others) else [])])
    return TokenKind(size_of(card), frozenset(card.colors), text, {}, card)


def _alike(stored: TokenKind, usual: TokenKind) -> bool:
    """The book words abilities its own way, so only keywords can be compared to the letter."""
    if (stored.size, stored.colors) != (usual.size, usual.colors):
        return False
    if usual.text.endswith("..."):
        return "." in stored.text
    return set(re.split(", |\n", stored.text)) == set(usual.text.split(", "))


def _plainness(kind: TokenKind) -> tuple[bool, int, int, bool, int]:
    """A size that lets it live, then the least text, the fewest types, one colour, the smallest."""
    numbers = [int(part[:6]) if part.isdecimal() else -1 for part in kind.size or ("1", "1")]
    odd = min(numbers) < 0 or numbers[1] == 0
    types = len(kind.record.get("type_line", "").split())
    return odd, len(kind.text), types, len(kind.colors) > 1, sum(numbers)
