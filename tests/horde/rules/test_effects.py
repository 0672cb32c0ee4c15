"""Effects: whose cards they fall on, how a pile multiplies them, and when they do nothing."""

import pytest

from tablekit_horde import Card
from tests.horde.rules.table import (
    BEAR,
    DUD,
    GIANT,
    LORD,
    ROCK,
    ZOMBIE,
    Table,
    board,
    boost,
    card,
    creature,
    drain,
    enchantment,
    on,
    sorcery,
    zombies,
)

EVERY_CREATURE = {"match": "creature", "side": "all"}
THEIR_CREATURES = {"match": "creature", "side": "survivors"}


def cast(*effects, beside=(BEAR,), **options):
    """The table once a sorcery has resolved, with the events of that alone."""
    return Table(*beside, sorcery("Hex", *effects), **options).deploy(len(beside)).reveal()("step")


def law(name):
    return enchantment("Edict", statics={"static": "law", "law": name})


@pytest.mark.parametrize(
    ("effect", "size", "status", "told"),
    [
        ({"do": "hit", "amount": 1}, "5/5", ["3 damage"], "deals 3 damage"),
        ({"do": "pump", "power": 2, "toughness": -1}, "11/2", ["+6/-3 this turn"], "Give +6/-3"),
        ({"do": "counters", "name": "-1/-1"}, "2/2", [], "Put 3 -1/-1 counters"),
    ],
)
def test_a_pile_of_three_does_it_three_times_to_each_on_both_sides(effect, size, status, told):
    omen = enchantment("Omen", triggers=on("upkeep", effect | {"cards": EVERY_CREATURE}))
    table = board((3, omen), GIANT).reveal()
    assert (table.pile("Zombie Giant").size, table.pile("Zombie Giant").status) == (size, status)
    assert told in table.instructions[0]


def test_with_a_count_a_pile_picks_more_cards_and_does_no_more_to_each():
    sting = {"do": "hit", "amount": 2, "cards": THEIR_CREATURES, "count": 1}
    table = board((3, enchantment("Omen", triggers=on("upkeep", sting)))).reveal()
    assert "deals 2 damage to 3 creatures" in table.instructions[0]


@pytest.mark.parametrize(
    "effect",
    [
        {"do": "sacrifice", "who": "each survivor", "cards": "creature"},
        {"do": "move", "who": "each survivor", "cards": "creature", "to": "hand"},
        {"do": "mill", "who": "each survivor"},
        {"do": "discard hand", "who": "each survivor"},
        {"do": "freeze", "cards": THEIR_CREATURES},
        zombies(who="each survivor"),
    ],
    ids=lambda effect: effect["do"],
)
def test_what_is_for_the_survivors_is_told_and_leaves_the_horde_alone(effect):
    table = cast(effect)
    assert len(table.instructions) == 1
    assert (table.zone(), table.pile("Bear").status, table.library) == ({"Bear": 1}, [], 30)


@pytest.mark.parametrize(
    "effect",
    [
        {"do": "sacrifice", "who": "each player", "cards": "creature", "count": 0},
        {"do": "move", "who": "each player", "cards": "creature", "to": "hand", "count": 0},
        {"do": "move", "cards": "creature", "to": "battlefield"},
        {"do": "mill", "who": "each player", "count": 0},
        {"do": "hit", "cards": EVERY_CREATURE, "amount": 0},
        {"do": "pump", "cards": EVERY_CREATURE},
        {"do": "counters", "cards": EVERY_CREATURE, "amount": 0},
        {"do": "destroy", "cards": EVERY_CREATURE, "count": 0},
        {"do": "create", "copy_of": "artifact"},
        {"do": "gain life", "who": "each player", "amount": 0},
        {"do": "poison", "who": "each survivor", "amount": 0},
        drain(0, "each player"),
        zombies(0, who="each player"),
    ],
    ids=lambda effect: effect["do"],
)
def test_an_effect_that_comes_to_nothing_says_nothing(effect):
    assert cast(effect).said == "Hex resolves."


@pytest.mark.parametrize(("do", "life", "poison"), [("gain life", 66, 0), ("poison", 60, 6)])
def test_life_gain_and_poison_are_once_for_each_survivor(do, life, poison):
    table = cast({"do": do, "who": "each survivor", "amount": 2}, players=3)
    assert (table.life, table.poison, f"have {poison or life}." in table.said) == (
        life,
        poison,
        True,
    )


