"""The Survivors' cards, with made-up ones and with the bundled staples. No card data is needed."""

import pytest

from tablekit import IllegalAction, Match
from tablekit_horde import Horde
from tablekit_horde.rules.cards.chairs import turned
from tablekit_horde.rules.model.actions import CastCard
from tests.horde.rules.table import (
    BEAR,
    LORD,
    ROCK,
    ZOMBIE,
    Table,
    board,
    creature,
    drain,
    enchantment,
    on,
    sorcery,
)

OGRE = creature("Ogre", 5, 5, mana_value=5, colors="red")
THEIR_CREATURES = {"match": "creature", "side": "survivors"}


def cast(table, card):
    table.events = list(table.match.play(CastCard(card)))
    return table


def test_a_turned_card_speaks_of_the_other_side():
    card = enchantment("Tithe", triggers=on("upkeep", drain(2, "each survivor"), {"do": "draw"}))
    [trigger] = turned(card).triggers
    assert trigger.when == ("survivors upkeep",)
    assert [effect.who for effect in trigger.effects] == ["horde", "its player"]


def test_what_only_the_horde_can_do_is_left_to_a_survivor():
    table = cast(Table(), sorcery("Hurry", {"do": "extra turn"}))
    assert table.extra_turns == 0
    assert "by hand" in table.reminders[0]


def test_a_keyword_on_a_survivors_card_does_nothing_for_the_horde():
    table = cast(board(BEAR), creature("Paladin", keywords="exalted")).attack()
    assert table.incoming == 2


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("cast swords to plowshares on rock", "needs a creature, and Rock is none"),
        ("cast swords to plowshares on horde", "needs a creature"),
        ("cast swords to plowshares on troll", "Troll has hexproof"),
        ("cast swords to plowshares on knight", "Knight has protection"),
        ("cast swords to plowshares on ogre and bear", "at most 1 target"),
        ("cast murder overloaded", "has no overload"),
        ("cast murder mode 2", "has no modes"),
        ("cast austere command mode 1", "takes 2 of its 4 modes"),
        ("cast wrath of god on ogre", "takes no target"),
        ("cast counterspell", "has no target"),
        ("cast zzyzx on ogre", "knows no card `zzyzx`"),
        ("cast liliana", "Type more of it"),
        ("use elspeth -3", "No card of yours"),
        ("keep blood artist", "has left the battlefield"),
        ("died 0", "from 1 up"),
        ("note off 1", "no note 1"),
        ("effect bear sings", "`effect attackers 2`"),
    ],
)
def test_what_cannot_be_done_is_refused_with_the_reason(line, why):
    troll = creature("Troll", keywords="hexproof")
    knight = creature("Knight", keywords="protection from white")
    assert board(OGRE, BEAR, ROCK, troll, knight).refuses(line, why)


@pytest.mark.parametrize(
    "line", ["swords on ogre", "Swords to Plowshares at the ogre", "cast swords targeting #1"]
)
def test_the_verb_and_part_of_the_name_may_be_left_out(line):
    assert board(OGRE, BEAR)(line).zone("exile") == {"Ogre": 1}


def test_a_command_stays_one_though_a_card_has_its_name():
    table = board(OGRE).attack()("fog")
    assert (table.incoming, table.recent) == (0, [])
    assert board(ROCK)("return to dust on rock", "next").zone("exile") == {"Rock": 1}


def test_a_missing_target_is_asked_for_with_the_legal_choices():
    table = board(BEAR, ROCK, OGRE)("murder")
    assert table.question.choices == ["#3", "#1", "none"]
    assert table.refuses("#2", "Rock")
    assert table("bear").zone("graveyard") == {"Bear": 1}


def test_a_missing_mode_is_asked_for_unless_the_target_shows_it():
    table = board(BEAR, ROCK)("abrade")
    assert table.question.choices == ["mode 1", "mode 2"]
    assert table("1", "bear").zone("graveyard") == {"Bear": 1}
    assert table("abrade on rock").zone() == {}


def test_divided_damage_asks_for_each_share_but_the_last():
    table = board(BEAR, OGRE)("inferno titan on bear and horde", "2")
    assert (table.zone(), table.library) == ({"Ogre": 1}, 29)


def test_the_copies_of_a_storm_are_shared_among_their_targets():
    table = board((3, ZOMBIE))("grapeshot on 2 zombie", "3")
    assert table.zone() == {"Zombie": 1}


