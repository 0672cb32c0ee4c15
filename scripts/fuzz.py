"""Fuzz a parser with atheris: `python scripts/fuzz.py TARGET FOLDER -max_total_time=240`.

FOLDER holds samples, and gains the inputs that reach new code. Later arguments are libFuzzer's.
A parser may refuse its input; any other exception, or ten seconds on one input, is a finding.
"""

import json
import os
import sys
import warnings
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import atheris

with atheris.instrument_imports(include=["tablekit", "tablekit_discord", "tablekit_horde"]):
    from tablekit import BadInput, IllegalAction, Match
    from tablekit.frontends.table import Table
    from tablekit.input import data_folder, decode_text
    from tablekit.input.saves.lines import parse, seal
    from tablekit_discord import Discord
    from tablekit_discord.input.maps import read_maze
    from tablekit_horde import Deck, Horde
    from tablekit_horde.input.book import load_book
    from tablekit_horde.input.decks import formats, read_deck, sections  # noqa: F401
    from tablekit_horde.input.reader import read_card
    from tablekit_horde.input.rule_sets import load_rules
    from tablekit_horde.rules.cards import Entry

GAMES = Discord(), Horde(players=4)


def play(match, lines):
    table = Table(match)
    for line in lines:
        with suppress(IllegalAction):
            json.dumps(table.reply(table.run(line).events))


def cast(card):
    deck = Deck(entries=(Entry(card=card, count=3),))
    play(Match(Horde(deck), seed=1), [*["next"] * 7, "kill permanents", "next", "next"])


def stored(data):
    (data_folder() / "input").write_bytes(data)
    return data_folder() / "input"


def decks(data):
    assert read_deck(data).size


def maps(data):
    maze = read_maze(decode_text(data, "The map"))
    assert read_maze(str(maze)).rows == maze.rows
    play(Match(Discord(maze), seed=1), ["m TS", "show"])


def commands(data):
    """A command a line."""
    for game in GAMES:
        play(Match(game, seed=1), data.decode(errors="replace").split("\n")[:30])


def text(data):
    """A type line, then rules text."""
    type_line, _, rules = data.decode(errors="replace").partition("\n")
    facts = {"name": "Card", "power": "2", "toughness": "2"}
    cast(read_card(facts | {"type_line": type_line, "oracle_text": rules}))


def books(data):
    book = load_book([stored(data)])
    cast(book.card(book.names()[-1]))


def rules(data):
    play(Match(Horde(GAMES[1].deck, rules=load_rules(stored(data))), seed=1), ["next"] * 6)


def saves(data):
    """With the checksums made good, or they would stop nearly every input."""
    rows, crc = data.splitlines(keepends=True), 0
    for at, row in enumerate(rows):
        if fields := parse(row):
            fields.pop("crc", None)
            rows[at], crc = seal(fields, crc)
    play(Match.load(stored(b"".join(rows))), ["log", "undo", "redo", "next", "m TS"])


TARGETS = {each.__name__: each for each in (decks, maps, commands, text, books, rules, saves)}


def one_input(data):
    with suppress(BadInput):
        TARGETS[sys.argv[1]](data)


if __name__ == "__main__":
    if len(sys.argv) < 3 or sys.argv[1] not in TARGETS:
        sys.exit(f"{__doc__}\nThe targets: {', '.join(TARGETS)}.")
    Path(sys.argv[2]).mkdir(exist_ok=True)
    warnings.simplefilter("ignore")
    with TemporaryDirectory() as home:
        os.environ.update(TABLEKIT_HOME=home, TABLEKIT_OFFLINE="1")
        atheris.Setup([sys.argv[0], "-timeout=10", *sys.argv[2:]], one_input)
        atheris.Fuzz()
