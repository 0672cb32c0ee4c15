"""Play the Horde from Python: a wave, a block, a move taken back, and then the rest of the game."""

from pathlib import Path

from tablekit import IllegalAction, Match
from tablekit_horde import Horde, load_deck

deck = load_deck(Path(__file__).with_name("deck.txt"))
match = Match(Horde(deck, players=2), seed=7)

while not match.view().incoming:
    for event in match.play("next"):
        print(event.text)

view = match.view()
attacker = next(pile for pile in view.battlefield if pile.attacking)
match.play(f"block {attacker.ref}")
print(f"Blocking one {attacker.name} leaves {match.view().incoming} of {view.incoming} damage.")
match.undo()

try:
    match.play("confront 5")
except IllegalAction as refusal:
    print(f"Refused: {refusal}")

while not match.outcome:
    if match.phase == "survivors" and not match.view().question:
        match.play("confront 6")
    if not match.outcome:
        match.play("next")

view = match.view()
print(view.result)
for figure in view.figures:
    print(f"  {figure.label}: {figure.text}")
