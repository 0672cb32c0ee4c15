"""The installed games, as the browser offers them."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any

from tablekit.engine.errors import BadInput
from tablekit.engine.game import Game
from tablekit.engine.plugin import Plugin
from tablekit.frontends.web.form import describe, read_answers
from tablekit.frontends.web.page import Options, Page
from tablekit.input.plugins import find_plugin, installed, load_part, options_of

STATIC = Path(__file__).parent / "static"
PLAIN = STATIC / "plain"

# Not from `mimetypes`: on Windows that asks the registry, where a script can be plain text.
MEDIA_TYPES = {
    ".css": "text/css",
    ".jpg": "image/jpeg",
    ".js": "text/javascript",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".webp": "image/webp",
    ".woff2": "font/woff2",
}


def page_of(game: str) -> Page:
    """A game's own page, or else the plain one. Raises `BadInput` if its plugin is broken."""
    plugin = find_plugin(game)
    page = load_part(game, plugin.page) if plugin.page else _plain_page(game)
    if not isinstance(page, Page):
        raise BadInput(f"The `page` of the game {game!r} is not a Page.")
    return _with_options(page, plugin) if plugin.options and not page.start else page


def _with_options(page: Page, plugin: Plugin) -> Page:
    """The page, with a form that asks for the plugin's `options` and starts the game with them."""
    question = Options("options", "Options", options_of(plugin))
    return page._replace(
        form=lambda: [*page.form(), question],
        start=lambda answers, _: (
            load_part(plugin.name, plugin.game)(**dict(answers[question.name])),
            (),
        ),
    )


def usable_page(game: str, warn: Callable[[str], None] = lambda _: None) -> Page:
    """As `page_of`, for a game that has begun: a broken page must not keep anyone from it."""
    find_plugin(game)
    try:
        return page_of(game)
    except BadInput as error:
        warn(f"Warning: {error} The plain page stands in for it.")
        return _plain_page(game)


def _plain_page(game: str) -> Page:
    return Page(game.replace("_", " ").capitalize(), PLAIN)


@cache
def files_in(folder: Path) -> dict[str, Path]:
    """What may be served from a folder. A request picks from this, and never makes a path."""
    return {
        path.relative_to(folder).as_posix(): path
        for path in folder.rglob("*")
        if path.suffix in MEDIA_TYPES and path.is_file()
    }


def list_games() -> list[dict[str, Any]]:
    """Each game with its start form. One that is broken has a `problem` instead."""
    games = []
    for name in installed():
        try:
            games.append(_entry(name))
        except Exception as error:  # A stranger's form can fail in any way.
            games.append({"name": name, "title": name, "problem": str(error)})
    return games


def build_game(
    name: str, given: Mapping[str, Any], seed: int, prepared: object = None
) -> tuple[Game[Any, Any, Any], Sequence[str]]:
    """The game that a start form asks for, and its warnings. Raises `BadInput`."""
    page = page_of(name)
    answers = read_answers(page.form(), given)
    if page.start:
        return page.start(answers | ({} if prepared is None else {"prepared": prepared}), seed)
    return load_part(name, find_plugin(name).game)(), ()


def _entry(name: str) -> dict[str, Any]:
    page = page_of(name)
    return {
        "name": name,
        "title": page.title,
        "summary": find_plugin(name).summary,
        "cover": "cover.svg" in files_in(page.folder),
        "sheets": [name for name in files_in(page.folder) if name.endswith(".css")],
        "form": [describe(question) for question in page.form()],
    }
