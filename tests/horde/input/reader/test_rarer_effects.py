"""Shares, dungeons, the library's top, and effects on each of some cards. The cards are made up."""

import pytest

from tablekit_horde.input.reader import read_card
from tests.horde.input.reader.test_effects_in_play import RAT, RITE, cast, thing, to_attack
from tests.horde.input.reader.test_grammar import MAKE, creature, sorcery
from tests.horde.rules.table import BEAR, ZOMBIE, Table, board
from tests.horde.rules.table import creature as own_creature

SWAMP = thing("", "Land — Swamp")


@pytest.mark.parametrize(
    ("text", "life"),
    [
        ("Target opponent's life total becomes 7.", 7),
        ("Target opponent's life total becomes 1007.", 1007),
        ("Each player loses a third of their life, rounded up.", 666),
    ],
)
def test_the_shared_life_is_changed_once(text, life):
    assert cast(text, players=3).life == life


def test_each_share_is_rounded_as_the_card_says():
    text = (
        "Each player loses half their life, then sacrifices a third of the Rats they control."
        " Round up each time."
    )
    table = cast(text, before=[(7, RAT)], answers=[4])
    assert (table.life, table.zone()) == (500, {"Rat": 4})
    assert "sacrifices 2 Rats" in table.heard


def test_one_of_each_type_is_kept():
    text = (
        "Each player chooses an artifact, a creature, and an enchantment from among the nonland"
        " permanents they control, then sacrifices the rest."
    )
    table = cast(text, before=[(3, RAT), (2, thing("", "Land"))])
    assert table.zone() == {"Rat": 1, "Bog Idol": 2}
    assert "all non-land permanents but an artifact, a creature and an enchantment" in table.heard


def test_all_other_creatures_are_not_those_just_made():
    table = cast(f"{MAKE.capitalize()}. Destroy all other creatures.", before=[(2, RAT)])
    assert (table.zone(), table.zone("graveyard")["Rat"]) == ({"Zombie": 1}, 2)
    twice = to_attack(Table((2, sorcery(f"{MAKE}. Destroy all other creatures."))))
    assert to_attack(twice("next")).zone() == {"Zombie": 1}


def test_each_exiled_card_is_copied():
    text = (
        "Exile all creature cards from your graveyard. For each card exiled this way, create a"
        " token that's a copy of that card, except it's a 7/7."
    )
    table = to_attack(Table((2, RAT), BEAR, sorcery(text))("mill 3"))
    assert (table.zone(), table.incoming) == ({"Rat": 2, "Bear": 1}, 21)


def test_what_each_turn_of_a_loop_made_can_be_spoken_of():
    text = (
        "For each Rat you control, create a token that's a copy of that creature. Those tokens"
        " gain haste. Exile them at the beginning of the next end step."
    )
    table = cast(text, before=[(3, RAT)])
    assert table.incoming == 12
    assert [(pile.count, pile.token) for pile in table("next").battlefield] == [(3, False)]


@pytest.mark.parametrize(("top", "there", "dead"), [(RAT, 1, 0), (RITE, 0, 1)])
def test_the_top_card_goes_elsewhere_only_if_it_is_still_there(top, there, dead):
    text = (
        "Reveal the top card of your library. If it's a creature card with mana value 3 or less,"
        " you may put it onto the battlefield. If you don't put the card onto the battlefield,"
        " put it into your graveyard."
    )
    table = cast(text, top)
    assert table.zone().get(top.name, 0) == there
    assert (table.zone("graveyard").get(top.name, 0), table.library) == (dead, 40)


def test_it_casts_the_card_that_it_dug_down_to():
    text = (
        "Exile cards from the top of your library until you exile a nonland card. You may cast"
        " that card without paying its mana cost."
    )
    table = cast(text, (2, SWAMP), RITE)
    assert (table.life, table.zone("exile")) == (993, {"Bog Idol": 2})


def test_a_row_of_a_die_table_can_make_more_of_the_first_rows_tokens():
    text = f"Roll a d20.\n1—10 | {MAKE}.\n11—20 | Create seven of those tokens."
    assert {cast(text, seed=seed).zone()["Zombie"] for seed in range(6)} == {1, 7}


def test_what_is_done_instead_depends_on_the_card_that_is_picked():
    text = (
        "Target creature you control gets +1/+0 until end of turn. If that creature is a Rat,"
        " it gets +7/+0 until end of turn instead."
    )
    assert [cast(text, before=[(1, one)]).incoming for one in (RAT, BEAR)] == [9, 3]