@pytest.mark.parametrize(
    ("do", "keywords", "poison"),
    [("damage", (), 0), ("lose life", "infect", 0), ("damage", "infect", 2)],
)
def test_only_damage_from_infect_is_poison(do, keywords, poison):
    sting = on("enters", {"do": do, "who": "survivor", "amount": 2})
    table = board(creature("Imp", keywords=keywords, triggers=sting))
    assert (table.life, table.poison) == (18 + poison, poison)


def test_damage_from_wither_is_counters():
    sting = on("enters", {"do": "hit", "cards": "Giant", "amount": 2})
    table = board(GIANT, creature("Imp", keywords="wither", triggers=sting))
    assert table.pile("Zombie Giant").counters == ["2 -1/-1"]


def test_that_much_is_the_damage_of_a_hit():
    wall = creature("Wall", 0, 9, keywords="absorb 1", triggers=on("damaged", drain("that much")))
    assert [board(wall)(f"hit wall {amount}").life for amount in (1, 4)] == [20, 17]
    assert board(wall, law("no prevention"))("hit wall 4").life == 16


def test_each_player_moves_so_many_of_their_own():
    effect = {"do": "move", "who": "each player", "cards": "creature", "to": "exile", "count": 1}
    assert len(cast(effect, beside=(BEAR, GIANT)).exile) == 1


def test_the_hordes_own_cards_are_untapped_and_frozen():
    effects = ({"do": do, "cards": "creature"} for do in ("tap", "untap", "freeze"))
    assert cast(*effects).pile("Bear").status == ["frozen"]


def test_a_keyword_alone_is_given_until_the_turn_ends():
    table = cast({"do": "pump", "cards": "creature", "keywords": "flying"})
    assert "Bear gets flying until" in table.said
    assert table.until("survivors").pile("Bear").keywords == []


def test_only_permanents_return_to_the_battlefield():
    all_back = {"do": "move", "cards": {"zone": "graveyard"}, "to": "battlefield"}
    table = Table(DUD, ROCK, sorcery("Hex", all_back))("mill 2").reveal()("step")
    assert table.said == "Hex resolves.\nHex: Rock enters from the graveyard."


def test_a_search_takes_no_more_than_it_asks_for_and_shuffles():
    search = {"do": "move", "cards": {"match": "creature", "zone": "library"}, "to": "hand"}
    table = Table(sorcery("Hex", search | {"count": 1}), (3, BEAR)).reveal()("step")
    assert (table.zone("hand"), table.library) == ({"Bear": 1}, 32)
    assert table.match.state.library[:2] != ("Bear", "Bear")


def test_a_spell_that_moves_itself_after_flashback_is_exiled():
    again = sorcery("Hex", {"do": "move", "to": "hand"}, keywords="flashback")
    assert Table(again)("mill 1").attack().zone("exile") == {"Hex": 1}


def test_a_permanent_cast_by_flashback_dies_like_any_other():
    table = Table(creature("Imp", keywords="flashback"))("mill 1").attack()
    assert "Imp" in table("kill imp").zone("graveyard")


def test_an_ability_follows_its_card_when_it_leaves_its_pile():
    grow = on("attacks", {"do": "counters"}, drain({"count": "self", "measure": "power"}))
    assert board((2, creature("Imp", triggers=grow))).attack().life == 14


def test_those_are_what_the_last_effect_touched():
    wipe = {"do": "destroy", "cards": "creature"}
    toll = drain({"count": "those", "measure": "power"})
    assert cast(wipe, toll, beside=(LORD, GIANT)).life == 12


def test_a_blocked_creature_is_not_unblocked():
    table = board((3, creature("Imp", 0, 1, triggers=on("unblocked", drain())))).attack()
    assert table("block imp", "next").life == 18


def test_tokens_join_no_attack_outside_it():
    assert not cast(zombies(attacking=True)).pile("Zombie").attacking


@pytest.mark.parametrize(
    ("cards", "commands"),
    [
        ((enchantment("Blight", statics=boost("creature", -2, -2)), BEAR), ()),
        ((BEAR,), ("counters bear -1/-1 2",)),
        ((BEAR,), ("effect creatures -2/-2",)),
        ((BEAR,), ("effect creatures +0/+5", "hit bear 3", "effect off 1")),
        ((creature("Bear", "life", {"sum": ["life", -15]}),), ("life -5",)),
        ((creature("Bear", "life", {"sum": ["life", -15]}),), ("life 15",)),
    ],
)
def test_a_creature_dies_as_soon_as_anything_leaves_it_too_small(cards, commands):
    assert board(*cards)(*commands).zone("graveyard") == {"Bear": 1}


