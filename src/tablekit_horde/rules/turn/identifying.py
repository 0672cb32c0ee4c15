"""Asking the table what an unknown card is."""

from tablekit_horde.rules.board.draft import Draft
from tablekit_horde.rules.board.info import CardInfo
from tablekit_horde.rules.cards import Card
from tablekit_horde.rules.cards.abilities import sized
from tablekit_horde.rules.model.events import Changed
from tablekit_horde.rules.model.piles import Pile
from tablekit_horde.rules.model.questions import Question, WhatCard
from tablekit_horde.rules.model.tasks import TurnStep
from tablekit_horde.rules.play.asking import ask
from tablekit_horde.rules.play.telling import remind
from tablekit_horde.rules.play.zones import move


def identify(draft: Draft, step: TurnStep) -> None:
    """Ask what an unknown card is. The answer holds until the table corrects it."""
    info = draft.cards[step.piles[0].card]
    if info.card.types and step.name == "identify":
        return
    question = Question(WhatCard(info.name), "card", _said(info))
    answer = str(ask(step.answers, question))
    as_listed = draft.setup.cards.get(info.key, info).card
    draft.define(info.key, as_listed.model_copy(update=_facts(answer, as_listed)))
    what = answer if answer in ("permanent", "spell") else f"{answer} creature"
    draft.events.append(Changed(f"{info.name} is a {what}."))
    piles = [pile for pile in draft.battlefield.values() if pile.card == info.key]
    if answer == "spell":
        move(draft, piles, "battlefield", "graveyard")
    elif answer == "permanent":
        draft.turn([pile.turned(pile.tapped, None) for pile in piles])
    if answer != "spell" and not info.permanent and info.key in dict(draft.graveyard):
        command = f"move {info.name} from graveyard to battlefield"
        remind(draft, info.name, f"If it went to the graveyard as a spell: `{command}`.")


def is_open(info: CardInfo) -> bool:
    """Whether what a card is rests on the table's word, or a list's."""
    return not (info.card.known and info.card.types)


def ask_again(draft: Draft, info: CardInfo, answer: str) -> None:
    answers = ((WhatCard(info.name), answer),) if answer else ()
    draft.agenda.append(TurnStep("identify again", (Pile(1, 0, 0, info.key),), answers))


def _said(info: CardInfo) -> str:
    """What it is taken for now."""
    if info.creature:
        return f"{info.printed.power}/{info.printed.toughness}"
    if info.card.types:
        return "permanent" if info.permanent else "spell"
    return "2/2" if info.token else "spell"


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
