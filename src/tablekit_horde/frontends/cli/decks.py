"""`tablekit horde decks`."""

from collections.abc import Iterator
from functools import partial
from typing import Annotated, Any

import typer

from tablekit.frontends import print_json, say

_GAMES = 200
_TURNS = 5


def decks(
    json: Annotated[bool, typer.Option("--json", help="Print the list as JSON.")] = False,
) -> None:
    """List the built-in decks, with how hard each one hits."""
    if json:
        print_json(list(_figures()))
        return
    from rich.padding import Padding
    from rich.text import Text

    for deck in _figures():
        say(Text.assemble((deck["name"], "bold cyan"), "  ", (deck["title"], "bold")))
        say(*(Padding(line, (0, 0, 0, 2), expand=False) for line in _in_words(deck)), "")
    say(
        f"Figures are of {_GAMES} games against one Survivor who does nothing.",
        "More figures: tablekit horde simulate --deck NAME",
        "To play:      tablekit horde run --deck NAME",
    )


def _figures() -> Iterator[dict[str, Any]]:
    """Measured anew each time, so that they follow the user's own card book too."""
    from tablekit.analysis import simulate
    from tablekit_horde.analysis.simulation import measure
    from tablekit_horde.frontends.cli.report import report
    from tablekit_horde.game import Horde
    from tablekit_horde.input.decks import builtin_decks, load_deck

    for builtin in builtin_decks():
        game = Horde(load_deck(builtin.name))
        tally = simulate(partial(measure, game, _TURNS), _GAMES, workers=1)
        yield {
            "name": builtin.name,
            "title": builtin.title,
            "about": builtin.about,
            "cards": game.deck.size,
            "tokens": game.deck.tokens,
            "figures": {"games": _GAMES, "seed": 0, **report(tally, game, _TURNS, 0).data},
        }


def _in_words(deck: dict[str, Any]) -> list[str]:
    figures = deck["figures"]
    levels, death = figures["automation"], figures["death_turn"]
    low, high = figures["first_turn_death_rate_interval"]
    damage = ", ".join(str(turn["median"]) for turn in figures["damage"])
    return [
        deck["about"],
        f"{deck['cards']} cards, {deck['tokens']} of them tokens. "
        f"{levels['full'] + levels['asks']} of the other {sum(levels.values())} are automated.",
        f"First wave: {figures['first_wave_mean']:.1f} cards. "
        f"Median damage on turns 1 to {_TURNS}: {damage}.",
        f"Usually kills on turn {death['median']}; on the first turn in "
        f"{figures['first_turn_death_rate']:.1%} of games ({low:.1%} to {high:.1%}).",
    ]
