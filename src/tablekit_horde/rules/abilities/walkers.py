"""What the Horde's effects do to the Survivors' planeswalkers that the table has entered."""

from typing import get_args

from tablekit_horde.rules.abilities.resolving import Resolving
from tablekit_horde.rules.board.info import CardInfo
from tablekit_horde.rules.cards import Card, Color, OnCards
from tablekit_horde.rules.model.piles import Counts
from tablekit_horde.rules.play.damage import set_loyalty
from tablekit_horde.rules.play.telling import remind

_WALKER = CardInfo("", 0, Card.model_construct(name="", types=("legendary", "planeswalker")))
# The table gives only a name and a loyalty, so these traits cannot be told.
_UNTOLD = frozenset({*get_args(Color), "colorless", "multicolored", "tapped"})


def lower(now: Resolving, effect: OnCards, picks: int | None, damage: int) -> None:
    for name, loyalty in _hit(now, effect, picks, now.draft.walkers):
        set_loyalty(now.draft, name, loyalty - damage)


def remove(now: Resolving, effect: OnCards, picks: int | None) -> None:
    # One that was cast is a pile too, and a sweeper takes it as it does any other.
    cast = {now.draft.cards[pile.card].name for pile in now.draft.controlled_by("survivors")}
    walkers = tuple(one for one in now.draft.walkers if picks or one[0] not in cast)
    for name, _ in _hit(now, effect, picks, walkers):
        set_loyalty(now.draft, name, 0)


def _hit(now: Resolving, effect: OnCards, picks: int | None, walkers: Counts) -> Counts:
    """Those that the effect surely falls on. Where it only may, the table is reminded."""
    cards, terms = effect.cards, effect.cards.terms
    if not walkers or cards.zone != "battlefield" or terms.namesake or cards.by_stats:
        return ()
    if terms.pointer:  # One card, picked before: if it may be a planeswalker, that was said then.
        return ()
    untold = _UNTOLD & terms.bars.union(*terms.needs)
    if not _WALKER.fits(terms._replace(bars=terms.bars - untold), untold):
        return ()
    if picks is None and not (untold or cards.bounded):
        return walkers
    names = " or ".join(name for name, _ in walkers)
    remind(now.draft, now.name, f"If that falls on {names}, enter it with `walker`.")
    return ()
