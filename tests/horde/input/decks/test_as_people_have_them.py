"""The faults of `more-faults.json`, and other spellings of each kind."""

import gzip
import json
from pathlib import Path

import pytest

from tablekit_horde.input.decks import read_deck
from tablekit_horde.input.decks.formats.headings import zone_of
from tablekit_horde.input.decks.formats.talk import is_rule, without_date
from tablekit_horde.input.decks.listing import ROLES, Line, Zone
from tests.horde.input.decks.test_formats import listing, rows, said
from tests.horde.input.decks.test_loading import counts
from tests.horde.scryfall import card, fill_store, token

FAULTS = json.loads(Path(__file__).with_name("more-faults.json").read_bytes())
LIST = "30 Ghoul Token\n3 Fen Lurker\n1 Orsk\n"
DECK = [(30, "Ghoul", True), (3, "Fen Lurker", False), (1, "Orsk", False)]
with_and_without_data = pytest.mark.parametrize(
    "known", [(), ("Ghoul", "Fen Lurker", "Orsk", "Moat", "Old Judge")], ids=["unknown", "known"]
)


@pytest.mark.parametrize("case", FAULTS, ids=lambda case: case["kind"])
def test_each_fault_is_read_rightly(case, tmp_path):
    others = ["Moat", "Silent Arbiter", "Sliver Legion", "Ant Queen", "Wrath of God"]
    tokens = [token(name, "1/1") for name in (*case["tokens"], "Warrior")]
    fill_store(tmp_path, [*map(card, (*case["cards"], *others)), *tokens])
    deck = read_deck(case["input"])
    assert (counts(deck, token=False), counts(deck, token=True)) == (case["cards"], case["tokens"])
    assert deck.warnings or not case.get("warns")


@pytest.mark.parametrize("case", FAULTS, ids=lambda case: case["kind"])
def test_each_fault_is_counted_rightly_with_no_card_data(case):
    deck, tokens = read_deck(case["input"]), sum(case["tokens"].values())
    assert (deck.size, deck.tokens) == (sum(case["cards"].values()) + tokens, tokens)


@with_and_without_data
@pytest.mark.parametrize(
    "cards", ["1 Moat\n1 Old Judge", "\n- Moat\n- Old Judge", "Moat\nOld Judge"]
)
@pytest.mark.parametrize(
    "heading",
    [
        *("Banned", "BAN LIST", "Banlist:", "## Banned cards (2)", "// banned", "**Bans**"),
        *("Off limits:", "Please don't bring these cards:", "Wish list:", "Under consideration"),
        *("Survivors' ban list", "Cards banned against this deck", "Forbidden cards:"),
        *("The following cards are banned for the players.", "To keep it fun, we have banned:"),
        *("Survivors may not play:", "Not allowed", "Cartes bannies", "Cartas prohibidas:"),
        *("### Banned in Zombie games", "Cuts", "Removed cards", "Not in the deck:"),
    ],
)
def test_a_ban_list_is_no_part_of_the_deck(heading, cards, known):
    assert rows(f"{LIST}\n{heading}\n{cards}\n", known) == DECK
    assert rows(f"{heading}\n{cards}\n\n{LIST}", known) == DECK
    assert rows(f"30 Ghoul Token\n\n{heading}\n{cards}\n\nCreatures\n3 Fen Lurker\n1 Orsk") == DECK


@pytest.mark.parametrize("line", ["Banned: 1 Moat, 1 Old Judge", "1 Moat (banned)", "Bans: Moat"])
def test_a_ban_on_one_line_holds_for_that_line(line):
    assert rows(LIST.replace("\n", f"\n{line}\n", 1), ["Moat"]) == DECK


@pytest.mark.parametrize(
    "line",
    [
        *("# Moat is banned", "// cut", "No banned cards:", "Ban list: see our site"),
        *(
            "Forbidden Alchemy",
            "Cut In",
            "Banned cards are no fun.",
            "Banned:\nAsk the host.\nOr not.\n",
        ),
    ],
)
def test_talk_of_bans_leaves_no_card_out(line):
    assert rows(f"{line}\n{LIST}") == DECK


def test_what_a_ban_list_leaves_out_is_said():
    [notice] = listing(f"{LIST}Ban list\n2 Moat").notices
    assert str(notice) == '2 cards are left out under "Ban list", from line 5.'


