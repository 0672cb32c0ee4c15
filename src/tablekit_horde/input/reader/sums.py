"""Multiplying: any amount, and so any effect, "for each" of anything."""

from collections.abc import Callable

from tablekit_horde.input.reader.scene import Effects
from tablekit_horde.rules.cards import Amount, Effect, NoteAmount, Sum

# What doing an effect twice over comes to, by its `do`.
_MULTIPLIED = {
    **dict.fromkeys(("lose life", "gain life", "damage", "poison", "hit", "counters"), ("amount",)),
    "player counters": ("amount",),
    **dict.fromkeys(("draw", "discard", "mill", "exile top", "create", "sacrifice"), ("count",)),
    "pump": ("power", "toughness"),
}


def times(amount: Amount, each: Amount | None) -> Amount | None:
    """`amount` for each of `each`, if there is such a clause; None if that is no `Amount`."""
    if each is None or amount == 0:
        return amount
    if not isinstance(amount, int):
        return None
    return each if amount == 1 else Sum(sum=(each,), times=amount)


def counted_first(amount: Amount, steps: Callable[[Amount], Effects]) -> Effects:
    """A deed of several steps, whose amount is what it was before the first of them."""
    if isinstance(amount, int) or amount in ("x", "noted", "that much"):
        return steps(amount)
    return NoteAmount(amount=amount), *steps("noted")


def for_each(effects: Effects, each: Amount) -> Effects | None:
    """One clause's `effects` for each of `each`. It is counted anew for each effect."""
    if len(effects) > 1 and any(effect.do != "damage" for effect in effects[:-1]):
        return None
    scaled = [_scaled(effect, each) for effect in effects]
    return None if None in scaled else tuple(filter(None, scaled))


def _scaled(effect: Effect, each: Amount) -> Effect | None:
    amounts = {field: getattr(effect, field) for field in _MULTIPLIED.get(effect.do, ())}
    if not any(amounts.values()):
        return None
    amounts = {field: times(amount, each) for field, amount in amounts.items()}
    return None if None in amounts.values() else effect.model_copy(update=amounts)
