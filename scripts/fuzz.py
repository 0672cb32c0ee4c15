"""Fuzz a parser with atheris: `python scripts/fuzz.py TARGET FOLDER -max_total_time=240`.

FOLDER holds samples, and gains the inputs that reach new code. Later arguments are libFuzzer's.
A parser may refuse its input; any other exception, or ten seconds on one input, is a finding.
"""

import json
import os
import random
import re
import sys
import warnings
from contextlib import suppress
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import atheris

with atheris.instrument_imports(include=["tablekit", "tablekit_discord", "tablekit_horde"]):
    from tablekit import BadInput, IllegalAction, Match
    from tablekit.frontends.table import Table
    from tablekit.input import data_folder, decode_text
    from tablekit.input.saves import keeping
    from tablekit.input.saves.folder import listing_of
    from tablekit.input.saves.lines import parse, seal
    from tablekit_discord import Discord
    from tablekit_discord.input.maps import read_maze
    from tablekit_horde import Deck, Horde, load_deck
    from tablekit_horde.analysis.fairness import measure
    from tablekit_horde.analysis.team.playing import Model
    from tablekit_horde.input.book import load_book
    from tablekit_horde.input.decks import formats, read_deck, sections  # noqa: F401
    from tablekit_horde.input.decks.formats import json_decks, xml_decks  # noqa: F401
    from tablekit_horde.input.reader import read_card
    from tablekit_horde.input.rule_sets import load_rules
    from tablekit_horde.input.scryfall.bulk import import_file
    from tablekit_horde.input.shelf import SHELF
    from tablekit_horde.input.teams import load_team
    from tablekit_horde.rules.cards import Entry

GAMES = Discord(), Horde(players=4)
WORD = re.compile(rb"[\w'+/#.-]+")
ODD_WORDS = b"0", b"1", b"-1", b"0.0", b"100", b"300", b"1000", b"9" * 30, b"true", b"none"
ODD_VALUES = None, True, 0, -1, 1.5, 10**30, "", "\ud800", "\x1b[2J", [], {}, [[]], {"": {}}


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
    """A command a line: at the start of Discord's game, and in the Horde's second attack."""
    lines = data.decode(errors="replace").split("\n")[:30]
    play(Match(GAMES[0], seed=1), lines)
    match, steps = second_attack()
    while match.steps_played > steps:
        match.undo()
    play(match, [line for line in lines if not line.lower().lstrip().startswith(("undo", "redo"))])


@cache
def second_attack():
    match = Match(GAMES[1], seed=146)
    play(match, [*["next"] * 7, "cast blood artist", "token 1 grave titan"])
    return match, match.steps_played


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


def teams(data):
    list(measure(Model(GAMES[1], load_team(stored(data))), seed=1))


def shelf(data):
    """The file of a kept deck."""
    SHELF._path("ours").unlink(missing_ok=True)
    SHELF.keep("ours", "")
    SHELF._path("ours").write_bytes(data)
    for name in SHELF.names():
        name.encode()
    assert load_deck("ours").size
    SHELF.remove("ours")


def bulk(data):
    """A file of Scryfall's cards."""
    import_file(stored(data))
    for name in re.findall(r'"name": ?"([^"]+)"', data.decode(errors="replace"))[:5]:
        cast(read_deck(f"1 {name}").entries[0].card)


def saves(data):
    """An uploaded save, with the checksums made good, or they would stop nearly every input."""
    rows, crc = data.splitlines(keepends=True), 0
    for at, row in enumerate(rows):
        if fields := parse(row):
            fields.pop("crc", None)
            rows[at], crc = seal(fields, crc)
    path = keeping.add(b"".join(rows), "upload.jsonl").replace(data_folder() / "input")
    json.dumps(listing_of(path).as_json())
    play(Match.load(path), ["log", "undo", "redo", "next", "m TS"])


TARGETS = {
    each.__name__: each
    for each in (decks, maps, commands, text, books, rules, teams, shelf, bulk, saves)
}


def mutate(data, most, seed):
    """A changed byte seldom leaves JSON or TOML whole, so also swap whole values and words."""
    rng, rows = random.Random(seed), data.split(b"\n")
    at = rng.randrange(len(rows))
    if rng.random() < 0.2 or not (words := WORD.findall(data)):
        return atheris.Mutate(data, most)
    try:
        root = [json.loads(rows[at])]
        holder, key = rng.choice(spots := list(places(root)))
        other, other_key = rng.choice(spots)
        holder[key] = json.loads(json.dumps(rng.choice([other[other_key], rng.choice(ODD_VALUES)])))
        rows[at] = json.dumps(root[0]).encode()
    except (ValueError, RecursionError):
        old = rng.choice(list(WORD.finditer(data)))
        new = rng.choice(rng.choice([words, words, ODD_WORDS]))
        new = rng.choice([new, new, b"", b"%s %s" % (old[0], new)])
        rows = [data[: old.start()] + new + data[old.end() :]]
    return b"\n".join(rows)[:most]


def places(value):
    """Each list or object in a JSON value, with each of its keys."""
    keys = (
        range(len(value)) if isinstance(value, list) else value if isinstance(value, dict) else ()
    )
    for key in keys:
        yield value, key
        yield from places(value[key])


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
        atheris.Setup([sys.argv[0], "-timeout=10", *sys.argv[2:]], one_input, custom_mutator=mutate)
        atheris.Fuzz()
