"""A static ability cannot ask, so the counts of the Survivors' cards that it needs are kept.

The table gives each as the card enters and before each attack, and counters hold it meanwhile.
"""

from typing import TypeGuard, TypeVar

from tablekit_horde.input.reader.scene import FOR_SURVIVORS, THEIRS
from tablekit_horde.input.reader.targets import rewritten
from tablekit_horde.rules.cards import SELF, Ask, Count, Counters, Sum, Trigger, walk
from tablekit_horde.rules.cards.phrases import amount_phrase, kind_phrase

T = TypeVar("T")


def as_last_told(value: T, first_default: int = 0) -> tuple[T, tuple[Trigger, ...]]:
    """`value` with the card's own counters for those counts, and the triggers that renew them."""
    counts = dict.fromkeys(word for word in walk(value) if _is_unseen(word))
    names = {count: _counter_for(count) for count in counts}
    if FOR_SURVIVORS.get() or len(set(names.values())) < len(names) or not names:
        return value, ()
    kept = {count: Count(count=SELF, counters=name) for count, name in names.items()}
    first, again = [], []
    for count, had in kept.items():
        question, name = f"What is {amount_phrase(count)}?", names[count]
        first.append(Counters(name=name, amount=Ask(ask=question, default=first_default)))
        change = Sum(sum=(Ask(ask=question, default=had), Sum(sum=(had,), times=-1)))
        again.append(Counters(name=name, amount=change))
    triggers = (
        Trigger(when=("as enters",), effects=tuple(first)),
        Trigger(when=("combat",), effects=tuple(again)),
    )
    return rewritten(value, lambda word: kept[word] if _is_unseen(word) else word), triggers


def _is_unseen(word: object) -> TypeGuard[Count]:
    if not isinstance(word, Count) or word.count.side != THEIRS or word.count.terms.pointer:
        return False
    # What is so only within a combat would have changed since.
    return not word.count.terms.has_status or "tapped" in word.count.match


def _counter_for(count: Count) -> str:
    return f"seen {count.distinct or kind_phrase(count.count)}"
