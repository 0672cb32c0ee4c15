"""What each kind of wording comes to. The cards are made up."""

import pytest

from tablekit_horde.input.reader import read_card
from tablekit_horde.rules.cards import Card, written

ZOMBIE = "2/2 black Zombie"
MAKE = "create a 2/2 black Zombie creature token"


def creature(text, **fields):
    facts = {"name": "Bog Thing", "type_line": "Creature — Zombie", "power": "2", "toughness": "2"}
    return read_card({**facts, "oracle_text": text, **fields})


def sorcery(text, **fields):
    return read_card({"name": "Bog Rite", "type_line": "Sorcery", "oracle_text": text, **fields})


def everyones(match, **fields):
    return {"match": match, "side": "all", **fields}


def theirs(match, **fields):
    return {"match": match, "side": "survivors", **fields}


def dead(match, **fields):
    return {"match": match, "zone": "graveyard", **fields}


def lose(who, amount):
    return {"do": "lose life", "who": who, "amount": amount}


def create(**fields):
    return {"do": "create", "token": ZOMBIE, **fields}


def boost(cards, **fields):
    return {"statics": {"static": "boost", "cards": cards, **fields}}


def trigger(when, effects, **fields):
    return {"triggers": {"when": when, "effects": effects, **fields}}


DRAW = {"do": "draw"}
NINE_WITH_A_RAT = {
    "do": "if",
    "condition": {"amount": {"count": "Rat"}},
    "then": {"do": "draw", "count": 9},
    "otherwise": DRAW,
}

