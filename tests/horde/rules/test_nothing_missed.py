"""What a card leaves to the table is said at its moment, and the game waits for it."""

import pytest

from tablekit import Match
from tablekit_horde import Card, Horde
from tablekit_horde.input.reader import read_card
from tablekit_horde.rules.model.instructions import Instruction
from tests.horde.rules.table import BEAR, ROCK, ZOMBIE, Table, board, creature, on, sorcery

RIDDLE = sorcery("Riddle", reminders="Make some Goblins.")
HOMEBREW = Card(name="Homebrew")


def edict(name):
    return sorcery(name, {"do": "discard", "who": "each survivor"})


def test_next_stops_after_a_card_left_to_the_table_and_what_is_entered_attacks():
    table = Table(ZOMBIE, RIDDLE, BEAR)("intensity 2").reveal()("next")
    assert (table.phase, table.zone("stack"), table.zone()) == (
        "reveal",
        {"Bear": 1},
        {"Zombie": 1},
    )
    assert table.reminders == ["Riddle: Make some Goblins."]
    assert table("token 3 1/1 Goblin", "next").incoming == 2 + 2 + 3


def test_it_stops_after_the_last_card_too_and_nobody_wins_until_next():
    table = Table(RIDDLE, padding=0).reveal()("next", "life +1")
    assert (table.phase, table.winner) == ("reveal", None)
    assert table("next").winner == "survivors"


def test_a_wave_with_only_instructions_or_text_for_later_takes_one_input():
    watcher = creature("Watcher", reminders={"text": "Look.", "when": ["cast", "survivors"]})
    assert Table(edict("Tax"), watcher)("intensity 2").reveal()("next").phase == "attack"


def test_the_win_waits_for_what_the_last_creature_leaves_as_it_dies():
    ghost = creature("Ghost", triggers=on("dies", {"do": "remind", "text": "It returns."}))
    assert board(ghost, padding=0)("kill ghost").winner is None
    assert board(ghost, padding=0)("kill ghost", "token 1 1/1 Spirit").winner is None
    assert board(ghost, padding=0)("kill ghost", "next").winner == "survivors"


def test_instructions_stay_through_step_and_go_with_next():
    table = Table(edict("Tax"), edict("Toll"), ROCK)("intensity 3").reveal()("step", "step", "step")
    assert [text.partition(":")[0] for text in table.instructions] == ["Tax", "Toll"]
    assert table("next").instructions == []


def test_an_instruction_and_a_question_are_also_data():
    theirs = {"count": {"match": "land", "side": "survivors"}}
    spell = sorcery(
        "Tax", *edict("Tax").spell, {"do": "lose life", "who": "survivor", "amount": theirs}
    )
    table = Table(spell).reveal()("next")
    assert [one.order for one in table.orders] == [{"do": "discard", "who": "each survivor"}]
    assert table.question.about == {"topic": "their share", "amount": theirs}


@pytest.mark.parametrize(
    ("answer", "keywords"),
    [
        ("5/5 trample", ["trample"]),
        ("5/5 Beast first strike, trample", ["first strike", "trample"]),
        ("5/5 green beast with flying and toxic 2", ["flying", "toxic 2"]),
        (
            "5/5 protection from red menace swampwalk",
            ["protection from red", "menace", "swampwalk"],
        ),
    ],
)
def test_keywords_after_a_size_are_keywords(answer, keywords):
    assert Table(HOMEBREW).reveal()(answer, "step").pile("Homebrew").keywords == keywords
    [token] = Table()(f"token 1 {answer}").battlefield
    assert (token.size, token.keywords) == ("5/5", keywords)
    assert token.name in ("Token", "Beast")


def test_an_answer_about_an_unknown_card_can_be_corrected():
    table = Table((2, HOMEBREW)).reveal()("next", "step")
    assert "from graveyard to battlefield" in table("identify homebrew as 4/4 flying").said
    table("move homebrew from graveyard to battlefield").attack()
    assert table.incoming == 4
    assert table("identify home").question.default == "4/4"
    assert (table("1/1").incoming, table.pile("Homebrew").keywords) == (1, [])
    assert table("identify homebrew is a permanent").incoming == 0
    assert table.refuses("identify dud", "Homebrew")
    assert board(BEAR).refuses("identify bear as 3/3", "knows every card")


def test_a_token_listed_as_0_0_asks_nothing():
    facts = {"name": "Army", "type_line": "Token Creature — Army", "power": "0", "toughness": "0"}
    table = Table((77, read_card(facts)), ROCK).reveal()("next")
    assert (table.phase, table.question, table.zone("graveyard")) == ("attack", None, {"Army": 77})


def test_printed_text_says_who_you_is():
    text = "Whenever an opponent hums, you may juggle."
    hummer = creature("Hummer", text=text, reminders={"text": text, "when": "survivors"})
    assert board(hummer).reminders == [
        f'Hummer: {text} ("You" is the Horde, an "opponent" a Survivor.)'
    ]


def test_setting_the_life_total_is_no_gain_to_be_reminded_of():
    edict = creature("Edict", statics={"static": "law", "law": "no life gain"})
    assert "Edict" not in board(edict)("life 40").said


def test_the_zombies_instructions_are_all_there_after_stepping_through_a_wave():
    match = Match(Horde(), seed=870)
    for command in ("intensity 2", "next", "next", "next"):
        match.play(command)
    said = []
    while match.state.stack or match.state.question:
        events = match.play("next" if match.state.question else "step")
        said += [event.text for event in events if isinstance(event, Instruction)]
    assert said
    assert not any(isinstance(event, Instruction) for event in events)
    assert match.view().instructions == said
