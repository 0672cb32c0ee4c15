"""Made-up cards, read for a Survivor and cast at a table."""

import pytest

from tablekit_horde.input.reader import read_card
from tablekit_horde.rules.cards.use import level_for_survivors
from tablekit_horde.rules.model.actions import CastCard, Said, What
from tests.horde.rules.table import BEAR, LORD, ZOMBIE, Table, board, creature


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


@pytest.mark.parametrize(
    ("text", "life", "creatures"),
    [
        ("Whenever a creature deals damage to you, exile it.", 94, 0),
        ("Prevent all damage that would be dealt to you.", 100, 3),
        ("Your life total can't change.", 100, 3),
        ("Enchant player\nCreatures enchanted player controls get -1/-0.", 97, 3),
        ("Creatures and nonbasic lands your opponents control enter tapped.", 100, 3),
        (
            "Whenever one or more creatures attack, this enchantment deals 2 damage to each of "
            "those creatures.",
            100,
            0,
        ),
    ],
)
def test_a_card_that_guards_the_survivors(text, life, creatures):
    table = Table((2, ZOMBIE), BEAR)("life 100")
    table.match.play(CastCard(read(text, "Enchantment" + " — Aura Curse" * ("Enchant " in text))))
    assert (table.attack()("next").life, sum(table.zone().values())) == (life, creatures)


@pytest.mark.parametrize(
    "text",
    [
        "Whenever a creature an opponent controls juggles, exile it.",
        "Whenever a player casts an enchantment spell, juggle it.",
        "When this enchantment juggles, target opponent gains control of it.",
    ],
)
def test_what_is_done_to_a_card_of_the_hordes_is_never_passed_over(text):
    assert level_for_survivors(read(text, "Enchantment")) == "reminds"


def test_in_each_players_upkeep_that_player_is_each_survivor():
    text = "At the beginning of each player's upkeep, that player loses 2 life."
    table = Table(players=3)
    table.match.play(CastCard(read(text, "Enchantment")))
    assert table("next").life == 54


@pytest.mark.parametrize(
    "text",
    [
        "{1}, Discard a card at random: This enchantment deals 1 damage to any target.",
        "When this enchantment enters, juggle cards equal to its age and you lose 2 life.",
    ],
)
def test_no_phrase_hides_the_rest_of_its_line(text):
    assert level_for_survivors(read(text, "Enchantment")) != "none"


@pytest.mark.parametrize(
    "more",
    [
        "When this Aura dies, return it to its owner's hand.",
        "Enchanted creature is an Angel in addition to its other types.",
    ],
)
def test_an_aura_that_helps_is_not_offered_to_the_hordes_creatures(more):
    table = cast(f"Enchant creature\nEnchanted creature gets +2/+0.\n{more}", "Enchantment — Aura")
    assert (table.question, table.incoming) == (None, 6)


@pytest.mark.parametrize("seed", range(6))
def test_the_horde_cannot_choose_a_price_that_it_cannot_pay(seed):
    table = Table(seed=seed)
    table.match.play(CastCard(read("Each opponent loses 5 life unless they discard a card.")))
    assert table.library == 25


def test_a_basic_land_has_lost_its_abilities():
    table = board(LORD, ZOMBIE)
    aura = read("Enchant permanent\nEnchanted permanent is a Swamp land.", "Enchantment — Aura")
    table.match.play(CastCard(aura, Said(on=(What("lord"),))))
    assert table.pile("Zombie").size == "2/2"


def test_a_question_says_which_mana():
    table = cast("You gain 2 life if {W} was spent to cast this spell.")
    assert "{W}" in table.question.text


def test_life_is_added_to_and_then_doubled_for_each_gain():
    table = Table()
    for more in ("twice that much life", "that much life plus 1"):
        text = f"If you would gain life, you gain {more} instead."
        table.match.play(CastCard(read(text, "Enchantment")))
    table.match.play(CastCard(read("Whenever a creature enters, you gain 1 life.", "Artifact")))
    assert (table("life +4").life, table("entered 3").life, table("life 5").life) == (30, 42, 5)


def test_typed_damage_says_which_cards_share_it_lacks():
    table = board(BEAR)
    text = "If a source you control would deal damage to a permanent or player, it deals double"
    table.match.play(CastCard(read(f"{text} that damage instead.", "Enchantment")))
    assert all("was not added" in table(line).said for line in ("damage 1", "hit bear 1"))
    assert "was not added" not in table("attack 3 with lifelink").said
    assert table.life == 26


def test_lifelink_that_a_card_gives_is_called_to_mind():
    table = cast("Creatures you control have lifelink.", "Enchantment")
    assert "lifelink counts only" in table("block bear with 1/1").said
    assert "lifelink counts only" in table("next", "attack 2").said


def test_a_named_blocker_that_takes_no_combat_damage_lives():
    text = "Prevent all combat damage that would be dealt to and dealt by this creature."
    table = cast(text, "Creature")("block bear with bright thing", "next")
    assert (len(table.survivors), table.zone()["Bear"]) == (1, 1)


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