SPELLS = {
    "Each opponent loses 7 life. You gain 7 life.": [
        lose("each survivor", 7),
        {"do": "gain life", "who": "horde", "amount": 7},
    ],
    "Target player loses 2 life for each Rat you control.": lose(
        "survivor", {"sum": [{"count": "Rat"}], "times": 2}
    ),
    "Each player loses half their life, rounded down.": {"do": "halve life", "round": "down"},
    "Bog Rite deals 9 damage to any target.": {"do": "damage", "who": "survivor", "amount": 9},
    "Bog Rite deals 7 damage to each creature without reach and each opponent.": [
        {"do": "hit", "cards": everyones("creature", lacking="reach"), "amount": 7},
        {"do": "damage", "who": "each survivor", "amount": 7},
    ],
    "Each opponent mills six cards, discards a card at random, then gets a poison counter.": [
        {"do": "mill", "who": "each survivor", "count": 6},
        {"do": "discard", "who": "each survivor", "random": True},
        {"do": "poison", "who": "each survivor", "amount": 1},
    ],
    "Bog Rite deals 7 damage to each creature and planeswalker you don't control.": {
        "do": "hit",
        "cards": theirs("creature|planeswalker"),
        "amount": 7,
    },
    "You may destroy up to one target Elf.": {
        "do": "may",
        "then": {"do": "destroy", "cards": theirs("Elf"), "count": 1},
    },
    "Each opponent discards their hand, then draw a card.": [
        {"do": "discard hand", "who": "each survivor"},
        DRAW,
    ],
    "Destroy all non-Rat creatures with power 5 or greater. They can't be regenerated.": {
        "do": "destroy",
        "cards": everyones("non-Rat creature", min_power=5),
        "regenerate": False,
    },
    "Exile target nonblack, nonartifact creature.": {
        "do": "move",
        "cards": theirs("non-black non-artifact creature"),
        "count": 1,
        "to": "exile",
    },
    "Each player sacrifices two artifacts or lands of their choice.": {
        "do": "sacrifice",
        "who": "each player",
        "cards": "artifact|land",
        "count": 2,
    },
    "Return all Rat cards from your graveyard to the battlefield tapped.": {
        "do": "move",
        "cards": dead("Rat"),
        "to": "battlefield",
        "tapped": True,
    },
    "Return up to one target Rat card from your graveyard to your hand.": {
        "do": "may",
        "then": {"do": "move", "cards": dead("Rat"), "count": 1, "to": "hand"},
    },
    "Target Rat gets +7/+0 until end of turn. Untap it.": [
        {"do": "pump", "cards": "Rat", "count": 1, "power": 7},
        {"do": "untap", "cards": "those"},
    ],
    "Target player draws nine cards.": {"do": "draw", "count": 9},
    "Target opponent draws nine cards.": {"do": "draw", "who": "survivor", "count": 9},
    "For each Rat, Bat, or Elf you control, draw a card.": {
        "do": "draw",
        "count": {"count": "Rat|Bat|Elf"},
    },
    "Draw nine cards if you control a Rat. Otherwise, draw a card.": NINE_WITH_A_RAT,
    "Untap two target Rats.": {
        "do": "if",
        "condition": {"target": "Rat", "least": 2},
        "then": {"do": "untap", "cards": "Rat", "count": 2},
    },
    "As an additional cost to cast this spell, discard two cards.\nDraw a card.": {
        "do": "if",
        "condition": {"amount": {"count": {"zone": "hand"}}, "at_least": 2},
        "then": [{"do": "discard", "count": 2}, DRAW],
    },
    f"If you control a Rat, {MAKE}. Untap it.": {
        "do": "if",
        "condition": {"amount": {"count": "Rat"}},
        "then": [create(), {"do": "untap", "cards": "those"}],
    },
    "Draw a card unless an opponent pays {9}.": {
        "do": "may",
        "who": "survivor",
        "then": [],
        "otherwise": DRAW,
    },
    "Sacrifice X Rats, then draw X cards, where X is the number of Rats you control.": [
        {"do": "note", "amount": {"count": "Rat"}},
        {"do": "sacrifice", "cards": "Rat", "count": "noted"},
        {"do": "draw", "count": "noted"},
    ],
    "Exile all graveyards.": {"do": "move", "cards": dead("card", side="all"), "to": "exile"},
    "Target Elf gets -7/-7 until end of turn.": {
        "do": "pump",
        "cards": theirs("Elf"),
        "count": 1,
        "power": -7,
        "toughness": -7,
    },
    "Until end of turn, Wolves you control gain menace and infect.": {
        "do": "pump",
        "cards": "Wolf",
        "keywords": ["menace", "infect"],
    },
    "Destroy target Elf.\nDraw a card.": {
        "do": "if",
        "condition": {"target": theirs("Elf")},
        "then": [{"do": "destroy", "cards": theirs("Elf"), "count": 1}, DRAW],
    },
    "Create X 2/2 black Zombie creature tokens, where X is the number of Rats you control.": (
        create(count={"count": "Rat"})
    ),
    "Create nine 1/1 white and black Bat artifact creature tokens with flying and toxic 2.": create(
        count=9, token="1/1 white black artifact Bat with flying, toxic 2"
    ),
    f"Choose one —\n• Draw a card.\n• {MAKE}.": {"do": "choose", "modes": [DRAW, create()]},
    f"You may discard a card. If you do, {MAKE}.": {
        "do": "may",
        "then": [
            {"do": "discard"},
            {"do": "if", "condition": {"amount": "this way"}, "then": create()},
        ],
    },
    "Choose one —\n• Target Rat gets +7/+0 until end of turn.\n• Draw a card.": {
        "do": "choose",
        "modes": [{"do": "pump", "cards": "Rat", "count": 1, "power": 7}, DRAW],
    },
    "Draw a card unless you pay 7 life.": {
        "do": "may",
        "then": lose("horde", 7),
        "otherwise": DRAW,
    },
    "Draw a card. If this spell's madness cost was paid, sing instead.\nMadness {X}{B}": DRAW,
    "Destroy all Elves you don't control and all Rats you don't control.": [
        {"do": "destroy", "cards": theirs("Elf")},
        {"do": "destroy", "cards": theirs("Rat")},
    ],
    "Draw a card. If you control a Rat, draw nine cards instead.": NINE_WITH_A_RAT,
    "Draw a card.\nHunger — If you control a Rat, instead draw nine cards.": NINE_WITH_A_RAT,
    "Draw a card.\nHunger — Draw nine cards instead if you control a Rat.": NINE_WITH_A_RAT,
    "Each opponent loses 7 life and puts a card from their hand on top of their library.": [
        lose("each survivor", 7),
        {"do": "move", "who": "each survivor", "cards": {"zone": "hand"}, "count": 1, "to": "top"},
    ],
    "If you control no Rats, take an extra turn after this one.": {
        "do": "if",
        "condition": {"amount": {"count": "Rat"}, "at_most": 0},
        "then": {"do": "extra turn"},
    },
    "Search your library for a Rat card, put it onto the battlefield, then shuffle.": {
        "do": "move",
        "cards": {"match": "Rat", "zone": "library"},
        "count": 1,
        "to": "battlefield",
    },
}

