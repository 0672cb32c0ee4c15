"""What must hold in any game, whatever is typed."""

import json
import os
import subprocess
import sys

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from tablekit import IllegalAction, Match
from tablekit.input.saves.lines import seal
from tablekit.testing import check_game
from tablekit_horde import Card, Horde, load_deck
from tablekit_horde.input.decks.builtin import builtin_names
from tests.horde.rules.table import GIANT, Table, creature, deck
from tests.support import replies

MIXED = deck(
    (14, "Zombie Token"),
    (2, GIANT),
    *("Death Baron", "Grave Titan", "Army of the Damned", "Mikaeus, the Unhallowed", "Smallpox"),
    *("Syphon Mind", "Temporal Extortion", "Past in Flames", "Sedris, the Traitor King"),
    *("Unbreathing Horde", "Nested Ghoul", "Zombie Apocalypse", "Noxious Ghoul", "Toxic Nim"),
    *("Endless Ranks of the Dead", "Soulless One", "Rotting Rats", "Damnation"),
    creature("Ox", 4, 4, keywords="trample"),
    (2, Card(name="Homebrew")),
)
WORDS = [
    *("1", "2", "0", "-1", "+1", "99", "9" * 40, "all", "top", "bottom", "#1", "#2", "#g1", "#"),
    *("zombie", "giant", "ox", "creatures", "tokens", "cards", "attackers", "grave titan"),
    *("from", "to", "hand", "graveyard", "library", "battlefield", "exile", "stack", ",", "die"),
    *("2/2", "-1/-1", "+1/+1", "with", "power 3+", "flying", "off", "enter tapped", "yes", "²"),
]
VERBS = [verb.words[0] for verb in Horde.verbs]
LINES = st.text(max_size=20) | st.builds(
    lambda verb, words: " ".join([verb, *words]),
    st.sampled_from([*VERBS, ""]),
    st.lists(st.sampled_from(WORDS) | st.text(max_size=3), max_size=4),
)


class AnyGame(RuleBasedStateMachine):
    @initialize(
        seed=st.integers(0, 999), rules=st.sampled_from(["standard", "classic", "overwhelming"])
    )
    def start(self, seed, rules):
        self.match = Match(Horde(MIXED, players=3, rules=rules), seed=seed)
        self.match.play("life 5000")
        self.match.play("move top 8 to battlefield")

    @rule(times=st.integers(1, 4))
    def next_is_always_accepted(self, times):
        for _ in range(times):
            if not self.match.outcome:
                self.match.play("next")

    @rule(choice=st.integers(0, 10**6))
    def a_listed_action_is_accepted(self, choice):
        if legal := self.match.legal_actions():
            self.match.play(legal[choice % len(legal)])

    @rule(lines=st.lists(LINES, max_size=4))
    def a_line_is_played_or_refused_with_nothing_changed(self, lines):
        for line in lines:
            before = self.match.state
            try:
                assert all(event.text for event in self.match.play(line))
            except IllegalAction:
                assert self.match.state is before

    @rule()
    def undo_then_redo_is_the_identity(self):
        before = self.match.view()
        self.match.undo()
        self.match.redo()
        assert self.match.view() == before

    @invariant()
    def no_card_of_the_deck_is_lost_or_doubled(self):
        view = self.match.view()
        piles = (
            view.battlefield + view.stolen + view.stack + view.graveyard + view.hand + view.exile
        )
        assert all(0 <= pile.made <= pile.count > 0 for pile in piles)
        in_sight = sum(pile.count - pile.made for pile in piles)
        assert in_sight + view.library + self.match.state.set_aside == MIXED.size

    def teardown(self):
        if hasattr(self, "match"):
            again = Match(self.match.game, seed=self.match.seed)
            for command, _ in self.match.log()[1:]:
                again.play(command)
            assert again.state == self.match.state


TestAnyGame = AnyGame.TestCase
TestAnyGame.settings = settings(max_examples=20, stateful_step_count=25)


def test_the_horde_keeps_the_engines_promises():
    check_game(Horde(MIXED, players=4), games=2, steps=30)


@pytest.mark.parametrize("name", builtin_names())
def test_a_built_in_deck_plays_to_its_end_and_every_suggestion_is_accepted(name):
    match = Match(Horde(load_deck(name), players=2), seed=5)
    while not match.outcome:
        for command in match.view().suggestions:
            match.play(command)
            match.undo()
        match.play("next")
    assert match.outcome.winner == "horde"


def test_a_game_saved_at_a_question_goes_on_the_same(tmp_path):
    table = Table("Syphon Mind", Card(name="Homebrew"), players=2)("token 1 grave titan").reveal()(
        "next"
    )
    assert table.question
    table.match.save(tmp_path / "save")
    resumed = Match.load(tmp_path / "save")
    for command in ("2", "3/3", "next", "next"):
        assert [e.text for e in resumed.play(command)] == [
            e.text for e in table.match.play(command)
        ]
    assert resumed.view() == table.match.view()


def test_a_saved_library_with_a_card_that_is_not_in_the_deck_is_named_as_damage(tmp_path):
    Table("Death Baron").match.save(tmp_path / "save")
    header = json.loads((tmp_path / "save").read_bytes())
    del header["crc"]
    header["state"]["library"][0] = "Deaf Baron"
    (tmp_path / "save").write_bytes(seal(header, 0)[0])
    *_, refused = replies("resume", tmp_path / "save", lines=["next"] * 3)
    assert "damaged: it has a card, 'Deaf Baron'" in refused["error"]


def test_an_answer_needs_no_verb_at_the_prompt(tmp_path):
    path = tmp_path / "deck.txt"
    path.write_text("1 Homebrew\n1 Syphon Mind\n9 Zombie Token\n")
    lines = ["intensity 2", "next", "next", "next", "3/3", "next", "next", "2"]
    answers = replies("horde", "run", "--deck", path, "--no-shuffle", lines=lines)
    assert [answer.get("error") for answer in answers] == [None] * 9
    assert answers[-1]["view"]["stack"][0]["count"] == 2


SCRIPT = """
from tablekit import Match, Rng
from tablekit_horde import Horde
match, rng = Match(Horde(players=4), seed=7), Rng(1)
match.play("life 9999")
for step in range(60):
    events = match.play("next" if step % 3 else rng.choice(match.legal_actions()))
    print([event.text for event in events], match.view().model_dump_json())
"""


def test_one_seed_gives_one_game_whatever_the_hash_seed():
    first, second = (
        subprocess.run(
            [sys.executable, "-c", SCRIPT],
            env={**os.environ, "PYTHONHASHSEED": hash_seed, "PYTHONUTF8": "1"},
            capture_output=True,
            check=True,
        ).stdout
        for hash_seed in ("1", "2")
    )
    assert first == second
    assert first.count(b"\n") == 60
