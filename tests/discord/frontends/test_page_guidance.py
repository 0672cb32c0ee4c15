"""The page never misleads: what a click, a key, a warning or a button seems to do, it does."""

import re

import pytest
from playwright.sync_api import expect

from tablekit_discord.rules.ponies import CODES
from tests.browser import check_page, command, settle, tap
from tests.discord.frontends.pages import button, figure, press, story, tab_to, table, touch
from tests.discord.support import lanes

__all__ = ["table"]

CODE = re.compile(rf"\b({'|'.join(CODES)}|[wfg][12]|tt|EE)\b")
# Fluttershy then has Fear 2, and takes fright this turn unless she moves.
FRIGHT = lanes(FS="f2" + ".." * 9, RA="g1" + ".." * 9)


def fright_turns(first):
    return ["roll 1", "m FS", "roll 1", f"m {first}", "roll 1", "m TS", "roll 1"]


@pytest.fixture
def thrown(serve, visit):
    """A built-in maze with a seed, after some commands."""

    def sit(maze, seed, *commands, size="tablet", **options):
        server = serve("discord", "play", "--map", maze, "--seed", seed, "--no-save", "--web")
        if commands:
            server.play(*commands)
        return server, visit(server.url, size, **options)

    return sit


def steps_left(server):
    return {code: pony["steps_left"] for code, pony in server.state()["view"]["ponies"].items()}


def centre(target):
    box = target.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_a_click_on_a_pony_moves_her_whatever_landing_lies_over_her(thrown):
    server, page = thrown("garden", 3, "m TS", "m RD")
    before = steps_left(server)
    for code in CODES:
        x, y = centre(figure(page, code).locator(".halo"))
        for across, down in (-8, -8), (8, -8), (-8, 8), (8, 8), (0, 0):
            page.mouse.move(x + across, y + down)
            assert page.locator(".trail").get_attribute("class") == f"trail {code}"
    page.mouse.click(*centre(figure(page, "RD").locator(".halo")))
    settle(page)
    assert [code for code, steps in steps_left(server).items() if steps != before[code]] == ["RD"]


@pytest.mark.both_transports
def test_when_every_move_loses_do_it_goes_back_as_the_hint_says(thrown):
    server, page = thrown("labyrinth", 5, *["m TS"] * 4)
    expect(story(page)).to_contain_text("Every move would lose")
    tap(button(page, "Hint"))
    expect(story(page)).to_contain_text("Go back to turn 4.")
    tap(button(page, "Do it"))
    assert (server.state()["phase"], server.state()["view"]["turn"]) == ("move", 4)


def test_the_first_tap_in_the_maze_never_moves_a_pony(thrown):
    server, page = thrown("garden", 1, size="phone", has_touch=True)
    *_, advised = server.send("hint")["events"][0]["commands"]
    for before, code in ("Applejack Fear", "AJ"), ("Hint", advised[2:]):
        touch(button(page, before))
        page.touchscreen.tap(*centre(figure(page, code).locator(".halo")))
        settle(page)
        expect(page.locator(f".trail.{code}")).to_have_count(1)
        assert server.state()["view"]["turn"] == 1


def test_a_held_enter_plays_one_turn(thrown):
    server, page = thrown("garden", 1)
    tab_to(button(page, "Rarity: Move"))
    for _ in range(4):
        page.keyboard.down("Enter")
        settle(page)
    page.keyboard.up("Enter")
    assert server.state()["view"]["turn"] == 2


@pytest.mark.parametrize(
    ("first", "label", "unless"),
    [("AJ", "Loses!", ""), ("RA", "Calm Fluttershy!", " without a calm")],
)
def test_a_move_that_loses_by_another_names_her_and_the_safe_move(table, first, label, unless):
    _, page = table(FRIGHT, *fright_turns(first), size="phone")
    expect(button(page, f"Applejack: {label} Fluttershy panics: standing still")).to_be_visible()
    expect(story(page)).to_contain_text(
        f"Moving Fluttershy is safe. Any other move would lose{unless}."
    )
    expect(page.locator(".calm.advised")).to_have_count(0)
    check_page(page, "discord-fright")


def test_the_news_stays_in_sight_in_a_low_window_whatever_is_pointed_at(thrown):
    _, page = thrown("labyrinth", 11)
    for width, height in (1366, 650), (1000, 600), (1920, 1080), (390, 844):
        page.set_viewport_size({"width": width, "height": height})
        command(page, "m PP")
        news = story(page).get_by_text("Turn 1: Pinkie Pie moves")
        button(page, "Rarity Fear").hover()
        expect(story(page)).to_contain_text("Earns 1 + Willpower gems")
        expect(news).to_be_in_viewport(ratio=1)
        tap(button(page, "Hint"))
        expect(news).to_be_in_viewport(ratio=1)
        command(page, "undo")


def test_the_focus_stays_after_a_calm_and_returns_to_hint_after_do_it(table, thrown):
    server, page = table(FRIGHT, *fright_turns("RA"))
    tab_to(button(page, "Calm Fluttershy"))
    for _ in range(2):  # The second leaves her no Fear to calm.
        press(page, "Enter")
        expect(button(page, "Calm Fluttershy")).to_be_focused()
    assert server.state()["view"]["ponies"]["FS"]["fear"] == 0

    server, page = thrown("garden", 1)
    tab_to(button(page, "Hint"))
    for focused in "Do it", "Hint", "Do it", "Hint":
        press(page, "Enter")
        expect(button(page, focused)).to_be_focused()
    assert server.state()["view"]["turn"] == 3


def test_an_uncommon_die_is_explained_and_a_large_one_takes_enter(table):
    server, page = table(lanes(speed=13, AJ="w1......"), size="phone")
    expect(page.get_by_text("Throw a d20, and again while it is over 15.")).to_be_visible()
    check_page(page, "discord-large-die")
    page.get_by_label("Your die shows").fill("15")
    press(page, "Enter")
    assert server.state()["view"]["die"] == 15


def test_the_page_and_its_log_use_names_and_turn_numbers(thrown):
    _, page = thrown("garden", 3, "m ts", "move rai", "m AJ", "m PP", "undo")
    expect(story(page)).to_contain_text("Took back “Move Pinkie Pie”.")
    expect(page.locator(".card.TS")).to_contain_text(re.compile("Fear.*Willpower"))
    tap(button(page, "Hint"))
    assert not CODE.search(page.locator("body").text_content())
    tap(button(page, "Log"))
    log = page.get_by_role("dialog")
    expect(log).to_contain_text(re.compile("Move Rainbow Dash.*Turn 2: Rainbow Dash moves"))
    assert not CODE.search(log.text_content())


@pytest.mark.both_transports
def test_the_review_plays_on_from_the_costliest_move(thrown):
    server, page = thrown("labyrinth", 5, *["m TS"] * 5, size="phone")
    _, costliest, *_ = server.send("review")["events"]
    tap(button(page, "Review"))
    review = page.get_by_role("dialog", name="Review")
    expect(review).to_contain_text("Twilight Sparkle panicked on turn 5.")
    expect(review).to_contain_text("Turn 4: it was better to move")
    assert not CODE.search(review.text_content())
    check_page(page, "discord-review")
    tap(button(page, "Play on with the better move").first)
    expect(page.locator(".headline")).to_contain_text("Turn 4:")
    assert server.send("log 1")["events"][0]["text"].startswith(f"4. {costliest['commands'][-1]}")