def test_a_kicker_that_is_not_named_was_not_paid():
    table = board(OGRE, ROCK)
    assert table.refuses("tear asunder on ogre", "artifact or enchantment")
    assert table("tear asunder kicked on ogre").zone("exile") == {"Ogre": 1}


def test_an_attacker_that_is_tapped_is_still_that_creature():
    table = board(OGRE).attack()("dispatch on ogre", "3")
    assert table.zone("exile") == {"Ogre": 1}


def test_a_spell_that_cannot_be_countered_is_not():
    table = Table(creature("Stubborn", keywords="can't be countered")).reveal()
    assert table("counterspell on stubborn").zone("stack") == {"Stubborn": 1}


def test_a_sweeper_asks_who_died_only_while_a_card_is_watching():
    assert board(BEAR)("wrath of god").question is None
    table = board(BEAR)("bastion of remembrance", "wrath of god")
    assert table.question.default == 0
    assert table("3").life == 23


def test_a_combat_asks_who_died_while_the_hordes_card_is_watching():
    dirge = enchantment("Dirge", triggers=on("dies", drain(), of=THEIR_CREATURES))
    assert board(dirge, BEAR).attack()("next").question is None
    assert board(dirge, BEAR).attack()("block bear", "next", "2").life == 18


def test_the_horde_sees_the_survivors_cast_gain_and_block():
    def watcher(moment):
        return enchantment(moment, triggers=on(moment, drain(), of={"side": "survivors"}))

    assert board(watcher("cast"), BEAR)("murder on bear").life == 19
    assert board(watcher("life gained"))("life +5").life == 24
    assert board(watcher("life gained"))("life 25").life == 25
    assert board(watcher("blocks"), (2, BEAR)).attack()("block 2 bear").life == 18


def test_a_watcher_of_some_creatures_asks_how_many_they_were():
    table = Table()("ayara", "entered 3")
    assert "black creatures" in table.question.text
    assert table("2").life == 23


def test_a_million_deaths_cost_what_ten_do():
    table = board(BEAR)("blood artist", "token 1000000 2/2 Zombie", "kill tokens")
    assert table.life == 1_000_020
    assert len(table.events) < 10


def test_keep_puts_back_what_a_sweeper_took_and_triggers_nothing():
    table = board(OGRE)("soul warden", "ravenous chupacabra on ogre", "blasphemous act")
    life = table.life
    table("keep soul warden", "keep chupacabra")
    assert table.zone("survivors") == {"Soul Warden": 1, "Ravenous Chupacabra": 1}
    assert (table.life, table.question) == (life, None)


def test_a_stolen_permanents_triggers_work_for_the_survivors():
    leech = creature("Leech", triggers=[on("upkeep", drain(3)), on("dies", drain(2))])
    table = board(leech, BEAR)("steal leech", "next")
    assert (table.life, table.library) == (20, 27)
    assert (table("died leech").life, table.library) == (20, 25)


def test_a_stolen_card_with_undying_comes_back_to_the_horde_once():
    table = board(creature("Ghoul", keywords="undying"), BEAR)("steal ghoul", "kill ghoul")
    assert (table.pile("Ghoul").size, table.stolen) == ("3/3", [])


def test_a_card_can_be_taken_from_the_graveyard_by_hand():
    table = Table(OGRE)("mill 1", "steal ogre from graveyard")
    assert table.zone("stolen") == {"Ogre": 1}


def test_a_reanimating_aura_takes_its_creature_along():
    table = Table(OGRE)("mill 1", "animate dead on ogre")
    assert [pile.size for pile in table.stolen] == ["4/5"]
    assert table("remove animate dead").zone("graveyard") == {"Ogre": 1}


def test_an_aura_singles_its_creature_out_of_a_pile():
    table = board((3, ZOMBIE))("pacifism on zombie").attack()
    assert (table.incoming, table.survivors[0].on) == (4, "Zombie")
    assert len(table("remove pacifism").until("survivors").attack().battlefield) == 1


def test_a_planeswalker_pays_for_its_abilities_and_leaves_with_its_loyalty():
    table = board(OGRE, BEAR)("elspeth", "elspeth +1", "use elspeth -3")
    assert ([one.loyalty for one in table.walkers], table.zone()) == ([2], {"Bear": 1})
    assert table.refuses("use elspeth -3", "only 2 loyalty")
    assert table("remove elspeth").walkers == []


def test_counters_are_a_cost_that_must_be_there():
    table = board(BEAR)("walking ballista x=2", "use ballista 2 on bear")
    assert table("use ballista on horde").survivors == []


