"""A library for turn-based tabletop games. The names in `__all__` are public; all else is not."""

from tablekit.engine.errors import BadInput, IllegalAction
from tablekit.engine.events import Advice, Event, Note, Recap
from tablekit.engine.game import Game, Outcome
from tablekit.engine.machine import Machine, Node
from tablekit.engine.phases import Phase, Phases
from tablekit.engine.plugin import Plugin, lazy_names
from tablekit.engine.rng import Rng, Streams
from tablekit.engine.seats import SeatedGame, Secret
from tablekit.engine.view import View
from tablekit.engine.words import Verb, did_you_mean, read_number
from tablekit.match import Match

__all__ = [
    "Advice",
    "BadInput",
    "Event",
    "Game",
    "IllegalAction",
    "Machine",
    "Match",
    "Node",
    "Note",
    "Outcome",
    "Phase",
    "Phases",
    "Plugin",
    "Recap",
    "Rng",
    "SeatedGame",
    "Secret",
    "Streams",
    "Verb",
    "View",
    "did_you_mean",
    "lazy_names",
    "read_number",
]
