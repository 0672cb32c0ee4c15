"""Made-up cards, read for a Survivor and cast at a table."""

import pytest

from tablekit_horde.input.reader import read_card
from tablekit_horde.rules.cards.use import level_for_survivors
from tablekit_horde.rules.model.actions import CastCard, Said, What
from tests.horde.rules.table import BEAR, ZOMBIE, board


def read(text, type_line="Instant"):
    record = {"name": "Bright Thing", "type_line": type_line, "oracle_text": text, "cmc": 2}
    size = {"power": "2", "toughness": "2"} if "Creature" in type_line else {}
    return read_card(record | size | {"layout": "normal", "colors": ["W"]}, for_survivors=True)


def cast(text, type_line="Instant"):
    table = board((2, ZOMBIE), BEAR)("life 100").attack()
    table.events = list(table.match.play(CastCard(read(text, type_line))))
    return table


@pytest.mark.parametrize(
    ("text", "incoming"),
    [
        ("Destroy all nontoken creatures.", 4),
        ("Creatures your opponents control get -1/-0 until end of turn.", 3),
        ("Creatures you control get +7/+7 until end of turn.", 6),
        ("Prevent all combat damage that would be dealt this turn. Scry 7.", 0),
        ("Each opponent sacrifices two creatures.", 2),
    ],
)
def test_you_is_the_survivors_and_an_opponent_the_horde(text, incoming):
    table = cast(text)
    assert (table.incoming, list(table.reminders)) == (incoming, [])


def test_the_safe_part_is_played_and_the_rest_shown():
    table = cast("Destroy all nontoken creatures.\nEach opponent juggles a permanent.")
    assert table.incoming == 4
    assert any("juggles" in reminder for reminder in table.reminders)


@pytest.mark.parametrize(
    "text",
    [
        "Exalted",
        "At the beginning of your end step, if you control seven Elves, create a 1/1 green Elf"
        " creature token.",
        "At the beginning of each combat, if you control an Elf, Bright Thing gains flying until"
        " end of turn.",
    ],
)
def test_what_touches_only_their_own_boards_asks_nothing(text):
    table = cast(text, "Creature — Elf")
    for line in ("next", "confront 1", "next", "next"):
        assert table(line).match.state.question is None


def test_a_card_that_adds_to_damage_reminds_of_what_is_typed():
    text = (
        "If a source you control would deal damage to a permanent or player, it deals double"
        " that damage to that permanent or player instead."
    )
    assert level_for_survivors(read(text, "Enchantment")) == "reminds"


@pytest.mark.parametrize(
    "text",
    [
        "Destroy {}.",
        "Exile {} until Bright Thing leaves the battlefield.",
        "{} get -7/-7 until end of turn.",
        "Bright Thing deals 7 damage to {}.",
    ],
)
def test_all_of_the_targets_name_go_and_no_other(text):
    named = "target creature and all other creatures with the same name as that creature"
    text = text.format(named)
    table = cast(text[0].upper() + text[1:])("zombie")
    assert table.zone() == {"Bear": 1}


@pytest.mark.parametrize(("tramples", "milled"), [("yes", 4), ("no", 0)])
def test_excess_damage_goes_to_the_horde(tramples, milled):
    text = (
        "Target creature you control deals damage equal to its power to target nontoken creature"
        " you don't control. If the creature you control has trample, excess damage is dealt to"
        " that creature's controller instead."
    )
    table = board(BEAR)("hit bear 1")
    table.match.play(CastCard(read(text), Said(on=(What("bear"),))))
    assert (table("5", tramples).library, table.zone()) == (30 - milled, {})
