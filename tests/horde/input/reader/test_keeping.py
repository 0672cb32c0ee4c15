"""Cards that look back, look ahead or ask, played at a table. The cards are made up."""

import pytest

from tablekit_horde.rules.cards.use import is_unused
from tests.horde.input.reader.test_grammar import MAKE, creature, sorcery
from tests.horde.rules.table import BEAR, DUD, ZOMBIE, Table, board

MAKES = MAKE.replace("create", "creates")
RAT = creature("", name="Rat", type_line="Creature — Rat", mana_cost="{B}")


def cast(text, *then, before=(), **options):
    """A table at the first attack, after the spell. `before` are on the battlefield."""
    card = sorcery(text) if isinstance(text, str) else text
    assert card.automation in ("full", "asks")
    assert all(one.automation == "full" for _, one in before)
    table = Table(*before, (1, card), *then, padding=40, may="always", **options)
    table("life 1000")
    if before:
        table(f"move top {sum(count for count, _ in before)} to battlefield")
    return table


@pytest.mark.parametrize(
    ("text", "before", "incoming"),
    [
        (
            "Create two X/X green Ooze creature tokens, where X is the number of Rats you control.",
            [(3, RAT)],
            12,
        ),
        (
            "Sacrifice X Rats, then create X 2/2 black Zombie creature tokens,"
            " where X is the number of Rats you control.",
            [(3, RAT)],
            6,
        ),
        (f"Sacrifice a Rat. If a creature you control died this turn, {MAKE}.", [(1, RAT)], 2),
        (f"If a creature you control died this turn, {MAKE}.", [(1, RAT)], 2),
        ("Bolster 7.", [(1, RAT)], 9),
        ("Put a double strike counter on each Rat you control.", [(2, RAT)], 8),
        (
            "Choose a creature type."
            " Creatures you control of that type get +7/+0 until end of turn.",
            [(3, RAT), (1, BEAR)],
            29,
        ),
        (
            "Destroy all creatures with the greatest power you control.",
            [(3, RAT), (1, creature("", power="9"))],
            6,
        ),
        (
            "Draw a card.",
            [(2, creature("Whenever you draw a card, Bog Thing gets +7/+0 until end of turn."))],
            18,
        ),
        (
            "Draw three cards.",
            [(1, creature(f"Whenever you draw your second card each turn, {MAKE}."))],
            4,
        ),
        (
            "Draw three cards.",
            [
                (
                    2,
                    creature(
                        f"Whenever you draw a card, {MAKE}."
                        " This ability triggers only once each turn."
                    ),
                )
            ],
            8,
        ),
        (
            "Sacrifice two Rats.",
            [(3, RAT), (1, creature(f"Whenever you sacrifice a Rat, {MAKE}."))],
            8,
        ),
        (
            "Put a +1/+1 counter on target creature.",
            [(1, creature(f"Whenever you cast a spell that targets Bog Thing, {MAKE}."))],
            5,
        ),
        ("Create a 9/9 green Ooze creature token.", [(2, creature("Evolve"))], 15),
        (
            "You get {E}{E}{E}.",
            [
                (
                    2,
                    creature(
                        "Whenever Bog Thing attacks, you may pay {E}{E}."
                        " If you do, it gets +7/+0 until end of turn."
                    ),
                )
            ],
            11,
        ),
        (
            "Put two charge counters on target Zombie.",
            [
                (3, RAT),
                (1, creature("Rats you control get +1/+0 for each charge counter on Bog Thing.")),
            ],
            14,
        ),
        (
            "Mill a card.",
            [
                (3, RAT),
                (
                    1,
                    creature(
                        "Each creature gets +1/+0 for each other creature on the battlefield"
                        " that shares a creature type with it."
                    ),
                ),
            ],
            14,
        ),
    ],
)
def test_the_attack_after_a_spell(text, before, incoming):
    assert cast(text, before=before).attack().incoming == incoming


