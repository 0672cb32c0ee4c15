"""What the start page shows of a deck list: each row with its warnings. See page/review.js."""

from collections import Counter, defaultdict
from contextlib import closing
from typing import Any

from tablekit.input import printable
from tablekit_horde.input.catalogue import Catalogue, size_of
from tablekit_horde.input.decks.listing import Notice
from tablekit_horde.input.decks.loading import Loaded
from tablekit_horde.rules.cards.use import left_to_the_table

_MOST_ROWS = 500


def review(loaded: Loaded) -> dict[str, Any]:
    """`lines` are in the list's order. One that gave no card has only its `warnings`."""
    deck = loaded.deck
    by_line: defaultdict[int, list[Notice]] = defaultdict(list)
    for notice in loaded.notices:
        by_line[notice.line].append(notice)
    general = [printable(notice.text) for notice in by_line.pop(0, [])]
    lines = list(_cards(loaded, by_line))
    lines += ({"line": line, **_said(notices)} for line, notices in by_line.items() if notices)
    if len(lines) > _MOST_ROWS:
        general.append(f"Only the first {_MOST_ROWS} lines of the list are shown here.")
    levels: Counter[str] = Counter()
    for entry in deck.entries:
        levels[entry.card.automation] += entry.count
    return {
        "cards": deck.size,
        "tokens": deck.tokens,
        "levels": levels,
        "warnings": general,
        "lines": sorted(lines, key=lambda each: each["line"])[:_MOST_ROWS],
    }


def _cards(loaded: Loaded, by_line: dict[int, list[Notice]]) -> list[dict[str, Any]]:
    """Each takes its notices out of `by_line`. Where rows share a line, the name tells whose."""
    sharing = Counter(row.line for row in loaded.rows)
    cards = []
    with closing(Catalogue()) as catalogue:
        rows = zip(loaded.rows[: _MOST_ROWS + 1], loaded.deck.entries, strict=False)
        for place, (row, entry) in enumerate(rows):
            card, waiting = entry.card, by_line.get(row.line, [])
            own = [each for each in waiting if sharing[row.line] == 1 or _is_of(each, card.name)]
            by_line[row.line] = [each for each in waiting if each not in own]
            is_a_card = not entry.token or not card.types or catalogue.card(card.name) is not None
            cards.append(
                {
                    "place": place,
                    "line": row.line,
                    "name": card.name,
                    "count": entry.count,
                    "what": " ".join(filter(None, ["/".join(size_of(card) or ()), card.type_line])),
                    "level": card.automation,
                    "left": list(left_to_the_table(card)),
                    "token": entry.token,
                    "switches": is_a_card,
                    **_said(own),
                }
            )
    return cards


def _is_of(notice: Notice, name: str) -> bool:
    return notice.name == name if notice.name else name in notice.text


def _said(notices: list[Notice]) -> dict[str, list[str]]:
    return {
        "warnings": [printable(notice.text) for notice in notices],
        "suggestions": [name for notice in notices for name in notice.suggestions],
    }
