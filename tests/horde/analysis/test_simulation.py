from functools import partial

import pytest

from tablekit import Match
from tablekit.analysis import simulate
from tablekit_horde import Card, Deck, Horde, load_deck
from tablekit_horde.analysis import odds
from tablekit_horde.analysis.simulation import measure
from tablekit_horde.frontends.cli.report import report
from tablekit_horde.input.decks import read_deck
from tests.support import replies, tablekit

GRUNT = {"name": "Grunt", "types": "creature", "power": 2, "toughness": 2}
ROCK = {"name": "Rock", "types": "artifact"}


def deck(tokens, *others):
    entries = [{"card": Card(**GRUNT), "count": tokens, "token": True}] if tokens else []
    return Deck(entries=entries + [{"card": Card(**card), "count": n} for n, card in others])


def tally(game, turns, games):
    return simulate(partial(measure, game, turns), games, workers=1)


@pytest.mark.parametrize(("tokens", "others"), [(12, 3), (30, 20), (0, 5)])
def test_the_first_wave_averages_what_arithmetic_says(tokens, others):
    mean = tally(Horde(deck(tokens, (others, ROCK)), players=1), 1, 600).mean("first wave")
    assert mean.low <= 1 + tokens / (others + 1) <= mean.high
    assert mean.high - mean.low < 0.5


def test_damage_is_measured_past_the_death_of_the_survivors():
    figures = tally(Horde(deck(0, (40, GRUNT))), 12, 2)
    damage = [odds.damage_band(figures, turn).median for turn in range(1, 13)]
    assert damage == [2, 4, 6, 8, 10, 12, 14, 16, 18, 22, 26, 30]
    assert odds.death_turn(figures, 5) == 4


def test_poison_kills_too():
    figures = tally(Horde(deck(0, (40, {**GRUNT, "keywords": "infect"})), players=4), 6, 1)
    assert odds.death_turn(figures, 5) == 3
    assert figures.counts("wave").total() == 6


def test_a_harmless_deck_never_kills():
    game = Horde(deck(0, (3, ROCK), (1, {**GRUNT, "power": 0})))
    data = report(tally(game, 6, 3), game, 6, 0).data
    assert (data["survival_rate"], data["death_turn"]["median"]) == (1, None)
    assert data["worst_turns"]["cards"] == []


def test_the_card_behind_the_worst_turns_is_named():
    giant = {**GRUNT, "name": "Giant", "power": 50}
    figures = tally(Horde(deck(20, (30, ROCK), (1, giant))), 5, 300)
    [culprit] = odds.culprits(figures, 5)
    assert (culprit.name, culprit.in_worst.rate) == ("Giant", 1)
    assert culprit.in_all.low < 5 / 31 < culprit.in_all.high


@pytest.mark.parametrize("seed", range(5))
def test_a_simulated_game_is_the_one_that_its_seed_opens(seed):
    game = Horde(players=3)
    figures, match = dict(measure(game, 3, seed)), Match(game, seed)
    while not match.outcome:
        match.play("next")
        view = match.view()
        if match.phase == "attack" and view.horde_turn == 1 and not view.question:
            assert view.incoming == figures["damage 1"]
    assert match.view().horde_turn == figures["death"]


def test_a_runaway_deck_is_still_reported():
    game = Horde(read_deck("4 Endless Ranks of the Dead\n60 Zombie Token"))
    assert report(tally(game, 40, 3), game, 40, 0).data["damage"][-1]["median"] > 2**53


def test_the_command_reports_the_same_for_any_number_of_workers():
    command = ("horde", "simulate", "--games", 20, "--seed", 1, "--turns", 6, "--players", 2)
    [data] = replies(*command, "--workers", 2)
    assert [data] == replies(*command, "--workers", 1)
    assert [turn["turn"] for turn in data["damage"]] == [1, 2, 3, 4, 5, 6]
    text = " ".join(tablekit(*command).stdout.split())
    assert f"First wave {data['first_wave_mean']:.2f}" in text
    assert data["assumed"] in text


def test_each_built_in_deck_has_teeth():
    [decks] = replies("horde", "decks")
    assert len(decks) == 12
    for deck in decks:
        assert 100 <= deck["cards"] <= 300
        assert 2 <= deck["figures"]["death_turn"]["median"] <= 5


@pytest.mark.parametrize("name", ["zombies", "slivers", "phyrexians"])
def test_a_deck_of_even_pace_seldom_wins_at_once(name):
    figures = tally(Horde(load_deck(name)), 1, 200)
    assert 3 <= odds.death_turn(figures, 5) <= 5
    assert figures.rate("death", 1).rate <= 0.05
