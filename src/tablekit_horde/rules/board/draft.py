"""A state that can be changed, for the length of one action."""

from collections import Counter
from collections.abc import Iterable
from functools import cache
from typing import Any

from tablekit import Event, Streams
from tablekit_horde.rules.board.index import Boosts
from tablekit_horde.rules.board.setup import Setup
from tablekit_horde.rules.cards import Card, Token, token_card
from tablekit_horde.rules.model.piles import Heap, Pile, merged, neighbours_merged
from tablekit_horde.rules.model.state import Counts, State, StepName, Task, TurnStep, Zone

_plain_step = cache(TurnStep)


class Draft:
    """The fields of a `State`, and the one place where piles split and merge.

    Within an action piles only split, so that a number goes on meaning the same cards to the
    triggers that wait. They merge in `tidy`.
    """

    def __init__(self, setup: Setup, state: State, rng: Streams | None = None) -> None:
        self.setup, self.rules, self.players = setup, setup.rules, setup.players
        self.cards = setup.cards.extended(state.added_cards)
        self.rng = rng or Streams(0)  # A draft that is only read draws nothing.
        self.events: list[Event] = []
        self.cause: str | None = None
        """The name of the card whose ability is resolving."""

        self.phase, self.outcome, self.figures = state.phase, state.outcome, state.figures
        self.survivor_turn, self.horde_turn = state.survivor_turn, state.horde_turn
        self.life, self.poison = state.life, state.poison
        self.intensity, self.time = state.intensity, state.time
        self.library, self.set_aside = state.library, state.set_aside
        self.battlefield = {pile.number: pile for pile in state.battlefield}
        self.stack = list(state.stack)
        self.graveyard = Heap(state.graveyard)
        self.hand = Heap(state.hand)
        self.exile = Heap(state.exile)
        self.last_number = self._last_shown = state.last_number
        self.combat, self.fog, self.extra_turns = state.combat, state.fog, state.extra_turns
        self.cast, self.permits = state.cast, state.permits
        self.lasting, self.walkers = state.lasting, state.walkers
        self.added_cards, self.notices = state.added_cards, state.notices
        self.agenda, self.question, self.chain = list(state.agenda), state.question, state.chain

        # Worked out from the board when it is first needed, and forgotten when it changes.
        self.boosts: Boosts | None = None
        self.deaths_checked = True
        self.unsafe: dict[int, None] | None = None
        """The numbers of the only piles that can be too small, once that is known."""
        self._tidy = not state.agenda

    def freeze(self) -> State:
        if not (self.agenda or self._tidy):
            self.tidy()
        return State(
            phase=self.phase,
            life=self.life,
            library=self.library,
            survivor_turn=self.survivor_turn,
            horde_turn=self.horde_turn,
            poison=self.poison,
            intensity=self.intensity,
            time=self.time,
            battlefield=tuple(self.battlefield.values()),
            stack=tuple(self.stack),
            graveyard=self.graveyard.freeze(),
            hand=self.hand.freeze(),
            exile=self.exile.freeze(),
            set_aside=self.set_aside,
            last_number=self.last_number,
            combat=self.combat,
            fog=self.fog,
            extra_turns=self.extra_turns,
            cast=self.cast,
            permits=self.permits,
            lasting=self.lasting,
            walkers=self.walkers,
            added_cards=self.added_cards,
            agenda=tuple(self.agenda),
            question=self.question,
            chain=self.chain if self.agenda else 0,
            notices=self.notices,
            figures=self.figures,
            outcome=self.outcome,
        )

    # Cards.

    def piles(self, zone: Zone) -> list[Pile]:
        """What is in a zone. Stolen permanents are on the battlefield too."""
        if zone == "battlefield":
            return list(self.battlefield.values())
        if zone == "stack":
            return self.stack.copy()
        if zone == "library":
            # In the deck's order, which is no secret.
            counts = Counter(self.library)
            return [Pile(counts[card], 0, 0, card) for card in self.cards if card in counts]
        return list(self.heap(zone))

    def heap(self, zone: str) -> Heap:
        return (
            self.graveyard if zone == "graveyard" else self.hand if zone == "hand" else self.exile
        )

    def own(self) -> list[Pile]:
        """The permanents that the Horde controls."""
        return [pile for pile in self.battlefield.values() if "stolen" not in pile.marks]

    def active(self) -> list[Pile]:
        """The Horde's permanents whose abilities work."""
        return [
            pile
            for pile in self.battlefield.values()
            if not pile.marks or not ("stolen" in pile.marks or "silenced" in pile.marks)
        ]

    def named(self, piles: Iterable[Pile]) -> Counts:
        """Piles as events give them: how many of each name."""
        counts: dict[str, int] = {}
        for pile in piles:
            name = self.cards[pile.card].name
            counts[name] = counts.get(name, 0) + pile.copies
        return tuple(counts.items())

    def token_key(self, token: Token) -> str:
        """The key of a token, or of a token copy of a card. A new one is added to the game."""
        key = self.cards.key_of(token, token=True)
        if key is None:
            key = self.cards.free_key(token.name)
            card = token if isinstance(token, Card) else token_card(token)
            self.define(key, card.model_copy(update={"token": True}))
        return key

    def define(self, key: str, card: Card) -> None:
        self.added_cards += ((key, card),)
        self.cards = self.setup.cards.extended(self.added_cards)
        self.unsafe = None
        self.changed()

    # The battlefield.

    def changed(self) -> None:
        """Note that sizes may have changed."""
        self.boosts = None
        self.deaths_checked = self._tidy = False

    def new_number(self) -> int:
        self.last_number += 1
        return self.last_number

    def put(self, pile: Pile) -> Pile:
        """Put a pile on the battlefield, in place of any with its number."""
        self.battlefield[pile.number] = pile
        if self.unsafe is not None:
            self.unsafe[pile.number] = None
        self.changed()
        return pile

    def turn(self, piles: list[Pile]) -> None:
        """As `put`, for whole piles that only tap, untap, or join or leave the attack."""
        if piles:
            self.battlefield.update([(pile.number, pile) for pile in piles])
            self.changed()

    def alter(self, part: Pile, **fields: Any) -> Pile:
        """Change part of a pile, which becomes a pile of its own. Returns that."""
        pile = self.battlefield[part.number]
        if part.copies < pile.copies:
            self.put(pile.resized(pile.copies - part.copies, pile.made - part.made))
            pile = pile.resized(part.copies, part.made).numbered(self.new_number())
        return self.put(pile._replace(**fields) if fields else pile)

    def tidy_battlefield(self) -> None:
        """Merge what is alike. No ability may be waiting."""
        self.battlefield = {pile.number: pile for pile in merged(self.battlefield.values())}
        self.boosts = None

    def tidy(self, *, afresh: bool = False) -> None:
        """Merge what is alike, and close the gaps between numbers that nobody has seen yet."""
        if afresh:
            self._last_shown = 0
        shown = number = self._last_shown
        board, stack = merged(self.battlefield.values()), neighbours_merged(self.stack)
        for row in (board, stack):
            for place, pile in enumerate(row):
                if pile.number > shown:
                    number += 1
                    if pile.number != number:
                        row[place] = pile.numbered(number)
        self.battlefield = {pile.number: pile for pile in board}
        self.stack, self.last_number = stack, number
        self.boosts, self.unsafe, self._tidy = None, None, True

    # The agenda.

    def schedule(self, tasks: Iterable[Task]) -> None:
        """Put tasks first on the agenda, behind only those that are urgent."""
        place = 0
        while place < len(self.agenda) and self.agenda[place].urgent:
            place += 1
        self.agenda[place:place] = tasks

    def then(self, *steps: StepName) -> None:
        """Put steps last on the agenda."""
        self.agenda += map(_plain_step, steps)
