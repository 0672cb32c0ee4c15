"""The start page as a group's home: its texts, its choices and its saves."""

import pytest
from playwright.sync_api import expect

from tests.browser import button, check_page, settle, tap
from tests.core.frontends.web.roster.plugin import SHELF
from tests.support import replies

pytestmark = pytest.mark.both_transports


def upload(name, data):
    return {"name": name, "mimeType": "text/plain", "buffer": data}


@pytest.fixture
def page(roster, serve, visit):
    page = visit(serve("web").url, "phone")
    page.get_by_role("radio", name="Roll call").check()
    page.get_by_role("radio", name="Your own").check()
    return page


def test_nothing_typed_is_lost_to_a_file_a_reload_or_back(page):
    names = page.get_by_label("Names")
    names.fill("Ann\nBo")
    page.get_by_label("Or a file").set_input_files(upload("class.txt", "Zoë".encode("utf-16")))
    expect(names).to_have_value("Zoë")
    tap(button(page, "More"))
    page.get_by_label("Seed").fill("7")
    page.reload()
    expect(names).to_have_value("Zoë")
    expect(page.get_by_label("Seed")).to_have_value("7")
    page.get_by_role("radio", name="Your own").check()
    expect(names).to_have_value("Ann\nBo")

    button(page, "Start").click()
    expect(button(page, "Call")).to_be_visible()
    page.go_back()
    expect(names).to_have_value("Ann\nBo")
    expect(page.get_by_label("Times over")).to_have_value("2")
    expect(page.get_by_label("Seed")).to_have_value("")
    tap(button(page, "Discard"))
    expect(names).to_have_value("")
    tap(button(page, "Bring it back"))
    expect(names).to_have_value("Ann\nBo")


def test_two_tabs_do_not_write_over_each_others_text(page):
    other = page.context.new_page()
    other.goto(page.url)
    other.get_by_label("Names").fill("Theirs")
    page.get_by_label("Names").fill("Ours")
    page.reload()
    expect(page.get_by_label("Names")).to_have_value("Ours")
    page.get_by_role("radio", name="Unnamed").check()
    expect(page.get_by_label("Names")).to_have_value("Theirs")


def test_a_browser_that_stores_nothing_says_so(page):
    page.evaluate("void (Storage.prototype.setItem = () => { throw new Error('full'); })")
    page.get_by_label("Names").fill("Ann")
    expect(page.get_by_text("cannot store this text")).to_be_visible()
    page.once("dialog", lambda leaving: leaving.accept())
    button(page, "Start").click()
    expect(button(page, "Call")).to_be_visible()


@pytest.mark.served_only
def test_a_text_is_kept_edited_renamed_exported_deleted_and_brought_back(page):
    names, name = page.get_by_label("Names"), page.get_by_label("Its name")

    def do(label, told):
        tap(button(page, label))
        expect(page.get_by_role("status").filter(has_text=told)).to_be_visible()

    names.fill("Ann")
    do("Keep on the shelf", "Give it a name")
    name.fill("<b>4a")
    do("Keep on the shelf", "is on the shelf")
    expect(page.get_by_role("radio", name="<b>4a On the shelf.")).to_be_checked()
    names.fill("Ann\nBo")
    check_page(page, "shelf")
    page.reload()
    expect(page.get_by_role("radio", name="changes not kept")).to_be_checked()
    assert SHELF.get("<b>4a").text == "Ann"
    do("Keep changes", "is on the shelf")

    SHELF.keep("5a", "Cy")
    name.fill("5A")
    do("Rename", "already")
    do("Replace it", "5A is on the shelf")
    assert (SHELF.names(), SHELF.get("5a").text) == (["5A"], "Ann\nBo")
    with page.expect_download() as exported:
        tap(button(page, "Export"))
    assert exported.value.path().read_text() == "Ann\nBo"
    do("Delete", "is deleted")
    assert SHELF.names() == []
    do("Bring it back", "is on the shelf")
    button(page, "Start").click()
    expect(page.get_by_role("heading", name="5A")).to_be_visible()


