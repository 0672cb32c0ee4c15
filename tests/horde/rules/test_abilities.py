"""Each kind of ability in the vocabulary."""

import pytest

from tablekit_horde.rules.turn.agenda import LOOP_BOUND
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

DEAD = {"match": "creature", "zone": "graveyard"}
EVERY_CREATURE = {"match": "creature", "side": "all"}
THEIR_CREATURE = {"match": "creature", "side": "survivors"}


def having(*keywords):
    return creature("Beast", 3, 3, keywords=keywords)


def cast(*effects, beside=(), **options):
    """The table just after a spell with those effects has resolved."""
    size = sum(line[0] if isinstance(line, tuple) else 1 for line in beside)
    table = Table(*beside, sorcery("Spell", *effects), **options)
    return (table.deploy(size) if size else table).reveal()("step")


# Keywords.


@pytest.mark.parametrize(
    ("keywords", "life", "poison"),
    [
        (["flying"], 14, 0),
        (["double strike"], 8, 0),
        (["infect"], 20, 6),
        (["toxic 2"], 14, 4),
        (["poisonous 1", "double strike"], 8, 4),
        (["frenzy 2"], 10, 0),
        (["defender"], 20, 0),
        (["can't attack"], 20, 0),
        (["battle cry"], 12, 0),
        (["exalted"], 14, 0),
    ],
)
def test_what_two_attackers_with_a_keyword_cost(keywords, life, poison):
    table = board((2, having(*keywords))).attack()
    assert (table.incoming, table.incoming_poison) == (20 - life, poison)
    assert (table("next").life, table.poison) == (life, poison)


def test_other_keywords_are_shown_on_the_attackers():
    assert board(having("flying", "haste", "menace")).attack().pile("Beast").keywords == [
        "flying",
        "menace",
    ]


def test_enters_tapped():
    assert Table(having("enters tapped")).attack().incoming == 0


def test_vigilance():
    table = board(having("vigilance")).attack()
    assert (table.incoming, table.pile("Beast").tapped) == (3, False)


@pytest.mark.parametrize(("keyword", "size"), [("undying", "4/4"), ("persist", "2/2")])
def test_undying_and_persist_return_once(keyword, size):
    table = board((2, having(keyword)))("kill all beast")
    assert (table.pile("Beast").size, table.pile("Beast").count) == (size, 2)
    assert table("kill all beast").zone("graveyard") == {"Beast": 2}


def test_granted_undying_returns_deck_tokens_but_not_made_ones_though_the_lord_dies_too():
    lord = creature("Lich", statics=boost("other creature", keywords="undying"))
    table = Table((3, ZOMBIE), lord)("mill 1").deploy(3)("token 5 zombie", "destroy creatures")
    assert (table.zone(), table.zone("graveyard")) == ({"Zombie": 2}, {"Zombie": 1, "Lich": 1})


@pytest.mark.parametrize("keyword", ["regeneration", "indestructible"])
def test_a_blocked_creature_dies_if_the_table_says_so_and_it_is_told_of_the_protection(keyword):
    table = board(having(keyword)).attack()("block beast, 1 die")
    assert f"It has {keyword}" in table.reminders[0]
    assert table("next").zone() == {}


@pytest.mark.parametrize(
    ("own", "granted", "sizes"),
    [
        (["undying", "persist"], [], ["4/4", "2/2", "4/4"]),
        (["undying"], ["undying"], ["4/4"]),
        (["persist"], ["undying"], ["2/2", "4/4", "2/2"]),
    ],
)
def test_a_creature_with_two_ways_back_returns_once_and_brings_no_other_copy(own, granted, sizes):
    shrine = enchantment("Shrine", statics=boost("creature", keywords=granted))
    table = board(shrine, (3, creature("Cat", 3, 3, keywords=own)))("exile 2 cat")
    table("move 2 cat from exile to graveyard")
    assert [table("kill cat").pile("Cat").size for _ in sizes] == sizes
    assert (table.zone()["Cat"], table.zone("graveyard")) == (1, {"Cat": 2})


def test_no_lord_or_effect_reaches_a_card_off_the_battlefield():
    feast = sorcery("Feast", drain({"count": DEAD, "measure": "power"}))
    table = Table(LORD, (3, ZOMBIE), feast, ZOMBIE).deploy(1)("mill 2", "draw 1")
    table("effect creatures +5/+5", "intensity 2")
    assert (table.graveyard[0].size, table.hand[0].size) == ("2/2", "2/2")
    assert table.reveal().stack[1].size == "8/8"
    assert table("step").life == 16


