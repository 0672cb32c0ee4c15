"""Decks as JSON, from any site or program, read by their shape.

A card is an object with a name, and with a count or a place in a list of cards. The keys on the
way down to it say which part of the deck it is in, as headings do in a text. Its own keys are read
as a table's columns are.
"""

import json
import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

from tablekit import BadInput
from tablekit_horde.input.decks.formats.card_line import read_counted
from tablekit_horde.input.decks.formats.columns import apply_columns, fields_of
from tablekit_horde.input.decks.formats.details import in_zone
from tablekit_horde.input.decks.formats.headings import zone_of
from tablekit_horde.input.decks.formats.markup import plain_text
from tablekit_horde.input.decks.listing import (
    MAX_CARDS,
    Item,
    Knows,
    Notice,
    Row,
    Title,
    TooManyCards,
    Topic,
    Zone,
    quote,
    skipped,
)
from tablekit_horde.rules.names import name_key

# Keys that hold cards, beside those that a heading could be.
_HOLDERS = ("entries", "items", "contents", "data", "contained objects", "object states")
# Keys under which an entry has its card, or more of what is known of it.
_PARTS = ("card", "oracle card", "card digest", "card data", "details", "identifiers", "edition")
_LABELS = {
    "n": "name",
    "nickname": "card name",  # In Tabletop Simulator, whose `Name` is the kind of object.
    "raw text": "title",
    "q": "quantity",
    "t": "token",
    "uid": "scryfall id",
    "editioncode": "set code",
    "board type": "board",
    "strong": "strong cards",
    "starting": "starting permanents",
}
_STRING = re.compile(r'"(?:[^"\\]++|\\.)*+"')
_SPACE = re.compile(r"\s*")
_DEEPEST = 20
_MOST_KEYS = 200  # An object with more is no deck with a title, but cards by their names.
_MOST_VALUES = 5 * MAX_CARDS


class _Place(NamedTuple):
    """Where a value stands. It is `held` if the key above it is one that holds cards."""

    zone: Zone = Zone.MAIN
    held: bool = True
    depth: int = 0
    label: str = ""

    def under(self, label: str) -> "_Place":
        return _Place(self.named(label).zone, _holds_cards(label), self.depth + 1, label)

    def named(self, label: str) -> "_Place":
        zone = _zone(label)
        kept = zone in (None, Zone.MAIN) or self.zone.adds_nothing
        return self if kept or zone is None else self._replace(zone=zone)


class _Card(NamedTuple):
    fields: dict[str, str]
    place: _Place


def read(
    text: str, name: str, knows: Knows, read_lines: Callable[[str], Iterable[Item]]
) -> Iterator[Item]:
    """The items of a deck in JSON. Raises `BadInput` if it is damaged or holds no cards."""
    if text.count(",") > _MOST_VALUES:
        raise TooManyCards
    walker = _Walker(text, knows)
    cards = list(walker.walk(_parse(text, name), _Place()))
    if not (cards or walker.texts):
        raise BadInput(f"{name} is JSON with no list of cards in it. Export the deck as text.")
    yield Title(walker.title)
    yield from walker.items(cards)
    for listed in [] if cards else walker.texts[:1]:
        line = walker.line_of(listed)
        for item in read_lines(listed):
            yield item._replace(line=line) if isinstance(item, Row | Notice) else item


def _parse(text: str, name: str) -> Any:
    """One value, or a list of them if the text is JSON Lines."""
    decode, values, end = json.JSONDecoder().raw_decode, [], 0
    try:
        while (end := _SPACE.match(text, end).end()) < len(text):  # type: ignore[union-attr]
            value, end = decode(text, end)
            values.append(value)
    except json.JSONDecodeError as error:
        cause = error.msg.removesuffix(" at").removesuffix(" starting").lower()
        raise BadInput(f"{name} is damaged JSON: {cause}, at line {error.lineno}.") from None
    except (ValueError, RecursionError):
        raise BadInput(f"{name} is JSON that is nested too deeply, or has a huge number.") from None
    return values[0] if len(values) == 1 else values