def play(table, text, type_line="Creature", **said):
    table.events = list(table.match.play(CastCard(read(text, type_line), Said(**said))))
    return table


def named(table):
    return sum(pile.count for pile in table.survivors)


@pytest.mark.parametrize(
    "deed",
    [
        "destroy all other creatures",
        "each other creature gets -5/-5 until end of turn",
        "it deals 5 damage to each other creature",
    ],
)
def test_a_sweeper_of_other_creatures_spares_the_card_itself(deed):
    table = board(BEAR)
    table.match.play(CastCard(creature("Squire")))
    play(table, f"When this creature enters, {deed}.")
    assert (table.zone(), [pile.name for pile in table.survivors]) == ({}, ["Bright Thing"])


@pytest.mark.parametrize(
    "stays", ["you control this creature", "this creature remains on the battlefield"]
)
def test_a_theft_lasts_while_the_thief_stays(stays):
    text = f"When this creature enters, gain control of target creature for as long as {stays}."
    table = play(board(BEAR), text, on=(What("bear"),))
    assert table.attack().zone() == {}
    assert table("died bright thing").zone() == {"Bear": 1}


@pytest.mark.parametrize(
    "text",
    [
        "{T}: Gain control of target artifact for as long as you control a juggler.",
        "{T}: Juggle the chosen creature.",
        "{T}: Counter target spell that juggles a creature you control.",
        "{T}: Juggle cards equal to its power from the top of target player's library.",
    ],
)
def test_the_words_you_control_do_not_hide_what_is_done_to_the_horde(text):
    assert level_for_survivors(read(text, "Creature")) == "reminds"


def test_what_is_taken_for_a_turn_is_exiled_at_its_end():
    text = (
        "Put target creature card from an opponent's graveyard onto the battlefield under your"
        " control. At the beginning of your next end step, exile it."
    )
    table = play(Table(BEAR)("mill 1"), text, "Sorcery", on=(What("bear"),))
    assert table("next").zone("exile") == {"Bear": 1}


@pytest.mark.parametrize(("kicked", "fish"), [(0, {}), (1, {"Fish": 1})])
def test_the_horde_gets_a_promised_gift(kicked, fish):
    table = play(Table(), "Gift a tapped Fish\nYou gain 1 life.", "Instant", kicked=kicked)
    assert table.zone() == fish


def test_offspring_works_for_the_survivors_too():
    text = "Offspring {2}\nWhenever you gain life, each opponent loses 1 life."
    table = play(Table(), text, kicked=1)
    assert (named(table), table("life +1").library, table.life) == (2, 28, 21)


def test_sunburst_asks_for_the_colors():
    text = "Sunburst\n{T}: Each opponent loses 1 life for each charge counter on this artifact."
    table = Table()
    record = {"name": "Prism", "type_line": "Artifact", "oracle_text": text, "mana_cost": "{4}"}
    table.match.play(CastCard(read_card(record, for_survivors=True)))
    assert table("3", "use prism").library == 27


@pytest.mark.parametrize(
    ("cost", "said", "answers", "life"),
    [
        ("As an additional cost to cast this spell, sacrifice a creature.", {}, ["next"], 21),
        ("Kicker—Sacrifice a creature.", {"kicked": 1}, ["next"], 21),
        ("Kicker—Sacrifice a creature.", {}, [], 20),
        ("Kicker—Pay 3 life.", {"kicked": 1}, [], 17),
        ("You may sacrifice a creature rather than pay this spell's mana cost.", {}, ["no"], 20),
        ("You may pay 2 life rather than pay this spell's mana cost.", {}, ["no"], 20),
    ],
)
def test_a_cost_in_creatures_or_life_is_seen(cost, said, answers, life):
    table = play(Table(), "Whenever a creature you control dies, you gain 1 life.", "Enchantment")
    record = {"name": "Rite", "type_line": "Sorcery", "oracle_text": f"{cost}\nDraw a card."}
    table.match.play(CastCard(read_card(record, for_survivors=True), Said(**said)))
    assert (table(*answers).life, table.question) == (life, None)


def test_only_the_table_knows_whether_its_card_is_tapped():
    text = "At the beginning of your upkeep, if this artifact is tapped, you lose 2 life."
    assert play(Table(), text, "Artifact")("next", "yes").life == 18


@pytest.mark.parametrize(
    ("text", "type_line"),
    [("Equipped creature has lifelink.", "Artifact — Equipment"), ("Lifelink", "Creature")],
)
def test_an_attack_is_reminded_of_lifelink(text, type_line):
    assert "lifelink" in play(Table(), text, type_line)("attack 2").said


def test_the_default_mode_is_one_with_a_target_and_one_without_says_so():
    text = "Choose one —\n• Counter target spell.\n• Destroy target creature."
    assert play(board(BEAR), text, "Instant").question.default == "mode 2"
    assert "no target" in play(board(BEAR), text, "Instant", modes=(1,)).said


def test_creatures_of_opponents_enter_tapped_whichever_rule_reads_that():
    table = play(Table(BEAR), "Creatures your opponents control enter tapped.", "Enchantment")
    assert table.attack().incoming == 0


