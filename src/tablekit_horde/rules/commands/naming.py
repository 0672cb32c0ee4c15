"""Which cards a word means: a name or part of one, a plural, or a class with a filter."""

import re
from collections.abc import Iterable, Iterator
from typing import Any

from pydantic import ValidationError

from tablekit_horde.rules.board.index import CardIndex
from tablekit_horde.rules.cards import Cards, is_keyword
from tablekit_horde.rules.names import name_key

CLASSES = {
    "creatures": "creature",
    "tokens": "token",
    "nontokens": "non-token",
    "attackers": "attacking",
    "artifacts": "artifact",
    "enchantments": "enchantment",
    "lands": "land",
    "planeswalkers": "planeswalker",
    "permanents": "permanent",
    "cards": "card",
}
_SMALL_WORDS = frozenset(
    {"a", "an", "i", "me", "my", "mine", "us", "we", "our", "ours", "you", "he", "it", "its"}
    | {"they", "all", "one", "both", "rest", "any", "each", "other", "no", "not", "and", "or"}
)
_PLURALS = (
    ("s", ""),
    ("es", ""),
    ("ies", "y"),
    ("ves", "f"),
    ("ves", "fe"),
    ("men", "man"),
    ("i", "us"),
)
_BOUND = re.compile(
    r"(?:a )?(power|toughness|mana value|mv|cmc)(?: of)? ?"
    r"(>=?|<=?|(?:greater|more|less) than|at (?:least|most)|over|under)? ?([0-9]{1,9})"
    r"(\+|-| or more| or greater| or higher| or less| or lower)?"
)
_AT_MOST = dict.fromkeys(("<=", "-", " or less", " or lower", "at most"), 0)
_AT_MOST |= dict.fromkeys(("<", "less than", "under"), 1)
_MORE_THAN = (">", "greater than", "more than", "over")
_STATES = {
    "attacking": "attacking ",
    "blocked": "blocked ",
    "unblocked": "attacking non-blocked ",
    "tapped": "tapped ",
    "untapped": "non-tapped ",
}
_TRAITS = re.compile(
    rf"(?:(?P<state>{'|'.join(_STATES)}) )?"
    r"(?:(?P<power>[0-9]{1,9})/(?P<toughness>[0-9]{1,9})s? )?(?P<flying>flying )?(?P<name>.*)"
)
_EXTREME = re.compile(
    r"(?P<size>biggest|largest|strongest|smallest|weakest|most expensive|cheapest)"
    r"(?: (?P<kind>.+))?"
    r"|(?P<head>.+) with (?:the )?(?P<end>greatest|highest|most|least|lowest) "
    r"(?P<measure>power|toughness|mana value|mv|cmc)"
)
_HALF = re.compile(
    r"half (?:of )?(?:(?:the|its|their|all) )*(?:horde'?s )?(.+?)(?:,? round(?:ed|ing)? (up|down))?"
)


def spellings(text: str) -> list[str]:
    """The keys of the names that `text` may be: itself, and itself with one word made singular."""
    return list(dict.fromkeys(_spellings(name_key(text).split())))


def _spellings(words: list[str]) -> Iterator[str]:
    yield " ".join(words)
    for place, word in enumerate(words):
        for plural, singular in _PLURALS:
            if word.endswith(plural) and len(word) > len(plural) + 1:
                yield " ".join(
                    [*words[:place], word[: -len(plural)] + singular, *words[place + 1 :]]
                )
    if len(words) > 1 and words[-1] in ("token", "tokens"):
        yield from _spellings(words[:-1])


def whole_names(text: str, names: Iterable[str]) -> list[str]:
    """The names that `text` is the whole of. One face's name is a whole name."""
    faces = {
        name: {name_key(name), *map(name_key, name.split(" // "))} for name in dict.fromkeys(names)
    }
    for spelling in spellings(text):
        if found := [name for name, keys in faces.items() if spelling in keys]:
            return found
    return []


