"""Keywords, triggers, and static and activated abilities, in plain words."""

from typing import get_args

from tablekit_horde.rules.cards import abilities as held
from tablekit_horde.rules.cards.abilities import LAWS, Static, Token, Trigger
from tablekit_horde.rules.cards.activation import is_equip
from tablekit_horde.rules.cards.changing import replace_phrase
from tablekit_horde.rules.cards.describe import effects
from tablekit_horde.rules.cards.describe.parts import RECASTS, STEPS, bonus, only_the_hordes
from tablekit_horde.rules.cards.keywords import PLAYED, split_keyword
from tablekit_horde.rules.cards.moments import Origin
from tablekit_horde.rules.cards.phrases import (
    amount_phrase,
    cards_phrase,
    condition_phrase,
    kind_phrase,
    listed,
    one_phrase,
    where_phrase,
)
from tablekit_horde.rules.cards.standing import Limit, Shape
from tablekit_horde.rules.cards.standing_phrases import limit_phrase, shape_phrase

_HAPPENINGS = {
    "cast": "is cast",
    "as enters": "is entering",
    "enters": "enters",
    "attacks": "attacks",
    "blocked": "is blocked",
    "unblocked": "attacks unblocked",
    "combat damage": "hits the Survivors in combat",
    "planeswalker damage": "hits a planeswalker in combat",
    "wounds": "deals damage to a blocker",
    "kills": "kills a creature",
    "damaged": "takes damage",
    "spared": "is spared damage",
    "dies": "dies",
    "leaves": "leaves play",
    "put into graveyard": "reaches the graveyard",
    "milled": "goes from the library to the graveyard",
    "leaves graveyard": "leaves the graveyard",
    **{moment: f"is {moment}" for moment in ("drawn", "discarded", "sacrificed", "tapped")},
    "untapped": "untaps",
    "grows": "gets +1/+1 counters",
    "aimed at": "is the target of a Survivor's `cast` or `use`",
    "targeted": "is the target of a spell of the Horde's",
    "targeted by ability": "is the target of an ability of the Horde's",
    "blocks": "blocks",
    "transforms": "transforms",
    "turned face up": "is turned face up",
    "told": "triggers",
    "gets counters": "gets counters",
    **{origin: f"is {origin.replace('from', 'from the')}" for origin in get_args(Origin)},
}
_ONLY = {
    "noncombat damage": "by noncombat damage",
    "spell": "by a spell",
    "exploited": "by exploit",
    "played": "by being played",
    "from graveyard": "from a graveyard",
}
_LIFE = {"life gained": "gain life", "life lost": "lose life"}
_WHOSE_LIFE = {"horde": "the Horde would", "survivors": "the Survivors", "all": "players"}


def own_phrases(card: Token) -> list[str]:
    """A clause for a size that is worked out, and for each static ability and trigger."""
    lines = []
    if card.power == card.toughness:
        sizes = {"power and toughness are each": card.power}
    else:
        sizes = {"power is": card.power, "toughness is": card.toughness}
    for part, amount in sizes.items():
        if amount is not None and not isinstance(amount, int):
            lines.append(f"its {part} {amount_phrase(amount)}{only_the_hordes(amount)}")
    lines += map(static_phrase, card.statics)
    return lines + [_trigger(trigger) for trigger in card.triggers]


def keyword_phrase(keyword: str) -> str:
    """A keyword, with what the program does for it."""
    name, number = split_keyword(keyword)
    gloss = PLAYED.get(keyword) or PLAYED.get(f"{name} N", "")
    gloss = gloss.format(n=number, s="s" * (number != 1))
    return f"{keyword}: {gloss}" if gloss else keyword


