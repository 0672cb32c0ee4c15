"""Combat damage between attackers and the blockers whose sizes the table has given."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from tablekit_horde.rules.board.blockers import (
    Aftermath,
    card_of,
    is_safe_from,
    still_blocking,
    strike_blockers,
)
from tablekit_horde.rules.board.blows import Blow
from tablekit_horde.rules.board.draft import Draft
from tablekit_horde.rules.board.laws import law_holds
from tablekit_horde.rules.board.replacing import damage_dealt
from tablekit_horde.rules.board.stats import stats
from tablekit_horde.rules.cards import Remind
from tablekit_horde.rules.model.instructions import Instruction
from tablekit_horde.rules.model.piles import Blocker, Pile
from tablekit_horde.rules.model.sentences import blockers_listed
from tablekit_horde.rules.numbers import counted
from tablekit_horde.rules.play import watching
from tablekit_horde.rules.play.damage import gain_life
from tablekit_horde.rules.play.dying import kill
from tablekit_horde.rules.play.permanents import hit
from tablekit_horde.rules.play.telling import instruct
from tablekit_horde.rules.play.triggering import fire_for_blockers

_HARD_TO_KILL = frozenset({"indestructible", "regeneration"})


class Clash(NamedTuple):
    """A blocked pile in one step of damage: what it does to its blockers, and which strike it."""

    pile: Pile
    after: Aftermath
    strikers: tuple[Blocker, ...]


def strike_first(draft: Draft, piles: Sequence[Pile]) -> bool:
    """Whether any blocker of these attackers does."""
    return not draft.fog and any(b.strikes(first=True) for pile in piles for b in pile.blockers)


def clashes(
    draft: Draft, piles: Sequence[Pile], dealt: Sequence[Blow], *, first: bool
) -> list[Clash]:
    """All of it is worked out before any is dealt. A fog prevents the blockers' damage too."""
    striking = {blow.pile.number for blow in dealt}
    return [
        Clash(
            pile,
            strike_blockers(draft, pile, pile.blockers)
            if pile.number in striking
            else Aftermath(pile.blockers, (), 0, ()),
            tuple(b for b in still_blocking(draft, pile.blockers) if b.strikes(first=first)),
        )
        for pile in piles
        if not draft.fog
    ]


def deal(draft: Draft, clash: Clash, *, first: bool) -> int:
    """Returns the life gained. Attackers with lethal damage die when deaths are next checked."""
    life = draft.life
    pile = draft.battlefield[clash.pile.number]
    assert pile.attack
    left = tuple(b._replace(struck_first=b.strikes(first=first)) for b in clash.after.left)
    wounded = Counter(still_blocking(draft, pile.blockers)) - Counter(clash.after.left)
    pile = draft.alter(pile, attack=pile.attack._replace(blockers=left))
    for withers in (False, True):
        strikers = [b for b in clash.strikers if b.has("wither", "infect") == withers]
        pile = _hurt(draft, pile, strikers, withers)
    if clash.after.dead:
        fire_for_blockers(draft, "kills", pile, len(clash.after.dead))
    if wounded:
        fire_for_blockers(draft, "wounds", pile, wounded.total())
    lose_blockers(draft, pile, clash.after.dead)
    for blocker, counters in clash.after.withered:
        whose = f"{'each' if pile.copies > 1 else 'your'} {blocker.label} that blocked it"
        _tell(draft, pile, f"Put {counted(counters, '-1/-1 counter')} on {whose}.")
    return draft.life - life


def _hurt(draft: Draft, pile: Pile, strikers: list[Blocker], withers: bool) -> Pile:
    absorb = 0 if law_holds(draft, "no prevention") else stats(draft, pile).number("absorb")
    dealing = [
        (b, damage_dealt(draft, None, pile, b.power, combat=True) - absorb)
        for b in strikers
        if b.power > 0 and not is_safe_from(draft, pile, b)
    ]
    immune = "takes no combat damage" in stats(draft, pile).keywords
    if not dealing or (immune and not law_holds(draft, "no prevention")):
        return pile
    # They hit as one, so that it is dealt damage once. `hit` takes off what it absorbs once more.
    damage = sum(max(0, dealt) for _, dealt in dealing) + absorb
    deadly = any(blocker.has("deathtouch") and dealt > 0 for blocker, dealt in dealing)
    [hurt] = hit(draft, [pile], damage, withers=withers, deadly=deadly)
    if (hurt.damage, hurt.counter("-1/-1")) != (pile.damage, pile.counter("-1/-1")):
        for blocker, dealt in dealing:
            if blocker.has("lifelink") and dealt > 0:
                gain_life(draft, dealt * pile.copies, pile.copies)
    return hurt


def lose_blockers(draft: Draft, pile: Pile, dead: Sequence[Blocker]) -> None:
    """Each of a pile has killed such blockers."""
    if dead:
        verb = "dies" if len(dead) * pile.copies == 1 else "die"
        _tell(draft, pile, f"Your {blockers_listed(dead, pile.copies)} {verb}.")
    if unnamed := sum(not blocker.name for blocker in dead):
        watching.happened(draft, "dies", unnamed * pile.copies, told=False)
    for blocker in dead:
        if not (card := card_of(draft, blocker)):
            continue
        if draft.cards[card.card].counts or stats(draft, card).keywords.keys() & _HARD_TO_KILL:
            kill(draft, [card.part(pile.copies)])
        else:  # So that it dies together with the attackers, and they see one another die.
            draft.alter(card.part(pile.copies), damage=stats(draft, card).toughness)


def _tell(draft: Draft, pile: Pile, sentence: str) -> None:
    instruct(draft, Instruction(draft.cards[pile.card].name, Remind(text=sentence)))
