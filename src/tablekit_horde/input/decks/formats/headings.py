"""Headings and totals: `Sideboard:`, `Creatures (29)`, `// 24 Lands`, `Tokens - 129`."""

import re

from tablekit_horde.input.decks.listing import Heading, Line, Zone
from tablekit_horde.rules.names import name_key


def _words(text: str) -> frozenset[str]:
    return frozenset(word + ending for word in text.split() for ending in ("", "s"))


_BOARDS = _words("sideboard maybeboard")
_ASIDE = _BOARDS | _words(
    "side sb maybe considering wishlist wishboard acquireboard scratchpad outside "
    "companion attraction contraption sticker planes schemes banquillo"
)
_BANNED = _words(
    "ban banned banlist banlisted bannie banni interdite interdit prohibida prohibido baneada "
    "banida proibida bandite vietate verboten verbotene gebannt gebannte bannliste"
)
_OUT = _BANNED | _words(
    "forbidden prohibited restricted illegal disallowed blacklist blacklisted "
    "cut removed excluded rejected unused"
)
_NOT_IN = re.compile(
    r"\b(?:not (?:allowed|permitted|legal|included|used|in (?:the )?deck)"
    r"|(?:not|cannot|cant|dont) (?:be )?(?:play|played|use|used|bring|allow))\b"
    r"|^(?:survivor|player)s? deck"
)
# Whole headings for cards that the owner only thinks of, or has given up.
_SHELVED = re.compile(
    r"(?:cards )?(?:wish list|to (?:buy|get|add|try)(?: later)?|under consideration|off limits"
    r"|(?:possible|future|potential) (?:additions|adds|cards)|honou?rable mentions"
    r"|(?:i |we )?(?:took|taken) out|out of (?:the )?deck|outside the game|on the bench"
    r"|ideas|suggestions|spares|swaps|upgrades|alternates|retired)"
    r"|.* not in (?:the )?deck|cards (?:that )?(?:i|we) (?:removed|cut|took out|dropped)"
    r"(?: because .*)?"
)
_KEPT_APART = re.compile(r"\bnot (?:shuffled|counted|(?:in|part of) the (?:deck|library))\b", re.I)
_OUT_NOUNS = _words("card list survivor player team horde deck format game")
_OUT_COMPANY = _OUT_NOUNS | _words(
    "the these this following below are is be for from in of on at to against with by "
    "our my their and or hero heroes magic house table "
    "suggested recommended official current also may must should do you we not cannot cant "
    "allowed permitted legal included use used play played bring please dont allow "
    "carte carta liste lista karten pour para les los survivant superviviente de des"
)
_BOSS_COMPANY = _words("boss bosses card creature monster the final mini list")
_STARTING = re.compile(
    r"(?:the )?(?:horde ?s? )?(?:(?:starting|start|initial) (?:permanents?|battlefield|board)"
    r"|starts? (?:in play|on the battlefield))"
)
_WHOLE = _words("deck decklist list main maindeck mainboard md library total commander")
_TOKEN_COMPANY = _words("token creature extra emblem and card the horde total deck")
_SECTIONS = _WHOLE | _words(
    "creature land spell instant sorcery sorceries sorc artifact enchantment planeswalker battle "
    "permanent other misc miscellaneous card token nontoken noncreature nonland "
    "ramp removal draw boss bosses name qty quantity count legendaries subtotal"
)
_QUALIFIERS = _words("and or non the in of basic nonbasic legendary extra emblem horde board size")
_VOCABULARY = _ASIDE | _SECTIONS | _QUALIFIERS
_TOTALS = (
    re.compile(r"(?P<total>\d{1,9})x? (?P<label>\D+)"),
    re.compile(
        r"(?P<label>\D+?)[-–—:= ]*[(\[x×]? ?(?P<total>\d{1,9})(?: ?cards?| total)?[)\]]?", re.I
    ),
    re.compile(r"(?P<label>\D+?) ?\((?P<total>\d{1,9})[ ,/][^()]*\)"),
)
_ASIDE_NOTE = re.compile(r" ?\([^()\d]*\)$")
_FRAMED = re.compile(r"\[[^\[\]]+\]|[=~*-]{2,}.*[=~*-]{2,}|.*:")
_BOARD_AND_REMARK = re.compile(r"(?i:side|maybe)(?i:board) ?(?:[-–—(,]|: [a-z]+ [a-z]+ )")
_LONGEST = 80


