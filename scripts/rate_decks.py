"""Work out the built-in decks' settings for each difficulty, and their win rates as written.

    python scripts/rate_decks.py [--effort 0.5] [DECK...]

Run it when a deck, the rules or the model of the Survivors has changed. It keeps each result as it
comes, and leaves the decks that are not named as they are.
"""

import json
from argparse import ArgumentParser
from concurrent.futures import ProcessPoolExecutor, as_completed

from tablekit_horde import Horde
from tablekit_horde.analysis.tuning import Tuner
from tablekit_horde.input.decks import builtin_decks
from tablekit_horde.input.decks.loading import Options, load_builtin
from tablekit_horde.input.difficulty import AIMS, TABLE
from tablekit_horde.input.teams import load_team

PLAYERS = (3, 2, 4, 1)  # The usual tables first.


def rate(deck, players, effort):
    tuner = Tuner(Horde(load_builtin(deck, Options()).deck, players), load_team(), effort=effort)
    rates = {level: tuner.tune(aim)[:2] for level, aim in AIMS.items()}
    rates["as written"] = {}, tuner.check({})
    return {level: [settings, won.count, won.total] for level, (settings, won) in rates.items()}


def keep(deck, players, levels):
    table = json.loads(TABLE.read_bytes())
    table.setdefault(deck, {})[str(players)] = levels
    decks = (
        f'"{name}": {{\n'
        + ",\n".join(f' "{count}": {json.dumps(row)}' for count, row in sorted(rows.items()))
        + "\n}"
        for name, rows in sorted(table.items())
    )
    TABLE.write_text("{\n" + ",\n".join(decks) + "\n}\n", encoding="utf-8")


if __name__ == "__main__":
    parser = ArgumentParser()
    parser.add_argument("--effort", type=float, default=1, help="times the usual number of games")
    parser.add_argument("decks", nargs="*")
    given = parser.parse_args()
    names = given.decks or [deck.name for deck in builtin_decks()]
    with ProcessPoolExecutor() as pool:
        jobs = {
            pool.submit(rate, name, n, given.effort): (name, n) for n in PLAYERS for name in names
        }
        for job in as_completed(jobs):
            keep(*jobs[job], job.result())
            print(*jobs[job], job.result(), flush=True)