@pytest.mark.parametrize("pointer", ["self", "that"])
def test_a_creature_that_dies_with_its_lord_is_remembered_at_the_size_it_had(pointer):
    spite = on("dies", drain({"count": pointer, "measure": "power"}))
    table = board(LORD, creature("Spite", subtypes="Zombie", triggers=spite))
    assert table("counters spite +1/+1 2", "pump spite +1/+0", "kill creatures").life == 14


def test_a_dead_creatures_damage_keeps_the_infect_that_it_was_given():
    burst = on("dies", {"do": "damage", "who": "survivor", "amount": 2})
    hag = creature("Hag", statics=boost("creature", keywords="infect"))
    assert board(hag, creature("Boil", triggers=burst))("kill creatures").poison == 2


def test_a_wave_enters_card_by_card_for_a_trigger_that_can_tell():
    crusade = on("enters", {"do": "counters", "cards": "creature"}, of="creature")
    table = Table(enchantment("Crusade", triggers=crusade), (3, ZOMBIE)).deploy(1).attack()
    assert [pile.size for pile in table.battlefield[1:]] == ["5/5", "4/4", "3/3"]


def test_a_wave_enters_pile_by_pile_for_a_trigger_that_cannot():
    toll = on("enters", drain(), of="creature")
    table = Table(enchantment("Toll", triggers=toll), (3, ZOMBIE)).deploy(1).attack()
    assert "3 Zombie enter.\nToll: The Survivors lose 3 life" in table.said


def test_a_land_and_an_unearth_are_not_cast():
    toll = enchantment("Toll", triggers=on("cast", drain(), of="card"))
    table = Table(toll, creature("Rat", keywords="unearth"), card("Bog", "land")).deploy(1)
    assert (table("mill 1").attack().life, list(table.zone())) == (20, ["Toll", "Bog", "Rat"])


def test_a_long_run_of_one_permanent_enters_together():
    table = Table((101, creature("Imp", triggers=on("enters", zombies()))))("intensity 101")
    assert "101 Imp enter.\nImp: The Horde gets 101 Zombie tokens." in table.attack().said


def test_piles_that_set_a_trigger_off_together_are_one_instruction():
    discard = {"do": "discard", "who": "each survivor"}
    table = board(enchantment("Dirge", triggers=on("dies", discard, of="creature")), BEAR, GIANT)
    assert table("kill creatures").instructions == ["Dirge: Each Survivor discards 2 cards."]


def test_decayed_is_sacrificed_only_after_it_attacks():
    table = board((2, having("decayed")))("pacify beast").attack()("next")
    assert (table.life, table.zone()) == (17, {"Beast": 1})


def test_afflict():
    assert board((2, having("afflict 2"))).attack()("block 2 beast").life == 16


def test_annihilator_is_one_instruction_for_a_pile():
    table = board((3, having("annihilator 2"))).attack()
    assert table.instructions == ["Beast: The defending Survivor sacrifices 6 permanents."]


def test_ingest():
    assert "exiles a card from the top" in board(having("ingest")).attack()("next").instructions[0]


def test_exalted_pumps_a_lone_attacker():
    assert (
        board(having("exalted"), enchantment("Shrine", keywords="exalted")).attack().incoming == 5
    )


def test_prowess():
    assert board(having("prowess")).attack().incoming == 4


def test_absorb():
    assert board(having("absorb 1"))("hit beast 3").pile("Beast").status == ["2 damage"]


def test_phantom_loses_a_counter_instead_of_taking_damage():
    table = board(having("phantom"))("counters beast +1/+1 2", "hit beast 9")
    assert table.pile("Beast").size == "4/4"
    assert table.attack()("block beast", "yes", "next").pile("Beast").size == "3/3"


def test_changeling():
    assert board(LORD, having("changeling")).pile("Beast").size == "4/4"


def test_unearth_attacks_once_and_is_exiled_even_if_it_dies():
    table = Table((2, having("unearth")))("mill 2").attack()
    assert (table.incoming, table("kill beast").zone("exile")) == (6, {"Beast": 1})
    assert (table("next").battlefield, table.zone("exile")) == ([], {"Beast": 2})