def test_cards_that_are_turned_up_are_sorted_and_the_library_keeps_its_order():
    text = (
        "Reveal the top four cards of your library. Put all Rat cards revealed this way onto the"
        " battlefield and the rest into your graveyard."
    )
    table = cast(text, (1, RAT), (2, BEAR), (1, RAT), (1, ZOMBIE))
    table.attack()
    assert (table.zone(), table.zone("graveyard")["Bear"]) == ({"Rat": 2}, 2)
    assert table.match.state.library[0] == "Zombie"


def test_a_look_at_the_library_names_no_card():
    table = cast(
        "Look at the top two cards of your library, then put them back in any order.", (2, RAT)
    )
    assert "Rat" not in table.attack().said


def test_a_token_is_sacrificed_at_the_next_end_step():
    table = cast(f"{MAKE}. Sacrifice it at the beginning of the next end step.")
    assert table.attack().incoming == 2
    table("next")
    assert not table.battlefield


def test_a_creature_that_dies_in_the_survivors_turn_is_back_at_its_end():
    text = (
        "When Bog Thing dies, return it to the battlefield at the beginning of the next end step."
    )
    table = cast("Mill a card.", before=[(1, creature(text))])
    table("kill bog thing")
    assert not table.battlefield
    table("next")
    assert table.zone() == {"Bog Thing": 1}


def asked(table):
    while not table.question:
        table("next")
    return table.question.text


def test_each_survivor_chooses_for_themselves():
    table = cast("Each opponent loses 7 life unless that player discards a card.", players=3)
    assert "How many Survivors choose this: that Survivor discards 1 card?" in asked(table)
    table("1")
    assert table.life == 1000 - 14


def test_a_fight_tells_of_one_blow_and_asks_for_the_other():
    table = cast(
        "Target creature you control fights target creature you don't control.", before=[(2, RAT)]
    )
    assert "Is there a target" in asked(table)
    table("yes")
    assert "What is the power" in asked(table)
    assert "It deals 2 damage to a creature" in table.said
    table("5")
    assert table.zone() == {"Rat": 1}


def test_what_each_player_controls_is_counted_for_each():
    table = cast(
        "Each player loses 2 life for each creature they control.", before=[(3, RAT)], players=2
    )
    assert "How many creatures do the Survivors control?" in asked(table)
    table("5")
    assert (table.life, table.library) == (990, 34)


def test_no_survivor_attacks_in_the_hordes_turn_so_nothing_is_asked_or_told():
    view = cast("Destroy target attacking creature. Mill a card.").attack()
    assert (view.library, view.instructions) == (40, [])


@pytest.mark.parametrize(
    ("until", "rats"), [("this turn", {"Rat": 1}), ("until the end of your next turn", {})]
)
def test_a_card_exiled_in_combat_waits_if_the_next_turn_will_do(until, rats):
    text = f"When Bog Thing attacks, exile the top card of your library. You may play it {until}."
    table = cast("Mill a card.", (1, DUD), (1, RAT), before=[(1, creature(text))])
    assert table.attack()("next").zone() == {"Bog Thing": 1, **rats}
    assert table.attack().zone() == {"Bog Thing": 1, "Rat": 1}


def test_what_is_done_to_up_to_one_card_goes_on_only_if_one_was_chosen():
    text = "Tap up to one target Elf and put a stun counter on it."
    (maybe,) = sorcery(text).spell
    assert [effect.do for effect in maybe.then] == ["tap", "counters"]


def test_a_bound_that_is_a_value_is_worked_out():
    text = "Destroy all creatures with power less than the number of Rats you control."
    big = creature("", power="3")
    assert cast(text, before=[(3, RAT), (1, big)]).attack().zone() == {"Bog Thing": 1}


