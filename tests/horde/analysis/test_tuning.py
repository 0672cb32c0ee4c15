"""The ladder of settings, the search along it, and the difficulties."""

import json
from functools import partial
from itertools import pairwise
from math import exp, log2

import pytest

from tablekit import Rng
from tablekit.analysis import simulate
from tablekit_horde import Horde, load_deck
from tablekit_horde.analysis import difficulty
from tablekit_horde.analysis.fairness import measure
from tablekit_horde.analysis.ladder import ladder
from tablekit_horde.analysis.settings import with_settings
from tablekit_horde.analysis.team.playing import Model
from tablekit_horde.analysis.tuning import Tuner
from tablekit_horde.input.decks.builtin import builtin_names
from tablekit_horde.input.difficulty import AIMS, AS_WRITTEN, TABLE_SIZES, worked_out
from tablekit_horde.input.teams import load_team
from tablekit_horde.rules.model.options import RULE_SETS
from tests.horde.rules.table import ZOMBIE, deck
from tests.support import replies, tablekit

SMALL = deck((9, ZOMBIE))


def eases(game):
    """Each option that tuning changes, as a number that is larger where the game is easier."""
    rules = game.rules
    life = rules.life if isinstance(rules.life, int) else rules.life[: game.players][-1]
    waves = rules.waves or (1,)
    return life, -rules.library[: game.players][-1], rules.setup_turns, -sum(waves) / len(waves)


@pytest.mark.parametrize("rules", RULE_SETS)
def test_no_rung_makes_one_option_harder_and_another_easier(rules):
    game = Horde(SMALL, 2, rules)
    rungs = {rung: eases(with_settings(game, changes)) for rung, changes in ladder(game).items()}
    assert ladder(game)[0] == {}
    for rung, options in rungs.items():
        assert all(rung * (now - was) >= 0 for now, was in zip(options, rungs[0], strict=True))
    for low, high in pairwise(rungs[rung] for rung in sorted(rungs)):
        assert low != high
        assert all(after >= before for before, after in zip(low[1:], high[1:], strict=True))
        assert high[0] >= low[0] or high[2:] != low[2:]


@pytest.mark.parametrize(
    "extremes",
    [
        {"life": 1, "library": 1, "setup_turns": 1, "waves": 0},
        {"life": 10**9, "library": 300, "setup_turns": 100, "waves": 1000},
    ],
)
def test_every_rung_can_be_played_whatever_the_rules(extremes):
    game = with_settings(Horde(SMALL), extremes)
    assert all(with_settings(game, changes) for changes in ladder(game).values())


class Formula(Tuner):
    """A tuner whose games follow a formula, so that the right answer is known."""

    def __init__(self, even_at, steepness=1.5):
        super().__init__(Horde(SMALL), load_team())
        self.even_at, self.steepness, self.rng = even_at, steepness, Rng(1)

    def chance(self, settings):
        life, library, turns, waves = eases(with_settings(self.game, settings))
        ease = log2(life / 20) - log2(library / -100) + (turns - 3) / 2 - 2 * log2(-waves)
        return 1 / (1 + exp(self.steepness * (self.even_at - ease)))

    def wins(self, settings, games):
        chance = self.chance(settings)
        return sum(self.rng.below(1000) < 1000 * chance for _ in range(games))


@pytest.mark.parametrize("steepness", [0.8, 3])
@pytest.mark.parametrize("even_at", [-3, 0, 1.5, 5])
def test_tuning_finds_each_difficulty_near_or_far(even_at, steepness):
    for target in AIMS.values():
        tuner = Formula(even_at, steepness)
        settings, rate, _ = tuner.tune(target)
        assert tuner.chance(settings) == pytest.approx(target, abs=0.08)
        assert rate.total == 300
        assert sum(won.total for won in tuner.played.values()) < 1800


@pytest.mark.parametrize(
    ("even_at", "options"),
    [
        (0, []),
        (0.6, ["life"]),
        (-0.6, ["life"]),
        (1.6, ["life", "library"]),
        (4, ["life", "library", "setup_turns"]),
    ],
)
def test_tuning_changes_few_options(even_at, options):
    found = Formula(even_at, 3).tune(0.5)
    assert (list(found.settings), found.found) == (options, True)


