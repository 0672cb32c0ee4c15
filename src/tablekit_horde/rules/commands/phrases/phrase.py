"""What a phrase is, and what its meaning can depend on."""

import re
from collections.abc import Callable, Mapping
from difflib import get_close_matches
from math import prod
from typing import NamedTuple, TypeAlias

from tablekit_horde.rules.board.draft import Draft
from tablekit_horde.rules.board.replacing import multipliers
from tablekit_horde.rules.commands.naming import partial_names
from tablekit_horde.rules.commands.wording import Subject
from tablekit_horde.rules.model.piles import Pile
from tablekit_horde.rules.names import name_key

Parts: TypeAlias = Mapping[str, str]
"""What a pattern's shorthand matched, by its name."""

HORDE: tuple[Subject, ...] = ("horde",)
ITS_OWN: tuple[Subject, ...] = ("horde", "all", "nobody")
WE: tuple[Subject, ...] = ("we", "each")
ANYONE: tuple[Subject, ...] = ("we", "horde", "nobody")
_NOT_A_PLAYER = ("horde", "opponent", "opp", "enemy", "it", "who", "nobody", "everyone", "each")


class Refusal(str):
    """The meaning of a phrase that is no command: what to tell the table."""


class Phrase(NamedTuple):
    """A way to say something, with one of the subjects `by`, `when` the game is so.

    `means` is a command with the pattern's parts in braces. Two are a line that could be either,
    unless they come to the same.
    """

    pattern: str
    means: str | tuple[str, str]
    by: tuple[Subject, ...] = ("we", "nobody")
    when: Callable[[Draft, Parts], object] | None = None


def worked_out(draft: Draft, found: re.Match[str]) -> Parts:
    """The parts of a sentence, and the figures that follow from them."""
    parts = {"n": "1"} | {name: text for name, text in found.groupdict().items() if text}
    if listed := parts.get("sum"):
        parts["n"] = str(sum(map(int, re.findall("[0-9]+", listed))))
    linked = int(parts.get("linked", parts["n"]))
    if team := parts.get("team"):
        blows = [
            (int(copies or 1) * int(power) * (1 + ("double" in words)), "lifelink" in words)
            for copies, power, words in re.findall(r"(?:([0-9]+)x? )?([0-9]+)/[0-9]+(\D*)", team)
        ]
        parts["n"] = str(sum(blow for blow, _ in blows))
        linked = sum(blow for blow, gains in blows if gains)
    figures = {"each": int(parts["n"]) * draft.players, "life": draft.life}
    figures["both"] = int(parts["n"]) + linked
    figures["lifelink"] = linked * prod(factor for _, factor in multipliers(draft, "horde"))
    figures["most"] = (draft.question and draft.question.most) or 0
    for name, whole in (("life", draft.life), ("library", len(draft.library))):
        # Unless the line says how to round, the two ends differ for an odd number.
        figures[f"half_{name}_up"] = (whole + (parts.get("round") != "down")) // 2
        figures[f"half_{name}_down"] = (whole + (parts.get("round") == "up")) // 2
    return parts | {name: str(figure) for name, figure in figures.items()}


def asked(draft: Draft, _: Parts) -> bool:
    return draft.question is not None


def asked_how_much(draft: Draft, _: Parts) -> bool:
    return bool(draft.question and draft.question.kind == "number" and draft.question.most)


def our_turn(draft: Draft, _: Parts) -> bool:
    return draft.phase == "survivors"


def has_a_walker(draft: Draft, _: Parts) -> bool:
    return any(pile.counter("loyalty") for pile in draft.own())


def in_a_wave(draft: Draft, _: Parts) -> bool:
    return draft.phase in ("reveal", "recast")


def under_attack(draft: Draft, _: Parts) -> bool:
    return draft.phase == "attack"


def attackers_are_coming(draft: Draft, _: Parts) -> bool:
    return any(pile.attack for pile in draft.battlefield.values())


