"""The commands that look a card or a zone up: `token`, `card`, `show` and `status`."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple, Protocol, TypeAlias, get_args

from pydantic import ValidationError

from tablekit import IllegalAction, Note, did_you_mean, read_number
from tablekit_horde.rules.board.draft import Draft
from tablekit_horde.rules.cards import Card, CardType, Color, Token, token_card
from tablekit_horde.rules.cards.chairs import turned
from tablekit_horde.rules.cards.keywords import with_keywords
from tablekit_horde.rules.commands import parsing
from tablekit_horde.rules.commands.finding import find
from tablekit_horde.rules.commands.naming import partial_names, spellings, whole_names
from tablekit_horde.rules.model.actions import Action, MakeTokens, What
from tablekit_horde.rules.model.state import Zone
from tablekit_horde.rules.showing.accounts import (
    card_account,
    game_account,
    things_to_remember,
    zone_listing,
)
from tablekit_horde.rules.turn import agenda
from tablekit_horde.rules.turn.forecast import forecast


class Catalogue(Protocol):
    """The cards that are not in the deck."""

    def __call__(self, name: str) -> Card | None:
        """The card of that whole name, as the Horde would play it."""

    def survivors_card(self, name: str) -> Card | None:
        """The card of that whole name, as a Survivor would play it."""

    def like(self, text: str, recent: Sequence[str], *, familiar: bool = False) -> list[str]:
        """The likeliest names that `text` is part of; with `familiar`, not from all of Magic."""

    def search(self, text: str, recent: Sequence[str] = ()) -> list[str]:
        """A few names for a search box, the Survivors' own first."""

    def is_familiar(self, name: str) -> bool:
        """Whether it is a staple, or in a Survivor's list."""

    def unknown(self, name: str) -> str:
        """What to tell a Survivor who names a card that is not found."""


Reader: TypeAlias = Callable[[Draft, str, Catalogue], Action | Note]

SHOWABLE = (*get_args(Zone), "reminders", "rules")

_TOKEN = re.compile(r"(?:([+-]?[0-9]+)x? )?(([0-9]+/[0-9]+)? ?(.*))")
_EXAMPLE = "token 3 2/2 Zombie"


class LookUp(NamedTuple):
    """A line that is yet to be read against the game and the catalogue, which only `Horde` has."""

    read: Reader
    text: str


def show(draft: Draft, text: str, catalogue: Catalogue) -> Note:
    word = text.casefold() or "battlefield"
    word = parsing.ZONE_WORDS.get(word, word)
    if word in ("reminders", "effects"):
        return Note(things_to_remember(draft), "shown")
    if word == "rules":
        from tablekit_horde.rules.showing.primer import primer

        return Note(primer(draft.setup), "shown")
    for zone in get_args(Zone):
        if word == zone:
            return Note(zone_listing(draft, zone), "shown")
    raise IllegalAction(
        f"`show` takes one of: {', '.join(SHOWABLE)}.{did_you_mean(word, SHOWABLE)}"
    )


def status(draft: Draft, text: str, catalogue: Catalogue) -> Note:
    at_rest = draft.phase == "attack" and not draft.agenda
    return Note(game_account(draft, forecast(draft, agenda.run) if at_rest else None), "shown")


def search(draft: Draft, text: str, catalogue: Catalogue) -> Note:
    if not text:
        raise IllegalAction("Give a few letters of a card's name, as in `find swor`.")
    names = catalogue.search(text[:60], draft.recent)
    found = "\n".join(names) or catalogue.unknown(text[:60])
    return Note(found, "found", tuple(f"cast {name}" for name in names))


