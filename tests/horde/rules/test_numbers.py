import pytest

from tablekit_horde.rules.numbers import show


@pytest.mark.parametrize(
    ("number", "text"),
    [
        (-1234, "-1,234"),
        (10**12 - 1, "999,999,999,999"),
        (1_239 * 10**9, "1.23 trillion"),
        (-456 * 10**15, "-456 quadrillion"),
        (987 * 10**40, "9.87e42"),
    ],
)
def test_a_number_is_exact_until_it_is_too_long_to_read(number, text):
    assert show(number) == text
