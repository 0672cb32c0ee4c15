"""The options by which other tables play."""

import pytest

from tablekit import BadInput, Match
from tablekit.testing import check_game
from tablekit_horde import Deck, Horde, Rules, load_deck
from tablekit_horde.analysis.hazards import hazards
from tablekit_horde.input.rule_sets import as_typed, load_rules
from tablekit_horde.rules.cards import Entry
from tablekit_horde.rules.model.options import RULE_SETS
from tests.horde.rules.table import (
    BEAR,
    DUD,
    LORD,
    ROCK,
    ZOMBIE,
    Table,
    board,
    card,
    creature,
    deck,
    drain,
    on,
    sorcery,
    zombies,
)
from tests.support import replies

COMMON, RARE = creature("Rat", rarity="common"), creature("Ogre", rarity="rare")
KING = card(
    "King", ["legendary", "creature"], power=4, toughness=4, triggers=on("enters", zombies())
)
WALL = creature("Wall", 0, 4, keywords="defender")


def seated(*decks, seed=1, shuffle=False, **options):
    table = Table(BEAR)
    table.match = Match(Horde(decks, rules=Rules(**options), shuffle=shuffle), seed)
    return table


def listed(*lines, **roles):
    entries = [Entry(card=one, role=role) for role, cards in roles.items() for one in cards]
    return Deck(entries=(*deck(*lines).entries, *entries))


@pytest.mark.parametrize(("players", "life"), [(1, 100), (2, 85), (3, 70), (4, 55), (6, 55)])
def test_life_goes_by_the_size_of_the_table(players, life):
    assert Table(rules="hordemagic", players=players).life == life


def test_the_poison_that_loses_can_be_set():
    table = Table(poison_limit=15)
    assert [table(f"poison {n}").winner for n in (14, 15)] == [None, "horde"]


def test_commons_and_basic_lands_ride_along_and_an_unknown_rarity_ends_the_wave():
    swamp = card("Swamp", ["basic", "land"])
    table = Table(ZOMBIE, COMMON, swamp, RARE, COMMON, BEAR, COMMON, wave_end="uncommon")
    assert list(table.reveal().zone("stack")) == ["Zombie", "Rat", "Swamp", "Ogre"]
    assert list(table.reveal().zone("stack")) == ["Rat", "Bear"]
    assert "Bear" in hazards(deck(COMMON, BEAR), RULE_SETS["hordemagic"])[0]


def test_each_printing_has_its_own_rarity():
    scarce = COMMON.model_copy(update={"rarity": "uncommon"})
    assert Table(COMMON, scarce, COMMON, wave_end="uncommon").reveal().zone("stack") == {"Rat": 2}


def test_counted_waves_repeat_and_intensity_adds_to_them():
    table = Table(waves=(1, 3), time_per_turn=0)
    assert [table.reveal().zone("stack")["Dud"] for _ in range(3)] == [1, 3, 1]
    assert table("intensity 2").reveal().zone("stack") == {"Dud": 4}


def test_a_fixed_wave_is_so_many_cards_whatever_they_are():
    table = Table((3, ZOMBIE), (3, BEAR), rules="theros")
    assert table.reveal().zone("stack") == {"Zombie": 2}
    assert table("intensity 2", "life 99").reveal().zone("stack") == {"Zombie": 1, "Bear": 3}


def test_a_long_library_repeats_the_deck_the_last_time_in_part():
    library = seated(deck(BEAR, ROCK, LORD, DUD), library=(250,)).match.state.library
    assert library == (*["Bear", "Rock", "Lord", "Dud"] * 2, "Bear", "Rock")


def test_every_copy_in_a_long_library_can_be_cast_from_the_hand():
    table = seated(deck(BEAR), library=(300,))("draw 3").attack()
    assert table.zone() == {"Bear": 3}


def test_the_extra_copies_of_a_token_are_made():
    table = Table((2, ZOMBIE), BEAR, token_copies=3).reveal()("counter 1 zombie").attack()
    assert (table.pile("Zombie").count, table.pile("Zombie").made, table.incoming) == (5, 3, 12)
    assert table("kill all zombie").zone("graveyard") == {"Zombie": 2}


WRATH = sorcery("Wrath", {"do": "destroy", "cards": {"match": "creature", "side": "all"}})
STRONG = [WRATH, sorcery("Warp", {"do": "extra turn"}), creature("Titan", mana_value=6)]


@pytest.mark.parametrize("seed", range(5))
def test_a_safe_start_holds_no_strong_card_as_far_as_the_deck_allows(seed):
    cards = deck(*[(5, one) for one in STRONG], (15, BEAR))
    for percent in (50, 90):
        library = seated(cards, seed=seed, shuffle=True, safe_start=percent).match.state.library
        assert (library[:15], len(library)) == (("Bear",) * 15, 30)
    marked = cards.model_copy(update={"strong": ("Bear",)})
    assert (
        "Bear"
        not in seated(marked, seed=seed, shuffle=True, safe_start=50).match.state.library[:15]
    )