# Static abilities.


def test_lords_pump_one_another_but_not_themselves():
    captain = creature("Captain", subtypes="Zombie", statics=boost("other Zombie", 1, 1))
    assert [pile.size for pile in board((3, captain), ZOMBIE, BEAR).battlefield] == [
        "4/4",
        "5/5",
        "2/2",
    ]


def test_an_anthem_by_colour_grants_keywords_and_tells_the_table_its_share():
    black = {"match": "black creature", "side": "all"}
    table = board(ZOMBIE, BEAR, enchantment("Moon", statics=boost(black, 1, 1, keywords="fear")))
    assert [(p.size, p.keywords) for p in table.battlefield[:2]] == [("3/3", ["fear"]), ("2/2", [])]
    told = "Moon: All black creatures that the Survivors control get +1/+1 and fear."
    assert (table.instructions, table("next").instructions) == ([told], [])
    assert [effect.text for effect in table.effects] == [told]


def test_a_boost_for_attackers_holds_only_in_the_attack():
    table = board(BEAR, enchantment("Drum", statics=boost("attacking creature", 2)))
    assert (table.pile("Bear").size, table.attack().incoming) == ("2/2", 4)


def test_a_boost_with_a_condition():
    loner = creature(
        "Loner", statics=boost("self", 2, 2, condition={"amount": {"count": "Zombie"}})
    )
    table = board(loner, BEAR)
    assert (table.pile("Loner").size, table("token 1 zombie").pile("Loner").size) == ("2/2", "4/4")
    assert table.pile("Bear").size == "2/2"


def test_a_boost_that_counts_is_seen_from_each_creature():
    others = {"count": "other Zombie"}
    table = board((4, ZOMBIE), enchantment("Legion", statics=boost("Zombie", others, others)))
    assert table.pile("Zombie").size == "5/5"


def test_a_size_that_counts_follows_the_board_and_can_kill():
    dead = {"count": DEAD}
    table = Table((2, BEAR), creature("Ghoul", dead, dead))("mill 2").deploy(1)
    assert table.pile("Ghoul").size == "2/2"
    assert table("burn 2").zone("graveyard") == {"Ghoul": 1}


def test_a_granted_trigger_fires_for_each_creature_and_each_lord():
    leech = enchantment("Leech", statics=boost("Zombie", triggers=on("attacks", drain())))
    assert board((3, ZOMBIE), (2, leech)).attack().life == 14


def test_casting_from_the_graveyard_on_a_condition():
    crawler = creature(
        "Crawler", statics={"static": "recast", "condition": {"amount": {"count": "Zombie"}}}
    )
    table = Table(crawler)("mill 1")
    assert table.attack().battlefield == []
    assert "Crawler" in table("token 1 zombie").attack().zone()


def test_another_card_grants_unearth():
    king = enchantment("King", statics={"static": "recast", "cards": "creature", "how": "unearth"})
    table = Table(king, BEAR, ROCK, ZOMBIE).deploy(1)("mill 3").attack()
    assert (table.incoming, table("next").zone("exile")) == (4, {"Bear": 1, "Zombie": 1})


def test_a_spell_grants_flashback_for_a_turn_to_what_is_there():
    past = sorcery("Past", {"do": "grant", "cards": "sorcery"})
    table = Table(sorcery("Rot", drain()), past)("mill 1").attack()
    assert (table.life, table.zone("exile"), table.zone("graveyard")) == (
        19,
        {"Rot": 1},
        {"Past": 1},
    )


def law(name):
    return enchantment("Law", statics={"static": "law", "law": name})


def test_law_graveyards_lose_abilities():
    table = Table(law("graveyards lose abilities"), having("unearth")).deploy(1)("mill 1")
    assert table.attack().incoming == 0


def test_law_no_life_gain_stops_cards_and_reminds_the_table():
    table = cast({"do": "gain life", "who": "survivor", "amount": 3}, beside=[law("no life gain")])
    assert table.life == 20
    assert (table("life +3").life, "can't gain life" in table.said) == (23, True)


def test_law_horde_skips_upkeep():
    assert (
        board(law("horde skips upkeep"), creature("Imp", triggers=on("upkeep", drain())))
        .reveal()
        .life
        == 20
    )