def test_channel_works_from_the_hand():
    table = board(OGRE, BEAR)("otawara on ogre")
    assert (table.zone("hand"), table.survivors) == ({"Ogre": 1}, [])


def test_an_attack_trigger_is_asked_about_once_in_a_combat():
    table = Table()("sanctum seeker", "confront 4")
    assert (table("2").life, table.library) == (22, 24)
    assert table("confront 1").question is None


def test_the_draw_of_a_turn_is_seen_and_others_are_told():
    table = Table()("sheoldred", "next")
    assert table.life == 22
    assert table("use sheoldred x=3").life == 28


def test_life_that_the_horde_loses_is_seen():
    assert Table()("exquisite blood", "confront 4", "damage 1").life == 25


def test_a_creature_that_returns_as_an_enchantment_does_so_once():
    table = Table()("enduring tenacity", "died tenacity")
    assert [pile.creature for pile in table.survivors] == [False]
    assert table("life +2").library == 28


def test_a_note_is_shown_every_turn_until_it_ends():
    table = Table()("note Ann has the <b>crown</b>").reveal()
    assert table.reminders == ["Note 1: Ann has the <b>crown</b>"]
    assert table("note off 1").reminders == []


@pytest.mark.parametrize(
    ("words", "first", "second"),
    [
        ("attackers 0", 0, 0),
        ("no untap", 11, 0),
        ("no damage", 0, 0),
        ("protection", 11, 11),
        ("creatures is 1/1", 7, 7),
        ("lord loses abilities", 8, 8),
        ("all zombie can't attack", 2, 2),
        ("lord doesn't untap", 11, 9),
        ("creatures with power 3+ gains defender", 2, 2),
        ("zombie -2/-0", 9, 9),
    ],
)
def test_a_lasting_effect_can_be_entered_by_hand(words, first, second):
    table = board((3, ZOMBIE), LORD)("life 100", f"effect {words}").attack()
    assert table.incoming == first
    assert table.until("survivors").attack().incoming == second


def test_an_effect_ends_when_it_is_said_to():
    table = board(OGRE).attack()("effect protection")
    assert table.incoming == 0
    assert table("next").attack().incoming == 5
    assert table("effect ogre is 1/1").incoming == 1
    assert table("effect off 1").incoming == 5


def test_a_keyword_can_be_lost():
    table = board(creature("Myr", keywords="indestructible"), BEAR)
    assert table("effect creatures lose indestructible this turn", "destroy myr").zone() == {
        "Bear": 1
    }


def test_the_survivors_cannot_lose_until_that_ends():
    table = Table()("effect can't lose", "life -30")
    assert table.winner is None
    assert table("effect off 1").winner == "horde"


def test_what_cannot_be_cast_waits_in_the_hand():
    table = Table((2, ZOMBIE), BEAR)("effect spells 1").attack()
    assert (table.zone(), table.zone("hand")) == ({"Zombie": 1}, {"Zombie": 1, "Bear": 1})


def test_a_game_with_their_cards_is_saved_in_the_middle_of_a_question(tmp_path):
    table = board(OGRE, (2, ZOMBIE), ROCK)("blood artist", "pacifism on zombie", "elspeth")
    table("banishing light on rock", "effect attackers 2", "note hello", "curse of the swine x=2")
    table.match.save(tmp_path / "game.jsonl")
    again = Match.load(tmp_path / "game.jsonl")
    assert again.state == table.match.state
    for match in (again, table.match):
        match.play("ogre")
        match.play("remove banishing light")
    assert again.view() == table.match.view()


def test_the_survivors_lists_come_first_and_are_saved():
    game = Horde(survivor_cards=["Swan Song"])
    state = Match(game, seed=1).state
    assert next(iter(game.names_for(state, "cast sw"))) == "Swan Song"
    assert Horde.from_settings(game.settings()).survivor_cards == ("Swan Song",)
    with pytest.raises(IllegalAction, match="Swan Song has no target"):
        Match(game, seed=1).play("cast sw")


@pytest.mark.parametrize(("card", "safe"), [("teferi's protection", True), ("the one ring", False)])
def test_only_phasing_out_shields_their_planeswalkers(card, safe):
    table = board((60, ZOMBIE))("walker Jace 100").attack()(card, "next")
    assert table.life == 20
    assert (dict(table.match.state.walkers)["Jace"] == 100) == safe


def test_a_card_that_hurts_every_player_for_drawing_counts_the_whole_team():
    assert Table(players=3)("cast spiteful visions", "next").life == 60 - 3 * 2