PERMANENTS = {
    "Flying; toxic 3, ward {2} (Some explanation.)": {
        "keywords": ["flying", "toxic 3", "ward {2}"]
    },
    "Protection from green and from blue": {"keywords": "protection from green and blue"},
    "Bog Thing can't be blocked by Elves.": {"keywords": "can't be blocked by elves"},
    "{3}{B}: Regenerate this creature.\nUnearth {9}": {"keywords": ["regeneration", "unearth"]},
    "Bog Thing enters the battlefield tapped.": {"keywords": "enters tapped"},
    "Other nontoken Rats you control get +3/+0 and have menace.": boost(
        "other non-token Rat", power=3, keywords="menace"
    ),
    "Each other creature you control that's a Rat or an Elf gets +7/+0.": boost(
        "Rat|Elf other creature", power=7
    ),
    "Whenever a Rat is put into your graveyard from the battlefield, draw a card.": trigger(
        "dies", DRAW, of="Rat"
    ),
    "Whenever Bog Thing attacks, tap target Elf defending player controls.": trigger(
        "attacks", {"do": "tap", "cards": theirs("Elf", whose="defender"), "count": 1}
    ),
    "When Bog Thing attacks, sacrifice a Rat other than Bog Thing.": trigger(
        "attacks", {"do": "sacrifice", "cards": "other Rat", "count": 1}
    ),
    "All Rat creatures get -1/+4.": boost(everyones("Rat creature"), power=-1, toughness=4),
    "Creatures your opponents control can't block.": boost(
        theirs("creature"), keywords="can't block"
    ),
    "Hunger — Bog Thing gets +5/+0 as long as you control another Rat.": boost(
        "self", power=5, condition={"amount": {"count": "other Rat"}}
    ),
    'Rats you control have "When this creature dies, draw a card."': boost(
        "Rat", **trigger("dies", DRAW)
    ),
    "Bog Thing's power is equal to the number of Rat cards in your graveyard.": {
        "power": {"count": dead("Rat")}
    },
    "Bog Thing enters with a +1/+1 counter on it for each Zombie you control.": trigger(
        "as enters", {"do": "counters", "amount": {"count": "other Zombie"}}
    ),
    "Each Rat card in your graveyard has unearth {5}.": {
        "statics": {"static": "recast", "cards": dead("Rat"), "how": "unearth"}
    },
    "Whenever Bog Thing enters the battlefield or dies, draw a card.": trigger(
        ["enters", "dies"], DRAW
    ),
    "Whenever this creature or another Zombie you control attacks, draw a card.": trigger(
        "attacks", DRAW, of="Zombie"
    ),
    "Whenever Bog Thing or another Rat you control attacks, draw a card.": {
        "triggers": [
            {"when": "attacks", "effects": DRAW},
            {"when": "attacks", "of": "other Rat", "effects": DRAW},
        ]
    },
    "Whenever one or more Rats you control die, draw a card.": trigger(
        "dies", DRAW, of="Rat", once=True
    ),
    "Whenever another Rat enters the battlefield under your control, tap it.": trigger(
        "enters", {"do": "tap", "cards": "that"}, of="other Rat"
    ),
    "When Bog Thing dies, put it on top of its owner's library.": trigger(
        "dies", {"do": "move", "cards": dead("self"), "to": "top"}
    ),
    "Whenever Bog Thing deals combat damage to a player, that player mills that many cards.": (
        trigger("combat damage", {"do": "mill", "who": "defender", "count": "that much"})
    ),
    "At the beginning of each player's upkeep, that player loses 6 life.": {
        "triggers": [
            {"when": "upkeep", "effects": lose("horde", 6)},
            {"when": "survivors upkeep", "effects": lose("each survivor", 6)},
        ]
    },
    f"At the beginning of your end step, if you control six or more Rats, you may {MAKE}.": trigger(
        "end step",
        {"do": "may", "then": create()},
        condition={"amount": {"count": "Rat"}, "at_least": 6},
    ),
    "Whenever you cast a Rat spell, return Bog Thing from your graveyard to your hand.": trigger(
        "cast", {"do": "move", "cards": dead("self"), "to": "hand"}, of="Rat", zone="graveyard"
    ),
}