@pytest.mark.parametrize(
    ("text", "before", "incoming"),
    [
        ("Devour 7", [(1, RAT)], 9),
        ("Backup 7", [], 9),
        ("Bloodthirst 7", [], 2),
        (
            "Bloodthirst 7",
            [(1, creature("At the beginning of your upkeep, it deals 1 damage to any target."))],
            11,
        ),
        (
            "Bloodthirst 7",
            [(1, creature("At the beginning of your upkeep, each opponent loses 1 life."))],
            4,
        ),
        ("When Bog Thing enters, it explores.", [], 3),
        ("When Bog Thing enters, it connives.", [], 3),
        (f"Exploit\nWhen Bog Thing exploits a creature, {MAKE}.", [], 2),
        (
            "You may exert Bog Thing as it attacks. When you do, it gets +7/+0 until end of turn.",
            [],
            9,
        ),
        ("Ascend\nBog Thing gets +7/+0 as long as you have the city's blessing.", [(9, RAT)], 27),
        ("Ascend\nBog Thing gets +7/+0 as long as you have the city's blessing.", [(8, RAT)], 18),
        ("As an additional cost to cast this spell, sacrifice a Rat.", [], 0),
        ("During your turn, Bog Thing gets +7/+0.", [], 9),
    ],
)
def test_the_attack_after_a_creature(text, before, incoming):
    assert cast(creature(text), before=before).attack().incoming == incoming


def test_speed_rises_once_in_each_turn_in_which_the_survivors_lose_life():
    table = cast(creature("Start your engines!\nMax speed — Bog Thing gets +7/+0."))
    assert [table.attack().incoming for _ in range(4)] == [2, 2, 2, 9]


def test_a_survivors_card_is_exiled_until_the_creature_leaves():
    text = (
        "When Bog Thing enters, exile target Elf an opponent controls"
        " until Bog Thing leaves the battlefield."
    )
    table = cast(creature(text)).attack()
    assert (
        "Exile an Elf that the Survivors control (at random), until this card leaves" in table.said
    )
    assert "Put whatever it exiled onto the battlefield." in table("kill bog thing").said


@pytest.mark.parametrize(
    ("text", "order"),
    [
        ("Spells your opponents cast cost {2} more to cast.", "cost 2 more mana to cast"),
        ("Artifacts and creatures your opponents control enter tapped.", "enter tapped"),
        (
            "When Bog Thing enters, goad target creature.",
            '"must attack" to a creature that the Survivors',
        ),
    ],
)
def test_the_survivors_are_told_what_binds_them(text, order):
    assert order in cast(creature(text)).attack().said


def test_a_trigger_is_given_for_the_turn_only():
    text = (
        f"Target creature gets +7/+0 until end of turn. When that creature dies this turn, {MAKE}."
    )
    table = cast(text, before=[(1, RAT)]).attack()
    assert table("kill rat").zone() == {"Zombie": 1}
    table = cast(text, before=[(1, RAT)]).attack()("next")
    assert table("kill rat").zone() == {}


def test_a_spell_watches_the_rest_of_the_turn():
    table = cast(f"Whenever a Rat you control dies this turn, {MAKE}.", before=[(3, RAT)]).attack()
    assert table("kill 2 rat")("next")("kill rat").zone() == {"Zombie": 2}


def test_a_counterspell_has_no_target_and_is_unused():
    card = sorcery("Counter target spell. Sing.")
    assert (card.automation, is_unused(card)) == ("full", True)


def test_a_champion_holds_a_creature_until_it_leaves():
    table = cast(creature("Champion a Rat"), before=[(2, RAT)]).attack()
    assert table.zone() == {"Rat": 1, "Bog Thing": 1}
    assert table("kill bog thing").zone() == {"Rat": 2}


FEEDS = (
    "Whenever a creature dealt damage by Bog Thing this turn dies,"
    " put a +1/+1 counter on Bog Thing."
)


@pytest.mark.parametrize(("blockers", "power"), [("two 0/1s", 4), ("0/1", 3), ("0/5", 2)])
def test_blockers_with_sizes_show_how_many_died_of_it(blockers, power):
    table = cast(creature(FEEDS)).attack()(f"block bog thing with {blockers}", "next")
    assert (table.question, table.pile("Bog Thing").power) == (None, power)


def test_each_strike_at_each_blocker_is_damage_to_a_creature():
    text = "Double strike\nWhenever Bog Thing deals damage to a creature, you get {E}."
    table = cast(creature(text)).attack()("block bog thing with 0/9", "next")
    assert dict(table.match.state.held) == {"energy": 2}


