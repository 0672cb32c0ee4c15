"""Effects that go round the table, remake, take, cast or copy. The cards are made up."""

import pytest

from tests.horde.input.reader.test_grammar import MAKE, creature, sorcery
from tests.horde.rules.table import BEAR, Table, board

RAT = creature("", name="Rat", type_line="Creature — Rat", mana_cost="{B}")
RITE = sorcery("Each opponent loses 7 life.", name="Old Rite")


def thing(text, type_line="Enchantment", **fields):
    return creature(text, name="Bog Idol", type_line=type_line, **fields)


def cast(text, *then, before=(), answers=(), **options):
    """A table at the first attack, after the card. `before` are on the battlefield."""
    card = sorcery(text) if isinstance(text, str) else text
    assert all(one.automation in ("full", "asks") for one in (card, *(c for _, c in before)))
    table = Table(*before, (1, card), *then, padding=40, may="always", **options)
    table("life 1000")
    if before:
        table.deploy(sum(count for count, _ in before))
    return to_attack(table, answers)


def to_attack(table, answers=()):
    """It keeps all that was `heard` on the way."""
    answers, table.heard = list(answers), ""
    while table.match.phase != "attack" or table.question:
        table(str(answers.pop(0)) if table.question else "next")
        table.heard += table.said + "\n"
    assert not answers
    return table


@pytest.mark.parametrize(
    ("text", "answers", "life"),
    [
        ("Each opponent discards a card. Each opponent who can't loses 7 life.", "yes no yes", 986),
        ("Each opponent who controls two or more Elves loses 7 life.", "1 2 0", 993),
        (
            "Each opponent discards a card, then each opponent who didn't discard an Elf card"
            " this way loses 7 life.",
            "yes yes yes",
            979,
        ),
        (
            "Each opponent loses 7 life unless that player sacrifices an Elf or discards a card.",
            "yes no yes no no",
            993,
        ),
        (
            "Each opponent faces a villainous choice — They discard a card, or they lose 7 life.",
            "no no yes",
            986,
        ),
        (
            "Bog Rite deals damage to each opponent who controls more Elves than you"
            " equal to the difference.",
            "4 0 3",
            993,
        ),
    ],
)
def test_each_survivor_is_asked_apart(text, answers, life):
    table = cast(text, players=3, answers=answers.split())
    assert table.life == life
    assert "Bog Rite, for Survivor 3" in table.heard


def test_an_order_names_the_survivor_that_it_is_for():
    text = "Each opponent sacrifices half the Elves they control, rounded up."
    heard = cast(text, players=2, answers=(5, 0)).heard
    assert "for Survivor 1: That Survivor sacrifices 3 Elves" in heard
    assert "for Survivor 2: That Survivor sacrifices" not in heard


@pytest.mark.parametrize(("rats", "zombies"), [(0, 0), (1, 1)])
def test_the_horde_is_one_of_the_players_who(rats, zombies):
    text = "Each player who controls a Rat creates a 2/2 black Zombie creature token."
    table = cast(text, before=[(1, RAT)] * rats, answers=[0])
    assert table.zone().get("Zombie", 0) == zombies


def test_a_second_verb_goes_on_with_whoever_may():
    text = "Target opponent may discard their hand and draw two cards."
    table = cast(text, answers=["yes"])
    assert "That Survivor draws 2 cards" in table.heard
    assert table.library == 40


def test_what_happens_once_is_not_done_for_each_survivor():
    text = f"Each opponent who controls an Elf loses 7 life and you {MAKE}."
    assert sorcery(text).automation == "reminds"


def test_every_vote_counts_and_the_horde_has_one():
    text = (
        "Starting with you, each player votes for ruin or rats."
        f" Each opponent loses 7 life for each ruin vote. For each rats vote, {MAKE}."
    )
    seen = set()
    for seed in range(6):
        table = cast(text, players=2, answers=[1], seed=seed)
        seen.add(("votes for ruin" in table.heard, table.life, table.zone()["Zombie"]))
    assert seen == {(True, 972, 1), (False, 986, 2)}


@pytest.mark.parametrize(
    ("turns", "lasts"),
    [
        ("becomes a 7/7 Horror creature with flying until end of turn", False),
        ("becomes a 7/7 Horror creature in addition to its other types", True),
        ("becomes a 7/7 Horror creature. It's still an enchantment", True),
    ],
)
def test_what_becomes_a_creature_attacks(turns, lasts):
    idol = thing(f"Whenever you cast a sorcery spell, this enchantment {turns}.")
    table = cast(RITE, before=[(1, idol)])
    assert table.incoming == 7
    table("next")
    assert table.pile("Bog Idol").creature == lasts
    assert table("destroy enchantments").zone() == {}


def test_a_base_size_of_x_is_worked_out_once():
    text = (
        "Creatures you control have base power and toughness X/X until end of turn,"
        " where X is the number of Rats you control."
    )
    assert cast(text, before=[(3, RAT)])("kill rat").incoming == 6


def test_an_earthbent_land_attacks_and_comes_back():
    swamp = thing("", "Land — Swamp")
    table = cast("Earthbend 7.", before=[(1, swamp)])
    assert table.incoming == 7
    back = table("kill bog idol").pile("Bog Idol")
    assert (back.tapped, back.creature) == (True, False)
    assert not table.match.state.lasting


