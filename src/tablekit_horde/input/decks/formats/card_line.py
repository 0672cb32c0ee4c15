"""One card's line: its count, and its name among all that sites and people put around it.

Details are peeled off one at a time, until what is left is a known name or has no more. So
"Hazmat Suit (Used)" keeps its brackets, and "Bad Moon (LEA) 93 *F*" loses them.
"""

import re
from collections.abc import Callable

from tablekit.input import printable
from tablekit_horde.input.decks.formats import details
from tablekit_horde.input.decks.formats.details import SIZE
from tablekit_horde.input.decks.listing import (
    MAX_CARDS,
    MOST_COPIES,
    TYPES,
    Knows,
    Line,
    Notice,
    Row,
    Sign,
    skipped,
)

_NUMBER = r"(\d{1,3}(?:,\d{3})+(?!\d)|\d+)(?:[.,]00?(?!\d))?"
COUNT = re.compile(rf"[x×]? ?{_NUMBER} ?[x×]?", re.I)
"""A count by itself, as in a table's cell."""
LEADING_COUNT = re.compile(
    rf"(?:[xX×] ?|[(\[])?{_NUMBER}"
    r"(?:(?: ?[xX×*]| cop(?:y|ies)(?: of)?)?(?:[.:,;)\]]| [-–—:]| =>?)? |[x×]?(?=[A-Z][a-z])|×)"
)
BAD_COUNT = re.compile(r"[-−+~]?\d[\d.,]*(?: ?[-–] ?\d+)?[x+?]? |0+x? ")
"""What stands where a count would, whether or not it is one."""
_COUNT_IN_REMARK = re.compile(r"(?:-+ |[–—] )?[x×]? ?(\d{1,3}) ?[x×]?(?:$|[ ,])", re.I)
_COUNT_LAST = re.compile(r"[,;] ?(?:[x×] ?(\d{1,3})|(\d{1,3}) ?(?:[x×]|copies))$", re.I)
LONGEST_NAME = 200
_MOST_DETAILS = 16


def read_line(line: Line, knows: Knows) -> Row:
    """The card that the line would be. Its count is 0 if it gives none."""
    row = Row(line.number, line.text, spaced=line.spaced)
    if (lead := LEADING_COUNT.match(line.text)) and not knows(line.text):
        row = row._replace(name=line.text[lead.end() :], count=_number(lead[1]))
    return _read_name(row, knows)


def read_counted(row: Row, count: str, knows: Knows) -> Row | Notice:
    """A card whose count has a field of its own, which may be empty; or why it is skipped."""
    name, count = " ".join(row.name.split())[: LONGEST_NAME + 1], count.strip()
    found = COUNT.fullmatch(count or "1")
    if not name:
        return skipped(row.line, count, "it has no name")
    if len(name) > LONGEST_NAME:
        return skipped(row.line, name, "it is too long to be a card")
    if not found:
        return skipped(row.line, f"{count} {name}", "its count is not a whole number of cards")
    if not (number := _number(found[1])):
        return skipped(row.line, name, "its count is 0")
    if not count and (lead := LEADING_COUNT.match(name)) and not knows(name):
        return read_counted(row._replace(name=name[lead.end() :]), lead[1], knows)
    row = details.with_set(row, row.set_code, row.collector_number)
    return _read_name(row._replace(name=name, count=number), knows)


def _number(digits: str) -> int:
    digits = digits.replace(",", "").lstrip("0")
    # Python refuses to read a number of thousands of digits.
    return int(digits or "0") if len(digits) < 10 else MAX_CARDS + 1


def _read_name(row: Row, knows: Knows) -> Row:
    if knows(row.name):
        return row._replace(name=printable(row.name))
    if lead := _TOKEN_FIRST.match(row.name):
        row = details.read_traits(row._replace(name=row.name[lead.end() :]), lead[0])[0]
        row = row._replace(token=Sign.MARK)
    name, remark = details.without_remark(details.without_type_line(row.name))
    row = row._replace(name=name)
    for _ in range(_MOST_DETAILS):
        if knows(row.name) or (peeled := _peel(row)) is None:
            break
        row = peeled
    if count := _COUNT_IN_REMARK.match(remark):
        row = _count(row, count) or row
    if not knows(row.name):
        row = row._replace(other_name=_other_name(f"{name} {remark}"))
    return details.read_tags(row, remark)._replace(name=printable(row.name))


def _other_name(text: str) -> str:
    found = _OTHER_NAME.search(text)
    return printable(found[1].strip()) if found else ""


def _peel(row: Row) -> Row | None:
    for pattern, read in _PEELS:
        if found := pattern.search(row.name):
            rest = (row.name[: found.start()] + row.name[found.end() :]).strip()
            if rest and (peeled := read(row._replace(name=rest), found)) is not None:
                return peeled
    return None


def _drop(row: Row, _: re.Match[str]) -> Row:
    return row


def _remark(row: Row, found: re.Match[str]) -> Row:
    return details.read_remark(row, found[1])


def _count(row: Row, found: re.Match[str]) -> Row | None:
    number = _number(found[found.lastindex or 0])
    return None if row.count or not number else row._replace(count=number)


def _round_brackets(row: Row, found: re.Match[str]) -> Row | None:
    if count := _COUNT_IN_REMARK.match(found[1]):
        if counted := _count(row, count):
            return counted
        if "x" in count[0].lower() and _number(count[1]) != row.count:
            return None  # Of two counts neither is chosen: the name stays unknown, and is shown.
    elif last := _COUNT_LAST.search(found[1]):
        row = _count(row, last) or row
    remarked = details.read_remark(row, found[1])
    return remarked if remarked != row else details.read_set(row, found[1]) or row


