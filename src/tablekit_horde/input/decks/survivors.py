"""A Survivor's own deck list."""

from collections.abc import Collection
from os import PathLike
from typing import Any

from tablekit_horde.input.decks.listing import Topic
from tablekit_horde.input.decks.loading import Loaded, Options, load
from tablekit_horde.input.decks.summary import summarise
from tablekit_horde.input.survivors import CardFinder
from tablekit_horde.rules.cards import Card, Deck
from tablekit_horde.rules.cards.use import level_for_survivors
from tablekit_horde.rules.names import name_key


def load_survivors_deck(
    source: str | PathLike[str], options: Options, banned: Collection[str] = ()
) -> Deck:
    """A list in any of the Horde's formats, with each card as a Survivor plays it."""
    return survivors_deck(load(source, options), options, banned)


def survivors_deck(loaded: Loaded, options: Options, banned: Collection[str] = ()) -> Deck:
    """As `load_survivors_deck`, for a list that has been read."""
    finder = CardFinder(books=options.cards)
    entries = [
        entry.model_copy(update={"card": _as_played(entry.card, finder)})
        for entry in loaded.deck.entries
        if not entry.token
    ]
    # What a Horde's list must have, such as tokens, is nothing to a Survivor.
    warnings = [
        str(notice)
        for notice in loaded.notices
        if notice.topic not in (Topic.TOKENS, Topic.CHOICE)
        if not (notice.topic is Topic.UNKNOWN and finder.is_familiar(notice.name or ""))
    ]
    barred = set(map(name_key, banned))
    warnings += [
        f"{entry.card.name} is banned under these rules."
        for entry in entries
        if barred & set(map(name_key, entry.card.name.split(" // ")))
    ]
    return loaded.deck.model_copy(update={"entries": tuple(entries), "warnings": tuple(warnings)})


def _as_played(listed: Card, finder: CardFinder) -> Card:
    """Of two faces, the second counts if the first needs nothing."""
    card = finder.survivors_card(listed.name) or listed
    _, _, back = card.name.partition(" // ")
    other = finder.survivors_card(back) if back and level_for_survivors(card) == "none" else None
    return other.model_copy(update={"name": card.name}) if other and other.spell else card


def summarise_survivors_deck(deck: Deck) -> dict[str, Any]:
    """The JSON of `horde check --survivor-deck --json`."""
    summary, cards = summarise(deck), {entry.card.name: entry.card for entry in deck.entries}
    for entry in summary["entries"]:
        entry |= {"automation": level_for_survivors(cards[entry["name"]]), "unused": False}
    return summary
