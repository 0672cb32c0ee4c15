"""Work out the built-in decks' settings for each difficulty, and their win rates as written.

    python -m scripts.rate_decks [DECK...] [--players N...] [--games N] [--workers N]

Run it when a deck, the rules or the model of the Survivors has changed. A row, which is one deck at
one size of table, takes ten times --games. Each is kept as it comes, and the others stay.
"""

import json
from argparse import ArgumentParser

from tablekit_horde import Horde
from tablekit_horde.analysis.difficulty import processes
from tablekit_horde.analysis.tuning import TOLERANCE, Tuner
from tablekit_horde.input.decks.builtin import builtin_names
from tablekit_horde.input.decks.loading import Options, load_builtin
from tablekit_horde.input.difficulty import AIMS, AS_WRITTEN, TABLE, TABLE_SIZES
from tablekit_horde.input.teams import load_team


def choose(tuner, aim, games):
    """A rung that turns out to be far off is more to aim by."""
    for _ in range(3):
        rung = tuner.search(aim, games)
        if abs(tuner.played[rung].rate - aim) <= TOLERANCE:
            break
    return rung


def row(tuner, games):
    tuner.play(0, games)
    rungs = {level: choose(tuner, aim, games) for level, aim in AIMS.items()} | {AS_WRITTEN: 0}
    return {
        level: [tuner.ladder[rung], tuner.played[rung].count, tuner.played[rung].total]
        for level, rung in rungs.items()
    }


def keep(deck, players, levels):
    table = json.loads(TABLE.read_bytes())
    table.setdefault(deck, {})[str(players)] = levels
    decks = (
        f'"{name}": {{\n'
        + ",\n".join(f' "{count}": {json.dumps(row)}' for count, row in sorted(rows.items()))
        + "\n}"
        for name, rows in sorted(table.items())
    )
    TABLE.write_text("{\n" + ",\n".join(decks) + "\n}\n", encoding="utf-8", newline="\n")


def main():
    parser = ArgumentParser()
    parser.add_argument("--players", type=int, nargs="+", default=TABLE_SIZES)
    parser.add_argument("--games", type=int, default=150, help="on each rung that is chosen")
    parser.add_argument("--workers", type=int, help="processes; else one a core")
    parser.add_argument("decks", nargs="*", default=builtin_names())
    given = parser.parse_args()
    with processes(given.workers) as executor:
        for players in given.players:
            for name in given.decks:
                game = Horde(load_builtin(name, Options()).deck, players)
                levels = row(Tuner(game, load_team(), 0, executor, given.workers), given.games)
                keep(name, players, levels)
                print(name, players, levels, flush=True)


if __name__ == "__main__":
    main()
