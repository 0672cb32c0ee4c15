"""Costs other than mana: "$ , sacrifice a creature"."""

import re

from tablekit_horde.input.reader.scene import YOU, YOURS, Effects, Scene, Words
from tablekit_horde.input.reader.sentences import read_sentence
from tablekit_horde.input.reader.targets import changed
from tablekit_horde.input.reader.wording import split
from tablekit_horde.rules.cards import Effect, Move, OnCards

_MANA = re.compile(r"(pay )?\$")
_PAYMENTS = {"sacrifice", "move", "tap", "discard", "discard hand", "lose life", "player counters"}


def read_cost(words: Words, scene: Scene) -> Effects | None:
    """What must be done to pay. It is empty if mana is all."""
    cost: list[Effect] = []
    for part in split([word for word in words if word != "."], ","):
        if not _MANA.fullmatch(" ".join(part)):
            said = read_sentence(part, scene._replace(x=None))
            if said is None or len(said.effects) != 1 or not _is_a_payment(said.effects[0]):
                return None
            cost.append(_chosen(said.effects[0]))
    return tuple(cost) if words else None


def _is_a_payment(effect: Effect) -> bool:
    own = not isinstance(effect, OnCards) or effect.cards.side == YOURS
    return effect.do in _PAYMENTS and own and getattr(effect, "who", None) in (None, YOU)


def _chosen(effect: Effect) -> Effect:
    """A cost targets nothing. It is paid once the card has left the graveyard, so all are other."""
    if not isinstance(effect, OnCards):
        return effect
    cards = effect.cards
    if isinstance(effect, Move) and cards.zone == "graveyard":
        kind = [word for word in cards.match.split() if word != "other"]
        cards = changed(cards, match=" ".join(kind) or "card")
    return effect.model_copy(update={"cards": cards, "target": False})
