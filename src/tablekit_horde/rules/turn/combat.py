"""The Horde's attack: who attacks, and the damage."""

from tablekit_horde.rules.board.blows import AT_THE_SURVIVORS, attackers, blows, coming_at
from tablekit_horde.rules.board.chance import scatter
from tablekit_horde.rules.board.draft import Draft
from tablekit_horde.rules.board.reading import law_holds
from tablekit_horde.rules.board.stats import stats
from tablekit_horde.rules.model.events import Attacked
from tablekit_horde.rules.model.piles import Attack, Pile
from tablekit_horde.rules.model.tasks import TurnStep
from tablekit_horde.rules.play.damage import add_poison, lose_life, set_loyalty
from tablekit_horde.rules.play.permanents import add_counters, kill
from tablekit_horde.rules.play.triggering import fire

_STAYING_HOME = frozenset({"defender", "can't attack"})


def declare_attackers(draft: Draft, _: TurnStep) -> None:
    """Every creature that can attack does, and taps."""
    able = [
        pile.turned("vigilance" not in keywords, AT_THE_SURVIVORS)
        for pile in draft.own()
        if draft.cards[pile.card].creature and not pile.tapped and "pacified" not in pile.marks
        if _STAYING_HOME.isdisjoint(keywords := stats(draft, pile).keywords)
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


def announce_attack(draft: Draft, _: TurnStep) -> None:
    rows: dict[str, tuple[str, int, int]] = {}
    damage = poison = 0
    for blow in blows(draft):
        name = draft.cards[blow.pile.card].name
        _name, copies, dealt = rows.get(name, (name, 0, 0))
        rows[name] = name, copies + blow.pile.copies, dealt + blow.life
        damage, poison = damage + blow.life, poison + blow.poison
    draft.events.append(Attacked(tuple(rows.values()), damage, poison))


def deal_damage(draft: Draft, _: TurnStep) -> None:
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
    phantoms = [pile for pile in struck if "phantom" in stats(draft, pile).keywords]
    prevented = [] if law_holds(draft, "no prevention") else phantoms
    fire(draft, "damaged", [pile for pile in struck if pile not in prevented])
    add_counters(draft, phantoms, "+1/+1", -1)
    dying = [draft.battlefield[pile.number] for pile in struck if pile.attack and pile.attack.dies]
    kill(draft, dying)
