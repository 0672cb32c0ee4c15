import pytest

from tablekit import Match
from tablekit_discord import Calm, Discord, load_maze
from tablekit_discord.input.maps import BUILTIN
from tablekit_discord.rules.ponies import CODES
from tests.discord.support import Position, lanes, own_dice


def test_rows_and_columns_count_cells_without_comments_and_blank_lines():
    pony = own_dice("# A note\n\n||||\n\n# Another\n||TSRDAJRAFSPPEE").view().ponies["RD"]
    assert (pony.row, pony.col, pony.steps_left) == (1, 2, 5)


@pytest.mark.parametrize(
    ("road", "steps", "cell", "effect"),
    [
        ("......", 3, "..", "nothing"),
        ("....g2", 3, "g2", "+20 gems"),
        ("....w1", 3, "w1", "+2 Willpower"),
        ("..t4..", 2, "t4", "trap, +1 Fear"),
        ("....TT", 3, "TT", "trap, +2 Fear"),
        ("", 1, "EE", "arrives"),
    ],
)
def test_a_preview_says_where_the_die_puts_her_and_what_is_there(road, steps, cell, effect):
    preview = Position({"RD": road}, willpower={"TS": 3}).roll(3)["RD"].preview
    assert (preview.row, preview.col, preview.steps) == (2, steps, steps)
    assert (preview.cell, preview.effect, preview.loses) == (cell, effect, False)


def test_there_is_no_preview_before_the_throw_or_after_arriving():
    position = Position(arrived=["TS"])
    assert position["RD"].preview is None
    assert position.roll(1)["TS"].preview is None


def test_a_preview_names_the_calms_that_save_a_losing_move():
    position = Position({"TS": "f1"}, fear={"TS": 2, "RA": 2}, turn=5, gems=15).roll(1)
    preview = position["TS"].preview
    assert (preview.loses, preview.saved_by) == (True, ["c TS", "c TS", "c RA"])
    assert "calm Twilight Sparkle twice and Rarity for 15 gems" in preview.warning
    for code in "TS", "TS", "RA":
        position.play(Calm(code))
    assert not position["TS"].preview.loses


@pytest.mark.parametrize(
    "setting", [{"fear": {"TS": 1}, "gems": 4}, {"turn": 5, "gems": 50}], ids=["poor", "fearless"]
)
def test_a_preview_says_when_calming_cannot_save_the_move(setting):
    preview = Position({"TS": "f2"}, **setting).roll(1)["TS"].preview
    assert (preview.loses, preview.saved_by) == (True, [])
    assert preview.warning.startswith("This move loses the game: Twilight Sparkle would panic")
    assert "calm" not in preview.warning


def test_a_preview_names_who_would_panic_and_why():
    position = Position({"TS": "f1"}, fear={"TS": 2, "FS": 2}, fright_count=2).roll(1)
    assert position["FS"].preview.panics == []
    assert [dict(panic) for panic in position["RD"].preview.panics] == [
        {"pony": "FS", "cause": "standing still"}
    ]
    assert position["TS"].preview.warning == (
        "This move loses the game: Twilight Sparkle would panic because of a Fear cell,"
        " and Fluttershy would panic because of standing still."
    )


@pytest.mark.parametrize("name", BUILTIN)
def test_the_view_holds_the_map_and_the_name_of_a_built_in_one(name):
    view = Match(Discord(load_maze(name))).view()
    assert (view.builtin, view.map, view.own_dice) == (name, str(load_maze(name)), False)
    assert own_dice(view.map).view().builtin == name
    assert own_dice(view.map.replace("..", "g1", 1)).view().builtin is None


@pytest.mark.parametrize(
    "text", [lanes(), lanes(TS="tt" * 150, RD="tt" * 150)], ids=["small", "wide"]
)
def test_show_fits_80_columns_and_leaves_no_cell_out(text):
    [note] = own_dice(text).play("show")
    assert max(map(len, note.text.splitlines())) <= 80
    assert note.text.split("|| wall")[0].count("EE") == 6


def test_a_preview_says_when_the_move_wins():
    assert Position({"TS": ""}, arrived=CODES[1:]).roll(1)["TS"].preview.wins


def test_the_view_says_who_can_be_calmed():
    position = Position(gems=5, fear={"AJ": 1})
    assert [code for code in CODES if position[code].can_calm] == ["AJ"]


@pytest.mark.parametrize(("turn", "left"), [(1, 5), (4, 2), (5, 1), (6, 5)])
def test_the_labyrinths_countdown_is_one_on_its_turn(turn, left):
    assert Position(turn=turn).view.countdowns.labyrinth == left


def test_the_view_says_which_groups_of_traps_are_activated():
    view = Position({"TS": "t1", "RD": "t2"}).move("RD").view
    assert [link.activated for link in view.traps] == [False, True]


def test_show_labels_linked_traps_alike():
    [note] = own_dice(lanes(TS="tttt", RD="tttt")).play("show")
    assert [line[:8] for line in note.text.splitlines()[:3:2]] == ["TSt1t2EE", "RDt1t2EE"]


def test_show_lists_the_links_that_two_characters_cannot_label():
    [note] = own_dice(lanes(TS="tt" * 150, RD="tt" * 150)).play("show")
    assert "(0, 100) (2, 50) (2, 150)" in note.text


def test_a_countdown_that_is_overdue_is_one():
    countdowns = Position(song_count=7, fright_count=4).view.countdowns
    assert (countdowns.song, countdowns.fright) == (1, 1)
