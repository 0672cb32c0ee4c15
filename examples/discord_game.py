"""Play Discord's game from Python: look before moving, take a move back, then follow the hints."""

from pathlib import Path

from tablekit import IllegalAction, Match
from tablekit_discord import Discord, Move, load_maze

maze = load_maze(Path(__file__).with_name("maze.txt"))
match = Match(Discord(maze), seed=7)

view = match.view()
print(f"{maze.name}: the die shows {view.die}.")
for pony in view.ponies.values():
    print(f"  {pony.name} would land on {pony.preview.cell}: {pony.preview.effect}")

for event in match.play(Move("RA")):  # The same as match.play("m RA").
    print(event.text)
match.undo()

try:
    match.play("c FS")
except IllegalAction as refusal:
    print(f"Refused: {refusal}")

while not match.outcome:
    [hint] = match.play("hint")
    for command in hint.commands:
        match.play(command)
print(match.outcome.reason)
