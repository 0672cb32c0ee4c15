from typing import get_args

import pytest

from tablekit import BadInput
from tablekit_horde.input.book import load_book
from tablekit_horde.rules.cards import LAWS, PLAYED, SHOWN, Card, Moment, Token, token_card
from tests.support import ROOT

GHOUL = '[card."Bog Ghoul"]\ntypes = "creature"\npower = {}\ntoughness = 1\n'
ON_DYING = 'triggers = {{ when = "dies", effects = {} }}'


def write(path, text, encoding="utf-8"):
    path.parent.mkdir(exist_ok=True)
    path.write_text(text, encoding=encoding)
    return path


def test_every_bundled_card_is_valid_and_has_no_printed_text():
    book = load_book()
    for card in (*map(book.card, book.names()), *map(book.token, book.token_names())):
        assert card.automation != "unknown"
        assert (card.text, card.art, card.unused) == (None, None, ())


def test_the_bundled_book_gives_the_same_cards_when_read_whole_as_a_users_is():
    def cards(book):
        return [*map(book.card, book.names()), *map(book.token, book.token_names())]

    files = (ROOT / "src/tablekit_horde/input/book").glob("*.toml")
    assert cards(load_book()) == cards(load_book(files)), "A card may have no blank line in it."


@pytest.mark.parametrize("name", ["Grave Pact", "gravepact", " GRAVE-PACT "])
def test_a_name_is_found_however_it_is_spelt(name):
    assert load_book().card(name).name == "Grave Pact"


def test_tokens_and_cards_are_kept_apart():
    book = load_book()
    assert book.token("Zombie") == token_card(Token.model_validate("2/2 black Zombie"))
    assert book.card("Zombie") is None
    assert book.token("Grave Titan") is None


def test_later_files_correct_earlier_ones(home, tmp_path):
    write(home / "cards.toml", GHOUL.format(1) + '[card."grave titan"]\ntypes = "land"')
    assert load_book().card("Grave Titan").types == ("land",)
    assert load_book().card("Bog Ghoul").power == 1
    write(home / "cards" / "more.toml", GHOUL.format(2))
    assert load_book().card("Bog Ghoul").power == 2
    given = write(tmp_path / "given.toml", GHOUL.format(3), "utf-16")
    assert load_book([given]).card("Bog Ghoul").power == 3
    assert load_book([given]).names().count("Bog Ghoul") == 1


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("toughnes = 1", ["toughnes: there is no such field", "`toughness`"]),
        ('keywords = "fliyng"', ["keywords", "`flying`"]),
        ('colors = "pink"', ["colors"]),
        (
            'triggers = { when = "dies", effects = { do = "sing" } }',
            ["triggers > effects > do", "sing"],
        ),
        ('triggers = { when = "dies", effect = { do = "draw" } }', ["> effect:", "`effects`"]),
        ('triggers = { when = "deis", effects = { do = "draw" } }', ["> when:", "`dies`"]),
        (ON_DYING.format('[{ do = "draw" }, { count = 2 }]'), ["item 2 > do: this is needed"]),
        (ON_DYING.format('{ do = "draw", count = "2" }'), ["effects > count:", "without quotes"]),
        (
            ON_DYING.format('{ do = "draw", count = { count = "Elf", measure = "powr" } }'),
            ["effects > count > measure:", "`power`"],
        ),
        (ON_DYING.format('"draw a card"'), ["effects: it should be a table"]),
        (ON_DYING.format('{ do = "destroy", cards = "non-Elves" }'), ["> cards:", "`Elf`"]),
        (ON_DYING.format('{ do = "reveal", until = "Elves" }'), ["> until:", "`Elf`"]),
        (
            ON_DYING.format(
                '{ do = "if", condition = { target = "Elf", least = "a" }, then = [] }'
            ),
            ["condition > least:"],
        ),
        (ON_DYING.format('{ do = "remind", text = " " }'), ["> text: it is empty"]),
        *(
            (ON_DYING.format(f'{{ do = "create", token = "{token}" }}'), ["> token: write a token"])
            for token in ("Zombie", "2/2", "2/2 zombie", "2/2 Black Zombie")
        ),
        ('statics = { static = "boost", cards = "zombie" }', ["statics", "cards", "capital"]),
        ('spell = { do = "draw" }', ["`spell`"]),
        ('reminders = "\\u001b[2J"', ["control character"]),
    ],
)
def test_a_fault_names_the_file_the_card_and_the_field(tmp_path, line, words):
    file = write(tmp_path / "mine.toml", GHOUL.format(1) + line)
    with pytest.raises(BadInput) as refusal:
        load_book([file])
    for word in ("mine.toml", '"Bog Ghoul"', *words):
        assert word in str(refusal.value)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("[card", "not valid TOML"),
        ('["Bog Ghoul"]\ntypes = "land"', "not how a card begins"),
        ('[[card]]\nname = "Bog Ghoul"', "not how a card begins"),
        ("[card]\nGhoul = 3", "should be a table"),
        ("[card.Ghoul]\npower = 3", "types: every card needs this"),
        ('[card.Ghoul]\ntypes = "creature"', "needs `power`"),
        ('[card.Ghoul]\ntypes = "land"\n[card.ghoul]\ntypes = "land"', "twice"),
    ],
)
def test_a_file_that_is_no_book_gets_its_cause(tmp_path, text, cause):
    with pytest.raises(BadInput, match=cause):
        load_book([write(tmp_path / "mine.toml", text)])


def test_a_type_line_may_be_written_in_any_case_and_in_one_string(tmp_path):
    text = '[card.Hut]\ntypes = "Snow LAND"\nsubtypes = "rat assembly-worker"\ncolors = "Red,Blue"'
    card = load_book([write(tmp_path / "mine.toml", text)]).card("Hut")
    assert (card.type_line, card.colors) == ("Snow Land — Rat Assembly-Worker", ("red", "blue"))


def test_keywords_may_be_written_in_one_string(tmp_path):
    file = write(tmp_path / "mine.toml", GHOUL.format(1) + 'keywords = "Flying, toxic 2"')
    assert load_book([file]).card("Bog Ghoul").keywords == ("flying", "toxic 2")


def test_a_missing_file_is_an_error(tmp_path):
    with pytest.raises(BadInput, match="no file"):
        load_book([tmp_path / "none.toml"])


def test_the_example_has_a_card_of_each_kind():
    book = load_book([ROOT / "examples/cards.toml"])
    assert book.card("Bell Tower Ghoul").automation == "full"
    assert book.card("Barred Doors").automation == "reminds"
    assert book.token("Shambler").toughness == 3


def test_the_manual_names_every_keyword_law_moment_and_field():
    pages = ("docs/cards.md", "docs/survivors.md")
    manual = "".join((ROOT / page).read_text(encoding="utf-8") for page in pages)
    fields = set(Card.model_fields) - {"name", "known", "text", "art"}
    words = (*PLAYED, *SHOWN, *LAWS, *get_args(Moment), *fields)
    assert [word for word in words if f"`{word}`" not in manual] == []
