import pytest

from tablekit_discord.input.maps import read_maze
from tests.discord.support import lanes, own_dice

OTHERS = "\n||\nRDAJRAFSPPEE"


def path_of_twilight(text):
    return own_dice(text + OTHERS).view().ponies["TS"].path


@pytest.mark.parametrize(
    ("text", "step"),
    [
        ("||EE||\nEETSEE\n||EE||", (0, 1)),
        ("||||||\nEETSEE\n||EE||", (1, 2)),
        ("||||||\nEETS||\n||EE||", (2, 1)),
        ("||||||\nEETS||\n||||||", (1, 0)),
    ],
)
def test_equal_steps_are_taken_up_right_down_left(text, step):
    assert path_of_twilight(text) == [step]


def test_forwards_is_the_shortest_way_to_the_nearest_goal_over_anything_but_walls():
    assert path_of_twilight("EEf2ttTS......EE") == [(0, 2), (0, 1), (0, 0)]
    assert path_of_twilight("TS||EE\n......") == [(1, 0), (1, 1), (1, 2), (0, 2)]


def test_outside_the_rows_and_past_a_short_one_is_wall():
    assert path_of_twilight("....TS\nEE") == [(0, 1), (0, 0), (1, 0)]
    # The end of one row is not beside the start of the next.
    assert path_of_twilight("..........TS\nEE")[0] == (0, 4)


def test_a_start_is_an_empty_cell():
    assert own_dice(lanes()).view().cells[0][0] == ".."


@pytest.mark.parametrize(
    ("traps", "groups"),
    [
        (3, [[1, 2, 3]]),
        (4, [[1, 3], [2, 4]]),
        (6, [[1, 3, 5], [2, 4, 6]]),
        (7, [[1, 4, 7], [2, 5], [3, 6]]),
    ],
)
def test_plain_trap_i_is_in_group_i_mod_a_third_of_them_rounded_up(traps, groups):
    view = own_dice(lanes(TS="tt" * traps)).view()
    assert [[col for _, col in link.cells] for link in view.traps] == groups


def test_plain_traps_are_numbered_in_reading_order_and_never_linked_to_the_others():
    view = own_dice(lanes(TS="TTt2tttt", RD="ttt2t1tt")).view()
    assert {link.link: link.cells for link in view.traps} == {
        1: [(2, 3)],
        2: [(0, 2), (2, 2)],
        3: [(0, 3), (2, 1)],
        4: [(0, 4), (2, 4)],
    }


def test_a_maze_prints_as_a_map_that_reads_back():
    maze = read_maze("# name: Home\n" + lanes(speed=2, TS="t3g2"))
    again = read_maze(str(maze))
    assert (again.name, again.speed, again.rows) == ("Home", 2, maze.rows)
