"""The Horde's attack: who attacks, and the damage."""

from collections.abc import Sequence
from typing import NamedTuple

from tablekit_horde.rules.abilities.triggers import fire
from tablekit_horde.rules.board.chance import scatter
from tablekit_horde.rules.board.looks import look
from tablekit_horde.rules.board.piles import Attack, Pile
from tablekit_horde.rules.board.reading import law_holds
from tablekit_horde.rules.cards import SHOWN
from tablekit_horde.rules.draft import Draft
from tablekit_horde.rules.events import Attacked, Changed
from tablekit_horde.rules.numbers import show
from tablekit_horde.rules.play.damage import add_poison, lose_life
from tablekit_horde.rules.play.permanents import add_counters, kill
from tablekit_horde.rules.state import Chore

_AT_THE_SURVIVORS = Attack()
_STAYING_HOME = frozenset({"defender", "can't attack"})


class Blow(NamedTuple):
    """What an attacking pile would deal now: `each` creature, `strikes` times, and so in all."""

    pile: Pile
    each: int = 0
    strikes: int = 0
    life: int = 0
    poison: int = 0
    loyalty: int = 0


def attackers(draft: Draft) -> list[Pile]:
    return [pile for pile in draft.battlefield.values() if pile.attack]


def blows(draft: Draft) -> list[Blow]:
    """The combat damage, if it were dealt now."""
    if draft.fog:
        return [Blow(pile) for pile in attackers(draft)]
    return [_blow(draft, pile, pile.attack) for pile in draft.battlefield.values() if pile.attack]


def _blow(draft: Draft, pile: Pile, attack: Attack) -> Blow:
    now = look(draft, pile)
    keywords = now.keywords
    if SHOWN.issuperset(keywords) and attack == _AT_THE_SURVIVORS and now.power > 0:
        return Blow(pile, now.power, 1, now.power * pile.copies)  # As most are.
    each, strikes = now.power + now.number("frenzy"), 2 if "double strike" in keywords else 1
    if attack.blocked:
        each, strikes = min(attack.through, now.power * strikes) * ("trample" in keywords), 1
    if each < 1:
        return Blow(pile)
    hits = strikes * pile.copies
    if attack.walker is not None:
        return Blow(pile, each, strikes, loyalty=each * hits)
    poison = now.number("toxic", "poisonous") * hits
    if "infect" in keywords:
        return Blow(pile, each, strikes, poison=poison + each * hits)
    return Blow(pile, each, strikes, each * hits, poison)


def declare_attackers(draft: Draft, _: Chore) -> None:
    """Every creature that can attack does, and taps."""
    able = [
        pile.turned("vigilance" not in keywords, _AT_THE_SURVIVORS)
        for pile in draft.own()
        if draft.kinds[pile.card].creature and not pile.tapped and "pacified" not in pile.marks
        if _STAYING_HOME.isdisjoint(keywords := look(draft, pile).keywords)
    ]
    draft.turn(able)
    for pile in able if draft.walkers else ():
        _share_among_walkers(draft, pile)
    fire(draft, "attacks", attackers(draft))


def _share_among_walkers(draft: Draft, pile: Pile) -> None:
    """Each creature attacks a Survivor or a planeswalker, at random."""
    shares = scatter(draft.rng["attack"], pile.copies, len(draft.walkers) + draft.players)
    for (walker, _), share in zip(draft.walkers, shares, strict=False):
        if share:
            draft.alter(draft.battlefield[pile.number].part(share), attack=Attack(walker))


def announce_attack(draft: Draft, _: Chore) -> None:
    rows: dict[str, tuple[str, int, int]] = {}
    damage = poison = 0
    for blow in blows(draft):
        name = draft.kinds[blow.pile.card].name
        _name, copies, dealt = rows.get(name, (name, 0, 0))
        rows[name] = name, copies + blow.pile.copies, dealt + blow.life
        damage, poison = damage + blow.life, poison + blow.poison
    draft.events.append(Attacked(tuple(rows.values()), damage, poison))


def deal_damage(draft: Draft, _: Chore) -> None:
    """All at once: so a lord that dies blocked has still pumped this attack."""
    dealt = blows(draft)
    lose_life(draft, sum(blow.life for blow in dealt), "combat")
    add_poison(draft, sum(blow.poison for blow in dealt))
    for walker, loyalty in draft.walkers:
        if lost := coming_at(walker, dealt):
            set_loyalty(draft, walker, loyalty - lost)
    for strike in (1, 2):
        if landed := [blow for blow in dealt if blow.strikes >= strike and not blow.loyalty]:
            fire(draft, "combat damage", [blow.pile for blow in landed], [b.each for b in landed])

    if struck := [blow.pile for blow in dealt if blow.pile.attack and blow.pile.attack.struck]:
        _take_blockers_damage(draft, struck)


def _take_blockers_damage(draft: Draft, struck: list[Pile]) -> None:
    phantoms = [pile for pile in struck if "phantom" in look(draft, pile).keywords]
    prevented = [] if law_holds(draft, "no prevention") else phantoms
    fire(draft, "damaged", [pile for pile in struck if pile not in prevented])
    add_counters(draft, phantoms, "+1/+1", -1)
    dying = [draft.battlefield[pile.number] for pile in struck if pile.attack and pile.attack.dies]
    kill(draft, dying)


def coming_at(walker: str, dealt: Sequence[Blow]) -> int:
    """The damage that some blows deal to one planeswalker."""
    return sum(b.loyalty for b in dealt if b.pile.attack and b.pile.attack.walker == walker)


def set_loyalty(draft: Draft, name: str, loyalty: int) -> None:
    """Add a Survivor's planeswalker, change its loyalty, or at 0 take it away."""
    walkers = dict(draft.walkers)
    walkers[name] = loyalty
    draft.walkers = tuple(walker for walker in walkers.items() if walker[1] > 0)
    now = f"has {show(loyalty)} loyalty" if loyalty > 0 else "is gone"
    draft.events.append(Changed(f"{name} {now}."))
