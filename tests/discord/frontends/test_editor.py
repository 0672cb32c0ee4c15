"""The maze editor and links to mazes, in a real browser."""

import re

import pytest
from playwright.sync_api import expect

from tablekit_discord import load_maze
from tests.browser import check_page, settle, tap
from tests.discord.frontends.pages import button
from tests.discord.support import lanes

SMALL = "# a note\n||||||||||||||\n||TSRDAJ....||\n||RAFSPP..EE||\n||||||||||||||"


@pytest.fixture
def editing(serve, visit):
    def open_editor(text, size="tablet", **options):
        page = visit(serve("web").url, size, wait=False, **options)
        page.get_by_role("radio", name="Discord's game").click()
        page.get_by_role("radio", name="Your own maze").click()
        map_text(page).fill(text)
        expect(page.locator(".plot use").first).to_be_attached()
        return page

    return open_editor


def map_text(page):
    return page.get_by_role("textbox", name="Map", exact=True)


def brush(page, name):
    page.get_by_role("group", name="What to paint").get_by_role(
        "button", name=name, exact=True
    ).click()


def point(page, row, col):
    """Where a cell is on the screen."""
    page.locator(".plot").scroll_into_view_if_needed()
    return page.locator(".plot > svg").evaluate(
        """(picture, [row, col]) => {
          const at = new DOMPoint(col * 100 + 50, row * 100 + 50);
          const { x, y } = at.matrixTransform(picture.getScreenCTM());
          return [x, y];
        }""",
        [row, col],
    )


def verdict(page):
    return page.get_by_role("region", name="Maze editor").get_by_role("status")


def test_painting_shows_faults_in_place_and_then_the_difficulty(editing):
    page = editing(SMALL)
    page.mouse.move(*point(page, 1, 4))
    page.mouse.down()
    page.mouse.move(*point(page, 2, 4))
    page.mouse.up()
    expect(map_text(page)).to_have_value(SMALL.replace("AJ..", "AJ||").replace("PP..", "PP||"))
    expect(verdict(page)).to_contain_text("Rarity (RA) has no way to a goal")
    expect(page.locator(".plot .fault")).to_have_count(6)
    check_page(page, "discord-editor-faults")

    button(page, "Undo").click()
    expect(map_text(page)).to_have_value(SMALL)
    expect(verdict(page)).to_contain_text("Difficulty: easy, but often won by luck. In 400 games")
    expect(page.locator(".plot .fault")).to_have_count(0)
    expect(page.locator(".plot .way")).to_have_count(6)


@pytest.mark.both_transports
def test_a_maze_painted_by_finger_and_keyboard_is_kept_and_played(editing):
    page = editing(SMALL, "phone", has_touch=True)
    brush(page, "Rarity")
    page.touchscreen.tap(*point(page, 1, 5))
    brush(page, "Trap")
    page.get_by_label("Link the trap").select_option("3")
    page.get_by_role("application").focus()
    for key in "ArrowLeft", "Space":
        page.keyboard.press(key)
    page.get_by_label("Width").fill("8")
    page.get_by_label("Speed").fill("2")
    page.get_by_label("Its name").fill("Mine")
    painted = "# a note\n# speed: 2\n{0}\n||TSRDAJt3RA..||\n||..FSPP..EE..||\n{0}".format("||" * 8)
    expect(map_text(page)).to_have_value(painted)
    expect(verdict(page)).to_contain_text("Difficulty:")
    check_page(page, "discord-editor")
    button(page, "Keep").click()
    expect(page.get_by_role("radio", name="Mine On the shelf.")).to_be_checked()
    page.get_by_role("button", name="Start", exact=True).click()
    expect(page.get_by_role("heading", name="Mine Turn 1")).to_be_visible()
    expect(page.get_by_text("Die, 1–4")).to_be_visible()
    assert page.locator(".portrait use").first.evaluate("(use) => use.getBBox().width")


@pytest.mark.both_transports
def test_starting_from_a_built_in_maze_loses_nothing(editing):
    page = editing(SMALL)
    page.get_by_label("Start from").select_option(label="Discord's Labyrinth")
    expect(map_text(page)).to_have_value(str(load_maze("labyrinth")).split("\n", 1)[1])
    page.get_by_role("radio", name="Your own maze").click()
    expect(map_text(page)).to_have_value(SMALL)


def test_a_link_holds_a_maze_and_its_seed(serve, visit, tmp_path):
    (path := tmp_path / "lanes.txt").write_text(lanes(TS="g1tt.."), encoding="utf-8")
    seed = 2**64 + 77  # More digits than a browser's numbers keep.
    server = serve("discord", "play", "--map", path, "--seed", seed, "--no-save", "--web")
    page = visit(server.url)
    tap(button(page, "Share"))
    friend = visit(page.get_by_role("dialog").locator("code").inner_text(), wait=False)
    expect(map_text(friend)).to_have_value(server.state()["view"]["map"])
    button(friend, "Share").click()
    friend.goto(friend.locator(".maze-editor code").first.inner_text())
    friend.get_by_role("button", name="Start", exact=True).click()
    expect(friend.get_by_role("heading", name="lanes Turn 1")).to_be_visible()
    assert server.state(friend.url)["view"] == server.state()["view"]


@pytest.mark.both_transports
def test_after_a_game_the_same_maze_is_offered_again(serve, visit):
    server = serve("discord", "play", "--map", "labyrinth", "--seed", 5, "--no-save", "--web")
    server.play(*["m TS"] * 5)
    page = visit(server.url)
    check_page(page, "discord-over")
    page.get_by_role("link", name="New game").click()
    expect(page.get_by_role("radio", name=re.compile("^Discord's Labyrinth"))).to_be_checked()
    page.goto(server.url)
    settle(page)
    button(page, "Play again").click()
    expect(page.get_by_role("heading", name="Discord's Labyrinth Turn 1")).to_be_visible()
