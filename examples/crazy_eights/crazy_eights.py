"""Crazy Eights, as a tablekit plugin: seats, hidden hands and an option."""

from dataclasses import dataclass
from typing import NamedTuple

from pydantic import BaseModel, Field

from tablekit import Note, Outcome, Phase, Phases, Plugin, SeatedGame, Secret, Verb, View

ABOUT = "Match the suit or the rank, and be first to empty your hand."
PLUGIN = Plugin("crazy_eights", ABOUT, "crazy_eights:CrazyEights", options="crazy_eights:Options")
SUITS = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades"}
DECK = [rank + suit for suit in SUITS for rank in ("A", *"23456789", "10", *"JQK")]


class Options(BaseModel):
    players: int = Field(2, ge=2, le=5, description="How many seats the table has.")


class State(NamedTuple):
    phase: str
    hands: tuple[tuple[str, ...], ...]
    stock: tuple[str, ...]
    pile: tuple[str, ...]  # The top card is first.
    suit: str  # The one to follow: after an eight, the one that was named.
    mover: int = 0


@dataclass(frozen=True)
class Play:
    card: str
    suit: str = ""  # Only an eight names one.


@dataclass(frozen=True)
class Draw: ...


class Table(View):
    top: str
    suit: str
    stock: int
    cards: dict[str, int]
    hand: list[str] | None = None

    def __str__(self):
        held = "".join(f"\n{seat} holds {count}" for seat, count in self.cards.items())
        hand = f"\nYour hand: {' '.join(self.hand)}" if self.hand else ""
        return f"Pile: {self.top}, follow {self.suit}\nStock: {self.stock}{held}{hand}"


def read_play(game, state, rest):
    return Play(*rest.upper().partition(" ")[::2])


class CrazyEights(SeatedGame[State, Play | Draw, Table]):
    name = "crazy_eights"
    phases = Phases(Phase("play", accepts=(Play, Draw), on={"out": "over"}), Phase("over"))
    verbs = (
        Verb("play CARD [SUIT]", "As in `play QH`. An eight names a suit: `play 8C H`.", read_play),
        Verb("draw", "Take a card if none of yours fits. That ends your turn.", lambda *_: Draw()),
    )

    def __init__(self, players=2):
        self.seats = ("north", "south", "east", "west", "centre")[:players]

    def settings(self):
        return {"players": len(self.seats)}

    def start(self, rng):
        cards, size = rng["deck"].sample(DECK, 52), 7 if len(self.seats) == 2 else 5
        hands = tuple(tuple(cards.pop() for _ in range(size)) for _ in self.seats)
        top = cards.pop()
        return State("play", hands, tuple(cards), (top,), top[-1]), [Note(f"{top} is turned up.")]

    def to_move(self, state):
        return self.seats[state.mover] if state.phase == "play" else None

    def fitting(self, state):
        ranks = ("8", state.pile[0][0])
        return [c for c in state.hands[state.mover] if c[0] in ranks or c[-1] == state.suit]

    def candidates(self, state):
        cards = self.fitting(state)
        plays = [Play(card, suit) for card in cards for suit in (SUITS if "8" in card else [""])]
        return plays or [Draw()]

    def refusal(self, state, action):
        if isinstance(action, Draw):
            return "You have a card that fits." if self.fitting(state) else None
        if action.card not in self.fitting(state):
            return "Play a card of yours that matches the suit or the rank, or an eight."
        if action.suit not in (SUITS if "8" in action.card else [""]):
            return "An eight, and no other card, names a suit: C, D, H or S, as in `play 8C H`."
        return None

    def apply(self, state, action, rng):
        phase, hands, stock, pile, suit, mover = state
        seat, hand = self.seats[mover], hands[mover]
        if isinstance(action, Play):
            hand = tuple(card for card in hand if card != action.card)
            pile, suit = (action.card, *pile), action.suit or action.card[-1]
            named = f" and names {SUITS[suit]}" if action.suit else ""
            event = Note(f"{seat} plays {action.card}{named}.")
        else:
            if not stock:
                stock, pile = tuple(rng["deck"].sample(pile[1:], len(pile) - 1)), pile[:1]
            event = Note(f"{seat} passes: there is nothing to draw.")
            if stock:
                event = Secret(seat, f"You draw {stock[0]}.", others=f"{seat} draws a card.")
            hand, stock = hand + stock[:1], stock[1:]
        hands = (*hands[:mover], hand, *hands[mover + 1 :])
        phase = phase if hand else self.phases.fire(phase, "out")
        return State(phase, hands, stock, pile, suit, (mover + 1) % len(hands)), [event]

    def outcome(self, state):
        seat = self.seats[state.mover - 1]
        return Outcome(seat, f"{seat} has no cards left.") if state.phase == "over" else None

    def view(self, state):
        cards = dict(zip(self.seats, map(len, state.hands), strict=True))
        return Table(top=state.pile[0], suit=SUITS[state.suit], stock=len(state.stock), cards=cards)

    def view_for(self, state, seat):
        hand = sorted(state.hands[self.seats.index(seat)], key=DECK.index)
        return self.view(state).model_copy(update={"hand": hand})

    def sample(self, state, seat, rng):
        own = state.hands[self.seats.index(seat)]
        unseen = [card for card in DECK if card not in own and card not in state.pile]
        rng.shuffle(unseen)
        hands = tuple(h if h is own else tuple(unseen.pop() for _ in h) for h in state.hands)
        return state._replace(hands=hands, stock=tuple(unseen))

    def command(self, state, action):
        return f"play {action.card} {action.suit}".strip() if isinstance(action, Play) else "draw"
