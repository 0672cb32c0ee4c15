"""What a list says beside a name: sets, sizes, token marks, categories and remarks."""

import re

from tablekit_horde.input.decks.formats.headings import zone_of
from tablekit_horde.input.decks.listing import MOST_COPIES, ROLES, TYPES, Row, Sign, Zone
from tablekit_horde.rules.cards import is_keyword

SIZE = r"(?P<power>\d{1,6}|[*xX])/(?P<toughness>\d{1,6}|[*xX])"
COLORS: tuple[str, ...] = ("white", "blue", "black", "red", "green", "colorless")

_ZONE_MARKS = ("sideboard", "side", "sb", "maybeboard", "maybe", "cut", "banned", "boss")
_TWO_WORDS = ("first strike", "double strike")
_SIZE = re.compile(rf"(?<![\w/]){SIZE}(?![\w/])")
_MARK = re.compile(
    r"(?:(?:played |used )?as |is )?(?:an? )?(?:creature )?tokens?(?: creature)?", re.I
)
_SET = re.compile(r"([A-Za-z0-9]{2,6})(?:[:#] ?(\S+)| #?(\S*\d\S*))?")
# Brackets are matched too, so that what looks like a remark inside them is passed over.
_REMARK = re.compile(
    r"\([^()]*\)|\[[^\[\]]*\]|\^[^^]*\^"
    r"|(?P<mark> ?(?:-+>|=>|→|<-+) ?| #!? ?| (?:--?|[–—]) "
    r"|(?<=[)\]\d*]) //|(?<=[Tt]oken) //|(?<=[Tt]okens) //| //(?= ?[a-z\d]))"
)
_TYPE_LINE = re.compile(
    rf"(?:[,:]| [-–—])? (?P<traits>(?:(?:{'|'.join(COLORS)}|and|token) )*)"
    rf"(?P<types>(?:(?:{'|'.join(TYPES)}) )*)creature [-–—] [a-z' ]+",
    re.I,
)


def without_type_line(text: str) -> str:
    """`Golem Red Artifact Creature - Golem 3/3` as `Golem (Red Artifact 3/3)`."""
    if not (found := _TYPE_LINE.search(text)) or not _SIZE.match(text, found.end()):
        return text
    return f"{text[: found.start()]} ({found['traits']}{found['types']}{text[found.end() :]})"


def without_remark(text: str) -> tuple[str, str]:
    """A card's line, and the comment or tags at its end."""
    for found in _REMARK.finditer(text):
        if found["mark"] and any(map(str.isalpha, text[: found.start()].strip("x"))):
            return text[: found.start()], text[found.start() :].strip()
    return text, ""


def read_remark(row: Row, text: str) -> Row:
    """`row` with the size, token mark or sideboard mark that `text` gives, if it gives one."""
    text = text.strip()
    if _MARK.fullmatch(text):
        return row._replace(token=Sign.MARK)
    if text.lower() in _ZONE_MARKS:
        return in_zone(row, zone_of(text))
    if size := _SIZE.search(text):
        described, rest = read_traits(row, text[: size.start()])
        if not rest:
            return with_size(read_traits(described, text[size.end() :])[0], size)
    described, rest = read_traits(row, text)
    return row if rest else described


def read_traits(row: Row, text: str) -> tuple[Row, str]:
    """`row` with the colours, types, keywords and "token" at the start of `text`; and the rest."""
    words = text.split()
    while words:
        one, two = (" ".join(words[:length]).lower().strip(",") for length in (1, 2))
        trait = two if two in _TWO_WORDS else one
        trait = "colorless" if trait == "colourless" else trait
        if trait in COLORS:
            row = row._replace(colors=(row.colors or frozenset()) | {trait} - {"colorless"})
        elif trait in ("token", "tokens"):
            row = row._replace(token=Sign.MARK)
        elif trait in TYPES:
            row = row._replace(types=row.types | {trait})
        elif is_keyword(trait):
            row = row._replace(keywords=(*row.keywords, trait))
        elif trait not in ("", "a", "and", "with", "creature", "creatures"):
            break
        del words[: trait.count(" ") + 1]
    return row, " ".join(words)


def read_tags(row: Row, text: str) -> Row:
    """`row` with what the comment or the `#tags` after it say."""
    if not text.startswith("#"):
        return read_remark(row, text.lstrip("-–—/>=→< "))
    for tag in text.split("#"):
        tag = tag.strip("! ")
        # On Moxfield and Deckstats, "#Tokens" sits on the cards that make them.
        row = read_category(row, tag) if zone_of(tag) is Zone.TOKENS else read_remark(row, tag)
    return row


def read_category(row: Row, text: str) -> Row:
    """`row` with what its deck site's categories say. The first decides if it is in the deck."""
    first = text.partition(",")[0].lower()
    label = first.partition("{")[0].strip()
    if "{nodeck}" in first or label in ("sideboard", "maybeboard"):
        return in_zone(row, Zone.ASIDE)
    zone = zone_of(label)
    if zone in ROLES or label == "banned" or (zone is Zone.TOKENS and row.count > MOST_COPIES):
        return in_zone(row, zone)
    return row


def in_zone(row: Row, zone: Zone | None) -> Row:
    """`row` in the zone that a column, a prefix or a mark of its own names."""
    if zone is Zone.TOKENS:
        return row._replace(token=Sign.MARK)
    if zone is None or zone is Zone.MAIN or row.zone.adds_nothing:
        return row
    return row._replace(zone=zone)


def read_set(row: Row, text: str) -> Row | None:
    """`row` with the set and number in `text`, such as `M19` or `TDOM:11`; else `None`."""
    found = _SET.fullmatch(text)
    if not found or (found[1].istitle() and found[1].isalpha()):
        return None
    return with_set(row, found[1], found[2] or found[3] or row.collector_number)


def with_set(row: Row, code: str, number: str) -> Row:
    """`row` as that printing. A token set is T and its parent's code: TOR and TSP are not."""
    code = code.lower()
    if code[:1] == "t" and len(code) == 4 and code.isalnum():
        row = row._replace(token=max(row.token, Sign.SET), stand_in=False)
    return row._replace(set_code=code, collector_number=number)


def with_size(row: Row, size: re.Match[str]) -> Row:
    """`row` with the size that `SIZE` matched."""
    power, toughness = (
        str(int(part)) if part.isdigit() else "*" for part in size.group("power", "toughness")
    )
    return row._replace(size=(power, toughness))
