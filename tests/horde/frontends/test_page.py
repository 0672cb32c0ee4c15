import pytest
from playwright.sync_api import expect

from tests.browser import check_page, command, settle, tap
from tests.horde import own_cards

TO_THE_WAVE = ["next"] * 3
TO_THE_ATTACK = ["next"] * 4
HELD = {"ok": False, "error": "Held back by the test."}
LORD = "12 Zombie Token\n1 Death Baron\n40 Zombie Token\n"
TWO_FACES = """\
[card.Miller]
types = "creature"
power = 1
toughness = 1
back = { name = "Howler", types = "creature", power = 5, toughness = 5 }
"""


@pytest.fixture
def table(serve, visit, tmp_path):
    """A server that plays a list in order, and its page once the commands have been played."""

    def sit_down(deck, *commands, **device):
        (tmp_path / "deck.txt").write_text(deck, encoding="utf-8")
        flags = ("--deck", tmp_path / "deck.txt", "--no-shuffle", "--players", 2, "--seed", 1)
        server = serve("horde", "run", *flags, "--web")
        if commands:
            server.play(*commands)
        return server, visit(server.url, **device)

    return sit_down


def button(page, name):
    """In the open sheet if there is one, as a finger would find it."""
    scope = page.locator("dialog[open]")
    return (scope if scope.count() else page).get_by_role("button", name=name, exact=True)


def pile(page, name):
    return page.locator("button.card", has=page.locator(".name", has_text=name))


def chip(page, group, name):
    return page.get_by_role("group", name=group, exact=True).get_by_role("button", name=name)


def go_on(page):
    tap(page.locator("button.next"))


def paste(page, text):
    page.get_by_role("radio", name="The Horde").check()
    page.get_by_role("radio", name="Your own").check()
    page.get_by_label("Deck list", exact=True).fill(text)
    page.get_by_role("button", name="Start", exact=True).click()


@pytest.mark.both_transports
def test_a_built_in_deck_from_the_start_page_to_the_end_by_taps_on_a_phone(serve, visit):
    server = serve("web")
    page = visit(server.url, "phone")
    page.get_by_role("radio", name="The Horde").check()
    page.get_by_role("radio", name="Overwhelming").check()
    page.get_by_label("Seed").fill("7")
    page.get_by_role("button", name="Start", exact=True).click()
    expect(button(page, "Life 60")).to_be_visible()
    check_page(page, "horde-start")
    while not server.state(page.url)["outcome"]:
        go_on(page)
    expect(page.get_by_role("heading", name="The Horde wins")).to_be_visible()
    for figure in server.state(page.url)["view"]["figures"]:
        expect(page.locator("dl")).to_contain_text(figure["label"] + figure["text"])
    check_page(page, "horde-lost")


@pytest.mark.both_transports
def test_the_usual_turn_takes_at_most_twelve_taps(table):
    deck = "12 Zombie Token\n1 Damnation\n1 Death Baron\n40 Zombie Token\n"
    server, page = table(deck, "intensity 2", "next", "next")
    page.evaluate("window.taps = 0; addEventListener('pointerdown', () => taps++)")
    go_on(page)
    check_page(page, "horde-wave")
    tap(pile(page, "Damnation"))
    tap(button(page, "Counter"))
    go_on(page)
    expect(page.locator(".incoming")).to_have_text("Damage coming 38")
    tap(pile(page, "Zombie"))
    tap(chip(page, "How many", "3"))
    tap(chip(page, "How many of the blocked die", "2"))
    check_page(page, "horde-pile")
    tap(button(page, "Block"))
    check_page(page, "horde-attack")
    go_on(page)
    tap(button(page, "Confront"))
    check_page(page, "horde-confront")
    tap(button(page, "9"))
    view = server.state()["view"]
    assert (view["life"], view["library"], view["shown"]["battlefield"]) == (11, 31, "11")
    assert page.evaluate("taps") <= 12


def test_as_many_are_blocked_as_are_said_to_die(table):
    server, page = table(LORD, *TO_THE_ATTACK, reduced_motion="no-preference")
    tap(pile(page, "Zombie"))
    tap(chip(page, "How many of the blocked die", "3"))
    expect(chip(page, "How many", "3")).to_have_attribute("aria-pressed", "true")
    page.get_by_label("How many of the blocked die: another number").fill("7")
    expect(page.get_by_label("How many: another number")).to_have_value("7")
    tap(button(page, "Block"))
    assert server.state()["view"]["incoming"] == 5 * 3 + 2


