"""The Survivors' own cards in the table's words, in blocks, in completion and on the screen."""

import pytest

from tablekit.frontends import Room
from tablekit_horde.frontends.screen import SCREEN
from tests.horde import own_cards
from tests.horde.rules.table import LORD, ZOMBIE, Table, board, card


@pytest.fixture
def table(home):
    own_cards.install(home)
    return board(LORD, (3, ZOMBIE), players=2)("cast vell", "cast old catapult")


@pytest.mark.parametrize(
    ("line", "command"),
    [
        ("I play swift sentence on the lord", "cast swift sentence on lord"),
        ("sentence the lord", "cast swift sentence on lord"),
        ("activate my catapult", "use old catapult"),
        ("my vell dies", "died vell"),
        ("catapult leaves", "remove old catapult"),
        ("I sacrifice a creature", "died 1"),
        ("two of our creatures die", "died 2"),
        ("we each sacrifice a creature", "died 2"),
        ("we make three 1/1 soldiers", "entered 3"),
        ("make two goblin tokens", "entered 2"),
        ("create a treasure", "entered 1 artifact"),
        ("exile the lord with swift sentence", "cast swift sentence on lord"),
        ("twin sparks to the lord", "cast twin sparks on lord"),
        ("bounce my vell", "remove vell"),
        ("toxic deluge for 2", "cast toxic deluge x=2"),
        ("I cast exsanguinate, x is three", "cast exsanguinate x=3"),
        ("overloaded cyclonic rift", "cast cyclonic rift overloaded"),
        ("exsanguinate 5", "cast exsanguinate x=5"),
        ("exsanguinate for five", "cast exsanguinate x=5"),
        ("bob casts swift sentence on the lord", "cast swift sentence on lord"),
        ("wrath the board", "cast wrath of god"),
        ("use catapult twice", "use catapult x=2"),
        ("my commander hits for 7", "confront 7"),
    ],
)
def test_a_line_about_their_own_cards(table, line, command):
    after = table(line).match.state
    table.match.undo()
    assert table(command).match.state == after


def test_a_sacrifice_that_may_be_a_use_names_both(table):
    assert table.refuses("sac my catapult", "`use catapult` or `died catapult`")


@pytest.mark.parametrize(
    "words", ["vell", "my Vell, Grim Painter", "my vell as 2/2 deathtouch", "my #3"]
)
def test_a_card_in_play_blocks_by_name_and_sees_all_that_die_with_it(table, words):
    table.attack()(f"block lord with {words}", "block 2 zombie with 0/1", "next")
    assert [pile.name for pile in table.survivors] == ["Old Catapult"]
    assert (table.question, table.life) == (None, 40 - 3 + 4)


def test_a_blocker_that_has_left_play_deals_no_damage(table):
    table.attack()("block lord with vell", "remove vell", "next")
    assert "Lord" in table.zone()


def test_one_card_blocks_one_attacker(table):
    assert table.attack().refuses("block 2 zombie with my vell each", "only one attacker")


def test_find_offers_commands_and_changes_nothing(table):
    before = table.match.state
    assert "cast Swift Sentence" in table("find swif").events[0].commands
    assert table.match.state is before


@pytest.mark.parametrize(
    ("line", "offered", "left_out"),
    [
        ("cast swift se", "Swift Sentence", "Zombie"),
        ("swift se", "Swift Sentence", "Twin Sparks"),
        ("cast swift sentence on l", "Lord", "Swift Sentence"),
        ("use ", "Old Catapult", "Lord"),
        ("kill s", "Lord", "Swift Sentence"),
    ],
)
def test_tab_offers_the_side_that_is_being_named(table, line, offered, left_out):
    names = list(table.match.game.names_for(table.match.state, line))
    assert offered in names
    assert left_out not in names


def test_the_screen_has_their_row_and_asks_for_a_target(table):
    def drawn():
        return "\n".join(map(str, SCREEN.draw(table.match.view(), Room(80, 20))))

    assert "Yours:  Vell, Grim Painter  Old Catapult (use 1)" in drawn()
    table("cast twin sparks")
    assert "Type a name or a pile's number" in drawn()


