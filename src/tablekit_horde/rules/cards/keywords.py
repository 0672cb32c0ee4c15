"""Keywords: the abilities that are one word, perhaps with a number."""

import re
from typing import Annotated, TypeAlias

from pydantic import AfterValidator

from tablekit import did_you_mean

PLAYED = {
    "absorb N": "damage to it is {n} less",
    "afflict N": "when it is blocked, the Survivors lose {n} life",
    "annihilator N": "when it attacks, the defending Survivor sacrifices {n} permanent{s}",
    "attacks despite defender": "defender does not keep it home",
    "battle cry": "when it attacks, the other attackers get +1/+0",
    "bushido N": "when it is blocked, it gets +{n}/+{n}",
    "can't attack": "it does not attack",
    "can't attack alone": "it attacks only if another creature does",
    "can't transform": "it keeps the face that it shows",
    "changeling": "it has every creature type",
    "chosen type": "it has the creature type that the Horde chooses",
    "daybound": "it transforms as it becomes night",
    "damage as if unblocked": "all its combat damage goes to the Survivors, blocked or not",
    "damage by toughness": "its toughness, not its power, is its combat damage",
    "deals no combat damage": "its attack does nothing",
    "dies if targeted": "it is sacrificed when a card that the program plays targets it",
    "decayed": "it is sacrificed after it attacks",
    "defender": "it does not attack",
    "dethrone": "when it attacks, it gets a +1/+1 counter",
    "doesn't untap": "it stays tapped in the Horde's untap step",
    "double strike": "it deals its combat damage twice",
    "dredge N": "in place of a draw, the Horde may mill {n} and take this from its graveyard",
    "enters tapped": "it enters the battlefield tapped",
    "exalted": "a creature that attacks alone gets +1/+1",
    "exiled if it dies": "it is exiled instead of dying",
    "exiled if it leaves": "it is exiled instead of leaving the battlefield for anywhere else",
    "first strike": "its combat damage comes before the rest",
    "flashback": "it is cast from the graveyard, and then exiled",
    "frenzy N": "it deals {n} more damage if it is not blocked",
    "indestructible": "neither damage nor `destroy` kills it",
    "infect": "it deals damage as poison counters",
    "ingest": "when it deals combat damage, that Survivor exiles the top card of their library",
    "melee": "when it attacks, it gets +1/+1 for each Survivor (at most one for each attacker)",
    "mentor": "when it attacks, an attacker with less power gets a +1/+1 counter",
    "myriad": "when it attacks, a copy may join that attack for each Survivor but one",
    "nightbound": "it transforms as it becomes day",
    "persist": "if it dies with no -1/-1 counter, it returns with one",
    "phantom": "damage to it is prevented, and takes a +1/+1 counter off it",
    "poisonous N": "its combat damage also gives {n} poison counter{s}",
    "prowess": "it gets +1/+1 for each noncreature spell that the Horde casts",
    "rampage N": "it gets +{n}/+{n} for each blocker beyond the first",
    "regeneration": "if it would be destroyed, it is tapped and leaves combat instead",
    "shroud": "no spell or ability targets it",
    "shuffles back": "it is shuffled into the library instead of going to the graveyard",
    "soulbond": "the creature that it is attached to is its partner, and it stays if that leaves",
    "takes no combat damage": "its blockers' damage is prevented",
    "takes no damage": "all damage to it is prevented",
    "toxic N": "its combat damage also gives {n} poison counter{s}",
    "training": "when it attacks with a stronger creature, it gets a +1/+1 counter",
    "trample": "damage beyond what is lethal to its blockers gets through",
    "umbra armor": "if what it is on would be destroyed, this is destroyed instead",
    "undying": "if it dies with no +1/+1 counter, it returns with one",
    "unearth": "it returns from the graveyard for one turn, and is then exiled",
    "vigilance": "it does not tap to attack",
}
"""The keywords that the program plays, and what it does for each. N is the number `{n}`."""

SHOWN = frozenset(
    {
        *("deathtouch", "devoid", "fear", "flanking", "flash"),
        *("flying", "haste", "hexproof", "horsemanship", "intimidate", "lifelink", "menace"),
        *("reach", "shadow", "skulk", "split second", "wither"),
        *("goaded", "can't use abilities", "deals no damage"),
        *("can't be blocked", "can't be countered", "can't block", "must be blocked", "lure"),
        *("must attack", "must block", "must block this attacker"),
        *("banding", "face down"),
    }
)
"""The keywords that are only shown, because they matter to the Survivors' blocks and spells."""

SAID_WHOLE = ("can't", "must", "deals", "doesn't", "exiled", "takes", "shuffles")
"""How the keywords begin that are sentences, and so are put in quotes."""

# Shown as well: families whose members differ in a few last words.
_FAMILY = re.compile(
    r"(protection from|hexproof from|ward|can't be blocked (by|except by)) .{1,80}"
    r"|[a-z -]{1,30}walk"
)
_NUMBER = re.compile(r" [0-9]{1,4}$")


def split_keyword(keyword: str) -> tuple[str, int]:
    """`toxic 2` as `("toxic", 2)`, and `flying` as `("flying", 0)`."""
    number = _NUMBER.search(keyword)
    return (keyword[: number.start()], int(number[0])) if number else (keyword, 0)


def is_keyword(text: str) -> bool:
    """Whether lower-case `text` is in the vocabulary."""
    form = _NUMBER.sub(" N", text)
    return form in PLAYED or form in SHOWN or bool(_FAMILY.fullmatch(text))


def _checked(text: str) -> str:
    keyword = " ".join(text.replace("’", "'").lower().split())
    if not is_keyword(keyword):
        raise ValueError(f"`{text}` is no keyword.{did_you_mean(text, [*PLAYED, *sorted(SHOWN)])}")
    return keyword


Keyword: TypeAlias = Annotated[str, AfterValidator(_checked)]
KeywordOrStem: TypeAlias = Annotated[
    str, AfterValidator(lambda text: text if f"{text} N" in PLAYED else _checked(text))
]
"""As `Keyword`, or one without its number, which stands for any: `toxic`."""


def with_keywords(words: str) -> str:
    """A creature as people describe it, as in `Beast flying trample`, with `with` put in."""
    head, _, tail = f" {words}".partition(" with ")
    left = re.sub(r",| and\b", " ", f"{head} {tail}").split()
    plain, keywords = [], []
    while left:
        length = next((n for n in range(len(left), 0, -1) if _is_whole(left[:n])), 0)
        if length:
            keywords.append(" ".join(left[:length]).lower())
        elif len(left) <= len(re.sub(r",| and\b", " ", tail).split()):
            return words  # What follows `with` is no keyword, and the reader of tokens says so.
        else:
            plain.append(left[0])
        left = left[length or 1 :]
    return " ".join([*plain, *(["with", ", ".join(keywords)] if keywords else [])])


def _is_whole(words: list[str]) -> bool:
    """Whether words are one keyword. One with an open end takes no second keyword into it."""
    text = " ".join(words).lower()
    others = any(word.lower() in PLAYED or word.lower() in SHOWN for word in words[1:])
    is_walk = text.endswith("walk") and len(words) > 1
    return is_keyword(text) and not (_FAMILY.fullmatch(text) and (others or is_walk))


_MARKERS = frozenset(
    {"devoured", "echo", "monstrous", "renown", "resolved", "solved", "tribute", "+1/+0", "+0/+1"}
)


def is_marker(counter: str) -> bool:
    """Whether a counter only keeps a fact or a size for the program, and so is none in Magic."""
    return counter in _MARKERS or counter.startswith(("chosen ", "mode ", "seen "))