def test_a_game_is_won_by_keyboard_alone(table):
    server, page = table("2 Zombie Token\n1 Death Baron\n3 Zombie Token", "next", "next")

    def press(target):
        for _ in range(60):
            if target.evaluate("(element) => element === document.activeElement"):
                page.keyboard.press("Enter")
                return settle(page)
            page.keyboard.press("Tab")
        pytest.fail(f"Tab never reached {target}")

    press(page.locator("button.next"))
    page.keyboard.press("Enter")  # The large button keeps the focus.
    expect(page.locator(".incoming")).to_have_text("Damage coming 8")
    press(pile(page, "Death Baron"))
    press(button(page, "Block, and it dies"))
    press(pile(page, "Zombie"))
    press(chip(page, "How many", "2"))
    press(button(page, "Kill"))
    press(page.locator("button.next"))
    press(button(page, "Confront"))
    press(button(page, "3"))
    assert server.state()["outcome"]["winner"] == "survivors"
    check_page(page, "horde-won")


@pytest.mark.both_transports
def test_a_pasted_name_is_text_and_its_question_is_answered_on_the_page(serve, visit):
    name = "<img src=x onerror=alert(1)>"
    server = serve("web")
    page = visit(server.url)
    paste(page, f"9 {name}")
    expect(page.get_by_text(name).first).to_be_visible()  # In the warning of an unknown card.
    expect(page.get_by_role("listitem").first).to_contain_text("You can play with unknown cards")
    page.get_by_role("button", name="Start anyway").click()
    expect(button(page, "Life 20")).to_be_visible()
    for _ in TO_THE_WAVE:
        go_on(page)
    expect(page.get_by_role("region", name="Question")).to_contain_text(name)
    check_page(page, "horde-question")
    page.get_by_label("Size").fill("4/5")
    tap(button(page, "Answer"))
    expect(pile(page, name)).to_contain_text("4/5")
    assert page.locator("main img").count() == 0


def test_spells_resolve_alone_and_cards_move_between_zones(table):
    server, page = table(LORD, "confront 2", *TO_THE_WAVE)
    tap(pile(page, "Death Baron"))
    tap(button(page, "Resolve up to here"))
    expect(page.get_by_text("Nothing is waiting")).to_be_visible()
    assert server.state()["phase"] == "reveal"
    expect(button(page, "Confront")).to_be_disabled()
    tap(button(page, "Graveyard 2"))
    check_page(page, "horde-graveyard")
    tap(page.locator("dialog[open] button.card"))
    tap(button(page, "Hand"))
    expect(button(page, "Hand 1")).to_be_visible()
    command(page, "token 1 Fleshbag Marauder")
    expect(page.get_by_role("region", name="Do this now")).to_contain_text("sacrifices a creature")
    check_page(page, "horde-instruction")
    tap(button(page, "Life 40"))
    tap(button(page, "Gain"))
    page.get_by_label("Another number").fill("25")
    tap(button(page, "OK"))
    expect(button(page, "Life 65")).to_be_visible()


def test_the_game_accepts_every_button_of_the_sheets(table):
    server, page = table(LORD, "draw 1", *TO_THE_WAVE, "step")
    sent = []
    page.route("**/commands", lambda route: (sent.append(route.request), route.fulfill(json=HELD)))
    for name, opener in {"pile": pile(page, "Zombie"), "spells": page.locator(".spells")}.items():
        opener.click()
        page.evaluate("document.querySelectorAll('details').forEach((each) => each.open = true)")
        check_page(page, f"horde-sheet-{name}")
        for field in page.locator("dialog .sentence [placeholder]").all():
            field.fill(field.get_attribute("placeholder"))
        for each in page.locator("dialog button[data-order]:enabled").all():
            each.press("Enter")
        settle(page)
        page.keyboard.press("Escape")
    commands = [request.post_data_json["command"] for request in sent]
    assert len(commands) > 30
    for line in commands:
        before = server.state()["revision"]
        cause = ["freeze all zombie"] if line.startswith("free ") else []
        if steps := server.play(*cause, line)["revision"] - before:
            server.play(f"undo {steps}")


