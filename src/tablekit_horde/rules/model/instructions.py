"""What falls on the Survivors' boards, as one plain sentence."""

from functools import lru_cache

from tablekit_horde.rules import cards as vocab
from tablekit_horde.rules.cards import Cards, Count, Token
from tablekit_horde.rules.cards.phrases import MOVES, kind_phrase
from tablekit_horde.rules.numbers import counted, show, signed

_ZONES = {"graveyard": "graveyards", "hand": "hands", "exile": "exile", "library": "libraries"}


@lru_cache(maxsize=1024)
def phrase(cards: Cards, count: int | None) -> str:
    """As in `a non-Zombie creature`, `2 lands`, or with no count `all creatures with flying`."""
    kind = kind_phrase(cards, plural=count != 1).removeprefix("other ")
    return _some(1, kind) if count == 1 else f"{'all' if count is None else show(count)} {kind}"


def _some(count: int, noun: str) -> str:
    if count != 1:
        return counted(count, noun)
    return f"{'an' if noun[0].lower() in 'aeiou8' else 'a'} {noun}"


def theirs(cards: Cards, count: int | None) -> str:
    """The Survivors' share of some cards; a pick among them is the Horde's, so at random."""
    if cards.zone == "battlefield":
        where = "that the Survivors control"
    else:
        where = f"in the Survivors' {_ZONES[cards.zone]}"
    return f"{phrase(cards, count)} {where}{'' if count is None else ' (at random)'}"


def question(count: Count) -> str:
    """How to ask for the Survivors' share of a count."""
    cards = theirs(count.count, None).removeprefix("all ")
    if count.counters is not None:
        return f"How many {count.counters} counters are on {cards}?"
    if count.measure != "cards":
        return (
            f"What is the {'greatest' if count.greatest else 'total'} {count.measure} of {cards}?"
        )
    if count.count.zone == "battlefield":
        return f"How many {cards.replace('that the', 'do the')}?"
    return f"How many {cards.replace('in the Survivors', 'are in the Survivors')}?"


def deal(who: str, effect: vocab.DrawDiscardMill, count: int) -> str:
    cards = _some(count, "card")
    if effect.do == "exile top":
        return f"{who} exiles {cards} from the top of their library."
    return f"{who} {effect.do}s {cards}{' at random' * effect.random}."


def create(who: str, token: Token, count: int, *, tapped: bool) -> str:
    size = [f"{token.power}/{token.toughness}"] * isinstance(token.power, int)
    name = " ".join([*["tapped"] * tapped, *size, *token.colors, token.name, "token"])
    keywords = f" with {', '.join(token.keywords)}" if token.keywords else ""
    return f"{who} creates {_some(count, name)}{keywords}."


def move_own(who: str, effect: vocab.Move, count: int | None) -> str:
    verb, where = MOVES[effect.to]
    zone = effect.cards.zone
    origin = "they control" if zone == "battlefield" else f"from their {zone}"
    return (
        f"{who} {verb}s {phrase(effect.cards, count)} {origin}{where}{' tapped' * effect.tapped}."
    )


def move(effect: vocab.Move, cards: str) -> str:
    verb, where = MOVES[effect.to]
    return f"{verb.capitalize()} {cards}{where}{' tapped' * effect.tapped}."


def gets(power: int, toughness: int, keywords: tuple[str, ...]) -> str:
    """As in `+1/+1 and flying`."""
    size = [f"{signed(power)}/{signed(toughness)}"] * bool(power or toughness or not keywords)
    quoted = (f'"{word}"' if word.startswith(("can't", "must")) else word for word in keywords)
    return " and ".join([*size, *quoted])


def counters(name: str, amount: int, cards: str) -> str:
    some = _some(abs(amount), f"{name} counter")
    cards = cards if cards.startswith(("a ", "an ", "all ")) else f"each of {cards}"
    return f"Remove {some} from {cards}." if amount < 0 else f"Put {some} on {cards}."
