from collections import Counter

from tablekit import Rng
from tablekit_horde.rules.board.chance import pick, scatter
from tablekit_horde.rules.model.piles import Pile, total


def test_each_card_is_as_likely_as_any_other_whatever_its_pile_or_origin():
    rng, piles = Rng(1), [Pile(3, 1, 1, "a"), Pile(1, 0, 2, "b")]
    picks = Counter((part.card, part.made) for _ in range(2000) for part in pick(rng, piles, 1)[0])
    assert [round(picks[key] / 500) for key in (("a", 1), ("a", 0), ("b", 0))] == [1, 2, 1]


def test_a_pick_from_over_1000_is_shared_in_proportion_with_one_draw():
    rng = Rng(1)
    taken, left = pick(rng, [Pile(3 * 10**6, 0, 1, "a"), Pile(10**6, 0, 2, "b")], 400)
    assert ([part.copies for part in taken], total(left), rng.draws) == (
        [300, 100],
        4 * 10**6 - 400,
        1,
    )


def test_a_pick_of_one_from_over_1000_can_be_from_any_pile():
    rng, piles = Rng(1), [Pile(3000, 0, 1, "a"), Pile(1000, 0, 2, "b")]
    assert 70 < sum(pick(rng, piles, 1)[0][0].card == "b" for _ in range(400)) < 130


def test_a_scatter_loses_nobody():
    assert [sum(scatter(Rng(1), count, 3)) for count in (0, 7, 10**30)] == [0, 7, 10**30]
