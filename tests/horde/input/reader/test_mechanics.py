"""Kickers, copies, replacements, searches and returns, played at a table. The cards are made up."""

import pytest

from tablekit import Match
from tests.horde.input.reader.test_grammar import MAKE, creature, sorcery
from tests.horde.input.reader.test_keeping import RAT, cast
from tests.horde.rules.table import BEAR, DUD, LORD, ZOMBIE, Table, board

MORE_TOKENS = "If one or more tokens would be created under your control, {} are created instead."
MORE_COUNTERS = (
    "If one or more +1/+1 counters would be put on a creature you control,"
    " {} +1/+1 counters are put on it instead."
)
MORE_DAMAGE = (
    "If a source you control would deal damage to a permanent or player, it deals {} instead."
)


def thing(text, name="Bog Thing", size=2, **facts):
    card = creature(text, name=name, power=str(size), toughness=str(size), **facts)
    assert card.automation in ("full", "asks")
    return card


def relic(text, name="Relic"):
    card = creature(text, name=name, type_line="Artifact")
    assert card.automation == "full"
    return card


def sizes(table, name):
    return sorted(pile.size for pile in table.battlefield if pile.name == name)


TWICE_THE_TOKENS = relic(MORE_TOKENS.format("twice that many of those tokens"), "Twin Urn")
A_RAT_FOR_EACH = relic(
    MORE_TOKENS.format("those tokens plus that many 1/1 black Rat creature tokens"), "Nest"
)
ONE_MORE_COUNTER = relic(MORE_COUNTERS.format("that many plus one"), "Scale")
TWICE_THE_COUNTERS = relic(MORE_COUNTERS.format("twice that many"), "Fork")
TWICE_THE_DAMAGE = relic(MORE_DAMAGE.format("double that damage"), "Forge")
TWO_MORE_DAMAGE = relic(MORE_DAMAGE.format("that much damage plus 2"), "Spur")
GROW = "Put a +1/+1 counter on each Zombie you control."


@pytest.mark.parametrize(
    ("text", "before", "incoming"),
    [
        (
            "Sacrifice all Zombies you control, then create that many 5/5 red Ox creature tokens.",
            [(3, ZOMBIE), (1, BEAR)],
            17,
        ),
        (
            f"Destroy all creatures you control. For each Zombie destroyed this way, {MAKE}.",
            [(3, ZOMBIE), (2, BEAR)],
            6,
        ),
        (
            "Sacrifice all Zombies you control. Create an X/X red Ox creature token,"
            " where X is the total power of the creatures sacrificed this way.",
            [(3, ZOMBIE), (1, LORD)],
            9 + 2,
        ),
        ("Create two 1/1 red Ox creature tokens.", [(3, TWICE_THE_TOKENS)], 16),
        ("Create two 3/3 red Ox creature tokens.", [(2, A_RAT_FOR_EACH)], 6 + 6),
        (
            "Create a 3/3 red Ox creature token.",
            [(1, A_RAT_FOR_EACH), (1, TWICE_THE_TOKENS)],
            6 + 2,
        ),
        (GROW, [(1, TWICE_THE_COUNTERS), (2, ONE_MORE_COUNTER), (2, ZOMBIE)], 2 * (2 + 6)),
        ("Mill a card.", [(1, TWO_MORE_DAMAGE), (1, TWICE_THE_DAMAGE), (3, ZOMBIE)], 3 * (4 + 2)),
        (
            "Double the power of each creature you control until end of turn.",
            [(2, ZOMBIE), (1, LORD)],
            2 * 6 + 4,
        ),
        (
            "Target Zombie you control gets +X/+0 until end of turn, where X is its power.",
            [(2, ZOMBIE), (1, LORD)],
            6 + 3 + 2,
        ),
        (
            "For each token you control, create a token that's a copy of that token.",
            [(3, ZOMBIE), (1, BEAR)],
            14,
        ),
        (
            "Create a token that's a copy of target Bear you control,"
            " except it's a 4/4 Zombie in addition to its other types.",
            [(1, BEAR), (1, LORD)],
            2 + 2 + 5,
        ),
        (f"Kicker—Sacrifice a Bear.\nIf this spell was kicked, {MAKE}.", [(1, LORD)], 2),
        (f"Kicker—Sacrifice a Bear.\nIf this spell was kicked, {MAKE}.", [(1, BEAR), (1, LORD)], 5),
        (
            "Choose one —\n• Create a 1/1 red Ox creature token.\n"
            "• Create a 7/7 red Ox creature token.\nEntwine {2}",
            [],
            8,
        ),
        (
            "Create X 1/1 red Ox creature tokens, where X is your devotion to black and red.",
            [(3, thing("", size=1, mana_cost="{1}{B/R}{B}{G}"))],
            3 + 6,
        ),
    ],
)
def test_what_comes_at_the_survivors(text, before, incoming):
    table = cast(text, before=before).attack()
    assert table.incoming == incoming
    assert table("next").life == 1000 - incoming