@pytest.mark.parametrize(
    ("line", "types"),
    [
        ("9 1/1 colorless Soldier artifact creature tokens", "artifact"),
        ("9 1/1 Colourless Soldier Artifact Creature Token", "artifact"),
        ("9 artifact Soldier tokens", "artifact"),
        ("9 Soldier artifact token (1/1)", "artifact"),
        ("9 Soldier Token (1/1 artifact creature)", "artifact"),
        ("9 Soldier Token (artifact)", "artifact"),
        ("9 Soldier Token 1/1 artifact", "artifact"),
        ("9 1/1 Soldier artifact creatures", "artifact"),
        ("9 Token Artifact Creature — Soldier", "artifact"),
        ("9 Artifact Creature Token: Soldier", "artifact"),
        ("9 Soldier Token Artifact Creature - Soldier 1/1", "artifact"),
        ("9 jetons Soldier artefact 1/1", "artifact"),
        ("Qty,Name,Type\n9,Soldier,Token Artifact Creature — Soldier", "artifact"),
        ("9 1/1 white Soldier enchantment creature tokens", "enchantment"),
        ("9 legendary 1/1 Soldier enchantment artifact tokens", "legendary enchantment artifact"),
        ("9 1/1 Soldier creature tokens", ""),
    ],
)
def test_a_tokens_types_are_kept(line, types):
    [entry] = read_deck(line).entries
    assert (entry.count, entry.card.name, entry.token) == (9, "Soldier", True)
    assert entry.card.types == (*types.split(), "creature")


def test_a_type_picks_among_the_tokens_of_a_name(tmp_path):
    metal = token("Newt", "3/3") | {"type_line": "Token Artifact Creature — Newt"}
    fill_store(tmp_path, [token("Newt", "1/1"), metal])
    assert read_deck("9 Newt artifact tokens").entries[0].card.power == 3


def test_a_home_made_creature_keeps_a_type_in_its_name():
    assert rows("1 Snow Queen (3/3)\n1 Lost Artifact (2/2)") == [
        (1, "Snow Queen", False),
        (1, "Lost Artifact", False),
    ]


@with_and_without_data
@pytest.mark.parametrize(
    "line",
    [
        *("12 February 2021", "February 12, 2021", "12 Feb", "3rd of March 2011", "Oct. 24"),
        *("Posted in Serious Fun on October 24, 2011", "on October 24, 2011 at 10:30 pm"),
        *("12 février 2021", "12 de marzo de 2021", "12. März 2021", "24/10/2011", "2011-10-24"),
        *("Monday, 24 October 2011", "- 12 May 2021: first played", "Updated,2011", "12 Feb 21"),
        *("2011 Marsh Horde", "Orsk, 2012", "2011 Orsk", "© 2011 Marsh Press", "May 2011"),
        *("3 days ago", "12 Comments", "Date;12.02.2021"),
    ],
)
def test_a_date_is_no_count(line, known):
    assert rows(f"{line}\n{LIST}", known) == rows(f"{LIST}\n{line}", known) == DECK


@pytest.mark.parametrize(
    ("line", "row"),
    [
        ("3 March of the Newts", (3, "March of the Newts", False)),
        ("2 Last March", (2, "Last March", False)),
        ("2 Pet (added 12 May 2021)", (2, "Pet", False)),
        ("2 Pet, 2021-05-12", (2, "Pet", False)),
        ("Qty,Name,Added\n2,Pet,12 May 2021", (2, "Pet", False)),
        ("2011x Pet", (2011, "Pet", False)),
        ("2011 Ghoul Token", (2011, "Ghoul", True)),
        ("4 Life from the Fen", (4, "Life from the Fen", False)),
        ("4 turn to newt", (4, "turn to newt", False)),
    ],
)
def test_a_card_is_no_date_and_no_rule(line, row):
    assert rows(line) == [row]


@with_and_without_data
@pytest.mark.parametrize("fence", ["```", "~~~", ""])
@pytest.mark.parametrize(
    "rules",
    [
        "- 3 turns to prepare\n- 20 life each",
        "* 3 Setup Turns\n* 20 Starting Life\n* 4 Players",
        "| Players | Library |\n|---|---|\n| 1 | 20 cards |\n| 2 | 35 cards |",
        "| Difficulty | Cards | Total |\n|---|---|---|\n| Easy | 50 | 2 |",
        "Players\tMode\n1\tGentle\n2\tGrim",
        "| Team | Time |\n|---|---|\n| 2 | 45 minutes |",
    ],
)
def test_rules_beside_a_list_hold_no_cards(rules, fence, known):
    fenced = f"{fence}\n{LIST}{fence}"
    assert rows(f"# Marsh\n\n{rules}\n\n{fenced}", known) == DECK
    assert rows(f"{fenced}\n\n{rules}\n", known) == DECK


