"""Seats in a real browser."""

import re

import pytest
from playwright.sync_api import expect

from tablekit import Match
from tests.browser import button, check_page, command, settle, tap
from tests.core.seated import SEED, cards_in, hidden_from

pytestmark = pytest.mark.both_transports


def play(page, match):
    """Tap the first legal action, and play it in the match that the test keeps beside the page."""
    line = match.game.command(match.state, match.legal_actions()[0])
    tap(button(page, line))
    match.play(line)


def shows_only(page, match, seat):
    expect(page.locator("main pre")).to_have_text(str(match.view(seat)))
    assert not cards_in(page.locator("body").text_content()) & hidden_from(match, seat)


def start(serve, visit, players=2):
    page = visit(serve("web").url, "phone")
    page.get_by_role("radio", name="Crazy eights").check()
    page.get_by_role("textbox", name="Players").fill(str(players))
    page.get_by_label("Seed").fill(str(SEED))
    tap(button(page, "Start"))
    return page


@pytest.mark.served_only
def test_each_phone_has_a_seat_and_undo_asks_the_other(crazy_eights, serve, visit):
    match = Match(crazy_eights.CrazyEights(), SEED)
    server = serve("crazy_eights", "--seed", SEED, "--web")
    host, phones = visit(server.url), {}
    expect(host.get_by_role("dialog", name="Seats")).to_be_visible()
    expect(button(host, "Link for north")).to_be_visible()
    check_page(host, "seats")
    for seat in ("north", "south"):
        tap(button(host, f"Link for {seat}"))
        link = host.locator(".copyable code").text_content()
        phones[seat] = visit(link, "phone")
        shows_only(phones[seat], match, seat)
        expect(button(host, f"Link for {seat}")).to_have_count(0)
    north, south = phones.values()
    latecomer = visit(link, "phone")

    play(north, match)
    expect(north.get_by_role("status")).to_have_text("You are north. It is south's turn.")
    for page, seat in ((north, "north"), (south, "south"), (host, None), (latecomer, None)):
        shows_only(page, match, seat)
    tap(button(south, "Undo"))
    expect(south.locator(".request")).to_contain_text("Waiting for north.")
    expect(button(north, "Allow")).to_be_visible()
    check_page(north, "consent")
    tap(button(north, "Allow"))
    match.undo()
    shows_only(south, match, "south")
    north.reload()
    shows_only(north, match, "north")


def test_one_device_is_passed_round_behind_a_curtain(crazy_eights, serve, visit):
    match, page = Match(crazy_eights.CrazyEights(3), SEED), start(serve, visit, players=3)
    tap(button(page, "Play the free seats on this device"))
    for turn, seat in enumerate(("north", "south", "east", "north")):
        expect(page.get_by_role("heading", name=f"Pass the device to {seat}")).to_be_visible()
        assert not cards_in(page.locator("body").inner_text()) & hidden_from(match, None)
        if turn == 1:
            check_page(page, "curtain")
        tap(button(page, f"I am {seat}"))
        shows_only(page, match, seat)
        box = page.get_by_role("textbox", name="Command", exact=True)
        box.press("ArrowUp")
        expect(box).to_have_value(match.log(seat)[1][0] if turn == 3 else "")
        line = match.game.command(match.state, match.legal_actions()[0])
        command(page, line)
        match.play(line)


def test_a_bot_takes_a_seat_and_keeps_it_for_the_next_game(tictactoe, serve, visit):
    page = visit(serve("web").url, "phone")
    page.get_by_role("radio", name="Tictactoe").check()
    tap(button(page, "Start"))
    tap(button(page, "Seats"))
    page.get_by_label("A bot for O").select_option("search")
    expect(page.get_by_text("search bot")).to_be_visible()
    tap(button(page, "Close"))
    for cell in (1, 2, 4):
        tap(button(page, f"mark {cell}"))
    expect(page.get_by_role("heading", name="O has three in a row.")).to_be_visible()
    tap(button(page, "Play again"))
    expect(page.locator("main pre")).to_have_text("1 2 3\n4 5 6\n7 8 9")
    tap(button(page, "mark 1"))
    expect(page.locator("main pre")).to_have_text("X 2 3\n4 O 6\n7 8 9")


def test_one_person_against_a_bot_is_seated_at_once(crazy_eights, serve, visit):
    page = start(serve, visit)
    page.get_by_label("A bot for north").select_option("search")
    settle(page)
    expect(page.get_by_role("status")).to_have_text("You are south. It is your turn.")
    expect(page.locator("main")).to_contain_text(re.compile("Your hand.*north plays", re.DOTALL))
    check_page(page, "against-a-bot")