@pytest.mark.both_transports
def test_a_huge_board_stays_readable_and_exact(table):
    many = 10**19 + 1
    tokens = [f"token {size} {size}/{size} Beast" for size in range(1, 31)]
    extras = ["poison +2", "walker Jace 4", "effect creatures +1/+0"]
    server, page = table(LORD, f"token {many} 1/1 Rat", *tokens, *TO_THE_ATTACK, *extras)
    expect(pile(page, "Rat")).to_contain_text("10.0 quintillion")
    check_page(page, "horde-huge")
    tap(pile(page, "Rat"))
    tap(chip(page, "How many", "All"))
    tap(chip(page, "How many of the blocked die", "All"))
    tap(button(page, "Block"))
    board = server.state()["view"]["battlefield"]
    assert [each["count"] for each in board if "dies" in each["status"]] == [many]
    tap(page.get_by_role("button", name="+1/+0. End"))
    assert server.state()["view"]["effects"] == []


def test_art_is_shown_only_from_an_allowed_origin_and_a_broken_one_leaves_a_text_card(table, home):
    (home / "cards.toml").write_text(
        '[card.Drawn]\ntypes = "land"\nart = "/games/horde/cover.svg"\n'
        '[card.Torn]\ntypes = "land"\nart = "/games/horde/none.svg"\n'
    )
    _, page = table("1 Drawn\n1 Torn\n1 Death Baron", "intensity 2", *TO_THE_WAVE, allow="404")
    expect(pile(page, "Drawn").locator("img")).to_have_count(0)
    page.evaluate("document.body.dataset.imageOrigins = '/games'")  # Stands in for Scryfall.
    command(page, "life 5")
    expect(pile(page, "Drawn").locator("img")).to_be_visible()
    expect(pile(page, "Torn").locator("img")).to_have_count(0)
    expect(pile(page, "Torn").locator(".types")).to_be_visible()


def test_pictures_may_come_from_any_of_scryfalls_hosts_and_no_other(table):
    from tablekit_horde.frontends.web import PAGE

    good = ["https://cards.scryfall.io/a.jpg", "https://new.img.scryfall.io/a.webp?1"]
    bad = ["http://cards.scryfall.io/a", "https://notscryfall.io/a", "https://a.test/.scryfall.io/"]
    bad += ["https://cards.scryfall.io.a.test/a", "https://cards.scryfall.io@a.test/a", None]
    ask = """async ([origins, addresses]) => {
      document.body.dataset.imageOrigins = origins;
      return addresses.filter((await import("/static/tablekit.js")).mayLoad);
    }"""
    _, page = table(LORD)
    assert page.evaluate(ask, [" ".join(PAGE.image_origins), good + bad]) == good


def test_the_page_and_the_shared_files_weigh_under_100_kb_as_sent(table):
    _, page = table(LORD)
    files = page.evaluate(
        "performance.getEntries().map((entry) => [entry.name, entry.encodedBodySize ?? 0])"
    )
    assert any(name.endswith("/games/horde/page.js") and size for name, size in files)
    assert sum(size for _, size in files) < 100_000


def test_instructions_leave_the_board_in_sight_on_a_phone_and_can_be_put_away(table, home):
    book = '[card."Curse {0}"]\ntypes = "enchantment"\n'
    book += (
        'triggers = {{ when = "enters", effects = {{ do = "discard", who = "each survivor" }} }}\n'
    )
    (home / "cards.toml").write_text("".join(map(book.format, "ABCDEFGH")))
    _, page = table(LORD, *TO_THE_ATTACK, *(f"token 1 Curse {n}" for n in "ABCDEFGH"), size="phone")
    field, orders = page.locator(".field"), page.get_by_role("region", name="Do this now")
    check_page(page, "horde-instructions")
    before = field.bounding_box()["height"]
    assert before > 2 * orders.bounding_box()["height"]
    tap(button(page, "Done"))
    command(page, "life +1")
    expect(orders.get_by_role("listitem")).to_have_count(0)
    assert field.bounding_box()["height"] > before


