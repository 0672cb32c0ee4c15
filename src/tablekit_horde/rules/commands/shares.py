"""What the cards in play may add to an amount that the table types, where only it can tell."""

from tablekit_horde.rules.board.draft import Draft
from tablekit_horde.rules.board.replacing import left_out
from tablekit_horde.rules.model.piles import Pile, Side
from tablekit_horde.rules.play.telling import remind

_LIFELINK = "Its lifelink counts only if you type it: `attack 7 lifelink`, `with 2/2 lifelink`."


def mind_damage(draft: Draft, victim: Pile | Side, *, combat: bool) -> None:
    """A total does not say what dealt it, and may be a correction, so it is taken as dealt."""
    for pile in left_out(draft, victim, combat=combat):
        remind(draft, draft.cards[pile.card].name, "Its share of that damage was not added.")


def mind_lifelink(draft: Draft, *, attack: bool = False) -> None:
    """The program does not know which of the Survivors' creatures are in combat.

    A blocker that is named brings its own lifelink, but an `attack` is only a number.
    """
    for pile in draft.controlled_by("survivors"):
        info = draft.info(pile)
        given = [bonus.boost.cards for bonus in info.bonuses if "lifelink" in bonus.boost.keywords]
        gives = any(one.side != "horde" or (one.match == "host" and not pile.tag) for one in given)
        if gives or (attack and "lifelink" in (*info.keywords, *pile.gained)):
            remind(draft, draft.cards[pile.card].name, _LIFELINK)
