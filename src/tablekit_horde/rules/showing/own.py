"""The Survivors' permanents as the table sees them."""

from typing import Any

from tablekit_horde.rules.board.draft import Draft
from tablekit_horde.rules.cards.describe import ability_phrase
from tablekit_horde.rules.model.piles import Pile, Side
from tablekit_horde.rules.model.view import AbilityView, OwnView
from tablekit_horde.rules.play.uses import is_worth_using, usable
from tablekit_horde.rules.showing.piles import pile_view


def own_views(draft: Draft, owner: Side) -> list[OwnView]:
    """What the Survivors control: their own cards, or the Horde's."""
    return [_view(draft, p) for p in draft.controlled_by("survivors") if p.owner == owner]


def _view(draft: Draft, pile: Pile) -> OwnView:
    plain, info = pile_view(draft, pile, "battlefield"), draft.cards[pile.card]
    hosts = [host for host in draft.battlefield.values() if pile.tag in host.wears]
    abilities = [
        AbilityView(label=ability_phrase(ability), command=f"use {plain.ref} {word}")
        for word, ability in usable(draft, pile)
        if ability.zone == "battlefield"
        if is_worth_using(ability)
    ]
    unknown: dict[str, Any] = (
        {"power": None, "toughness": None, "size": "*/*"} if info.counts else {}
    )
    return OwnView(
        **(vars(plain) | unknown),
        abilities=abilities,
        on=draft.cards[hosts[0].card].name if hosts else None,
        holds=[draft.cards[card].name for card, _ in pile.holds],
    )