def test_a_graveyard_is_exiled_in_two_taps_and_a_sum_is_tapped_in(table):
    server, page = table(LORD, size="phone")
    for name in ("Confront", "Add up", "9", "7", "2"):
        tap(button(page, name))
    check_page(page, "horde-sum")
    tap(button(page, "OK"))
    tap(button(page, "Graveyard 18"))
    tap(button(page, "Exile all of it"))
    assert server.state()["view"]["shown"]["exile"] == "18"


def test_poison_loyalty_trample_and_a_later_death_have_taps(table, home):
    (home / "cards.toml").write_text(
        '[card.Blight]\ntypes = "creature"\nsubtypes = "Zombie"\npower = 6\ntoughness = 6\n'
        'keywords = ["infect", "trample"]\n'
    )
    deck = "1 Blight\n1 Death Baron\n9 Zombie Token"
    server, page = table(
        deck, "intensity 2", *TO_THE_ATTACK, "poison 3", "walker Jace 4", size="phone"
    )
    expect(pile(page, "Blight")).to_contain_text("7 poison")
    tap(pile(page, "Blight").locator(".size"))
    expect(page.locator(".why")).to_contain_text("6/6 printed+1/+1 and deathtouch from Death Baron")
    check_page(page, "horde-why")
    for name in ("Block", "Another number", "4"):
        tap(button(page, name))
    tap(pile(page, "Blight"))
    tap(button(page, "It dies with the damage"))
    tap(page.locator("button.life"))
    for name in ("Lose poison", "2"):
        tap(button(page, name))
    tap(page.get_by_role("button", name="Jace: 4 loyalty"))
    tap(button(page, "1"))
    tap(page.get_by_role("button", name="Jace: 5 loyalty"))
    tap(button(page, "0: it is gone"))
    go_on(page)
    view = server.state()["view"]
    assert (view["poison"], view["walkers"], view["graveyard"][0]["name"]) == (5, [], "Blight")


@pytest.mark.both_transports
def test_a_blocker_is_given_by_its_size_and_is_then_one_tap_away(table):
    server, page = table(LORD, *TO_THE_ATTACK, size="phone")
    tap(pile(page, "Zombie"))
    tap(page.get_by_text("Block with a size"))
    tap(chip(page, "Power", "3"))
    tap(chip(page, "Toughness", "4"))
    tap(button(page, "Lifelink"))
    check_page(page, "horde-blocker")
    tap(button(page, "Block with it"))
    tap(pile(page, "Death Baron"))
    tap(button(page, "Block with 3/4 lifelink"))
    expect(pile(page, "Death Baron")).to_contain_text("by 3/4 lifelink dies")
    check_page(page, "horde-blocked")
    tap(button(page, "Take 33 damage, and gain 6"))
    assert server.state()["view"]["instructions"] == ["Zombie: Your 3/4 lifelink dies."]


@pytest.mark.both_transports
def test_a_card_is_cast_on_a_lord_in_four_letters_and_three_taps(table, home):
    own_cards.install(home)
    server, page = table(LORD, *TO_THE_ATTACK, size="phone")
    tap(button(page, "Your spells"))
    page.keyboard.type("swif")
    expect(button(page, "Swift Sentence")).to_be_visible()
    check_page(page, "horde-search")
    tap(button(page, "Swift Sentence"))
    expect(page.locator("[data-target=yes] .name")).to_have_text("Death Baron")
    check_page(page, "horde-targets")
    tap(pile(page, "Death Baron"))
    assert server.state()["view"]["exile"][0]["name"] == "Death Baron"
    tap(button(page, "Your spells"))
    expect(button(page, "Swift Sentence")).to_be_visible()


@pytest.mark.both_transports
def test_the_survivors_row_has_their_abilities_and_several_targets_are_tapped_in_turn(table, home):
    own_cards.install(home)
    cast = ("cast old catapult", "cast vell", "cast twin sparks")
    server, page = table(LORD, *TO_THE_ATTACK, *cast, size="phone")
    for _ in range(2):
        tap(pile(page, "Zombie"))
    expect(pile(page, "Zombie")).to_contain_text("10×")
    tap(page.locator(".yours .ability"))
    assert server.state()["view"]["library"] == 38
    tap(pile(page, "Death Baron"))
    tap(button(page, "Block with Vell, Grim Painter"))
    check_page(page, "horde-yours")
    tap(page.get_by_role("button", name="Old Catapult"))
    check_page(page, "horde-own-card")
    tap(button(page, "It left play"))
    tap(button(page, "Old Catapult survived"))
    assert len(server.state()["view"]["survivors"]) == 2


