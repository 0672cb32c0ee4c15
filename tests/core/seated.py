"""What tests of seats share. They play the example Crazy Eights, whose cards are easy to spot."""

import re

from tablekit import Match

SEED = 987654321


def cards_in(text):
    text = re.sub(r"\x1b\[[\d;?]*[A-Za-z]", " ", text)
    return set(re.findall(r"(?<![\w#%-])(?:10|[2-9AJQK])[CDHS](?![\w-])", text))


def hidden_from(match, seat):
    """The cards that a seat, or with None a watcher, has not seen. No pile has been reshuffled."""
    hands = dict(zip(match.game.seats, match.state.hands, strict=True))
    others = [card for holder, hand in hands.items() if holder != seat for card in hand]
    return {*match.state.stock, *others}


def drawn_match(crazy_eights, players=2):
    """A match whose last step is the first draw of a card."""
    match = Match(crazy_eights.CrazyEights(players), SEED)
    while True:
        match.play(action := match.legal_actions()[0])
        if action == crazy_eights.Draw():
            return match