class _Walker:
    def __init__(self, text: str, knows: Knows) -> None:
        self.text, self.knows = text, knows
        self.title = ""
        self.texts: list[str] = []  # Whole lists, kept as one string.
        self.excluded: set[str] = set()  # Categories that the deck says are no part of it.
        self.piles = 0  # Of Tabletop Simulator's, those that do not say what they are.

    def walk(self, value: Any, place: _Place) -> Iterator[_Card]:
        if place.depth > _DEEPEST:
            return
        if isinstance(value, list):
            for member in value:
                yield from self.member(member, place)
        elif isinstance(value, dict):
            yield from self.group(value, place)
        elif isinstance(value, str) and place.held and "\n" in value.strip():
            self.texts.append(value)

    def member(self, value: Any, place: _Place, key: str = "") -> Iterator[_Card]:
        """One of a list, or of an object whose keys are names or ids."""
        if isinstance(value, dict) and not _has_cards(value):
            if "Nickname" in value and not str(value.get("Name", "Card")).startswith("Card"):
                return  # A die, or something else that lies on Tabletop Simulator's table.
            fields = _fields(value)
            if value.get("includedInDeck") is False:
                self.excluded.add(fields.get("name", ""))
            if key and "count" in fields:
                fields.setdefault("name", key)
            elif fields.get("count", "1") != "1" and place.held and _is_flat(value):
                # Copies of nothing are worth a warning. One is a blank line in Scryfall's editor.
                fields.setdefault("name", "")
            if "name" in fields and ("count" in fields or place.held):
                yield _Card(fields, place)
                return
        match value:
            case str() if place.held and not key:
                yield _Card({"name": value}, place)
            case [str() as name, int() as count] | [int() as count, str() as name] if place.held:
                yield _Card({"name": name, "count": str(count)}, place)
            case _:
                yield from self.walk(value, place._replace(depth=place.depth + 1))

    def group(self, value: dict[str, Any], place: _Place) -> Iterator[_Card]:
        """A deck, a board, a section, or cards by their names."""
        many = len(value) > _MOST_KEYS
        if _has_cards(value) or not (place.depth or many):
            name = _fields(value).get("name", "").partition("\n")[0]
            # A deck may have any name, but a part of one is named for what it is.
            named = place.named(re.split(r" - |[(\[]", name)[-1]) if place.depth > 1 else place
            self.piles += "ContainedObjects" in value and named == place
            self.title, place = self.title or (name if named == place else ""), named
        for key, inner in value.items():
            if place.held and _is_count(inner) and (many or self.is_name(key)):
                yield _Card({"name": key, "count": str(inner)}, place)
            elif (label := _label(key)).startswith("display"):
                pass  # A second copy, to show.
            elif isinstance(inner, dict) and not _holds_cards(label):
                # Its key may be a name or an id. At the top it may also be anything else.
                yield from self.member(inner, place._replace(held=_is_map(value, place)), key)
            else:
                cards = self.walk(inner, place.under(label))
                yield from _as_dealt(cards, value) if label == "contained objects" else cards

    def is_name(self, key: str) -> bool:
        named = key[:1].isupper() and (" " in key or key.istitle())
        return (named or self.knows(key)) and not _holds_cards(_label(key))

    def items(self, cards: list[_Card]) -> Iterator[Item]:
        if self.piles > 1:
            text = f"The file has {self.piles} piles of cards, and all of them count."
            yield Notice(Topic.GUESS, 0, text)
        tokens = [card.fields for card in cards if card.place.zone is Zone.TOKENS]
        # Sites list one of each token that the deck's cards make.
        made = all(fields.get("count", "1") == "1" for fields in tokens)
        made = made and len(set(map(str, tokens))) == len(tokens)
        if tokens and made:
            text = "Its tokens are listed once each, as what its cards make, and are left out."
            yield Notice(Topic.ASIDE, 0, text)
        some_held = any(card.place.held for card in cards)
        strange: dict[str, int] = {}  # Keys that may hold anything, and their first cards' lines.
        for fields, place in cards:
            if not (made and place.zone is Zone.TOKENS):
                doubted = some_held and not place.held
                yield (item := self.item(fields, place, doubted=doubted))
                if doubted and place.label and isinstance(item, Row) and item.zone is Zone.MAIN:
                    strange.setdefault(place.label, item.line)
        for label, line in strange.items():
            yield Notice(Topic.GUESS, line, f"the cards under {quote(label)} count.")

    def item(self, fields: dict[str, str], place: _Place, *, doubted: bool) -> Item:
        # Tabletop Simulator's importers put the type line and the cost below the name.
        name, *below = map(plain_text, fields["name"].strip().split("\n", 2))
        count = fields.get("count", "")
        row = Row(self.line_of(fields["name"]), name.removeprefix(f"{count} "))
        card = read_counted(row, count, self.knows)
        if not isinstance(card, Row):
            return card
        card = apply_columns(in_zone(card, place.zone), {"type": "".join(below[:1])} | fields)
        if doubted and not (card.token or self.knows(card.name)):
            return skipped(row.line, name, "it is no known card, and is in no list of cards")
        category = fields.get("category", "").partition(",")[0]
        return in_zone(card, Zone.ASIDE) if category and category in self.excluded else card

    def line_of(self, string: str) -> int:
        """Where the string first stands in the text."""
        written = (json.dumps(string), json.dumps(string, ensure_ascii=False))
        return next(filter(None, map(self.lines.get, written)), 0)

    @cached_property
    def lines(self) -> dict[str, int]:
        numbered = reversed(list(enumerate(self.text.split("\n"), 1)))
        return {
            string.replace("\\/", "/"): number
            for number, line in numbered
            for string in _STRING.findall(line)
        }