def test_a_size_that_counts_the_graveyard_dies_with_it():
    ghoul = creature("Ghoul", 1, {"count": {"zone": "graveyard"}})
    assert Table(DUD, ghoul)("mill 1").deploy(1)("burn 1").battlefield == []


def test_a_frozen_or_silenced_attacker_stays_in_the_attack_and_a_pacified_one_leaves():
    table = Table((3, ZOMBIE)).attack()
    verbs = ("freeze", "silence", "pacify")
    assert [table(f"{verb} all zombie").incoming for verb in verbs] == [6, 6, 0]


def test_effect_enter_tapped_is_for_creatures():
    assert not Table(card("Bog", "land"))("effect enter tapped").attack().pile("Bog").tapped


def test_effect_exile_graveyard_lets_cards_go_elsewhere():
    assert board(BEAR)("effect exile graveyard", "bounce bear").zone("hand") == {"Bear": 1}


def test_an_anthem_is_told_at_its_piles_strength_and_only_if_it_reaches_the_survivors():
    moon = enchantment("Moon", statics=boost(EVERY_CREATURE, 1, 2))
    assert board((2, moon), LORD).instructions == [
        "Moon: All creatures that the Survivors control get +2/+4."
    ]


def test_a_law_is_told_as_it_enters_and_kept_in_sight():
    table = board(law("no prevention"))
    assert table.instructions == ["Edict: Damage can't be prevented."]
    assert [effect.text for effect in table.attack().effects] == [
        "Edict: Damage can't be prevented."
    ]
    assert "can't be prevented. `undo`" in table("fog").said


def test_a_trigger_that_the_survivors_cards_set_off_is_a_reminder_in_their_turn():
    table = board(enchantment("Dirge", triggers=on("dies", drain(), of=EVERY_CREATURE)))
    assert "`died N`" in table.reminders[0]


def test_a_wipe_of_everyones_creatures_takes_the_stolen_and_one_of_the_hordes_does_not():
    def left(cards):
        table = Table(BEAR, sorcery("Hex", {"do": "destroy", "cards": cards})).deploy(1)
        return table("steal bear").attack().zone("stolen")

    assert (left(EVERY_CREATURE), left("creature")) == ({}, {"Bear": 1})


def test_a_target_on_either_side_is_on_one_by_a_coin_toss():
    bolt = {"do": "destroy", "cards": EVERY_CREATURE, "count": 1}
    tables = [cast(bolt, seed=seed) for seed in range(10)]
    assert {(len(t.instructions), len(t.battlefield)) for t in tables} == {(1, 1), (0, 0)}
    assert all(cast(bolt, beside=(ROCK,), seed=seed).instructions for seed in range(10))


def test_one_resolution_picks_no_card_twice():
    grow = {"do": "counters", "cards": "creature", "count": 3}
    assert cast(grow).pile("Bear").counters == ["1 +1/+1"]


def test_a_pile_does_to_each_other_what_none_does_to_itself():
    cheer = on("attacks", {"do": "pump", "cards": "other creature", "power": 1})
    table = board((3, creature("Imp", triggers=cheer)), BEAR).attack()
    assert [pile.size for pile in table.battlefield] == ["4/2", "5/2"]


def test_two_of_a_pile_that_each_pick_another_pick_one_another():
    cheer = on("attacks", {"do": "pump", "cards": "other creature", "count": 1, "power": 1})
    pile = board((2, creature("Imp", triggers=cheer))).attack().pile("Imp")
    assert (pile.count, pile.size) == (2, "3/2")


@pytest.mark.parametrize(("verb", "holds"), [("steal", True), ("silence", False)])
def test_a_law_for_all_holds_when_its_card_is_stolen_but_not_silenced(verb, holds):
    assert ("Edict" in board(law("no life gain"))(f"{verb} edict")("life +1").said) is holds


def test_a_trigger_acts_on_each_pile_that_set_it_off():
    gift = on("enters", {"do": "counters", "cards": "that"}, of="creature")
    table = board(enchantment("Gift", triggers=gift), BEAR, GIANT)
    assert [pile.size for pile in table.battlefield] == ["", "3/3", "6/6"]