@with_and_without_data
def test_beside_a_fenced_list_only_a_heading_or_a_token_adds_cards(known):
    beside = (
        "- 2 big bowls\n- 3 Fen Lurker\n- 30 Ghoul tokens\n\n| Night | Won |\n|-|-|\n| Ann | 3 |"
    )
    assert rows(f"## Deck\n{beside}\n\n```text\n{LIST}```\n- 1 more thing", known) == DECK
    assert "outside the fenced list" in said(f"- 1 Moat\n```\n{LIST}```", known)[0]
    assert rows("30 Ghoul Token\n```\n3 Fen Lurker\n```\n## Bosses\n- 1 Orsk", known) == DECK
    assert rows(f"{LIST}\n## Sideboard\n```\n1 Moat\n```", known) == DECK


@pytest.mark.parametrize("known", [(), ("Goblin", "Warrior", "Goblin Warrior")])
@pytest.mark.parametrize(
    "lines",
    [
        *("10 Token: Goblin\nWarrior", "10 Goblin\nWarrior Token", "10 Goblin Warrior\nToken"),
        *("10 Token:\nGoblin Warrior", "10 1/1 red Goblin\nWarrior creature tokens"),
        *("10 Goblin Warrior Token\n(1/1)", "10 1/1 red\nGoblin Warrior tokens"),
        *("10 Goblin Warrior\ntokens", "10 Goblin Warrior creature\ntokens with haste"),
    ],
)
def test_a_tokens_line_may_break_at_any_word(lines, known):
    assert rows(f"{lines}\n3 Fen Lurker\n1 Orsk", known) == [
        (10, "Goblin Warrior", True),
        *DECK[1:],
    ]


@pytest.mark.parametrize(
    "lines",
    ["10 Token: Goblin\nMoat", "10 Goblin Token\nWarrior Token", "10 Swamp\nToken\n9 Goblin"],
)
def test_two_lines_that_are_each_whole_stay_two(lines):
    assert len(rows(f"{LIST}{lines}", ["Goblin", "Warrior", "Goblin Warrior", "Moat"])) == 5


@pytest.mark.parametrize(
    "text",
    [
        *(
            f"35 Forest\n2 Bad Moon\n\n{line}"
            for line in (
                *("Forest = Saproling token", "Forests = Saprolings", "Saproling token = Forest"),
                *("Forest -> 1/1 Saproling Token", "Forests are Saproling tokens."),
                "Each Forest represents a 1/1 green Saproling creature token.",
                *("Use Forests as Saproling tokens", "(Forests are proxies for Saprolings)"),
                *("# Forest stands in for a Saproling token", "* Note: Forest=Saproling Token"),
                "Island = Bird token, Forest = Saproling token",
            )
        ),
        "Forest = Saproling token\n20 Forest\n2 Bad Moon\n15 Forest (M19) 1",
        *(
            f"35 Forest {words}\n2 Bad Moon"
            for words in ("= Saproling token", "(Saproling tokens)", "(as 1/1 Saproling)")
        ),
    ],
)
def test_a_card_may_stand_in_for_a_token(text):
    deck = read_deck(text)
    assert (counts(deck), deck.tokens) == ({"Saproling": 35, "Bad Moon": 2}, 35)
    assert any('"Forest" is played as the token "Saproling' in each for each in deck.warnings)


def test_a_line_may_say_that_a_card_is_played_as_a_token():
    deck = read_deck("9 Metallic Sliver\n2 Bad Moon\nMetallic Slivers count as tokens.")
    assert counts(deck, token=True) == {"Metallic Sliver": 9}


@pytest.mark.parametrize(
    "text",
    [
        *("1 Grave Titan -> Zombie tokens", "1 Grave Titan (Zombie tokens)"),
        *("1 Grave Titan\nGrave Titan -> Zombie tokens", "1 Grave Titan\nSwamp = Zombie token"),
        *("1 Grave Titan\n9 Imp (Innistrad token)", "1 Grave Titan\n9 Imp (2/2 Black Token)"),
    ],
)
def test_a_remark_on_tokens_replaces_no_card(text):
    assert set(counts(read_deck(text))) - {"Imp"} == {"Grave Titan"}


@pytest.mark.parametrize(
    "line",
    [
        *("9 jetons Ghoul 2/2", "9 fichas de Ghoul 2/2", "9 Ghoul (jeton)", "9 Jeton : Ghoul"),
        *("9 jetons de créature Ghoul 2/2 noirs", "9 fichas de criatura Ghoul negras 2/2"),
        *("9 jetons d'Ghoul", "9 Ghoul-Spielsteine", "9 pedine Ghoul", "9x Ficha Ghoul"),
        *("Jetons (9)\n9 Ghoul", "FICHAS:\n9 Ghoul", "9 tokens Ghoul", "9 Tokens of Ghoul"),
        *("9 jetons 2/2 Ghoul avec le vol", "Qty;Name;Type\n9;Ghoul;Jeton"),
    ],
)
def test_other_languages_mark_a_token(line):
    assert rows(line) == [(9, "Ghoul", True)]


