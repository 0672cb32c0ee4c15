"""How much of real cards the reader of rules text automates, and whether they can be played.

    python -m benchmarks.reader share CARDS [OLDER]    the levels in a card file, and in the cards
                                                       that an older file lacks or words otherwise
    python -m benchmarks.reader decks CARDS DECK...    the levels in deck lists
    python -m benchmarks.reader tribes CARDS [unseen]  the levels in tribal decks
    python -m benchmarks.reader unread CARDS [REGEX]   what is not read, the commonest first
    python -m benchmarks.reader show CARDS NAME...     cards' text beside what is played
    python -m benchmarks.reader draw CARDS SEED [N] [REGEX]   the same, for random automated cards
    python -m benchmarks.reader play CARDS [REGEX]     cast, attack with and kill each of those
    python -m benchmarks.reader speed CARDS            the time to read 300 cards

CARDS is a file of Scryfall's cards as gzipped JSON Lines. A REGEX picks cards by their text, so
that only those are read.
"""

import gc
import gzip
import json
import random
import re
import sys
import time
from collections import Counter, defaultdict

from benchmarks.tribes import front, tribal_decks, tribes
from tablekit import Match
from tablekit_horde import Deck, Horde, load_deck
from tablekit_horde.input.book import load_book
from tablekit_horde.input.reader import read_card
from tablekit_horde.rules.cards import Entry, Remind, walk
from tablekit_horde.rules.cards.describe import describe
from tablekit_horde.rules.cards.use import is_unused
from tablekit_horde.rules.names import name_key

AUTOMATED = ("full", "asks")


def records_of(path, pattern=""):
    with gzip.open(path, "rt", encoding="utf-8") as lines:
        records = list(map(json.loads, lines))
    wanted = re.compile(pattern, re.IGNORECASE)
    return [one for one in records if wanted.search(front(one).get("oracle_text") or "")]


def summary(cards):
    """Of a list of cards, with each copy in it."""
    levels = Counter(card.automation for card in cards)
    automated = [card for card in cards if card.automation in AUTOMATED]
    used = sum(not is_unused(card) for card in automated)
    return (
        f"{len(automated)} of {len(cards)} automated ({len(automated) / len(cards):.1%};"
        f" {used / len(cards):.1%} without the unused): {dict(levels)}"
    )


def share(path, older=None):
    cards = list(map(read_card, records_of(path)))
    print("All cards:", summary(cards))
    if older:
        before = {card.name: card for card in map(read_card, records_of(older)) if not card.token}
        cards = [card for card in cards if not card.token]
        print("Not in the older file:", summary([c for c in cards if c.name not in before]))
        reworded = [(c, before[c.name]) for c in cards if c.text != before.get(c.name, c).text]
        apart = [new.name for new, old in reworded if _played(new) != _played(old)]
        print(f"Of {len(reworded)} reworded cards, {len(apart)} read otherwise:", *apart, sep="; ")


def _played(card):
    """Keywords may be printed in any order, and a reminder quotes its own wording."""
    lines = (re.sub(r'reminded, ".*', "", line) for line in describe(card))
    words = sorted(sorted(re.findall(r"[\w+/-]+", line.lower())) for line in lines)
    return words if card.automation in AUTOMATED else None


def decks(path, *lists):
    # By name from the file, so that the card book adds nothing to the reader's share.
    records = [one for one in records_of(path) if "Token" not in one["type_line"]]
    by_name = {name_key(one["name"]): one for one in records}
    together = []
    for deck in lists:
        cards = [
            read_card(by_name.get(name_key(entry.card.name), {}))
            for entry in load_deck(deck).entries
            for _ in range(0 if entry.token else entry.count)
        ]
        print(f"{deck}:", summary(cards))
        together += cards
    print("These decks:", summary(together))


