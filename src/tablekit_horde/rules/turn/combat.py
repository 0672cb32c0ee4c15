"""The Horde's attack: who attacks, and the damage."""

from typing import NamedTuple

from tablekit_horde.rules.board.blows import AT_THE_SURVIVORS, Blow, attackers, blows, coming_at
from tablekit_horde.rules.board.chance import scatter
from tablekit_horde.rules.board.draft import Draft
from tablekit_horde.rules.board.laws import law_holds
from tablekit_horde.rules.board.stats import stats
from tablekit_horde.rules.model.piles import Attack, Pile, total
from tablekit_horde.rules.model.tasks import TurnStep
from tablekit_horde.rules.play import designations, watching
from tablekit_horde.rules.play.damage import add_poison, lose_life, set_loyalty
from tablekit_horde.rules.play.dying import kill
from tablekit_horde.rules.play.permanents import add_counters
from tablekit_horde.rules.play.triggering import fire
from tablekit_horde.rules.turn import blocks, clashes
from tablekit_horde.rules.turn.clashes import Clash
from tablekit_horde.rules.turn.limits import within_caps

_STAYING_HOME = frozenset({"defender", "can't attack"})


class Strike(NamedTuple):
    """One step of combat damage, as it was dealt."""

    first: bool
    blows: list[Blow]
    clashes: list[Clash]
    lifelink: int


def declare_attackers(draft: Draft, _: TurnStep) -> None:
    """Every creature that can attack does, and taps."""
    able = [
        pile.turned("vigilance" not in keywords, AT_THE_SURVIVORS)
        for pile in draft.own()
        if draft.cards[pile.card].creature and not pile.tapped and "pacified" not in pile.marks
        if _STAYING_HOME.isdisjoint(keywords := stats(draft, pile).keywords)
        or ("attacks despite defender" in keywords and "can't attack" not in keywords)
    ]
    if draft.cards.limits:
        able = _within_limits(draft, able)
    draft.turn(able)
    for pile in able if draft.walkers else ():
        _share_among_walkers(draft, pile)
    for pile in attackers(draft) if "attacked" in draft.cards.duties else ():
        draft.alter(pile, marks=pile.marked("attacked"))
    if "tapped" in draft.cards.moments:
        fire(draft, "tapped", [pile for pile in attackers(draft) if pile.tapped])
    fire(draft, "attacks", attackers(draft))


def _within_limits(draft: Draft, able: list[Pile]) -> list[Pile]:
    piles = within_caps(draft, "attack", [draft.battlefield[pile.number] for pile in able])
    if total(piles) == 1 and "can't attack alone" in stats(draft, piles[0]).keywords:
        return []
    return [p.turned("vigilance" not in stats(draft, p).keywords, AT_THE_SURVIVORS) for p in piles]


def _share_among_walkers(draft: Draft, pile: Pile) -> None:
    """Each creature attacks a Survivor or a planeswalker, at random."""
    shares = scatter(draft.rng["attack"], pile.copies, len(draft.walkers) + draft.players)
    for (walker, _), share in zip(draft.walkers, shares, strict=False):
        if share:
            draft.alter(draft.battlefield[pile.number].part(share), attack=Attack(walker))


def deal_damage(draft: Draft, step: TurnStep) -> None:
    """Deal first-strike damage and come back for the rest, or deal the rest."""
    if questions := blocks.trample_questions(draft):
        draft.agenda[:0] = [*questions, step]
    elif strike(draft).first:
        # What first-strike damage sets off resolves before the rest is dealt.
        draft.agenda.insert(_first_step(draft), step)


def _first_step(draft: Draft) -> int:
    steps = (n for n, task in enumerate(draft.agenda) if isinstance(task, TurnStep))
    return next((n for n in steps if not draft.agenda[n].urgent), len(draft.agenda))


def strike(draft: Draft) -> Strike:
    """Deal the next blows, all at once: so a lord that dies blocked has still pumped them."""
    dealt = blows(draft)
    fighting = [pile for pile in draft.battlefield.values() if pile.attack and pile.attack.blockers]
    first = any(blow.first for blow in dealt) or clashes.strike_first(draft, fighting)
    if first and any(map(_has_had_first_strike, attackers(draft))):
        # Its time has passed: one that gained first strike since then deals its damage once.
        first = False
        dealt = [*{blow.pile.number: blow._replace(first=False) for blow in dealt}.values()]
    elif first:
        dealt = [blow for blow in dealt if blow.first]
    fought = clashes.clashes(draft, fighting, dealt, first=first) if fighting else []
    lose_life(draft, sum([blow.life for blow in dealt]), "combat")
    add_poison(draft, sum([blow.poison for blow in dealt]))
    if draft.monarch and any(blow.life or blow.poison for blow in dealt):
        designations.crown(draft, "horde")
    for walker, loyalty in draft.walkers:
        if lost := coming_at(walker, dealt):
            set_loyalty(draft, walker, loyalty - lost)
    if "combat damage" in draft.cards.moments:
        landed = [blow for blow in dealt if blow.each and not blow.loyalty]
        fire(draft, "combat damage", [blow.pile for blow in landed], [blow.each for blow in landed])
    if "planeswalker damage" in draft.cards.moments:
        aside = [blow for blow in dealt if blow.each and blow.loyalty]
        fire(
            draft,
            "planeswalker damage",
            [blow.pile for blow in aside],
            [blow.each for blow in aside],
        )
    lifelink = sum([clashes.deal(draft, clash, first=first) for clash in fought])
    if not (draft.fog or draft.cards.moments.isdisjoint(("wounds", "kills"))):
        blocks.ask_what_they_hurt(draft, dealt)
    for blow in dealt if first else ():
        blocks.note_first_strike(draft, blow)
    watched = "dies" in draft.cards.moments and not (first or draft.fog)
    met = [(p, a) for p in draft.battlefield.values() if (a := p.attack) and a != AT_THE_SURVIVORS]
    if watched and any(attack.blocked and attack.blockers is None for _, attack in met):
        watching.may_have_died(draft)
    if not first and (struck := [pile for pile, attack in met if attack.struck]):
        _take_blockers_damage(draft, struck)
    return Strike(first, dealt, fought, lifelink)


def _has_had_first_strike(pile: Pile) -> bool:
    return bool(pile.attack and pile.attack.struck_first) or any(
        blocker.struck_first for blocker in pile.blockers
    )


def _take_blockers_damage(draft: Draft, struck: list[Pile]) -> None:
    phantoms = [pile for pile in struck if "phantom" in stats(draft, pile).keywords]
    shielded = [pile for pile in struck if pile.counter("shield") and pile not in phantoms]
    unhurt = [pile for pile in struck if stats(draft, pile).keywords.keys() & blocks.UNHURT]
    prevented = [] if law_holds(draft, "no prevention") else [*phantoms, *shielded, *unhurt]
    fire(draft, "damaged", [pile for pile in struck if pile not in prevented])
    fire(draft, "spared", [pile for pile in unhurt if pile in prevented])
    add_counters(draft, phantoms, "+1/+1", -1)
    add_counters(draft, shielded, "shield", -1)
    dying = [draft.battlefield[pile.number] for pile in struck if pile.attack and pile.attack.dies]
    kill(draft, dying)
