"""Cards as people speak of them: `two of the zombies`, `every flyer`, `their graveyard`."""

import re
from collections.abc import Collection
from typing import Literal, cast, get_args

from tablekit import IllegalAction, read_number
from tablekit_horde.rules.commands.naming import CLASSES
from tablekit_horde.rules.commands.parsing import ZONE_WORDS
from tablekit_horde.rules.commands.sums import in_figures
from tablekit_horde.rules.model.actions import What
from tablekit_horde.rules.model.state import Zone
from tablekit_horde.rules.names import name_key

ITS = r"(?:(?:the|its|their|his|her) )?(?:(?:horde|owner|opponent)'?s'? )?"
"""What may stand before one of the Horde's zones."""

_ZONE = "|".join([*get_args(Zone), *ZONE_WORDS])
_LIBRARY = rf"(?: (?:of|from|off) {ITS}(?:library|deck))?"
_END = re.compile(
    rf"(?:the |its |their )?(?P<end>top|bottom)(?: (?P<count>[0-9]+))?(?: cards?)?{_LIBRARY}"
    rf"|(?:(?P<many>[0-9]+)|a)(?: cards?)? (?:from|off) (?:the )?(?P<side>top|bottom){_LIBRARY}"
)
_PLACED = re.compile(rf"(.+?) (?:from|in|on|off|out of) {ITS}({_ZONE})")
_COUNTS: dict[str, int | Literal["all"]] = {
    **dict.fromkeys(("all", "every", "each", "whole", "entire"), "all"),
    "a": 1,
    "an": 1,
    "another": 1,
    "both": 2,
    "couple": 2,
}
_DEFINITE = {"the", "their", "its", "those", "these", "hordes", "horde's"}
_IDLE = {*_DEFINITE, "of", "that", "this", "target", "more", "enemy", "horde"}
_TAIL = re.compile(r"(.+?)(?: x ?([0-9]+)| (?:that )?(?:it|they|the horde) (?:controls?|has|have))")
_SLANG = {
    r"fl[yi]er(s?)": r"creature\1 with flying",
    r"trampler(s?)": r"creature\1 with trample",
    r"(?:dude|guy|critter|monster)(s?)": r"creature\1",
    r"everything ((?:with|but|except).*)": r"permanents \1",
    r"^((?:but|except) .*)": r"permanents \1",
    r"non-?fl[yi]er(s?)": r"creature\1 without flying",
    r"(non-?(?!token)[a-z]+)s": r"\1 creatures",
    r"perm(s?)": r"permanent\1",
    r"(?:pile|number|no\.?) ?#?([0-9]+)|# ([0-9]+)": r"#\1\2",
}
_REFERENCE = re.compile(r"#\w+")
_PRONOUNS = ("it", "that", "this", "them", "him", "her")


def loosely(what: What, names: Collection[str]) -> What:
    """`what` in the prompt's own terms. Words that begin part of one of `names` stay as typed."""
    if what.name in _PRONOUNS:
        raise IllegalAction(f"Say which card `{what.name}` is, by its name or its pile's number.")
    keys = [f" {name_key(name)}" for name in names]

    def is_a_name(text: str) -> bool:
        return any(f" {name_key(text)}" in key for key in keys)

    # A whole name may begin with `the` or with a number, and then that is no count.
    if what.name in ("top", "bottom") or _REFERENCE.fullmatch(what.name) or is_a_name(what.name):
        return what
    text, copies, zone = what.name, what.copies, what.zone
    if end := _END.fullmatch(in_figures(f"{copies} {text}" if copies else text)):
        count = read_number(end["count"] or end["many"] or "1", "exile top 3")
        return What(end["end"] or end["side"], count)
    if not zone and (placed := _PLACED.fullmatch(text)):
        text, zone = placed[1], _zone(placed[2])
    if tail := _TAIL.fullmatch(text):
        text, copies = tail[1], read_number(tail[2], "2 zombie") if tail[2] else copies
    definite = False
    while " " in text and not is_a_name(text):
        word, rest = in_figures(text).partition(" ")[::2]
        if rest and word.removesuffix("x").isdigit() and copies in (None, "all"):
            copies = read_number(word.removesuffix("x"), "2 zombie")
        elif word == "both" and " and " in text:
            pass
        elif word in _COUNTS and copies in (None, _COUNTS[word], 1):
            copies = _COUNTS[word]
        elif word not in _IDLE:
            break
        definite |= word in _DEFINITE
        text = rest if word[0].isdigit() else text.partition(" ")[2]
    if not is_a_name(text):
        text = in_figures(text) if " with " in text else text
        for slang, plain in _SLANG.items():
            text = re.sub(rf"(?<!\S)(?:{slang})$", plain, text)
        if definite and copies is None and text.endswith("s"):
            copies = "all"
    if text in ("graveyard", "graveyards", "yard", "gy", "hand", "wave") and not zone:
        return What("cards", copies, _zone(text))
    return What("cards" if text in ("all", "everything") else text, copies, zone)


def in_the_plural(what: What, names: Collection[str]) -> What:
    """In a sentence, `zombies` with no count is all of them. After a plain verb it is one."""
    noun = re.split(" with| except| but ", what.name)[0]
    is_plural = noun.endswith("s") and not any(name_key(noun) in name_key(name) for name in names)
    return (
        what._replace(copies="all")
        if is_plural and what.copies is None and noun not in CLASSES
        else what
    )


def _zone(word: str) -> Zone:
    return cast("Zone", ZONE_WORDS.get(word, word))