@pytest.mark.parametrize(
    "rider", ["a creature would die", "a creature dealt damage this way would die"]
)
def test_a_sweeper_exiles_what_it_kills(rider):
    text = f"Bog Rite deals 7 damage to each creature. If {rider} this turn, exile it instead."
    assert cast(text, before=[(2, RAT)]).zone("exile") == {"Rat": 2}


def test_a_taken_creature_attacks_and_goes_back():
    lord = creature("Other Elves you control get +7/+0.")
    text = "Gain control of target creature until end of turn. Untap it. It gains haste."
    table = cast(text, before=[(1, lord)], answers=("yes", "3/3 elf flying"))
    assert table.incoming == 12
    assert "goes back to its owner" in table("next").said
    assert table.zone() == {"Bog Thing": 1}
    assert table.zone("exile") == {}


def test_with_nothing_to_take_nothing_is_asked_further():
    assert cast("Gain control of target creature.", answers=["no"]).zone() == {}


def test_a_creature_is_kept_only_while_its_taker_stays():
    taker = creature(
        "When this creature enters, gain control of target creature for as long as you control"
        " this creature."
    )
    table = cast(taker, answers=("yes", "7/7"))
    assert table.incoming == 9
    assert table("kill bog thing").zone() == {}


def test_only_a_creature_from_a_graveyard_enters():
    watcher = thing("Whenever a creature you control enters, each opponent loses 7 life.")
    raised = (
        "Put target creature card from an opponent's graveyard onto the battlefield"
        " under your control."
    )
    for text, life in ((raised, 993), ("Gain control of target creature.", 1000)):
        assert cast(text, before=[(1, watcher)], answers=("yes", "3/3")).life == life


def test_a_copy_of_a_spell_resolves_and_is_no_card():
    echo = thing("Whenever you cast a spell, copy that spell.")
    table = cast(RITE, before=[(2, echo)])
    assert (table.life, table.zone("graveyard")) == (979, {"Old Rite": 1})
    piles = cast(RAT, before=[(1, echo)]).battlefield
    assert sorted(pile.token for pile in piles if pile.name == "Rat") == [False, True]


def test_a_spell_that_is_cast_in_the_attack_resolves_there():
    caller = creature(
        "Whenever this creature attacks, you may cast target sorcery card from your graveyard"
        " without paying its mana cost. If that spell would be put into your graveyard,"
        " exile it instead."
    )
    table = Table(caller, RITE, RAT).deploy(1)("mill 1", "life 100")
    to_attack(table)
    assert (table.life, table.zone("exile"), table.stack) == (93, {"Old Rite": 1}, [])


def test_two_spells_cannot_cast_each_other_for_ever():
    again = sorcery(
        "Each opponent loses 1 life. You may cast target sorcery card from your graveyard."
    )
    table = to_attack(Table((2, again))("mill 1", "life 100"))
    assert table.life == 97


def test_what_a_card_exiled_comes_back_once():
    keeper = thing(
        "When this enchantment enters, exile two Rats you control.\n"
        "At the beginning of your upkeep, return all cards exiled with this enchantment"
        " to the battlefield."
    )
    table = cast(keeper, before=[(3, RAT)])
    assert table.zone("exile") == {"Rat": 2}
    table("exile rat").reveal()
    assert table.zone("exile") == {"Rat": 1}
    assert table.until("survivors").reveal().zone("exile") == {"Rat": 1}


@pytest.mark.parametrize(("when", "life"), [("", 993), (" this turn", 986)])
def test_a_mode_is_not_chosen_twice(when, life):
    idol = thing(
        f"Whenever a Rat you control attacks, choose one that hasn't been chosen{when} —\n"
        "• Each opponent loses 3 life.\n• Each opponent loses 4 life."
    )
    table = to_attack(board(idol, (5, RAT))("life 1000"))("fog", "next")
    assert to_attack(table).life == life


def test_the_horde_pays_as_much_of_x_as_it_can():
    text = (
        "As an additional cost to cast this spell, sacrifice X Rats.\nEach opponent loses X life."
    )
    table = cast(text, before=[(3, RAT)], answers=[7])
    assert (table.life, table.zone()) == (997, {})


@pytest.mark.parametrize(("rats", "left"), [(0, {}), (1, {"Bog Thing": 1})])
def test_a_permanent_with_an_additional_cost_needs_it_paid(rats, left):
    card = creature("As an additional cost to cast this spell, sacrifice a Rat.")
    assert cast(card, before=[(1, RAT)] * rats).zone() == left


def test_radiation_mills_the_horde_and_wears_off():
    swamp = thing("", "Land — Swamp")
    table = cast("You get three rad counters.", BEAR, swamp, BEAR, (2, RAT))
    table.until("survivors").reveal()
    assert table.zone("graveyard") == {"Bog Rite": 1, "Bear": 2, "Bog Idol": 1, "Rat": 2}
    assert "rad is now 1" in table.said


def test_putting_a_counter_needs_none_to_be_there():
    text = (
        "Tap target creature. You may put a stun counter on it. If you do, each opponent loses"
        " 7 life."
    )
    assert cast(text, answers=["yes"]).life == 993
