"""The game as a whole, through `Match`."""

import json
import subprocess
import sys

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

import tablekit_discord
from tablekit import IllegalAction, Match
from tablekit.testing import check_game
from tablekit_discord import Discord, load_maze
from tablekit_discord.input.maps import BUILTIN
from tablekit_discord.rules.ponies import CODES
from tests.discord.support import DATA

MAZES = [*map(load_maze, BUILTIN), load_maze(DATA / "example.txt")]


def test_the_worked_example_gives_its_figures_after_each_command():
    match = Match(Discord(load_maze(DATA / "example.txt"), own_dice=True))
    for line in (DATA / "example.jsonl").read_text().splitlines():
        expected = json.loads(line)
        for command in expected["commands"]:
            match.play(command)
        view = match.view().model_dump()
        ponies = view["ponies"]
        assert {
            "commands": expected["commands"],
            **{key: view[key] for key in ("turn", "max_speed", "gems", "winner")},
            **{
                key: {code: pony[key] for code, pony in ponies.items()}
                for key in ("fear", "willpower", "col")
            },
            "discorded": sorted(code for code in ponies if ponies[code]["discorded"]),
        } == expected
    assert match.outcome.winner == "ponies"


@pytest.mark.parametrize("own_dice", [False, True])
def test_the_game_keeps_the_engines_promises(own_dice):
    check_game(Discord(own_dice=own_dice), games=3)


def test_taking_a_move_back_never_buys_a_new_roll():
    match = Match(Discord(load_maze(DATA / "hard-lanes.txt")), seed=5)
    dice = set()
    for code in CODES:
        match.play(f"m {code}")
        dice.add(match.view().die)
        match.undo()
    assert len(dice) == 1


def test_a_save_needs_no_map_file(tmp_path):
    path = tmp_path / "maze.txt"
    path.write_text("# speed: 1\nTSRDAJRAFSPPt1g1t1..EE")
    match = Match(Discord(load_maze(path)), seed=2)
    match.play("m PP")
    match.save(tmp_path / "save")
    path.unlink()
    again = Match.load(tmp_path / "save")
    assert again.view() == match.view()
    assert again.play("m FS")[-1].text == match.play("m FS")[-1].text


def test_a_name_in_place_of_a_maze_is_explained():
    with pytest.raises(TypeError, match="load_maze"):
        Discord("garden")


def test_every_public_name_can_be_imported_and_no_other():
    assert all(getattr(tablekit_discord, name).__doc__ for name in tablekit_discord.__all__)
    assert not hasattr(tablekit_discord, "Judge")


def test_playing_loads_no_front_end_and_no_numpy():
    script = (
        "import sys, tablekit, tablekit_discord\n"
        "tablekit.Match(tablekit_discord.Discord()).play('hint')\n"
        "print({'rich', 'typer', 'httpx', 'starlette', 'numpy'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "set()"


class Playing(RuleBasedStateMachine):
    @initialize(maze=st.sampled_from(MAZES), own_dice=st.booleans(), seed=st.integers(0, 99))
    def begin(self, maze, own_dice, seed):
        self.match = Match(Discord(maze, own_dice), seed)

    @precondition(lambda self: not self.match.outcome)
    @rule(picks=st.lists(st.integers(0, 99), min_size=1, max_size=5))
    def legal_actions_are_accepted(self, picks):
        for pick in picks:
            if legal := self.match.legal_actions():
                self.match.play(legal[pick % len(legal)])

    @rule(
        verb=st.sampled_from(["m", "c", "roll", "show", ""]),
        rest=st.sampled_from([*CODES, "3", "99"]) | st.text(max_size=8),
    )
    def a_typed_line_is_played_or_refused_with_nothing_changed(self, verb, rest):
        before = self.match.state, self.match.log()
        try:
            self.match.play(f"{verb} {rest}")
        except IllegalAction:
            assert (self.match.state, self.match.log()) == before

    @precondition(lambda self: len(self.match.log()) > 1)
    @rule()
    def undo_then_redo_is_the_identity(self):
        before = self.match.state
        self.match.undo()
        self.match.redo()
        assert self.match.state == before

    @precondition(lambda self: self.match.phase == "move")
    @rule()
    def previews_come_true(self):
        for code, pony in self.match.view().ponies.items():
            if preview := pony.preview:
                for command in *preview.saved_by, f"m {code}":
                    self.match.play(command)
                view = self.match.view()
                assert (view.ponies[code].row, view.ponies[code].col) == (preview.row, preview.col)
                assert (view.winner == "discord") == (preview.loses and not preview.saved_by)
                self.match.undo(len(preview.saved_by) + 1)

    @rule()
    def the_same_seed_and_commands_give_the_same_game(self):
        again = Match(self.match.game, self.match.seed)
        for command, _ in self.match.log()[1:]:
            again.play(command)
        assert again.state == self.match.state

    @invariant()
    def the_figures_are_within_their_limits(self):
        state = self.match.state
        assert min(*state.fear, *state.willpower, state.gems) >= 0
        assert max(state.fear) < 3 or self.match.outcome.winner == "discord"
        assert state.discorded == state.arrived[: len(state.discorded)]
        assert bool(self.match.legal_actions()) != bool(self.match.outcome)


TestPlaying = Playing.TestCase
TestPlaying.settings = settings(max_examples=25, stateful_step_count=30)
