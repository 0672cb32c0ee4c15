"""The Horde in a browser: its start form, and where its page is."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from tablekit.frontends import Choice, Number, Page, Paste
from tablekit_horde.game import Horde
from tablekit_horde.input.decks import builtin_decks
from tablekit_horde.input.decks.loading import Options, load, read
from tablekit_horde.input.scryfall import API, API_VARIABLE

_OWN = "own"
_UNKNOWN = (
    "You can play with unknown cards: you are asked once what each is, and apply its text yourself."
)
_RULE_SETS = (
    ("standard", "Standard", "20 life a player. The waves grow as Time passes."),
    ("classic", "Classic", "A shorter library for a small team, even waves, and no burning."),
    ("overwhelming", "Overwhelming", "60 life in all. Time runs faster for each player."),
)


def form() -> list[Choice | Number | Paste]:
    """What the start page asks."""
    own = (_OWN, "Your own", "Paste or upload a list from any deck site.")
    return [
        Choice("deck", "Deck", [*builtin_decks(), own]),
        Paste("list", "Deck list", when=("deck", _OWN), example="55 Zombie Token\n2 Death Baron"),
        Number("players", "Survivors", default=1, low=1, high=12),
        Choice("rules", "Rules", _RULE_SETS),
    ]


def start(answers: Mapping[str, Any], _seed: int) -> tuple[Horde, Sequence[str]]:
    """The game that the form describes, and its deck's warnings."""
    if pasted := answers["list"]:
        loaded = read(pasted.text, pasted.name or "Your list", Options(online=True))
    else:
        loaded = load(answers["deck"], Options())
    warnings = [_UNKNOWN, *loaded.deck.warnings] if loaded.unknown else loaded.deck.warnings
    return Horde(loaded.deck, answers["players"], answers["rules"]), warnings


PAGE = Page(
    title="The Horde",
    folder=Path(__file__).parent / "page",
    form=form,
    start=start,
    image_origins=("https://*.scryfall.io",),
    apis={API_VARIABLE: API},
)
