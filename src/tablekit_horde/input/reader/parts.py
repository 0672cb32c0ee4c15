"""Playing the part that is understood, where it cannot depend on the part that is not."""

import re
from typing import NamedTuple

from tablekit_horde.input.reader.scene import FOR_SURVIVORS, YOU, Effects, Words
from tablekit_horde.input.reader.targets import plain_effects, targets_a_card
from tablekit_horde.input.reader.wording import FullStop
from tablekit_horde.rules.cards import (
    Cards,
    Compare,
    Confirm,
    Create,
    DrawDiscardMill,
    If,
    Life,
    Remind,
    walk,
)

# Words by which a sentence changes, repeats or forbids what the others do.
_REACHES_OUT = re.compile(
    r"\b(?:instead|rather|only|except|otherwise|repeat|same|additional cost|excess|enters?"
    r"|prevented|regenerated|can't be countered|x can't|x is|on x|for x|if x|don't do|do this"
    r"|copy ~|counter ~|costs?|kicker|spend|end the turn|this effect|modes?|any player may"
    r"|(?:dealt|destroyed|exiled|sacrificed) this way (?:would|can't))\b|[•—:]|^(?:this|choose)"
    r"|^(?:if|when) (?:you|they|the player|that player) (?:do|does|don't|doesn't|can't) ,"
)
# Words by which it may decide whether those after it happen.
_GOVERNS = re.compile(r"\b(?:if|unless|when|whenever|may|for each|at the beginning|flip|roll)\b")
_OF_THE_LIBRARY = re.compile(r"\b(?:library|libraries|hands?|cards?|scry|surveil|graveyards?)\b")


class Part(NamedTuple):
    """A sentence, and its effects if it is understood."""

    words: Words
    effects: Effects | None


def understood_part(parts: list[Part]) -> Effects | None:
    """The effects of `parts`, with a `Remind` for each unread one; None unless that is safe."""
    read = [effect for part in parts for effect in part.effects or ()]
    unread = [part for part in parts if part.effects is None]
    if not unread:
        return tuple(read)
    if not read or not all(_stands_apart(parts, at) for at in range(len(parts))):
        return None
    effects = tuple(
        effect
        for part in parts
        for effect in ((Remind(text=_printed(part)),) if part.effects is None else part.effects)
    )
    for part in filter(lambda part: targets_a_card(part.words), unread):
        if FOR_SURVIVORS.get():
            break  # They have cast it, so it has one.
        # With no target nothing at all happens, and there is seldom a spell to answer.
        question = f'Is there a target for "{_printed(part)}"?'
        test = Confirm(ask=question, default=not {"spell", "ability"} & set(part.words))
        effects = (If(condition=test, then=effects),)
    return effects


def _printed(part: Part) -> str:
    stop = part.words[-1]
    return stop.printed if isinstance(stop, FullStop) else ""


def _stands_apart(parts: list[Part], at: int) -> bool:
    part = parts[at]
    if part.effects is not None:
        return True
    text = " ".join(word for word in part.words if word[0] != '"')
    if not _printed(part) or _REACHES_OUT.search(text):
        return False
    later = tuple(effect for one in parts[at + 1 :] for effect in one.effects or ())
    return not later or (not _GOVERNS.search(text) and _blind(later, text))


def _blind(effects: Effects, unread: str) -> bool:
    """Whether `effects` come to the same before the table has applied `unread` as after."""
    if any(isinstance(word, Cards | Compare) for word in walk(effects)):
        return False
    return all(
        isinstance(effect, Life | Create)
        or (
            isinstance(effect, DrawDiscardMill)
            and (effect.who != YOU or not _OF_THE_LIBRARY.search(unread))
        )
        for effect in plain_effects(effects)
    )
