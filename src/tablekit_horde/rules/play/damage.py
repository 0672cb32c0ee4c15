"""Damage each way: the Survivors' life and poison, and the Horde's library and graveyard."""

from tablekit_horde.rules.board.chance import pick
from tablekit_horde.rules.board.draft import Draft
from tablekit_horde.rules.board.laws import shield
from tablekit_horde.rules.board.replacing import life_gained, multipliers
from tablekit_horde.rules.model.events import Changed, Damaged, LifeLost
from tablekit_horde.rules.model.piles import Pile, Side, plus
from tablekit_horde.rules.model.tasks import TurnStep
from tablekit_horde.rules.numbers import MOST, counted, show
from tablekit_horde.rules.play.triggering import fire_for
from tablekit_horde.rules.play.zones import deliver, lift_top, move, move_top

MAX_SPEED = 4


def lose_life(
    draft: Draft, amount: int, source: str | None, events: int = 1, *, damage: bool = False
) -> None:
    """`source` is None for the table's own command, which nothing stops."""
    if amount > 0 and not (source and _is_fixed(draft)):
        draft.life -= amount
        draft.figures = draft.figures._replace(life_lost=draft.figures.life_lost + amount)
        draft.events.append(LifeLost(amount, source, draft.life))
        fire_for(
            draft, "life lost", "survivors", amount, events, "noncombat damage" if damage else None
        )
        if "life lost" in draft.cards.remembered:
            draft.note(
                "life lost",
                [("survivors", amount), ("damage", amount * (damage or source == "combat"))],
            )
            _gather_speed(draft)


def _gather_speed(draft: Draft) -> None:
    """The Horde's speed rises once in each of its turns in which the Survivors lose life."""
    speed = dict(draft.held).get("speed", 0)
    if 0 < speed < MAX_SPEED and draft.phase != "survivors" and not draft.happened("speed"):
        draft.note("speed", [("horde", 1)])
        draft.held = plus(draft.held, [("speed", 1)])
        draft.events.append(Changed(f"The Horde's speed is now {speed + 1}."))


def _is_fixed(draft: Draft) -> bool:
    if name := shield(draft, "life fixed"):
        draft.events.append(Changed("The Survivors' life does not change.", name))
    return bool(name)


def gain_life(draft: Draft, amount: int, events: int = 1) -> None:
    if _is_fixed(draft):
        return
    amount = increased(draft, amount, events)
    note_gain(draft, amount, events)
    draft.life += amount
    sentence = f"The Survivors gain {show(amount)} life, and have {show(draft.life)}."
    draft.events.append(Changed(sentence, draft.cause))


def increased(draft: Draft, amount: int, events: int = 1) -> int:
    """What a gain of life comes to. The table hears of the cards that change it."""
    total, cards = life_gained(draft, amount, events)
    if cards:
        names = ", ".join(draft.cards[pile.card].name for pile in cards)
        draft.events.append(Changed(f"{show(amount)} life becomes {show(total)}.", names))
    return total


def note_gain(draft: Draft, amount: int, events: int = 1) -> None:
    """Set off what watches the Survivors gain life."""
    fire_for(draft, "life gained", "survivors", amount, events)
    if draft.recent:
        draft.note("life gained", [("survivors", amount)])


def add_poison(draft: Draft, amount: int) -> None:
    if amount > 0:
        draft.poison += amount
        gained = counted(amount, "poison counter")
        sentence = f"The Survivors get {gained}, and have {show(draft.poison)}."
        draft.events.append(Changed(sentence, draft.cause))


def multiplied(draft: Draft, victim: Pile | Side, amount: int) -> int:
    """What a total of the Survivors' combat damage comes to. The table hears of each card."""
    for pile, factor in multipliers(draft, victim):
        before, amount = amount, min(amount * factor, MOST)
        sentence = f"{show(before)} damage becomes {show(amount)}."
        draft.events.append(Changed(sentence, draft.cards[pile.card].name))
    return amount


def damage_horde(draft: Draft, amount: int, way: str, events: int = 1) -> None:
    """`burn` exiles random cards from the graveyard; all other damage mills the library."""
    if amount < 1:
        return
    draft.figures = draft.figures._replace(damage_dealt=draft.figures.damage_dealt + amount)
    draft.events.append(Damaged(amount, way, draft.cause))
    if draft.recent or "life lost" in draft.cards.remembered:
        draft.note("life lost", [("horde", amount)])
    if draft.library:
        fire_for(draft, "life lost", "horde", amount, events)
    if way == "burn" and not draft.graveyard:
        draft.events.append(Changed("The graveyard is empty."))
    elif way == "burn":
        burnt, _ = pick(draft.rng["burn"], draft.piles("graveyard"), amount)
        move(draft, burnt, "graveyard", "exile")
    elif draft.rules.milled_legends:
        _mill_but_legends(draft, amount)
    else:
        move_top(draft, amount, "graveyard")


def _mill_but_legends(draft: Draft, amount: int) -> None:
    """Legendary permanents enter instead, and phase out once they have set off their triggers."""
    cards = lift_top(draft, amount)
    legends = [p for p in cards if {"legendary", "permanent"} <= draft.cards[p.card].traits]
    deliver(draft, [pile for pile in cards if pile not in legends], "library", "graveyard")
    behind = sum(not task.urgent for task in draft.agenda)
    if entered := deliver(draft, legends, "library", "battlefield"):
        draft.agenda.insert(len(draft.agenda) - behind, TurnStep("phase out", tuple(entered)))


def set_loyalty(draft: Draft, name: str, loyalty: int) -> None:
    """Add a Survivor's planeswalker, change its loyalty, or at 0 take it away."""
    walkers = dict(draft.walkers)
    walkers[name] = loyalty
    draft.walkers = tuple(walker for walker in walkers.items() if walker[1] > 0)
    now = f"has {show(loyalty)} loyalty" if loyalty > 0 else "is gone"
    draft.events.append(Changed(f"{name} {now}.", draft.cause))