@pytest.mark.parametrize(("even_at", "end", "rate"), [(99, max, 0), (-99, min, 1)])
def test_tuning_gives_the_nearest_when_nothing_has_the_rate(even_at, end, rate):
    tuner = Formula(even_at)
    found = tuner.tune(0.6)
    assert (found.found, found.rate.rate) == (False, rate)
    assert found.settings == tuner.ladder[end(tuner.ladder)]


def test_no_seed_is_played_twice_and_the_bar_never_goes_back(monkeypatch):
    seeds, shares = [], []

    def game(model, seed):
        seeds.append(seed)
        yield "end", "won" if seed % 3 else "life"

    monkeypatch.setattr("tablekit_horde.analysis.tuning.measure", game)
    tuner = Tuner(Horde(SMALL), load_team(), 5, progress=lambda _, n, of: shares.append(n / of))
    assert tuner.tune(0.66).found
    assert not tuner.tune(0.1).found
    assert shares == sorted(shares)
    assert seeds == list(range(5, 5 + len(seeds)))


def test_fewer_games_are_played_where_they_are_long(monkeypatch):
    endless = [("end", "stalled"), ("turns", 60)]
    monkeypatch.setattr("tablekit_horde.analysis.tuning.measure", lambda model, seed: endless)
    tuner = Tuner(Horde(SMALL), load_team())
    assert not tuner.tune(0.6).found
    assert sum(won.total for won in tuner.played.values()) < 200


def test_tune_prints_what_set_takes_and_difficulty_remembers(tmp_path, home):
    (tmp_path / "deck.txt").write_text("6 Zombie Token\n")
    flags = ("--deck", tmp_path / "deck.txt", "--set", "setup_turns=2")
    done = tablekit("horde", "tune", *flags, "--win", "35%", "--workers", 1)
    run = ("horde", "run", *flags, "--no-save", "--difficulty", "hard")
    [first] = replies(*run)
    [kept] = (home / "tuned").iterdir()
    settings = json.loads(kept.read_text())[0]
    assert first["view"]["life"] == settings["life"] != 20
    assert done.stdout.startswith(f"--set life={settings['life']}\nWith these settings")
    kept.write_text(json.dumps([{"life": 77}, 1, 3]))
    assert "Hard: life=77. A model team wins 33%" in tablekit(*run).stderr


def test_settings_that_cannot_be_used_are_not_known():
    game = Horde(SMALL)
    assert difficulty.known(game, "easy", [{"lives": 3}, 1, 2]) is None
    assert difficulty.known(game, "easy", [{"life": 3}, 1, 2]).settings == {"life": 3}
    assert difficulty.known(game, "easy").settings == {"life": 3}
    assert difficulty.known(game, "hard") is None


@pytest.mark.parametrize("name", builtin_names())
def test_a_built_in_deck_has_every_difficulty_worked_out_in_order(name):
    cards = load_deck(name)
    for players in TABLE_SIZES:
        game = Horde(cards, players)
        rungs = {json.dumps(changes): rung for rung, changes in ladder(game).items()}
        levels = [difficulty.known(game, level) for level in AIMS]
        heights = [rungs[json.dumps(rated.settings)] for rated in levels]
        assert heights == sorted(set(heights), reverse=True)
        assert worked_out(name, players, AS_WRITTEN).settings == {}
    assert difficulty.known(with_settings(game, {"poison_limit": 9}), "easy") is None


@pytest.mark.parametrize(
    ("name", "players", "level"),
    [("zombies", 1, "easy"), ("spirits", 2, "normal"), ("wolves", 3, "brutal")],
)
def test_what_was_worked_out_holds_on_fresh_seeds(name, players, level):
    """If this fails after a change to the rules or the model, run `scripts/rate_decks.py`."""
    game = with_settings(Horde(load_deck(name), players), worked_out(name, players, level).settings)
    games = simulate(partial(measure, Model(game, load_team())), 100, seed=10**6, workers=1)
    assert games.rate("end", "won").rate == pytest.approx(AIMS[level], abs=0.15)
