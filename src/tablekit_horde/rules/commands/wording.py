"""How a typed sentence is made ready for `phrases`, and the shorthand of their patterns."""

import re
from collections.abc import Iterable
from functools import cache
from typing import Literal, TypeAlias

from tablekit_horde.rules.commands.loose_names import ITS
from tablekit_horde.rules.commands.parsing import ZONE_WORDS
from tablekit_horde.rules.commands.sums import in_figures

Subject: TypeAlias = Literal["we", "each", "all", "horde", "nobody"]

_BEFORE = re.compile(
    r"^(?:(?:ok|okay|alright|right|so|now|then|and|also|just|please|pls|um|uh|oh|well,|first"
    r"|actually|hmm|in response|in resp|on the stack|before damage|respond(?:ing)? with),? )+",
    re.I,
)
_AFTER = re.compile(r"(?:,? (?:please|pls|thanks|thank you|now|too|then|again|as well|total))+$")
# With its apostrophe gone, `the zombie's dead` would be all the zombies.
_IS = re.compile(r"(?<=[a-z])['’]s(?= (?:dead|[a-z]+ed)$)")
_HELPING = (
    r"(?:(?:will|shall|am|are|is|just|now|also|then|both|all|want to|wanna|would like to|like to"
    r"|going to|gonna|have to|has to|must) )*"
)
_SUBJECTS: dict[Subject, str] = {
    "each": r"we each|each of us|each survivor|every survivor"
    r"|(?:we (?:all|both)|(?:all|both) of us)(?= (?:gain|los[et]|take|took|pa[yi]|get|sac))",
    "all": r"each player|all players",
    "we": r"we|i|well|ill|were|im|weve|ive|id|wed|lets|let us|you|(?:the )?(?:survivors?|team)",
    "horde": r"(?:make |have )?(?:the )?(?:horde|(?:each |target )?opponents?)"
    r"|(?:make|have) (?:them|it)|they(?! (?:all |both )?(?:die|are dead))",
}
_IRREGULAR = {
    "deal": "dealt",
    "do": "did",
    "draw": "drew",
    "freeze": "froze|frozen",
    "get": "got",
    "give": "gave",
    "go": "went",
    "lose": "lost",
    "make": "made",
    "pay": "paid",
    "send": "sent",
    "steal": "stole|stolen",
    "swing": "swung",
    "take": "took",
    "burn": "burnt",
    "die": "dying",
    "choose": "chose",
    "fight": "fought",
    "shoot": "shot",
    "slay": "slew|slain",
    "shrink": "shrank|shrunk",
}
_PLACES = "|".join(["hand", "graveyard", "exile", "battlefield", "library", *ZONE_WORDS])
_SHORTHAND = {
    "<n>": r"(?P<n>[0-9]+)",
    "<some>": r"(?:(?P<n>[0-9]+)x?|an?|another)",
    "<sum>": r"(?P<sum>[0-9]+(?:(?:,| and|, and) [0-9]+)*)",
    "<what>": r"(?P<what>.+?)",
    "<rest>": r"(?P<rest>.+)",
    "<size>": r"(?P<size>[-+][0-9]+/[-+][0-9]+)",
    "<counters>": r"(?P<kind>(?!(?:an?|another|[0-9]+) )\S+) counters?",
    "<dmg>": r"(?: (?:more |points? of )?(?:damage|dmg|points?))?",
    "<life>": r"(?: (?:more )?(?:life|lives|hp|health))?",
    "<horde>": rf"(?:(?:the |each |target |my |our )?(?:horde|opponents?)|them|{ITS}(?:face|dome))",
    # A reason, but not one that multiplies.
    "<why>": r"(?: (?:for|from|to|off|via|because of|thanks to) (?!each|every|all)[a-z_ ]+)?",
    "<rounded>": r"(?:,? round(?:ed|ing)? (?P<round>up|down))?",
    "<its>": ITS,
    "<library>": rf"{ITS}(?:library|deck)",
    "<to>": rf"(?:back )?(?:to|into|in|on|onto) {ITS}"
    rf"(?P<to>{_PLACES}|top|bottom)(?: of {ITS}(?:library|deck))?",
    "<eot>": r"(?: (?:this turn|for the turn|eot|(?:until|till|til) (?:eot|(?:the )?end of"
    r"(?: the)? turn)))?",
}


def tidied(line: str, names: Iterable[str]) -> str:
    """A line in lower case, with figures for its numbers, and without the words that only pad it.

    The words of each of `names` are joined by `_`, so that no pattern takes one for its own.
    """
    text = re.sub("['‘’\"“”]", "", _IS.sub(" is", line.casefold())).replace("−", "-")
    text = re.sub(r"(?<=[0-9]) / (?=[0-9])", "/", text)
    text = re.sub(r"(?<=[a-z]): ", " ", text.replace(" & ", " and ").replace(" a total of ", " "))
    for name in sorted(names, key=len, reverse=True):
        words = re.sub("['’]", "", name.casefold()).replace(",", "").split()
        if len(words) > 1 and words[0] in text:
            text = re.sub(rf"\b{',? '.join(map(re.escape, words))}", "_".join(words), text)
    return unpadded(in_figures(text.rstrip(".!? "))) or text


def unpadded(line: str) -> str:
    return _AFTER.sub("", _BEFORE.sub("", line))


def subject(text: str) -> tuple[Subject, str]:
    """Who acts in a tidied line, and the rest of it."""
    for who, words in _SUBJECTS.items():
        if found := re.fullmatch(rf"(?:{words}) {_HELPING}(.+)", text):
            return who, found[1]
    return "nobody", text


@cache
def pattern(shorthand: str) -> re.Pattern[str]:
    """`kill~` is the verb in any form, and such as `<n>` stand for the parts of a sentence."""
    text = re.sub(r"([a-z]+)~", lambda verb: _forms(verb[1]), shorthand)
    return re.compile(re.sub(r"(?<!\?P)<[a-z]+>", lambda part: _SHORTHAND[part[0]], text))


def _forms(verb: str) -> str:
    stem = verb[:-1] + "i" if verb.endswith("fy") else verb.removesuffix("e")
    regular = f"{verb}(?:e?s|ing)?|{stem}{stem[-1]}?(?:es|ed|ing)"
    return f"(?:{regular}|{_IRREGULAR[verb]})" if verb in _IRREGULAR else f"(?:{regular})"
