"""Blocks with the blockers' sizes. The expected figures are model-labelled."""

import pytest

from tests.horde.rules.table import LORD, ZOMBIE, board, creature, drain, on


def beast(size, *keywords, **fields):
    return creature("Beast", *map(int, size.split("/")), keywords=keywords, **fields)


def losses(table):
    return [line.removeprefix("Beast: ") for line in table.instructions]


@pytest.mark.parametrize(
    ("attacker", "blockers", "life", "dies", "told"),
    [
        (beast("3/3"), "2/4", 0, False, []),
        (beast("3/3"), "3/3", 0, True, ["Your 3/3 dies."]),
        (beast("3/3"), "three 1/1 soldiers", 0, True, ["Your 3 x 1/1 die."]),
        (beast("3/3"), "2/2 + 2/2", 0, True, ["Your 2/2 dies."]),
        (beast("7/7", "trample"), "4/4 and 2/2", -1, False, None),
        (beast("7/7", "trample", "deathtouch"), "4/4 and 2/2", -5, False, None),
        (beast("7/7", "trample"), "1/3 indestructible", -4, False, []),
        (beast("7/7", "trample"), "1/3 regenerates", -4, False, []),
        (beast("7/7", "trample", colors="green"), "1/3 pro green", -4, False, []),
        (beast("3/3", colors="red"), "1/3 with protection from green", 0, False, None),
        (beast("7/7"), "a 1/1 deathtoucher", 0, True, ["Your 1/1 deathtouch dies."]),
        (beast("7/7", "indestructible"), "9/9 deathtouch", 0, False, []),
        (beast("1/1", "protection from creatures"), "9/9 lifelink", 0, False, []),
        (beast("2/2", "regeneration"), "9/9", 0, False, []),
        (beast("2/2", "indestructible"), "2/9 wither", 0, True, []),
        (beast("6/4", "trample"), "first strike 4/1", 0, True, []),
        (beast("6/4", "trample"), "2/1 first strike, infect", -3, False, None),
        (beast("6/4", "first strike"), "9/6 lifelink", 0, False, ["Your 9/6 lifelink dies."]),
        (beast("6/4", "first strike"), "4/6 first strike", 0, True, None),
        (beast("6/4"), "2/1 double strike and lifelink", 4, True, None),
        (beast("3/3", "double strike", "trample"), "9/2", -4, False, None),
        (beast("3/3", "double strike", "trample"), "3/4", -2, True, None),
        (beast("3/3", "double strike", "trample"), "0/2 indestructible", -4, False, []),
        (beast("3/3", "double strike", "trample"), "9/2 regeneration", -4, False, []),
        (beast("3/3", "double strike"), "9/2", 0, False, None),
        (beast("2/2"), "5/5 lifelink", 5, True, []),
        (beast("2/2", "absorb 1"), "2/5 lifelink and 1/5 lifelink", 1, False, []),
        (
            beast("2/2", "infect"),
            "1/3",
            0,
            False,
            ["Put 2 -1/-1 counters on your 1/3 that blocked it."],
        ),
        (beast("2/2", "wither"), "1/2 indestructible", 0, False, ["Your 1/2 indestructible dies."]),
        (beast("2/2", "flanking", "trample"), "3/1", -2, False, []),
        (beast("2/2", "rampage 2", "trample"), "three 1/1s", -3, False, None),
        (beast("2/2", "bushido 1", "trample"), "2/1", -2, False, None),
        (beast("2/2", "flanking"), "2/3", 0, False, ["Your 1/2 dies."]),
    ],
)
def test_a_block_is_worked_out_and_foretold(attacker, blockers, life, dies, told):
    table = board(attacker).attack()(f"block beast with {blockers}")
    assert table.question is None
    assert (table.incoming, "dies" in table.pile("Beast").status) == (max(0, -life), dies)
    assert table("next").life == 20 + life
    assert ("Beast" in table.zone("graveyard")) == dies
    assert told is None or losses(table) == told


def test_the_board_as_it_is_at_the_damage_decides():
    table = board(beast("4/4", "trample")).attack()("block beast with 3/3", "pump beast +2/-1")
    assert table.pile("Beast").status[:4] == ["blocked", "by 3/3", "+2/-1 this turn", "dies"]
    assert (table("next").life, table.zone()) == (17, {})


def test_a_lord_that_first_strike_kills_pumps_nothing_and_any_other_still_does():
    table = board(LORD, (3, ZOMBIE)).attack()("block lord with 2/2")
    assert table.incoming == 9
    assert table("blockers lord with 2/2 first strike").incoming == 6
    assert table("next").life == 14


