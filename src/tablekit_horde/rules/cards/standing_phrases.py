"""Shapes and limits in plain words."""

from tablekit_horde.rules.cards.phrases import OWNERS, cards_phrase, kind_phrase, listed
from tablekit_horde.rules.cards.standing import Limit, Shape


def shape_phrase(shape: Shape) -> str:
    """As in `it turns all creatures into: 0/1 Insect`."""
    cards = cards_phrase(shape.cards)
    size = [f"{shape.power}/{shape.toughness}"] * (shape.power is not None)
    colors = ("colorless",) if shape.colors == () else shape.colors or ()
    kind = " ".join([*size, *colors, *(shape.subtypes or ()), *(shape.types or ())])
    if shape.cards.match == "self" and not shape.controller:
        being = listed([kind] * bool(kind) + [f"also {' '.join(shape.also)}"] * bool(shape.also))
        return listed([f"it is {being}"] * bool(being) + ["it loses its abilities"] * shape.silent)
    parts = [f"it turns {cards} into: {kind}"] * bool(kind)
    parts += [f"it adds the type {' '.join(shape.also)} to {cards}"] * bool(shape.also)
    parts += [f"it takes all abilities from {cards}"] * shape.silent
    whose = "the Horde controls" if shape.controller == "horde" else "the Survivors control"
    return listed(parts + [f"{whose} {cards}"] * bool(shape.controller))


def limit_phrase(limit: Limit) -> str:
    """As in `at most 2 of the Horde's creatures attack each turn`."""
    cards, side = limit.cards, limit.cards.side
    whose, players = OWNERS[side], {"horde": "the Horde", "survivors": "the Survivors"}
    who, these = players.get(side, "the players"), f"{whose} {kind_phrase(cards)}"
    some = f"at most {limit.most} of {these}" if limit.most else f"none of {these}"
    each = " each turn" * bool(limit.most)
    origin = " from a graveyard" * (cards.zone == "graveyard")
    return {
        "attack": f"{some} can attack{each}",
        "block": f"{some} can block{each}",
        "untap": f"{some} can untap{each}",
        "cast": f"{some} can be cast{origin}{each}",
        "enter tapped": f"{these} enter tapped",
        "exile": f"{these} are exiled instead of going to a graveyard",
        "exile dying": f"{these} are exiled instead of dying",
        "can't lose": f"{who} cannot lose the game",
        "no damage": f"no damage is dealt to {who}",
        "cast out of turn": f"{who} cannot cast spells in the other side's turn",
        "target player": f"{who} cannot target the other side's players",
        "pay to cast": f"{these} cost {limit.most} more mana to cast",
        "pay to attack": f"{who} pay {limit.most} mana for each creature that attacks",
        "life fixed": f"{whose} life cannot change",
        "other": limit.text or "a rule of its own binds the Survivors",
    }[limit.limit]
