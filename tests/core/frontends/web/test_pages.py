"""The start page, the plain page and what all pages share, in Chromium."""

import pytest
from playwright.sync_api import expect

from tests.browser import button, check_page, command, settle, tap

pytestmark = pytest.mark.both_transports

MARKUP = "<img src=x onerror=alert(1)>"
OFF_THE_AIR = "net::ERR_"


def test_a_game_without_a_page_is_played_from_the_start_page_by_taps(tictactoe, serve, visit):
    server = serve("web")
    page = visit(server.url, "phone")
    page.get_by_role("radio", name="Tictactoe").check()
    tap(button(page, "Start"))
    for cell in (1, 4, 2, 5):
        tap(button(page, f"mark {cell}"))
    expect(page.locator("main pre")).to_have_text("X X 3\nO O 6\n7 8 9")
    check_page(page, "plain")
    tap(button(page, "mark 3"))
    expect(page.get_by_role("heading", name="X has three in a row.")).to_be_visible()

    tap(page.get_by_role("link", name="New game"))
    expect(page.get_by_role("link", name="X has three in a row.")).to_be_visible()
    check_page(page, "start")
    tap(page.get_by_role("link", name="X has three in a row."))
    tap(button(page, "Undo"))
    expect(button(page, "mark 3")).to_be_visible()


def test_the_form_shows_errors_and_warnings_as_text_before_it_starts(roster, serve, visit, home):
    server = serve("web")
    page = visit(server.url)
    page.get_by_role("radio", name="Roll call").check()
    expect(page.get_by_label("Names")).to_be_hidden()
    page.get_by_role("radio", name="Your own").check()
    page.get_by_label("Names").fill("nobody")
    tap(button(page, "Start"))
    expect(page.get_by_role("alert")).to_have_text("nobody cannot be called.")

    data = f"Zoë\r\n{MARKUP}\r\n{MARKUP}\r\n".encode("utf-16")
    upload = {"name": "class 4.txt", "mimeType": "text/plain", "buffer": data}
    page.get_by_label("Or a file").set_input_files(upload)
    page.get_by_label("Seed").fill("12345678901234567891")
    tap(button(page, "More"))
    tap(button(page, "Start"))
    expect(page.get_by_role("listitem")).to_have_text([f"{MARKUP} is listed twice."])
    assert not list(home.glob("saves/*"))
    check_page(page, "warnings")

    tap(button(page, "Start anyway"))
    expect(page.get_by_role("heading", name="class 4")).to_be_visible()
    view = server.play(*["call"] * 4, table=page.url)["view"]
    assert view["seed"] == 12345678901234567891
    expect(page.get_by_role("listitem")).to_have_text(["Zoë", MARKUP, MARKUP, "Zoë"])
    assert page.locator("img").count() == 0


def test_two_devices_show_one_game_and_a_reload_loses_nothing(roster, serve, visit):
    server = serve("roster", "--web")
    tablet, phone = visit(server.url), visit(server.url, "phone")
    tap(button(phone, "So far"))
    tap(button(tablet, "Call"))
    expect(phone.get_by_role("listitem")).to_have_text(["a"])
    expect(phone.get_by_role("dialog")).to_have_count(0)  # It spoke of the game as it was.
    tap(button(phone, "Undo"))
    expect(tablet.get_by_role("listitem")).to_have_count(0)
    tablet.reload()
    expect(button(tablet, "Undo")).to_be_disabled()
    tap(button(tablet, "Redo"))
    expect(phone.get_by_role("listitem")).to_have_text(["a"])


def test_a_tap_acts_once_and_on_the_game_that_was_seen(roster, serve, visit):
    server = serve("roster", "--web")
    page = visit(server.url)
    button(page, "Call").dblclick()
    settle(page)
    assert server.state()["view"]["names"] == ["a"]

    # The answer arrives between the halves of a double click. The times are given, not waited for.
    box, mouse = button(page, "Call").bounding_box(), page.context.new_cdp_session(page)
    now = page.evaluate("Date.now() / 1000")
    for count, delay in ((1, 0), (2, 0.15), (3, 0.6)):
        for kind in ("mousePressed", "mouseReleased"):
            where = {"x": box["x"] + 9, "y": box["y"] + 9, "button": "left", "type": kind}
            mouse.send(
                "Input.dispatchMouseEvent", where | {"clickCount": count, "timestamp": now + delay}
            )
        settle(page)
    assert server.state()["view"]["names"] == ["a", "b", "c"]

    # Another player's step arrives while a finger is down.
    button(page, "Undo").hover()
    page.mouse.down()
    server.play("call")
    expect(page.get_by_role("listitem")).to_have_count(4)
    page.mouse.up()
    expect(page.get_by_text("The game has moved on")).to_be_visible()
    assert server.state()["view"]["names"] == ["a", "b", "c", "d"]


def test_a_fingers_double_tap_acts_once(roster, serve, visit):
    server = serve("roster", "--web")
    page = visit(server.url, "phone", has_touch=True, is_mobile=True)
    box, screen = button(page, "Call").bounding_box(), page.context.new_cdp_session(page)
    now = page.evaluate("Date.now() / 1000")
    for delay in (0, 0.15, 0.6):
        for kind, points in (
            ("touchStart", [{"x": box["x"] + 9, "y": box["y"] + 9}]),
            ("touchEnd", []),
        ):
            touch = {"type": kind, "touchPoints": points, "timestamp": now + delay}
            screen.send("Input.dispatchTouchEvent", touch)
        expect(page.get_by_role("listitem")).to_have_count(2 if delay > 0.3 else 1)
    settle(page)
    assert server.state()["view"]["names"] == ["a", "b"]