def test_a_creature_that_its_lords_death_leaves_too_small_dies_too():
    table = board(LORD, ZOMBIE).attack()("block lord with 2/2 and zombie with 2/2")
    assert "dies" in table.pile("Zombie").status
    assert table("next").zone() == {}


def test_lifelink_saves_the_game_unless_first_strike_ends_it_first():
    for keywords, winner in (((), None), (("first strike",), "horde")):
        table = board(beast("5/5", *keywords), ZOMBIE)("life 5").attack()
        table("block zombie with 3/3 lifelink")
        assert table.next == "Take 5 damage, and gain 3"
        assert table("next").winner == winner


@pytest.mark.parametrize(
    ("words", "dead", "gained"),
    [
        ("3 zombie with 2/2 lifelink", 3, 6),
        ("3 zombies with three 2/2s", 3, 0),
        ("2 zombie with 2/2 and 1/1", 1, 0),
        ("2 zombie with 1/1 and 1/1 each", 2, 0),
        ("all zombie with a 2/2 each", 10**6, 0),
    ],
)
def test_a_pile_is_blocked_one_by_one(words, dead, gained):
    table = board(ZOMBIE)("token 999999 zombie").attack()("life 9000000", f"block {words}")
    life = table.life - table.incoming + gained
    assert (table("next").zone().get("Zombie", 0), table.life) == (10**6 - dead, life)


@pytest.mark.parametrize(
    ("words", "why"),
    [
        ("3 zombie with a 2/2", "or that they share"),
        ("3 zombie with 2/2 and 3/3", "`block 3 zombie with 1 2/2 and 1 3/3 each`"),
        ("zombie with 2/2 deathtuch", "cannot be given `deathtuch`"),
        ("zombie with 2/2 bushido", "cannot be given `bushido`"),
        ("zombie with 2/2, it dies", "Say which card `it` is"),
        ("zombie with 2/0", "at least 1"),
        ("zombie with 101 1/1", "at most 100"),
        ("creatures with 4 1/1 and 2/2", "differ"),
    ],
)
def test_an_unclear_block_is_refused(words, why):
    assert board((4, ZOMBIE), beast("3/3")).attack().refuses(f"block {words}", why)


def test_sizes_can_follow_a_block_and_be_said_anew_but_not_added_to():
    table = board(beast("6/6", "trample")).attack()("block beast", "0", "block beast with 1/1")
    assert table.incoming == 5
    assert table.refuses("block beast with 2/2", "`blockers beast")
    assert table("blockers beast with none").incoming == 6
    assert table("unblock beast").pile("Beast").status == []


def test_several_blockers_deal_damage_once_to_a_creature_that_cares():
    touchy = beast("1/9", triggers=on("damaged", drain("that much")))
    assert board(touchy).attack()("block beast with 2/2 and 3/3", "next").life == 15


def test_the_horde_picks_among_blockers_at_random():
    def killed(seed):
        table = board(beast("3/9"), seed=seed).attack()("block beast with 1/3 and 2/3", "next")
        return losses(table)[0]

    assert set(map(killed, range(8))) == {"Your 1/3 dies.", "Your 2/3 dies."}


def test_a_fog_prevents_the_blockers_damage_too():
    table = board(beast("2/2")).attack()("block beast with 2/2 lifelink", "fog", "next")
    assert (table.life, table.zone(), table.instructions) == (20, {"Beast": 1}, [])


def test_a_block_is_read_back_as_itself():
    match = board((3, ZOMBIE)).attack().match
    for line in ("block 2 zombie with 2/2 fs", "my 2/2 pro black blocks a zombie"):
        action = match.game.parse(match.state, line)
        assert match.game.parse(match.state, str(action)) == action


def test_an_attackers_protection_is_called_to_mind():
    table = board(beast("2/2", "protection from black")).attack()("block beast with 3/3")
    assert "protection from black" in table.said


@pytest.mark.parametrize(("blocker", "left"), [("5/5", {"Beast": 1}), ("5/5 indestructible", {})])
def test_a_blocker_that_a_first_strike_destroys_deals_no_damage(blocker, left):
    wounded = {"match": "damaged blocker creature", "side": "survivors"}
    venom = on("wounds", {"do": "destroy", "cards": wounded}, once=True)
    table = board(beast("2/2", "first strike", triggers=venom)).attack()
    assert table(f"block beast with {blocker}", "next").zone() == left
