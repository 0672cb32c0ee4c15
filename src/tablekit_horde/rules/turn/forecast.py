"""The damage that is coming, with what will trigger before it is all dealt."""

from collections.abc import Callable
from typing import TypeAlias

from tablekit_horde.rules.board.blows import Blow, Forecast, attackers, blows
from tablekit_horde.rules.board.draft import Draft
from tablekit_horde.rules.model.events import Attacked
from tablekit_horde.rules.model.piles import Pile
from tablekit_horde.rules.play.dying import check_deaths
from tablekit_horde.rules.play.triggering import fire, listens
from tablekit_horde.rules.turn import blocks, combat

Run: TypeAlias = Callable[[Draft], None]
"""Runs a draft's agenda."""


def unblocked(draft: Draft) -> list[Pile]:
    return [pile for pile in attackers(draft) if pile.attack and not pile.attack.blocked]


def forecast(draft: Draft, run: Run) -> Forecast:
    """Where triggers or known blockers have a say, the attack is tried on a copy of the game."""
    plain = blows(draft)
    fought = [pile for pile in draft.battlefield.values() if pile.attack and pile.attack.blockers]
    if draft.fog or not (fought or _triggers_come_first(draft, plain)):
        return Forecast(plain)
    trial = draft.copy()
    trial.agenda.clear()
    fire(trial, "unblocked", unblocked(trial))
    strikes: list[combat.Strike] = []
    while not strikes or strikes[-1].first:
        # The whole of it is wanted, even if a part would end the game.
        trial.life, trial.poison = max(trial.life, 1), 0
        run(trial)
        if trial.question or any(trial.rng.position.values()) or blocks.trample_questions(trial):
            so_far = [blow for strike in strikes for blow in strike.blows]
            return Forecast(so_far + blows(trial) if strikes else plain, certain=False)
        strikes.append(combat.strike(trial))
    check_deaths(trial)
    clashes = [clash for strike in strikes for clash in strike.clashes]
    return Forecast(
        [blow for strike in strikes for blow in strike.blows],
        dying=frozenset(draft.battlefield.keys() - trial.battlefield.keys() if fought else ()),
        kills=tuple((clash.pile.number, dead) for clash in clashes for dead in clash.after.dead),
        lifelink=sum(strike.lifelink for strike in strikes),
    )


def _triggers_come_first(draft: Draft, plain: list[Blow]) -> bool:
    moments = draft.cards.moments
    if "unblocked" in moments and any(listens(draft, "unblocked", p) for p in unblocked(draft)):
        return True
    first = [blow.pile for blow in plain if blow.first]
    return len(first) < len(plain) and any(
        listens(draft, hit, pile)
        for pile in first
        for hit in ("combat damage", "planeswalker damage")
    )


def announce_attack(draft: Draft, run: Run) -> None:
    copies = dict(draft.named(attackers(draft)))
    damage, poison = dict.fromkeys(copies, 0), 0
    for blow in forecast(draft, run).blows:
        name = draft.cards[blow.pile.card].name
        damage[name] = damage.get(name, 0) + blow.life
        poison += blow.poison
    rows = tuple([(name, count, damage[name]) for name, count in copies.items()])
    draft.events.append(Attacked(rows, sum(damage.values()), poison))