@pytest.mark.parametrize(
    ("line", "milled"),
    [("cast an instant", 1), ("we cast 2 sorceries", 2), ("cast a creature", 3), ("entered 1", 3)],
)
def test_a_spell_needs_no_name_for_the_cards_that_watch(line, milled):
    text = (
        "Whenever you cast a noncreature spell, each opponent loses 1 life.\n"
        "Whenever a creature you control enters, each opponent loses 3 life."
    )
    table = play(Table(), text, "Enchantment")(line)
    assert (table.library, table.question) == (30 - milled, None)


def test_each_player_sacrifices_counts_the_survivors_dead():
    table = board(BEAR, players=2)
    play(table, "Whenever a creature dies, you gain 1 life.", "Enchantment")
    assert table("each player sacrifices a creature").life == 43


@pytest.mark.parametrize("verb", ["use", "channel"])
def test_an_ability_from_the_hand_keeps_its_target(verb):
    assert board(BEAR, LORD)(f"{verb} otawara on bear").zone("hand") == {"Bear": 1}


@pytest.mark.parametrize(("cost", "answers", "left"), [(2, [], 0), (4, ["no"], 1), (4, ["yes"], 0)])
def test_a_staple_asks_only_where_the_answer_matters(cost, answers, left):
    table = board(creature("Ox", mana_value=cost))("fatal push on ox", *answers)
    assert (len(table.zone()), table.question) == (left, None)


@pytest.mark.parametrize(
    ("whom", "life"), [("each opponent", 23), ("each creature you don't control", 26)]
)
def test_a_named_cards_lifelink_works_outside_combat(whom, life):
    text = f"Lifelink\nWhen this creature enters, it deals 3 damage to {whom}."
    assert play(board((2, BEAR)), text).life == life


def test_an_aura_on_their_own_creature_is_set_off_by_use():
    text = (
        "Enchant creature you control\nWhen enchanted creature dies, target player loses X life,"
        " where X is its power."
    )
    assert play(Table(), text, "Enchantment — Aura")("use bright thing", "4").library == 26


def test_devour_asks_how_many():
    text = "Devour 2\nWhen this creature enters, you gain 1 life for each +1/+1 counter on it."
    assert play(Table(), text)("3").life == 26


@pytest.mark.parametrize(("answers", "life"), [(["yes", "yes"], 25), (["no"], 20)])
def test_what_follows_from_their_own_sacrifice_is_played(answers, life):
    text = "Exploit\nWhen this creature exploits a creature, you gain 5 life."
    assert play(Table(), text)(*answers).life == life


def test_a_fight_exiles_what_it_kills():
    text = (
        "When this creature enters, it fights target creature an opponent controls. If that"
        " creature would die this turn, exile it instead."
    )
    assert play(board(BEAR), text, on=(What("bear"),))("2").zone("exile") == {"Bear": 1}


def test_a_gift_that_lasts_is_not_aimed_at_the_horde():
    text = "Until your next turn, target creature gains vigilance and reach."
    assert play(board(BEAR), text, "Instant").question is None


def test_a_target_may_be_bounded_by_what_is_still_to_be_worked_out():
    text = "{T}: Tap target creature with power less than or equal to this creature's power."
    assert play(board(BEAR), text)("use bright thing on bear").pile("Bear").tapped


def test_that_creature_in_an_attack_is_not_the_card_that_watches():
    text = (
        "Whenever a creature you control deals combat damage to a player, you gain life equal to"
        " that creature's toughness."
    )
    assert play(Table(), text)("attack 3", "1", "7").life == 27


@pytest.mark.parametrize(
    "text",
    [
        "At the beginning of your upkeep, if this card is in your graveyard, you gain 1 life.",
        "{T}: Juggle up to two creatures, then destroy the rest.",
        "{T}: Gain control of target creature with power less than or equal to the number of"
        " Islands you control for as long as this creature remains tapped.",
    ],
)
def test_what_the_program_cannot_follow_is_a_reminder(text):
    assert level_for_survivors(read(text, "Creature")) == "reminds"


def test_another_way_to_pay_is_asked():
    text = "When this creature enters, if its surge cost was paid, you gain 4 life."
    assert play(Table(), text)("yes").life == 24


def test_a_trigger_from_their_graveyard_is_shown_in_their_turn():
    text = "At the beginning of your upkeep, if this card is in your graveyard, you gain 1 life."
    assert "graveyard" in " ".join(play(Table(), text)("next").reminders)


def test_an_ability_in_quotes_holds_on_the_hordes_creatures():
    text = (
        "Each creature your opponents control is an Illusion in addition to its other types and has"
        ' "When this creature becomes the target of a spell or ability, sacrifice it."'
    )
    table = cast(text, "Enchantment")("cast lightning bolt on bear")
    assert "Bear is sacrificed" in table.said


def test_graft_moves_no_counter_for_them():
    table = cast("Graft 3", "Creature")("entered 1")
    assert (table.question, table.said.count("counter")) == (None, 0)
    assert read("Graft 3", "Creature").triggers[0].when == ("as enters",)
