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

_GAMES = 50
_TURNS = 5


def _size(deck: "Deck") -> str:
    return f"{deck.size} card{'s' * (deck.size != 1)}, {deck.tokens} of them tokens"


app = shelf_commands(SHELF, lambda file: _size(open_deck(file, None, None, offline=False)))


@app.callback()
def decks(
    context: typer.Context,
    json: Annotated[bool, typer.Option("--json", help="Print the list as JSON.")] = False,
) -> None:
    """List the decks, with how often a model team beats each, or keep one of your own."""
    if context.invoked_subcommand:
        return
    if json:
        print_json([_row(name, deck, kept) for name, deck, kept in _decks()])
        return
    from rich.padding import Padding
    from rich.text import Text

    shelved = []
    for name, deck, kept in _decks():
        title = Text.assemble((name, "bold cyan"), f"  {_size(deck)}.")
        if kept:
            shelved.append(title)
            continue
        rates = ", ".join(f"{rate:.0%} with {n}" for n, rate in _win_rates(name).items())
        lines = [deck.about, f"Rules: {' '.join(deck.rules)}.{f' Wins: {rates}.' * bool(rates)}"]
        say(title, *(Padding(line, (0, 0, 0, 2), expand=False) for line in lines), "")
    if shelved:
        say("On the shelf:", *shelved, "")
    say(
        "Wins are a model team's, with so many players, and no measure of real tables. "
        "`--difficulty` changes the rules to suit.",
        "More figures: tablekit horde simulate --deck NAME --team precon",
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
            {"players": players, "win_rate": rate}
            for players, rate in ({} if kept else _win_rates(name)).items()
        ],
        "figures": {"games": _GAMES, "seed": 0, **report(tally, game, _TURNS, 0).data},
    }


def _win_rates(name: str) -> dict[int, float]:
    from tablekit_horde.input.difficulty import AS_WRITTEN, TABLE_SIZES, worked_out

    rated = {players: worked_out(name, players, AS_WRITTEN) for players in TABLE_SIZES}
    return {players: one.rate for players, one in rated.items() if one}