def test_each_survivor_is_told_to_count_their_own():
    text = (
        "Destroy all creatures. For each creature destroyed this way,"
        " its controller creates a 1/1 white Spirit creature token."
    )
    table = cast(text, before=[(4, ZOMBIE)], players=2).attack()
    assert (table.question, table.zone()) == (None, {"Spirit": 4})
    assert "1/1 white Spirit token for each creature of theirs just destroyed" in table.said


def test_the_survivors_share_is_asked_with_the_usual_number():
    text = f"Each player sacrifices a creature. For each creature sacrificed this way, {MAKE}."
    table = cast(text, before=[(1, BEAR)], players=3).reveal()("next")
    assert table.question.default == 3
    assert table("2").zone() == {"Zombie": 3}


def test_one_or_more_knows_how_many():
    text = "Whenever one or more Zombies you control attack, each opponent loses that much life."
    assert board((5, ZOMBIE), relic(text), BEAR).attack().life == 15


def test_each_of_a_million_events_is_replaced_apart():
    text = "At the beginning of your upkeep, this creature deals 1 damage to each opponent."
    table = board(TWO_MORE_DAMAGE, thing(text))("life 9000000", "token 999999 bog thing")
    assert table.reveal().life == 6_000_000


def test_doubled_damage_reaches_blockers_and_tramples_doubled():
    table = board(TWICE_THE_DAMAGE, thing("Trample", size=5)).attack()
    assert table("block bog thing with 1/3").incoming == 4


def test_a_card_returns_once_a_turn_and_can_be_answered():
    bones = thing("{1}{B}: Return this card from your graveyard to the battlefield.")
    table = Table((3, bones))("mill 3").until("recast")
    assert table.zone("stack") == {"Bog Thing": 3}
    table("counter bog thing", "step", "kill bog thing").attack()
    assert (table.zone(), table.zone("graveyard")["Bog Thing"]) == ({"Bog Thing": 1}, 2)
    assert table.attack().zone() == {"Bog Thing": 3}


@pytest.mark.parametrize(("bears", "escaped"), [(1, 0), (2, 1), (5, 2), (9, 3)])
def test_escape_is_paid_for_one_card_at_a_time(bears, escaped):
    text = (
        "Escape—{2}{B}, Exile two other Bear cards from your graveyard.\n"
        "This creature escapes with a +1/+1 counter on it."
    )
    table = Table((3, thing(text)), (bears, BEAR))(f"mill {3 + bears}").attack()
    assert table.incoming == 3 * escaped
    assert table.zone("exile").get("Bear", 0) == 2 * escaped


@pytest.mark.parametrize(
    ("keyword", "incoming", "left"),
    [("Embalm", 2 + 2 * 3, 2), ("Eternalize", 2 + 2 * 5, 2), ("Encore", 2 + 6 * 2, 0)],
)
def test_tokens_from_the_graveyard(keyword, incoming, left):
    card = thing(f"{keyword} {{4}}", type_line="Creature — Cat")
    table = Table(LORD, (2, card), players=3).deploy(1)("mill 2").attack()
    assert (table.incoming, table.zone("exile")) == (incoming, {"Bog Thing": 2})
    assert table("next").zone().get("Bog Thing", 0) == left


