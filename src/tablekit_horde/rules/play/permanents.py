"""What is done to permanents, whether by the Horde's own cards or by the table's commands."""

from collections import defaultdict
from collections.abc import Sequence

from tablekit_horde.rules.board.draft import Draft
from tablekit_horde.rules.board.info import CardInfo
from tablekit_horde.rules.board.laws import granters, law_holds
from tablekit_horde.rules.board.protection import is_protected
from tablekit_horde.rules.board.stats import stats
from tablekit_horde.rules.cards import Trigger
from tablekit_horde.rules.model.piles import Mark, Pile, Side
from tablekit_horde.rules.model.sentences import gets
from tablekit_horde.rules.numbers import counted, show
from tablekit_horde.rules.play.telling import report
from tablekit_horde.rules.play.triggering import fire, fire_chapters


def hit(
    draft: Draft,
    parts: Sequence[Pile],
    amount: int,
    *,
    source: CardInfo | None = None,
    withers: bool = False,
    deadly: bool = False,
    tally: list[int] | None = None,
) -> list[Pile]:
    """Deal damage to each. It kills, if it does, when deaths are next checked.

    `source` is the card that deals it, if the program knows. Any damage is lethal if `deadly`.
    What is not prevented is added to the `tally`.
    """
    if amount < 1:
        return list(parts)
    withers = withers or bool(law_holds(draft, "all damage withers"))
    preventable = not law_holds(draft, "no prevention")
    piles, hurt, amounts = [], [], []
    for part, now in [(part, stats(draft, part)) for part in parts]:
        dealt = max(0, amount - now.number("absorb") * preventable)
        if preventable and source and is_protected(source, now):
            report(draft, [part], "is protected", "are protected")
            dealt = 0
        elif preventable and "takes no damage" in now.keywords:
            report(draft, [part], "takes no damage", "take no damage")
            if dealt and "spared" in draft.cards.moments:
                part = draft.alter(part)
                fire(draft, "spared", [part], [dealt])
            dealt = 0
        elif dealt and part.counters and part.counter("shield"):
            [part] = add_counters(draft, [part], "shield", -1)
            dealt *= not preventable
        elif "phantom" in now.keywords:
            [part] = add_counters(draft, [part], "+1/+1", -1)
            dealt *= not preventable
        if dealt and draft.cards[part.card].card.loyalty is not None and part.owner == "horde":
            [part] = add_counters(draft, [part], "loyalty", -dealt)
        elif dealt and withers:
            [part] = add_counters(draft, [part], "-1/-1", dealt)
        elif dealt:
            part = draft.alter(part, damage=part.damage + dealt)
            report(draft, [part], f"takes {show(dealt)} damage", f"take {show(dealt)} damage each")
        if dealt and deadly:
            part = draft.alter(part, marks=part.marked("deathtouched"))
        piles.append(part)
        hurt += [part] if dealt else []
        amounts += [dealt] if dealt else []
        if tally is not None:
            tally.append(dealt * part.copies)
    fire(draft, "damaged", hurt, amounts)
    return piles


def takes_damage(draft: Draft, pile: Pile) -> bool:
    """Whether it is a creature, or a planeswalker of the Horde's."""
    info = draft.cards[pile.card]
    return info.creature or (info.card.loyalty is not None and pile.owner == "horde")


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
    piles = [draft.alter(part, counters=_with_counters(part, name, amount)) for part in parts]
    if name == "+1/+1" and amount > 0:
        fire(draft, "grows", piles, [amount] * len(piles))
    if amount > 0:
        fire(draft, "gets counters", piles, [amount] * len(piles), name)
    for part, saga in zip(parts, piles, strict=True) if name == "lore" else ():
        fire_chapters(draft, saga, part.counter("lore"))
    return piles


def _with_counters(pile: Pile, name: str, amount: int) -> tuple[tuple[str, int], ...]:
    counters = dict(pile.counters)
    counters[name] = max(0, pile.counter(name) + amount)
    return tuple(sorted(item for item in counters.items() if item[1]))


def tap(draft: Draft, parts: Sequence[Pile]) -> list[Pile]:
    """Tap them, and take attackers out of the attack."""
    report(draft, parts, "is tapped", "are tapped")
    piles = [draft.alter(part, tapped=True, attack=None) for part in parts]
    fire(
        draft, "tapped", [pile for pile, part in zip(piles, parts, strict=True) if not part.tapped]
    )
    return piles


def untap(draft: Draft, parts: Sequence[Pile]) -> list[Pile]:
    stunned = [part for part in parts if part.tapped and part.counter("stun")]
    parts = [part for part in parts if part not in stunned]
    report(draft, [part for part in parts if part.tapped], "untaps", "untap")
    piles = [draft.alter(part, tapped=False) for part in parts]
    fire(draft, "untapped", [pile for pile, part in zip(piles, parts, strict=True) if part.tapped])
    return piles + add_counters(draft, stunned, "stun", -1)


_MARKS: dict[Mark, tuple[str, str]] = {
    "frozen": ("misses its next untap", "miss their next untap"),
    "pacified": ("cannot attack", "cannot attack"),
    "silenced": ("loses its abilities", "lose their abilities"),
}


def mark(draft: Draft, parts: Sequence[Pile], what: Mark) -> list[Pile]:
    """Freeze, pacify or silence them. The pacified leave the attack."""
    report(draft, parts, *_MARKS[what])
    earlier, piles = granters(draft), []
    for part in parts:
        pile = draft.alter(part, marks=part.marked(what))
        if what == "pacified":
            pile = draft.alter(pile, attack=None)
        elif what == "silenced":
            pile = draft.alter(pile, earlier=earlier, lost=pile.gained, gained=())
        piles.append(pile)
    return piles


def free(draft: Draft, parts: Sequence[Pile]) -> list[Pile]:
    report(draft, parts, "is free again", "are free again")
    return [
        draft.alter(
            part,
            marks=part.unmarked("frozen", "pacified", "silenced"),
            gained=tuple(sorted({*part.gained, *part.lost})),
            lost=(),
            earlier=() if "silenced" in part.marks else part.earlier,
        )
        for part in parts
    ]


def delay(draft: Draft, parts: Sequence[Pile], trigger: Trigger) -> list[Pile]:
    """Give each a trigger that fires once, at a step to come."""
    return [draft.alter(part, delayed=(*part.delayed, trigger)) for part in parts]


def give_control(draft: Draft, parts: Sequence[Pile], side: Side) -> list[Pile]:
    """They change sides, and so leave the attack."""
    whose = "the Horde's again" if side == "horde" else "now a Survivor's"
    report(draft, parts, f"is {whose}", f"are {whose}")
    return [draft.alter(part, controller=side, attack=None) for part in parts]
