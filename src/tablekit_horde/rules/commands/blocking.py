"""The commands of a block: `block`, `blockers`, `doom` and `unblock`."""

from collections.abc import Iterator
from functools import partial

from tablekit import IllegalAction
from tablekit_horde.rules.board.draft import Draft
from tablekit_horde.rules.board.stats import stats
from tablekit_horde.rules.commands.card_plans import Plan, check_filter, on_some, permanents_named
from tablekit_horde.rules.commands.finding import Found, Need, take
from tablekit_horde.rules.commands.own_plans import in_play
from tablekit_horde.rules.commands.shares import mind_lifelink
from tablekit_horde.rules.commands.teams import matters_in_a_block
from tablekit_horde.rules.model import actions
from tablekit_horde.rules.model.actions import Team
from tablekit_horde.rules.model.piles import Blocker, Pile, total
from tablekit_horde.rules.numbers import show
from tablekit_horde.rules.turn import blocks

MOST_BLOCKERS = 100
"""Of one attacker."""

_UNBLOCKED = Need(lambda pile: pile.attack and not pile.attack.blocked, "that attacks unblocked")
_BLOCKED = Need(lambda pile: pile.attack and pile.attack.blocked, "that is blocked")
_WOULD_LIVE = Need(
    lambda pile: pile.attack and pile.attack.blocked and not pile.attack.dies,
    "that is blocked and not yet marked to die",
)


def block(draft: Draft, action: actions.Block) -> Plan:
    if action.team:
        return _block_with(draft, action.what, action.team)
    parts = permanents_named(draft, action.what, _UNBLOCKED)
    check_filter(draft, action.what, "Give the blocker's size, as in `with 1/1 deathtouch`.")
    dying = total(parts) if action.dying == "all" else action.dying
    if not 0 <= dying <= total(parts):
        raise IllegalAction(f"Of {show(total(parts))} blocked, {show(dying)} cannot die.")
    if 0 < dying < total(parts):
        take(draft, Found("battlefield", parts, dying, by_class=False))
    return on_some(draft, parts, blocks.block, dying)


def _block_with(draft: Draft, what: actions.What, team: Team) -> Plan:
    try:
        parts = permanents_named(draft, what, _UNBLOCKED)
    except IllegalAction as refusal:
        try:
            blocked = permanents_named(draft, what, _BLOCKED)
        except IllegalAction:
            raise refusal from None
        if any(pile.blockers for pile in blocked):
            raise IllegalAction(
                f"That is blocked already. Give all its blockers, as in `blockers {what} {team}`."
            ) from None
        return blockers(draft, actions.Blockers(what, team))
    return on_some(draft, parts, _meet, _shared_out(draft, parts, what, team))


def _meet(draft: Draft, parts: list[Pile], teams: list[tuple[int, tuple[Blocker, ...]]]) -> None:
    blocks.block_with(draft, parts, teams)
    if not all(one.name or one.has("lifelink") for _, team in teams for one in team):
        mind_lifelink(draft)


def blockers(draft: Draft, action: actions.Blockers) -> Plan:
    parts = permanents_named(draft, action.what, _BLOCKED)
    teams = _shared_out(draft, parts, action.what, action.team)
    return on_some(draft, parts, partial(blocks.block_with, anew=True), teams)


def _shared_out(
    draft: Draft, parts: list[Pile], what: actions.What, team: Team
) -> list[tuple[int, tuple[Blocker, ...]]]:
    """So many of the attackers, in order, and the blockers that each of those has."""
    team = team._replace(members=tuple(members(draft, team, total(parts))))
    attackers, size = total(parts), sum(copies for copies, _ in team.members)
    if attackers <= 1 or team.each or not size:
        if size > MOST_BLOCKERS:
            raise IllegalAction(f"One attacker can be given at most {MOST_BLOCKERS} blockers.")
        return [(attackers, tuple(one for copies, one in team.members for _ in range(copies)))]
    if size != attackers:
        one = what._replace(copies=1)
        raise IllegalAction(
            f"That could mean `block {what} with {team._replace(each=True)}`, or that they share "
            f"those blockers. For that, block one at a time, as in `block {one} with {team}`."
        )
    if len(team.members) > 1:  # Which meets which must not matter.
        take(draft, Found("battlefield", parts, 1, by_class=False))
    return [(copies, (blocker,)) for copies, blocker in team.members]


def members(
    draft: Draft, team: Team, attackers: int, *, combat: bool = True
) -> Iterator[tuple[int, Blocker]]:
    """A team's members, with those that are named as the Survivors' cards in play."""
    named: dict[int, list[str]] = {}
    for copies, blocker in team.members:
        if not blocker.name:
            yield copies, blocker
            continue
        creatures = [p for p in draft.controlled_by("survivors") if draft.cards[p.card].creature]
        if not (pile := in_play(draft, blocker.name, creatures)):
            raise IllegalAction(
                f"No creature of yours called `{blocker.name}` is in play here. Give its size."
            )
        info, words = draft.cards[pile.card], named.setdefault(pile.number, [])
        if words and blocker.name not in words:
            continue  # The second half of a name with a comma in it.
        words.append(blocker.name)
        if len(words) * (attackers if team.each else 1) > pile.copies:
            raise IllegalAction(f"{info.name} can block only one attacker.")
        if not blocker.toughness:
            if info.counts:
                raise IllegalAction(f"Give its size, as in `with my {blocker.name} as 4/4`.")
            now = stats(draft, pile)
            keywords = {word for word in now.keywords if matters_in_a_block(word)}
            if now.keywords.keys() & (blocks.UNHURT if combat else blocks.UNHURT[:1]):
                keywords.add("protection")
            power = 0 if combat and "deals no combat damage" in now.keywords else now.power
            blocker = Blocker(power, now.toughness, tuple(sorted(keywords)), damage=pile.damage)
        yield copies, blocker._replace(name=info.name)


def doom(draft: Draft, action: actions.Doom) -> Plan:
    return on_some(draft, permanents_named(draft, action.what, _WOULD_LIVE), blocks.doom)


def unblock(draft: Draft, action: actions.Unblock) -> Plan:
    return on_some(draft, permanents_named(draft, action.what, _BLOCKED), blocks.unblock)
