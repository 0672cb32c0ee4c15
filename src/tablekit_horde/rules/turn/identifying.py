"""Asking the table what an unknown card is."""

from tablekit_horde.rules.board.draft import Draft
from tablekit_horde.rules.cards import Card, Token
from tablekit_horde.rules.model.events import Changed
from tablekit_horde.rules.model.questions import Question, WhatCard
from tablekit_horde.rules.model.tasks import TurnStep
from tablekit_horde.rules.play.asking import ask
from tablekit_horde.rules.play.zones import move


def identify(draft: Draft, step: TurnStep) -> None:
    """Ask what an unknown card is. The answer holds for the game."""
    info = draft.cards[step.piles[0].card]
    if info.card.types:
        return
    answer = str(
        ask(step.answers, Question(WhatCard(info.name), "card", "2/2" if info.token else "spell"))
    )
    draft.define(info.key, info.card.model_copy(update=_facts(answer, info.card)))
    what = answer if answer in ("permanent", "spell") else f"{answer} creature"
    draft.events.append(Changed(f"{info.name} is a {what}."))
    if answer == "spell":
        stranded = [pile for pile in draft.battlefield.values() if pile.card == info.key]
        move(draft, stranded, "battlefield", "graveyard")


def sized(answer: str) -> Token:
    """An answer such as `3/3` or `3/3 black Zombie`, as a token whose first subtype is a blank."""
    size, _, rest = answer.partition(" ")
    return Token.model_validate(f"{size} _ {rest}")


def _facts(answer: str, card: Card) -> dict[str, object]:
    if answer in ("permanent", "spell"):
        return {"types": ("sorcery" if answer == "spell" else "permanent",), "known": False}
    said = sized(answer)
    # A token is named after its subtypes, so lords can see that a `Zombie Knight` is theirs.
    by_name = tuple(card.name.split()) if card.token else ()
    return {
        "types": said.types,
        "subtypes": tuple(map(str.capitalize, said.subtypes[1:])) or card.subtypes or by_name,
        "colors": said.colors or card.colors,
        "power": said.power,
        "toughness": said.toughness,
        "keywords": said.keywords or card.keywords,
        "known": False,
    }
