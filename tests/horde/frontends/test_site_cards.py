"""Cards and pictures in the static site, from a stand-in for Scryfall."""

import re
from itertools import pairwise

import pytest
from playwright.sync_api import expect

from tests.browser import command, settle
from tests.horde.scryfall import Scryfall, card
from tests.static_site import BLANK, remember_bytecode, warm

BEGIN = """async ([app, list]) => (await import(`${app}static/transport.js`))
  .request("tables", { game: "horde", answers: { deck: "own", list }, seed: 1 })"""
# Two Pythons ask at once.
BEGIN_AND_REVIEW = """async ([app, deck, other]) => {
  const { request } = await import(`${app}static/transport.js`);
  const review = (list, thorough) =>
    request("games/horde/services/review", { answers: { deck: "own", list }, thorough });
  await review(other, false);
  const wish = { game: "horde", answers: { deck: "own", list: deck } };
  return (await Promise.all([request("tables", wish), review(other, true)]))[0].id;
}"""


@pytest.fixture
def scryfall(monkeypatch):
    server = Scryfall()
    picture = {"normal": f"{server.url}/picture.png"}
    server.cards.append(card("Reed Stalker", "7/3", image_uris=picture))
    monkeypatch.setenv("TABLEKIT_SCRYFALL_URL", server.url)
    monkeypatch.delenv("TABLEKIT_OFFLINE")
    yield server
    server.stop()


def test_cards_are_fetched_within_the_limits_and_kept_with_their_pictures(scryfall, host, visit):
    site = host()
    blank = visit(site.url + BLANK, wait=False)
    warm(blank, site)
    page = visit(site.url, beside=blank, allow="429|404")
    page.evaluate("navigator.serviceWorker.ready")

    def begin(text):
        return page.evaluate(BEGIN, [site.app, text])

    assert begin("50 Zombie Token\n1 Death Baron")["ok"]
    assert scryfall.requests == []

    deck = "1 Reed Stalker\n1 Ûl-Orsk's Herald\n40 Mire Elf Token\n9 Wisp Token"
    key = page.evaluate(BEGIN_AND_REVIEW, [site.app, deck, "9 Mudling Token\n9 Newt Token"])
    asked = len(scryfall.requests)
    assert all(name in str(scryfall.requests) for name in ("Reed Stalker", "Wisp", "Mudling"))
    times = [time for time, _, _ in scryfall.requests]
    assert all(later - earlier > 0.49 for earlier, later in pairwise(times))

    scryfall.troubles = ["429 600"]  # It must outlast the start of Python, however slow.
    assert re.search(r"pause .* ends in \d{3} s", str(begin("1 Fen Lurker")["warnings"]))
    page.goto(f"{site.url}play-horde.html?table={key}")
    settle(page)
    assert "asks for a pause" in str(begin("1 Fen Lurker")["warnings"])  # In another Python.
    assert len(scryfall.requests) == asked + 1

    command(page, "token 1 Reed Stalker")
    stalker = page.locator("button.card", has_text="Reed Stalker")
    expect(stalker.locator("img")).to_have_js_property("naturalWidth", 5)
    scryfall.stop()
    page.reload()
    expect(stalker.locator("img")).to_have_js_property("naturalWidth", 5)
    expect(stalker).to_contain_text("7/3")
    assert begin(deck)["ok"]
    remember_bytecode(blank, site)
