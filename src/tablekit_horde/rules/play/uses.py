"""The abilities of a Survivor's card that `use` can name."""

from collections.abc import Sequence
from typing import NamedTuple

from tablekit_horde.rules.board.draft import Draft
from tablekit_horde.rules.cards import Activated, Counters, Sacrifice, Trigger, reaches_across, walk
from tablekit_horde.rules.model.piles import Pile
from tablekit_horde.rules.play.watching import unseen


class Usable(NamedTuple):
    """An ability, and the word for it in a command: its number, or its loyalty cost."""

    word: str
    ability: Activated | Trigger


def numbered(abilities: Sequence[Activated | Trigger]) -> list[Usable]:
    found: list[Usable] = []
    for number, ability in enumerate(abilities, 1):
        cost = getattr(ability, "loyalty", None)
        word = str(number) if cost is None else f"{cost:+}" if cost and cost != "-x" else str(cost)
        twin = any(one.word == word for one in found)
        found.append(Usable(str(number) if twin else word, ability))
    return found


def usable(draft: Draft, pile: Pile) -> list[Usable]:
    """A permanent's activated abilities, then the triggers that the table must set off."""
    if "silenced" in pile.marks:
        return []
    return numbered([*draft.info(pile).card.activated, *unseen(draft, pile)])


def is_worth_using(ability: Activated | Trigger) -> bool:
    """Whether it changes anything that the program keeps."""
    own = (word for word in walk(ability) if isinstance(word, Counters | Sacrifice))
    keeps = any(word.cards.match == "self" for word in own)
    return keeps or getattr(ability, "loyalty", None) is not None or reaches_across(ability)
