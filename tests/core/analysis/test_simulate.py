import signal
from concurrent.futures import ThreadPoolExecutor

import pytest

from tablekit import Match
from tablekit.analysis import RandomBot, Rate, play_out, simulate
from tests.core.pig import Pig


def turns(seed):
    *_, (last, _) = play_out(Pig(), RandomBot(), seed)
    yield "turns", last.turn


def own_seed(seed):
    yield "seed", seed
    yield "even", seed % 2 == 0


def test_a_bots_game_can_be_played_again_from_its_seed():
    chosen = []

    class Remembering(RandomBot):
        def choose(self, game, state, rng):
            chosen.append(super().choose(game, state, rng))
            return chosen[-1]

    states = [state for state, _ in play_out(Pig(), Remembering(), 5)]
    match = Match(Pig(), seed=5)
    for action, state in zip(chosen, states[1:], strict=True):
        match.play(action)
        assert match.state == state
    assert match.outcome


def test_the_result_is_the_same_wherever_it_runs():
    alone = simulate(turns, 200, 7, workers=1)
    assert alone.games == 200
    assert alone != simulate(turns, 200, 8, workers=1)
    assert simulate(turns, 200, 7, workers=3) == alone
    with ThreadPoolExecutor(2) as threads:
        assert simulate(turns, 200, 7, executor=threads) == alone


def test_a_tallys_figures():
    done = []
    tally = simulate(own_seed, 30, 1, workers=1, progress=done.append)
    assert done == sorted(set(done))
    assert done[-1] == 30
    assert [tally.quantile("seed", share) for share in (0, 0.1, 0.5, 1)] == [1, 3, 15, 30]
    assert tally.mean("seed") == pytest.approx((15.5, 12.35, 18.65), abs=0.01)
    assert tally.rate("even", True)[:3] == (15, 30, 0.5)
    assert (tally.seed_of("even", True), tally.seed_of("seed", 99)) == (2, None)


@pytest.mark.parametrize(
    ("count", "total", "low", "high"),
    [(81, 263, 0.2553, 0.3662), (0, 20, 0, 0.1611), (20, 20, 0.8389, 1), (0, 0, 0, 1)],
)
def test_intervals_are_wilsons(count, total, low, high):
    assert Rate.of(count, total)[3:] == pytest.approx((low, high), abs=1e-4)


def test_an_interrupted_run_has_queued_only_a_few_games():
    played = []

    def stop(done):
        raise KeyboardInterrupt

    with ThreadPoolExecutor(2) as threads, pytest.raises(KeyboardInterrupt):
        simulate(
            lambda s: played.append(s) or (), 10**30, executor=threads, workers=2, progress=stop
        )
    assert 1 <= len(played) <= 4


def test_ctrl_c_waits_for_a_safe_moment_while_there_is_a_pool():
    told = []

    def progress(done):
        signal.raise_signal(signal.SIGINT)
        told.append(done)

    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        with ThreadPoolExecutor(1) as pool, pytest.raises(KeyboardInterrupt):
            simulate(own_seed, 100, executor=pool, progress=progress)
        assert told == [1]
        assert signal.getsignal(signal.SIGINT) is signal.default_int_handler
    finally:
        signal.signal(signal.SIGINT, before)