def test_only_a_card_that_was_cast_is_kicked():
    text = "Kicker {1}\nIf this creature was kicked, it enters with two +1/+1 counters on it."
    table = Table((2, thing(text)), may="always").deploy(1).attack()
    assert sizes(table, "Bog Thing") == ["2/2", "4/4"]


def test_each_copy_pays_for_its_own_kicker():
    text = (
        "Kicker—Sacrifice a Bear.\n"
        "If this creature was kicked, it enters with two +1/+1 counters on it."
    )
    table = Table((2, BEAR), (3, thing(text)), may="always").deploy(2)("intensity 3").attack()
    assert (table.zone(), table.incoming) == ({"Bog Thing": 3}, 10)


def test_storm_counts_only_the_spells_before_it():
    storm = sorcery("Create a 1/1 red Ox creature token.\nStorm")
    table = Table((2, ZOMBIE), (2, storm), BEAR)("intensity 3").attack()
    assert table.zone()["Ox"] == 3 + 4


def test_a_cascaded_spell_resolves_first_and_may_cascade_too():
    big = thing("Cascade", "Big", mana_cost="{5}")
    small = thing("Cascade", "Small", mana_cost="{3}")
    table = Table(big, big, small, BEAR, may="always").reveal()
    assert [pile.name for pile in table.stack] == ["Bear", "Small", "Big"]


def test_a_clone_enters_as_its_model_and_dies_as_itself():
    model = thing(f"Undying\nWhen this creature enters, {MAKE}.", "Model", 3)
    text = "You may have this creature enter as a copy of any nontoken creature on the battlefield."
    table = Table(model, thing(text, "Mime", 0), may="always").deploy(1).attack()
    assert table.zone() == {"Model": 2, "Zombie": 2}
    table("kill all model")
    assert table.zone("graveyard") == {}
    assert sum(pile.count for pile in table.battlefield if pile.size == "4/4") == 2


def test_what_comes_back_as_a_zombie_is_one_until_it_leaves():
    text = (
        "Return target creature card from your graveyard to the battlefield."
        " That creature is a black Zombie in addition to its other colors and types."
    )
    table = Table(LORD, BEAR, sorcery(text)).deploy(1)("mill 1").attack()
    assert sizes(table, "Bear") == ["3/3"]
    assert sizes(table("kill bear", "move bear from graveyard to battlefield"), "Bear") == ["2/2"]


def test_a_god_that_is_no_creature_does_not_enter_as_one():
    god = thing(
        "As long as your devotion to red is less than five, this creature isn't a creature.",
        type_line="Enchantment Creature — God",
        mana_cost="{R}",
    )
    watcher = relic("Whenever a creature you control enters, each opponent loses 1 life.")
    table = Table(watcher, god).deploy(1).attack()
    assert (table.life, table.incoming) == (20, 0)


def test_a_search_for_different_names_finds_one_of_each():
    text = (
        "Search your library for up to four creature cards with different names,"
        " put them onto the battlefield, then shuffle."
    )
    assert cast(text, (5, BEAR), (5, RAT)).attack().zone() == {"Bear": 1, "Rat": 1}


def test_a_die_takes_one_row_of_its_table():
    losses = {"1—9": 1, "10—19": 2, "20": 7}
    rows = "\n".join(f"{row} | Each opponent loses {n} life." for row, n in losses.items())
    card = sorcery(f"Roll a d20.\n{rows}")
    for seed in range(12):
        table = Table(card, seed=seed).attack()
        rolled = int(table.said.partition("d20 shows ")[2].partition(".")[0])
        assert 20 - table.life == (1 if rolled < 10 else 2 if rolled < 20 else 7)


def test_a_processor_asks_what_is_in_exile():
    text = (
        "When this creature enters, you may put two cards your opponents own from exile"
        f" into their owners' graveyards. If you do, {MAKE}."
    )
    for answer, zombies in (("1", 0), ("2", 1)):
        table = Table(thing(text), may="always").reveal()("next", answer)
        assert table.zone().get("Zombie", 0) == zombies


