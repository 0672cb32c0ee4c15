import pytest

from tablekit_discord.rules.dice import how_to_throw


@pytest.mark.parametrize(
    ("sides", "advice"),
    [
        (1, "The die has one side, so it shows 1."),
        (5, "Throw a six-sided die, and again while it is over 5."),
        (6, "Throw a six-sided die."),
        (
            7,
            "Throw a d8, and again while it is over 7. Or a six-sided die, and a second on which"
            " 4 to 6 adds 6. Over 7, throw both again.",
        ),
        (12, "Throw a d12. Or a six-sided die, and a second on which 4 to 6 adds 6."),
        (
            13,
            "Throw a d20, and again while it is over 13. Or a six-sided die, and a second on which"
            " 3 or 4 adds 6, and 5 or 6 adds 12. Over 13, throw both again.",
        ),
        (20, "Throw a d20."),
        (100, "Throw a ten-sided die for each of 2 digits (00 is 100)."),
        (
            101,
            "Throw a ten-sided die for each of 3 digits (000 is 1000),"
            " and again while it is over 101.",
        ),
    ],
)
def test_any_die_can_be_thrown_with_common_ones(sides, advice):
    assert how_to_throw(sides) == advice
