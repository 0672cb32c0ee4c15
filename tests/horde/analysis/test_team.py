"""The model of the Survivors, and what is tuned by it."""

import json
from functools import cache, partial

import pytest

from tablekit import BadInput, Rng
from tablekit.analysis import Rate, simulate
from tablekit_horde import Horde, load_deck
from tablekit_horde.analysis import difficulty, tuning
from tablekit_horde.analysis.fairness import measure
from tablekit_horde.analysis.settings import with_settings
from tablekit_horde.analysis.team.blocking import clash, plan_blocks
from tablekit_horde.analysis.team.cards import LAND, ModelCard, build_deck
from tablekit_horde.analysis.team.choices import Sensible
from tablekit_horde.analysis.team.playing import Model, Night
from tablekit_horde.analysis.team.threats import Printed, size_up
from tablekit_horde.input.difficulty import AIMS, TABLE
from tablekit_horde.input.teams import load_team
from tablekit_horde.rules.model.actions import Next
from tests.horde.rules.table import DUD, ZOMBIE, board, creature, deck, sorcery
from tests.support import replies, tablekit

SHORT = {"library": 40, "life": 12}


class Careless(Sensible):
    """Casts, blocks and attacks at random."""

    def __init__(self):
        self.rng = Rng(1)

    def spell(self, survivor, scene):
        return self.rng.choice(cards) if (cards := survivor.castable()) else None

    def target(self, scene):
        return self.rng.choice(scene.horde) if scene.horde else None

    def attackers(self, scene):
        return [c for c in scene.creatures if not (c.fresh or c.tapped) and self.rng.below(2)]

    def blocks(self, scene):
        free, clashes = [one for one in scene.creatures if not one.tapped], []
        for one in (one for one in scene.horde if one.pile.creature):
            for _ in range(min(one.pile.count, len(free))):
                if self.rng.below(2):
                    clashes.append(clash(one, (free.pop(self.rng.below(len(free))),)))
        return clashes


@cache
def wins(team="precon", mind=Sensible, **settings):
    game = with_settings(Horde(load_deck("zombies"), 2), SHORT | settings)
    model = Model(game, load_team(team), mind())
    return simulate(partial(measure, model), 150, workers=1).rate("end", "won")


def test_the_model_beats_a_team_that_plays_at_random_and_tuned_beats_precon():
    assert wins(mind=Careless).high < wins().low
    assert wins().high < wins("tuned").low


@pytest.mark.parametrize("easier", [{"life": 30}, {"setup_turns": 5}, {"library": 25}])
def test_an_easier_game_is_won_more_often(easier):
    assert wins(**easier).rate > wins().rate


def test_many_decks_have_the_teams_means():
    decks = [build_deck(load_team(), Rng(seed)).cards for seed in range(200)]
    assert {len(cards) for cards in decks} == {99}
    assert sum(cards.count(LAND) for cards in decks) / 200 == pytest.approx(38.2, abs=0.2)
    sweepers = sum(card.does == "sweeper" for cards in decks for card in cards)
    assert sweepers / 200 == pytest.approx(2.3, abs=0.2)


def night(*lines, sizes=((2, 2), (4, 4))):
    """A table whose one Survivor has creatures of those sizes, just before the first wave."""
    table = Night(Model(Horde(deck(*lines, (20, DUD)), shuffle=False), load_team()), seed=1)
    [survivor] = table.boards.survivors
    survivor.lands = 3
    for power, toughness, *keywords in sizes:
        table.boards.enter(survivor, ModelCard(2, None, power, toughness, frozenset(keywords)))
    for _ in range(4):
        table.say(Next())
    return table, survivor


ALL = {"match": "creature", "side": "all"}


@pytest.mark.parametrize(
    ("effect", "left"),
    [
        ({"do": "destroy", "cards": ALL}, []),
        ({"do": "destroy", "cards": ALL | {"min_power": 3}}, [2]),
        ({"do": "hit", "cards": ALL, "amount": 2}, [4]),
        ({"do": "pump", "cards": ALL, "power": -2, "toughness": -2}, [2]),
        ({"do": "sacrifice", "who": "each survivor", "cards": "creature", "count": 1}, [4]),
        ({"do": "destroy", "cards": {"match": "Human", "side": "all"}}, [2, 4]),
    ],
)
def test_it_obeys_instructions_on_its_own_boards(effect, left):
    assert [one.power for one in night(sorcery("Order", effect))[1].creatures] == left


def test_an_order_on_the_card_just_named_falls_on_that_card_alone():
    one = {"do": "tap", "cards": ALL | {"side": "survivors"}, "count": 1}
    that = {"do": "destroy", "cards": {"match": "those", "side": "survivors"}}
    [left] = night(sorcery("Order", one, that))[1].creatures
    assert not left.tapped


def test_it_discards_loses_lands_and_answers_from_its_boards():
    theirs = {"count": {"match": "creature", "side": "survivors"}, "measure": "power"}
    table, survivor = night(
        sorcery(
            "Tax",
            {"do": "discard hand", "who": "each survivor"},
            {"do": "destroy", "cards": {"match": "land", "side": "all"}},
            {"do": "lose life", "who": "survivor", "amount": theirs},
        )
    )
    assert (survivor.hand, survivor.lands, table.view.life) == ([], 0, 20 - 6)


