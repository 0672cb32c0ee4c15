from tests.support import replies, tablekit


def test_a_maze_is_kept_listed_played_and_removed(tmp_path):
    (tmp_path / "maze.txt").write_text("TSRDAJRAFSPP....EE\n")
    assert tablekit("discord", "maps", "add", tmp_path / "maze.txt", "--name", "A lane").stdout
    assert replies("discord", "maps")[0][-1]["width"] == 9
    assert "A lane" in tablekit("discord", "play", "--map", "a lane").stdout
    assert tablekit("discord", "maps", "remove", "A lane").returncode == 0
    assert "no maze" in tablekit("discord", "play", "--map", "a lane").stderr
