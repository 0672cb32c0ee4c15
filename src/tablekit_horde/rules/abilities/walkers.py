"""What the Horde's effects do to the Survivors' planeswalkers that the table has entered."""

from typing import get_args

from tablekit_horde.rules.abilities.resolving import Resolving
from tablekit_horde.rules.board.index import CardInfo
from tablekit_horde.rules.cards import Card, Color, OnCards
from tablekit_horde.rules.model.piles import Counts
from tablekit_horde.rules.play.damage import set_loyalty
from tablekit_horde.rules.play.telling import remind

_WALKER = CardInfo("", 0, Card.model_construct(name="", types=("legendary", "planeswalker")))
# The table gives only a name and a loyalty, so these traits cannot be told.
_UNTOLD = frozenset({*get_args(Color), "colorless", "multicolored", "tapped"})


def lower(now: Resolving, effect: OnCards, picks: int | None, damage: int) -> None:
    for name, loyalty in _hit(now, effect, picks):
        set_loyalty(now.draft, name, loyalty - damage)


def remove(now: Resolving, effect: OnCards, picks: int | None) -> None:
    for name, _ in _hit(now, effect, picks):
        set_loyalty(now.draft, name, 0)


def _hit(now: Resolving, effect: OnCards, picks: int | None) -> Counts:
    """Those that the effect surely falls on. Where it only may, the table is reminded."""
    cards, terms, walkers = effect.cards, effect.cards.terms, now.draft.walkers
    if not walkers or cards.zone != "battlefield" or terms.namesake or cards.by_stats:
        return ()
    untold = _UNTOLD & terms.bars.union(*terms.needs)
    if not _WALKER.fits(terms._replace(bars=terms.bars - untold), untold):
        return ()
    if picks is None and not (untold or cards.bounded):
        return walkers
    names = " or ".join(name for name, _ in walkers)
    remind(now.draft, now.name, f"If that falls on {names}, enter it with `walker`.")
    return ()
