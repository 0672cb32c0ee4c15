"""The command `fight`, for a fight that no card in the program's hands brings about."""

from functools import partial

from tablekit import IllegalAction
from tablekit_horde.rules.board.blockers import card_of, is_safe_from, wounded
from tablekit_horde.rules.board.draft import Draft
from tablekit_horde.rules.board.replacing import damage_dealt
from tablekit_horde.rules.board.stats import stats
from tablekit_horde.rules.commands.blocking import members
from tablekit_horde.rules.commands.card_plans import Plan, creatures_named
from tablekit_horde.rules.model import actions
from tablekit_horde.rules.model.events import Changed
from tablekit_horde.rules.model.piles import Blocker, Pile, total
from tablekit_horde.rules.numbers import show
from tablekit_horde.rules.play.damage import gain_life
from tablekit_horde.rules.play.permanents import hit
from tablekit_horde.rules.turn.clashes import lose_blockers


def fight(draft: Draft, action: actions.Fight) -> Plan:
    parts = creatures_named(draft, action.what)
    own = list(members(draft, action.team, 1, combat=False))
    if total(parts) != 1 or parts[0].controller != "horde" or [n for n, _ in own] != [1]:
        raise IllegalAction("A fight is between one creature of the Horde's and one of yours.")
    return partial(_fight, draft, parts[0], own[0][1])


def _fight(draft: Draft, pile: Pile, own: Blocker) -> None:
    """Both amounts are worked out before either is dealt."""
    card = card_of(draft, own)
    taken = damage_dealt(draft, pile, card, stats(draft, pile).power, combat=False)
    dealt = damage_dealt(draft, card, pile, own.power, combat=False)
    dealt *= not is_safe_from(draft, pile, own)
    _, dies = wounded(draft, pile, own, taken)
    source = draft.cards[card.card] if card else None
    withers, deadly = own.has("wither", "infect"), own.has("deathtouch")
    [hurt] = hit(draft, [pile], dealt, source=source, withers=withers, deadly=deadly)
    harm = hurt.damage - pile.damage + hurt.counter("-1/-1") - pile.counter("-1/-1")
    if harm and own.has("lifelink"):
        gain_life(draft, harm)
    if dies:
        lose_blockers(draft, hurt, [own])
    elif card:
        hit(draft, [card.part(1)], taken, source=draft.cards[pile.card])
    elif taken > 0:
        draft.events.append(Changed(f"Your {own} is dealt {show(taken)} damage, and lives."))
