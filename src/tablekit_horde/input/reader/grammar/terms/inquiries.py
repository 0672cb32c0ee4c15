"""The grammar of facts that only the table knows, which a card of the Horde's must ask."""

import re

from tablekit_horde.input.reader.phrase import Phrase
from tablekit_horde.input.reader.scene import OPPONENT, THAT_OPPONENT, Scene, Words
from tablekit_horde.input.reader.speech import CONDITION, COUNTED
from tablekit_horde.rules.cards import Amount, Ask, Condition, Confirm

_FACT = re.compile(
    r"(?:controls?|doesn't control|has|have|cast|discarded|drew|attacked|sacrificed|searched"
    r"|didn't (?:cast|attack|play|discard)|owns?) "
)
# What the program knows better, what a question could not point at, and where a clause ends.
_NOT_FOR_A_QUESTION = re.compile(
    r"[~$,.:—•\"{]|\b(?:life|poison|x|its?|that|those|them|chosen|way|target|then|if|unless|as"
    r"|instead|and|until|initiative)\b"
)
_OUR_WORDS = {"you": "the Horde", "your": "the Horde's", "opponent": "Survivor"}
_MOST_WORDS = 14


def in_our_words(words: Words) -> str | None:
    """Words of a card of the Horde's as the table would say them, if they stand alone."""
    if len(words) > _MOST_WORDS or _NOT_FOR_A_QUESTION.search(
        " ".join(words).replace("that isn't", "")
    ):
        return None
    return " ".join(_OUR_WORDS.get(word, word) for word in words)


def of_the_survivors(words: Words) -> str | None:
    """What is said of an opponent's board, hand or turn: "controls no Elves"."""
    return in_our_words(words) if _FACT.match(" ".join(words)) else None


SOMEONE = Phrase[str]("someone")
SOMEONE.means("a Survivor", "an opponent")
SOMEONE.means("no Survivor", "no opponent")
SOMEONE.means("each Survivor", "each opponent")
SOMEONE.means("the Survivors", "your opponents")
SOMEONE.means("the defending Survivor", "defending player")
SOMEONE.reads("that player|opponent")(
    lambda scene: "that Survivor" if scene.player in (OPPONENT, THAT_OPPONENT, "defender") else None
)


def is_it_so(someone: str, words: Words) -> Condition | None:
    fact = of_the_survivors(words)
    return Confirm(ask=f"Is it so that {someone} {fact}?") if fact else None


CONDITION.reads_for_horde("<someone> <words>", last=True)(is_it_so)


@COUNTED.reads_for_horde(
    "[<kind>] (card|cards|spell|spells) <someone> (has|have) <did> this turn",
    "[<kind>] (card|cards|spell|spells) they've <did> this turn",
)
def how_many_so_far(scene: Scene, did: str, kind: str = "", someone: str = "") -> Amount | None:
    if not someone and scene.player not in (OPPONENT, THAT_OPPONENT, "defender"):
        return None
    things = f"{kind.replace('|', ' or ')} {'spells' if did == 'cast' else 'cards'}".strip()
    asked = Ask(ask=f"How many {things} were {did} by {someone or 'that Survivor'} this turn?")
    return asked if someone not in ("a Survivor", "no Survivor", "each Survivor") else None
