"""Sitting down at Discord's page, and using it."""

import re

import pytest

from tests.browser import settle


@pytest.fixture
def table(serve, visit, tmp_path):
    """A game of a map with one's own dice, after some commands: its server and its page."""

    def sit(text, *commands, size="tablet", **options):
        (path := tmp_path / "maze.txt").write_text(text, encoding="utf-8")
        server = serve("discord", "play", "--map", path, "--own-dice", "--no-save", "--web")
        if commands:
            server.play(*commands)
        return server, visit(server.url, size, **options)

    return sit


def button(page, name):
    return page.get_by_role("button", name=re.compile(f"^{name}"))


def story(page):
    return page.get_by_role("region", name="What is happening")


def figure(page, code):
    return page.locator(f".figure.{code}")


def touch(target):
    target.tap()
    settle(target.page)


def press(page, key):
    page.keyboard.press(key)
    settle(page)


def tab_to(target):
    for _ in range(40):
        if target.evaluate("element => element === document.activeElement"):
            return
        target.page.keyboard.press("Tab")
    pytest.fail(f"Tab never reaches {target}")
