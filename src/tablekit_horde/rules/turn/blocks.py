"""The Survivors' blocks, and what only they know of them."""

from collections.abc import Sequence
from itertools import groupby
from typing import Any

from tablekit_horde.rules.board.blows import Blow, strikes
from tablekit_horde.rules.board.draft import Draft
from tablekit_horde.rules.board.stats import stats
from tablekit_horde.rules.cards import Ask, Moment
from tablekit_horde.rules.model.piles import Attack, Blocker, Pile, total
from tablekit_horde.rules.model.questions import Question, Struck, Tramples
from tablekit_horde.rules.model.sentences import blockers_listed
from tablekit_horde.rules.model.tasks import TurnStep
from tablekit_horde.rules.play import watching
from tablekit_horde.rules.play.asking import ask
from tablekit_horde.rules.play.telling import remind, report
from tablekit_horde.rules.play.triggering import fire, fire_for_blockers, listens
from tablekit_horde.rules.turn.clashes import lose_blockers

UNHURT = ("takes no damage", "takes no combat damage")
"""The keywords by which no blocker hurts a creature."""
_SPARES_BLOCKERS = frozenset({"deals no combat damage", "damage as if unblocked"})
_DEEDS: dict[Moment, str] = {"kills": "kill", "wounds": "damage"}


def block(draft: Draft, parts: Sequence[Pile], dying: int) -> None:
    """Block attackers, of which the first `dying` will die with the damage."""
    doomed, blocked = [], []
    for part in parts:
        dead, living = part.split(dying)
        dying -= dead.copies
        if dead.copies:
            doomed.append(_note(draft, dead, blocked=True, dies=True, struck=True))
            blocked.append(doomed[-1])
        if living.copies:
            blocked.append(_note(draft, living, blocked=True))
    report(draft, blocked, "is blocked", "are blocked")
    report(draft, doomed, "will die with the damage", "will die with the damage")
    for pile in doomed:
        _mind_protection(draft, pile)
    for _, alike in groupby(blocked, key=lambda pile: pile.card):
        piles = tuple(alike)
        draft.agenda += [TurnStep("ask if struck", piles), TurnStep("ask how much tramples", piles)]
    fire(draft, "blocked", blocked)
    watching.happened(draft, "blocks", total(blocked))


def block_with(
    draft: Draft,
    parts: Sequence[Pile],
    teams: Sequence[tuple[int, tuple[Blocker, ...]]],
    *,
    anew: bool = False,
) -> None:
    """Block attackers: so many of them, in order, by each team. `anew` if they were blocked."""
    waiting, blocked = list(parts), []
    for copies, team in teams:
        while copies:
            some, rest = waiting[0].split(copies)
            waiting[:1] = [rest] if rest.copies else []
            copies -= some.copies
            blocked.append(_set_blockers(draft, some, team, anew))
    if not anew:
        fire(draft, "blocked", blocked)
        watching.happened(draft, "blocks", sum(copies * len(team) for copies, team in teams))


def _set_blockers(draft: Draft, part: Pile, team: tuple[Blocker, ...], anew: bool) -> Pile:
    keywords, by = stats(draft, part).keywords, blockers_listed(team) or "nothing any more"
    report(draft, [part], f"is blocked by {by}", f"are each blocked by {by}")
    if len(team) == 1 and "menace" in keywords and not anew:
        remind(draft, draft.cards[part.card].name, "It has menace, and takes two blockers.")
    for keyword in () if anew else keywords:
        if keyword.startswith("protection from"):
            sentence = f"It has {keyword}, and no such creature can block it."
            remind(draft, draft.cards[part.card].name, sentence)
    order = list(team)
    if (flanking := keywords.get("flanking")) and not anew:
        order = [b if b.has("flanking") else b.shrunk(flanking) for b in team]
        lose_blockers(
            draft, part, [b for b, now in zip(team, order, strict=True) if now.toughness < 1]
        )
        order = [blocker for blocker in order if blocker.toughness > 0]
    if len(set(order)) > 1:
        draft.rng["blockers"].shuffle(order)
    walker = part.attack and part.attack.walker
    return draft.alter(part, attack=Attack(walker, blocked=True, blockers=tuple(order)))


def doom(draft: Draft, parts: Sequence[Pile]) -> None:
    """Blocked attackers will die with the damage."""
    doomed = [_note(draft, part, dies=True, struck=not part.blockers) for part in parts]
    report(draft, doomed, "will die with the damage", "will die with the damage")
    for pile in doomed:
        _mind_protection(draft, pile)


def _mind_protection(draft: Draft, pile: Pile) -> None:
    """The table is the authority on what dies, but it may have overlooked what a lord grants."""
    keywords = stats(draft, pile).keywords
    protection: list[str] = [
        word for word in ("indestructible", "regeneration") if word in keywords
    ]
    protection += [f'"{word}"' for word in UNHURT if word in keywords]
    protection += ["a shield counter"] * bool(pile.counter("shield"))
    if protection:
        sentence = f"It has {protection[0]}. If that saves it, `undo` and block without `die`."
        remind(draft, draft.cards[pile.card].name, sentence)


