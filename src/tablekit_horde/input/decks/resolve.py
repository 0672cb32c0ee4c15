"""The one place where a list's names become cards, and where a row is found to be a token."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from tablekit import did_you_mean
from tablekit_horde.input.catalogue import Catalogue, Named, lowest_rarity, size_of, with_rarity
from tablekit_horde.input.decks.listing import (
    MOST_COPIES,
    ROLES,
    Notice,
    Row,
    Sign,
    Topic,
    quote,
    singulars,
)
from tablekit_horde.input.decks.tokens import choose_token, described, fits, is_printing
from tablekit_horde.input.scryfall.records import spelling_key
from tablekit_horde.rules.cards import Card, Entry, Rarity
from tablekit_horde.rules.names import name_key

_FACES = re.compile(r" ?/{2,3} ?|(?<=[^\W\d]{2}) ?/ ?(?=[^\W\d]{2})")
_STRAIGHT_QUOTES = str.maketrans("‘’“”", "''\"\"")
_MOST_SUGGESTIONS = 50  # Each costs a search, and nobody reads on past these.
_ADVICE = "Write [token] after it to play it as one."


class Reading(NamedTuple):
    """What a row stands for, and what should be said of that."""

    card: Card
    token: bool
    remarks: tuple[tuple[Topic, str], ...] = ()

    def saying(self, text: str, topic: Topic = Topic.GUESS) -> "Reading":
        """The same, with one more remark if `text` is one."""
        return self._replace(remarks=(*self.remarks, (topic, text))) if text else self


def faces_of(name: str) -> list[str]:
    """The faces that `name` joins, however it joins them."""
    return _FACES.split(name) if "/" in name else [name]


def front_of(name: str) -> str:
    """The first of its faces."""
    return faces_of(name)[0] or name


class Resolver:
    """Reads rows against a catalogue. The cards named in `as_tokens` are played as tokens."""

    def __init__(self, catalogue: Catalogue, as_tokens: Iterable[str]) -> None:
        self.catalogue = catalogue
        self.as_tokens = {spelling_key(front_of(name)): name for name in as_tokens}
        self.unknown: dict[str, int] = {}  # With the line where each is first.
        self._in_numbers: set[str] = set()  # Unknown names that have a token's count.
        self._readings: dict[Row, Reading] = {}
        self._remarks: dict[tuple[Topic, str], int] = {}
        self._spellings: dict[str, str] = {}
        self._played: dict[str, str] = {}

    def entries(self, rows: Sequence[Row]) -> tuple[Entry, ...]:
        """An entry for each row, in their order."""
        # The longest spelling of a name that nobody knows stands for the rest: it has both faces.
        for name in sorted(dict.fromkeys(row.name for row in rows), key=len, reverse=True):
            spelling = " // ".join(faces_of(name)).translate(_STRAIGHT_QUOTES)
            self._spellings.setdefault(spelling_key(front_of(name)), spelling)
        return tuple(self._entry(row) for row in rows)

    def strong(self, rows: Iterable[Row]) -> tuple[str, ...]:
        """The names of the cards, among the entries so far, that these rows mark as strong."""
        names = []
        for row in rows:
            if name := self._played.get(spelling_key(front_of(row.name))):
                names.append(name)
            else:
                text = f"{quote(row.name)} is marked as strong, but is not in the deck."
                self._remarks.setdefault((Topic.SKIPPED, f"{text} That adds no copy."), row.line)
        return tuple(dict.fromkeys(names))

    def notices(self) -> Iterator[Notice]:
        """What is to be said of the rows that were read."""
        for (topic, text), line in self._remarks.items():
            yield Notice(topic, line, text)
        store = self.catalogue.store
        for place, (name, line) in enumerate(self.unknown.items()):
            near = self.catalogue.near(name) if place < _MOST_SUGGESTIONS else []
            offer = f" Did you mean {' or '.join(map(quote, near))}?" if near else ""
            if name in self._in_numbers and not near and store and store.is_complete():
                offer = ' If it is a token, add "Token" and its size.'
            yield Notice(Topic.UNKNOWN, line, f"unknown card {quote(name)}.{offer}", name, (*near,))
        for key, name in self.as_tokens.items():
            if key not in self._played:
                offer = did_you_mean(name, self._played.values())
                text = f"{quote(name)} is to be played as a token, but is not in the list.{offer}"
                yield Notice(Topic.TOKENS, 0, text)

    def _entry(self, row: Row) -> Entry:
        # No reading depends on the line, or on how many "many" copies are.
        same = row._replace(line=0, count=min(row.count, MOST_COPIES + 1), spaced=False)
        if same not in self._readings:
            self._readings[same] = self._read(same)
        card, token, remarks = self._readings[same]
        for remark in remarks:
            self._remarks.setdefault(remark, row.line)
        keys = {spelling_key(front_of(name)) for name in (row.name, card.name)}
        self._played.update(dict.fromkeys(keys, card.name))
        if not card.types:
            self.unknown.setdefault(card.name, row.line)
            if row.count > MOST_COPIES and not token:
                self._in_numbers.add(card.name)
        token = token or not keys.isdisjoint(self.as_tokens)
        role = ROLES.get(row.zone)
        return Entry.model_construct(card=card, count=row.count, token=token, role=role)

    def _read(self, row: Row) -> Reading:
        if reading := self._known(row, row.name):
            return _noting_spaces(reading, row.name)
        front = front_of(row.name)
        if front != row.name and (reading := self._known(row, front)):
            # The book may know a two-faced card by its front alone, and then the rest is its back.
            sure = self.catalogue.store and self.catalogue.store.has(front)
            return reading.saying(_read_as(row.name, reading.card) if sure else "")
        for name in singulars(row.name):
            if self.catalogue.tokens(name) and (reading := self._known(row, name)):
                return reading.saying(_read_as(row.name, reading.card))
        if named := self._real_name(row):
            return _real_card(row, named).saying(_read_as(row.name, named.card))
        token = row.token > Sign.HEADING or (row.token is Sign.HEADING and not _is_maker(row))
        row = row._replace(name=self._spellings[spelling_key(front)])
        reading = Reading(described(row, token=token), token)
        if reading.card.types and not token:
            text = f"{quote(row.name)} is no known card: it is a creature of the listed size."
            return reading.saying(text)
        return reading

    def _real_name(self, row: Row) -> Named | None:
        """The card named beside a flavor name, as Zilortha is beside Godzilla."""
        name = row.other_name or faces_of(row.name)[-1]
        if name == row.name or row.token is Sign.MARK or row.size or self.catalogue.tokens(name):
            return None
        # One word may be a remark on a card that this machine does not know: "Sacrifice".
        store = self.catalogue.store
        sure = " " in name or (store and store.is_complete())
        named = self.catalogue.card(name) if sure else None
        return named if named and named.face < 2 else None

    def _known(self, row: Row, name: str) -> Reading | None:
        named, kinds = self.catalogue.card(name), self.catalogue.tokens(name)
        # "Bat" is the token, though but for its punctuation it is also the card "Bat-".
        if kinds and named and named.face == 0 and not _respells(name, named.card):
            sized = row.size not in (None, size_of(named.card)) and any(fits(k, row) for k in kinds)
            shown = row.token or sized or any(is_printing(kind, row) for kind in kinds)
            if (row.stand_in and not sized) or spelling_key(name) in self.as_tokens:
                return _real_card(row, named)
            if not shown:
                text = f'{named.card.name} is taken as the card. For the token, add "Token".'
                return _real_card(row, named).saying(text if row.count > MOST_COPIES else "")
        if kinds:
            card, remark, topic = choose_token(row, kinds)
            return Reading(card, True).saying(remark, topic)
        return _real_card(row, named) if named else None


def _respells(name: str, card: Card) -> bool:
    return name[-1].isalnum() and not card.name[-1].isalnum()


def _real_card(row: Row, named: Named) -> Reading:
    card = with_rarity(named.card, _printed_rarity(row, named))
    if row.token is Sign.MARK and row.size not in (None, size_of(card)):
        return Reading(described(row, token=True), True)
    reading = Reading(card, row.token is Sign.MARK)
    if row.token is Sign.HEADING:
        # Deck sites' users also file under "Tokens" the cards that make them.
        if row.count > 1 and "creature" in card.types:
            text = f"{card.name} is a real card, played as a token because of its heading."
            reading = Reading(card, True).saying(text)
        else:
            reading = reading.saying(f"{card.name} is a real card, not a token. {_ADVICE}")
    if row.size not in (None, size_of(card)):
        reading = reading.saying(f"{card.name} keeps its printed size, not the listed one.")
    if named.face > 1:
        reading = reading.saying(f"{_read_as(row.name, card)} The Horde casts its front.")
    return reading


def _printed_rarity(row: Row, named: Named) -> Rarity | None:
    """The rarity of the printing that the row names, by the card data or else by the list."""
    number = row.collector_number.lower().lstrip("0")
    of_set = [each for each in named.printings if row.set_code and each.set_code == row.set_code]
    by_id = [each for each in named.printings if each.scryfall_id == (row.scryfall_id or None)]
    printings = by_id or [each for each in of_set if each.number.lower() == number] or of_set
    return lowest_rarity(each.rarity for each in printings) or lowest_rarity([row.rarity])


def _is_maker(row: Row) -> bool:
    """One copy from an ordinary set, under "Tokens", is likelier to make them than to be one."""
    return row.count == 1 and bool(row.set_code)


def _noting_spaces(reading: Reading, written: str) -> Reading:
    """A name that lacks a space is a near match, however sure, so it is not taken in silence."""
    names = (reading.card.name, *reading.card.name.split(" // "))
    respelt = spelling_key(written) in map(spelling_key, names)
    if respelt and name_key(written) not in map(name_key, names):
        return reading.saying(_read_as(written, reading.card))
    return reading


def _read_as(written: str, card: Card) -> str:
    return f"{quote(written)} is read as {card.name}."