def _square_brackets(row: Row, found: re.Match[str]) -> Row | None:
    """A set, our own `[token]`, or Archidekt's categories, which follow a set in round brackets."""
    text = found[1]
    after_set = re.search(r"\(\w{2,6}\)", row.name)
    if text == "token":
        return row._replace(token=Sign.MARK, stand_in=row.token is not Sign.SET)
    if after_set or "," in text or "{" in text or text.lower() == "tokens":
        return details.read_category(row, text)
    if text == "Token" and row.count <= MOST_COPIES:  # It may be either.
        return row._replace(token=max(row.token, Sign.HEADING))
    if text.isalpha() and text.islower() and len(text) > 3:  # A word, and no token set.
        return details.read_remark(row, text)
    return _round_brackets(row, found)


def _collector_number(row: Row, found: re.Match[str]) -> Row | None:
    if re.search(rf"{SIZE}\)$", row.name):
        return None
    return row._replace(collector_number=found[1])


def _token_number(row: Row, found: re.Match[str]) -> Row:
    return _count(row, found) or row._replace(collector_number=found[1])


def _token(row: Row, found: re.Match[str]) -> Row:
    keywords = re.split(r",? and |, ?", (found["keywords"] or "").lower())
    return row._replace(token=Sign.MARK, keywords=(*row.keywords, *filter(None, keywords)))


def _abilities(row: Row, found: re.Match[str]) -> Row | None:
    return _token(row, found) if row.token is Sign.MARK else None


def _size(row: Row, found: re.Match[str]) -> Row | None:
    described, rest = details.read_traits(row, found["traits"])
    return None if rest else details.with_size(described, found)


def _trait(row: Row, found: re.Match[str]) -> Row | None:
    """The "black" of "black Zombie Token". Before a card's name it would be part of that."""
    described, rest = details.read_traits(row, found[0])
    # A home-made "Snow Queen (3/3)" keeps her name.
    named = not row.token and described.types != row.types and not found[0].islower()
    return described if (row.token or row.size) and not (rest or named) else None


def _last_trait(row: Row, found: re.Match[str]) -> Row | None:
    """The "artifact" of "Soldier artifact token"."""
    return _trait(row, found) if row.token or found[0].islower() else None


def _set_first(row: Row, found: re.Match[str]) -> Row | None:
    if found[1].lower() == "token":
        return row._replace(token=Sign.MARK)
    return details.read_set(row, found[1].upper()) or row


_TYPE = rf"(?:{'|'.join(TYPES)}|creatures?)"
_TOKEN_FIRST = re.compile(
    rf"(?:{_TYPE} )*tokens?(?: {_TYPE})* ?(?::| [-–—] ) ?(?=\S)"
    r"|token (?=\S)|(?-i:[Tt]okens (?:of )?(?=[A-Z\d]))",
    re.I,
)
# After a dash, "aka" or "=", or in brackets, and not a set's code. An arrow tells of a change.
_OTHER_NAME = re.compile(r"(?: (?:--?|[–—=]|aka) | [(\[](?:aka )?)([^\W\d][^\W\dA-Z,][^()\[\]*#]*)")
_Peel = Callable[[Row, re.Match[str]], Row | None]
_PATTERNS: tuple[tuple[str, _Peel], ...] = (
    (r"^[(\[]([\w:#★*-]+)[)\]] ", _set_first),  # XMage, Workstation, Deckstats
    (r" \^[^^]*\^$", _drop),  # Archidekt's labels
    (r" \*([\w:-]{1,10})\*$", _remark),  # *F* for a foil, *CMDR*, *SB*
    (r" <[^<>]*>(?= \[\w+\]$)", _drop),  # MTGGoldfish's variants
    (r" ?(?:\{[\w/]{1,3}\})+$| \d[WUBRG]{1,5}$", _drop),  # A mana cost
    (r" (?:[$€£] ?[\d.,]+|[\d.,]+ ?(?:[$€£]|tix))$", _drop),  # A price
    (r"(?: [xX]|×) ?(\d+)$| (\d+) ?[xX×]$| ?(?:[:=]|\.{3,}+|…++) ?(\d+)(?: copies)?$", _count),
    (
        r"(?i)(?: creature)?[ -]tokens?(?: cards?| creatures?)?"
        r"(?:,? with (?P<keywords>[a-z, ]+))?$",
        _token,
    ),
    (rf",? {SIZE}(?P<traits>(?:,? [A-Za-z]+)*)$", _size),
    (r"(?<=[)\]]) (?![A-Za-z']{3,}$)([^\s()\[\]]{1,12})$", _collector_number),
    (r"(?: |(?=\(\d+/|\([A-Z\d]{3,4}\)|\([Tt]oken))\(([^()]*)\)$", _round_brackets),
    (r"(?: |(?=\[token\]))\[(?!/)([^\[\]]*)\]$", _square_brackets),
    (rf"^(?P<traits>(?:[A-Za-z]+ )*)\(?{SIZE}\)? ", _size),
    (r"(?i)^(?:first |double )?[a-z]+,? ", _trait),
    (r",? with (?P<keywords>[a-z, ]+)$", _abilities),
    (rf"(?i) (?:{_TYPE}|{'|'.join(details.COLORS)}|and)$", _last_trait),
    (r"(?i)(?:(?<=token)|(?<=tokens)) (\d{1,3})$", _token_number),
    (r" (\d{1,3})$", _count),
    (r"(?<=[\w)])[*†‡,;:]+$|(?i:(?<=token)|(?<=tokens))\.$", _drop),  # A footnote's mark
)
_PEELS = tuple((re.compile(pattern), read) for pattern, read in _PATTERNS)