def test_a_link_fills_in_the_form_and_takes_no_draft_away(page):
    page.get_by_label("Names").fill("Mine")
    tap(button(page, "More"))
    link = page.evaluate("""async () => (await import("/static/tablekit.js")).startLink(
        "roster", {roll: "own", list: {name: "Theirs", text: "Zoë 🧟"}}, 12)""")
    page.goto(link)
    expect(page.get_by_label("Names")).to_have_value("Zoë 🧟")
    expect(page.get_by_label("Seed")).to_have_value("12")
    expect(page.get_by_label("Times over")).to_have_value("1")
    page.get_by_role("radio", name="Your own").check()
    expect(page.get_by_label("Names")).to_have_value("Mine")
    page.goto(link[:-9])
    expect(page.get_by_text("That link is not whole")).to_be_visible()


@pytest.mark.served_only
def test_saves_are_told_apart_named_moved_deleted_and_brought_back(serve, visit):
    replies("horde", "run", "--deck", "slivers", "--players", 3, lines=["life -7"])
    replies("discord", "play", "--map", "thicket")
    page = visit(serve("web").url, "phone")
    expect(page.get_by_role("link", name="Thicket")).to_contain_text("Turn 1")
    expect(page.get_by_role("link", name="The Horde")).to_contain_text("3 players, 53 life")

    tap(page.get_by_role("button", name="Name, download or delete: Sliver"))
    page.get_by_role("dialog").get_by_label("Name").fill("Friday <i>")
    check_page(page, "save")
    tap(button(page, "Rename"))
    tap(page.get_by_role("button", name="Name, download or delete: Friday <i>"))
    with page.expect_download() as fetched:
        tap(button(page, "Download"))
    tap(button(page, "Delete"))
    expect(page.get_by_role("link")).to_have_count(1)
    tap(button(page, "Bring it back"))
    expect(page.get_by_role("link")).to_have_count(2)

    tap(page.get_by_role("button", name="Name, download or delete: Friday <i>"))
    tap(button(page, "Delete"))
    expect(page.get_by_role("link")).to_have_count(1)
    page.reload()
    tap(button(page, "Deleted games"))
    tap(button(page, "Bring back"))
    expect(page.get_by_role("link", name="Friday <i>")).to_be_visible()

    chooser = page.get_by_label("Upload a save")
    chooser.set_input_files(upload("notes.jsonl", b"{}"))
    expect(page.get_by_text("notes.jsonl is not a tablekit save.")).to_be_visible()
    chooser.set_input_files(upload("Copy.jsonl", fetched.value.path().read_bytes()))
    expect(page.get_by_role("link", name="Copy")).to_be_visible()
    check_page(page, "saves")
    page.get_by_role("link", name="Copy").click()
    expect(button(page, "Life 53")).to_be_visible()
    page.go_back()  # A game that has just been left is not in use.
    tap(page.get_by_role("button", name="Name, download or delete: Copy"))
    tap(button(page, "Delete"))
    expect(page.get_by_text("Copy is deleted.")).to_be_visible()


def test_the_shelf_and_a_saves_file_outlast_a_reload(page):
    page.get_by_label("Names").fill("Ann")
    page.get_by_label("Its name").fill("4a")
    tap(button(page, "Keep on the shelf"))
    button(page, "Start").click()
    tap(button(page, "Call"))
    page.go_back()
    expect(page.get_by_role("radio", name="4a On the shelf.")).to_be_checked()
    tap(page.get_by_role("button", name="Name, download or delete"))
    with page.expect_download() as fetched:
        tap(button(page, "Download"))
    tap(button(page.get_by_role("dialog"), "Delete"))
    expect(page.get_by_text("Roll call is deleted.")).to_be_visible()
    file = upload("Again.jsonl", fetched.value.path().read_bytes())
    page.get_by_label("Upload a save").set_input_files(file)
    page.get_by_role("link", name="Again").click()
    expect(page.get_by_role("listitem")).to_have_text(["Ann"])


@pytest.mark.served_only
def test_after_a_crash_the_interrupted_game_is_offered(serve, visit):
    crashed = serve("horde", "run", "--web", "--players", 2)
    assert "unfinished" not in crashed.printed
    crashed.play("life -3")
    crashed.kill()
    serve("horde", "run", "--web").kill()  # One in which nothing was played does not hide it.
    server = serve("horde", "run", "--web")
    assert "2 players, 37 life" in server.printed
    page = visit(server.url, "phone")
    check_page(page, "earlier")
    page.get_by_role("link", name="Go on with it").click()
    expect(button(page, "Life 37")).to_be_visible()
    settle(page)
    expect(page.get_by_text("An earlier game")).to_have_count(0)