@lru_cache(maxsize=1024)
def _label(key: str) -> str:
    """`mainBoard` and `main_board` as `main board`."""
    label = name_key(re.sub(r"(?<=[a-z])(?=[A-Z])", " ", key[:80]))
    return _LABELS.get(label, label)


_zone = lru_cache(maxsize=1024)(zone_of)


def _is_count(value: Any) -> bool:
    return type(value) is int or (isinstance(value, str) and value.isdecimal())


def _holds_cards(label: str) -> bool:
    return label in _HOLDERS or (label not in _PARTS and _zone(label) is not None)


def _has_cards(value: dict[str, Any]) -> bool:
    """Whether it is a deck or a part of one. A card, too, may list tokens: those that it makes."""
    full = (key for key, inner in value.items() if inner and isinstance(inner, list | dict))
    return any(_holds_cards(label) and "token" not in label for label in map(_label, full))


def _is_flat(value: dict[str, Any]) -> bool:
    return not any(isinstance(inner, list | dict) for inner in value.values())


def _is_map(value: dict[str, Any], place: _Place) -> bool:
    """Whether the object holds cards under their names or ids, and nothing else."""
    first = next(iter(value.values()))
    return place.held and place.depth > 0 and isinstance(first, dict) and "name" not in value


def _fields(entry: dict[str, Any]) -> dict[str, str]:
    return fields_of(_flat(entry, _PARTS))


def _flat(entry: dict[str, Any], parts: tuple[str, ...], depth: int = 0) -> dict[str, str]:
    """The entry's values by their labels, and then those of its parts."""
    flat: dict[str, str] = {}
    inner: dict[str, str] = {}
    for key, value in entry.items():
        label = _label(key)
        if isinstance(value, dict) and label in parts and depth < 3:
            inner = _flat(value, parts, depth + 1) | inner
        elif isinstance(value, list) and label in ("categories", "colors", "types"):
            flat[label] = ",".join(each for each in value if isinstance(each, str))
        elif value is None and label in ("quantity", "qty", "count", "amount", "copies"):
            flat[label] = "null"
        elif label == "number" and isinstance(value, str):
            flat["collector number"] = value
        elif isinstance(value, str | int | float) and (value != "" or label == "card name"):
            # An `n` that is a number is no name, but a count; nor is a `c` a category.
            flat["count" if key in ("n", "c") and type(value) is int else label] = str(value)
    if isinstance(entry.get("id"), str) and len(entry["id"]) == 36:
        flat.setdefault("scryfall id", entry["id"])
    return inner | flat


def _as_dealt(cards: Iterable[_Card], pile: dict[str, Any]) -> Iterable[_Card]:
    """Some programs write a card once, and repeat only its number in the pile's `DeckIDs`."""
    cards, objects, ids = list(cards), pile.get("ContainedObjects"), pile.get("DeckIDs")
    if not (isinstance(ids, list) and isinstance(objects, list)):
        return cards
    copies = Counter(map(str, ids))
    own = [str(each.get("CardID")) for each in objects if isinstance(each, dict)]
    if len(cards) != len(own) or sorted(own) != sorted(copies):
        return cards
    return [
        card._replace(fields=card.fields | {"count": str(copies[number])})
        for card, number in zip(cards, own, strict=True)
    ]