def zone_of(label: str) -> Zone | None:
    """The part of a list that `label` names, if all its words are a heading's."""
    key = name_key(label[:_LONGEST])
    words = set(key.split())
    # "Cut" and "Cut cards" are headings, but "Cut In" is a card.
    said = words & _BANNED or words <= _OUT or words & _OUT_NOUNS
    if words - _OUT <= _OUT_COMPANY and ((words & _OUT and said) or _NOT_IN.search(key)):
        return Zone.OUT
    if _SHELVED.fullmatch(key):
        return Zone.OUT
    if words <= _BOSS_COMPANY and words & {"boss", "bosses"}:
        return Zone.BOSSES
    if key in ("strong cards", "strong card"):
        return Zone.STRONG
    if _STARTING.fullmatch(key):
        return Zone.STARTING
    if not words <= _VOCABULARY or words <= _QUALIFIERS:
        return None
    if words & _ASIDE:
        return Zone.ASIDE
    if words & {"token", "tokens"} and words <= _TOKEN_COMPANY:
        return Zone.TOKENS
    return Zone.MAIN


def names_whole_deck(heading: Heading) -> bool:
    """Whether the heading is one such as `Main`, which is never part of another section."""
    return not _WHOLE.isdisjoint(name_key(heading.text).split())


def split_total(text: str) -> tuple[str, int | None]:
    """A heading's words, and the number of cards that it states."""
    text = text[:_LONGEST].strip("=~*-_#:. ")
    for pattern in _TOTALS:
        if found := pattern.fullmatch(text):
            return found["label"], int(found["total"])
    return _ASIDE_NOTE.sub("", text), None


def read_heading(line: Line) -> Heading | None:
    """The heading that the line is by its words or its frame. A comment is always one."""
    label, total = split_total(line.text)
    zone = zone_of(label)
    if zone is Zone.TOKENS and _KEPT_APART.search(line.text):
        zone = Zone.OUT  # They are for the cards that make tokens.
    # "# cut" above a card is a remark on that card.
    remark = zone is Zone.OUT and line.comment and line.text.islower() and "ban" not in label
    if zone is not None and not remark:
        return Heading.at(line, zone, total)
    if line.comment or is_framed(line) or _is_board(label, line) or _is_ban_list(line):
        return own_heading(line)
    return None


def is_framed(line: Line) -> bool:
    """Whether the line is set off as `[Bosses]`, `== Bosses ==` or `Bosses:` is."""
    return not line.text[0].isdigit() and _FRAMED.fullmatch(line.text) is not None


def own_heading(line: Line) -> Heading:
    """A heading in the owner's words. Their first or last may still name a part of the list."""
    label, total = split_total(line.text)
    words = name_key(label).split()
    zone = None
    if _is_board(label, line):
        zone = Zone.ASIDE
    elif _is_ban_list(line):
        zone = Zone.OUT
    elif words[-1:] == ["tokens"] and len(words) <= 3 and not line.comment:
        zone = Zone.MAIN if {"non", "no", "and"} & set(words) else Zone.TOKENS
    # A number in a comment may be anything.
    return Heading.at(line, zone, None if line.comment else total)


def _is_ban_list(line: Line) -> bool:
    """Whether the words bring in a ban list, as "To keep it fun, we have banned:" does."""
    if line.text[0].isdigit() or "ban" not in line.text.lower():
        return False
    words = name_key(line.text).split()
    if _BANNED.isdisjoint(words) or {"no", "not", "none", "nothing", "without"} & set(words):
        return False
    leads = words[0] in _BANNED and (line.depth > 1 or "list" in "".join(words[:2]))
    ends = not line.text.partition(":")[2]  # "Ban list: see our site" has no cards below it.
    return is_framed(line) or (ends and (leads or "following" in words))


def _is_board(label: str, line: Line) -> bool:
    """Whether the words are such as "My sideboard" or "Sideboard - for hard games"."""
    if line.text[0].isdigit() or "board" not in label.lower():
        return False
    if _BOARD_AND_REMARK.match(line.text):
        return True
    if ":" in label:
        return False
    words = name_key(label).split()
    if len(words) > 3 or {"no", "without"} & set(words):
        return False
    return words[0] in _BOARDS or (words[-1] in _BOARDS and len(words) == 2)
