"""Cards that were read from text, played at a table. The cards are made up."""

import pytest

from tablekit_horde.input.reader import read_card
from tablekit_horde.rules.cards.describe import describe
from tests.horde.input.reader.test_grammar import MAKE, creature, sorcery
from tests.horde.rules.table import BEAR, DUD, ZOMBIE, Table, board


def damage_by_turn(table, turns):
    table("life 1000")
    return [table.attack().incoming for _ in range(turns)]


@pytest.mark.parametrize(
    ("text", "damage"),
    [
        ("Vanishing 3", [4, 4, 0, 0]),
        ("Fading 3", [4, 4, 4, 0]),
        ("Renown 7", [4, 18, 18]),
        ("Mobilize 7", [18, 18]),
        ("Echo {9}", [4, 4]),
        ("Whenever Bog Thing attacks alone, it gets +7/+0 until end of turn.", [4]),
        (
            "Whenever Bog Thing and at least one other creature attack,"
            " it gets +7/+0 until end of turn.",
            [18],
        ),
        (
            "At the beginning of your upkeep, put a quest counter on Bog Thing.\n"
            "As long as Bog Thing has two or more quest counters on it, Zombies you control"
            " get +7/+0.",
            [4, 32],
        ),
        (
            "When Bog Thing enters, Zombies you control gain menace and get +7/+0"
            " until end of turn.",
            [4],
        ),
    ],
)
def test_two_of_them_deal_what_their_text_says(text, damage):
    card = creature(text)
    assert card.automation == "full"
    assert damage_by_turn(board((2, card), may="always"), len(damage)) == damage


@pytest.mark.parametrize(("text", "lives"), [("Echo {9}", {0, 4}), ("Cumulative upkeep {9}", None)])
def test_echo_is_tossed_for_once_and_cumulative_upkeep_every_turn(text, lives):
    games = [damage_by_turn(board(creature(text), seed=seed), 4) for seed in range(24)]
    turns_alive = {game.count(2) for game in games}
    assert turns_alive == lives if lives else turns_alive > {0, 1, 2}


def test_nobody_is_asked_about_the_survivors_attackers_in_the_hordes_turn():
    text = "Whenever Bog Thing attacks, it gets +7/+0 until end of turn for each attacking Zombie."
    table = board(creature(text), ZOMBIE).attack()
    assert (table.question, table.incoming) == (None, 18)


@pytest.mark.parametrize(
    ("rest", "made"),
    [
        ("Amass 7.", "Zombie Army"),
        (
            f"Search your library for a Rat card, put it into your hand, then shuffle. {MAKE}.",
            "Zombie",
        ),
        (f"Return a Rat you control to its owner's hand. {MAKE}.", "Zombie"),
    ],
)
def test_a_pick_that_is_no_target_does_not_hold_the_spell_up(rest, made):
    table = Table(sorcery(f"Target opponent loses 7 life. {rest}")).attack()
    assert (table.life, table.zone()) == (13, {made: 1})


def test_a_spell_without_its_target_does_nothing_even_where_the_rest_is_optional():
    spell = sorcery(f"You may untap target Rat. {MAKE}.")
    assert Table(spell, may="always").attack().zone() == {}


def test_when_you_do_needs_no_target_for_what_comes_before_it():
    text = "When Bog Thing enters, sacrifice a Bear. When you do, untap target Rat."
    assert board(BEAR, creature(text)).zone() == {"Bog Thing": 1}


@pytest.mark.parametrize(("bears", "left"), [((), {}), ((BEAR,), {"Bog Thing": 1})])
def test_if_you_cant(bears, left):
    text = "At the beginning of your upkeep, sacrifice a Bear. If you can't, sacrifice Bog Thing."
    assert board(creature(text), *bears).reveal().zone() == left


def test_only_what_was_destroyed_this_way_comes_back():
    text = (
        "Destroy all Bears, then return all cards in your graveyard destroyed this way"
        " to the battlefield."
    )
    table = Table((3, BEAR), ZOMBIE, sorcery(text)).deploy(2)("mill 2").attack()
    assert table.zone() == {"Bear": 2}
    assert table.zone("graveyard") == {"Bear": 1, "Zombie": 1, "Bog Rite": 1}


def test_overload_is_a_coin_toss():
    spell = sorcery("Target Zombie you control gets +7/+0 until end of turn.\nOverload {9}")
    assert {Table((3, ZOMBIE), spell, seed=n).attack().incoming for n in range(12)} == {13, 27}


def test_a_second_half_that_is_cast_from_the_graveyard_is_a_reminder():
    halves = [
        {"name": "Ebb", "type_line": "Sorcery", "oracle_text": "Draw a card."},
        {"name": "Bog", "type_line": "Sorcery", "oracle_text": "Aftermath\nSing."},
    ]
    card = read_card({"name": "Ebb // Bog", "card_faces": halves})
    assert [(one.text, one.when) for one in card.reminders] == [("Aftermath Sing.", ("graveyard",))]


@pytest.mark.parametrize(
    ("text", "phases"),
    [
        ("As Bog Thing enters, sing.", []),
        ("Cascade", []),
        ("Whenever an opponent sings, Bog Thing gets +1/+1.", ["survivors"]),
        ("Bog Thing can't attack in silence.", ["attack"]),
        ("Unless you sing, Bog Thing isn't a creature.", ["attack"]),
        ("Bog Thing sings during your untap step.", ["reveal"]),
        ("If you would create a token, sing instead.", ["reveal"]),
        ("Whenever you sing, each opponent loses 7 life.", ["reveal"]),
        ("Whenever a player casts a song, dance.", ["survivors", "reveal"]),
    ],
)
def test_an_unread_line_of_a_permanent_is_in_sight_only_when_it_matters(text, phases):
    table = Table(creature(text), DUD).reveal()
    assert [one.partition(" (")[0] for one in table.reminders] == [f"Bog Thing: {text}"]
    table.attack()
    seen = [phase for phase in ("survivors", "reveal", "attack") if table.until(phase).reminders]
    assert seen == phases


def test_what_a_first_strike_adds_is_in_the_second():
    grows = "Whenever Bog Thing deals combat damage to a player, put seven +1/+1 counters on it."
    table = board(creature(f"Double strike\n{grows}")).attack()
    assert (table.incoming, table.reminders) == (2 * table.pile("Bog Thing").power + 7, [])


def test_what_replaces_a_cards_end_is_shown_then():
    text = "If Bog Thing would be put into a graveyard from anywhere, sing instead."
    assert text in Table(creature(text))("confront 1").said


def test_card_shows_a_line_that_is_left_to_the_table_once():
    timed, standing = "When Bog Thing dies, sing.", "Whenever you sing, dance."
    card = creature(f"{timed}\n{standing}")
    assert describe(card) == [f'When this card dies: the table is reminded, "{timed}"']
    assert [reminder.text for reminder in card.reminders] == [standing]
