"""The Horde's start form: the review of a list, and house rules."""

import pytest
from playwright.sync_api import expect

from tablekit_horde import Rules
from tablekit_horde.rules.model.options import RULE_SETS
from tests.browser import button, check_page, command, tap

pytestmark = pytest.mark.both_transports

LIST = "40 Zombie Token\n2 Deth Baron\n0 Bad Moon\n1 Grave Titan\n"


@pytest.fixture
def page(serve, visit):
    page = visit(serve("web").url, "phone")
    page.get_by_role("radio", name="The Horde").check()
    return page


def test_a_list_is_reviewed_and_put_right_by_taps(page):
    page.get_by_role("radio", name="Your own").check()
    text = page.get_by_label("Deck list", exact=True)
    text.fill(LIST)
    review = page.get_by_role("region", name="Review")
    expect(review.get_by_role("group", name="Deth Baron")).to_contain_text("Line 2: unknown card")
    expect(review.get_by_role("group", name="Grave Titan")).to_contain_text("full")
    expect(review.locator(".line").nth(2)).to_contain_text("Line 3: skipped")
    expect(review.get_by_role("switch", name="Zombie is a token")).to_be_disabled()
    review.scroll_into_view_if_needed()
    check_page(page, "review")

    tap(button(page, "Use Death Baron"))
    expect(text).to_have_value(LIST.replace("Deth", "Death"))
    tap(review.get_by_role("switch", name="Death Baron is a token"))
    expect(review.get_by_role("heading")).to_have_text("43 cards, 42 of them tokens")
    page.get_by_label("Its name").fill("Barons")
    button(page, "Start").click()
    button(page, "Start anyway").click()
    expect(page.locator("main")).to_contain_text("Barons")


def test_every_rule_can_be_set_and_is_remembered_and_the_end_offers_it_again(page):
    expect(page.get_by_role("radio", name="The deck's own")).to_be_checked()
    expect(page.locator('input[name="rules"]')).to_have_count(2 + len(RULE_SETS))
    page.get_by_role("radio", name="Classic A shorter").check()
    page.get_by_text("House rules").click()
    expect(page.locator("details .setting")).to_have_count(len(Rules.model_fields))
    library = page.get_by_label("Library", exact=True)
    expect(library).to_have_value("45, 60, 75, 100")
    library.fill("half")
    tap(button(page, "Start"))
    expect(page.get_by_role("alert").filter(has_text="Library takes whole numbers")).to_be_visible()
    library.fill("50")
    page.get_by_label("Life", exact=True).first.fill("33")
    page.get_by_role("switch", name="Burn").check()
    expect(page.get_by_text("3 changed")).to_be_visible()
    check_page(page, "house-rules")

    button(page, "Start").click()
    expect(button(page, "Library 100")).to_be_visible()
    command(page, "life 0")
    check_page(page, "horde-again")
    button(page, "Play again").click()
    expect(button(page, "Life 33")).to_be_visible()
    tap(button(page, "Menu"))
    page.get_by_role("link", name="New or saved game").click()
    expect(page.get_by_role("radio", name="Classic A shorter")).to_be_checked()
    expect(page.get_by_text("3 changed")).to_be_visible()


def unfold(page, label):
    """Open a folded choice, and return it."""
    page.locator("summary", has_text=label).click()
    return page.get_by_role("group", name=label, exact=True).last


def test_levels_the_order_a_rule_file_and_the_survivors_lists_are_chosen_by_taps(page):
    for what in (page.get_by_label("Survivors"), page.get_by_role("radio", name="Normal")):
        expect(what).to_be_in_viewport(ratio=1)  # Or a group would start with one player's life.
    page.get_by_role("radio", name="Your own").check()
    page.get_by_label("Deck list", exact=True).fill("1 Grave Titan\n3 Zombie Token")
    page.get_by_role("radio", name="From a file").check()
    expect(page.locator("summary", has_text="House rules")).to_be_hidden()
    page.get_by_label("Rule file").fill("life = 33\nsetup_turns = 1")
    unfold(page, "Level 2").get_by_role("radio", name="Wolves").check()
    unfold(page, "Order").get_by_role("radio", name="As listed").check()
    unfold(page, "Your cards").get_by_role("radio", name="Our lists too").check()
    page.get_by_label("The Survivors' lists").fill("1 Swords to Plowshares")
    check_page(page, "horde-form")
    page.reload()
    expect(page.locator("summary", has_text="Level 2")).to_contain_text("Wolves")

    button(page, "Start").click()
    expect(button(page, "Life 33")).to_be_visible()
    expect(page.get_by_text("Level 1 of 2: Your list")).to_be_visible()
    tap(page.locator("button.next"))
    expect(page.locator(".stack .name")).to_have_text(["Grave Titan"])


def test_finding_a_difficulty_can_be_cancelled(page):
    page.get_by_role("radio", name="Classic A shorter").check()
    page.get_by_role("radio", name="Brutal").check()
    # At its first progress, and from within the page, so that it cannot finish first.
    page.evaluate("""() => new MutationObserver(() =>
      document.querySelector(".report progress[value] + button")?.click(),
    ).observe(document.body, { subtree: true, attributeFilter: ["value"] })""")
    tap(button(page, "Start"))
    expect(button(page, "Start")).to_be_focused()
    expect(page.locator(".report")).to_be_empty()
    page.get_by_role("radio", name="As written").check()
    button(page, "Start").click()
    expect(button(page, "Life 20")).to_be_visible()
