"""Permanents that show another face: the back of a card, or none at all."""

from collections.abc import Sequence

from tablekit_horde.rules.board.draft import Draft
from tablekit_horde.rules.board.stats import stats
from tablekit_horde.rules.cards import Card, token_card
from tablekit_horde.rules.model.piles import Pile
from tablekit_horde.rules.play.telling import leave_to_table, reminders, report
from tablekit_horde.rules.play.triggering import fire


def is_face_down(draft: Draft, pile: Pile) -> bool:
    return "face-down" in draft.cards[pile.unshaped or pile.card].traits


def face_down(draft: Draft, pile: Pile, *, ward: bool) -> Pile:
    """A card that is about to enter, as a 2/2 with no name."""
    return pile._replace(card=draft.key_for(blank(ward=ward), "hidden"), uncopied=pile.card)


def blank(*, ward: bool) -> Card:
    """What any card is while it is face down."""
    keywords = ("face down", *["ward {2}"] * ward)
    return Card.model_construct(
        name="Face-down creature", types=("creature",), power=2, toughness=2, keywords=keywords
    )


def other_face(draft: Draft, pile: Pile) -> Pile | None:
    """The same cards with their other face up, if they have one."""
    shown, front = pile.unshaped or pile.card, draft.cards[pile.own_card]
    if not (back := front.card.back):
        return None
    if shown == front.key:
        card = back if isinstance(back, Card) else token_card(back)
        key = draft.key_for(card.model_copy(update={"token": front.token}), "back")
        return pile._replace(card=key, uncopied=front.key, unshaped=None)
    is_back = draft.cards[shown].name == back.name
    return pile._replace(card=front.key, uncopied=None, unshaped=None) if is_back else None


def as_it_enters(draft: Draft, pile: Pile) -> Pile:
    """A card with the face that it shows on entering."""
    info = draft.cards[pile.card]
    if "face down" in pile.marks:
        return face_down(draft, pile, ward=info.card.morph == "disguise")
    by_night = "daybound" in info.keywords and draft.daylight == "night"
    return ((by_night or "transformed" in pile.marks) and other_face(draft, pile)) or pile


def transform(draft: Draft, parts: Sequence[Pile]) -> list[Pile]:
    return _transform(
        draft, [part for part in parts if "can't transform" not in stats(draft, part).keywords]
    )


def _transform(draft: Draft, parts: Sequence[Pile]) -> list[Pile]:
    piles = [_turn(draft, part, face) for part in parts if (face := other_face(draft, part))]
    fire(draft, "transforms", piles)
    return piles


def turn_face_up(draft: Draft, parts: Sequence[Pile]) -> list[Pile]:
    """An instant or a sorcery stays as it is."""
    piles = [
        _turn(draft, part, part._replace(card=part.own_card, uncopied=None))
        for part in parts
        if is_face_down(draft, part) and draft.cards[part.own_card].permanent
    ]
    fire(draft, "turned face up", piles)
    return piles


def can_turn(draft: Draft, pile: Pile) -> bool:
    """As far as the table can see."""
    return is_face_down(draft, pile) or bool(draft.cards[pile.own_card].card.back)


def turn_over(draft: Draft, parts: Sequence[Pile]) -> None:
    """Each shows the face that it did not."""
    _transform(draft, [part for part in parts if not is_face_down(draft, part)])
    spells = [part for part in parts if not draft.cards[part.own_card].permanent]
    report(draft, spells, "is a spell, and stays face down", "are spells, and stay face down")
    turn_face_up(draft, parts)


def _turn(draft: Draft, part: Pile, face: Pile) -> Pile:
    info = draft.cards[face.card]
    report(draft, [part], f"turns over, and is {info.name}", f"turn over, and are {info.name}")
    attack = part.attack if info.creature else None
    pile = draft.alter(part, card=face.card, uncopied=face.uncopied, unshaped=None, attack=attack)
    if pile.tag and info.traits.isdisjoint(("Aura", "Equipment")):
        pile = draft.alter(pile, tag=0)  # It falls off, and must not go when its host does.
    for text in reminders(info, "cast"):
        leave_to_table(draft, pile, text, now=False)
    return pile