def tribal(path, unseen=None):
    records, together = records_of(path), []
    for tribe in tribes(unseen=bool(unseen)):
        (deck,) = tribal_decks(records, tribe)
        cards = [read_card(records[place]) for place in deck.elements()]
        print(f"{tribe:<10}", summary(cards))
        together += cards
    print("These decks:", summary(together))


def unread(path, pattern=""):
    """A card counts for 1, and for 3 more with each copy in five decks of each seen tribe."""
    records, weights, names = records_of(path), Counter(), defaultdict(list)
    copies = Counter()
    for tribe in tribes(unseen=False):
        copies += sum(tribal_decks(records, tribe, range(5)), Counter())
    for place, record in enumerate(records):
        if re.search(pattern, front(record).get("oracle_text") or "", re.IGNORECASE):
            card = read_card(record)
            clauses = {one.text for one in walk(card) if isinstance(one, Remind)}
            clauses |= {one.text for one in card.reminders}
            for clause in clauses:
                shape = re.sub(r"\d+|(\{\w+\})+", "#", re.sub(r" ?\(.*?\)", "", clause))
                weights[shape] += (1 + 3 * copies[place]) / len(clauses)
                names[shape].append(card.name)
    for shape, weight in weights.most_common():
        print(f"{weight:.0f}\t{len(names[shape])}\t{shape}\t{names[shape][0]}")


def _print(card):
    print(f"{card.name} ({card.type_line}): {card.automation}")
    for line in (card.text or "").splitlines():
        print("  unused: " if line.strip() in card.unused else "  printed:", line)
    for line in describe(card):
        print("  played: ", line)
    for reminder in card.reminders:
        print("  left:   ", reminder.text)


def show(path, *names):
    keys = set(map(name_key, names))
    for record in records_of(path):
        if name_key(front(record)["name"].partition(" // ")[0]) in keys:
            _print(read_card(record))


def _automated(records):
    return (card for card in map(read_card, records) if card.automation in AUTOMATED)


def draw(path, seed, count=200, pattern=""):
    records = records_of(path, pattern)
    random.Random(int(seed)).shuffle(records)
    for _, card in zip(range(int(count)), _automated(records), strict=False):
        _print(card)


def speed(path):
    """A deck's 120 non-tokens, were they all different; then as many more as make 300."""
    records = random.Random(1).sample(records_of(path), 300)
    gc.freeze()  # A game does not hold the whole file.
    start = time.process_time()
    for number, record in enumerate(records, 1):
        read_card(record)
        if number in (120, 300):
            print(f"{number} different cards, from cold: {time.process_time() - start:.3f} s")


def play_card(card):
    """Cast `card` among Zombies, attack, kill everything, and go on for another turn."""
    zombies = Entry(card=load_book().token("Zombie"), count=3, token=True)
    filler = Entry(card=load_book().card("Walking Corpse"), count=30)
    deck = Deck(entries=(zombies, Entry(card=card, count=2), filler))
    match = Match(Horde(deck, players=2, shuffle=False), seed=1)
    match.play("life 100000")
    for turn in (1, 2, 3):
        while not match.outcome and (view := match.view()).horde_turn <= turn:
            if view.question is None and match.phase == "survivors" and view.horde_turn == turn:
                break
            match.play("next")
        if turn == 2 and not match.outcome:
            match.play("kill permanents")
    return match


def play(path, pattern=""):
    automated = list(_automated(records_of(path, pattern)))
    failed = 0
    for card in automated:
        try:
            play_card(card)
        except Exception as error:
            failed += 1
            print(f"{card.name}: {error!r}")
    print(f"{len(automated) - failed} of {len(automated)} automated cards were played.")
    return failed > 0


if __name__ == "__main__":
    commands = {one.__name__: one for one in (share, decks, unread, show, draw, play, speed)}
    commands["tribes"] = tribal
    if len(sys.argv) < 3 or sys.argv[1] not in commands:
        sys.exit(__doc__)
    sys.exit(commands[sys.argv[1]](*sys.argv[2:]))
