"""A deck as `horde check` reports it."""

from collections import Counter
from typing import Any

from tablekit_horde.rules.cards import Deck, Entry


def merged(deck: Deck) -> list[Entry]:
    """One entry for each card, with all its copies, in the order of first mention."""
    firsts: dict[object, Entry] = {}
    counts: Counter[object] = Counter()
    cards = {id(entry.card): entry.card for entry in deck.entries}
    # Two tokens of one name stay two kinds; two printings of one token do not.
    printed = {"art", "text", "rarity"}
    facts = {at: card.model_dump_json(exclude=printed) for at, card in cards.items()}
    for entry in deck.entries:
        kind = entry.token, facts[id(entry.card)]
        firsts.setdefault(kind, entry)
        counts[kind] += entry.count
    return [entry.model_copy(update={"count": counts[kind]}) for kind, entry in firsts.items()]


def summarise(deck: Deck) -> dict[str, Any]:
    """The JSON of `horde check --json`."""
    return {
        "name": deck.name,
        "cards": deck.size,
        "tokens": deck.tokens,
        "entries": [
            {
                "name": entry.card.name,
                "count": entry.count,
                "token": entry.token,
                "automation": entry.card.automation,
                "type": entry.card.type_line,
                "power": _number(entry.card.power),
                "toughness": _number(entry.card.toughness),
            }
            for entry in merged(deck)
        ],
        "warnings": list(deck.warnings),
    }


def _number(amount: object) -> int | None:
    return amount if isinstance(amount, int) else None