@pytest.mark.parametrize(
    ("keyword", "others", "players", "incoming"),
    [
        ("Melee", [(4, ZOMBIE)], 3, 6 + 8),
        ("Melee", [(1, DUD)], 3, 4),
        ("Mentor", [(1, ZOMBIE)], 1, 6),
        ("Mentor", [(1, thing("", "Peer", 3))], 1, 6),
        ("Training", [(1, thing("", "Elder", 4))], 1, 8),
        ("Training", [(1, thing("", "Peer", 3))], 1, 6),
        ("Dethrone", [(1, DUD)], 2, 4),
        ("Myriad", [(1, DUD)], 3, 9),
        ("Myriad", [(1, DUD)], 1, 3),
    ],
)
def test_melee_and_its_kin(keyword, others, players, incoming):
    table = board(thing(keyword, size=3), *others, players=players, may="always").attack()
    assert table.incoming == incoming
    assert table("next").zone()["Bog Thing"] == 1


def test_a_search_by_name():
    text = (
        "Search your library for a card named Zed, the Last, put it into your hand, then shuffle."
    )
    assert cast(text, (5, BEAR), thing("", "Zed, the Last")).attack().zone() == {"Zed, the Last": 1}


def test_a_spell_rebounds_only_from_the_hand():
    spell = sorcery(f"{MAKE.capitalize()}.\nRebound")
    assert Table(spell).attack().attack().zone() == {"Zombie": 1}
    table = Table(spell, may="always")("draw 1").attack()
    assert table.zone("exile") == {"Bog Rite": 1}
    assert table.attack().attack().zone() == {"Zombie": 2}


def test_what_is_doubled_for_a_turn_is_not_in_the_next():
    text = (
        "If a source you control would deal damage this turn, it deals double that damage instead."
    )
    table = cast(text, before=[(2, ZOMBIE)])
    assert [table.attack().incoming, table.attack().incoming] == [8, 4]


def test_a_base_size_for_a_turn_is_under_a_lords_bonus():
    text = "Until end of turn, creatures you control have base power and toughness 5/5."
    table = cast(text, before=[(2, ZOMBIE), (1, LORD)])
    assert [table.attack().incoming, table.attack().incoming] == [17, 8]


def test_a_game_with_these_mechanics_is_saved_at_a_question(tmp_path):
    forge = relic(MORE_DAMAGE.replace(" you control", "").format("double that damage"))
    mime = thing(
        "You may have this creature enter as a copy of any creature you control.", "Mime", 0
    )
    kicked = thing("Kicker {1}\nWhen this creature enters, if it was kicked, draw a card.")
    spell = sorcery(f"Each player sacrifices a land. For each land sacrificed this way, {MAKE}.")
    table = Table(forge, kicked, mime, spell, may="always")("intensity 4").reveal()("next")
    assert table.question
    table.match.save(tmp_path / "save")
    resumed = Match.load(tmp_path / "save")
    for command in ("2", "next", "next", "kill creatures"):
        assert resumed.play(command) == table.match.play(command)
    assert resumed.view() == table.match.view()
    assert table.zone("graveyard")["Mime"] == 1


def test_a_spell_that_is_not_kicked_needs_only_its_own_targets():
    text = (
        f"Kicker—Sacrifice a land.\n{MAKE.capitalize()}."
        " If this spell was kicked, target Bear you control gets +1/+1 until end of turn."
    )
    assert cast(text).attack().zone() == {"Zombie": 1}


@pytest.mark.parametrize(
    "text",
    [
        "Reveal the top three cards of your library. Put all Rat cards revealed this way into your"
        " hand. You lose life equal to the number of cards revealed this way.",
        "Shuffle your hand and graveyard into your library, then draw that many cards.",
    ],
)
def test_a_number_that_the_program_no_longer_has_is_left_to_the_table(text):
    assert sorcery(text).automation == "reminds"


def test_that_card_is_never_the_card_itself():
    text = (
        "When this creature enters, discard a card. If you discard a Rat card this way,"
        " this creature deals damage equal to that card's power to each opponent."
    )
    table = Table(RAT, thing(text, size=7))("draw 1").attack()
    assert table.life == 20 - RAT.power