@pytest.mark.parametrize(("side", "life"), [("horde", 20), ("all", 19)])
def test_a_stolen_creatures_death_is_seen_only_by_a_trigger_for_both_sides(side, life):
    dirge = on("dies", drain(), of={"match": "creature", "side": side})
    spite = creature("Spite", triggers=on("dies", drain(5)))
    assert (
        board(enchantment("Dirge", triggers=dirge), spite)("steal spite", "kill spite").life == life
    )


def test_a_keyword_given_for_a_turn_brings_its_trigger():
    assert cast({"do": "pump", "cards": "creature", "keywords": "undying"})("kill bear").pile(
        "Bear"
    )


def test_a_numbered_keyword_counts_once_for_each_lord():
    hag = enchantment("Blight", statics=boost("creature", keywords="toxic 1"))
    assert board((3, hag), BEAR).attack().incoming_poison == 3


def test_a_boost_follows_what_it_counts_and_its_condition():
    dead = {"count": {"zone": "graveyard"}}
    statics = [boost("creature", dead), boost("creature", 0, 1, condition={"amount": dead})]
    table = board(enchantment("Rot", statics=statics), BEAR)
    assert [table(c).pile("Bear").size for c in ("life 9", "mill 2", "burn 2")] == [
        "2/2",
        "4/3",
        "2/2",
    ]


def test_a_pick_from_over_1000_is_shared_in_proportion():
    table = Table()("token 3000000 2/2 Zombie", "token 1000000 1/1 Rat", "sacrifice 400 creatures")
    assert table.zone() == {"Zombie": 3_000_000 - 300, "Rat": 1_000_000 - 100}


def test_a_million_attackers_are_shared_evenly_with_a_walker():
    table = Table()("token 1000000 1/1 Rat", "walker Jace 4").attack()
    assert table.incoming == table.walkers[0].incoming == 500_000


def test_nothing_dies_of_its_size_until_a_spell_has_finished():
    swell = sorcery("Swell", {"do": "pump", "cards": "creature", "toughness": -2}, zombies())
    crypt = {"count": {"match": "sorcery", "zone": "graveyard"}}
    table = Table(creature("Moth", 1, {"sum": [2, crypt]}), swell).deploy(1).attack()
    assert table.pile("Moth").size == "1/1"


def test_a_size_follows_what_it_counts_at_once():
    dead = {"count": {"match": "card", "zone": "graveyard"}}
    table = Table(creature("Grub", 1, dead))("move bottom 1 to graveyard").deploy(1)
    assert table("burn 1").zone() == {}


def test_a_wounded_creature_dies_when_its_lord_leaves():
    table = board(LORD, ZOMBIE)("hit zombie 2")
    assert table("move lord to top").zone() == {}


def test_leave_to_cast_from_the_graveyard_is_used_up():
    grant = sorcery("Echo", {"do": "grant", "cards": "creature", "count": 1, "how": "unearth"})
    assert Table((3, BEAR), grant)("mill 3").attack().zone() == {"Bear": 1}


def test_a_permanent_that_is_put_onto_the_battlefield_gives_its_reminder():
    table = board(enchantment("Gate", reminders="Keep it shut."))
    assert table.reminders == ["Gate: Keep it shut."]


def test_those_are_the_creatures_that_were_hit():
    sting = {"do": "hit", "cards": "Bear", "amount": 1}
    table = Table(BEAR, ZOMBIE, sorcery("Sting", sting, {"do": "counters", "cards": "those"}))
    assert [pile.size for pile in table.deploy(2).attack().battlefield] == ["3/3", "2/2"]


def test_a_creature_that_weakens_all_can_die_of_it_alone():
    assert board(creature("Blight", 1, 1, statics=boost("creature", -1, -1))).zone() == {}


def test_only_the_made_tokens_of_a_pile_are_said_to_cease_to_exist():
    assert "2 Zombie cease to exist" in board(ZOMBIE)("token 2 zombie", "bounce all zombie").said


def test_an_unknown_card_is_asked_about_before_the_game_can_be_won():
    table = Table(Card(name="Homebrew"), padding=0).deploy(1)
    assert (table.winner, table("3/3").zone()) == (None, {"Homebrew": 1})