def test_a_creature_that_returns_as_an_enchantment_returns_once():
    card = creature(
        "When this creature dies, if it was a creature, return it to the battlefield under its"
        " owner's control. It's an enchantment.",
        type_line="Enchantment Creature — Glimmer",
    )
    watcher = thing("Whenever a creature you control enters, each opponent loses 7 life.")
    table = board(card, watcher)("life 100", "kill bog thing")
    assert (table.pile("Bog Thing").creature, table.life) == (False, 100)
    assert table("kill bog thing").zone("graveyard") == {"Bog Thing": 1}


def test_four_ventures_complete_the_mine():
    text = "Venture into the dungeon. " * 4 + "If you've completed a dungeon, you lose 0 life."
    rooms = set()
    for seed in range(8):
        table = cast(text.replace("you lose 0", "each opponent loses 70"), seed=seed)
        assert table.heard.count("ventures into") == 4
        assert "Temple" in table.heard
        assert table.life == 930 - ("Dark Pool" in table.heard)
        rooms |= {room for room in ("Storeroom", "Dark Pool", "Fungi") if room in table.heard}
    assert len(rooms) == 3


def test_the_initiative_changes_hands_by_combat_damage():
    table = cast(creature("When this creature enters, you take the initiative."))
    assert "Secret Entrance" in table.heard
    assert "ventures" not in table("next").said
    assert "ventures" in table.reveal().said
    table.until("survivors")
    assert "takes the initiative" in table("confront 1").said
    assert "ventures" not in table.reveal().said
    assert "The Horde takes the initiative" in table.until("survivors").said


def test_what_is_exiled_until_it_leaves_returns_whatever_else_it_says():
    card = creature(
        "When this creature enters, exile another target creature you control until this creature"
        " leaves the battlefield.\nWhenever this creature attacks, create a token that's a copy of"
        " the exiled card."
    )
    table = to_attack(Table(RAT, card).deploy(1))
    assert table("kill bog thing").zone() == {"Rat": 1}


def test_both_blows_are_by_the_creature_that_was_sacrificed():
    text = (
        "Sacrifice a Rat. Bog Rite deals damage equal to that creature's power to each creature"
        " and each player."
    )
    assert cast(text, before=[(1, RAT), (3, BEAR)]).life == 998


def test_the_rest_is_put_away_whatever_the_toss():
    text = (
        "You may sacrifice a Rat. If you do, look at the top two cards of your library. You may put"
        " a Bear card from among them into your hand. Put the rest into your graveyard."
    )
    for seed in range(8):
        table = to_attack(Table(RAT, sorcery(text), (2, SWAMP), seed=seed).deploy(1))
        dead = table.zone("graveyard")
        assert dead.get("Bog Idol", 0) == 2 * dead.get("Rat", 0)


def test_a_card_that_it_declines_goes_where_otherwise_says():
    text = (
        "Reveal the top card of your library. You may put that card onto the battlefield if it's a"
        " land card with mana value 3 or less. Otherwise, put that card into your graveyard."
    )
    tables = [to_attack(Table(sorcery(text), SWAMP, seed=seed)) for seed in range(6)]
    assert {(len(table.battlefield), table.library) for table in tables} == {(0, 30), (1, 30)}


def test_a_borrowed_creature_is_still_there_in_the_end_step():
    text = (
        "Gain control of target creature until end of turn. Sacrifice it at the beginning of the"
        " next end step."
    )
    assert "is sacrificed" in cast(text, answers=("yes", "3/3"))("next").said


def test_what_it_takes_later_comes_changed():
    idol = thing(
        "Whenever a creature you don't control dies, return it to the battlefield under your"
        " control with an additional +1/+1 counter on it at the beginning of the next end step."
        " That creature is a black Rat in addition to its other colors and types."
    )
    lord = creature("Rats you control get +7/+0.")
    table = board(idol, lord)("died 1", "next", "3/3")
    assert table.pile("Taken 1").power == 11


def test_face_down_cards_of_the_survivors_need_no_question():
    ship = creature(
        "Whenever this creature deals combat damage to a player, put the top two cards of that"
        " player's library onto the battlefield face down under your control. They're 2/2 Rat"
        " artifact creatures.\nRats you control get +7/+0."
    )
    table = cast(ship)("next")
    assert "Give the Horde 2 cards in the defending Survivor's library" in table.said
    hidden = table.pile("Face-down creature")
    assert (hidden.count, hidden.power, hidden.token) == (2, 9, False)
    assert table("destroy artifacts").zone() == {"Bog Thing": 1}
    assert table.zone("graveyard") == {}


def test_its_own_card_comes_back_face_down_and_is_itself_when_it_dies():
    idol = thing(
        "Whenever a nonartifact creature you control dies, return it to the battlefield under your"
        " control face down and tapped. It's a 2/2 Rat artifact creature."
    )
    table = board(idol, BEAR)("kill bear")
    assert table.pile("Face-down creature").tapped
    assert table("kill creatures").zone("graveyard") == {"Bear": 1}


