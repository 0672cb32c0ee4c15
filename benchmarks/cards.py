"""Importing card data, resolving a deck, and how the time to read a list grows with its size.

    python benchmarks/cards.py CARDS

CARDS is a file of Scryfall's cards as gzipped JSON Lines. The store is made in a scratch folder.
Times are CPU seconds. Peak memory is shown where the system tells it.
"""

import gzip
import json
import os
import random
import subprocess
import sys
import tempfile
from contextlib import suppress
from pathlib import Path

from timing import race, report

from tablekit import BadInput
from tablekit_horde.input.decks import read_deck

IMPORT = """
import pathlib, sys, time
from tablekit_horde.input.scryfall.bulk import import_file
cards = import_file(pathlib.Path(sys.argv[1])).cards
status = pathlib.Path("/proc/self/status")
peak = status.read_text().split("VmHWM:")[1].split()[0] if status.exists() else 0
print(cards, time.process_time(), int(peak) / 1000)
"""

FIRST_LOAD = """
import sys, time
from tablekit_horde.input.decks import read_deck
text, start = sys.stdin.read(), time.process_time()
read_deck(text)
print(time.process_time() - start)
"""

# Each gives the nth line of a list. The last three add no card, so only the size limits them.
SHAPES = {
    "export": lambda n, name: f"1x {name} (m19) {n} *F* [Ramp] ^Have,#37d67a^",
    "table": lambda n, name: f'1,"{name}",M19,{n}' if n else "Qty,Name,Set,Number",
    "XML": lambda n, name: f'<Cards Quantity="1" Name="Lurker {n}th"/>' if n else "<Deck>",
    "unknown names": lambda n, name: f"1 Lurker {n}th",
    "headings": lambda n, name: f"Creatures ({n})",
    "prose": lambda n, name: f"this is line {n}, and it names no card at all.",
    "brackets": lambda n, name: "( [ * 1/1 " * 40,
}


def import_in_a_process(path):
    done = subprocess.run([sys.executable, "-c", IMPORT, path], capture_output=True, check=True)
    return [float(figure) for figure in done.stdout.split()]


def importing(path, cards, folder):
    larger = folder / "larger.json"
    with larger.open("w", encoding="utf-8") as file:
        for copy in range(5):
            for card in cards:
                padded = {**card, "name": f"{card['name']} {copy}", "padding": "x" * 1000}
                file.write(("," if file.tell() else "[") + json.dumps(padded))
        file.write("]")
    figures = {}
    for each in (larger, path):
        count, seconds, peak = figures[each] = import_in_a_process(each)
        size = each.stat().st_size / 1e6
        print(
            f"Import of {count:,.0f} cards, {size:.0f} MB: {seconds:.1f} s, {peak:.0f} MB at peak"
        )
    if figures[path][2]:
        report(
            "Memory, for 5 times the cards", figures[larger][2] / figures[path][2], "about 1x", ""
        )


def resolving(names):
    picks = random.Random(1)

    def deck(distinct, copies):
        # Other names each time, since a card that was read before costs nothing.
        lines = [f"{copies} {name}" for name in picks.sample(names, distinct)]
        return "\n".join([*lines, f"{200 - distinct * copies} Zombie Token"])

    def load(distinct, copies):
        assert read_deck(deck(distinct, copies)).size == 200
        return 1

    def load_first(distinct, copies):
        command, text = [sys.executable, "-c", FIRST_LOAD], deck(distinct, copies).encode()
        return float(subprocess.run(command, input=text, capture_output=True, check=True).stdout)

    usual, singles = race(lambda: load(40, 2), lambda: load(199, 1), rounds=7)
    print(f"A 200-card deck from the store: {usual:.3f} s with 41 names, {singles:.3f} s with 200")
    usual, singles = (min(load_first(*shape) for _ in range(7)) for shape in ((40, 2), (199, 1)))
    print(f"As the first deck in a process: {usual:.3f} s with 41 names, {singles:.3f} s with 200")


def refusing():
    def refuser(text):
        def refuse():
            with suppress(BadInput):
                read_deck(text)
            return 1

        return refuse

    lists = ("Bad Moon\n" * 100_001, "Name,Set,Qty\n" + "Bad Moon,LEA,2\n" * 50_001)
    uncounted, table = race(*map(refuser, lists), rounds=3)
    print(f"Refusing 100,001 cards: {uncounted:.2f} s with no counts, {table:.2f} s as a table")
    names = [f"Lurker {n}th" for n in range(100_000)]
    lists = ("".join(f"1 {name}\n" for name in names), json.dumps(dict.fromkeys(names, 1)))
    lines, keys = race(*map(refuser, lists), rounds=3)
    print(f"Refusing 100,000 unknown names: {lines:.2f} s as lines, {keys:.2f} s as JSON")


def growth(names):
    def reader(shape, lines):
        text = "\n".join(shape(n, names[n % len(names)]) for n in range(lines))
        text += "</Deck>" if text.startswith("<") else "\n1 Bad Moon"

        def read():
            with suppress(BadInput):
                read_deck(text)
            return lines

        return read

    for label, shape in SHAPES.items():
        small, large = race(reader(shape, 1000), reader(shape, 10_000), rounds=2)
        detail = f"{large * 1e6:.0f} µs a line"
        report(f"A line of 10,000 against 1,000: {label}", large / small, "about 1x", detail)


def main(path):
    with gzip.open(path, "rt", encoding="utf-8") as lines:
        cards = [json.loads(line) for line in lines]
    with tempfile.TemporaryDirectory() as folder:
        os.environ["TABLEKIT_HOME"] = folder
        importing(path, cards, Path(folder))
        names = [card["name"] for card in cards if card.get("layout") == "normal"]
        resolving(names)
        refusing()
        growth(names)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
