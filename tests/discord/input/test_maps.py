import pytest
from hypothesis import given
from hypothesis import strategies as st

from tablekit import BadInput
from tablekit_discord import load_maze
from tablekit_discord.input.maps import BUILTIN, read_maze
from tablekit_discord.rules.maze import SYMBOLS

CLEAN = "# name: Café\n# speed: 3\n||||||||||||||||\nTSRDAJRAFSPPg1EE\n||||||||||||||||\n"
ROW = "TSRDAJRAFSPP..EE"


@pytest.mark.parametrize(
    "data",
    [
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("cp1252"),
        CLEAN.replace("\n", "\r\n").encode("utf-16"),
        CLEAN.replace("\n", "\r").encode(),
        CLEAN.replace("\n", " \t\n\n").encode(),
        CLEAN.replace("||||||||||||||||", "||").encode(),
        CLEAN.replace("# name", "#NAME ").replace("# speed: ", "# Speed:").encode(),
        "".join(f"    {line}\n" for line in CLEAN.splitlines()).encode(),
        CLEAN.rstrip().encode(),
    ],
)
def test_a_map_saved_in_another_way_is_the_same_maze(tmp_path, data):
    (tmp_path / "m.txt").write_bytes(data)
    assert str(load_maze(tmp_path / "m.txt")) + "\n" == CLEAN


def test_pasted_text_may_have_a_mark_and_any_line_ends():
    assert str(read_maze("\ufeff" + CLEAN.replace("\n", "\r"))) + "\n" == CLEAN


def test_a_map_without_settings_has_its_files_name_and_speed_four(tmp_path):
    (tmp_path / "mine.txt").write_text(ROW)
    maze = load_maze(str(tmp_path / "mine.txt"))
    assert (maze.name, maze.speed) == ("mine", 4)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (f"# A note\n\n{ROW}\n||zz", "line 4, column 3: unknown symbol `zz`"),
        (f"{ROW}\nee", "line 2, column 1: .*case matters: did you mean `EE`"),
        (f"{ROW}\n||  ||", "line 2, column 3: .*an empty cell is `..`"),
        (f"{ROW}t0", "column 17: unknown symbol `t0`"),
        (f"{ROW}\n|||", "line 2, column 3: `|` is half a cell"),
        (f"{ROW}\n..RA", "line 2, column 3: `RA` is there twice. .* line 1, column 7"),
        (ROW.replace("FS", ".."), "Fluttershy is missing. Put `FS`"),
        (ROW.replace("EE", ".."), "there is no goal"),
        (f"\n..TS||{ROW[2:]}", "line 2, column 3: Twilight Sparkle .* has no way to a goal"),
        (f"# speed: 0\n{ROW}", "line 1, column 9: the speed must be a whole number from 1"),
        (f"# speed: fast\n{ROW}", "not `fast`"),
        (f"# speed: 10001\n{ROW}", "from 1 to 10000"),
        (f"# speed: {'9' * 5000}\n{ROW}", "from 1 to 10000"),
        ("# name: Nothing\n", "no rows"),
        (ROW + "||" * 193, "line 1, column 401: .* limit is 200x200"),
        (ROW + "\n||" * 200, "line 201, column 1: .* limit is 200x200"),
    ],
    ids=lambda value: value[:30],
)
def test_a_bad_map_gets_its_line_its_column_and_the_cause(text, message):
    with pytest.raises(BadInput, match=message.replace("`|`", r"`\|`")):
        read_maze(text)


def test_a_map_of_200_by_200_is_read():
    maze = read_maze(ROW + ".." * 192 + ("\n" + "||" * 200) * 199)
    assert (maze.width, maze.height) == (200, 200)


def test_a_name_cannot_carry_an_escape_to_the_terminal():
    assert "\x1b" not in read_maze(f"# name: \x1b[2J\n{ROW}").name


def test_a_mistyped_name_gets_the_nearest_and_the_list():
    with pytest.raises(BadInput, match=r"Did you mean `garden`.*garden, thicket, labyrinth"):
        load_maze("gardn")


def test_a_file_without_an_ending_is_found(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "mine").write_text(ROW)
    assert load_maze("mine").name == "mine"


@pytest.mark.parametrize("name", BUILTIN)
def test_a_built_in_maze_uses_every_published_symbol(name):
    published = {"||", "..", "EE", "w1", "w-", "f1", "f2", "f-", "g1", "tt", "TT"}
    assert published <= set(load_maze(name.upper()).cells)


@given(st.lists(st.sampled_from([*SYMBOLS, "\n", "#", " ", "# speed:", "# name:"]) | st.text()))
def test_any_text_is_refused_or_is_a_maze_that_reads_back(pieces):
    try:
        maze = read_maze(ROW + "".join(pieces))
    except BadInput:
        return
    assert str(read_maze(str(maze))) == str(maze)
