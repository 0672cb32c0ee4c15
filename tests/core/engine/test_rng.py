from collections import Counter
from itertools import permutations

import pytest

from tablekit import Rng, Streams
from tablekit.engine.rng import pick_seed


def test_the_outputs_are_splitmix64s_published_ones():
    rng = Rng(1234567)
    assert [rng.next64() for _ in range(5)] == [
        6457827717110365317,
        3203168211198807973,
        9817491932198370423,
        4593380528125082431,
        16408922859458223821,
    ]


def test_the_draws_that_saves_depend_on_never_change():
    dice, cards = Streams(7)["dice"], list(range(6))
    Streams(7)["shuffle"].shuffle(cards)
    drawn = [dice.roll(6) for _ in range(6)], cards, Rng(7).sample(range(99), 3)
    assert drawn == ([6, 4, 3, 6, 4, 2], [3, 4, 1, 0, 2, 5], [38, 1, 87])


def assert_even(outcomes, kinds):
    counts = Counter(outcomes)
    assert set(counts) == set(kinds)
    expected = counts.total() / len(counts)
    assert all(abs(count - expected) < 4 * expected**0.5 for count in counts.values())


def test_dice_choices_shuffles_and_samples_are_even():
    rng = Rng(1)

    def shuffled():
        cards = list("abcd")
        rng.shuffle(cards)
        return tuple(cards)

    assert_even([rng.roll(7) for _ in range(7000)], range(1, 8))
    assert_even([rng.choice("abc") for _ in range(3000)], "abc")
    assert_even([shuffled() for _ in range(9600)], permutations("abcd"))
    assert_even([tuple(rng.sample("abcd", 3)) for _ in range(9600)], permutations("abcd", 3))


@pytest.mark.parametrize("third", [2**62, 2**126, 10**50])
def test_a_bound_of_any_size_is_even(third):
    rng = Rng(2)
    draws = [rng.below(3 * third) for _ in range(3000)]
    assert_even([draw // third for draw in draws], range(3))
    assert_even([draw % 3 for draw in draws], range(3))


def test_impossible_draws_are_errors():
    for draw in (lambda r: r.below(0), lambda r: r.choice([]), lambda r: r.sample("ab", 3)):
        with pytest.raises(ValueError, match=r"no number|nothing|Cannot take"):
            draw(Rng(1))


def test_children_differ_and_ignore_their_parents_draws():
    assert Rng(1).child("a").next64() == Rng(1, draws=9).child("a").next64()
    firsts = {rng.next64() for rng in (Rng(1), Rng(1).child("a"), Rng(1).child("b"))}
    assert len(firsts) == 3


def test_one_stream_does_not_disturb_another():
    busy = Streams(5)
    busy["shuffle"].shuffle(list(range(50)))
    assert busy["dice"].next64() == Streams(5)["dice"].next64()


def test_streams_go_on_from_their_position():
    first = Streams(5)
    first["dice"].roll(6)
    assert Streams(5, first.position)["dice"].next64() == first["dice"].next64()


def test_a_picked_seed_is_short():
    seeds = {pick_seed() for _ in range(50)}
    assert len(seeds) > 1
    assert all(0 <= seed < 2**32 for seed in seeds)
