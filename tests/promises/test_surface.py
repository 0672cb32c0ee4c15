"""A program written against a release keeps working in every later one."""

from tests.promises.surface import offered, recorded


def test_nothing_that_was_offered_is_gone():
    assert recorded() - offered() == set()


def test_all_that_is_offered_is_on_record():
    assert offered() - recorded() == set(), "If it is meant: python -m tests.promises.surface"
