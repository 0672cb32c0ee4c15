import pytest

from tablekit_horde.input.book import load_book
from tablekit_horde.rules.cards import Card
from tablekit_horde.rules.cards.describe import describe
from tablekit_horde.rules.cards.phrases import plural_of

DRAW = {"do": "draw"}


@pytest.mark.parametrize(
    ("name", "lines"),
    [
        ("Walking Corpse", []),
        ("No Mercy", []),
        ("Bad Moon", ["It gives +1/+1 to all black creatures."]),
        (
            "Grave Titan",
            [
                "Deathtouch.",
                "When this card enters or attacks: the Horde gets two 2/2 black Zombie tokens.",
            ],
        ),
        (
            "Vengeful Dead",
            ["When any Zombie dies: each Survivor loses 1 life."],
        ),
        (
            "Undead Augur",
            [
                "When a Zombie that the Horde controls dies: the Horde draws 1 card,"
                " then loses 1 life."
            ],
        ),
        ("Plague Wind", ["Destroy the Survivors' creatures, with no regeneration."]),
        (
            "Soulless One",
            [
                "Its power and toughness are each the number of Zombies on the battlefield plus the"
                " number of Zombie cards in all graveyards (only the Horde's cards are counted)."
            ],
        ),
    ],
)
def test_a_card_describes_itself(name, lines):
    assert describe(load_book().card(name)) == lines


@pytest.mark.parametrize(
    ("effect", "line"),
    [
        ({"do": "poison", "who": "defender", "amount": 2}, "The defending Survivor gets 2 poison."),
        (
            {"do": "discard", "who": "survivor", "random": True},
            "One Survivor discards 1 card at random.",
        ),
        ({"do": "may", "then": DRAW}, "If the Horde wins a coin toss, the Horde draws 1 card."),
        ({"do": "counters", "amount": -2, "name": "oil"}, "Take 2 oil counters off this card."),
        (
            {"do": "sacrifice", "who": "each survivor", "cards": "Elf|Wolf", "count": 2},
            "Each Survivor sacrifices 2 Elves or Wolves.",
        ),
        (
            {"do": "pump", "cards": {"match": "Rat", "max_power": 1}, "count": 1, "power": -1},
            "Give -1/+0 to a Rat of power 1 or less that the Horde controls (at random),"
            " for this turn.",
        ),
        (
            {"do": "if", "condition": {"amount": "life", "at_most": 5}, "otherwise": DRAW},
            "Unless the Survivors' life is at most 5, the Horde draws 1 card.",
        ),
        (
            {"do": "pump", "cards": "Rat", "power": {"sum": [{"count": "Elf"}], "times": -1}},
            "Give -X/+0 (X is the number of the Horde's Elves) to the Horde's Rats, for this turn.",
        ),
        (
            {"do": "if", "condition": {"amount": {"count": "other Elf"}}, "then": DRAW},
            "If the Horde has another Elf, the Horde draws 1 card.",
        ),
        ({"do": "remind", "text": "Sing."}, 'The table is reminded, "Sing."'),
    ],
)
def test_an_effect_is_one_sentence(effect, line):
    assert describe(Card(name="Rite", types="sorcery", spell=effect)) == [line]


def test_plurals():
    nouns = ["Ally", "Monkey", "Sphinx", "Dwarf", "Serf", "Merfolk", "Mouse", "sorcery"]
    assert " ".join(map(plural_of, nouns)) == (
        "Allies Monkeys Sphinxes Dwarves Serfs Merfolk Mice sorceries"
    )