@pytest.mark.parametrize("text", SPELLS)
def test_a_spell_is_read(text):
    card = sorcery(text)
    assert card.spell == Card(name="x", types="sorcery", spell=SPELLS[text]).spell
    assert card.automation in ("full", "asks")


@pytest.mark.parametrize("text", PERMANENTS)
def test_a_permanent_is_read(text):
    facts = {"name": "Bog Thing", "types": "creature", "subtypes": "Zombie", "text": text}
    assert creature(text) == Card(**{**facts, "power": 2, "toughness": 2, **PERMANENTS[text]})


@pytest.mark.parametrize(
    "text",
    [
        "Draw a card unless an opponent sings.",
        "Draw a card. Mill a card. If you control a Rat, draw nine cards instead.",
        "Draw a card and mill a card.\nHunger — If you control a Rat, draw nine cards instead.",
        "Scry 1. Draw a card. If you control a Rat, mill a card instead.",
        "Destroy target Elf. If you control a Rat, destroy all Elves instead.",
        "Cast this spell only on a Tuesday.\nDraw a card.",
        "Choose one —\n• Draw a card.\n• Mill a card.\nDestroy all Elves.",
        "Target creature gets -9/+9 until end of turn.",
        "Target Rat gets +1/+1 until end of turn. Destroy each other Rat.",
        "Destroy target artifact creature or land.",
        "Destroy target land or creature with reach.",
        "You may sacrifice a Rat. If you can't, draw a card.",
        "Destroy all Snarks.",
        "Destroy all suspected creatures.",
        "Create X 2/2 black Zombie creature tokens.",
        "Sing to each Rat. Destroy all Rats.",
        "Draw a card. If a Rat would die, sing instead.",
        "Sing to your library. Draw a card.",
        "You may sing. If you do, draw a card.",
        "If you can sing, sing. Each opponent loses 7 life.",
        "As an additional cost to cast this spell, sing.\nDraw a card.",
        "Put a level counter on each Rat you control.",
        'Each opponent creates a 1/1 black Rat creature token with "{T}: Add {B}."',
        "Whenever a Rat you control dies, draw a card.",
    ],
)
def test_a_spell_with_anything_in_doubt_is_left_whole_to_the_table(text):
    card = sorcery(text)
    assert (card.automation, card.spell, card.triggers) == ("reminds", (), ())


@pytest.mark.parametrize(
    "text",
    [
        "Creatures of the chosen type get -1/-1.",
        "Bog Thing can't be blocked by creatures of the chosen color.",
        "Bog Thing has protection from the chosen color.",
        "Solved — Rats you control get +1/+1.",
        "{9}: Destroy Bog Thing. Any player may activate this ability.",
        "Sacrifice a Rat: Regenerate Bog Thing.",
        "Whenever an Elf an opponent controls becomes untapped, draw a card.",
    ],
)
def test_a_line_in_doubt_is_a_reminder_and_nothing_else(text):
    card = creature(text)
    assert [reminder.text for reminder in card.reminders] == [text]
    assert (card.keywords, card.triggers, card.statics, card.unused) == ((), (), (), ())