def test_a_card_in_play_fights_and_flickers_by_name(table):
    assert "Vell, Grim Painter enters" in table("flicker my vell").said
    table("vell fights the lord")
    assert ("Lord" in table.zone(), [pile.name for pile in table.survivors]) == (
        False,
        ["Old Catapult"],
    )
    assert table.life == 42


def test_a_sweeper_that_counts_the_dead_asks_once(table):
    table("cast fumigate", "3")
    assert (table.question, table.life) == (None, 40 + 2 * (4 + 1 + 3))


def test_a_doubler_multiplies_typed_combat_damage_but_not_direct(table):
    library = table("cast gisela, blade of goldnight").library
    assert table("confront 4", "damage 1").library == library - 9


@pytest.mark.parametrize(
    ("line", "loyalty"),
    [
        ("uptick elspeth", 11),
        ("elspeth minus three", 7),
        ("minus elspeth", 7),
        ("ult elspeth", 3),
        ("elspeth takes 4", 6),
    ],
)
def test_loyalty_in_the_tables_words(table, line, loyalty):
    table("cast elspeth, sun's champion", "walker elspeth 10", line)
    assert [walker.loyalty for walker in table.walkers] == [loyalty]


def test_two_cards_in_one_line_are_refused_so_that_no_target_is_lost(table):
    assert table.refuses("sentence the lord and sparks a zombie", "one at a time")


def test_a_command_that_names_no_card_is_refused_for_that(table):
    assert table.refuses("effect wurm loses abilities", "no `wurm` on the battlefield")


def test_a_creature_that_is_given_up_as_a_cost_is_counted_by_default(table):
    table("cast goblin bombardment", "use bombardment on horde")
    assert (table.question.default, table("next").life) == (1, 41)


def test_a_word_that_names_a_staple_and_a_rare_card_names_both():
    table = Table(card("Deluge", "instant"))
    assert table.refuses("deluge", "`cast Toxic Deluge` or `cast Deluge`")
    assert "casts Deluge" in table("cast deluge").said


def test_an_ability_with_no_x_is_used_so_many_times(table):
    library = table("cast goblin bombardment").library
    table("bombardment the horde three times")
    assert (library - table.library, table.question.default) == (3, 3)
    assert table("next").refuses("use bombardment x=2 on zombie", "each use")


def test_a_creature_is_fed_to_a_card_in_play(table):
    table("cast goblin bombardment", "sac a goblin to the bombardment targeting the lord", "next")
    assert (table.pile("Lord").status, table.life) == (["1 damage"], 41)


def test_a_block_need_not_name_the_only_attacker():
    assert board((3, ZOMBIE)).attack()("chump with a goblin", "block with a 3/3").incoming == 2


def test_a_sacrifice_with_no_subject_may_be_ours_while_a_card_of_ours_watches(table):
    assert table.refuses("sac 2 tokens", "`died 2` or `sacrifice 2 tokens`")
    assert table("remove vell", "sac 2 tokens").zone() == {"Lord": 1, "Zombie": 1}


@pytest.mark.parametrize(
    ("line", "command"),
    [
        ("in response, swift sentence on the lord", "cast swift sentence on lord"),
        ("ok wrath of god please", "cast wrath of god"),
        ("blas act", "cast blasphemous act"),
        ("my vell is bounced", "remove vell"),
        ("I get a treasure", "entered 1 artifact"),
        ("attack with two 3/3 double strikers", "confront 12"),
        ("attack 4 and gain that much", "attack 4 lifelink"),
        ("make two catapults", "entered 2"),
    ],
)
def test_more_ways_to_say_it(table, line, command):
    test_a_line_about_their_own_cards(table, line, command)


def test_a_counter_with_no_name_is_refused(table):
    assert table.refuses("put a counter on the lord", "Say which counters")


def test_a_number_answers_for_damage_but_not_for_part_of_a_sum(table):
    assert (table("gray merchant for 7").life, table.question) == (47, None)
    assert "came before" in table("grapeshot for 3").question.text
