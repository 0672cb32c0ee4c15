"""The grammar of the cards that a permanent has exiled, which another of its lines speaks of."""

import re
from collections.abc import Callable
from typing import Any

from tablekit_horde.input.reader.grammar.actions.against import releases
from tablekit_horde.input.reader.grammar.terms.keywords import own_trigger
from tablekit_horde.input.reader.grammar.terms.nouns import ZONE
from tablekit_horde.input.reader.scene import THEIRS, YOURS, Abilities, Scene
from tablekit_horde.input.reader.speech import ABILITY, IT
from tablekit_horde.input.reader.targets import rewritten
from tablekit_horde.rules.cards.base import walk
from tablekit_horde.rules.cards.card import Reminder
from tablekit_horde.rules.cards.effects import DrawDiscardMill, Move, Remind
from tablekit_horde.rules.cards.keeping import Reveal
from tablekit_horde.rules.cards.selectors import Cards

_UNTIL_IT_LEAVES = re.compile(r" until [^.]* leaves ")
_SPEAKS_OF_THEM = re.compile(r"exiled with|the exiled card")


def _held(scene: Scene) -> Cards | None:
    return Cards(match="held", zone="exile", side=scene.holds) if scene.holds else None


IT.reads("the exiled card|cards")(
    lambda scene: None if scene.exiles and (scene.last or scene.before) else _held(scene)
)
IT.reads("(all|the|each) card|cards [you own] exiled with ~|it")(lambda scene: _held(scene))
ZONE.reads("[you own] exiled with ~|it", "from among [the] cards exiled with ~")(
    lambda scene: {"zone": "exile", "among": "held"} if scene.holds == YOURS else None
)


def _exiles(word: object) -> bool:
    if isinstance(word, Move):
        return word.to == "exile" and word.cards.match != "self"
    return isinstance(word, DrawDiscardMill) and word.do == "exile top"


def _side(effect: Any) -> str:
    cards = getattr(effect, "cards", Cards())
    return (cards.of(effect.who) if effect.who else cards).side


def _holding(word: Any) -> Any:
    if isinstance(word, tuple):
        return tuple(one for item in word for one in _from_the_top(item))
    return (
        word.model_copy(update={"hold": True}) if isinstance(word, Move) and _exiles(word) else word
    )


def _from_the_top(item: object) -> tuple[object, ...]:
    if not (isinstance(item, DrawDiscardMill) and _exiles(item)):
        return (item,)
    top = Move(cards=Cards(zone="revealed"), to="exile", hold=True)
    return Reveal(count=item.count, shown=False), top


def with_what_it_holds(read: Callable[[Scene], Abilities], text: str, scene: Scene) -> Abilities:
    """A card's abilities. What it exiles comes back as it leaves, if it says so. Or else its other
    lines can speak of those cards, if they are one side's.
    """
    has = read(scene)
    if _UNTIL_IT_LEAVES.search(text):
        return releases(has)
    if scene.is_spell or not _SPEAKS_OF_THEM.search(text):
        return has
    sides = {_side(word) for word in walk(tuple(has)) if _exiles(word)}
    if sides not in ({YOURS}, {THEIRS}):
        return has
    linked = read(scene._replace(holds=YOURS if sides == {YOURS} else THEIRS))
    words = list(walk(tuple(linked)))
    unread = (word.text for word in words if isinstance(word, Remind | Reminder))
    if any("xile " in line for line in unread) or sides != {
        _side(one) for one in words if _exiles(one)
    }:
        return has
    if sides == {THEIRS} or not any(
        isinstance(word, Cards) and word.terms.pointer == "held" for word in words
    ):
        return linked
    return Abilities(*(rewritten(field, _holding) for field in linked))


@ABILITY.reads_for_horde("hideaway <number>")
def hideaway(number: int) -> Abilities:
    top = Cards(zone="revealed")
    hides = Move(cards=top, count=1, to="exile", hold=True, target=False)
    looks = Reveal(count=number, shown=False)
    return own_trigger("enters", (looks, hides, Move(cards=top, to="bottom")))
