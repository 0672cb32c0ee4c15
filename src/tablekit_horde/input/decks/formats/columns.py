"""What the columns of a table mean, by the names that deck sites and people give them."""

from functools import lru_cache

from tablekit_horde.input.decks.formats.details import (
    COLORS,
    in_zone,
    read_category,
    read_remark,
    with_set,
)
from tablekit_horde.input.decks.formats.headings import zone_of
from tablekit_horde.input.decks.listing import TYPES, Row, Sign, Zone
from tablekit_horde.rules.names import name_key

Columns = dict[str, int]
"""Where in a record each field stands."""

# Where a table has several labels of one field, the first here wins.
_LABELS = {
    "name": "card name, cardname, name, card, cards, english name, simple name, card title, "
    "product name, title, nom, carte, nombre, nome, carta, karte, kartenname",
    "count": "quantity, qty, count, amount, copies, total qty, total quantity, card count, "
    "quantityx, quant, qnt, qnty, how many, number of copies, no of copies, main qty, anzahl, "
    "menge, quantite, cantidad, quantidade, quantita, nb, cnt, num copies, multiplicity, "
    "occurrences",
    "set": "set code, setcode, edition code, set id, code, set, edition, printing, expansion",
    "set name": "set name, edition name, edition, set, expansion",
    "number": "collector number, card number, cardnumber, collector, collector no, cn",
    "id": "scryfall id, scryfallid",
    "board": "board, section, zone, deck section, location",
    "category": "category, categories, tags, group",
    "aside": "sideboard, sideboarded, is sideboard, side, sb",
    "maybe": "maybeboard, maybe",
    "out": "banned, is banned, deleted, removed, excluded, cut, disabled",
    "in": "in deck, included, include, enabled, active",
    "token": "token, is token, istoken, tokens",
    "type": "type line, type, types, card type, kind",
    "layout": "layout",
    "colors": "colors, colours, color, colour",
    "rarity": "rarity",
    "size": "p t, pt, size, power toughness",
    "power": "power",
    "toughness": "toughness",
}
_FIELDS = {field: labels.split(", ") for field, labels in _LABELS.items()}
_NAME_LABELS = frozenset(_FIELDS["name"])
# Beside a set's column these are the collector's number; without one, the quantity.
_NUMBER_LABELS = ("number", "num", "no", "nr", "n", "#", "x", "total")
_YES = frozenset(("true", "yes", "y", "x", "1", "token", "sideboard", "side", "maybeboard"))
_NO = frozenset(("false", "no", "n", "0"))
_RARITIES = {"c": "common", "u": "uncommon", "r": "rare", "m": "mythic"}
_COLORS = {
    word: color for letter, color in zip("wubrg", COLORS, strict=False) for word in (letter, color)
}
_WIDEST = 200


def read_header(cells: list[str]) -> list[Columns]:
    """The columns of each table that `cells` heads; nothing if they are no header."""
    if not 1 < len(cells) <= _WIDEST:
        return []
    labels = [name_key(cell[:40].partition("(")[0]) for cell in cells]
    if _NAME_LABELS.isdisjoint(labels) or any(label.isdigit() for label in labels):
        return []
    first = next(label for label in labels if label)
    starts = [at for at, label in enumerate(labels) if label == first]
    ends = [*starts[1:], len(labels)]
    groups = [_columns(labels, start, end) for start, end in zip(starts, ends, strict=True)]
    # A title such as "Cards, mostly black" has one of the labels too.
    plain = not {"name", "card name"}.isdisjoint(labels)
    return [columns for columns in groups if "name" in columns and (plain or len(columns) > 1)]


def _columns(labels: list[str], start: int, end: int) -> Columns:
    places = {labels[at]: at for at in reversed(range(start, end))}
    columns = {}
    for field, known in _FIELDS.items():
        if label := next((label for label in known if label in places), ""):
            columns[field] = places[label]
    if label := next((label for label in _NUMBER_LABELS if label in places), ""):
        columns.setdefault("number" if "set" in columns else "count", places[label])
    return columns


def fields_of(record: dict[str, str]) -> dict[str, str]:
    """The fields of a record that has its labels with it."""
    values = list(record.values())
    return {field: values[at] for field, at in _columns_of(tuple(record)).items()}


@lru_cache(maxsize=64)
def _columns_of(labels: tuple[str, ...]) -> Columns:
    return _columns(list(labels), 0, len(labels))


def apply_columns(row: Row, fields: dict[str, str]) -> Row:
    """`row` with what the columns beside its name and count say of it."""

    def words(field: str) -> list[str]:
        return name_key(fields.get(field, "")).split()

    def says_yes(field: str) -> bool:
        return fields.get(field, "").lower() in _YES

    if code := fields.get("set"):
        row = with_set(row, code, fields.get("number", ""))
    if words("set name")[-1:] == ["tokens"] or words("set name")[:1] == ["extras"]:
        row = row._replace(token=max(row.token, Sign.SET))
    size = fields.get("size") or f"{fields.get('power', '')}/{fields.get('toughness', '')}"
    # Some tables give 0/0 for every card that has no size.
    row = read_category(read_remark(row, "" if size == "0/0" else size), fields.get("category", ""))
    # TappedOut's third board is named as a card is, so it can be no heading.
    zone = Zone.ASIDE if words("board") == ["acquire"] else zone_of(fields.get("board", ""))
    kind = words("type") + words("layout") + words("rarity")
    typed = "token" in kind and "non" not in kind
    if says_yes("token") or typed:
        row = row._replace(token=Sign.MARK)
    row = in_zone(row, Zone.ASIDE if says_yes("aside") or says_yes("maybe") else zone)
    if says_yes("out") or fields.get("in", "").lower() in _NO:
        row = in_zone(row, Zone.OUT)
    if row.token:  # Which of its name it is.
        colors = frozenset(_COLORS[word] for word in words("colors") if word in _COLORS)
        types = row.types.union(set(TYPES).intersection(words("type")))
        row = row._replace(colors=colors or row.colors, types=types)
    rarity = "".join(words("rarity")[:1])
    return row._replace(
        scryfall_id=fields.get("id", "").lower(), rarity=_RARITIES.get(rarity, rarity)
    )
