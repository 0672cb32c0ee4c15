import json

import pytest

from tablekit import BadInput
from tablekit_horde.input.decks import read_deck
from tablekit_horde.input.decks.correcting import correct

LISTS = {
    "plain": "# Ours\n9 Zombie Token\n2x {} (M19) 90\n1 Grave Titan\n\nSideboard\n1 Bad Moon\n",
    "table": "Count,Name,Edition\n9,Zombie Token,\n2,{},m19\n1,Grave Titan,\n",
    "xml": '<Deck><Cards Quantity="9" Name="Zombie Token"/><Cards Quantity="2" Name="{}"/>'
    '<Cards Quantity="1" Name="Grave Titan"/></Deck>',
    "json": json.dumps(
        [
            {"count": n, "name": name}
            for n, name in [(9, "Zombie Token"), (2, "{}"), (1, "Grave Titan")]
        ]
    ),
}


def entries(text):
    return [(entry.count, entry.card.name, entry.token) for entry in read_deck(text).entries]


@pytest.mark.parametrize("form", LISTS.values(), ids=LISTS)
def test_a_name_and_a_token_mark_are_changed_in_the_lists_own_text(form):
    right = form.replace("{}", "Death Baron")
    assert correct(form.replace("{}", "Deth Baron"), 1, "Death Baron", None) == (right, False)
    marked = correct(right, 1, None, True)
    assert not marked.rewritten
    assert entries(marked.text) == [
        (9, "Zombie", True),
        (2, "Death Baron", True),
        (1, "Grave Titan", False),
    ]
    assert correct(marked.text, 1, None, False) == (right, False)


def test_a_name_with_a_comma_stays_in_its_column():
    mended = correct("Count,Name\n1,Mikeus\n9,Zombie Token\n", 0, "Mikaeus, the Unhallowed", None)
    assert entries(mended.text) == [(1, "Mikaeus, the Unhallowed", False), (9, "Zombie", True)]


def test_where_no_small_edit_does_it_the_list_is_rewritten():
    text = "1 Grave Titan\nTokens\n9 Death Baron\n5 Zombie Giant\nBosses\n1 Bad Moon\n"
    changed = correct(text, 1, None, False)
    assert changed.rewritten
    assert [token for _, _, token in entries(changed.text)] == [False, False, True, False]
    assert read_deck(changed.text).entries[-1].role == "boss"


@pytest.mark.parametrize(("place", "cause"), [(0, "Edit line 1"), (1, "has changed")])
def test_what_cannot_be_done_is_refused(place, cause):
    with pytest.raises(BadInput, match=cause):
        correct("9 Zombie Token\n", place, None, False)
