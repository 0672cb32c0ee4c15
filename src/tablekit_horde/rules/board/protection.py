"""What shroud and protection keep off a permanent."""

import re
from functools import lru_cache

from tablekit_horde.rules.board.info import CardInfo, Stats
from tablekit_horde.rules.cards.phrases import plural_of

_PROTECTION = "protection from "
_AND = re.compile(r",? and from |, from |,? and |, ")
_MANA_VALUE = re.compile(r"(?:mana value|converted mana cost) ([0-9]{1,3}) or (greater|less)")
_ANY_COLOR = ("each color", "all colors", "colored spells")


def can_target(source: CardInfo, now: Stats) -> bool:
    return "shroud" not in now.keywords and not is_protected(source, now)


def is_protected(source: CardInfo, now: Stats) -> bool:
    """Whether a permanent has protection from a card."""
    return any(_has(source, quality) for quality in _protections(now))


def _protections(now: Stats) -> list[str]:
    return [
        quality
        for keyword in now.keywords
        if keyword.startswith(_PROTECTION)
        for quality in _AND.split(keyword[len(_PROTECTION) :])
    ]


@lru_cache(maxsize=1024)
def _has(source: CardInfo, quality: str) -> bool:
    card = source.card
    if bound := _MANA_VALUE.fullmatch(quality):
        gap = card.mana_value - int(bound[1])
        return gap >= 0 if bound[2] == "greater" else gap <= 0
    if quality in _ANY_COLOR:
        return bool(card.colors) and (quality != "colored spells" or not source.permanent)
    # Otherwise each word narrows it, as in "legendary creatures" and "non-spirit creatures".
    names = {trait.lower() for trait in source.traits}
    names |= {plural_of(trait).lower() for trait in source.traits} | {"everything"}
    names |= {"monocolored"} if len(card.colors) == 1 else set()
    names |= set() if source.permanent else {"spells"}
    return all(
        word.removeprefix("non").removeprefix("-") not in names
        if word[:3] == "non"
        else word in names
        for word in quality.split()
    )