def test_law_all_damage_withers():
    assert (
        board(law("all damage withers"), GIANT)("hit giant 2", "next").pile("Zombie Giant").size
        == "3/3"
    )


def test_law_no_prevention():
    assert board(law("no prevention"), having("phantom"))("hit beast 3").zone() == {"Law": 1}


# Triggers.


@pytest.mark.parametrize(
    ("moment", "nexts"),
    [
        ("cast", 3),
        ("enters", 4),
        ("combat", 4),
        ("attacks", 4),
        ("unblocked", 5),
        ("combat damage", 5),
        ("end of combat", 5),
        ("end step", 5),
        ("survivors upkeep", 5),
        ("survivors end step", 6),
        ("upkeep", 6),
    ],
)
def test_a_trigger_fires_at_its_moment(moment, nexts):
    poison = {"do": "poison", "who": "survivor", "amount": 1}
    table = Table(creature("Imp", triggers=on(moment, poison)))
    assert [table("next").poison for _ in range(nexts)] == [0] * (nexts - 1) + [1]


@pytest.mark.parametrize(
    ("moment", "fires"),
    [
        ("dies", ["kill imp"]),
        ("leaves", ["kill imp", "bounce imp"]),
        ("put into graveyard", ["kill imp", "mill 1"]),
        ("damaged", ["hit imp 1"]),
    ],
)
def test_the_tables_own_commands_fire_triggers(moment, fires):
    imp = creature("Imp", triggers=on(moment, drain()))
    commands = ["kill imp", "bounce imp", "mill 1", "hit imp 1"]
    assert [c for c in commands if Table((2, imp)).deploy(1)(c).life == 19] == fires


def test_creatures_that_die_together_see_one_another():
    mourner = creature("Mourner", triggers=on("dies", drain(), of="other creature"))
    assert board((2, mourner), (3, ZOMBIE))("kill creatures").life == 20 - 2 * 4


def test_a_trigger_for_one_or_more_fires_once():
    drum = enchantment("Drum", triggers=on("attacks", drain(), of="creature", once=True))
    assert board(drum, BEAR, (3, ZOMBIE)).attack().life == 19


def test_a_trigger_acts_on_that_card():
    forge = enchantment(
        "Forge", triggers=on("enters", {"do": "counters", "cards": "that"}, of="Zombie")
    )
    table = Table(ZOMBIE, (2, forge)).deploy(1).deploy(2)("token 3 zombie")
    assert [(p.count, p.size) for p in table.battlefield if p.creature] == [(1, "2/2"), (3, "4/4")]


def test_a_trigger_with_a_condition():
    imp = creature(
        "Imp", triggers=on("enters", drain(), condition={"amount": {"count": "other creature"}})
    )
    assert (board(imp).life, board(imp, BEAR).life) == (20, 19)


def test_a_trigger_works_from_the_graveyard_alone():
    rise = {"do": "move", "cards": {"match": "self", "zone": "graveyard"}, "to": "battlefield"}
    ghast = creature("Ghast", triggers=on("upkeep", drain(), rise, zone="graveyard"))
    table = Table(ghast)("mill 1").reveal().reveal()
    assert (table.life, table.zone()) == (20 - 1 - 2, {"Ghast": 1})


def test_that_much_is_the_damage_and_double_strike_triggers_twice():
    brood = creature(
        "Brood", 3, 3, keywords="double strike", triggers=on("combat damage", zombies("that much"))
    )
    assert board(brood).attack()("next").zone()["Zombie"] == 6


def test_it_enters_with_counters_before_it_can_die_of_its_size():
    grow = {"do": "counters", "amount": {"count": "other creature"}}
    table = Table((2, ZOMBIE), (2, creature("Mass", 0, 0, triggers=on("as enters", grow))))
    assert [pile.size for pile in table("intensity 2").attack().battlefield] == [
        "2/2",
        "2/2",
        "3/3",
    ]


def test_a_pile_whose_effect_changes_what_it_reads_resolves_in_turn():
    ranks = enchantment(
        "Ranks", triggers=on("upkeep", zombies({"sum": [{"count": "Zombie"}], "divide": 2}))
    )
    assert board((4, ranks), (10, ZOMBIE)).reveal().zone()["Zombie"] == 49


