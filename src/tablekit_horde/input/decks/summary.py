"""A deck as `horde check` reports it."""

from collections import Counter
from typing import Any

from tablekit_horde.rules.cards import Card, Deck, Entry
from tablekit_horde.rules.cards.activation import Activate
from tablekit_horde.rules.cards.card import level_of
from tablekit_horde.rules.cards.use import is_unused, left_to_the_table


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


def unread(deck: Deck, activate: Activate | None = None) -> list[tuple[str, int, list[str]]]:
    """Each clause that is left to the table, with its copies and its cards, the commonest first."""
    copies: Counter[str] = Counter()
    names: dict[str, list[str]] = {}
    for entry in merged(deck):
        for text in left_to_the_table(entry.card, activate):
            copies[text] += entry.count
            names.setdefault(text, []).append(entry.card.name)
    return [(text, count, names[text]) for text, count in copies.most_common()]


def summarise(deck: Deck, activate: Activate = "never") -> dict[str, Any]:
    """The JSON of `horde check --json`."""
    return {
        "name": deck.name,
        "cards": deck.size,
        "tokens": deck.tokens,
        "entries": [
            {"name": entry.card.name, "count": entry.count, "token": entry.token}
            | facts_of(entry.card, activate)
            for entry in merged(deck)
        ],
        "unread": [
            {"text": text, "copies": copies, "cards": names}
            for text, copies, names in unread(deck, activate)
        ],
        "warnings": list(deck.warnings),
    }


def facts_of(card: Card, activate: Activate = "never") -> dict[str, Any]:
    """A card in the JSON of `horde check` and `horde cards search`."""
    return {
        "name": card.name,
        "automation": level_of(card, activate),
        "unused": is_unused(card, activate),
        "type": card.type_line,
        "power": _number(card.power),
        "toughness": _number(card.toughness),
    }


def _number(amount: object) -> int | None:
    return amount if isinstance(amount, int) else None
