"""How an attacker deals its damage to blockers whose sizes the table has given."""

from typing import NamedTuple

from tablekit_horde.rules.board.draft import Draft
from tablekit_horde.rules.board.info import Stats
from tablekit_horde.rules.board.laws import law_holds
from tablekit_horde.rules.board.protection import is_protected
from tablekit_horde.rules.board.replacing import damage_dealt
from tablekit_horde.rules.board.stats import stats
from tablekit_horde.rules.model.piles import Blocker, Pile


class Aftermath(NamedTuple):
    """After one strike: the blockers `left` in combat, the `dead`, and what tramples `through`.

    `withered` are those that live on with so many -1/-1 counters.
    """

    left: tuple[Blocker, ...]
    dead: tuple[Blocker, ...]
    through: int
    withered: tuple[tuple[Blocker, int], ...]


def still_blocking(draft: Draft, blockers: tuple[Blocker, ...]) -> tuple[Blocker, ...]:
    """Without those that were cards in play, and have left it."""
    return tuple(one for one in blockers if not one.name or card_of(draft, one))


def card_of(draft: Draft, blocker: Blocker) -> Pile | None:
    piles = draft.controlled_by("survivors") if blocker.name else ()
    named = (pile for pile in piles if draft.cards[pile.card].name == blocker.name)
    return min(named, key=lambda pile: pile.damage, default=None)


def strike_blockers(draft: Draft, pile: Pile, blockers: tuple[Blocker, ...]) -> Aftermath:
    """Each blocker in turn is assigned lethal damage. The rest tramples, or goes to the last."""
    now = stats(draft, pile)
    power, tramples, deadly = (
        max(0, now.blow) * ("damage as if unblocked" not in now.keywords),
        "trample" in now.keywords,
        "deathtouch" in now.keywords,
    )
    left, dead, withered = [], [], []
    blockers = still_blocking(draft, blockers)
    for place, blocker in enumerate(blockers, 1):
        lethal = 1 if deadly else max(0, blocker.toughness - blocker.damage)
        damage = power if place == len(blockers) and not tramples else min(power, lethal)
        power -= damage
        damage = damage_dealt(draft, pile, None, damage, combat=True)
        hurt, dies = wounded(draft, pile, blocker, damage)
        if dies:
            dead.append(blocker)
            continue
        withered += [(blocker, damage)] if hurt.toughness < blocker.toughness else []
        # One that regenerates leaves combat.
        left += [] if hurt != blocker and _is_destroyed(hurt, deadly) else [hurt]
    return Aftermath(tuple(left), tuple(dead), power * tramples, tuple(withered))


def wounded(draft: Draft, pile: Pile, own: Blocker, damage: int) -> tuple[Blocker, bool]:
    """A Survivor's creature once one of a pile has dealt it damage, and whether it dies of that."""
    if damage < 1 or _is_protected(draft, own, pile):
        return own, False
    keywords = stats(draft, pile).keywords
    withers = {"wither", "infect"} & keywords.keys() or law_holds(draft, "all damage withers")
    hurt = own.shrunk(damage) if withers else own._replace(damage=own.damage + damage)
    destroyed = _is_destroyed(hurt, "deathtouch" in keywords) and not hurt.has("regeneration")
    return hurt, hurt.toughness <= 0 or destroyed


def is_safe_from(draft: Draft, attacker: Pile, blocker: Blocker) -> bool:
    """Whether its protection surely prevents a blocker's damage. Only a named one has a colour."""
    now, card = stats(draft, attacker), card_of(draft, blocker)
    from_all = {"protection from everything", "protection from creatures"} & now.keywords.keys()
    safe = from_all or (card and is_protected(draft.cards[card.card], now))
    return bool(safe) and not law_holds(draft, "no prevention")


def _is_destroyed(hurt: Blocker, deadly: bool) -> bool:
    return (deadly or hurt.damage >= hurt.toughness) and not hurt.has("indestructible")


def _is_protected(draft: Draft, blocker: Blocker, attacker: Pile) -> bool:
    protected = blocker.has("protection") or is_protected(
        draft.cards[attacker.card], Stats(0, 0, dict.fromkeys(blocker.keywords, 1))
    )
    return protected and not law_holds(draft, "no prevention")
