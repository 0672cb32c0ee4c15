"""How much of real cards the reader of rules text automates, and whether they can be played.

    python benchmarks/reader.py share CARDS [DECK...]  the levels in a card file, and in decks
    python benchmarks/reader.py draw CARDS SEED        200 automated cards, to compare with the text
    python benchmarks/reader.py play CARDS             cast, attack with and kill each of them

CARDS is a file of Scryfall's cards as gzipped JSON Lines.
"""

import gzip
import json
import random
import sys
from collections import Counter

from tablekit import Match
from tablekit_horde import Deck, Horde, load_deck
from tablekit_horde.input.book import load_book
from tablekit_horde.input.reader import read_card
from tablekit_horde.rules.cards import Entry
from tablekit_horde.rules.cards.describe import describe
from tablekit_horde.rules.names import name_key

AUTOMATED = ("full", "asks")


def read_file(path):
    with gzip.open(path, "rt", encoding="utf-8") as lines:
        return [read_card(json.loads(line)) for line in lines]


def summary(levels):
    total = levels.total()
    automated = sum(levels[level] for level in AUTOMATED)
    return f"{automated} of {total} automated ({automated / total:.1%}): {dict(levels)}"


def share(path, *decks):
    cards = read_file(path)
    print("All cards:", summary(Counter(card.automation for card in cards)))
    plain = [card for card in cards if card.automation in AUTOMATED and not describe(card)]
    print(f"Of the automated, {len(plain)} need nothing done for them.")
    # By name from the file, so that the card book adds nothing to the reader's share.
    by_name = {name_key(card.name): card for card in cards if not card.token}
    together = Counter()
    for deck in decks:
        levels = Counter()
        for entry in load_deck(deck).entries:
            if not entry.token:
                card = by_name.get(name_key(entry.card.name))
                levels[card.automation if card else "unknown"] += entry.count
        print(f"{deck}:", summary(levels))
        together += levels
    if decks:
        print("These decks:", summary(together))


def draw(path, seed):
    automated = [card for card in read_file(path) if card.automation in AUTOMATED]
    for card in random.Random(int(seed)).sample(automated, 200):
        print(f"{card.name} ({card.type_line})")
        for line in (card.text or "").splitlines():
            print("  unused: " if line.strip() in card.unused else "  printed:", line)
        for line in describe(card):
            print("  played: ", line)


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


def play(path):
    automated = [card for card in read_file(path) if card.automation in AUTOMATED]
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
    commands = {"share": share, "draw": draw, "play": play}
    if len(sys.argv) < 3 or sys.argv[1] not in commands:
        sys.exit(__doc__)
    sys.exit(commands[sys.argv[1]](*sys.argv[2:]))
