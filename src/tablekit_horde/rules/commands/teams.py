"""Reading the blockers of a block: `4/4 deathtouch and two 1/1 soldiers`."""

import re
from difflib import get_close_matches
from typing import get_args

from tablekit import IllegalAction, read_number
from tablekit_horde.rules.cards import Color, is_keyword
from tablekit_horde.rules.commands.sums import in_figures
from tablekit_horde.rules.model.actions import Team
from tablekit_horde.rules.model.piles import Blocker

EXAMPLE = "block wurm with 4/4 deathtouch and 2/2"

_KEYWORDS = {
    "first strike": r"first[- ]?strik(?:e|ers?|ing)|fs",
    "double strike": r"double[- ]?strik(?:e|ers?|ing)|ds",
    "deathtouch": r"death[- ]?touch(?:ers?)?|dt",
    "lifelink": r"life[- ]?link(?:ers?)?|ll",
    "indestructible": r"indestruct[ia]ble|indy",
    "regeneration": r"regen(?:erat(?:ion|es?|ors?|ing))?",
    "wither": r"wither",
    "infect": r"infect",
    "flanking": r"flanking",
}
_PROTECTION = re.compile(r"\bpro(?:t|tection)?(?:(?: from |[- ])(?!from\b)([a-z]+))?\b")
# These make no difference once it has blocked.
_IDLE = re.compile(
    r"\b(?:flying|fl[yi]ers?|reach|vigilance|trample|defender|haste|hexproof|shroud|menace|flash"
    rf"|ward|with|has|that|my|our|the|tokens?|creatures?|blockers?|{'|'.join(get_args(Color))})\b"
)
_JOINT = re.compile(r",? and | ?[,+&] ?| plus |(?<=/[0-9]) (?=[0-9]+/)")
_MEMBER = re.compile(
    r"(?:(?:my|our|the) )?(?:(?P<count>[0-9]+) ?x? |(?P<one>an?|another) )?(?P<before>[a-z -]*?) ?"
    r"(?P<power>-?[0-9]+)/(?P<toughness>[0-9]+)(?:'?s\b)?(?: x ?(?P<times>[0-9]+))?"
    r"(?P<after>[a-z' -]*)"
)
_OWN = re.compile(r"(?:my|our) (?P<name>[^/]+?)(?: as (?P<size>.+))?")
_ANOTHER_ATTACKER = re.compile(r"\bwith (?:an? )?[0-9]+/")
# These would change the sums, so they must not pass for a part of the blocker's name.
_TELLING = {"no", "not", "without", "loses", "lost", "counter", "counters", "damage", "prevent"}
_TELLING |= {"gets", "pumped", "each", "twice", "blocks", "blocking", "on"}
_EACH = re.compile(r",? (?:(?:on|for) )?(?:each|apiece)$")


def team(text: str) -> Team:
    """A lone size with no count or article is what each of the attackers meets."""
    text = in_figures(re.sub(r"\b(?:a )?pair of\b", "2", text.casefold()))
    text = re.sub(r"\(([a-z ,-]+)\)", r"\1", text).replace(" and from ", " and protection from ")
    if text in ("none", "nothing"):
        return Team(())
    text, each = _EACH.subn("", text)
    members: list[tuple[int, Blocker]] = []
    counted = False
    for part in _JOINT.split(text):
        if (own := _OWN.fullmatch(part)) and (member := _MEMBER.fullmatch(own["size"] or "1/1")):
            sized = _blocker(member) if own["size"] else Blocker(0, 0)
            members.append((1, sized._replace(name=own["name"])))
            counted = True
        elif member := _MEMBER.fullmatch(part):
            count = member["count"] or member["times"]
            counted |= bool(count or member["one"] or members)
            members.append((read_number(count or "1", EXAMPLE), _blocker(member)))
        elif (
            members
            and members[-1][1].toughness
            and (more := _keywords(part, named=False)) is not None
        ):
            copies, last = members.pop()
            members.append((copies, last._replace(keywords=tuple(sorted({*last.keywords, *more})))))
        elif members and members[-1][1].name and "/" not in part:
            members.append((1, Blocker(0, 0, name=part)))
        else:
            raise IllegalAction(f"Give each blocker's size, then its keywords, as in `{EXAMPLE}`.")
    if _ANOTHER_ATTACKER.search(text):
        raise IllegalAction(f"Give each attacker a block of its own, as in `{EXAMPLE}`.")
    if any(copies < 1 or not (one.toughness or one.name) for copies, one in members):
        raise IllegalAction("A blocker's count and its toughness must be at least 1.")
    return Team(tuple(members), bool(each) or not counted)


def matters_in_a_block(keyword: str) -> bool:
    return keyword in _KEYWORDS or keyword.startswith("protection")


def _blocker(member: re.Match[str]) -> Blocker:
    before, after = _keywords(member["before"], named=False), _keywords(member["after"], named=True)
    if before is None or after is None:
        raise IllegalAction(f"Give each blocker's size, then its keywords, as in `{EXAMPLE}`.")
    size = (read_number(member[measure], EXAMPLE) for measure in ("power", "toughness"))
    return Blocker(next(size), next(size), tuple(sorted(before | after)))


def _keywords(text: str, *, named: bool) -> set[str] | None:
    """None if there are other words, unless those may be the blocker's name."""
    found = set()
    for keyword, words in _KEYWORDS.items():
        text, times = re.subn(rf"\b(?:{words})\b", "", text)
        found |= {keyword} if times else set()
    for quality in _PROTECTION.findall(text):
        found.add(f"protection from {quality}" if quality else "protection")
    others = _IDLE.sub("", _PROTECTION.sub("", text)).split()
    if {"die", "dies", "dead"} & set(others):
        raise IllegalAction("With the blockers' sizes, the program works out who dies.")
    for word in others:
        # A slip of the fingers, or a keyword that is not played here, must not pass for a name.
        near = get_close_matches(word, [*_KEYWORDS, "strike", "protection"], n=1, cutoff=0.75)
        if near or word in _TELLING or is_keyword(word) or is_keyword(f"{word} 1"):
            raise IllegalAction(
                f"A blocker cannot be given `{word[:40]}`. It can have: {', '.join(_KEYWORDS)}, "
                "protection."
            )
    return found if named or not others else None
