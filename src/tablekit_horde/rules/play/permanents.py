"""What is done to permanents, whether by the Horde's own cards or by the table's commands."""

from collections import defaultdict
from collections.abc import Sequence

from tablekit_horde.rules.board.chance import pick
from tablekit_horde.rules.board.draft import Draft, until_changed
from tablekit_horde.rules.board.reading import law_holds
from tablekit_horde.rules.board.stats import stats, surely_survives
from tablekit_horde.rules.model.events import Affected
from tablekit_horde.rules.model.piles import Mark, Pile, Side, total
from tablekit_horde.rules.model.sentences import gets
from tablekit_horde.rules.numbers import counted, show
from tablekit_horde.rules.play.triggering import fire
from tablekit_horde.rules.play.zones import move


def report(draft: Draft, piles: Sequence[Pile], one: str, many: str) -> None:
    if piles:
        draft.events.append(Affected(draft.named(piles), (one, many), draft.cause))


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
        elif regenerate and "regeneration" in keywords:
            regenerated.append(part)
        else:
            doomed.append(part)
    report(draft, immune, "is indestructible", "are indestructible")
    report(draft, regenerated, "regenerates", "regenerate")
    for part in regenerated:
        draft.alter(part, tapped=True, attack=None, damage=0)
    return doomed


def sacrifice(draft: Draft, piles: Sequence[Pile], count: int | None) -> list[Pile]:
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
    return kill(draft, chosen)


def check_deaths(draft: Draft) -> None:
    """Creatures with no toughness left, or with lethal damage, die, until none does."""
    while dying := _dying(draft):
        withered, wounded = dying
        kill(draft, withered + _unprotected(draft, wounded, regenerate=True))


@until_changed
def _dying(draft: Draft) -> tuple[list[Pile], list[Pile]] | None:
    """Those with no toughness, and those with lethal damage, if there are any."""
    withered, wounded = [], []
    for pile in _in_danger(draft):
        if draft.cards[pile.card].creature:
            now = stats(draft, pile)
            if now.toughness <= 0:
                withered.append(pile)
            elif now.toughness <= pile.damage and "indestructible" not in now.keywords:
                wounded.append(pile)
    return (withered, wounded) if withered or wounded else None


def _in_danger(draft: Draft) -> list[Pile]:
    """The piles that may be too small. Most can be passed over without working out their size."""
    index, piles, touched = draft.cards, draft.battlefield.values(), draft.touched
    if draft.lasting or (index.weakening and any(pile.card in index.weakening for pile in piles)):
        return list(piles)
    if not touched:
        return []
    # With nothing to weaken it, a pile that is safe stays so until it is itself changed.
    in_danger = [
        pile
        for pile in piles
        if pile.number in touched
        if pile.card in index.frail or pile.damage or pile.counters or pile.pump[1]
        if not surely_survives(index[pile.card], pile)
    ]
    touched.intersection_update([pile.number for pile in in_danger])
    return in_danger


def hit(draft: Draft, parts: Sequence[Pile], amount: int, *, withers: bool = False) -> list[Pile]:
    """Deal damage to each. It kills, if it does, when sizes are next checked."""
    if amount < 1:
        return list(parts)
    withers = withers or bool(law_holds(draft, "all damage withers"))
    preventable = not law_holds(draft, "no prevention")
    piles, hurt, amounts = [], [], []
    for part, now in [(part, stats(draft, part)) for part in parts]:
        dealt = max(0, amount - now.number("absorb") * preventable)
        if "phantom" in now.keywords:
            [part] = add_counters(draft, [part], "+1/+1", -1)
            dealt *= not preventable
        if dealt and withers:
            [part] = add_counters(draft, [part], "-1/-1", dealt)
        elif dealt:
            part = draft.alter(part, damage=part.damage + dealt)
            report(draft, [part], f"takes {show(dealt)} damage", f"take {show(dealt)} damage each")
        piles.append(part)
        hurt += [part] if dealt else []
        amounts += [dealt] if dealt else []
    fire(draft, "damaged", hurt, amounts)
    return piles


def pump(
    draft: Draft, parts: Sequence[Pile], power: int, toughness: int, keywords: tuple[str, ...] = ()
) -> list[Pile]:
    bonus = f"{gets(power, toughness, keywords)} until the turn ends"
    report(draft, parts, f"gets {bonus}", f"get {bonus}")
    return [
        draft.alter(
            part,
            pump=(part.pump[0] + power, part.pump[1] + toughness),
            gained=tuple(sorted({*part.gained, *keywords})),
        )
        for part in parts
    ]


def add_counters(draft: Draft, parts: Sequence[Pile], name: str, amount: int) -> list[Pile]:
    """Put counters on each, or take off as many as there are."""
    if not amount:
        return list(parts)
    verb, by_change = "lose" if amount < 0 else "get", defaultdict(list)
    for part in parts:
        by_change[amount if amount > 0 else min(-amount, part.counter(name))].append(part)
    for change, touched in by_change.items():
        if change:
            some = counted(change, f"{name} counter")
            report(draft, touched, f"{verb}s {some}", f"{verb} {some} each")
    return [draft.alter(part, counters=_with_counters(part, name, amount)) for part in parts]


def _with_counters(pile: Pile, name: str, amount: int) -> tuple[tuple[str, int], ...]:
    counters = dict(pile.counters)
    counters[name] = max(0, pile.counter(name) + amount)
    if cancelled := min(counters.get("+1/+1", 0), counters.get("-1/-1", 0)):
        counters["+1/+1"] -= cancelled
        counters["-1/-1"] -= cancelled
    return tuple(sorted(item for item in counters.items() if item[1]))


def tap(draft: Draft, parts: Sequence[Pile]) -> list[Pile]:
    """Tap them, and take attackers out of the attack."""
    report(draft, parts, "is tapped", "are tapped")
    return [draft.alter(part, tapped=True, attack=None) for part in parts]


def untap(draft: Draft, parts: Sequence[Pile]) -> list[Pile]:
    report(draft, [part for part in parts if part.tapped], "untaps", "untap")
    return [draft.alter(part, tapped=False) for part in parts]


_MARKS: dict[Mark, tuple[str, str]] = {
    "frozen": ("misses its next untap", "miss their next untap"),
    "pacified": ("cannot attack", "cannot attack"),
    "silenced": ("loses its abilities", "lose their abilities"),
}


def mark(draft: Draft, parts: Sequence[Pile], what: Mark) -> list[Pile]:
    """Freeze, pacify or silence them. The pacified leave the attack."""
    report(draft, parts, *_MARKS[what])
    stays = what in ("frozen", "silenced")
    return [
        draft.alter(part, marks=part.marked(what), attack=part.attack if stays else None)
        for part in parts
    ]


def free(draft: Draft, parts: Sequence[Pile]) -> list[Pile]:
    report(draft, parts, "is free again", "are free again")
    return [
        draft.alter(part, marks=part.unmarked("frozen", "pacified", "silenced")) for part in parts
    ]


def give_control(draft: Draft, parts: Sequence[Pile], side: Side) -> list[Pile]:
    """They change sides, and so leave the attack."""
    whose = "the Horde's again" if side == "horde" else "now a Survivor's"
    report(draft, parts, f"is {whose}", f"are {whose}")
    return [draft.alter(part, controller=side, attack=None) for part in parts]