@pytest.mark.parametrize("text", ["You win the game.", "Target opponent loses the game."])
def test_a_card_can_win_the_game(text):
    assert Table(sorcery(text)).reveal()("next").winner == "horde"


def test_a_total_mana_value_is_not_passed():
    text = (
        "Return any number of creature cards with total mana value 7 or less from your graveyard"
        " to the battlefield."
    )
    table = to_attack(Table((5, BEAR), sorcery(text), may="always")("mill 5"))
    assert table.zone() == {"Bear": 3}


def test_counters_of_every_kind_are_passed_on():
    heir = creature("When this creature dies, put its counters on target creature you control.")
    table = board(heir, BEAR)("counters bog thing +1/+1 7", "counters bog thing flying 1")
    bear = table("kill bog thing").pile("Bear")
    assert (bear.power, "flying" in bear.keywords) == (9, True)


def test_every_player_digs_down_to_their_own_card():
    text = (
        "Each player reveals cards from the top of their library until they reveal a land card,"
        " then puts those cards into their graveyard."
    )
    table = cast(text, (2, BEAR), SWAMP)
    assert table.zone("graveyard") == {"Bear": 2, "Bog Idol": 1, "Bog Rite": 1}
    assert "Each Survivor mills from their library's top, down to a land card" in table.heard


@pytest.mark.parametrize(("most", "drawn"), [(0, 2), (5, 5)])
def test_the_greater_number_is_the_hordes_or_the_tables(most, drawn):
    text = (
        "Draw two cards. Each player discards their hand, then draws cards equal to the greatest"
        " number of cards a player discarded this way."
    )
    assert cast(text, answers=[most]).library == 38 - drawn


def test_a_restriction_holds_for_creatures_that_come_later():
    text = f"Creatures you control get +7/+0 and can't be blocked this turn. {MAKE}."
    zombie = cast(text).pile("Zombie")
    assert (zombie.power, "can't be blocked" in zombie.keywords) == (2, True)


def test_an_ability_in_quotes_is_read_on_a_survivors_card_too():
    text = 'Until end of turn, target creature gains "When this creature dies, draw a card."'
    card = read_card(
        {"name": "Gift", "type_line": "Instant", "oracle_text": text}, for_survivors=True
    )
    assert card.known


@pytest.mark.parametrize("head", ["you may ", "for each opponent, ", "draw a card unless you "])
def test_a_sentence_of_endless_readings_is_a_reminder(head):
    assert sorcery(head * 22 + "wander.").automation == "reminds"


def test_a_spell_that_harms_an_attacker_spares_the_hordes_own():
    text = "Whenever Bog Thing attacks, you may cast target sorcery card from your graveyard."
    cards = creature(text), sorcery("Destroy target attacking creature.")
    table = Table(*cards, may="always").deploy(1)("mill 1").attack()
    assert "Bog Rite is cast" in table.said
    assert table.incoming == 2


def test_nothing_is_lesser_than_nothing():
    text = (
        "Whenever another creature you control dies, return target creature card with lesser mana"
        " value from your graveyard to the battlefield."
    )
    table = Table(creature(text), ZOMBIE, BEAR, ZOMBIE).deploy(3)("mill 1", "kill bear")
    assert table.zone()["Zombie"] == 2
    assert table("kill 1 zombie").zone()["Zombie"] == 1


def test_power_or_toughness_is_enough():
    text = "Creatures you control with power or toughness 1 or less have flying."
    sizes = {"Thin": (1, 3), "Frail": (3, 1), "Stout": (2, 2)}
    table = board(thing(text), *(own_creature(name, *size) for name, size in sizes.items()))
    assert [p.name for p in table.battlefield if "flying" in p.keywords] == ["Thin", "Frail"]


def test_unless_is_decided_for_each():
    text = "Draw two cards. For each card drawn this way, mill a card unless you sacrifice a Rat."
    assert cast(text, before=[(3, RAT)]).zone() == {"Rat": 1}


def test_an_otherwise_that_could_be_about_a_revealed_card_is_left_to_the_table():
    text = (
        "When Bog Thing dies, you may pay {1}. If you do, reveal the top card of your library. If"
        " it's a Rat card, put it onto the battlefield. Otherwise, put it into your graveyard."
    )
    assert creature(text).automation == "reminds"


def test_one_graveyard_is_not_counted_as_all_of_them():
    text = "This creature gets +3/+0 as long as there are ten or more cards in a single graveyard."
    assert creature(text).automation == "reminds"