def static_phrase(static: Static) -> str:
    """What a static ability does, and while what holds."""
    match static:
        case held.Boost():
            lent: tuple[Trigger | held.Activated, ...] = (*static.triggers, *static.activated)
            gifts = [
                *static.keywords,
                *(f'"{ability_phrase(one)}"' for one in lent),
            ]
            gift, cards = bonus(static.power, static.toughness, gifts), cards_phrase(static.cards)
            halves = []
            if gift or not static.loses:
                gift = gift or "nothing"
                gives = (
                    f"has {gift}" if static.cards.match == "self" else f"gives {gift} to {cards}"
                )
                halves.append(f"it {gives}{only_the_hordes(static.power, static.toughness)}")
            if static.loses and static.cards.match == "self":
                halves.append(f"it loses {listed(static.loses)}")
            elif static.loses:
                halves.append(f"it takes {listed(static.loses)} from {cards}")
            text = ", and ".join(halves)
        case held.Recast():
            cards = "it" if static.cards.terms.pointer else kind_phrase(static.cards)
            if static.cards.zone == "library":
                text = f"the Horde may add {cards} from the top of its library to each wave"
            elif static.effects:
                text = f"from the graveyard, once a turn: {effects.effects_phrase(static.effects)}"
            else:
                text = f"the Horde casts {cards} from its graveyard {RECASTS[static.how]}"
            text += f" (its cost: {effects.effects_phrase(static.cost)})" * bool(static.cost)
        case held.Replace(what="triggers"):
            cause = f" when any of {cards_phrase(static.onto)} {_HAPPENINGS.get(static.name or '')}"
            text = f"each trigger of {cards_phrase(static.cards)} fires once more"
            text += cause * bool(static.name)
        case held.Replace():
            text = replace_phrase(static)
        case held.Law():
            text = LAWS[static.law]
        case Shape():
            text = shape_phrase(static)
        case Limit():
            text = limit_phrase(static)
    return f"{text}, while {condition_phrase(static.condition)}" if static.condition else text


def _trigger(trigger: Trigger) -> str:
    of, subject = trigger.of, cards_phrase(trigger.of)
    if not of.terms.pointer:
        kind = kind_phrase(of, plural=False)
        subject = f"any {kind}" if of.side == "all" else f"{one_phrase(kind)} {where_phrase(of)}"
        if set(trigger.when) <= {
            "drawn",
            "discarded",
            "milled",
            "put into graveyard",
            "leaves graveyard",
        }:
            whose = {"horde": "the Horde's", "survivors": "a Survivor's"}.get(of.side)
            subject = f"{one_phrase(kind)} of {whose}" if whose else subject
    happenings = [_HAPPENINGS[when] for when in trigger.when if when in _HAPPENINGS]
    moments = [f"when {subject} {listed(happenings, 'or')}"] if happenings else []
    if trigger.when == ("cast",) and of.side == "horde" and not of.terms.pointer:
        moments = [f"when the Horde casts {one_phrase(kind_phrase(of, plural=False))}"]
    moments += [f"when {_WHOSE_LIFE[of.side]} {_LIFE[w]}" for w in trigger.when if w in _LIFE]
    opening = [listed(moments + [STEPS[when] for when in trigger.when if when in STEPS])]
    if trigger.chapter:
        opening = [f"in chapter {trigger.chapter}"]
    if trigger.name and "told" in trigger.when:
        opening = [f"as the Survivors' turn ends, for each time that {trigger.name} (it asks)"]
    elif trigger.name and "deed" in trigger.when:
        opening = [f"when the Horde {trigger.name}"]
    elif trigger.name and "gets counters" in trigger.when:
        opening = [f"when {subject} gets {trigger.name} counters"]
    elif trigger.name:
        opening.append(_ONLY.get(trigger.name, trigger.name))
    if trigger.once:
        opening.append("once for them all")
    if trigger.nth:
        opening.append(f"if it is number {trigger.nth} this turn")
    if trigger.once_a_turn:
        opening.append("once a turn")
    if trigger.zone == "graveyard":
        opening.append("with this card in the graveyard")
    if trigger.condition:
        opening.append(f"if {condition_phrase(trigger.condition)}")
    return f"{', '.join(opening)}: {effects.effects_phrase(trigger.effects)}"


def ability_phrase(ability: held.Activated | Trigger) -> str:
    """An ability's cost or its moment, and what it does."""
    if isinstance(ability, Trigger):
        return _trigger(ability)
    costs = [effects.effects_phrase(ability.cost)] if ability.cost else []
    if (loyalty := ability.loyalty) is not None:
        costs.insert(0, "-X" if loyalty == "-x" else f"{loyalty:+}" if loyalty else "0")
    costs += ["before combat, if it is on nothing"] * is_equip(ability)
    costs += ["tap"] * ability.tap + [f"crew {ability.crew}"] * bool(ability.crew)
    costs += [f"if {condition_phrase(ability.condition)}"] if ability.condition else []
    costs += [f"from the {ability.zone}"] * (ability.zone != "battlefield")
    does = effects.effects_phrase(ability.effects) or "nothing that the program keeps"
    return f"{', '.join(costs)}: {does}" if costs else does
