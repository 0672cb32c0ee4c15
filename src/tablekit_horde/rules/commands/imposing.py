"""The lasting effects that the table enters by hand with `effect`, in the cards' own vocabulary."""

import re
from functools import partial
from typing import Any

from tablekit import IllegalAction
from tablekit_horde.rules.board.draft import Draft
from tablekit_horde.rules.cards import Lasts, is_keyword
from tablekit_horde.rules.commands import parsing
from tablekit_horde.rules.commands.card_plans import Plan, permanents_named
from tablekit_horde.rules.commands.looking_up import Catalogue
from tablekit_horde.rules.commands.naming import class_of, split_filter
from tablekit_horde.rules.model import actions
from tablekit_horde.rules.play import lasting

FORMS = (
    "`effect creatures -1/-1`, `effect enter tapped`, `effect exile graveyard`, "
    "`effect attackers 2`, `effect untap 1`, `effect spells 1`, `effect no spells`, "
    "`effect no flashback`, `effect can't lose`, `effect protection`; and on any cards, "
    "`effect WHAT` with `-1/-1`, `is 0/1`, `loses flying`, `loses abilities`, `gains defender`, "
    "`can't attack` or `doesn't untap`. Add `this turn` or `until our turn`. "
    "`effect off N` ends one."
)

_UNTIL = {
    r"this turn|until (?:the )?end of turn|eot": "end of turn",
    r"until (?:my|our|your) (?:next )?turn": "survivors upkeep",
}
_OURS, _DEAD = {"side": "survivors"}, {"zone": "graveyard"}
_LIMITS: dict[str, list[tuple[str, object]]] = {
    r"(?:attackers|attack|max attackers) (?P<n>[0-9]{1,9})|no attack(?:s|ers)": [
        ("attack", "creature")
    ],
    r"untaps? (?P<n>[0-9]{1,9})|no untap": [("untap", "permanent")],
    r"spells (?P<n>[0-9]{1,9})|no spells|(?:horde )?can't cast(?: spells)?|lock": [
        ("cast", "card")
    ],
    r"no (?:flashback|graveyard spells)": [("cast", _DEAD)],
    r"(?:we )?can't lose": [("can't lose", _OURS)],
    r"no damage": [("no damage", _OURS)],
    r"protection": [("no damage", _OURS), ("life fixed", _OURS)],
    r"enters? tapped": [("enter tapped", "creature")],
    r"exile graveyard": [("exile", "card")],
}
_SIZE = r"(?P<power>[+-]?[0-9]{1,9})/(?P<toughness>[+-]?[0-9]{1,9})"
_ON_CARDS = re.compile(
    rf"(?P<what>.+?) (?:(?:gets? |(?P<base>is |are |base |becomes? ))?{_SIZE}"
    r"|loses? (?P<lost>.+)|(?:gains?|has|have) (?P<gained>.+)|(?P<rule>(?:can't|doesn't|don't) .+))"
)


def read(draft: Draft, text: str, catalogue: Catalogue) -> actions.Action:
    try:
        return parsing.effect(text)
    except IllegalAction:
        if text.casefold().startswith("off"):
            raise
    words = re.sub(r"\b(can|doesn|don)(?:’?t|not)\b", r"\1't", text.casefold())
    until = "survivors upkeep" if words == "protection" else "ever"
    for ending, moment in _UNTIL.items():
        if found := re.fullmatch(rf"(.+) (?:{ending})", words):
            words, until = found[1], moment
    for form, limits in _LIMITS.items():
        if found := re.fullmatch(form, words):
            most = int(found.groupdict().get("n") or 0)
            statics = [{"static": "limit", "limit": k, "cards": c, "most": most} for k, c in limits]
            return actions.Impose(Lasts.model_validate({"statics": statics, "until": until}), text)
    if not ((found := _ON_CARDS.fullmatch(words)) and (static := _static(found))):
        raise IllegalAction(f"The effects are {FORMS}")
    what = parsing.what(found["what"], "effect grave titan is 0/1")
    kind, bounds = split_filter(what.name)
    named = class_of(kind, draft.cards)
    every = named and named[1] and what.copies in (None, "all")
    cards = {"match": named[0], **bounds} if named and every else "host"
    effect = Lasts.model_validate({"statics": [static | {"cards": cards}], "until": until})
    return actions.Impose(effect, text, None if every else what)


def _static(found: re.Match[str]) -> dict[str, Any] | None:
    if found["power"]:
        kind = "shape" if found["base"] or found["power"][0].isdigit() else "boost"
        return {"static": kind, "power": int(found["power"]), "toughness": int(found["toughness"])}
    if found["lost"] in ("abilities", "all abilities"):
        return {"static": "shape", "silent": True}
    text = found["lost"] or found["gained"] or found["rule"].replace("don't", "doesn't")
    keywords = re.split(",? and |, ", text)
    field = "loses" if found["lost"] else "keywords"
    return {"static": "boost", field: keywords} if all(map(is_keyword, keywords)) else None


def impose(draft: Draft, action: actions.Impose) -> Plan:
    parts = permanents_named(draft, action.what) if action.what else []
    return partial(lasting.begin, draft, "Your effect", "survivors", action.effect, parts)
