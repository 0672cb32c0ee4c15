"""How the prompt names cards, and how it refuses."""

import pytest

from tests.horde.rules.table import BEAR, DUD, GIANT, LORD, ROCK, ZOMBIE, Table, board, creature


@pytest.mark.parametrize(
    ("command", "left"),
    [
        ("KILL Zombie", {"Zombie": 2}),
        ("kill 2 zombies", {"Zombie": 1}),
        ("kill 2x zombie tokens", {"Zombie": 1}),
        ("kill all zombie", {"Zombie": 0}),
        ("kill giant", {"Zombie Giant": 0}),
        ("kill zombie giants", {"Zombie Giant": 0}),
        ("kill bea", {"Bear": 0}),
        ("kill 2 #1", {"Zombie": 1}),
        ("kill tokens", {"Zombie": 0, "Zombie Giant": 0}),
        ("kill nontokens", {"Bear": 0, "Rock": 0}),
        ("kill creatures", {"Zombie": 0, "Zombie Giant": 0, "Bear": 0}),
        ("kill non-zombie creatures", {"Bear": 0}),
        ("kill green creatures", {"Bear": 0}),
        ("kill artifacts", {"Rock": 0}),
        ("kill permanents", {"Zombie": 0, "Zombie Giant": 0, "Bear": 0, "Rock": 0}),
        ("kill enchantments", {}),
        ("kill attackers", {}),
        ("destroy creatures with power 4+", {"Zombie Giant": 0}),
        ("destroy creatures with toughness 2 or less", {"Zombie": 0, "Bear": 0}),
        ("destroy creatures with mana value 2", {"Bear": 0}),
        ("destroy creatures with power greater than 2", {"Zombie Giant": 0}),
        ("destroy creatures with cmc under 2", {"Zombie": 0, "Zombie Giant": 0}),
        ("destroy creatures except the giant", {"Zombie": 0, "Bear": 0}),
        ("destroy creatures with flying", {}),
        ("destroy tokens without flying", {"Zombie": 0, "Zombie Giant": 0}),
    ],
)
def test_what_a_command_names(command, left):
    table = board((3, ZOMBIE), GIANT, BEAR, ROCK)
    expected = {name: count for name, count in (table.zone() | left).items() if count}
    assert table(command).zone() == expected


@pytest.mark.parametrize(
    ("command", "why"),
    [
        ("kill 4 zombie", "only 3"),
        ("kill 0 zombie", "at least 1"),
        ("kill 9 creatures", "too many"),
        ("kill zomb", "Zombie or Zombie Giant"),
        ("kill baer", "Did you mean `Bear`"),
        ("kill #9", "no pile #9"),
        ("kill 2", "`#2`"),
        ("kill", "Say which"),
        ("kill 2 tokens", "differ"),
        ("exile dud", "add `from graveyard`"),
        ("kill top 1", "`move`"),
        ("exile top 99", "29 cards"),
        ("move dud from graveyard to battlefield", "permanent"),
        ("move bear to battlefield", "already"),
        ("move bear to grave", "Did you mean `graveyard`"),
        ("kill dud from graveyard", "works only on cards from the battlefield"),
        ("kill #g5", "works only on cards from the battlefield"),
        ("hit rock 1", "creature"),
        ("hit bear 0", "at least 1"),
        ("counters bear charge 0", "other than 0"),
        ("counters bear charge -1", "with a charge counter"),
        ("exile 2 creatures", "differ"),
        ("kill 2 enchantments", "There are no enchantments"),
        ("block bear", "phase `survivors`"),
        ("confront -1", "from 1 up"),
        ("mill 0", "from 1 up"),
        ("token 0 zombie", "from 1 up"),
        ("intensity 0", "below 1"),
        ("poison -1", "below 0"),
        ("token 1 dud", "no permanent"),
        ("token 1 no such thing", "knows no card"),
        ("effect off 1", "no effect 1"),
        ("walker Jace 0", "no planeswalker"),
        ("choose a", "two or more"),
        ("next 5", "nothing after"),
        ("token 1 1/1 \x1b[31mRat", "printable"),
    ],
)
def test_a_refusal_says_why(command, why):
    assert board((3, ZOMBIE), GIANT, BEAR, ROCK)("mill 1").refuses(command, why)


def test_a_whole_name_wins_even_when_only_a_longer_one_is_there():
    assert Table(GIANT, ZOMBIE).deploy(1).refuses("kill zombie", "no Zombie on")


@pytest.mark.parametrize("name", ["Call to the Grave", "Back from the Top", "Ib, the Die", "Elf"])
def test_a_name_may_hold_the_prompts_own_words(name):
    table = board(creature(name)).attack()(f"block {name}, 1 die", f"move {name} to hand")
    assert table(f"move {name} from hand to exile").zone("exile") == {name: 1}


@pytest.mark.parametrize(
    ("words", "left"),
    [
        ("walking dead", 2),
        ("2 walking dead", 2),
        ("2 walking dead, 1 die", 1),
        ("2 walking dead, 2 dead", 0),
        ("walking dead dies", 1),
    ],
)
def test_a_name_that_ends_in_dead_is_no_death(words, left):
    table = board((2, creature("Walking Dead"))).attack()(f"block {words}", "next")
    assert table.zone().get("Walking Dead", 0) == left


def test_a_part_of_two_names_is_ambiguous_even_if_it_is_a_whole_word_of_one():
    table = board(creature("Bog Hag"), creature("Boggart"), creature("Shaggy Ox"))
    assert table.refuses("kill bog", "Bog Hag or Boggart")
    assert list(table("kill hag", "kill gart").zone()) == ["Shaggy Ox"]


