"""A state that can be changed, for the length of one action."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from dataclasses import fields
from functools import cache, wraps
from operator import attrgetter, itemgetter
from typing import Any, TypeVar

from tablekit import Event, Streams
from tablekit_horde.rules.board.index import CardIndex
from tablekit_horde.rules.board.info import CardInfo
from tablekit_horde.rules.board.setup import Setup
from tablekit_horde.rules.cards import Card, Token, token_card
from tablekit_horde.rules.model.options import Rules
from tablekit_horde.rules.model.piles import Counts, Pile, Side, merged, neighbours_merged, plus
from tablekit_horde.rules.model.state import Position, State, Zone
from tablekit_horde.rules.model.tasks import StepName, Task, TurnStep, after_split

T = TypeVar("T")

_NAMES = tuple(field.name for field in fields(Position))
_FIELDS, _values = frozenset(_NAMES), itemgetter(*_NAMES)
_plain_step = cache(TurnStep)
_number = attrgetter("number")


class Draft(Position):
    """A position that rules assign to, and the one place where piles split and merge.

    Within an action piles only split, and the tasks that wait follow their cards. Piles merge in
    `tidy`, when no ability waits.
    """

    battlefield: Mapping[int, Pile]
    """By number, in the order of arrival. Only the methods below change it."""
    agenda: list[Task]
    setup: Setup
    rules: Rules
    players: int
    cards: CardIndex
    rng: Streams
    events: list[Event]
    cause: str | None = None
    """The name of the card whose ability is resolving."""
    touched: set[int]
    """The piles that were changed since they were last found large enough to live."""
    _board: dict[int, Pile]
    _memo: dict[object, Any]
    _last_shown: int
    _tidy: tuple[Pile, ...] | None
    """The stack as `tidy` left it, or None if the battlefield has changed since."""

    def __init__(self, setup: Setup, state: State, rng: Streams | None = None) -> None:
        board = {pile.number: pile for pile in state.battlefield}
        vars(self).update(
            vars(state),
            battlefield=board,
            agenda=list(state.agenda),
            setup=setup,
            rules=setup.rules,
            players=setup.players,
            cards=setup.cards.extended(state.added_cards),
            rng=rng or Streams(0),  # A draft that is only read draws nothing.
            events=[],
            touched=set(board),
            _board=board,
            _memo={},
            _last_shown=state.last_number,
            _tidy=None if state.agenda else state.stack,
        )

    def __setattr__(self, name: str, value: object) -> None:
        self.__dict__[name] = value
        if name in _FIELDS:
            self._memo.clear()

    def freeze(self) -> State:
        if not self.agenda and self._tidy is not self.stack:
            self.tidy()
        return self._state()

    def copy(self) -> "Draft":
        """The game as it stands, with chance of its own, to be read or tried out."""
        return Draft(self.setup, self._state())

    def _state(self) -> State:
        state = object.__new__(State)
        vars(state).update(
            zip(_NAMES, _values(vars(self)), strict=True),
            battlefield=tuple(self._board.values()),
            agenda=tuple(self.agenda),
        )
        return state

    # Cards.

    def piles(self, zone: Zone) -> list[Pile]:
        """What is in a zone. The battlefield has both sides' permanents."""
        if zone == "battlefield":
            return list(self._board.values())
        if zone == "stack":
            return list(self.stack)
        if zone == "revealed":
            return [
                Pile(n, 0, 0, card) for card, n in Counter(self.library[: self.revealed]).items()
            ]
        if zone == "library":
            # In the deck's order, which is no secret.
            counts = Counter(self.library)
            return [Pile(counts[card], 0, 0, card) for card in self.cards if card in counts]
        return [Pile(copies, 0, 0, card) for card, copies in self.counts(zone)]

    def counts(self, zone: str) -> Counts:
        """How many of each card are in a zone that has no order: graveyard, hand or exile."""
        counts: Counts = getattr(self, zone)
        return counts

    def add(self, zone: str, changes: Iterable[tuple[str, int]]) -> None:
        """Put cards into such a zone, or with negative counts take them out."""
        setattr(self, zone, plus(self.counts(zone), changes))

    def happened(self, what: str) -> Counts:
        """How many of each card something has happened to this turn."""
        return dict(self.this_turn).get(what, ())

    def note(self, what: str, cards: Iterable[tuple[str, int]]) -> None:
        """Add to what has happened this turn."""
        self.this_turn = tuple(
            (dict(self.this_turn) | {what: plus(self.happened(what), cards)}).items()
        )

    def controlled_by(self, side: Side) -> list[Pile]:
        return [pile for pile in self._board.values() if pile.controller == side]

    def own(self) -> list[Pile]:
        """The permanents that the Horde controls."""
        return [pile for pile in self._board.values() if pile.controller == "horde"]

    def active(self) -> list[Pile]:
        """The Horde's permanents whose own abilities work."""
        return [pile for pile in self.own() if "silenced" not in pile.marks]

    def info(self, pile: Pile) -> CardInfo:
        """A pile's card, with its abilities turned round if it has been stolen."""
        info = self.cards[pile.card]
        return info if pile.controller == pile.owner else info.across

    def sources(self) -> Iterable[Pile]:
        """All whose abilities may hold: the permanents, and the lasting effects of cards."""
        if not self.lasting:
            return self._board.values()
        return [*self._board.values(), *(one.source for one in self.lasting if one.source)]

    def named(self, piles: Iterable[Pile]) -> Counts:
        """Piles as events give them: how many of each name."""
        named: dict[str, int] = {}
        for pile in piles:
            if pile.copies:
                name = self.cards[pile.card].name
                named[name] = named.get(name, 0) + pile.copies
        return tuple(named.items())

    def token_key(self, token: Token) -> str:
        """The key of a token, or of a token copy of a card. A new one is added to the game."""
        key = self.cards.key_of(token, token=True)
        if key is None:
            key = self.cards.free_key(token.name)
            card = token if isinstance(token, Card) else token_card(token)
            self.define(key, card.model_copy(update={"token": True}))
        return key

    def key_for(self, card: Card, sort: str) -> str:
        """The key of a card that is in no deck, such as a Survivor's. A new one is added."""
        key, number = f"{card.name} ({sort})", 1
        while key in self.cards and self.cards[key].card != card:
            number += 1
            key = f"{card.name} ({sort} {number})"
        if key not in self.cards:
            self.define(key, card)
        return key

    def define(self, key: str, card: Card) -> None:
        """Add a card to the game, or say anew what the card with that key is."""
        self.added_cards += ((key, card),)
        self.cards = self.setup.cards.extended(self.added_cards)
        self.touched.update(self._board)

    # The battlefield.

    def new_number(self) -> int:
        self.last_number += 1
        return self.last_number

    def put(self, pile: Pile) -> Pile:
        """Put a pile on the battlefield, in place of any with its number."""
        self._board[pile.number] = pile
        self.touched.add(pile.number)
        self._board_changed()
        return pile

    def turn(self, piles: list[Pile]) -> None:
        """As `put`, for whole piles that only tap, untap, or join or leave the attack."""
        if piles:
            self._board.update(zip(map(_number, piles), piles, strict=True))
            self._board_changed()

    def take_off(self, numbers: Iterable[int]) -> None:
        """Take whole piles off the battlefield."""
        for number in numbers:
            del self._board[number]
        self._board_changed()

    def alter(self, part: Pile, **fields: Any) -> Pile:
        """Change part of a pile, which becomes a pile of its own. Returns that."""
        pile = self._board[part.number]
        if part.copies < pile.copies:
            whole = pile
            rest = self.put(pile.resized(pile.copies - part.copies, pile.made - part.made))
            pile = pile.resized(part.copies, part.made).numbered(self.new_number())
            self.agenda[:] = [
                t for task in self.agenda for t in after_split(task, whole, (pile, rest))
            ]
        return self.put(pile._replace(**fields) if fields else pile)

    def tidy_battlefield(self) -> None:
        """Merge what is alike. No ability may be waiting."""
        self._lay_out(merged(self._board.values()))

    def tidy(self, *, afresh: bool = False) -> None:
        """Merge what is alike, and close the gaps between numbers that nobody has seen yet."""
        if afresh:
            self._last_shown = 0
        shown = number = self._last_shown
        board = merged(self._board.values()) if self._tidy is None else [*self._board.values()]
        stack = neighbours_merged(self.stack)
        for row in (board, stack):
            for place, pile in enumerate(row):
                if pile.number > shown:
                    number += 1
                    if pile.number != number:
                        row[place] = pile.numbered(number)
        self._lay_out(board)
        self.stack = self._tidy = tuple(stack)
        self.last_number = number

    def _lay_out(self, piles: list[Pile]) -> None:
        self._board.clear()
        self._board.update(zip(map(_number, piles), piles, strict=True))
        if self.touched:  # They may have other numbers now.
            self.touched.update(self._board)
        self._memo.clear()

    def _board_changed(self) -> None:
        self._memo.clear()
        self.__dict__["_tidy"] = None

    # The agenda.

    def schedule(self, tasks: Iterable[Task]) -> None:
        """Put tasks first on the agenda, behind only those that are urgent."""
        place = 0
        while place < len(self.agenda) and self.agenda[place].urgent:
            place += 1
        self.agenda[place:place] = tasks

    def then(self, *steps: StepName) -> None:
        """Put steps of the turn last on the agenda."""
        self.agenda.extend(map(_plain_step, steps))


def until_changed(read: Callable[[Draft], T]) -> Callable[[Draft], T]:
    """Keep what a function works out from a draft, until anything in the draft changes."""

    @wraps(read)
    def remembered(draft: Draft) -> T:
        memo = draft._memo
        if read not in memo:
            memo[read] = read(draft)
        value: T = memo[read]
        return value

    return remembered
