"""Asking the table. A task asks before it changes anything, and runs again once it is answered."""

from tablekit_horde.rules.board.draft import Draft
from tablekit_horde.rules.board.stats import FullReading
from tablekit_horde.rules.cards import (
    Amount,
    Ask,
    Cards,
    Compare,
    Condition,
    Count,
    Happened,
    Hit,
    Life,
    NoteAmount,
    ThisWay,
    walk,
)
from tablekit_horde.rules.cards.amounts import UNNAMED_DEAD, mentions
from tablekit_horde.rules.model.piles import Pile, total
from tablekit_horde.rules.model.questions import (
    Answers,
    DamageDealt,
    HowMany,
    Question,
    TheirCard,
    TheirShare,
    TheirsThisWay,
    TheirTurnSoFar,
    Topic,
    Unnamed,
    ValueOfX,
    Whether,
)
from tablekit_horde.rules.model.state import Choices
from tablekit_horde.rules.model.tasks import Ability, TurnStep

_TAPPED = {"self tapped": True, "self non-tapped": False}


class Unanswered(Exception):
    """The first task on the agenda cannot go on without an answer."""

    def __init__(self, question: Question) -> None:
        self.question = question


def ask(answers: Answers, question: Question) -> int | str:
    """The table's answer, if it is among those that the task has been given."""
    for topic, answer in answers:
        if topic == question.about:
            return answer
    raise Unanswered(question)


def spells_last_turn(draft: Draft, answers: Answers, cause: str) -> int:
    """Of a turn of the Survivors' the table is asked, once."""
    if draft.spells is None:
        about = HowMany("What is the most spells that one Survivor cast in your last turn?")
        draft.spells = int(ask(answers, Question(about, "number", 1, None, cause)))
    return draft.spells