def card(draft: Draft, text: str, catalogue: Catalogue) -> Note:
    if not text:
        raise IllegalAction("Say which card, as in `card death baron`.")
    known = [info.name for info in draft.cards.values()]
    if not whole_names(text, known) and not partial_names(text, known):
        names = [text] if catalogue.is_familiar(text) else catalogue.like(text, (), familiar=True)
        if len(names) == 1 and (own := catalogue.survivors_card(names[0])):
            return Note(card_account(draft, turned(own)), "card")
    return Note("\n\n".join(card_account(draft, c) for c in _cards(draft, text, catalogue)), "card")


def token(draft: Draft, text: str, catalogue: Catalogue) -> MakeTokens:
    parts = _TOKEN.fullmatch(text)
    assert parts
    count, words, size, name = parts.groups()
    if not words or words.isdigit() or ";" in words:
        raise IllegalAction(f"Say what token, as in `{_EXAMPLE}` or `token 2 grave titan`.")
    copies = read_number(count or "1", _EXAMPLE)
    if not size:
        cards = _cards(draft, name, catalogue)
        return MakeTokens(copies, next((c for c in cards if c.token), cards[0]), words)
    return MakeTokens(copies, _sized(draft, size, parsing.name(name), catalogue), words)


def _cards(draft: Draft, text: str, catalogue: Catalogue) -> list[Card]:
    """By a pile's number; a whole name in this game; one in the catalogue; part of one here."""
    if text.startswith("#"):
        pile = find(draft, What(text.casefold(), "all"), "battlefield").piles[0]
        return [draft.cards[pile.card].card]
    known = list(dict.fromkeys(info.name for info in draft.cards.values()))
    names = whole_names(text, known)
    if not names and (found := _from_catalogue(text, catalogue)):
        return [found]
    in_play = [draft.cards[pile.card].name for pile in (*draft.piles("battlefield"), *draft.stack)]
    names = names or partial_names(text, in_play) or partial_names(text, known)
    if len(names) > 1:
        raise IllegalAction(f"`{text}` could be {' or '.join(names[:8])}. Type more of it.")
    if not names:
        raise IllegalAction(
            f"The program knows no card `{text[:60]}`.{did_you_mean(text, known)} "
            f"A token of any name can be made with its size, as in `{_EXAMPLE}`."
        )
    return [info.card for info in draft.cards.values() if info.name == names[0]]


def _from_catalogue(text: str, catalogue: Catalogue) -> Card | None:
    return (
        next(filter(None, map(catalogue, spellings(text)[:8])), None) if len(text) < 200 else None
    )


def _sized(draft: Draft, size: str, text: str, catalogue: Catalogue) -> Card:
    """The usual token of that name, at that size; or else a creature as the words describe it."""
    text = re.sub(r"(?i)\s*\b(creature )?tokens?\b", "", text).strip()
    text = with_keywords(text)
    try:
        said = Token.model_validate(f"{size} {_capitalised(text)}")
    except ValidationError:
        said = None
    if not said or said.power is None:
        raise IllegalAction(
            "That is no token. Write it as in `token 1 3/3 black Horror with flying`."
        )
    tokens = [info.card for info in draft.cards.values() if info.token and info.creature]
    names = whole_names(text, (card.name for card in tokens))
    usual = [card for card in tokens if card.name in names]
    if not usual and (found := _from_catalogue(f"{text} token", catalogue)):
        usual = [found] if found.token and "creature" in found.types else []
    for card in usual:
        if (card.power, card.toughness) == (said.power, said.toughness):
            return card
    if usual:
        said = said.model_copy(
            update={f: getattr(usual[0], f) for f in ("name", "subtypes", "colors")}
        )
    return token_card(said)


def _capitalised(text: str) -> str:
    """A token's words as the vocabulary writes them: only subtypes begin with a capital."""
    head, with_, keywords = f" {text}".partition(" with ")
    plain = {*get_args(CardType), *get_args(Color), "colorless", "and"}
    words = [w.lower() if w.lower() in plain else w[0].upper() + w[1:] for w in head.split()]
    return " ".join(words if set(words) - plain else [*words, "Token"]) + with_ + keywords