def _blocked(draft: Draft) -> set[str]:
    piles = draft.battlefield.values()
    return {draft.cards[pile.card].name for pile in piles if pile.attack and pile.attack.blocked}


def any_is_blocked(draft: Draft, _: Parts) -> bool:
    return bool(_blocked(draft))


def one_kind_is_blocked(draft: Draft, _: Parts) -> bool:
    return len(_blocked(draft)) == 1


def it_is_blocked(draft: Draft, parts: Parts) -> bool:
    """Whether any word of what was named is a blocked attacker's name or number, or says so."""
    names, words = _blocked(draft), parts["what"].replace(",", " ").split()
    numbers = [f"#{p.number}" for p in draft.battlefield.values() if p.attack and p.attack.blocked]
    return bool(names) and any(
        word in (*numbers, "blocked", "attackers") or "/" in word or partial_names(word, names)
        for word in words
        if word not in ("the", "of", "a", "an", "and", "all")
    )


def it_is_the_hordes(draft: Draft, parts: Parts) -> bool:
    """Whether the tokens that were named are like a card of the Horde's."""
    name = re.sub(r"[0-9]+/[0-9]+s? ?| tokens?\b.*| with .*", "", parts["rest"])
    ours = {*draft.recent, *(draft.cards[p.card].name for p in draft.controlled_by("survivors"))}
    ours -= {info.name for info in draft.setup.cards.values()}
    known = [info.name for info in draft.cards.values() if info.name not in ours]
    return bool(name.split() and partial_names(name.split()[-1], known))


def _ours(draft: Draft, text: str) -> list[Pile]:
    """The Survivors' permanents that some words name, unless they name the Horde's too."""
    if "/" in text or partial_names(text, (draft.cards[pile.card].name for pile in draft.own())):
        return []
    piles = draft.controlled_by("survivors")
    keys = [(f" {name_key(draft.cards[pile.card].name)}", pile) for pile in piles]
    return [pile for key, pile in keys if f" {name_key(text)}" in key]


def it_is_ours(draft: Draft, parts: Parts) -> bool:
    return bool(_ours(draft, parts["rest"]))


def none_is_ours(draft: Draft, parts: Parts) -> bool:
    return not any(_ours(draft, word) for word in re.split("[ _]", parts["rest"]) if len(word) > 3)


def it_is_unnamed(draft: Draft, parts: Parts) -> bool:
    """Whether a word for a creature of the Survivors' is not even like a card that they named."""
    names = [name_key(draft.cards[pile.card].name) for pile in draft.controlled_by("survivors")]
    words = [word for name in (*names, *dict(draft.walkers)) for word in name.casefold().split()]
    word = parts["rest"]
    return not (partial_names(word, names) or get_close_matches(word, words, cutoff=0.75))


def it_has_a_use(draft: Draft, parts: Parts) -> bool:
    return any(draft.info(pile).card.activated for pile in _ours(draft, parts["rest"]))


def it_is_our_walker(draft: Draft, parts: Parts) -> bool:
    return bool(partial_names(parts["rest"], dict(draft.walkers)))


def ours_watch_deaths(draft: Draft, _: Parts) -> bool:
    return any("dies" in draft.info(pile).watches for pile in draft.controlled_by("survivors"))


def deaths_are_watched(draft: Draft, _: Parts) -> bool:
    return any("dies" in draft.info(pile).watches for pile in draft.battlefield.values())


def is_somebody(draft: Draft, parts: Parts) -> bool:
    """Whether the subject is a name of the table's own: no card's, and no word for the Horde."""
    word = parts["name"]
    known = [info.name for info in draft.cards.values()]
    return not (partial_names(word, known) or get_close_matches(word, _NOT_A_PLAYER, cutoff=0.6))


def poisoned(draft: Draft, _: Parts) -> bool:
    return draft.poison > 0