def test_the_keyboard_alone_plays_and_the_bar_is_at_hand(roster, serve, visit):
    page = visit(serve("roster", "--web").url, "phone")
    for key in ("Shift+Tab", "Shift+Tab", "Enter", "Enter"):  # Focus outlives the redrawing.
        page.keyboard.press(key)
        settle(page)
    expect(page.get_by_role("listitem")).to_have_text(["a", "b"])

    box = page.get_by_role("textbox", name="Command")
    command(page, "cal")
    expect(page.get_by_text("Did you mean call?")).to_be_visible()
    expect(box).to_have_value("cal")
    check_page(page, "refusal")
    command(page, "hint")
    tap(button(page.get_by_role("dialog"), "call"))
    expect(page.get_by_role("listitem")).to_have_count(3)
    box.press("ArrowUp")
    expect(box).to_have_value("hint")

    tap(button(page, "Log"))
    expect(page.get_by_role("dialog")).to_contain_text("Called c.")
    check_page(page, "log")
    page.keyboard.press("Escape")
    expect(button(page, "Log")).to_be_focused()
    tap(button(page, "Menu"))
    tap(button(page, "Commands"))
    expect(page.get_by_role("dialog")).to_contain_text("undo [N]")
    check_page(page, "help")


@pytest.mark.served_only
def test_the_bar_keeps_to_one_line_on_an_upright_tablet(serve, visit):
    page = visit(serve("discord", "play", "--web").url)
    wide = page.locator("h1").bounding_box()
    page.set_viewport_size({"width": 768, "height": 1024})
    assert page.locator("h1").bounding_box() == wide


@pytest.mark.parametrize("flags", [[], ["--lan"]], ids=["loopback", "lan"])
@pytest.mark.served_only
def test_an_open_page_outlives_the_server(roster, serve, visit, flags):
    server = serve("web", *flags)
    page = visit(server.url, allow=OFF_THE_AIR)
    page.get_by_role("radio", name="Roll call").check()
    tap(button(page, "Start"))
    tap(button(page, "Call"))
    server.kill()
    expect(page.get_by_text("The connection is lost")).to_be_visible()
    tap(button(page, "Call"))
    expect(page.get_by_text("The server did not answer")).to_be_visible()

    serve("web", *flags, port=server.port)
    expect(page.get_by_text("The connection is lost")).to_have_count(0)
    tap(button(page, "Call"))
    expect(page.get_by_role("listitem")).to_have_text(["a", "b"])


@pytest.mark.served_only
def test_a_page_says_why_its_game_is_gone(roster, serve, visit):
    server = serve("roster", "--web", "--no-save")
    page = visit(server.url, allow=f"{OFF_THE_AIR}|404")
    server.kill()
    serve("web", port=server.port)
    expect(page.get_by_text("There is no such game")).to_be_visible()
    page.reload()
    expect(page.get_by_role("link", name="Pick a game")).to_be_visible()


def test_a_sleeping_phone_catches_up_and_keeps_the_screen_on(roster, serve, visit):
    server = serve("roster", "--web")
    page = visit(server.url, "phone")
    page.add_init_script("""
        window.locks = [];
        navigator.wakeLock.request = async () => (locks.push(new EventTarget()), locks.at(-1));
        window.sleep = (value) => {
            Object.defineProperty(document, "hidden", { value, configurable: true });
            if (value) locks.at(-1).dispatchEvent(new Event("release"));
            document.dispatchEvent(new Event("visibilitychange"));
        };""")
    page.reload()
    settle(page)
    page.evaluate("sleep(true)")
    server.play("call", "call")
    assert page.get_by_role("listitem").count() == 0
    page.evaluate("sleep(false)")
    expect(page.get_by_role("listitem")).to_have_text(["a", "b"])
    assert page.evaluate("locks.length") == 2


@pytest.mark.served_only
def test_a_connection_that_goes_silent_is_lost_and_made_again(roster, serve, visit):
    page = visit(serve("roster", "--web").url)
    page.clock.install(time=0)
    page.reload()
    settle(page)
    page.clock.pause_at(600)  # Ten minutes on, and the server's pings are still to come.
    expect(page.get_by_text("The connection is lost")).to_be_visible()
    page.clock.resume()
    expect(page.get_by_text("The connection is lost")).to_have_count(0)


@pytest.mark.served_only
def test_a_game_that_is_not_being_saved_says_so_until_it_is(roster, serve, visit, tmp_path):
    in_the_way = tmp_path / "folder"
    in_the_way.touch()
    page = visit(serve("roster", "--web", "--save", in_the_way / "game.jsonl").url)
    expect(page.get_by_text("not being saved")).to_be_visible()
    check_page(page, "unsaved")
    in_the_way.unlink()
    tap(button(page, "Call"))
    expect(page.get_by_text("not being saved")).to_have_count(0)


@pytest.mark.served_only
def test_the_menu_invites_the_room_to_this_table(roster, serve, visit):
    server = serve("roster", "--web", "--lan")
    page = visit(server.url, "phone")
    tap(button(page, "Menu"))
    token = server.url.partition("?")[2]
    expect(page.get_by_role("dialog")).to_contain_text(f":{server.port}{server.home}?{token}")
    expect(page.get_by_role("img", name="QR code")).not_to_have_js_property("naturalWidth", 0)
    check_page(page, "menu")

    stranger = visit(server.url.partition("?")[0], allow="403", wait=False)
    expect(stranger.get_by_text("This table is by invitation.")).to_be_visible()


@pytest.mark.served_only
def test_undo_and_redo_wait_for_the_game(roster, serve, visit):
    page = visit(serve("roster", "--web").url)
    page.route("**/events", lambda _: None)
    page.reload()
    expect(button(page, "Undo")).to_be_disabled()
    expect(button(page, "Redo")).to_be_disabled()
