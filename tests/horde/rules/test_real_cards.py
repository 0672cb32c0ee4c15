"""Whole turns with cards from the card book."""

import json

from tablekit import Match
from tablekit_horde.rules.model.events import Attacked, LifeLost, Revealed
from tests.horde.rules.table import (
    BEAR,
    LORD,
    ZOMBIE,
    Table,
    board,
    boost,
    creature,
    enchantment,
    on,
)


def test_twelve_zombies_and_a_death_baron_deal_38_and_24_without_him():
    table = Table((12, "Zombie Token"), "Death Baron").attack()
    assert (table.incoming, table("kill death baron").incoming) == (38, 24)


def test_five_zombies_soulless_one_and_bad_moon_deal_22():
    assert (
        Table((5, "Zombie Token"), "Soulless One", "Bad Moon")("intensity 2").attack().incoming
        == 22
    )


def test_army_of_the_damned_makes_26_tapped_zombies_and_is_exiled():
    table = Table("Army of the Damned").attack()
    zombies = table.pile("Zombie")
    assert (zombies.count, zombies.tapped, table.incoming) == (26, True, 0)
    assert table.zone("exile") == {"Army of the Damned": 1}


def test_grave_titan_makes_4_zombies_and_deals_10():
    table = Table("Grave Titan").attack()
    assert (table.zone()["Zombie"], table.incoming) == (4, 10)


def test_infectious_horror_costs_three_survivors_6_life_before_any_block():
    assert Table("Infectious Horror", players=3).attack().life == 54


def test_damnation_empties_the_hordes_board_and_tells_the_table():
    table = Table((3, "Zombie Token"), "Damnation").attack()
    assert table.battlefield == []
    assert "Destroy all creatures that the Survivors control" in table.instructions[0]


def test_the_horde_never_pays_to_stop_its_own_spell():
    for seed in range(4):
        table = Table("Temporal Extortion", seed=seed).attack()
        assert (table.extra_turns, table.library) == (1, 30)


def test_killing_zombies_under_a_vengeful_dead_costs_life():
    assert board((3, "Zombie Token"), "Vengeful Dead", players=2)("kill 3 zombie").life == 34


def test_four_endless_ranks_stay_exact_and_readable_for_30_turns(tmp_path):
    table, expected, steps = (
        board((4, "Endless Ranks of the Dead"), (10, "Zombie Token"), padding=99),
        10,
        [],
    )
    for _ in range(30):
        steps.append(len(table.reveal().events))
        for _ in range(4):
            expected += expected // 2
        assert table.pile("Zombie").count == expected
        table("fog")
    assert expected > 2**53
    assert table.pile("Zombie").count_text == f"{expected // 10**20 / 10} sextillion"
    listing = table("show battlefield").said
    assert (f"exactly {expected:,}" in listing, listing.count("exactly")) == (True, 1)
    assert max(steps[1:]) < 15
    assert (
        table.attack()("block 5 zombie, 5 die", "sacrifice 1000000 creatures").zone()["Zombie"]
        == expected - 10**6
    )
    table.match.save(tmp_path / "save")
    assert Match.load(tmp_path / "save").state == table.match.state


def test_numbers_never_grow_past_what_python_can_print():
    square = creature(
        "Square",
        triggers=on(
            "upkeep",
            {"do": "create", "copy_of": "self", "count": {"sum": [10**40], "times": 10**40}},
        ),
    )
    table = board(
        square, enchantment("Legion", statics=boost("creature", {"count": "creature"})), padding=99
    )
    for _ in range(12):
        table.reveal()("fog")
    table("next", "next").attack()
    assert json.dumps(table.match.view().model_dump(mode="json"))
    assert len(table.shown["incoming"]) < 12


def test_a_usual_turn_takes_at_most_seven_inputs():
    table = Table("Death Baron", (12, "Zombie Token"), "Damnation", players=2).deploy(1)(
        "next", "next"
    )
    table("next", "counter damnation", "next", "block 3 zombie, 2 die", "next", "confront 9")
    assert (table.life, table.library, table.zone()["Zombie"]) == (40 - 29, 21, 10)


def test_the_events_give_the_wave_the_attack_and_the_life_lost_as_values():
    events = {type(event): event for event in Table((2, ZOMBIE), LORD).attack().events}
    assert events[Revealed].cards == (("Zombie", 2), ("Lord", 1))
    assert events[Attacked] == ((("Zombie", 2, 6), ("Lord", 1, 2)), 8, 0)
    assert Table(BEAR).attack()("next").events[0] == LifeLost(2, "combat", 18)


def test_the_end_of_a_game_shows_its_figures():
    table = Table((3, ZOMBIE), BEAR, padding=4).attack()("block bear, 1 die", "next")
    table("confront 4", "kill creatures")
    assert table.result.startswith("The Survivors win.")
    assert [figure.value for figure in table.figures] == [4, 1, 4, 4, 6, 4]


def test_card_says_why_a_creature_has_its_size():
    table = board("Zombie Token", (2, "Death Baron"))(
        "counters zombie +1/+1 2", "pump zombie -1/-1"
    )
    assert table("card zombie").said.splitlines()[-5:] == [
        "#1 is 5/5:",
        "  2/2 printed",
        "  +2/+2 and deathtouch from 2 Death Baron",
        "  +2/+2 from 2 +1/+1 counters",
        "  -1/-1 from this turn's effects",
    ]
