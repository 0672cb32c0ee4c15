import json

import pytest

from tablekit import BadInput
from tablekit.frontends.web.app import App
from tablekit.frontends.web.form import describe, read_answers
from tablekit.frontends.web.messages import Request
from tablekit_horde.frontends.web import form, start
from tablekit_horde.rules.model.options import RULE_SETS


def review(text, thorough=False):
    body = {"answers": {"deck": "own", "list": text}, "thorough": thorough}
    request = Request("POST", "/games/horde/services/review", json.dumps(body).encode())
    return json.loads(App().answer(request).body)


def test_rows_that_share_a_line_each_get_their_own_warning():
    cards = [("Zombie Token", 9), ("Deth Baron", 2), ("Grave Titun", 1)]
    text = "".join(f'<Cards Quantity="{count}" Name="{name}"/>' for name, count in cards)
    lines = review(f"<Deck>{text}</Deck>")["value"]["lines"]
    assert [line["suggestions"][:1] for line in lines] == [[], ["Death Baron"], ["Grave Titan"]]


def test_a_long_list_is_cut_short_and_says_so():
    found = review("1 Zombie Token\n" * 600)["value"]
    assert (found["cards"], len(found["lines"])) == (600, 500)
    assert "first 500" in found["warnings"][-1]


def test_what_is_no_list_is_refused_in_words():
    assert "has no cards" in review("0 Bad Moon")["error"]


def test_only_a_thorough_look_seeks_hazards(monkeypatch):
    monkeypatch.setattr("tablekit_horde.analysis.hazards.hazards", lambda deck, _: [deck.name])
    found = [review("9 Zombie Token", thorough)["value"]["hazards"] for thorough in (False, True)]
    assert found == [[], ["Your list"]]


@pytest.mark.parametrize("name", RULE_SETS)
def test_the_house_rules_can_spell_out_every_rule_set(name):
    [house] = [describe(each) for each in form() if each.name == "house_rules"]
    rules = read_answers(form(), {"house_rules": house["values"][name]})["house_rules"]
    assert rules.model_dump() == RULE_SETS[name].model_dump()


def started(**answers):
    return start(read_answers(form(), answers), 1)


def test_levels_are_played_in_order_and_a_warning_names_its_level():
    own = {"name": "Mine", "text": "9 Zombie Token\n0 Bad Moon"}
    game, warnings = started(deck="wolves", level_2="own", list_2=own, level_3="dragons")
    assert [deck.name for deck in game.decks] == ["Wolves", "Mine", "Dragons"]
    assert [warning[:12] for warning in warnings] == ["Mine: Line 2"]


def test_a_rule_file_takes_the_place_of_the_house_rules_and_its_faults_are_named():
    text = 'base = "classic"\nlife = 30'
    game, _ = started(rules="file", rule_file=text, house_rules={"life": "7"})
    assert (game.rules.life, game.rules.burn) == (30, False)
    with pytest.raises(BadInput, match="The rule file: there is no option `lives`"):
        started(rules="file", rule_file="lives = 3")


def test_the_survivors_lists_outlast_a_difficulty_and_a_ban_is_the_first_warning():
    text = "".join(f"1 Made Up {letter}\n" for letter in "ABCDEFGH") + "1 Wrath of God"
    lists = {"your_cards": "own", "your_lists": text}
    game, _ = started(players=3, difficulty="normal", **lists)
    assert "Wrath of God" in game.survivor_cards
    _, warnings = started(house_rules={"banned": "Wrath of God"}, **lists)
    assert warnings[0] == "Your cards: Wrath of God is banned under these rules."
    assert warnings[5:] == ["Your cards: There are 4 more warnings."]
