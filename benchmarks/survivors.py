"""How much of the Survivors' cards the reader plays.

    python -m benchmarks.survivors share CARDS [odd|even]   removal, sweepers, counters and fogs
    python -m benchmarks.survivors unread CARDS [odd|even]  what is left of them, commonest first
    python -m benchmarks.survivors draw CARDS SEED N        some that are played, beside their text
    python -m benchmarks.survivors show CARDS NAME...

CARDS is a file of Scryfall's cards as gzipped JSON Lines. The kinds are instants and sorceries,
found by the words in `KINDS`. `odd` and `even` halve them, by a checksum of the name.
"""

import random
import re
import sys
import zlib
from collections import Counter

from benchmarks.reader import records_of
from benchmarks.tribes import front
from tablekit_horde.input.reader import read_card
from tablekit_horde.rules.cards.chairs import turned
from tablekit_horde.rules.cards.describe import describe
from tablekit_horde.rules.cards.use import left_to_the_table, level_for_survivors

_THING = r"(\S+ ){0,4}?(creature|permanent|artifact|enchantment)s?\b(?! cards?| you (control|own))"
KINDS = {
    "counterspells": r"counter target [^.]*spell",
    "fogs": r"prevent all (combat )?damage that would be dealt (to you )?this turn",
    "sweepers": rf"(destroy|exile|return) (all|each) {_THING}|damage to each (\S+ )?creature"
    r"|creatures[^.]* get -\w+/-[1-9x]",
    "removal": rf"(destroy|exile|return) (up to \w+ |another )?target {_THING}"
    r"|damage to (any target|target (\S+ ){0,3}creature)|target creature[^.]* gets -\w+/-[1-9x]"
    r"|(player|opponent) sacrifices an? (\S+ )?creature",
}


def answers(path, half=None):
    """Each instant or sorcery of one of the kinds, with the first kind that it is."""
    for record in records_of(path, "|".join(KINDS.values())):
        face = front(record)
        parity = ("even", "odd")[zlib.crc32(record["name"].encode()) % 2]
        if re.search("Instant|Sorcery", face["type_line"].split("//")[0]) and half in (
            None,
            parity,
        ):
            text = re.sub(r"\(.*?\)", "", face["oracle_text"])
            for kind in [k for k, words in KINDS.items() if re.search(words, text, re.I)][:1]:
                yield kind, read_card(record, for_survivors=True)


def is_played(card):
    return level_for_survivors(card) in ("full", "asks")


def share(path, half=None):
    seen, played = Counter(), Counter()
    for kind, card in answers(path, half):
        for row in (kind, "all"):
            seen[row] += 1
            played[row] += is_played(card)
    for kind in [*KINDS, "all"]:
        print(f"{kind:<14}{played[kind]:>5} of {seen[kind]:<5}{played[kind] / seen[kind]:.1%}")


def unread(path, half=None):
    left = Counter(
        re.sub(r" ?\(.*?\)", "", text).replace(card.name, "~")
        for _, card in answers(path, half)
        if not is_played(card)
        for text in left_to_the_table(card) or [f"NOTHING: {card.text}"]
    )
    for text, count in left.most_common():
        print(count, text)


def _print(card):
    print(f"{card.name} [{level_for_survivors(card)}]: {card.text}".replace("\n", " | "))
    print("   =>", *describe(turned(card)))


def draw(path, seed, count):
    played = [card for _, card in answers(path) if is_played(card)]
    for card in random.Random(int(seed)).sample(played, int(count)):
        _print(card)


def show(path, *names):
    for record in records_of(path):
        if record["name"] in names:
            _print(read_card(record, for_survivors=True))


if __name__ == "__main__":
    commands = {one.__name__: one for one in (share, unread, draw, show)}
    if len(sys.argv) < 3 or sys.argv[1] not in commands:
        sys.exit(__doc__)
    commands[sys.argv[1]](*sys.argv[2:])