@pytest.mark.parametrize(
    ("keyword", "sizes", "blockers"),
    [
        ("flying", [(4, 4)], []),
        ("flying", [(4, 4), (3, 3, "reach")], [[3]]),
        ("menace", [(4, 4)], []),
        ("menace", [(4, 4), (3, 3)], [[3, 4]]),
        ("deathtouch", [(5, 5), (2, 1)], [[2]]),
    ],
)
def test_it_blocks_within_flying_and_menace_and_with_what_it_can_spare(keyword, sizes, blockers):
    pile = board(creature("Foe", keywords=keyword)).attack().pile("Foe")
    plan = plan_blocks([size_up(pile, Printed(), 1, 2)], night(sizes=sizes)[1].creatures, life=20)
    assert [[one.power for one in each.blockers] for each in plan] == blockers


def test_it_wins_against_defenders_that_block_by_killing_them():
    walls = deck((12, creature("Wall", 0, 3, keywords="defender")))
    table = Night(Model(Horde(walls, rules="hordemagic"), load_team()), seed=1)
    table.play()
    assert (table.outcome.winner, table.turn < 12) == ("survivors", True)


def test_the_report_is_the_same_for_any_number_of_workers():
    flags = ("horde", "simulate", "--team", "precon", "--games", 12, "--seed", 3, "--players", 2)
    [one], [two] = (replies(*flags, "--workers", workers) for workers in (1, 2))
    assert one == two
    low, high = one["win_rate_interval"]
    assert low <= one["win_rate"] <= high
    assert round(one["win_rate"] * 12) + sum(one["losses"].values()) == 12
    assert "not a measure of real tables" in " ".join(tablekit(*flags).stdout.split())


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("lands = 90\n[creatures]\ncards = [20]\npower = [1]\ntoughness = [1]", "more than 100"),
        ("land = 3", "land"),
    ],
)
def test_a_faulty_team_is_named(text, cause, tmp_path):
    (tmp_path / "team.toml").write_text(text)
    with pytest.raises(BadInput, match=cause):
        load_team(tmp_path / "team.toml")
    with pytest.raises(BadInput, match="precon"):
        load_team("precom")


class Formula(tuning.Tuner):
    """A tuner whose games follow a formula, so that the right answer is known."""

    def __init__(self, formula):
        super().__init__(Horde(load_deck("zombies")), load_team())
        self.formula = formula

    def rate(self, settings, games, seeds_from=0):
        share = self.formula(with_settings(self.game, settings).rules)
        return Rate.of(round(games * min(1, max(0, share))), games)


@pytest.mark.parametrize(
    ("formula", "target", "settings"),
    [
        (lambda rules: rules.life / 50, 0.4, {}),
        (lambda rules: rules.life / 50, 0.8, {"life": 40}),
        (lambda rules: rules.life / 50, 0.2, {"life": 10}),
        (lambda rules: 1.1 - rules.library[0] / 100, 0.6, {"library": 50}),
    ],
)
def test_tuning_changes_one_option_as_little_as_it_can(formula, target, settings):
    found = Formula(formula).tune(target)
    assert (found.settings, found.found) == (pytest.approx(settings, abs=2), True)


def test_tuning_says_when_nothing_gives_the_rate():
    found = Formula(lambda rules: 0.02 * (rules.setup_turns > 3)).tune(0.6)
    assert (found.found, found.rate.rate) == (False, 0.02)


def test_tune_prints_what_set_takes_and_difficulty_remembers(tmp_path, home):
    (tmp_path / "deck.txt").write_text("14 Zombie Token\n2 Death Baron\n")
    flags = ("--deck", tmp_path / "deck.txt", "--set", "setup_turns=1")
    [tuned] = replies("horde", "tune", *flags, "--win", "35%", "--workers", 1)
    assert tuned["found"]
    changes = [word for item in tuned["set"].items() for word in ("--set", "{}={}".format(*item))]
    [first] = replies("horde", "run", *flags, *changes, "--no-save")
    assert (
        replies("horde", "run", *flags, "--difficulty", "hard")[0]["view"]["life"]
        == first["view"]["life"]
    )
    [kept] = (home / "tuned").iterdir()
    kept.write_text(json.dumps([{"life": 77}, 1, 3]))
    assert replies("horde", "run", *flags, "--difficulty", "hard")[0]["view"]["life"] == 77


def test_settings_that_cannot_be_used_are_not_known():
    game = Horde(deck((9, ZOMBIE)))
    assert difficulty.known(game, "easy", [{"lives": 3}, 1, 2]) is None
    assert difficulty.known(game, "easy", [{"life": 3}, 1, 2]).settings == {"life": 3}
    assert difficulty.known(game, "easy").settings == {"life": 3}
    assert difficulty.known(game, "hard") is None


def test_what_was_worked_out_for_a_built_in_deck_is_used_under_its_own_rules_only():
    table = json.loads(TABLE.read_bytes())
    assert table
    for name, rows in table.items():
        cards = load_deck(name)
        for players, levels in rows.items():
            game = Horde(cards, int(players))
            for level in AIMS:
                assert list(difficulty.known(game, level)) == levels[level]
                assert difficulty.known(with_settings(game, {"poison_limit": 9}), level) is None
