import json

import pytest

from tablekit.frontends.web.app import App
from tablekit.frontends.web.form import describe, read_answers
from tablekit.frontends.web.messages import Request
from tablekit_horde.frontends.web import form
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
