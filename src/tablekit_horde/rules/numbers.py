"""Numbers that can grow past all reason, and how to print them."""

MOST = 10**500
"""No amount or multiplier exceeds this. Python refuses to print an integer of 4,300 digits, and a
creature's damage is a product of a few of them. Four Endless Ranks need 700 turns to get here."""

_NAMES = ("trillion", "quadrillion", "quintillion", "sextillion", "septillion", "octillion")


def show(number: int | str) -> str:
    """A number for people: `1,234` in full, but `12.3 trillion` and `1.23e45` cut short.

    An answer may be a word instead, which is shown as it is.
    """
    if isinstance(number, str):
        return number
    digits = str(abs(number))
    if len(digits) <= 12:
        return f"{number:,}"
    sign = "-" if number < 0 else ""
    group, extra = divmod(len(digits) - 13, 3)
    if group >= len(_NAMES):
        return f"{sign}{digits[0]}.{digits[1:3]}e{len(digits) - 1}"
    lead = f"{digits[: extra + 1]}.{digits[extra + 1 : 3]}".rstrip(".")
    return f"{sign}{lead} {_NAMES[group]}"


def signed(number: int) -> str:
    """As `show`, with a plus sign too."""
    return show(number) if number < 0 else f"+{show(number)}"


def counted(number: int, noun: str) -> str:
    """As in `1 card` and `3 cards`."""
    return f"{show(number)} {noun}{'' if number == 1 else 's'}"


def several(number: int, name: str) -> str:
    """A pile as the screen names it: `Grave Titan`, or `3 Zombie`."""
    return name if number == 1 else f"{show(number)} {name}"
