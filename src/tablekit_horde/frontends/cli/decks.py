"""`tablekit horde decks`."""

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING, Annotated, Any

import typer

from tablekit import BadInput
from tablekit.frontends import print_json, say, shelf_commands, warn
from tablekit_horde.frontends.cli.deck_options import open_deck
from tablekit_horde.input.shelf import SHELF

if TYPE_CHECKING:
    from tablekit_horde.rules.cards import Deck

_GAMES = 200
_TURNS = 5
_TABLE_SIZES = (1, 2, 3, 4)


def _size(deck: "Deck") -> str:
    return f"{deck.size} card{'s' * (deck.size != 1)}, {deck.tokens} of them tokens"


app = shelf_commands(SHELF, lambda file: _size(open_deck(file, None, None, offline=False)))


@app.callback()
def decks(
    context: typer.Context,
    json: Annotated[bool, typer.Option("--json", help="Print the list as JSON.")] = False,
) -> None:
    """List the decks, with how hard each one hits, or keep one of your own."""
    if context.invoked_subcommand:
        return
    if json:
        print_json([_row(name, deck, kept) for name, deck, kept in _decks()])
        return
    from rich.padding import Padding
    from rich.text import Text

    shelved = []
    for name, deck, kept in _decks():
        if kept:
            shelved.append(Text.assemble((name, "bold cyan"), f"  {_size(deck)}."))
            continue
        say(Text.assemble((name, "bold cyan"), "  ", (deck.name, "bold")))
        lines = _in_words(_row(name, deck, kept))
        say(*(Padding(line, (0, 0, 0, 2), expand=False) for line in lines), "")
    if shelved:
        say("On the shelf:", *shelved, "")
    say(
        "Win rates are a model's, and no measure of real tables; `--difficulty` moves them.",
        f"The other figures are of {_GAMES} games against one Survivor who does nothing.",
        "More figures: tablekit horde simulate --deck NAME",
        "To play:      tablekit horde run --deck NAME",
        "To keep one:  tablekit horde decks add FILE --name NAME",
    )


def _decks() -> Iterator[tuple[str, "Deck", bool]]:
    """Each name, its deck, and whether that is on the shelf."""
    from tablekit_horde.input.decks import builtin_decks, read_deck
    from tablekit_horde.input.decks.loading import Options, load_builtin

    for builtin in builtin_decks():
        yield builtin.name, load_builtin(builtin.name, Options()).deck, False
    for name in SHELF.names(warn):
        try:
            yield name, read_deck(SHELF.get(name).text, name=name), True
        except BadInput as error:
            warn(str(error))


def _row(name: str, deck: "Deck", kept: bool) -> dict[str, Any]:
    """Measured anew each time, so that the figures follow the user's own card book too."""
    from tablekit.analysis import simulate
    from tablekit_horde.analysis.simulation import measure
    from tablekit_horde.frontends.cli.report import report
    from tablekit_horde.game import Horde
    from tablekit_horde.input.difficulty import worked_out

    game = Horde(deck)
    tally = simulate(partial(measure, game, _TURNS), _GAMES, workers=1)
    return {
        "name": name,
        "title": deck.name,
        "about": deck.about,
        "kept": kept,
        "cards": deck.size,
        "tokens": deck.tokens,
        "rules": deck.rules[0],
        "set": list(deck.rules[1:]),
        "model_win_rates": [
            {"players": players, "win_rate": rated.rate}
            for players in _TABLE_SIZES
            if not kept and (rated := worked_out(name, players, "as written"))
        ],
        "figures": {"games": _GAMES, "seed": 0, **report(tally, game, _TURNS, 0).data},
    }


def _in_words(deck: dict[str, Any]) -> list[str]:
    figures = deck["figures"]
    levels, death = figures["automation"], figures["death_turn"]
    low, high = figures["first_turn_death_rate_interval"]
    rates = [f"{row['win_rate']:.0%}" for row in deck["model_win_rates"]]
    damage = ", ".join(str(turn["median"]) for turn in figures["damage"])
    return [
        deck["about"],
        f"Rules: {' '.join([deck['rules'], *deck['set']])}."
        + f" A model team of 1 to {len(rates)} wins {', '.join(rates)}." * bool(rates),
        f"{deck['cards']} cards, {deck['tokens']} of them tokens. "
        f"{levels['full'] + levels['asks']} of the other {sum(levels.values())} are automated.",
        f"First wave: {figures['first_wave_mean']:.1f} cards. "
        f"Median damage on turns 1 to {_TURNS}: {damage}.",
        f"Usually kills on turn {death['median']}; on the first turn in "
        f"{figures['first_turn_death_rate']:.1%} of games ({low:.1%} to {high:.1%}).",
    ]
