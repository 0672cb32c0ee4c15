"""How a game brings a page of its own. This module needs no web library."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias

from pydantic import BaseModel

from tablekit.engine.errors import BadInput
from tablekit.engine.game import Game
from tablekit.input.shelf import Shelf


class Choice(NamedTuple):
    """A question on the start page. Each option is `(value, label, about)`.

    The answer is one of the values, by default the first. A question that few will change can be
    `folded` to one line, which shows its answer.
    """

    name: str
    label: str
    options: Sequence[tuple[str, str, str]]
    folded: bool = False


class Number(NamedTuple):
    """A question on the start page. The answer is a whole number from `low` to `high`."""

    name: str
    label: str
    default: int
    low: int
    high: int


class Paste(NamedTuple):
    """A question on the start page that takes pasted text, or a file in any encoding.

    The answer has `text`, which is not blank, and `name`, the file's without its suffix or None.
    With `when=(choice, value)` it is asked only for that option, and is otherwise None.
    `editor` names a script in the page's folder, which the start page shows beside the text.
    With a `shelf`, texts can be kept there, and those that are kept are offered.
    """

    name: str
    label: str
    when: tuple[str, str] | None = None
    example: str = ""
    editor: str | None = None
    shelf: Shelf | None = None


class Options(NamedTuple):
    """A question on the start page for each field of a pydantic model. The answer is an instance.

    With `base=(choice, instances)`, the player changes the instance that is named by the answer to
    that `Choice`, and otherwise the model's defaults. Of several choices, parted by spaces, the
    first whose answer names an instance counts. With `unless=(choice, value)` it is not asked for
    that option, and is then None.
    """

    name: str
    label: str
    model: type[BaseModel]
    base: tuple[str, Mapping[str, BaseModel]] | None = None
    unless: tuple[str, str] | None = None


Question: TypeAlias = Choice | Number | Paste | Options


class Unprepared(BadInput):
    """Raised by a page's `start` that needs long work first, such as deserves a progress bar.

    The start page then calls the game's service `prepare` with the answers, and starts again with
    what that returns as the answer `prepared`.
    """


class Page(NamedTuple):
    """A game in the browser.

    `folder` holds `page.js` and `page.css`, and may hold `cover.svg` for the start page and any
    files that these load. Images may also come from `image_origins`, unless offline.

    `form()` gives the start page's questions. `start(answers, seed)` returns the game and the
    warnings to show before it begins, or raises `BadInput`; it may be slow. Without `start`, the
    game's class is called with no arguments.

    `services` are functions that the game's scripts call by name, outside any match. Arguments
    are checked against their annotations, and one named `answers` as those of `start` are. One
    named `progress` is given a function to call with the task, how much is done and the total.
    They may be slow, and may raise `BadInput`.

    `apis` are the other sites that the game's Python asks for data, which the static site must
    allow: for each, the environment variable that can name a stand-in, and the usual address.
    """

    title: str
    folder: Path
    form: Callable[[], Sequence[Question]] = tuple
    start: Callable[[Mapping[str, Any], int], tuple[Game[Any, Any, Any], Sequence[str]]] | None = (
        None
    )
    image_origins: tuple[str, ...] = ()
    services: Mapping[str, Callable[..., Any]] = {}
    apis: Mapping[str, str] = {}
