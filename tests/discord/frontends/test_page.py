"""The garden, in a real browser."""

import re

import pytest
from playwright.sync_api import expect

from tablekit_discord.rules.maze import EMPTY, SYMBOLS
from tablekit_discord.rules.ponies import ABILITIES, CODES, NAMES
from tests.browser import check_page, tap
from tests.discord.frontends.pages import button, figure, press, story, tab_to, table, touch
from tests.discord.support import lanes

__all__ = ["table"]

# Each pony is one step from the goal.
SPRINT = "\n".join(f"{code}EE" for code in CODES)
# After `PERIL_TURNS` Twilight has 2 Fear and a ghost ahead, and there are gems to calm her.
PERIL = lanes(TS="f2f1....", RA="g1......")
PERIL_TURNS = ["roll 1", "m TS", "roll 1", "m RA", "roll 1"]


def cells_of(path):
    """The rows and columns that an SVG path passes through."""
    points = re.findall(r"(\d+) (\d+)", path.get_attribute("d"))
    return [[int(y) // 100, int(x) // 100] for x, y in points]


def shape(target):
    """Every element under a target, with its attributes in one order, and its text."""
    return target.evaluate("""(root) => [...root.querySelectorAll("*")].map((each) => [
      each.tagName,
      [...each.attributes].map(({ name, value }) => `${name}=${value.trim()}`).sort(),
      each.textContent,
    ])""")


def is_in_sight(target):
    box, window = target.bounding_box(), target.page.locator(".garden").bounding_box()
    return all(
        0 < box[start] + box[size] / 2 - window[start] < window[size]
        for start, size in (("x", "width"), ("y", "height"))
    )


@pytest.mark.both_transports
def test_from_the_start_page_to_a_win_by_taps_on_a_phone(serve, visit):
    page = visit(serve("web").url, "phone", has_touch=True)
    page.get_by_role("radio", name="Discord's game").tap()
    page.get_by_role("radio", name="Your own maze").tap()
    file = {"name": "<img src=x>.txt", "mimeType": "text/plain", "buffer": SPRINT.encode()}
    page.get_by_label("Or a file").filter(visible=True).set_input_files(file)
    page.get_by_role("button", name="Start", exact=True).tap()
    expect(page.get_by_role("heading", name="<img src=x> Turn 1")).to_be_visible()
    check_page(page, "discord-move")
    for name in NAMES:
        touch(button(page, f"{name}: (Move 1|Wins!) arrives"))
    expect(story(page)).to_contain_text("The ponies win! All six ponies arrived in 6 turns.")
    check_page(page, "discord-won")
    touch(page.get_by_role("link", name="New game"))
    expect(page.get_by_role("radio", name="Discord's game")).to_be_visible()


@pytest.mark.both_transports
def test_a_whole_game_by_keyboard(table):
    server, page = table(SPRINT)
    tab_to(button(page, "Roll 2"))
    press(page, "Enter")
    assert server.state()["view"]["die"] == 2
    tab_to(button(page, "Rarity: Move"))
    expect(page.locator(".trail.RA")).to_have_count(1)
    press(page, "Space")
    assert server.state()["view"]["ponies"]["RA"]["arrived"]
    for _ in range(5):  # The focus goes from the die to a pony and back.
        press(page, "Enter")
        press(page, "Enter")
    expect(story(page)).to_contain_text("The ponies win!")
    expect(story(page)).to_be_focused()


def test_own_dice_offer_the_sides_that_the_die_has_now(table):
    server, page = table(lanes(AJ="w1......"), size="phone")
    expect(button(page, "Roll")).to_have_count(6)
    expect(button(page, ".*: Move")).to_have_count(0)
    expect(button(page, "Hint")).to_be_disabled()
    tap(button(page, "Roll 1"))
    expect(button(page, "Roll 1")).to_be_disabled()
    tap(button(page, "Applejack: Move"))
    expect(story(page)).to_contain_text("+1 Willpower.")
    check_page(page, "discord-throw")
    tap(button(page, "Roll 7"))
    assert server.state()["view"]["die"] == 7


def test_a_die_of_many_sides_is_typed(table):
    server, page = table(lanes(speed=98))
    page.get_by_label("Your die shows").fill("77")
    tap(button(page, "Roll"))
    assert server.state()["view"]["die"] == 77


def test_pointing_shows_her_path_her_landing_and_the_traps_that_it_would_activate(table):
    server, page = table(lanes(TS="..t4....", RD="t5..t4"), "roll 3")
    view = server.state()["view"]
    expect(page.locator(".landing .frame")).to_have_count(6)
    expect(page.locator(".trail")).to_have_count(0)
    button(page, "Twilight Sparkle: Move 2 trap").hover()
    assert cells_of(page.locator(".trail .band")) == [[0, 0], *view["ponies"]["TS"]["path"]]
    assert cells_of(page.locator(".trail .stride"))[-1] == [0, 2]
    assert cells_of(page.locator(".linked")) == [[0, 2], [2, 3]]
    expect(story(page)).to_contain_text(ABILITIES[0])

    tap(figure(page, "PP"))
    assert server.state()["view"]["ponies"]["PP"]["col"] == 3


def test_a_finger_on_the_maze_points_first_and_then_moves(table):
    server, page = table(lanes(TS="t4..", RD="......t4"), "roll 3", has_touch=True)
    touch(page.locator("[data-link]").last)
    assert cells_of(page.locator(".linked")) == [[0, 1], [2, 4]]
    touch(figure(page, "AJ"))
    expect(page.locator(".trail.AJ")).to_have_count(1)
    assert server.state()["phase"] == "move"
    touch(figure(page, "AJ"))
    assert server.state()["view"]["ponies"]["AJ"]["col"] == 3


@pytest.mark.both_transports
def test_a_losing_move_is_warned_of_and_asks_first(table):
    server, page = table(PERIL, *PERIL_TURNS)
    expect(story(page)).to_contain_text(
        "Moving Twilight Sparkle would lose without a calm. Any other move is safe."
    )
    check_page(page, "discord-danger")
    tap(button(page, "Twilight Sparkle: Calm first!"))
    tap(button(page, "Go back"))
    assert server.state()["view"]["turn"] == 3

    tap(button(page, "Twilight Sparkle: Calm first!"))
    tap(button(page, "Move anyway"))
    expect(story(page)).to_contain_text("Discord wins. Twilight Sparkle panicked")
    check_page(page, "discord-lost")

    tap(button(page, "Take it back"))
    tap(button(page, "Twilight Sparkle: Calm first!"))
    tap(button(page, "Calm Twilight Sparkle, then move"))
    expect(page.get_by_role("heading", name="Turn 4")).to_be_visible()
    assert server.state()["view"]["ponies"]["TS"]["fear"] == 2

    expect(button(page, "Calm Rarity")).to_be_disabled()
    tap(button(page, "Calm Twilight"))
    expect(page.locator(".card.TS").get_by_role("img", name="Fear 1")).to_be_visible()


@pytest.mark.both_transports
def test_a_hint_changes_nothing_until_it_is_followed(table):
    server, page = table(PERIL, *PERIL_TURNS, size="phone")
    before = server.state()
    *_, advised = server.send("hint")["events"][0]["commands"]
    code = advised.split()[1]
    tap(button(page, "Hint"))
    expect(story(page)).to_contain_text(f"ove {NAMES[CODES.index(code)]}")
    expect(page.locator(f".trail.{code}")).to_have_count(1)
    check_page(page, "discord-hint")
    assert server.state() == before
    tap(button(page, "Do it"))
    expect(button(page, "Do it")).to_have_count(0)
    landing = before["view"]["ponies"][code]["preview"]
    assert server.state()["view"]["ponies"][code]["col"] == landing["col"]


def test_every_symbol_is_drawn_and_explained_within_100_kb_as_sent(table):
    symbols = [symbol for symbol in SYMBOLS if symbol not in (*CODES, EMPTY, "||", "EE")]
    _, page = table(lanes(TS="".join(symbols)))
    expect(page.locator(".garden title")).to_have_count(len(symbols) + len(CODES))
    tap(button(page, "Rules"))
    sizes = page.evaluate("performance.getEntries().map((entry) => entry.encodedBodySize ?? 0)")
    assert 30_000 < sum(sizes) < 100_000
    for ability in ABILITIES:
        expect(page.get_by_role("dialog")).to_contain_text(ability)
    check_page(page, "discord-rules")
    blank = "[...document.querySelectorAll('use')].filter((use) => !use.getBBox().width).length"
    assert page.evaluate(blank) == 0


def test_ponies_that_share_a_cell_can_each_be_pointed_at(table):
    turns = [line for place in range(5) for line in (f"roll {5 - place}", f"m {CODES[place]}")]
    text = "".join(CODES) + ".." * 3 + "EE"
    server, page = table(text, *turns, size="phone")
    assert {pony["col"] for pony in server.state()["view"]["ponies"].values()} == {5}
    for code in CODES:
        figure(page, code).hover()
        expect(page.locator(f".trail.{code}")).to_have_count(1)


def test_the_largest_maze_draws_what_is_in_sight_and_follows_the_ponies(table):
    rows = [["g1"] * 200 for _ in range(200)]
    for place, code in enumerate(("EE", *CODES)):
        rows[place * 33][place * 33] = code
    _, page = table("\n".join(map("".join, rows)), "roll 2", size="phone")
    assert page.locator(".garden use").count() < 3000
    assert is_in_sight(figure(page, "TS"))
    assert not is_in_sight(figure(page, "PP"))
    tap(button(page, "Pinkie Pie Fear"))
    assert is_in_sight(figure(page, "PP"))
    expect(page.locator(".garden [transform='translate(19700 19700)']")).to_have_count(1)
    tap(button(page, "Zoom"))
    assert all(is_in_sight(figure(page, code)) for code in CODES)


def test_a_page_that_followed_the_game_is_the_same_as_one_opened_now(table, visit):
    server, page = table(lanes(TS="f1t4..", RD="g1t4..", AJ="w1..", FS="f-w-"), "roll 1")
    page.evaluate("window.kept = document.querySelector('.figure.PP')")
    for code in ("TS", "RD", "RD", "FS"):
        for line in (f"m {code}", "roll 1", "undo 2", "redo 2"):
            revision = server.play(line)["revision"]
            page.wait_for_selector(f"body[data-revision='{revision}']")
    fresh = visit(server.url)
    for part in (".map", ".cards"):
        assert shape(page.locator(part)) == shape(fresh.locator(part))
    assert page.evaluate("kept.isConnected")  # What has not changed is not drawn again.


@pytest.mark.parametrize(("motion", "moves"), [("no-preference", True), ("reduce", False)])
def test_a_pony_walks_unless_motion_is_reduced(table, motion, moves):
    _, page = table(lanes(), "roll 4", reduced_motion=motion)
    page.evaluate("""() => {
      const { animate } = Element.prototype;
      window.walked = false;
      Element.prototype.animate = function (...how) {
        window.walked = true;
        return animate.apply(this, how);
      };
    }""")
    tap(button(page, "Rarity: Move"))
    assert page.evaluate("walked") is moves
