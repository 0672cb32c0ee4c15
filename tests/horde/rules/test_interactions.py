"""Cards among lords, sweepers and copies of themselves: kinds of fault that play has shown."""

import pytest

from tests.horde.rules.table import (
    BEAR,
    Table,
    board,
    boost,
    creature,
    drain,
    enchantment,
    on,
    sorcery,
)

BURIED = {"amount": {"count": {"match": "self", "zone": "graveyard"}}}
MUSE = creature("Muse", statics=boost("creature", 1, 0, keywords="flying", condition=BURIED))


def test_a_boost_from_the_graveyard_holds_only_from_there():
    table = board((2, MUSE), BEAR)
    assert (table.pile("Bear").size, table.pile("Bear").keywords) == ("2/2", [])
    table("kill all muse")
    assert (table.pile("Bear").size, table.pile("Bear").keywords) == ("4/2", ["flying"])
    assert table("exile muse from graveyard").pile("Bear").size == "3/2"


def test_a_graveyard_without_abilities_boosts_nothing():
    jailer = enchantment("Jailer", statics={"static": "law", "law": "graveyards lose abilities"})
    assert board(MUSE, BEAR, jailer)("kill muse").pile("Bear").size == "2/2"


def test_copies_that_leave_together_each_return_what_they_held():
    take = {"do": "move", "cards": "Bear", "count": 1, "to": "exile", "hold": True}
    back = {"do": "move", "cards": {"match": "held", "zone": "exile"}, "to": "battlefield"}
    warden = creature("Warden", triggers=[on("enters", take), on("leaves", back)])
    table = Table((3, BEAR), (2, warden)).deploy(3).deploy(2)("exile bear")
    assert table("kill all warden").zone() == {"Bear": 2}


def test_two_abilities_that_trigger_once_a_turn_each_have_their_turn():
    once = {"of": "other creature", "once_a_turn": True}
    twins = [on("enters", drain(1), **once), on("enters", drain(5), **once)]
    table = Table(creature("Host", triggers=twins), (2, BEAR)).deploy(1).deploy(1).deploy(1)
    assert table.life == 14


def test_one_ability_with_two_moments_triggers_once_a_turn():
    either = on(["enters", "dies"], drain(), of="other creature", once_a_turn=True)
    table = Table(creature("Host", triggers=either), BEAR).deploy(1).deploy(1)
    assert table("kill bear").life == 19


def test_a_sweeper_of_the_hordes_that_counts_the_dead_asks_once():
    everyone = {"match": "creature", "side": "all"}
    count = {"this_way": "destroyed", "cards": everyone}
    doom = sorcery("Doom", {"do": "destroy", "cards": everyone}, drain(count))
    vulture = enchantment("Vulture", triggers=on("dies", drain(), of=everyone))
    table = Table(vulture, BEAR, doom).deploy(2).reveal()("step", "3")
    assert (table.question, table.life) == (None, 20 - 4 - 4)


def test_clones_that_enter_together_do_not_copy_one_another():
    become = {"do": "become", "copy_of": "other enchantment"}
    table = board((3, enchantment("Mirror", triggers=on("as enters", become))))
    assert table.said == "3 Mirror enter from the library."


@pytest.mark.parametrize("deed", [{"do": "hit", "amount": 9}, {"do": "move", "to": "exile"}])
def test_what_befalls_one_creature_of_theirs_spares_their_planeswalkers(deed):
    theirs = {"match": "creature", "side": "survivors"}
    first = {"do": "tap", "cards": theirs, "count": 1}
    table = Table(sorcery("Snare", first, deed | {"cards": theirs | {"match": "those"}}))
    assert [walker.loyalty for walker in table("walker Jace 4").attack().walkers] == [4]


def test_what_befalls_blockers_of_known_size_says_how_to_enter_it():
    sting = {"do": "hit", "cards": {"match": "blocker creature", "side": "survivors"}, "amount": 1}
    table = board(creature("Wasp", triggers=on("blocked", sting))).attack()("block wasp with 2/1")
    assert "`blockers #1 with`" in table.said
    assert table("blockers #1 with none", "next").zone() == {"Wasp": 1}


def test_x_is_asked_once_for_all_that_a_permanent_does_as_it_enters():
    grows = on("as enters", {"do": "counters", "amount": "x"})
    hydra = creature("Hydra", 0, 0, mana_cost="{X}{G}", triggers=[grows, on("enters", drain("x"))])
    table = Table(hydra).reveal()("step", "3")
    assert (table.question, table.pile("Hydra").size, table.life) == (None, "3/3", 17)


def test_each_instance_of_a_granted_ability_triggers_once_a_turn():
    gift = boost("Bear", triggers=on("attacks", drain(), once_a_turn=True))
    table = board((3, enchantment("Banner", statics=gift)), (2, BEAR))("counters 1 banner age")
    assert table.attack().life == 20 - 6


@pytest.mark.parametrize(("answer", "said"), [("yes", True), ("no", False)])
def test_a_harmful_aura_says_what_it_does_only_once_it_is_on_something(answer, said):
    attach = {"do": "attach", "cards": {"match": "creature", "side": "survivors"}, "count": 1}
    shrinks = boost({"match": "host", "side": "survivors"}, -2, -2)
    aura = enchantment("Rot", subtypes="Aura", triggers=on("as enters", attach), statics=shrinks)
    assert ("-2/-2" in Table(aura).reveal()("step", answer).said) == said


