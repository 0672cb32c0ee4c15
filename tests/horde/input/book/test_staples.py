"""The bundled staples."""

import subprocess
import sys

from tablekit_horde.input.book.book import staples
from tablekit_horde.rules.cards import Card, walk
from tablekit_horde.rules.cards.use import level_for_survivors


def test_nine_in_ten_leave_nothing_to_remember():
    levels = [level_for_survivors(staples().card(name)) for name in staples().names()]
    assert len(levels) >= 390
    assert "unknown" not in levels
    assert levels.count("reminds") <= len(levels) / 10


def test_none_has_printed_text_or_art():
    faces = [
        word
        for name in staples().names()
        for word in walk(staples().card(name))
        if isinstance(word, Card)
    ]
    assert [card.name for card in faces if card.text or card.art] == []


def test_a_game_in_which_no_card_is_named_does_not_open_them():
    program = """
import sys
opened = []
sys.addaudithook(lambda event, args: event == "open" and opened.append(str(args[0])))
from tablekit import Match
from tablekit_horde import Horde
match = Match(Horde(), seed=1)
def count():
    return sum(path.endswith("staples.toml") for path in opened)
for line in ("next", "life +1", "cast wrath of god"):
    match.play(line)
    match.view()
    print(count())
"""
    done = subprocess.run(
        [sys.executable, "-c", program], capture_output=True, text=True, check=True
    )
    assert done.stdout.split() == ["0", "0", "1"]
