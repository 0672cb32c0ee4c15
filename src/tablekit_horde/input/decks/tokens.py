"""Which of the tokens of one name a row means, and cards that only the list describes."""

from typing import Any

from tablekit_horde.input.catalogue import TokenKind
from tablekit_horde.input.decks.listing import TYPES, Row, Topic
from tablekit_horde.rules.cards import Card, is_keyword


def fits(kind: TokenKind, row: Row) -> bool:
    """Whether the token has the size, colours, types and keywords that the row gives."""
    return (
        row.size in (None, kind.size)
        and row.colors in (None, kind.colors)
        and all(word in _type_line(kind) for word in row.types)
        and all(keyword in kind.text for keyword in row.keywords)
    )


def _type_line(kind: TokenKind) -> str:
    return (kind.card.type_line if kind.card else str(kind.record.get("type_line"))).lower()


def is_printing(kind: TokenKind, row: Row) -> bool:
    """Whether the row names this very printing."""
    record = kind.record
    if row.scryfall_id and record.get("id") == row.scryfall_id:
        return True
    printing = record.get("set"), record.get("collector_number", "").lower()
    return printing == (row.set_code, row.collector_number.lower().lstrip("t0"))


def choose_token(row: Row, kinds: list[TokenKind]) -> tuple[Card, str, Topic]:
    """The token that the row means, and what to say if that had to be chosen."""
    fitting = [kind for kind in kinds if fits(kind, row)]
    if not fitting:
        return described(row, like=kinds[0].to_card(), token=True), "", Topic.CHOICE
    if printed := [kind for kind in fitting if is_printing(kind, row)]:
        return printed[0].to_card(), "", Topic.CHOICE
    # A set that has a */* Zombie has the usual one too, though the store keeps one printing of it.
    of_set = [
        kind
        for kind in fitting
        if kind.record.get("set") in (row.set_code, f"t{row.set_code}")
        and "*" not in (kind.size or ())
    ]
    kind = of_set[0] if of_set and not row.collector_number else fitting[0]
    card = kind.to_card()
    # Rules text is reworded over the years, so only keywords tell two tokens apart for sure.
    several = len({(each.size, each.colors, "." in each.text or each.text) for each in fitting})
    words = ["/".join(kind.size or ()), " and ".join(card.colors), card.name]
    taken = f"the {' '.join(filter(None, words))}; a size or colour in the list picks another."
    # The book has one token of a name, and cannot say that no set has another.
    if row.set_code and kind.size and not (row.size or of_set) and (several > 1 or not kind.record):
        lacking = "none is known as that printing" if kind.record else "its set is not known"
        text = f"the size of {card.name} ({row.set_code.upper()}) is a guess: {lacking}."
        return card, f"{text} Taking {taken}", Topic.GUESS
    if several == 1 or (kind.card and row.size):
        return card, "", Topic.CHOICE
    whose = "the card book's" if kind.card else "that set's" if kind in of_set else "the plainest"
    lacking = ", and none is known as that printing" * bool(row.collector_number or row.scryfall_id)
    text = f"{several} different tokens are named {card.name}{lacking}. Taking {whose}, {taken}"
    return card, text, Topic.CHOICE


def described(row: Row, *, token: bool, like: Card | None = None) -> Card:
    """The card that the row's own words make, with the types and colours of one that it is `like`.

    A token with a size is all there. Of any other card the text is still unknown.
    """
    name = like.name if like else row.name
    size = row.size or (like and (str(like.power), str(like.toughness)))
    if not size or not all(part.isdecimal() for part in size):
        return Card(name=name, token=token)
    words = [word.capitalize() for word in name.split() if word.isalpha()]
    keywords = dict.fromkeys(row.keywords)
    types = {*row.types, *(like.types if like else ())}
    fields: dict[str, Any] = {
        "types": [each for each in (*TYPES, "land") if each in types] + ["creature"],
        "subtypes": like.subtypes if like else words if token else (),
        "colors": sorted(row.colors) if row.colors is not None else like.colors if like else (),
        "keywords": [keyword for keyword in keywords if is_keyword(keyword)],
        "reminders": [f"It has {keyword}." for keyword in keywords if not is_keyword(keyword)],
    }
    power, toughness = map(int, size)
    return Card(name=name, power=power, toughness=toughness, token=token, known=token, **fields)