def test_a_card_that_reads_its_own_counters_does_so_afresh_each_time():
    charge = [{"do": "counters", "name": "charge"}, drain({"count": "self", "counters": "charge"})]
    table = board((2, enchantment("Coil", triggers=on("enters", *charge, of="Zombie"))))
    assert table("token 3 zombie").life == 20 - 2 * (1 + 2 + 3)


def test_a_cast_trigger_can_counter_its_own_spell():
    bargain = {
        "do": "if",
        "condition": {"ask": "Do you pay?"},
        "then": [{"do": "halve life"}, {"do": "counter self"}],
    }
    table = Table(sorcery("Warp", {"do": "extra turn"}, triggers=on("cast", bargain))).reveal()
    assert (table("yes").life, table.stack, table.attack().extra_turns) == (10, [], 0)


def test_a_silenced_or_stolen_card_does_not_trigger():
    imp = creature("Imp", triggers=on("dies", drain()))
    assert board((2, imp))("steal imp", "silence #1", "kill all imp").life == 20


# Effects.


def test_tokens_are_made_tapped_or_attacking():
    general = creature("General", triggers=on("attacks", zombies(2, attacking=True, tapped=True)))
    assert board(general).attack().incoming == 6


def test_a_token_copy():
    assert (
        cast({"do": "create", "copy_of": "token", "count": 2}, beside=[GIANT, BEAR]).zone()[
            "Zombie Giant"
        ]
        == 3
    )


def test_nothing_dies_in_the_middle_of_an_ability():
    army = {"do": "create", "token": "0/0 Army"}
    assert cast(army, {"do": "counters", "cards": "those", "amount": 2}).pile("Army").size == "2/2"


def test_a_wipe_can_forbid_regeneration():
    wipe = {"do": "destroy", "cards": EVERY_CREATURE, "regenerate": False}
    assert cast(wipe, beside=[having("regeneration"), ROCK]).zone() == {"Rock": 1}


def test_this_way_counts_what_the_last_effect_did():
    table = cast(
        {"do": "destroy", "cards": "creature"},
        {"do": "draw", "count": "this way"},
        beside=[(3, ZOMBIE)],
    )
    assert table.zone("hand") == {"Dud": 3}


def test_counting_the_survivors_cards_is_one_question():
    table = cast(drain({"count": EVERY_CREATURE}), beside=[BEAR])
    assert table.question.text == "Spell: How many creatures do the Survivors control?"
    assert table("4").life == 15


def test_returning_from_the_graveyard_takes_only_what_is_selected():
    rise = {
        "do": "move",
        "cards": {"match": "Zombie", "zone": "graveyard"},
        "to": "battlefield",
        "tapped": True,
    }
    table = Table((2, ZOMBIE), BEAR, sorcery("Rise", rise))("mill 3").attack()
    assert (table.zone(), table.incoming) == ({"Zombie": 2}, 0)


def test_a_search_takes_a_card_from_the_library():
    search = {
        "do": "move",
        "cards": {"match": "creature", "zone": "library"},
        "count": 1,
        "to": "hand",
    }
    table = Table(sorcery("Seek", search), (5, DUD), BEAR).reveal()("step")
    assert (table.zone("hand"), table.library) == ({"Bear": 1}, 35)


def test_a_spell_that_exiles_itself_does_not_go_to_the_graveyard():
    table = cast({"do": "move", "to": "exile"})
    assert (table.zone("exile"), table.graveyard) == ({"Spell": 1}, [])


def test_the_horde_discards():
    table = cast({"do": "draw", "count": 5}, {"do": "discard", "count": 2})
    assert table.zone("hand") == {"Dud": 3}
    assert cast({"do": "draw", "count": 5}, {"do": "discard hand"}).hand == []


def test_a_target_is_picked_at_random():
    gift = {"do": "pump", "cards": "creature", "count": 1, "power": 3}
    tables = [cast(gift, beside=[BEAR, ZOMBIE], seed=seed) for seed in range(10)]
    assert {tuple(pile.power for pile in table.battlefield) for table in tables} == {(5, 2), (2, 5)}


def test_one_ability_picks_its_survivor_once():
    effects = [{"do": verb, "who": "survivor"} for verb in ("discard", "mill", "draw")]
    picks = [
        {told[:17] for told in cast(*effects, players=2, seed=n).instructions} for n in range(8)
    ]
    assert {tuple(pick) for pick in picks} == {("Spell: Survivor 1",), ("Spell: Survivor 2",)}


