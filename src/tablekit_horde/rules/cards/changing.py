"""Replacement effects and a copy's changes, in plain words."""

from tablekit_horde.rules.cards.abilities import Replace
from tablekit_horde.rules.cards.compound import Changes
from tablekit_horde.rules.cards.phrases import OWNERS, cards_phrase, kind_phrase, listed
from tablekit_horde.rules.cards.selectors import Cards

_PLAYERS = {"horde": "the Horde", "survivors": "the Survivors", "all": "players"}


def replace_phrase(static: Replace) -> str:
    """As in `the +1/+1 counters put on the Horde's creatures: 1 more`."""
    more = [f"times {static.times}"] * (static.times > 1) + ["halved"] * static.halved
    more += [f"{static.plus} more"] * bool(static.plus)
    how, cards = listed(more), static.cards
    if static.what == "tokens":
        kind = "" if cards.match == "card" else f" that are {kind_phrase(cards)}"
        extra = f", where the more are {static.token.name} tokens" if static.token else ""
        if static.token and not more:
            how, extra = f"{static.token.name} tokens instead", ""
        return f"tokens{kind} made for {_PLAYERS[cards.side]}: {how}{extra}"
    if static.what == "life":
        return f"life gained by {_PLAYERS[cards.side]}: {how}"
    if static.what == "counters":
        return f"{static.name or 'any'} counters put on {cards_phrase(cards)}: {how}"
    sort = {None: "", True: "combat ", False: "noncombat "}[static.combat]
    victims = [_PLAYERS[static.onto.side]] * (static.to != "permanents")
    victims += [_called(static.onto, "permanents")] * (static.to != "players")
    return f"{sort}damage from {_called(cards, 'sources')} to {listed(victims)}: {how}"


def _called(cards: Cards, noun: str) -> str:
    """Cards of any kind go by that noun."""
    plain = cards.match == "card" and not cards.bounded
    return f"{OWNERS[cards.side]} {noun}" if plain else cards_phrase(cards)


def changes_phrase(but: Changes, abilities: list[str]) -> str:
    """What follows a copy's model. `abilities` are its triggers, described."""
    size = [f"{but.power}/{but.toughness}"] * (but.power is not None)
    parts = [" ".join([*size, *(but.colors or ()), *(but.subtypes or ())])]
    parts += [f"also {' '.join(but.also)}"] * bool(but.also)
    parts += ["not legendary"] * (not but.legendary)
    parts += [f"with {listed([*but.keywords, *abilities])}"] * bool(but.keywords or abilities)
    return f", but {listed([part for part in parts if part])}" * any(parts)