def partial_names(text: str, names: Iterable[str]) -> list[str]:
    """The names that `text` is part of: from the start of a word, or else anywhere."""
    keys = {name: f" {name_key(name)}" for name in dict.fromkeys(names)}
    # `each of us` is not about a Duskdale Wurm.
    for form in (" {}",) if text.casefold() in _SMALL_WORDS else (" {}", "{}"):
        parts = [form.format(spelling) for spelling in spellings(text) if spelling]
        if found := [name for name, key in keys.items() if any(part in key for part in parts)]:
            return found
    return []


def split_filter(text: str) -> tuple[str, dict[str, Any]]:
    """`creatures with power 4+` as `creatures`, and the fields of `Cards` that say the rest."""
    head, without, keyword = text.rpartition(" without ")
    if without and is_keyword(keyword):
        return head, {"lacking": (keyword,)}
    head, with_, limit = text.rpartition(" with ")
    if with_ and is_keyword(limit):
        return head, {"having": (limit,)}
    if not (with_ and (bound := _BOUND.fullmatch(limit))):
        return text, {}
    measure = "mana_value" if bound[1][0] in "mc" else bound[1]
    way = bound[2] or bound[4]
    if way in _AT_MOST:
        return head, {f"max_{measure}": int(bound[3]) - _AT_MOST[way]}
    if way:
        return head, {f"min_{measure}": int(bound[3]) + (way in _MORE_THAN)}
    return head, dict.fromkeys((f"min_{measure}", f"max_{measure}"), int(bound[3]))


def split_extreme(text: str) -> tuple[str, str, bool] | None:
    """`biggest zombie` as `zombie`, the measure, and whether it is the greatest of it."""
    if not (found := _EXTREME.fullmatch(text)):
        return None
    if size := found["size"]:
        kind = "creature" if found["kind"] in (None, "one", "1", "thing") else found["kind"]
        measure = "mana value" if size in ("most expensive", "cheapest") else "power"
        return kind, measure, size not in ("smallest", "weakest", "cheapest")
    measure = "mana value" if found["measure"][0] in "mc" else found["measure"]
    return found["head"], measure, found["end"] not in ("least", "lowest")


def split_half(text: str) -> tuple[str, str | None] | None:
    """`half the zombies rounded up` as `zombies` and `up`."""
    found = _HALF.fullmatch(text)
    return (found[1], found[2]) if found else None


def split_traits(text: str) -> tuple[str, str, dict[str, Any]] | None:
    """`tapped 2/2 zombie` as `zombie`, a selector's words for its state, and its other fields."""
    found = _TRAITS.fullmatch(f"{text} ")
    if not found or found["name"] == f"{text} ":
        return None
    limits: dict[str, Any] = {"having": ("flying",)} if found["flying"] else {}
    for measure in ("power", "toughness") if found["power"] else ():
        limits |= dict.fromkeys((f"min_{measure}", f"max_{measure}"), int(found[measure]))
    name = found["name"].strip() or ("creatures" if text.endswith("s") else "creature")
    return name, _STATES.get(found["state"], ""), limits


def class_of(text: str, index: CardIndex) -> tuple[str, bool] | None:
    """A class, as in `creatures` or `non-zombie creature`, as a selector's words; and if plural."""
    kinds = re.split(r",? (?:and|or) |, ", text)
    if len(kinds) > 1 and all(kind in CLASSES and kind != "nontokens" for kind in kinds):
        return "|".join(CLASSES[kind] for kind in kinds), True
    *adjectives, noun = text.replace("non-token", "nontoken").split() or [""]
    plural = noun in CLASSES
    if not plural and f"{noun}s" not in CLASSES:
        return None
    subtypes = {sub.casefold(): sub for info in index.values() for sub in info.card.subtypes}
    words = []
    for word in adjectives:
        bare = word.removeprefix("non").removeprefix("-")
        negation = "" if bare == word else "non-"
        words.append(negation + subtypes.get(bare, bare))
    try:
        cards = Cards(match=" ".join([*words, CLASSES[noun if plural else f"{noun}s"]]))
    except ValidationError:
        return None
    terms = cards.terms
    return None if terms.pointer or terms.other or terms.namesake else (cards.match, plural)
