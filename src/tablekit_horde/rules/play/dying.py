"""Permanents dying: by a kill, by destruction, by sacrifice, or of their size."""

from collections.abc import Sequence

from tablekit_horde.rules.board.chance import pick
from tablekit_horde.rules.board.draft import Draft, until_changed
from tablekit_horde.rules.board.stats import stats, surely_survives
from tablekit_horde.rules.model.piles import Pile, plus, total
from tablekit_horde.rules.play.permanents import add_counters
from tablekit_horde.rules.play.telling import report
from tablekit_horde.rules.play.triggering import fire
from tablekit_horde.rules.play.zones import move


def kill(draft: Draft, parts: Sequence[Pile]) -> list[Pile]:
    """They die now, whatever protects them."""
    return move(draft, parts, "battlefield", "graveyard") if parts else []


def destroy(draft: Draft, parts: Sequence[Pile], *, regenerate: bool = True) -> list[Pile]:
    """Kill all but the indestructible and those that regenerate. Returns the dead."""
    return kill(draft, _unprotected(draft, parts, regenerate))


def _unprotected(draft: Draft, parts: Sequence[Pile], regenerate: bool) -> list[Pile]:
    doomed, immune, regenerated = [], [], []
    for part in parts:
        keywords = stats(draft, part).keywords
        if "indestructible" in keywords:
            immune.append(part)
        elif (
            part.counters and part.counter("shield") and part.damage < stats(draft, part).toughness
        ):
            add_counters(draft, [part], "shield", -1)
        elif part.wears and (armor := _umbra_on(draft, part)):
            draft.alter(part, damage=0, marks=part.unmarked("deathtouched"))
            doomed += [] if armor[0] in parts else armor[:1]
        elif regenerate and "regeneration" in keywords:
            regenerated.append(part)
        else:
            doomed.append(part)
    report(draft, immune, "is indestructible", "are indestructible")
    report(draft, regenerated, "regenerates", "regenerate")
    for part in regenerated:
        draft.alter(part, tapped=True, attack=None, damage=0, marks=part.unmarked("deathtouched"))
    return doomed


def _umbra_on(draft: Draft, pile: Pile) -> list[Pile]:
    auras = (other for other in draft.battlefield.values() if other.tag in pile.wears)
    return [aura for aura in auras if "umbra armor" in stats(draft, aura).keywords]


def sacrifice(
    draft: Draft, piles: Sequence[Pile], count: int | None, how: str | None = None
) -> list[Pile]:
    """The Horde gives up so many of these, or all, choosing as its rule set says."""
    ranks = [list(piles)]
    if draft.rules.sacrifice == "tokens":
        parts = [part for pile in piles for part in pile.by_origin()]
        ranks = [[], [], []]
        for part in parts:
            ranks[0 if part.made else 1 if draft.cards[part.card].token else 2].append(part)
    chosen: list[Pile] = []
    for rank in ranks:
        wanted = total(rank) if count is None else count - total(chosen)
        chosen += pick(draft.rng["sacrifice"], rank, wanted)[0] if wanted else []
    report(draft, chosen, "is sacrificed", "are sacrificed")
    if "sacrificed" in draft.cards.moments:
        chosen = [draft.alter(part) for part in chosen]
        fire(draft, "sacrificed", chosen, name=how)
    return kill(draft, chosen)


def check_deaths(draft: Draft) -> None:
    """Creatures with no toughness left, or with lethal damage, die, until none does."""
    if not (draft.touched or draft.lasting or draft.cards.weakening):
        return
    doubtful = _doubtful(draft)
    if not (doubtful or draft.lasting or draft.cards.weakening):
        return
    while dying := _dying(draft):
        withered, wounded = dying
        kill(draft, withered + _unprotected(draft, wounded, regenerate=True))
    # Only now, so that one that died still had both kinds, as undying and persist must see.
    for pile in filter(None, map(draft.battlefield.get, doubtful)):
        if both := _opposed_counters(pile):
            counters = plus(pile.counters, [("+1/+1", -both), ("-1/-1", -both)])
            pile = draft.put(pile._replace(counters=counters))
        if "deathtouched" in pile.marks:
            draft.put(pile._replace(marks=pile.unmarked("deathtouched")))


def _doubtful(draft: Draft) -> list[int]:
    """Look at the piles that were changed, and leave in `touched` only those that may die."""
    index, frail = draft.cards, draft.cards.frail
    doubtful = [
        pile.number
        for pile in map(draft.battlefield.get, draft.touched)
        if pile and (pile.counters or pile.damage or pile.pump[1] or pile.card in frail)
        if "deathtouched" in pile.marks
        or _opposed_counters(pile)
        or not surely_survives(index[pile.card], pile)
    ]
    draft.touched.intersection_update(doubtful)
    return doubtful


def _opposed_counters(pile: Pile) -> int:
    return min(pile.counter("+1/+1"), pile.counter("-1/-1")) if pile.counters[1:] else 0


@until_changed
def _dying(draft: Draft) -> tuple[list[Pile], list[Pile]] | None:
    """Those with no toughness, and those with lethal damage, if there are any."""
    withered, wounded = [], []
    for pile in _in_danger(draft):
        info = draft.cards[pile.card]
        # A size that counts the Survivors' boards is not known.
        unknown = pile.controller != "horde" and (info.counts or _is_kept(pile))
        if info.creature and not unknown:
            now = stats(draft, pile)
            if now.toughness <= 0:
                withered.append(pile)
            elif now.toughness <= pile.damage or "deathtouched" in pile.marks:
                wounded += [pile] * ("indestructible" not in now.keywords)
    return (withered, wounded) if withered or wounded else None


def _in_danger(draft: Draft) -> list[Pile]:
    """The piles that may be too small. Most can be passed over without working out their size."""
    index, board = draft.cards, draft.battlefield
    if draft.lasting or (
        index.weakening and any(p.card in index.weakening for p in board.values())
    ):
        return list(board.values())
    # With nothing to weaken it, a pile that is safe stays so until it is itself changed.
    touched = draft.touched
    return [pile for number, pile in board.items() if number in touched] if touched else []


def _is_kept(pile: Pile) -> bool:
    """Whether the table has said that it survives, and nothing has hurt it since."""
    return "kept" in pile.marks and not pile.damage and pile.pump[1] >= 0