def test_other_languages_give_a_tokens_colour_and_flying():
    [row] = listing("9 jetons Esprit 1/1 blanc et noir avec le vol").rows
    assert (row.name, row.colors, row.keywords) == ("Esprit", {"white", "black"}, ("flying",))


@pytest.mark.parametrize(
    "name",
    [
        *("Rex, King - Orsk, the Drowned", "Rex (Orsk, the Drowned)", "Rex [Orsk, the Drowned]"),
        *("Rex / Orsk, the Drowned", "Rex – Orsk, the Drowned (IKO) 275", "Orsk the Drowned (Rex)"),
        *("Rex aka Orsk, the Drowned", "Rex (Orsk, the Drowned) (IKO) 275 *F*"),
        "Orsk, the Drowned - Rex, King",
    ],
)
def test_the_real_name_is_taken_beside_a_flavor_name(name, tmp_path):
    fill_store(tmp_path)
    assert counts(read_deck(f"2 {name}")) == {"Orsk, the Drowned": 2}


@pytest.mark.parametrize("remark", ["- Zombie", "(Zombie Giant)", "-> Grave Titan", "(Damnation)"])
def test_a_remark_on_an_unknown_card_is_not_its_real_name(remark):
    assert counts(read_deck(f"2 Rex {remark}")) == {"Rex": 2}


def test_a_token_of_a_set_that_is_not_known_has_a_guessed_size(tmp_path):
    [warning] = read_deck("5 Eldrazi (TPCA)").warnings
    assert "the size of Eldrazi (TPCA) is a guess" in warning
    assert read_deck("5 Eldrazi (TPCA) (7/7)").warnings == read_deck("5 Eldrazi").warnings == ()
    fill_store(tmp_path, [token("Eldrazi", "7/7", set="tpca")])
    deck = read_deck("5 Eldrazi (TPCA)")
    assert deck.entries[0].card.power == 7
    assert "guess" not in " ".join(deck.warnings)


def test_no_real_name_reads_as_a_date_a_rule_or_a_section_that_adds_nothing(shared):
    with gzip.open(shared / "cards" / "oracle-cards-2026.jsonl.gz") as lines:
        names = {json.loads(line)["name"] for line in lines}
    assert [name for name in names if is_rule(name)] == []
    assert [name for name in names if zone_of(name) in (Zone.OUT, Zone.STRONG, *ROLES)] == []
    lines = [Line(1, f"2 {name}") for name in names]
    assert [line for line in lines if without_date(line, lambda _: False) != line] == []


def test_a_few_cards_under_a_strange_heading_below_the_deck_are_named():
    assert 'under "Loot:" count' in " ".join(map(str, read_deck(f"{LIST}\nLoot:\n1 Moat").warnings))


def test_a_life_total_is_not_the_card_of_that_name(tmp_path):
    fill_store(tmp_path, [card("Life")])
    assert (read_deck(f"100 life\n{LIST}").size, read_deck(f"2 Life\n{LIST}").size) == (34, 36)


def test_a_section_that_the_ipad_app_may_add_is_no_library():
    text = "## Horde Deck ##\n3 M19 creature NO Orsk\n## Rewards ##\n1 M19 artifact NO Moat"
    assert read_deck(text).size == 3


@pytest.mark.parametrize(
    "text",
    [
        "🧟 30 Ghoul Token\n👑 3 Fen Lurker\n⚔️ 1 Orsk\n",
        "[12:03] Ann: 30 Ghoul Token\n[12:03] Ann: 3 Fen Lurker\n[1/2/26, 9:04 PM] Bo: 1 Orsk\n",
        "<ul><li>30 Ghoul Token</li><li>3 Fen Lurker</li><li>1 Orsk</li></ul>",
        "30 Ghoul Token<br>3 Fen Lurker<br/>1 Orsk",
        '"Ghoul Token" = 30\n"Fen Lurker" = 3\n"Orsk" = 1\n',
        "- name: Ghoul Token\n  count: 30\n- name: 'Fen Lurker'\n  qty: 3\n1 Orsk\n",
        "30 Ghoul Token\n3 drops\n3 Fen Lurker 1BB\n1 Orsk\n42 upvotes\n",
        f"{LIST}When Orsk enters or attacks, create two 2/2 black Ghoul creature tokens.\n",
        f"{LIST}\nExtra tokens (not shuffled in):\n13 Ghoul Token\n",
        f"{LIST}\nCards I removed because they were too brutal:\n1 Moat\n",
    ],
)
@with_and_without_data
def test_more_ways_to_write_a_list(text, known):
    assert rows(text, known) == DECK