def test_a_refusal_points_to_another_zone_only_if_the_verb_works_there():
    table = board(BEAR, ROCK)("kill bear")
    assert table.refuses("bounce bear", "is in the graveyard: add `from graveyard`.")
    assert table.refuses("kill bear", "is in the graveyard.")
    assert table.reveal().refuses("exile dud", "add `from stack`, or `step`")


def test_a_zone_alone_is_all_of_it():
    table = Table()("mill 2", "draw 2", "discard hand", "exile graveyard")
    assert (table.hand, table.zone("exile")) == ([], {"Dud": 4})


def test_either_face_names_a_two_faced_card():
    assert board(creature("Day // Night"), creature("Daybreak"))("kill day").zone() == {
        "Daybreak": 1
    }


def test_irregular_plurals_work():
    assert board((3, creature("Dire Wolf")))("kill 2 dire wolves").zone() == {"Dire Wolf": 1}


def test_pile_numbers_hold_for_the_phase_and_close_up_after_it():
    table = board(BEAR, (2, ZOMBIE), GIANT)("kill #1", "tap #2")
    assert [(pile.number, pile.name) for pile in table.battlefield] == [
        (2, "Zombie"), (3, "Zombie Giant"), (4, "Zombie"),
    ]  # fmt: skip
    assert [pile.number for pile in table("next").battlefield] == [1, 2, 3]


def test_pile_numbers_begin_afresh_in_each_phase():
    table = Table(BEAR, ROCK, GIANT, LORD, ZOMBIE, ROCK).deploy(3)("draw 1", "next", "next")
    for phase in ("reveal", "recast", "attack", "survivors"):
        table("kill #1").until(phase)
        numbers = [pile.number for pile in table.battlefield + table.stack]
        assert numbers == list(range(1, len(numbers) + 1))


def test_piles_that_are_alike_again_are_one_and_no_number_is_given_twice():
    table = board((3, ZOMBIE))("tap zombie", "untap zombie")
    assert len(table.match.state.battlefield) == 1
    assert [pile.number for pile in table("tap zombie").battlefield] == [1, 3]


def test_a_class_with_a_count_or_in_the_singular_is_not_all_of_it():
    table = board((5, ZOMBIE))
    assert [table(f"kill {what}").pile("Zombie").count for what in ("2 tokens", "token")] == [3, 2]


def test_a_filter_narrows_a_name_too():
    table = board((3, ZOMBIE))("counters zombie +1/+1 2", "kill zombie with power 4+")
    assert table.pile("Zombie").size == "2/2"


def test_a_part_of_a_name_is_sought_first_among_those_that_the_verb_can_take():
    table = board(creature("Bog Hag"), creature("Boggart"))("tap hag", "untap bog")
    assert not table.pile("Bog Hag").tapped


def test_a_count_may_take_made_and_deck_tokens_from_one_pile():
    table = board((2, ZOMBIE))("token 2 zombie", "kill 3 zombie")
    assert (table.zone(), table.zone("graveyard")) == ({"Zombie": 1}, {"Zombie": 1})


def test_return_takes_a_class_of_the_stolen():
    assert board(BEAR, GIANT)("steal creatures", "return creatures").stolen == []


def test_piles_that_differ_only_in_origin_are_shown_as_one():
    pile = board((2, ZOMBIE))("token 3 2/2 Zombie").pile("Zombie")
    assert (pile.count, pile.made) == (5, 3)


def test_among_one_name_take_the_blocked_the_attacking_the_damaged_and_the_made():
    table = Table((2, ZOMBIE), DUD, (2, ZOMBIE)).attack()("block zombie").deploy(2)
    table(f"hit {table.battlefield[-1].ref} 1", "token 1 zombie")

    def census(piles):
        return [
            sum(pile.count for pile in piles if pile.blocked),
            sum(pile.count for pile in piles if pile.attacking),
            sum(pile.count for pile in piles if "1 damage" in pile.status),
            sum(pile.made for pile in piles),
        ]

    seen = [census(table("exile zombie").battlefield) for _ in range(4)]
    assert seen == [[0, 1, 1, 1], [0, 0, 1, 1], [0, 0, 0, 1], [0, 0, 0, 0]]


@pytest.mark.parametrize(("verb", "left"), [("kill", 1), ("unblock", 2)])
def test_among_the_blocked_take_those_that_would_live(verb, left):
    table = Table((3, ZOMBIE)).attack()("block zombie, 1 die", "block zombie", f"{verb} zombie")
    assert table("next").zone() == {"Zombie": left}


def test_piles_that_differ_in_size_are_refused_with_a_list():
    table = board((3, ZOMBIE))("counters zombie +1/+1 1")
    assert table.refuses("kill zombie", "#1 2 Zombie 2/2; #2 Zombie 3/3")
    assert table("kill all zombie").battlefield == []


def test_every_pile_in_sight_has_a_reference_that_commands_take():
    table = Table(BEAR, ROCK, GIANT, LORD)("mill 1", "draw 1", "exile top 1").reveal()
    for zone in ("graveyard", "hand", "exile", "stack"):
        table(f"move all {getattr(table, zone)[0].ref} to battlefield")
    assert list(table.zone()) == ["Bear", "Rock", "Zombie Giant", "Lord"]


def test_a_whole_name_that_is_not_there_offers_the_card_that_it_is_part_of():
    table = Table(GIANT, ZOMBIE).deploy(1)
    assert table.refuses("kill zombie", "Did you mean `zombie giant`?")
