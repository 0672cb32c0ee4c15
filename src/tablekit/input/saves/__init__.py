"""Saves: JSON Lines that hold every state of a match. `docs/saves.md` gives the format."""
