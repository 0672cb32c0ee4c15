"""Markdown, forum markup and the debris of a web page, taken off the words."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress

from tablekit_horde.input.decks.formats.languages import in_english
from tablekit_horde.input.decks.listing import Item, Line, skipped

LONGEST_LINE = 1000

_INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u2060\ufe0f]")
_LIGATURES = str.maketrans({"ﬀ": "ff", "ﬁ": "fi", "ﬂ": "fl", "ﬃ": "ffi", "ﬄ": "ffl"})  # From PDFs.
_COLOR_CODE = re.compile(r"\x1b\[[\d;]*m")  # From a list copied off a terminal.
_MOJIBAKE = re.compile("[ÃÂ][^\x00-\x7f]|â€")
# Only tags that lists are known to come in: any other bracket may be part of a name.
_TAGS = re.compile(
    r"\[/?(?:[biuc*]|cards?|mtg|d|deck|decklist|url|size|colou?r|font|list|spoiler|quote|code"
    r"|center)(?:[= ][^\[\]]*)?\](?!\()"
    r"|<a href=[^<>]*>|</?c>|</a>"
    r"|^(?:</?(?:li|p|ul|ol|pre|div)>)+|(?:<br ?/?>|</(?:li|p|ul|ol|pre|div)>)+$",
    re.I,
)
_WRAPPED = re.compile(
    r"\[\[([^\[\]|]+)(?:\|[^\[\]]*)?\]\]"  # [[Name]], as on Reddit
    r"|\[([^\[\]]*)\]\((?:https?:|/|#)[^()\s]*(?:\([^()\s]*\)[^()\s]*)?(?: \"[^\"]*\")?\)"
    r"|\*\*([^*]+)\*\*|__([^_]+)__|`([^`]+)`"
    r"|\\([^\w\s]|_)"
)
_PICTURE = re.compile(r"!\[[^\[\]]*\]\([^()]*\)")
_MARKED_UP = re.compile(r"[\[<*_`\\]")
_DECORATION = re.compile(r"[-=_*~#+|:/.`─━═—– ]*|```\w*|\[url=.*\[/url\]", re.I)
_COMMENT = re.compile(r"(?:#+|//+|;) ?")
_BULLET = re.compile(
    r"(?:[•◦▪▫■●○‣⁃∙·►▶\u2600-\u27bf\U0001f300-\U0001faff\uf0b7\uf0a7] ?"
    r"|[-*+–—>o] |-(?=[A-Z])|\*(?=\d[^*]*$))+(?:\[[ xX]\] )?"
)
_PAGE = re.compile(r"page \d+(?: of \d+)?", re.I)
_QUOTED = re.compile(r'"((?:[^"]|"")+)"')
_ITALIC = re.compile(r"((?:\d+x? )?)([*_])([^*_]+)\2")


def read(stream: Iterable[Line | Item]) -> Iterator[Line | Item]:
    """The lines as bare words, with their bullets and comment marks noted."""
    spaced = False
    for line in stream:
        if not isinstance(line, Line):
            yield line
            continue
        raw = line.text.strip()
        if quoted := _QUOTED.fullmatch(raw):  # A spreadsheet of one column.
            raw = quoted[1].replace('""', '"')
        text = plain_text(_tabs_as_brackets(raw))
        comment = _COMMENT.match(text)
        mark = comment or _BULLET.match(text)
        text = text[mark.end() :] if mark else text
        spaced = spaced or line.spaced
        # A link on a line of its own, as TappedOut signs its exports, is decoration too.
        if _DECORATION.fullmatch(text) or _DECORATION.fullmatch(raw[:LONGEST_LINE]):
            if text == "_____":  # But this one is a card.
                yield Line(line.number, text, spaced)
            spaced = True
            continue
        if len(raw) > LONGEST_LINE and not comment:
            yield skipped(line.number, text, "it is too long to be a card")
        elif _PAGE.fullmatch(text):
            yield skipped(line.number, text, "it is a page number")
        elif text.startswith("~~"):
            yield skipped(line.number, text, "it is struck out")
        else:
            italic = _ITALIC.fullmatch(text)
            text = italic[1] + italic[3] if italic else text
            bullet, depth = bool(mark and not comment), comment[0].count("#") if comment else 0
            yield Line(line.number, text, spaced, bullet, bool(comment), depth)
        spaced = False


def plain_text(text: str) -> str:
    """`text` without markup, escapes and odd spaces, and with tokens marked in English."""
    text = text[:LONGEST_LINE]
    if "\x1b" in text:
        text = _COLOR_CODE.sub("", text)
    if "&" in text and ";" in text:
        from html import unescape

        text = unescape(unescape(text))  # Pages copied from pages are escaped twice.
    if not text.isascii():
        if _MOJIBAKE.search(text):
            with suppress(UnicodeError):
                text = text.encode("cp1252").decode("utf-8")
        text = _INVISIBLE.sub("", text).translate(_LIGATURES)
    if _MARKED_UP.search(text):
        text = _PICTURE.sub("", text)
        for _ in range(2):  # A link may be in bold.
            text = _WRAPPED.sub(lambda found: found[found.lastindex or 0], text)
        text = _TAGS.sub("", text)
    return in_english(" ".join(text.split()))


def _tabs_as_brackets(text: str) -> str:
    """Further cells of a pasted row are remarks on its card, unless they begin another."""
    if "\t" not in text:
        return text
    words: list[str] = []
    named = False
    for cell in filter(None, map(str.strip, text[:LONGEST_LINE].split("\t"))):
        words.append(f"({cell})" if named and not re.match(r"\d+x? \w|[(\[#]", cell) else cell)
        named = named or sum(map(str.isalpha, cell)) > 2
    return " ".join(words)
