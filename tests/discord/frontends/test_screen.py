import pytest

from tablekit import Match
from tablekit.analysis import play_out
from tablekit.frontends import Room
from tablekit_discord import Discord, load_maze
from tablekit_discord.analysis.bots import BOTS
from tablekit_discord.frontends.screen import SCREEN
from tablekit_discord.input.maps import BUILTIN
from tablekit_discord.rules.ponies import CODES
from tests.discord.support import Position, lanes, own_dice


def drawn(view, room=None):
    return "\n".join(line.plain for line in SCREEN.draw(view, room or Room()))


@pytest.mark.parametrize("name", BUILTIN)
@pytest.mark.parametrize("bot", ["random", "greedy"])
def test_a_built_in_maze_fits_80_by_24_in_ascii_for_a_whole_game(name, bot):
    game = Discord(load_maze(name))
    for state, _ in play_out(game, BOTS[bot](), seed=1):
        lines = drawn(game.view(state), Room(80, 16, unicode=False)).split("\n")
        assert len(lines) <= 23
        assert all(len(line) <= 80 and line.isascii() for line in lines)
        assert sum(line.startswith("||") for line in lines) == game.maze.height


def test_the_screen_shows_the_maze_the_figures_the_countdowns_and_the_landings():
    position = Position({"TS": "ttg1"}, gems=7, fear={"TS": 1}, willpower={"TS": 2}, turn=3)
    screen = " ".join(drawn(position.roll(2).view).split())
    assert "Turn 3 Die 2 of 6 Gems 7 Labyrinth in 3 Song in 6 Fright in 3" in screen
    assert "TSttg1EE" in screen
    assert "TS Twilight 1 2 3" in screen
    assert "1 to tt +1 Fear" in screen


def test_the_screen_warns_of_a_losing_move_and_says_when_calming_saves_it():
    position = Position({"TS": "f1", "RD": "f2"}, fear={"TS": 2, "RD": 2}, gems=5).roll(1)
    screen = drawn(position.view, Room(80, 16))
    assert "Moving RD loses (RD: a Fear cell).\n" in screen
    assert "Moving TS loses (TS: a Fear cell) unless you calm first: `c TS`." in screen
    assert "Moving AJ, RA, FS or PP is safe, and needs no calm." in screen


def test_the_screen_names_the_other_pony_by_whom_a_move_loses():
    poor, rich = (
        drawn(Position(fear={"FS": 2}, fright_count=2, gems=gems).roll(1).view) for gems in (0, 5)
    )
    assert (poor.count("1 to .. LOSES: FS"), rich.count("1 to .. CALM FS!")) == (5, 5)
    assert "Moving TS, RD, AJ, RA or PP loses (FS: standing still)." in poor


def test_the_screen_says_how_to_throw_an_uncommon_die():
    assert "again while it is over 5" in drawn(Position(discorded=["AJ"]).view)
    assert "again while" not in drawn(Position().view)


def test_ponies_in_one_cell_are_all_named():
    match = own_dice("TSRDAJRAFSPP..EE")
    match.play("roll 1")
    match.play("m TS")
    assert "In one cell: TS and RD." in drawn(match.view())


def test_a_maze_too_large_to_draw_is_shown_as_each_ponys_path():
    screen = drawn(own_dice(lanes(TS="g1tt" + ".." * 150)).view())
    assert "`show` prints it whole" in screen
    assert "\nTSg1tt...." in screen
    assert max(map(len, screen.split("\n"))) <= 80


def test_the_screen_says_what_can_be_typed_or_who_won():
    assert "`m TS` moves" in drawn(Match(Discord(), 1).view())
    assert "`roll N`" in drawn(Position().view, Room(80, 16))
    assert "ponies win" in drawn(Position({"TS": ""}, arrived=CODES[1:]).move("TS").view)
    assert "Discord wins" in drawn(Position(fear={"TS": 2}, turn=5).move("TS").view)


def test_linked_traps_share_a_colour():
    view = own_dice(lanes(TS="t1t2t1")).view()
    [line] = [line for line in SCREEN.draw(view, Room()) if line.plain.startswith("TSt1")]
    first, second, third = (span.style for span in line.spans[1:4])
    assert first == third != second
