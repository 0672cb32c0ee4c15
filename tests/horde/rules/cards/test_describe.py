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
        ("Bad Moon", ["It gives everyone's black creatures +1/+1."]),
        (
            "Grave Titan",
            [
                "Deathtouch.",
                "When this card enters or attacks: the Horde gets two 2/2 black Zombie tokens.",
            ],
        ),
        ("Plague Wind", ["Destroy the Survivors' creatures, with no regeneration."]),
        (
            "Soulless One",
            [
                "Its power and toughness are each the number of everyone's Zombies plus the number"
                " of Zombie cards in everyone's graveyard (only the Horde's cards are counted)."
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
        ({"do": "counters", "amount": -2, "name": "oil"}, "Take from this card 2 oil counters."),
        (
            {"do": "sacrifice", "who": "each survivor", "cards": "Elf|Wolf", "count": 2},
            "Each Survivor sacrifices 2 Elves or Wolves.",
        ),
        (
            {"do": "pump", "cards": {"match": "Rat", "max_power": 1}, "count": 1, "power": -1},
            "For this turn give 1 at random of the Horde's Rats of power 1 or less -1/+0.",
        ),
        (
            {"do": "if", "condition": {"amount": "life", "at_most": 5}, "otherwise": DRAW},
            "If the Survivors' life is at most 5, nothing, or else the Horde draws 1 card.",
        ),
    ],
)
def test_an_effect_is_one_sentence(effect, line):
    assert describe(Card(name="Rite", types="sorcery", spell=effect)) == [line]


def test_plurals():
    nouns = ["Ally", "Monkey", "Sphinx", "Dwarf", "Serf", "Merfolk", "Mouse", "sorcery"]
    assert " ".join(map(plural_of, nouns)) == (
        "Allies Monkeys Sphinxes Dwarves Serfs Merfolk Mice sorceries"
    )
