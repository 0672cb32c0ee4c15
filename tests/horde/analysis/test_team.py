"""The model of the Survivors."""

from functools import cache, partial

import pytest

from tablekit import BadInput, Rng
from tablekit.analysis import simulate
from tablekit_horde import Horde, load_deck
from tablekit_horde.analysis.fairness import measure
from tablekit_horde.analysis.settings import with_settings
from tablekit_horde.analysis.team.blocking import clash, plan_blocks
from tablekit_horde.analysis.team.cards import LAND, ModelCard, build_deck
from tablekit_horde.analysis.team.choices import Sensible
from tablekit_horde.analysis.team.playing import Model, Night
from tablekit_horde.analysis.team.threats import Printed, size_up
from tablekit_horde.input.teams import load_team
from tablekit_horde.rules.model.actions import Next
from tests.horde.rules.table import DUD, board, card, creature, deck, drain, sorcery
from tests.support import replies, tablekit

SHORT = {"library": 25, "life": 8}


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
    return simulate(partial(measure, model), 100, workers=1).rate("end", "won")


def test_the_model_beats_a_team_that_plays_at_random_and_tuned_beats_precon():
    assert wins(mind=Careless).high < wins().low
    assert wins().high < wins("tuned").low


@pytest.mark.parametrize("easier", [{"life": 20}, {"setup_turns": 5}, {"library": 12}])
def test_an_easier_game_is_won_more_often(easier):
    assert wins(**easier).rate > wins().high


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


def test_it_says_what_it_lost_this_way():
    lost = {"this_way": "destroyed", "cards": ALL, "measure": "power"}
    table, _ = night(sorcery("Order", {"do": "destroy", "cards": ALL}, drain(lost)))
    assert table.view.life == 20 - 6


@pytest.mark.parametrize(("least_power", "life"), [(4, 19), (5, 20)])
def test_it_says_whether_it_has_a_target(least_power, life):
    target = {"target": {"match": "creature", "side": "survivors", "min_power": least_power}}
    table, _ = night(sorcery("Order", {"do": "if", "condition": target, "then": [drain()]}))
    assert table.view.life == life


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


def test_it_gives_up_free_kills_to_stop_what_would_be_its_end():
    table = board(creature("Rat", 1, 1), creature("Titan", 9, 9)).attack()
    attackers = [size_up(pile, Printed(), 2, 2) for pile in table.battlefield]
    creatures = night(sizes=[(2, 2)])[1].creatures
    blocked = [plan_blocks(attackers, creatures, life)[0].attacker.pile.name for life in (40, 9)]
    assert blocked == ["Rat", "Titan"]


def own_turn(table, hand=()):
    """The commands of the Survivors' next turn, in which they draw nothing."""
    while table.phase != "survivors":
        table.say(Next())
    [survivor], said = table.boards.survivors, []
    survivor.hand, survivor.library, survivor.commander_out = list(hand), [], True
    table.listen = lambda action, _: said.append(str(action))
    table.take_turn()
    return said


def test_it_attacks_a_planeswalker_for_just_enough():
    plus = {"loyalty": 1, "effects": [drain()]}
    walker = card("Walker", "planeswalker", loyalty=3, activated=[plus])
    table, _ = night(walker, sizes=[(2, 2), (4, 4), (6, 6)])
    assert own_turn(table) == ["assault 1 #1 4", "confront 8"]
    assert [pile.name for pile in table.view.graveyard if pile.name != "Dud"] == ["Walker"]


def test_it_sends_no_more_than_it_takes_to_empty_the_library():
    table, _ = night(DUD, sizes=[(11, 11)] * 3)
    assert own_turn(table) == ["confront 22"]


@pytest.mark.parametrize(("keywords", "removed"), [("vigilance", False), ("flying", True)])
def test_it_keeps_its_removal_for_what_it_cannot_block(keywords, removed):
    table, _ = night(creature("Foe", 3, 3, keywords=keywords), sizes=[(4, 4)])
    assert ("destroy 1 #1" in own_turn(table, [ModelCard(2, "removal")])) == removed


def test_it_plays_a_land_that_it_draws_late_but_only_one_a_turn():
    survivor = night()[1]
    survivor.hand, survivor.library = [], [LAND, LAND, ModelCard(9)]
    survivor.library, later = survivor.library[2:], survivor.library[:2]
    survivor.begin_turn()
    survivor.hand += later
    survivor.play_land()
    survivor.play_land()
    assert (survivor.lands, survivor.mana) == (4, 4)


def test_it_wins_against_defenders_that_block_by_killing_them():
    walls = deck((12, creature("Wall", 0, 3, keywords="defender")))
    table = Night(Model(Horde(walls, rules="hordemagic"), load_team()), seed=1)
    table.play()
    assert (table.outcome.winner, table.turn < 12) == ("survivors", True)


def test_the_report_is_the_same_for_any_number_of_workers_and_on_dask():
    from distributed import LocalCluster

    flags = ("horde", "simulate", "--team", "precon", "--games", 12, "--seed", 3, "--players", 3)
    [one], [three] = (replies(*flags, "--workers", workers) for workers in (1, 3))
    here = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0", "protocol": "tcp"}
    with LocalCluster(n_workers=1, threads_per_worker=2, processes=False, **here) as cluster:
        [on_dask] = replies(*flags, "--scheduler", cluster.scheduler_address)
        assert cluster.scheduler.n_tasks > 0
    assert one == three == on_dask
    low, high = one["win_rate_interval"]
    assert low <= one["win_rate"] <= high
    assert round(one["win_rate"] * 12) + sum(one["losses"].values()) == 12
    assert 0 < one["win_rate"] < 1
    assert "not a measure of real tables" in one["assumed"]


def test_the_report_says_whose_figures_they_are():
    done = tablekit("horde", "simulate", "--team", "tuned", "--games", 1)
    assert "not a measure of real tables" in " ".join(done.stdout.split())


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
