"""The Horde's attack: who attacks, and the damage."""

from collections.abc import Sequence
from typing import NamedTuple

from tablekit_horde.rules.abilities.triggers import fire
from tablekit_horde.rules.board.chance import scatter
from tablekit_horde.rules.board.looks import look
from tablekit_horde.rules.board.piles import Attack, Pile
from tablekit_horde.rules.board.reading import law_holds
from tablekit_horde.rules.draft import Draft
from tablekit_horde.rules.events import Attacked, Changed
from tablekit_horde.rules.numbers import show
from tablekit_horde.rules.play.damage import add_poison, lose_life
from tablekit_horde.rules.play.permanents import add_counters, kill
from tablekit_horde.rules.state import Chore

_AT_THE_SURVIVORS = Attack()


class Blow(NamedTuple):
    """What an attacking pile would deal now: `each` creature, `strikes` times, and so in all."""

    pile: Pile
    each: int
    strikes: int
    life: int
    poison: int
    loyalty: int


def attackers(draft: Draft) -> list[Pile]:
    return [pile for pile in draft.battlefield.values() if pile.attack]


def blows(draft: Draft) -> list[Blow]:
    """The combat damage, if it were dealt now."""
    return [_blow(draft, pile, pile.attack) for pile in draft.battlefield.values() if pile.attack]


def _blow(draft: Draft, pile: Pile, attack: Attack) -> Blow:
    now = look(draft, pile)
    each, strikes, keywords = max(0, now.power), 1, now.keywords
    if "double strike" in keywords:
        strikes = 2
    if attack.blocked:
        each, strikes = min(attack.through, each * strikes) * ("trample" in keywords), 1
    elif keywords:
        each = max(0, now.power + now.number("frenzy"))
    if draft.fog or not each:
        return Blow(pile, 0, 0, 0, 0, 0)
    hits = strikes * pile.copies
    if attack.walker is not None:
        return Blow(pile, each, strikes, 0, 0, each * hits)
    poison = now.number("toxic", "poisonous") * hits if keywords else 0
    if "infect" in keywords:
        return Blow(pile, each, strikes, 0, poison + each * hits, 0)
    return Blow(pile, each, strikes, each * hits, poison, 0)


def declare_attackers(draft: Draft, _: Chore) -> None:
    """Every creature that can attack does, and taps."""
    able = [
        (pile, look(draft, pile).keywords)
        for pile in draft.own()
        if draft.kinds[pile.card].creature and not pile.tapped and "pacified" not in pile.marks
    ]
    for pile, keywords in able:
        if "defender" not in keywords and "can't attack" not in keywords:
            _aim(draft, pile, tapped="vigilance" not in keywords)
    fire(draft, "attacks", attackers(draft))


def _aim(draft: Draft, pile: Pile, *, tapped: bool) -> None:
    """Each creature attacks a Survivor or a planeswalker, at random."""
    if draft.walkers:
        shares = scatter(draft.rng["attack"], pile.copies, len(draft.walkers) + draft.players)
        for (walker, _), share in zip(draft.walkers, shares, strict=False):
            if share:
                part = draft.battlefield[pile.number].part(share)
                draft.alter(part, tapped=tapped, attack=Attack(walker))
        pile = draft.battlefield[pile.number]
    if not pile.attack:
        draft.put(Pile(*pile[:4], tapped, _AT_THE_SURVIVORS, *pile[6:]))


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
        landed = [blow for blow in dealt if blow.strikes >= strike and not blow.loyalty]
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