class AbilityReading(FullReading):
    """The board as a spell or a trigger reads it: it can point at cards, and ask the table."""

    def __init__(self, draft: Draft, ability: Ability) -> None:
        super().__init__(draft, ability.source)
        self.ability, self.times = ability, ability.times
        self.name = draft.cards[ability.source.card].name
        self.asker = self.name
        if ability.turn_of and draft.players > 1:
            self.asker += f", for Survivor {ability.turn_of}"

    @property
    def choices(self) -> Choices | None:
        """What a Survivor said in casting or using this card."""
        said = self.draft.choices
        return said if said and said.card == self.source.card else None

    def surely_fails(self, condition: Condition) -> bool:
        """Whether a condition is false whatever the table would say."""
        try:
            return not self.holds(condition)
        except Unanswered:
            return False

    def is_source(self, pile: Pile) -> bool:
        return not self.ability.gone and super().is_source(pile)

    def pointed_at(self, pointer: str) -> list[Pile]:
        if pointer == "those":
            return list(self.ability.those)
        if pointer in ("host", "held"):
            return super().pointed_at(pointer)
        return [self.one_of(self.meant(pointer))]

    def meant(self, pointer: str | None) -> Pile:
        """`self` or `that`. A card that sets off its own trigger is both."""
        return (pointer == "that" and self.ability.that) or self.source

    def count(self, count: Count) -> int:
        earlier = [number for word, number in self.ability.counted if word == count]
        cards, that = count.count, self.ability.that
        if cards.terms.pointer == "that" and cards.side == "survivors" and that:
            # It is one card: the program has it, or else the table does.
            named = that.owner == "survivors" and self.draft.cards[that.card].card.known
            return super().count(count) if named else self.ask(TheirShare(count), 0)
        if cards.match in _TAPPED and self.source.controller == "survivors":
            # Tapping their own cards is the table's, even if they are named.
            return int(self.confirm(Whether("Is it tapped?"), False) == _TAPPED[cards.match])
        if (blockers := self._blockers_among(count)) is not None:
            return blockers
        own = earlier[0] if earlier else super().count(count)
        if not self.could_be_theirs(cards) or (cards.terms.pointer and cards.side == "all"):
            return own
        theirs = self._ask_once(TheirShare(count), cards)
        return max(own, theirs) if count.greatest else own + theirs

    def _blockers_among(self, count: Count) -> int | None:
        """How many block this card, if the table gave their sizes and that is all it takes."""
        cards = count.count
        if cards.match != "blocker creature":
            return None
        attack, least, most = self.one_of(self.source).attack, cards.min_power, cards.max_power
        by_power = Cards.model_construct(
            match=cards.match, side="survivors", min_power=least, max_power=most
        )
        if count != Count.model_construct(count=by_power) or not attack or attack.blockers is None:
            return None
        return sum(self._between(least, blocker.power, most) for blocker in attack.blockers)

    def happened(self, amount: Happened) -> int:
        own = super().happened(amount)
        if amount.cards.side == "horde":
            return own
        return own + self._ask_once(TheirTurnSoFar(amount), amount.cards)

    def _ask_once(self, about: TheirShare | TheirTurnSoFar, cards: Cards) -> int:
        """An answer serves later abilities too, if the cards are the same whoever asks."""
        draft = self.draft
        if cards.terms.other and self.source.controller != "horde":
            return self.ask(HowMany(f"{about.text[:-1]}, this one aside?"), 0)
        whoever_asks = cards.printed and not cards.terms.pointer and cards.whose in (None, "any")
        if not whoever_asks or self.ability.turn_of or self.source.controller != "horde":
            return self.ask(about, 0)
        if about not in dict(draft.counts_given):
            draft.counts_given += ((about, self.ask(about, 0)),)
        return int(dict(draft.counts_given)[about])

    def this_way(self, amount: ThisWay) -> int:
        own = super().this_way(amount)
        if amount.cards.side == "horde":
            return own
        theirs = self.ask(TheirsThisWay(amount), self.amount(amount.default))
        died = amount.this_way in ("destroyed", "sacrificed") and amount.measure == "cards"
        if died and amount.cards.takes_any_creature:
            self._note_dead(theirs - total(p for p in self.ability.those if p.owner != "horde"))
        return own + theirs

    def _note_dead(self, unnamed: int) -> None:
        """The table has said how many of theirs a sweeper took, and is not asked again."""
        self.draft.agenda[:] = [
            task._replace(answers=((Unnamed(), max(0, unnamed)),))
            if isinstance(task, TurnStep) and task.name == "count the dead"
            else task
            for task in self.draft.agenda
        ]

    def holds(self, condition: Condition | None) -> bool:
        if isinstance(condition, Compare) and isinstance(
            amount := condition.amount, Count | Happened
        ):
            cards = amount.count if isinstance(amount, Count) else amount.cards
            if cards.terms.pointer and cards.side == "survivors":
                return self.confirm(TheirCard(condition), False)
            # Where the Horde's own cards are enough, the Survivors' need not be asked for.
            if cards.side == "all" and not cards.terms.pointer:
                own = FullReading(self.draft, self.source)
                if condition.at_most is None and own.holds(condition):
                    return True
                if condition.at_most is not None and own.amount(amount) > condition.at_most:
                    return False
        return super().holds(condition)

    def _measure(self, count: Count, pile: Pile) -> int:
        info = self.draft.cards[pile.card]
        if pile.owner == "survivors" and count.measure != "cards":
            sized = count.measure != "mana value"
            if not info.card.known or (sized and info.counts):
                return self.ask(HowMany(f"What is its {count.measure}?"), 0)
        return super()._measure(count, pile)

    def bound(self, bound: Amount) -> int:
        """Unlike an amount it may be below 0, so that nothing is lesser than a token's cost."""
        return self.ability.noted if bound == "noted" else self.amount(bound)

    def word(self, word: str) -> int:
        if word == "spells last turn":
            return spells_last_turn(self.draft, self.ability.answers, self.name)
        if word == "noted":
            return max(0, self.ability.noted)
        if word == "x":
            known = self.choices.x if self.choices else self.ability.x
            return self._ask_for_x() if known is None else known
        if word in ("kicked", "overloaded") and self.choices:
            return int(getattr(self.choices, word))
        if word == "rolled":
            return self.ability.rolled
        if word == "spells before" and self.source.controller == "survivors":
            return self.ask(HowMany("How many spells were cast before it this turn?"), 0)
        if word in ("cast from graveyard", "escaped") and self.source.controller == "survivors":
            return self.confirm(Whether("Was it cast from a graveyard?"), False)
        if word == "cast from exile" and self.source.controller == "survivors":
            return self.confirm(Whether("Was it cast from exile?"), False)
        if word == "this way":
            return total(self.ability.those)
        if word == "extra blockers":
            if blockers := self.ability.source.blockers:
                return len(blockers) - 1
            return self.ask(HowMany("How many blockers does it have beyond the first?"), 0)
        if word == "that much":
            known = self.ability.that_much
            return self.ask(DamageDealt(), 1) if known is None else known
        return super().word(word)

    def _ask_for_x(self) -> int:
        """A permanent has one X: for what it does when it is cast, as it enters, and then."""
        source, stack = self.source, self.draft.stack
        for place, pile in enumerate(stack if self.draft.cards[source.card].permanent else ()):
            if pile.number == source.number:  # Copies that wait as one pile share it.
                if "x" not in dict(pile.casting):
                    x = self.ask(ValueOfX(), self.draft.survivor_turn)
                    pile = pile._replace(casting=(*pile.casting, ("x", x)))
                    self.draft.stack = (*stack[:place], pile, *stack[place + 1 :])
                return dict(pile.casting)["x"]
        x = self.ask(ValueOfX(), self.draft.survivor_turn)
        for place, task in enumerate(self.draft.agenda if self.times == source.copies else ()):
            entering = task.piles if isinstance(task, TurnStep) and task.name == "welcome" else ()
            if [pile.number for pile in entering] == [source.number]:
                self.draft.agenda[place] = task._replace(answers=((ValueOfX(), x),))
        return x

    def _was_said(self, about: Topic) -> int | None:
        """`gray merchant for 7`: with no X, a number is for the one question that a card has."""
        if not self.choices or self.choices.x is None or not isinstance(about, HowMany):
            return None
        card = self.draft.cards[self.source.card].card
        words = list(walk((card.spell, card.triggers)))
        if card.activated or "X" in (card.mana_cost or "") or any(mentions(w, "x") for w in words):
            return None
        # Where it is only part of a sum, as with storm, the number may be either.
        asked = [word for word in words if isinstance(word, Ask)]
        whole = [word.amount for word in words if isinstance(word, NoteAmount | Life | Hit)]
        fits = len(asked) == 1 and asked[0].ask == about.text and asked[0] in whole
        return self.choices.x if fits else None

    def ask(self, about: Topic, default: int) -> int:
        if (said := self._was_said(about)) is not None:
            return said
        question = Question(about, "number", max(0, default), None, self.asker, self.times)
        answer = int(ask(self.ability.answers, question))
        if about == HowMany(UNNAMED_DEAD):
            self._note_dead(answer)
        return answer

    def confirm(self, about: Topic, default: bool) -> bool:
        question = Question(
            about, "yes/no", "yes" if default else "no", None, self.asker, self.times
        )
        return ask(self.ability.answers, question) == "yes"