def test_a_mode_is_picked_at_random():
    modes = {"do": "choose", "modes": [drain(1), drain(2)]}
    assert {cast(modes, seed=seed).life for seed in range(10)} == {18, 19}


def test_damage_from_a_source_with_infect_is_poison():
    sting = {"do": "damage", "who": "survivor", "amount": 2}
    table = board(creature("Wasp", keywords="infect", triggers=on("enters", sting)))
    assert (table.life, table.poison) == (20, 2)


@pytest.mark.parametrize(
    ("effect", "told", "left"),
    [
        ({"do": "discard", "who": "each survivor"}, "Each Survivor discards a card.", 2),
        ({"do": "mill", "who": "survivor", "count": 3}, "The Survivor mills 3 cards.", 2),
        (
            {"do": "sacrifice", "who": "each player", "cards": "creature", "count": 1},
            "Each Survivor sacrifices a creature.",
            1,
        ),
        (
            {"do": "destroy", "cards": THEIR_CREATURE},
            "Destroy all creatures that the Survivors control.",
            2,
        ),
        (
            {"do": "move", "cards": THEIR_CREATURE, "count": 2, "to": "exile"},
            "Exile 2 creatures that the Survivors control (at random).",
            2,
        ),
        (
            {
                "do": "move",
                "who": "each survivor",
                "cards": {"zone": "hand"},
                "count": 2,
                "to": "exile",
            },
            "Each Survivor exiles 2 cards from their hand.",
            2,
        ),
        (
            {"do": "hit", "cards": EVERY_CREATURE, "amount": 2},
            "It deals 2 damage to all creatures that the Survivors control.",
            0,
        ),
        (
            {"do": "pump", "cards": EVERY_CREATURE, "power": -2, "toughness": -2},
            "Give -2/-2 to all creatures that the Survivors control, until the turn ends.",
            0,
        ),
        (
            {"do": "counters", "cards": EVERY_CREATURE, "name": "-1/-1"},
            "Put a -1/-1 counter on all creatures that the Survivors control.",
            2,
        ),
        (
            {"do": "tap", "cards": THEIR_CREATURE},
            "Tap all creatures that the Survivors control.",
            2,
        ),
        (zombies(who="each survivor"), "Each Survivor creates a 2/2 black Zombie token.", 2),
    ],
)
def test_what_falls_on_the_survivors_is_one_instruction(effect, told, left):
    table = cast(effect, beside=[(2, ZOMBIE)])
    assert (table.instructions, table.zone().get("Zombie", 0)) == ([f"Spell: {told}"], left)
    assert f"Spell: {told}" in table.said


def test_a_reminder_is_shown_when_it_matters_and_not_on_every_screen():
    table = Table(creature("Wurm", reminders={"text": "Mind it.", "when": "attacks"}))
    assert [bool(table("next").reminders) for _ in range(6)] == [False] * 3 + [True, False, False]


def test_a_spells_reminder_is_shown_as_it_waits_and_as_it_resolves():
    table = Table(sorcery("Odd", reminders="Do odd things."))
    assert [bool(table("next").reminders) for _ in range(5)] == [False, False, True, True, False]


def test_a_trigger_can_remind():
    table = board(creature("Imp", triggers=on("dies", {"do": "remind", "text": "Weep."})))
    assert table("kill imp").reminders == ["Imp: Weep."]


# Loops.


@pytest.mark.parametrize(
    "trigger",
    [
        on("enters", zombies(), of="creature"),
        on("as enters", {"do": "create", "copy_of": "self"}),
        on(
            "enters",
            {"do": "create", "copy_of": "self", "count": {"count": "creature"}},
            of="creature",
        ),
    ],
)
def test_a_loop_stops_at_its_bound_says_so_and_leaves_the_game_playable(trigger):
    table = board(creature("Spring", triggers=trigger))
    assert f"{LOOP_BOUND:,}" in table.reminders[0]
    assert len(table.events) < 20
    assert table("kill creatures").attack().incoming == 0


def test_a_loop_that_asks_stops_after_few_answers():
    table = board(
        creature(
            "Spring", triggers=on("enters", zombies({"ask": "?", "default": 1}), of="creature")
        )
    )
    answers = 0
    while table.match.state.question:
        table("next")
        answers += 1
    assert 10 < answers <= 50