def unblock(draft: Draft, parts: Sequence[Pile]) -> None:
    report(draft, parts, "is no longer blocked", "are no longer blocked")
    for part in parts:
        if listens(draft, "blocked", part):
            sentence = "What its block set off still stands. `undo` the block to take that back."
            remind(draft, draft.cards[part.card].name, sentence)
        draft.alter(part, attack=Attack(part.attack and part.attack.walker))


def _note(draft: Draft, part: Pile, **facts: Any) -> Pile:
    return draft.alter(part, attack=(part.attack or Attack())._replace(**facts))


def _still_blocked(draft: Draft, step: TurnStep) -> list[Pile]:
    # The triggers of the block came first, and may have changed or removed them.
    piles = (draft.battlefield.get(pile.number) for pile in step.piles)
    return [pile for pile in piles if pile and pile.attack]


def ask_if_struck(draft: Draft, step: TurnStep) -> None:
    caring = [
        pile
        for pile in _still_blocked(draft, step)
        if pile.attack and not pile.attack.struck
        if "phantom" in stats(draft, pile).keywords
        or pile.counter("shield")
        or listens(draft, "damaged", pile)
        or listens(draft, "spared", pile)
    ]
    if (
        caring
        and ask(step.answers, Question(Struck(draft.named(caring)), "yes/no", "yes")) == "yes"
    ):
        for pile in caring:
            _note(draft, pile, struck=True)


def trampling(draft: Draft, pile: Pile) -> tuple[int, bool] | None:
    """All that decides what a blocked trampler gets through: its damage, and deathtouch."""
    now = stats(draft, pile)
    in_doubt = pile.attack and "damage as if unblocked" not in now.keywords
    damage = now.blow * len(strikes(pile.attack, now)) if pile.attack and in_doubt else 0
    return (
        (damage, "deathtouch" in now.keywords) if damage > 0 and "trample" in now.keywords else None
    )


def trample_questions(draft: Draft) -> list[TurnStep]:
    """One for each name of blocked trampler that has changed since the table answered for it."""
    stale: dict[str, list[Pile]] = {}
    for pile in draft.battlefield.values():
        attack = pile.attack
        if (
            attack
            and attack.blocked
            and attack.blockers is None
            and (now := trampling(draft, pile))
        ):
            then = attack.asked_at
            still_stopped = then and not attack.through and now[0] <= then[0] and now[1] <= then[1]
            if now != then and not still_stopped:
                stale.setdefault(pile.card, []).append(pile)
    return [TurnStep("ask how much tramples", tuple(piles)) for piles in stale.values()]


def ask_how_much_tramples(draft: Draft, step: TurnStep) -> None:
    """One answer for all of a name, shared out among them as evenly as their sizes allow."""
    blocked = ((trampling(draft, pile), pile) for pile in _still_blocked(draft, step))
    tramplers = sorted(((now, pile) for now, pile in blocked if now), key=lambda one: one[0][0])
    if not tramplers:
        return
    piles = [pile for _, pile in tramplers]
    most = sum(damage * pile.copies for (damage, _), pile in tramplers)
    likely = sum(_likely_through(pile, damage) * pile.copies for (damage, _), pile in tramplers)
    question = Question(Tramples(draft.named(piles), most), "number", likely, most)
    left, among = int(ask(step.answers, question)), total(piles)
    for now, pile in tramplers:
        share = min(now[0] * pile.copies, -(-left * pile.copies // among))
        left, among = left - share, among - pile.copies
        each, extra = divmod(share, pile.copies)
        for part, through in zip(pile.split(extra), (each + 1, each), strict=True):
            if part.copies:
                _note(draft, part, through=through, asked_at=now)


def _likely_through(pile: Pile, damage: int) -> int:
    """If the blockers soak up what they did at the last answer."""
    attack = pile.attack
    if not (attack and attack.asked_at and attack.through):
        return 0
    return max(0, damage - attack.asked_at[0] + attack.through)


def ask_what_they_hurt(draft: Draft, dealt: Sequence[Blow]) -> None:
    """Of blockers without sizes, the table says how many a strike damaged or killed."""
    for pile in (blow.pile for blow in dealt):
        attack, now = pile.attack, stats(draft, pile)
        strikes_them = now.blow > 0 and _SPARES_BLOCKERS.isdisjoint(now.keywords)
        if attack and attack.blocked and attack.blockers is None and strikes_them:
            for moment, deed in _DEEDS.items():
                question = f"How many blockers did it {deed}?"
                count = Ask.model_construct(ask=question, default=int(not attack.struck_first))
                fire_for_blockers(draft, moment, pile, count)


def note_first_strike(draft: Draft, blow: Blow) -> None:
    """What is left to trample through is the second strike's."""
    attack = blow.pile.attack
    assert attack
    pile = _note(draft, draft.battlefield[blow.pile.number], struck_first=True)
    if attack.blocked and attack.blockers is None:
        _note(
            draft, pile, through=max(0, attack.through - blow.each), asked_at=trampling(draft, pile)
        )
