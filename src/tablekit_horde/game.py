"""The Horde as a tablekit game."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

from tablekit import BadInput, Event, Game, IllegalAction, Note, Outcome, Streams, Verb
from tablekit_horde.rules import commands
from tablekit_horde.rules.board.draft import Draft
from tablekit_horde.rules.board.setup import Setup
from tablekit_horde.rules.cards import Deck, written
from tablekit_horde.rules.model.actions import Action, Next
from tablekit_horde.rules.model.events import TurnBegan
from tablekit_horde.rules.model.options import Rules, rule_set
from tablekit_horde.rules.model.state import State
from tablekit_horde.rules.model.view import HordeView
from tablekit_horde.rules.numbers import counted, show
from tablekit_horde.rules.showing.table import table_view
from tablekit_horde.rules.turn import agenda
from tablekit_horde.rules.turn.forecast import forecast
from tablekit_horde.rules.turn.levels import begin_level
from tablekit_horde.rules.turn.phases import PHASES

if TYPE_CHECKING:
    from tablekit_horde.input.survivors import CardFinder

_LONGEST_LINE = 1000


class _Verbs(Sequence[Verb]):
    """The command words, which load the commands only when somebody looks at them."""

    def __getitem__(self, place: Any) -> Any:
        return commands.VERBS[place]

    def __len__(self) -> int:
        return len(commands.VERBS)


class Horde(Game[State, Action, HordeView]):
    """The opponent in co-operative Magic: The Gathering.

    `deck` is what `load_deck` gives, by default the built-in `zombies`; a list of decks are levels.
    `rules` is a `Rules` or the name of a set, by default the deck's own. Without `shuffle` the deck
    is played in its list's order. `survivor_cards` are names that come first in
    completion and search. Raises `BadInput` if an argument cannot be used.
    """

    name = "horde"
    version = 2
    phases = PHASES
    verbs = _Verbs()

    def __init__(
        self,
        deck: Deck | Sequence[Deck] | None = None,
        players: int = 1,
        rules: Rules | str | None = None,
        shuffle: bool = True,
        survivor_cards: Iterable[str] = (),
    ) -> None:
        if deck is None:
            from tablekit_horde.input.decks import load_deck

            deck = load_deck("zombies")
        decks: list[Any] = list(deck) if isinstance(deck, list | tuple) else [deck]
        if not (decks and all(isinstance(one, Deck) for one in decks)):
            raise BadInput("The deck must be a `Deck`, such as `load_deck` gives.")
        self.deck: Deck = decks[0]
        self.decks: tuple[Deck, ...] = tuple(decks)
        self.players, self.shuffle = players, shuffle
        if rules is None:
            from tablekit_horde.input.rule_sets import rules_of

            rules = rules_of(self.deck)
        self.survivor_cards = tuple(dict.fromkeys(survivor_cards))
        self.card_books: tuple[Path, ...] = ()
        """More card books for the prompt to look in. A save does not keep them."""
        self.rules = rule_set(rules) if isinstance(rules, str) else rules
        self._setup = Setup(decks, players, self.rules, shuffle)

    def __repr__(self) -> str:
        return f"Horde({self.deck!r}, players={self.players})"

    # The rules.

    def start(self, rng: Streams) -> tuple[State, Sequence[Event]]:
        first = State(phase=PHASES.initial, life=self._setup.starting_life, library=())
        draft = Draft(self._setup, first, rng)
        begin_level(draft, 0)
        draft.events.append(TurnBegan("survivors", 1))
        agenda.run(draft)
        return draft.freeze(), draft.events

    def refusal(self, state: State, action: Action) -> str | None:
        if isinstance(action, Next):
            return None  # Always accepted, and too frequent to spend a draft on.
        try:
            commands.plan(self._draft(state), action)
        except IllegalAction as refusal:
            return str(refusal)
        return None

    def apply(self, state: State, action: Action, rng: Streams) -> tuple[State, Sequence[Event]]:
        draft = Draft(self._setup, state, rng)
        # Only a wave waits for `next`: at other times, any command has moved on.
        if draft.left_to_table and not (draft.question or draft.phase in ("reveal", "recast")):
            draft.left_to_table = False
        commands.plan(draft, action)()
        agenda.run(draft)
        return draft.freeze(), draft.events

    def candidates(self, state: State) -> Iterable[Action]:
        return commands.possible_actions(self._draft(state))

    def outcome(self, state: State) -> Outcome | None:
        return state.outcome

    # The words.

    def view(self, state: State) -> HordeView:
        draft = self._draft(state)
        at_rest = state.phase == "attack" and not state.agenda
        return table_view(draft, forecast(draft, agenda.run) if at_rest else None)

    def command(self, state: State, action: Action) -> str:
        return str(action)

    def parse(self, state: State, line: str) -> Action | Note:
        line = " ".join(line.split())
        if len(line) > _LONGEST_LINE or not line.isprintable():
            raise IllegalAction(
                f"A command is printable text of at most {_LONGEST_LINE} characters."
            )
        if line == "next":
            return Next()  # Too frequent to spend a draft on.
        return commands.understand(self._draft(state), line, self._finder)

    def names(self, state: State) -> Iterable[str]:
        return commands.names_in_game(self._draft(state))

    def names_for(self, state: State, line: str) -> Iterable[str]:
        return commands.names_for(self._draft(state), line, self._finder)

    @cached_property
    def _finder(self) -> "CardFinder":
        from tablekit_horde.input.survivors import CardFinder

        return CardFinder(self.survivor_cards, self.card_books)

    def _draft(self, state: State) -> Draft:
        return Draft(self._setup, state)

    # Saves.

    def turn(self, state: State) -> int:
        return state.survivor_turn

    def save_summary(self, state: State) -> str:
        return f"{self.deck.name}, {counted(self.players, 'player')}, {show(state.life)} life"

    def settings(self) -> dict[str, Any]:
        return {
            "deck": written(self.deck),
            "levels": [written(level.deck) for level in self._setup.levels[1:]],
            "players": self.players,
            "rules": self.rules.model_dump(mode="json"),
            "shuffle": self.shuffle,
        } | ({"survivor_cards": list(self.survivor_cards)} if self.survivor_cards else {})

    @classmethod
    def from_settings(cls, settings: dict[str, Any]) -> Self:
        decks = [
            Deck.model_validate(one) for one in (settings["deck"], *settings.get("levels", ()))
        ]
        rules = Rules.model_validate(settings["rules"])
        names = settings.get("survivor_cards", ())
        return cls(decks, settings["players"], rules, settings["shuffle"], map(str, names))

    @classmethod
    def migrate(cls, version: int, settings: Any, states: list[Any]) -> tuple[Any, list[Any]]:
        from tablekit_horde.input.saves import from_version_1

        if version != 1:
            return super().migrate(version, settings, states)
        return settings, from_version_1(cls.from_settings(settings)._setup, states)