@pytest.mark.parametrize(
    "text",
    [
        "{T}: Add {B}{B}{B}.",
        "{9}, Sacrifice a Rat: Destroy target Elf.",
        "Rat spells you cast cost {9} less to cast.",
        "Madness {9}",
        "Other Rats you control attack each combat if able.",
        "Bog Thing has haste as long as you sing.",
        "You may pay {9} rather than pay the mana cost for Rat spells you cast.",
        "Whenever an opponent sneezes, you gain 9 life.",
        "Whenever Bog Thing blocks, destroy all Elves.",
        "Bog Thing can block nine additional creatures each combat.",
    ],
)
def test_what_a_horde_never_uses_leaves_nothing_to_remember(text):
    card = creature(text)
    assert (card.automation, card.unused) == ("full", (text,))


def remind(text):
    return {"do": "remind", "text": text}


PARTLY = {
    "Draw a card. Each opponent sings. (Loudly.)": [DRAW, remind("Each opponent sings.")],
    "Each opponent sings.\nDraw a card.": [remind("Each opponent sings."), DRAW],
    "You may draw a card. If you do, mill a card. Destroy all Elves.": [
        {"do": "may", "then": [DRAW, {"do": "mill"}]},
        remind("Destroy all Elves."),
    ],
    "Choose one —\n• Draw a card.\n• Sing. Dance.": {
        "do": "choose",
        "modes": [DRAW, remind("Sing. Dance.")],
    },
    "Serenade target Elf. Draw a card.": {
        "do": "if",
        "condition": {"ask": 'Is there a target for "Serenade target Elf."?', "default": True},
        "then": [remind("Serenade target Elf."), DRAW],
    },
}


@pytest.mark.parametrize("text", PARTLY)
def test_the_part_that_is_understood_is_played_and_the_rest_is_a_reminder(text):
    card = sorcery(text)
    assert card.spell == Card(name="x", types="sorcery", spell=PARTLY[text]).spell
    assert card.automation == "reminds"


def test_levels_that_are_never_reached_give_nothing():
    card = creature("Level up {9}\nLEVEL 1-8\n9/9\nFlying\nOther Rats you control get +9/+9.")
    assert (card.automation, card.keywords, card.statics) == ("full", (), ())


def test_an_unread_trigger_is_shown_at_its_own_moment():
    text = "When Bog Thing dies, sing."
    (shown,) = creature(text).triggers
    assert written(shown) == {"when": ["dies"], "effects": [{"do": "remind", "text": text}]}


@pytest.mark.parametrize(
    ("text", "moments"),
    [
        ("As Bog Thing enters, sing.", ("cast",)),
        ("Your opponents can't sing.", ("cast", "survivors")),
        ("Bog Thing can't attack in silence.", ("cast", "attacks")),
        ("Recover {9}", ("graveyard",)),
    ],
)
def test_another_unread_line_is_shown_when_its_words_suggest(text, moments):
    assert creature(text).reminders[0].when == moments


@pytest.mark.parametrize(
    "text",
    [
        "Whenever a Rat you control enters, if you control another Rat, draw a card.",
        "When Bog Thing enters, it deals 7 damage to target Elf and its controller.",
        "When Bog Thing enters, it deals damage to target Elf equal to that creature's power.",
    ],
)
def test_a_trigger_whose_words_may_point_elsewhere_only_reminds(text):
    assert [effect.do for effect in creature(text).triggers[0].effects] == ["remind"]


def test_known_keywords_count_beside_an_unknown_one():
    card = creature("Trample, singing, infect")
    assert (card.keywords, card.automation) == (("trample", "infect"), "reminds")


def test_what_the_survivors_creatures_also_set_off_is_not_full():
    assert creature("Whenever a Rat dies, draw a card.").automation == "asks"
    assert (
        creature('All creatures have "When this creature dies, draw a card."').automation
        == "reminds"
    )


def test_x_in_the_cost_is_asked():
    card = sorcery("Each opponent loses X life.", mana_cost="{X}{B}")
    assert (card.spell[0].amount, card.automation) == ("x", "asks")


def test_a_legend_goes_by_its_first_name():
    card = creature(
        "Whenever Ulga attacks, draw a card.",
        name="Ulga, Queen of Bogs",
        type_line="Legendary Creature — Hag",
    )
    assert card.triggers[0].when == ("attacks",)
    assert card.automation == "full"
