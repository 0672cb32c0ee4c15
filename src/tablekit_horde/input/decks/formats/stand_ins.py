"""Lines that say which real card stands in for a token, as `Forest = Saproling token` does."""

import re
from collections.abc import Iterable, Iterator

from tablekit_horde.input.decks.formats.card_line import COUNT, LEADING_COUNT, read_line
from tablekit_horde.input.decks.formats.details import read_traits
from tablekit_horde.input.decks.listing import (
    MOST_COPIES,
    Item,
    Knows,
    Line,
    Row,
    Sign,
    StandIn,
)

_PLAIN = (
    r"=|(?:(?:is|are) )?(?:(?:used|played|counts?|serves?|acts?) )?as|represents?"
    r"|(?:stands?|standing)(?: in)? for|(?:(?:is|are) )?(?:an? )?(?:prox(?:y|ies)|stand-ins?) for"
    r"|(?:(?:is|are) )?(?:(?:used|played) )?(?:in place|instead) of"
)
# These also join a card to the tokens that it makes.
_LOOSE = r"-+>|=>|→|is|are|[-–—(]"
_LINK = re.compile(
    rf"(?P<left>.+?)(?: ?(?P<equals>=)(?!>) ?| \(?(?:(?P<plain>{_PLAIN})|(?:{_LOOSE})) | \()"
    r"(?:an? |the )?(?P<right>.+)",
    re.I,
)
_LEAD = re.compile(
    r"(?:not(?:ic)?e[:!] )?(?:(?:we |i )?(?:use|play|treat) )?(?:each|every|all|the)? ?", re.I
)
_HINT = re.compile(r"=|token|\d/\d|\bfor\b|represent", re.I)
_BASIC = re.compile(r"(?:forest|island|mountain|plain|swamp|waste)s?", re.I)
_NAME = re.compile(r"[A-Z][\w',-]*(?: [\w',-]+){0,3}")
_SENTENCE_END = re.compile(r"(?i)(?<=token)\. |(?<=tokens)\. ")
_TOKEN = re.compile(r"(?:creature )?tokens?", re.I)


def read(stream: Iterable[Line | Item], knows: Knows) -> Iterator[Line | Item]:
    """The stream, with a `StandIn` for each such line. One that has a count is a card too."""
    for line in stream:
        if not isinstance(line, Line) or len(line.text) > 200 or not _HINT.search(line.text):
            yield line
            continue
        parts = re.split("[,;] ", line.text) if line.text.count("=") > 1 else [line.text]
        parts = [sentence for part in parts for sentence in _SENTENCE_END.split(part)]
        found = [_link(line._replace(text=part), knows) for part in parts]
        if not all(found) or line.comment:
            yield line
        for items in found if all(found) else ():
            yield from (item for item in items if not (line.comment and isinstance(item, Row)))


def _link(line: Line, knows: Knows) -> list[Item]:
    text = line.text.rstrip(".")
    text = text[1:-1] if text.startswith("(") and text.endswith(")") else text
    if not (found := _LINK.fullmatch(text)) or knows(text):
        return []
    if COUNT.fullmatch(found["left"].rpartition(": ")[2]):  # "55 - Zombie Token"
        return []
    left, right = found["left"], found["right"]
    right = right.removesuffix(")") if right.count(")") > right.count("(") else right
    sure = bool(found["equals"] or found["plain"])
    if LEADING_COUNT.match(left):
        card = read_line(line._replace(text=left), knows)
    else:
        card = read_line(Line(line.number, _LEAD.sub("", left, count=1)), knows)._replace(count=0)
    token = read_line(Line(line.number, right), knows)
    if found["equals"] and card.token and not (token.token or card.count):
        card, token = token, card
    if card.token or card.size or token.count or (card.count and not sure and _is_remark(card)):
        return []
    if _TOKEN.fullmatch(right):
        # Beside a count, that is a mark like any other.
        return [] if card.count and not sure else _both(card, None, sure)
    basic = _BASIC.fullmatch(card.name)
    marked = token.token is Sign.MARK or (sure and (token.size or basic))
    # Not "55 Zombie (Innistrad token)", nor "55 Zombie (2/2 Black Token)".
    named = (sure or basic or token.size) and _NAME.fullmatch(read_traits(token, token.name)[1])
    return _both(card, token, sure) if marked and (named or knows(token.name)) else []


def _is_remark(card: Row) -> bool:
    return card.count <= MOST_COPIES and not _BASIC.fullmatch(card.name)


def _both(card: Row, token: Row | None, sure: bool) -> list[Item]:
    sure = sure or _BASIC.fullmatch(card.name) is not None
    stand_in = StandIn(card.line, card.name, token, sure, own_line=card.count > 0)
    return [card, stand_in] if card.count else [stand_in]
