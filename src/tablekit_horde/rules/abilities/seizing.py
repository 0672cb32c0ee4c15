"""The Horde takes a Survivor's creature: the table says what it is, and a stand-in plays it."""

from tablekit_horde.rules import cards as vocab
from tablekit_horde.rules.abilities.resolving import Resolving
from tablekit_horde.rules.board.draft import Draft
from tablekit_horde.rules.cards import Card, Cards, Trigger
from tablekit_horde.rules.cards.abilities import sized
from tablekit_horde.rules.cards.base import unchecked
from tablekit_horde.rules.cards.copying import copied
from tablekit_horde.rules.cards.phrases import kind_phrase, where_phrase
from tablekit_horde.rules.model.events import Changed
from tablekit_horde.rules.model.piles import Pile
from tablekit_horde.rules.model.questions import Question, TheirShare, WhatIsTaken
from tablekit_horde.rules.numbers import counted
from tablekit_horde.rules.play import entering, faces, lasting
from tablekit_horde.rules.play.asking import ask
from tablekit_horde.rules.play.telling import leave_to_table

_MOST_TAKEN = 30
"""Each is a question."""


def seize(now: Resolving, effect: vocab.Seize) -> list[Pile]:
    draft = now.draft
    if now.theirs:
        leave_to_table(draft, now.source, "You take a creature of the Horde's: use `steal`.")
        return []
    if effect.until == "leaves" and not now.locate(vocab.SELF)[0]:
        return []
    effect = now.with_numbers(effect)
    if effect.face_down:
        return _face_down(now, effect)
    count = _how_many(now, effect)
    questions = (
        WhatIsTaken(effect.cards, effect.count is not None, n + 1, count) for n in range(count)
    )
    answers = [
        str(ask(now.ability.answers, Question(about, "card", "2/2", None, now.asker)))
        for about in questions
    ]
    if not all("/" in answer for answer in answers):
        leave_to_table(draft, now.source, "The Horde takes what is no creature too: set it apart.")
    draft.counts_given = ()
    taken = [_arrive(now, effect, answer) for answer in answers if "/" in answer]
    if effect.until == "end of turn":
        return [draft.alter(pile, marks=pile.marked("seized for a turn")) for pile in taken]
    for pile in taken if effect.until == "leaves" else ():
        _hold(now, draft.cards[pile.card].name)
    return taken


def _how_many(now: Resolving, effect: vocab.Seize) -> int:
    cards, wanted = effect.cards, now.how_many(effect)
    if cards.terms.pointer:
        return 1
    if wanted == 1:
        return now.holds(vocab.HasTarget.model_construct(target=cards))
    there = TheirShare(vocab.Count.model_construct(count=cards))
    most = min(_MOST_TAKEN if wanted is None else wanted, _MOST_TAKEN)
    return most and min(now.ask(there, wanted or 0), most)


def _arrive(now: Resolving, effect: vocab.Seize, answer: str) -> Pile:
    draft, said = now.draft, sized(answer)
    known = [word for word in effect.cards.match.split() if word.istitle() and "|" not in word]
    subtypes = tuple(dict.fromkeys([*map(str.capitalize, said.subtypes[1:]), *known]))
    names = {info.name for _, info in draft.cards.items()}
    name = next(one for n in range(1, len(names) + 2) if (one := f"Taken {n}") not in names)
    key = _stand_in(
        draft, vocab.token_card(said).model_copy(update={"name": name, "subtypes": subtypes})
    )
    draft.events.append(Changed(f"The Horde takes that {answer}, and calls it {name}.", now.name))
    if effect.cards.zone == "battlefield":  # It only changes sides, and does not enter.
        return draft.put(Pile(1, 1, draft.new_number(), key))
    return entering.create(draft, key, 1, tapped=effect.tapped)[0]


def _face_down(now: Resolving, effect: vocab.Seize) -> list[Pile]:
    count, cards = now.how_many(effect), effect.cards
    if count == 0:
        return []
    kind = counted(count or 1, kind_phrase(cards, plural=False))
    which = "that card" if count is None else f"{kind} {where_phrase(cards)}"
    top = ", from the top" * (cards.zone == "library")
    now.instruct(vocab.Remind.model_construct(text=f"Give the Horde {which}{top}, face down."))
    blank = copied(faces.blank(ward=False), vocab.Changes.model_construct(also=effect.also))
    return entering.create(now.draft, _stand_in(now.draft, blank), count or 1, tapped=effect.tapped)


def _stand_in(draft: Draft, card: Card) -> str:
    with unchecked():
        goes_back = Trigger(when=("leaves",), effects=(vocab.Idle(why="goes back"),))
    return draft.key_for(
        card.model_copy(update={"triggers": (goes_back,), "token": False}), "taken"
    )


def _hold(now: Resolving, name: str) -> None:
    """The creature of that name goes back when the card that took it leaves."""
    with unchecked():
        back = vocab.Move(cards=Cards(named=name), to="exile")
        ends = Trigger(when=("leaves",), of=Cards(match="host"), effects=(back,))
        effect = vocab.Lasts(triggers=(ends,), until="used")
    lasting.begin(now.draft, now.name, "horde", effect, now.locate(vocab.SELF)[0])
