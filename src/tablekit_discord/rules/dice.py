"""How to throw a die of any number of sides, fairly, with the dice that people own."""

_POLYHEDRAL = (8, 10, 12, 20)
_SECOND_DIE = {2: "4 to 6 adds 6", 3: "3 or 4 adds 6, and 5 or 6 adds 12"}


def how_to_throw(sides: int) -> str:
    if sides == 1:
        return "The die has one side, so it shows 1."
    if sides <= 6:
        return f"Throw a six-sided die{_again(sides, 6)}."
    if sides > _POLYHEDRAL[-1]:
        digits = len(str(sides - 1))
        return (
            f"Throw a ten-sided die for each of {digits} digits"
            f" ({'0' * digits} is {10**digits}){_again(sides, 10**digits)}."
        )
    fitting = next(die for die in _POLYHEDRAL if die >= sides)
    advice = f"Throw a d{fitting}{_again(sides, fitting)}."
    if (sixes := -(-sides // 6)) not in _SECOND_DIE:
        return advice
    over = f" Over {sides}, throw both again." if sides % 6 else ""
    return f"{advice} Or a six-sided die, and a second on which {_SECOND_DIE[sixes]}.{over}"


def _again(sides: int, die: int) -> str:
    return f", and again while it is over {sides}" if sides < die else ""