def test_the_table_may_change_the_blockers_only_while_damage_is_to_come():
    text = "Whenever Bog Thing deals combat damage to a creature, destroy that creature."
    table = cast(creature(text)).attack()
    said = table("block bog thing with 1/5", "next").said
    assert "Destroy all damaged creatures blocking it" in said
    assert "`blockers #" not in said


def test_the_table_is_asked_how_many_blockers_died_of_it():
    table = cast(creature(FEEDS)).attack()("block bog thing")
    assert "How many blockers did it kill?" in asked(table)
    assert table("2").pile("Bog Thing").power == 4


def test_an_order_follows_the_survivors_combat_damage():
    table = board(creature("Whenever an Elf deals damage to you, destroy it."))
    assert "Destroy all non-blocked attacking Elves" in table("confront 2").said


def test_an_illusion_dies_of_being_targeted_and_another_card_answers():
    frail = creature("When Bog Thing becomes the target of a spell or ability, sacrifice it.")
    text = (
        "Whenever a Zombie you control becomes the target of a spell or ability"
        f" an opponent controls, {MAKE}."
    )
    table = board(frail, creature(text, name="Watcher"))("cast swords to plowshares on bog thing")
    assert (table.zone(), table.zone("graveyard")) == (
        {"Watcher": 1, "Zombie": 1},
        {"Bog Thing": 1},
    )


def test_an_extra_combat_comes_once_for_each_card():
    text = (
        "Whenever Bog Thing attacks, untap all creatures you control."
        " After this phase, there is an additional combat phase."
    )
    table = cast(creature(text), before=[(2, RAT)]).attack()
    assert (table("next").match.phase, table.life, table.incoming) == ("attack", 994, 6)
    assert (table("next").match.phase, table.life) == ("survivors", 988)


@pytest.mark.parametrize(
    ("text", "incoming"),
    [
        ("You may have Bog Thing assign its combat damage as though it weren't blocked.", 2),
        ("Trample", 0),
    ],
)
def test_what_a_blocked_creature_deals(text, incoming):
    assert cast(creature(text)).attack()("block bog thing with 9/9").incoming == incoming


def test_a_wall_may_attack_with_its_toughness():
    text = (
        "Defender\nCreatures you control can attack as though they didn't have defender.\n"
        "Bog Thing assigns combat damage equal to its toughness rather than its power."
    )
    assert cast(creature(text, toughness="7")).attack().incoming == 7


def test_a_trigger_fires_once_more_for_each_doubler():
    text = (
        "If a creature entering causes a triggered ability of a permanent you control to trigger,"
        " that ability triggers an additional time."
    )
    maker = creature(f"When Maker enters or attacks, {MAKE}.", name="Maker")
    assert cast(maker, before=[(2, creature(text))]).attack().zone()["Zombie"] == 3 + 1


def test_damage_to_the_horde_sets_off_what_it_mills():
    text = (
        "When Bog Thing is put into your graveyard from your library, each opponent loses 7 life."
    )
    assert Table((2, creature(text)))("life 100")("damage 3").life == 86


def test_an_emblem_holds_for_later_waves():
    table = cast('You get an emblem with "Creatures you control get +7/+0."', (1, RAT))
    assert table.attack().attack().incoming == 9


def test_the_controller_of_what_the_hordes_aura_is_on_is_the_horde():
    text = f"Enchant creature\nWhenever enchanted creature attacks, its controller {MAKES}."
    aura = creature(text, type_line="Enchantment — Aura")
    assert cast(aura, before=[(1, RAT)]).attack().zone()["Zombie"] == 1


def test_that_spell_is_not_the_target():
    text = (
        "Whenever you cast a noncreature spell, target creature gets +X/+0 until end of turn,"
        " where X is that spell's mana value."
    )
    holder = creature(text, power="0")
    spell = sorcery("Each opponent loses 1 life.", mana_cost="{7}")
    assert cast(spell, before=[(1, holder)]).attack().incoming == 7