def test_a_lasting_effect_on_a_card_speaks_of_it():
    said = board(BEAR)("effect bear is 0/1", "effect bear loses flying").said
    assert "on Bear: It is 0/1." in said
    assert "on Bear: It loses flying." in said


def test_each_of_a_pile_has_its_own_share_of_what_is_repeated():
    twice = {"do": "repeat", "times": 2, "then": {"do": "counters"}}
    table = board((3, creature("Pup", triggers=on("attacks", twice)))).attack()
    assert table.pile("Pup").size == "4/4"


@pytest.mark.parametrize(("copies", "left"), [(2, {}), (3, {"Wight": 1})])
def test_a_card_that_has_left_the_graveyard_does_not_trigger_from_there(copies, left):
    fellow = {"match": "other creature", "zone": "graveyard"}
    eats = {"do": "move", "cards": fellow, "count": 1, "to": "exile"}
    back = {"do": "move", "cards": {"match": "self", "zone": "graveyard"}, "to": "battlefield"}
    fed = {"do": "if", "condition": {"amount": "this way"}, "then": [back, drain()]}
    rises = on("upkeep", eats, fed, zone="graveyard", condition=BURIED)
    table = Table((copies, creature("Wight", triggers=rises)))(f"mill {copies}").reveal()
    assert (table.zone(), table.zone("graveyard"), table.life) == ({"Wight": 1}, left, 19)


DEAD = {"match": "that", "zone": "graveyard"}
RAISE = {"do": "move", "cards": DEAD, "to": "battlefield"}
DIES = {"of": "other creature"}


@pytest.mark.parametrize(
    "way",
    [
        {"do": "delay", "anyones": True, "then": RAISE},
        {"do": "may", "then": {"do": "if", "condition": {"amount": 1}, "then": RAISE}},
    ],
)
def test_two_watchers_bring_back_one_dead_card_and_not_an_older_copy(way):
    keeper = creature("Keeper", triggers=on("dies", way, **DIES))
    table = Table((2, keeper), (3, BEAR), may="always").deploy(3)("mill 2", "kill bear", "next")
    assert table.zone() == {"Keeper": 2, "Bear": 1}


@pytest.mark.parametrize("seed", range(6))
def test_a_sure_return_is_not_lost_to_a_coin_toss(seed):
    banish = {"do": "may", "then": {"do": "move", "cards": DEAD, "to": "exile"}}
    reaper = creature("Reaper", triggers=on("dies", banish, **DIES))
    table = board(reaper, creature("Ghoul", keywords="undying"), seed=seed)
    assert table("kill ghoul").pile("Ghoul").size == "3/3"


def test_copies_that_die_together_each_take_another():
    to_hand = {"do": "move", "cards": DEAD, "to": "hand"}
    table = board((3, creature("Keeper", triggers=on("dies", to_hand, **DIES))))
    assert table("kill all keeper").zone("hand") == {"Keeper": 3}


def test_the_ring_bearer_is_legendary():
    purge = {"do": "destroy", "cards": "non-legendary creature"}
    table = Table((2, BEAR), sorcery("Ash", {"do": "tempt"}, purge)).deploy(2).attack()
    assert table.zone() == {"Bear": 1}


def test_each_copy_has_its_own_once_a_turn():
    keen = creature("Keen", triggers=on("gets counters", drain(), once_a_turn=True))
    table = board((2, keen))("counters 1 keen +1/+1 1")
    grown, plain = sorted(table.battlefield, key=lambda pile: -pile.power)
    assert table(f"counters {grown.ref} +1/+1 1").life == 19
    assert table(f"counters {plain.ref} +1/+1 1").life == 18
    assert table("next", f"counters all {grown.ref} +1/+1 1").life == 17


def test_a_permanent_is_asked_once_for_its_x():
    grows = on("as enters", {"do": "counters", "amount": "x"})
    hydra = creature("Hydra", 0, 0, triggers=[on("cast", drain("x")), grows])
    table = Table(hydra).reveal()("3").attack()
    assert (table.life, table.pile("Hydra").size) == (17, "3/3")


def test_a_kill_outside_combat_counts():
    shot = {"do": "hit", "cards": {"match": "creature", "side": "survivors"}, "amount": 1}
    triggers = [on("enters", shot), on("kills", {"do": "counters"})]
    table = board((2, creature("Cultist", triggers=triggers)))("2", "0")
    assert sorted(pile.size for pile in table.battlefield) == ["2/2", "4/4"]


def test_once_a_turn_is_shared_by_a_trigger_for_each_side():
    mill = {"once": True, "once_a_turn": True}
    own = on("milled", drain("that much"), of="card", **mill)
    theirs = on("milled", drain("noted"), of={"match": "card", "side": "survivors"}, **mill)
    table = board(enchantment("Toll", triggers=[own, theirs]))("mill 2", "next")
    assert (table.life, table.question) == (18, None)


def test_copies_do_not_each_return_the_one_card_that_was_milled():
    those = {"match": "those", "zone": "graveyard"}
    back = {"do": "move", "cards": those, "count": 1, "to": "battlefield"}
    reaver = enchantment("Reaver", triggers=on("milled", back, of="creature", once=True))
    table = Table(BEAR, (3, reaver), (3, BEAR))("mill 1").deploy(3)
    assert table("mill 1").zone()["Bear"] == 1
    assert table("mill 2").zone()["Bear"] == 3
