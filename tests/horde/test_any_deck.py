"""Random decks of real cards, and random play: nothing crashes, and every state can be saved."""

import gzip
import json
import random

import pytest

from tablekit import IllegalAction, Match
from tablekit_horde import Deck, Horde
from tablekit_horde.input.reader import read_card
from tablekit_horde.input.rule_sets import load_rules
from tablekit_horde.rules.cards import Entry

RULES = [
    ("standard", []),
    ("standard", ["activate=once", "may=always"]),
    ("hordemagic-advanced", []),
]
ON_A_PILE = ("kill", "block", "block all", "steal", "return", "silence", "bounce", "exile", "tap")
OTHERS = ("confront 3", "hit creatures 2", "died 2", "entered 2", "life +2", "step", "draw 1")


@pytest.fixture(scope="module")
def records(shared):
    with gzip.open(shared / "cards/oracle-cards-2026.jsonl.gz", "rt", encoding="utf-8") as lines:
        return list(lines), (shared / "cards/staples.txt").read_text(encoding="utf-8").splitlines()


def play(records, seed, folder):
    lines, staples = records
    chance = random.Random(seed)
    cards = [read_card(json.loads(line)) for line in chance.sample(lines, 25)]
    deck = Deck(entries=[Entry(card=card, count=2, token=card.token) for card in cards])
    match = Match(Horde(deck, 2, load_rules(*RULES[seed % len(RULES)])), seed)
    match.play("life 5000")
    match.play("intensity 4")
    for _ in range(70):
        view = match.view()
        try:
            match.play(_command(view, chance, staples))
        except IllegalAction:
            continue
    match.save(folder / f"{seed}.jsonl")
    loaded = Match.load(folder / f"{seed}.jsonl")
    while len(match.log()) > 1:
        assert loaded.state == match.state
        loaded.undo()
        match.undo()


def _command(view, chance, staples):
    if view.question:
        return chance.choice(view.question.choices)
    piles = [pile.ref for pile in (*view.battlefield, *view.stolen)] or ["#1"]
    return chance.choice(
        [
            *["next"] * 4,
            f"{chance.choice(ON_A_PILE)} {chance.choice(piles)}",
            f"block {chance.choice(piles)} with 2/3",
            chance.choice(OTHERS),
            f"cast {chance.choice(staples)}",
        ]
    )


@pytest.mark.parametrize("seed", range(24))
def test_a_random_game_plays_and_every_step_of_it_is_saved(records, seed, tmp_path):
    play(records, seed, tmp_path)