def test_a_boss_comes_with_the_wave_after_its_share_of_the_library_has_gone():
    table = seated(listed((10, DUD), boss=[KING, RARE]), bosses_at=(50, 100))
    assert (table.library, [(b.name, b.cards_to_go) for b in table.bosses]) == (
        10,
        [("King", 5), ("Ogre", 10)],
    )
    assert table("damage 3").reveal().zone("stack") == {"Dud": 1}
    assert "King" in table("mill 1").said
    assert table("move 2 dud from graveyard to top").reveal().zone("stack") == {"Dud": 1, "King": 1}
    assert table.until("survivors")("kill creatures", "confront 9").winner is None
    assert table.reveal().zone("stack") == {"Ogre": 1}
    assert table("counter ogre").winner == "survivors"


def test_without_their_option_bosses_are_in_the_library():
    assert seated(listed((10, DUD), boss=[KING])).library == 11


def test_starting_permanents_are_there_with_their_counters_and_set_nothing_off():
    spike = creature("Spike", 0, 0, triggers=on("as enters", {"do": "counters", "amount": 2}))
    table = seated(listed((10, DUD), starting=[KING, spike]))
    assert (table.zone(), table.library, table.pile("Spike").size) == (
        {"King": 1, "Spike": 1},
        10,
        "2/2",
    )


def test_levels_follow_one_another_and_all_else_carries_over(tmp_path):
    table = seated(deck(BEAR, DUD), listed((3, ZOMBIE), starting=[ROCK])).deploy(1)("life 7")
    assert (table("confront 5").library, table.level, table.levels) == (3, 2, 2)
    assert (table.zone(), table.zone("graveyard"), table.life) == (
        {"Bear": 1, "Rock": 1},
        {"Dud": 1},
        7,
    )
    table.match.save(tmp_path / "save")
    assert Match.load(tmp_path / "save").view() == table.match.view()
    assert table("kill bear", "confront 3").winner == "survivors"


def test_a_repeated_deck_flag_gives_levels():
    [first] = replies("horde", "run", "--deck", "slivers", "--deck", "zombies", "--no-save")
    assert (first["view"]["deck"], first["view"]["levels"]) == ("Slivers", 2)


def test_with_no_hand_cards_go_on_top_and_tokens_that_do_not_stay_are_gone():
    table = board(BEAR, ZOMBIE, rules="hordemagic")("bounce creatures", "draw 2")
    assert (table.hand, table.library, table.match.state.library[0]) == ([], 31, "Bear")


def test_defenders_block_while_untapped():
    table = board((2, WALL), defenders_block=True)("confront 9")
    assert "2 Wall (0/4)" in table.question.text
    assert table.refuses("10", "from 0 to 9")
    assert table("4").library == 26
    assert table("damage 1", "tap all wall", "confront 2").library == 23
    assert board(WALL)("confront 9").question is None


def test_a_milled_legend_enters_triggers_and_is_back_at_the_next_untap():
    table = Table(BEAR, KING, milled_legends=True)("confront 2")
    assert (table.zone(), table.zone("phased"), table.zone("graveyard")) == (
        {"Zombie": 1},
        {"King": 1},
        {"Bear": 1},
    )
    assert table("kill creatures").attack().zone() == {"King": 1}
    assert table.incoming == 4
    assert Table(KING, milled_legends=True)("mill 1").zone("graveyard") == {"King": 1}


@pytest.mark.parametrize(("how", "life"), [("each", 54), ("once", 58)])
def test_each_opponent_may_be_the_team_once(how, life):
    spell = sorcery("Drain", drain(2, "each survivor"))
    assert Table(spell, players=3, each_opponent=how).attack().life == life


@pytest.mark.parametrize(
    ("change", "value"),
    [
        ("waves=1,2,3,2", (1, 2, 3, 2)),
        ("waves=2", (2,)),
        ("waves=none", ()),
        ("life=100, 85", (100, 85)),
        ("life=30", 30),
        ("library=300", (300,)),
        ("safe_start=20%", 20),
        ("banned=Elesh Norn, Grand Cenobite; Moat", ("Elesh Norn, Grand Cenobite", "Moat")),
    ],
)
def test_an_option_is_read_as_typed_and_can_be_typed_again(change, value):
    option = change.partition("=")[0]
    assert getattr(load_rules("hordemagic-advanced", [change]), option) == value
    assert getattr(load_rules("standard", [f"{option}={as_typed(value)}"]), option) == value


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ("life=0,5", "greater"),
        ("life=", "at least one"),
        ("library=301", "300"),
        ("waves=a", "whole"),
        ("bosses_at=101", "100"),
    ],
)
def test_a_faulty_value_is_named(change, cause):
    with pytest.raises(BadInput, match=cause):
        load_rules("standard", [change])


@pytest.mark.parametrize("name", RULE_SETS)
def test_every_named_set_is_valid(name):
    assert Rules.model_validate(dict(RULE_SETS[name])) == RULE_SETS[name]


def test_a_game_with_every_option_keeps_the_promises_of_the_core():
    changes = ["token_copies=2", "library=25", "safe_start=20", "bosses_at=10"]
    decks = [listed((30, COMMON), (8, KING), (4, WALL), boss=[RARE]), load_deck("slivers")]
    check_game(Horde(decks, 2, load_rules("hordemagic-advanced", changes)), games=2, steps=40)