def test_a_planeswalker_of_the_hordes_is_attacked_with_a_tap(table, home):
    (home / "cards.toml").write_text('[card.Warlock]\ntypes = "planeswalker"\nloyalty = 5\n')
    server, page = table("1 Warlock\n9 Zombie Token", "move top 1 to battlefield", size="phone")
    tap(pile(page, "Warlock"))
    tap(button(page, "Attack it"))
    tap(button(page, "3"))
    view = server.state()["view"]
    assert (view["battlefield"][0]["counters"], view["library"]) == (["2 loyalty"], 9)


@pytest.mark.both_transports
def test_taps_correct_an_unknown_card_turn_one_over_and_take_one_from_the_graveyard(table, home):
    (home / "cards.toml").write_text(TWO_FACES)
    deck = "1 Grave Titan\n1 Homebrew\n1 Miller\n9 Zombie Token"
    server, page = table(deck, "confront 1", "intensity 2", *TO_THE_WAVE, size="phone")
    expect(pile(page, "Homebrew")).not_to_contain_text("Mana value")
    page.get_by_label("Size").fill("1/1")
    tap(button(page, "Answer"))
    for _ in range(2):  # The wave stops after a card whose text is left to the table.
        go_on(page)
    tap(pile(page, "Homebrew"))
    tap(button(page, "Correct what it is"))
    page.get_by_label("Size").fill("4/4 flying")
    tap(button(page, "Answer"))
    expect(pile(page, "Homebrew")).to_contain_text("4/4")

    tap(pile(page, "Miller"))
    tap(page.get_by_text("Tap, steal, damage"))
    tap(button(page, "Turn it over"))
    expect(pile(page, "Howler")).to_contain_text("5/5")

    tap(button(page, "Graveyard 1"))
    tap(page.locator("dialog[open] button.card"))
    tap(button(page, "Put it on your battlefield"))
    expect(page.get_by_role("region", name="Under your control")).to_contain_text("Grave Titan")
    assert server.state()["view"]["graveyard"] == []


def test_the_page_tells_this_games_rules_and_has_no_button_that_they_never_use(serve, visit):
    page = visit(serve("horde", "run", "--rules", "hordemagic", "--players", 4, "--web").url)
    expect(page.locator(".time, .burn")).to_have_count(0)
    check_page(page, "horde-hordemagic")
    tap(button(page, "Menu"))
    tap(button(page, "How to play"))
    expect(page.get_by_role("dialog", name="How to play")).to_contain_text("start with 55 life")
    check_page(page, "horde-how-to-play")


def test_a_phone_on_its_side_has_every_button_in_sight(table):
    _, page = table(LORD, *TO_THE_ATTACK)
    page.set_viewport_size({"width": 844, "height": 390})
    for each in page.locator("main button").all():
        expect(each).to_be_in_viewport(ratio=0.99)


def test_a_waiting_spell_keeps_its_text_over_a_board_too_large_for_the_screen(table):
    tokens = [f"token 1 {size}/{size} Beast" for size in range(1, 31)]
    _, page = table(LORD, *tokens, *TO_THE_WAVE, size="phone")
    expect(pile(page, "Death Baron").locator(".text")).to_be_in_viewport()


def test_a_search_that_a_change_overtakes_is_made_again_and_is_no_refusal(table):
    server, page = table(LORD, size="phone")
    held = []
    page.route("**/commands", lambda route: held.append(route), times=1)
    tap(button(page, "Your spells"))
    with page.expect_request("**/commands"):
        page.get_by_role("searchbox").fill("wrath of")
    server.play("life +1")
    expect(button(page, "Wrath of God")).to_be_visible()
    with page.expect_response(lambda response: response.request == held[0].request) as late:
        held[0].continue_()
    assert "moved on" in late.value.json()["error"]
    settle(page)
    assert page.get_by_text("moved on").count() == 0
