"""The cards that the Survivors can name: their own books', the staples, then the store's."""

from collections.abc import Iterable, Sequence
from contextlib import closing
from functools import cached_property

from tablekit import did_you_mean
from tablekit.input import printable
from tablekit_horde.input.book.book import Book, own_book, staples
from tablekit_horde.input.catalogue import Catalogue, Paths, find_card
from tablekit_horde.input.scryfall.records import printed_side, spelling_key
from tablekit_horde.rules.cards import Card
from tablekit_horde.rules.names import name_key

_MOST_FOUND = 12


class CardFinder:
    """Finds cards for the prompt. `listed` are the names in the Survivors' own lists."""

    def __init__(self, listed: Sequence[str] = (), books: Paths = ()) -> None:
        self.listed, self._books = listed, tuple(books)

    def __call__(self, name: str) -> Card | None:
        return find_card(name, self._books)

    @cached_property
    def _own(self) -> Book:
        return own_book(self._books)

    @cached_property
    def _familiar(self) -> dict[str, str]:
        """Whole names by their own and their front faces' keys."""
        names = [*staples().names(), *self._own.names(), *self.listed]
        return {
            spelling_key(part): name for name in names for part in (name.split(" // ")[0], name)
        }

    def is_familiar(self, name: str) -> bool:
        return spelling_key(name) in self._familiar

    def survivors_card(self, name: str) -> Card | None:
        """The card of that name, or the face, as it is written from its controller's chair."""
        name = self._familiar.get(spelling_key(name), printable(name))
        with closing(Catalogue(self._books)) as catalogue:
            stored = catalogue.store.find(name, token=False)[:1] if catalogue.store else []
            card = self._own.card(name) or staples().card(name)
            if not stored:
                named = None if card else catalogue.card(name)
                return named.card if named else card
        record, face = stored[0]
        if card is None:
            from tablekit_horde.input.reader import read_card

            return read_card(record, for_survivors=True, back=face > 1)
        return card if face > 1 else card.model_copy(update=printed_side(record))

    def like(self, text: str, recent: Sequence[str], *, familiar: bool = False) -> list[str]:
        for names in (recent, self.listed, self._familiar.values()):
            if found := _best(text, names):
                return found
        return [] if familiar else _best(text, self._in_store(text))

    def search(self, text: str, recent: Sequence[str] = ()) -> list[str]:
        """Names for a search box: the Survivors' own first, then the staples, then any."""
        groups = [recent, self.listed, self._familiar.values()]
        found = dict.fromkeys(name for names in groups for name in _ranked(text, names))
        if len(found) < _MOST_FOUND and len(text) > 2:
            found |= dict.fromkeys(_ranked(text, self._in_store(text)))
        return list(found)[:_MOST_FOUND]

    def names(self) -> list[str]:
        """For completion: those of the lists, then the staples."""
        return list(dict.fromkeys([*self.listed, *self._familiar.values()]))

    def _in_store(self, text: str) -> list[str]:
        with closing(Catalogue(self._books)) as catalogue:
            stored = catalogue.store.names_with(printable(text)) if catalogue.store else []
            return [*catalogue.book.names(), *stored]

    def unknown(self, name: str) -> str:
        with closing(Catalogue(self._books)) as catalogue:
            near = did_you_mean(name, [*self.names(), *catalogue.near(name)])
            whole = catalogue.store is not None and catalogue.store.is_complete()
        more = "" if near or whole else " `tablekit horde cards` tells how to get all cards' data."
        return (
            f"The program knows no card `{name}`.{near}{more} A card needs no entry unless it "
            "touches the Horde or your life, and what it does can always be entered by hand."
        )


def _rank(text: str, name: str) -> int | None:
    """0 if the name begins with those whole words, 1 if it has them, 2 and 3 for parts of words.

    4 is for a name with each word cut short, as in `cyc rift`.
    """
    part, key = name_key(text), f" {name_key(name)} "
    tests = (
        key.startswith(f" {part} "),
        f" {part} " in key,
        key.startswith(f" {part}"),
        f" {part}" in key,
        _is_cut_short(part.split(), key.split()),
    )
    return tests.index(True) if part and any(tests) else None


def _is_cut_short(parts: list[str], words: list[str]) -> bool:
    pairs = zip(parts, words, strict=False)
    return len(parts) == len(words) and all(len(a) > 2 and b.startswith(a) for a, b in pairs)


def _ranked(text: str, names: Iterable[str]) -> dict[str, int]:
    ranks = (
        (rank, name) for name in dict.fromkeys(names) if (rank := _rank(text, name)) is not None
    )
    return {name: rank for rank, name in sorted(ranks, key=lambda one: one[0])}


def _best(text: str, names: Iterable[str]) -> list[str]:
    ranks = _ranked(text, names)
    best = min(ranks.values(), default=None)
    return [name for name, rank in ranks.items() if rank == best]
