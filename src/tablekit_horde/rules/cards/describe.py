"""What the program does for a card, in plain words made from its abilities."""

import re
from collections.abc import Sequence
from typing import assert_never

from tablekit_horde.rules.cards import abilities as held
from tablekit_horde.rules.cards import answers, casting, keeping
from tablekit_horde.rules.cards import effects as plain
from tablekit_horde.rules.cards import keyword_actions as actions
from tablekit_horde.rules.cards.abilities import LAWS, Effect, Static, Token, Trigger
from tablekit_horde.rules.cards.activation import Activate, does_nothing, is_equip, is_used
from tablekit_horde.rules.cards.amounts import Amount, Count, Sum
from tablekit_horde.rules.cards.base import walk
from tablekit_horde.rules.cards.card import Card
from tablekit_horde.rules.cards.changing import changes_phrase, replace_phrase
from tablekit_horde.rules.cards.keywords import PLAYED, SAID_WHOLE, split_keyword
from tablekit_horde.rules.cards.phrases import (
    MOVES,
    NUMBER_WORDS,
    amount_phrase,
    cards_phrase,
    condition_phrase,
    kind_phrase,
    limit_phrase,
    listed,
    one_phrase,
    shape_phrase,
    where_phrase,
)
from tablekit_horde.rules.cards.selectors import SELF, Cards
from tablekit_horde.rules.cards.standing import Limit, Shape

_PLAYERS = {
    "horde": "the Horde",
    "survivor": "one Survivor",
    "defender": "the defending Survivor",
    "that survivor": "that Survivor",
    "each survivor": "each Survivor",
    "its player": "its player",
    "each player": "each player (the Horde too)",
}
_HAPPENINGS = {
    "cast": "is cast",
    "as enters": "is entering",
    "enters": "enters",
    "attacks": "attacks",
    "blocked": "is blocked",
    "unblocked": "attacks unblocked",
    "combat damage": "hits the Survivors in combat",
    "damaged": "takes damage",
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
    "blocks": "blocks",
    "transforms": "transforms",
    "turned face up": "is turned face up",
    "told": "triggers",
}
_STEPS = {
    "upkeep": "in the Horde's upkeep",
    "main phase": "before the wave",
    "second main phase": "after combat",
    "survivors hit": "as the Survivors deal combat damage",
    "survivors turn": "as the Survivors' turn begins",
    "combat": "before the Horde attacks",
    "day or night": "when day and night change",
    "tempted": "when the Ring tempts the Horde",
    "crowned": "when that side becomes the monarch",
    "proliferated": "when its player proliferates",
    "end of combat": "after the Horde's attack",
    "end step": "in the Horde's end step",
    "survivors upkeep": "in the Survivors' upkeep",
    "survivors end step": "in the Survivors' end step",
    "survivors combat": "before the Survivors attack",
}
_LIFE = {"life gained": "gain life", "life lost": "lose life"}
_WHOSE_LIFE = {"horde": "the Horde would", "survivors": "the Survivors", "all": "players"}
_UNTIL = {"end of turn": "for this turn", "used": "once", "ever": "for the game"}
_UNTIL |= {"upkeep": "until the Horde's next turn", "survivors upkeep": "until the Survivors' turn"}
_RECASTS = {
    "flashback": "with flashback",
    "unearth": "with unearth",
    "cast": "again",
    "escape": "with escape",
    "disturb": "transformed",
}


def describe(card: Card, activate: Activate | None = None) -> list[str]:
    """One sentence for each thing that the program does for `card`, but for its `reminders`.

    With `activate`, it is a card of the Horde's under those rules.
    """
    listed_apart = [(plain.Remind.model_construct(text=one.text),) for one in card.reminders]
    triggers = tuple(one for one in card.triggers if one.effects not in listed_apart)
    statics = tuple(filter(None, (_as_used(one, activate) for one in card.statics)))
    lines = _abilities(card.model_copy(update={"triggers": triggers, "statics": statics}))
    lines += [_effects(card.spell)] if card.spell else []
    activate = activate or ("never" if card.unused else None)
    used = (one for one in card.activated if (is_used(one, activate) if activate else one.effects))
    lines += map(ability_phrase, used)
    if back := card.back:
        size = f", {back.power}/{back.toughness}" * isinstance(back.power, int)
        lines.append(f"its back is {back.name}{size}")
        lines += [f"{back.name}: {line.removesuffix('.')}" for line in describe(back, activate)]
    return list(map(sentence, lines))


def _as_used(static: Static, activate: Activate | None) -> Static | None:
    """Without the abilities that it gives and the Horde never uses. None if that is all of it."""
    if not (activate and isinstance(static, held.Boost) and static.activated):
        return static
    used = tuple(one for one in static.activated if is_used(one, activate))
    gives = static.power or static.toughness or static.keywords or static.triggers or used
    return static.model_copy(update={"activated": used}) if gives else None


def sentence(words: str) -> str:
    return words[0].upper() + words[1:] + "." * (not words.endswith('."'))


def _abilities(card: Token) -> list[str]:
    lines = [_keyword(keyword) for keyword in card.keywords]
    if card.power == card.toughness:
        sizes = {"power and toughness are each": card.power}
    else:
        sizes = {"power is": card.power, "toughness is": card.toughness}
    for part, amount in sizes.items():
        if amount is not None and not isinstance(amount, int):
            lines.append(f"its {part} {amount_phrase(amount)}{_only_the_hordes(amount)}")
    lines += map(_static, card.statics)
    return lines + [_trigger(trigger) for trigger in card.triggers]


def _keyword(keyword: str) -> str:
    name, number = split_keyword(keyword)
    gloss = PLAYED.get(keyword) or PLAYED.get(f"{name} N", "").replace("N", str(number))
    gloss = re.sub(r"\b(1 poison counter|1 permanent)s", r"\1", gloss)
    return f"{keyword}: {gloss}" if gloss else keyword


def _only_the_hordes(*amounts: Amount) -> str:
    shared = any(isinstance(word, Count) and word.count.side != "horde" for word in walk(amounts))
    return " (only the Horde's cards are counted)" if shared else ""


def _static(static: Static) -> str:
    match static:
        case held.Boost():
            lent: tuple[Trigger | held.Activated, ...] = (*static.triggers, *static.activated)
            gifts = [
                *static.keywords,
                *(f'"{ability_phrase(one)}"' for one in lent),
            ]
            bonus = _bonus(static.power, static.toughness, gifts)
            text = f"it gives {bonus} to {cards_phrase(static.cards)}"
            if static.cards.match == "self":
                text = f"it has {bonus}"
            text += _only_the_hordes(static.power, static.toughness)
            if static.loses:
                taken = f"it takes {listed(static.loses)} from {cards_phrase(static.cards)}"
                text = taken if bonus == "nothing" else f"{text}, and {taken}"
        case held.Recast():
            cards = "it" if static.cards.terms.pointer else kind_phrase(static.cards)
            if static.effects:
                text = f"from the graveyard, once a turn: {_effects(static.effects)}"
            else:
                text = f"the Horde casts {cards} from its graveyard {_RECASTS[static.how]}"
            text += f" (its cost: {_effects(static.cost)})" * bool(static.cost)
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
            subject = f"{one_phrase(kind)} of the Horde's" if of.side == "horde" else subject
    happenings = [_HAPPENINGS[when] for when in trigger.when if when in _HAPPENINGS]
    moments = [f"when {subject} {listed(happenings, 'or')}"] if happenings else []
    if trigger.when == ("cast",) and of.side == "horde" and not of.terms.pointer:
        moments = [f"when the Horde casts {one_phrase(kind_phrase(of, plural=False))}"]
    moments += [f"when {_WHOSE_LIFE[of.side]} {_LIFE[w]}" for w in trigger.when if w in _LIFE]
    opening = [listed(moments + [_STEPS[when] for when in trigger.when if when in _STEPS])]
    if trigger.chapter:
        opening = [f"in chapter {trigger.chapter}"]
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
    return f"{', '.join(opening)}: {_effects(trigger.effects)}"


def ability_phrase(ability: held.Activated | Trigger) -> str:
    """An ability's cost or its moment, and what it does."""
    if isinstance(ability, Trigger):
        return _trigger(ability)
    costs = [_effects(ability.cost)] if ability.cost else []
    if (loyalty := ability.loyalty) is not None:
        costs.insert(0, "-X" if loyalty == "-x" else f"{loyalty:+}" if loyalty else "0")
    costs += ["before combat, if it is on nothing"] * is_equip(ability)
    costs += ["tap"] * ability.tap + [f"crew {ability.crew}"] * bool(ability.crew)
    costs += [f"if {condition_phrase(ability.condition)}"] if ability.condition else []
    costs += [f"from the {ability.zone}"] * (ability.zone != "battlefield")
    does = _effects(ability.effects) or "nothing that the program keeps"
    return f"{', '.join(costs)}: {does}" if costs else does


def _effects(effects: Sequence[Effect]) -> str:
    """A player who does several things in a row is named once."""
    text, doer = "", None
    for clause in map(_effect, effects):
        if doer and clause.startswith(f"{doer} "):
            text += f", then{clause.removeprefix(doer)}"
        else:
            text += f"; then {clause}" if text else clause
            doer = next((name for name in _PLAYERS.values() if clause.startswith(f"{name} ")), None)
    return text


def effects_phrase(effects: Sequence[Effect]) -> str:
    """What `effects` do, for a question about them."""
    return _effects(effects)


def _branch(effects: Sequence[Effect]) -> str:
    text = _effects(effects) or "nothing"
    nested = any(isinstance(effect, held.If | held.May | held.Choose) for effect in effects)
    return f"({text})" if nested or len(effects) > 1 else text


def _effect(effect: Effect) -> str:
    match effect:
        case plain.Life(do=do, amount=amount):
            verb, noun = {
                "lose life": ("loses", "life"),
                "gain life": ("gains", "life"),
                "damage": ("takes", "damage"),
                "poison": ("gets", "poison"),
            }[do]
            return f"{_PLAYERS[effect.who]} {verb} {_so_many(amount, noun, noun)}"
        case plain.HalveLife():
            return f"the Survivors' life is halved, the loss rounded {effect.round}"
        case plain.DrawDiscardMill(do=do):
            how = " from the top of their library" * (do == "exile top")
            how += " at random" * effect.random
            cards = _so_many(effect.count, f"card{how}", f"cards{how}")
            return f"{_PLAYERS[effect.who]} {do.removesuffix(' top')}s {cards}"
        case plain.DiscardHand():
            return f"{_PLAYERS[effect.who]} discards their whole hand"
        case plain.Grant() if effect.cards.zone == "exile":
            when = {0: "this turn", 1: "by the end of its next turn"}.get(
                effect.turns, "when it can"
            )
            return f"the Horde casts {_picked(effect)} {when}"
        case plain.Grant():
            return f"this turn the Horde casts {_picked(effect)} {_RECASTS[effect.how]}"
        case plain.ExtraTurn():
            return f"the Horde gets an extra {'combat' if effect.combat else 'turn'}"
        case plain.CounterSelf():
            return "this spell is countered"
        case plain.Remind():
            return f'the table is reminded, "{effect.text}"'
        case held.Create():
            return _create(effect)
        case held.Delay():
            return f"{_next(effect)}: {_branch(effect.then)}"
        case keeping.NoteAmount():
            return f'"that number" is {amount_phrase(effect.amount)}'
        case keeping.SingleOut():
            return f'"that card" is {_picked(effect.model_copy(update={"count": 1}))}'
        case keeping.Reveal(until=until):
            kind = [
                kind_phrase(until, many) if until else "card" + "s" * many for many in (False, True)
            ]
            how_far = "down to" if until else "by"
            return f"turn up the library {how_far} {_so_many(effect.count, *kind)}"
        case keeping.PlayerCounters(amount=amount, name=name):
            pays = isinstance(amount, int) and amount < 0
            some = _so_many(abs(amount) if isinstance(amount, int) else amount, name, name)
            return f"{_PLAYERS[effect.who]} {'pays' if pays else 'gets'} {some}"
        case keeping.ChooseType():
            return "the Horde chooses the commonest creature type in its deck"
        case held.Later():
            return f"{_next(effect)}, for {_picked(effect)}: {_branch(effect.then)}"
        case keeping.Roll(sides=sides):
            return "flip a coin (2 wins)" if sides == 2 else f"roll a d{sides}"
        case casting.Kick():
            return "it is kicked" + f" {_so_many(effect.times, 'time', 'times')}" * (
                effect.times != 1
            )
        case casting.CastFree():
            return f"the Horde casts {_picked(effect)} first"
        case held.Become():
            return f"it becomes a copy{_of_a_model(effect.copy_of, effect.but)}"
        case held.ForEach():
            return f"for each of {_picked(effect)}: {_branch(effect.then)}"
        case held.Repeat(times=1):
            return f"meanwhile {_branch(effect.then)}"
        case held.Repeat():
            return f"{_so_many(effect.times, 'time', 'times')}: {_branch(effect.then)}"
        case held.Lasts():
            on = f", on {_picked(effect)}" * (effect.cards != SELF)
            holds = [*map(_static, effect.statics), *map(_trigger, effect.triggers)]
            return f"{_UNTIL[effect.until]}{on}: {listed(holds)}"
        case answers.CounterSpell():
            place = MOVES[effect.to][1] or " into exile"
            rider = f", and put it{place}" * (effect.to != "graveyard")
            return f"counter {_picked(effect)}{rider}{', unless it pays' * effect.unless_paid}"
        case actions.Proliferate():
            return f"{_PLAYERS[effect.who]} proliferates, wherever that helps"
        case actions.Transform():
            picked = _picked(effect)
            return f"transform {picked}" if effect.do == "transform" else f"turn {picked} face up"
        case actions.Manifest():
            verb = "cloaks" if effect.cloak else "manifests"
            noun = "of the top two cards, and mills the other" if effect.dread else "card"
            return f"{_PLAYERS[effect.who]} {verb} {_so_many(effect.count, noun, 'cards')}"
        case actions.Crown():
            return f"{_PLAYERS[effect.who]} becomes the monarch"
        case actions.Daylight():
            return f"it becomes {effect.do}"
        case actions.Tempt():
            return "the Ring tempts the Horde"
        case answers.Fog():
            return "this turn's attack deals no damage"
        case answers.Steal():
            return f"{_PLAYERS[effect.who]} takes control of {_picked(effect)}"
        case answers.Attach():
            return f"attach {'it' if effect.what == SELF else 'that'} to {_picked(effect)}"
        case answers.Idle():
            return answers.IDLE[effect.why].replace("The", "the")
        case held.If() | held.May():
            test = "the Horde wins a coin toss"
            if isinstance(effect, held.If):
                test = condition_phrase(effect.condition)
            elif effect.who != "horde":
                test = f"{_PLAYERS[effect.who]} {'chooses to' if effect.then else 'pays'}"
            if not effect.then:
                return f"unless {test}, {_branch(effect.otherwise)}"
            otherwise = f", or else {_branch(effect.otherwise)}" if effect.otherwise else ""
            return f"if {test}, {_branch(effect.then)}{otherwise}"
        case held.Choose():
            modes = " / ".join(map(_branch, effect.modes))
            if effect.picker != "horde":
                return f"choose {effect.count}{f' to {effect.most}' * bool(effect.most)}: {modes}"
            count = f"{effect.count} to {effect.most}" if effect.most else effect.count
            return f"{count} of these at random{', repeats allowed' * effect.repeat}: {modes}"
    return _on_cards(effect)


def _on_cards(
    effect: plain.Sacrifice
    | plain.Destroy
    | plain.Move
    | plain.Hit
    | plain.Pump
    | plain.Counters
    | plain.Tap,
) -> str:
    match effect:
        case plain.Sacrifice():
            return f"{_PLAYERS[effect.who]} sacrifices {'all but ' * effect.all_but}{_own(effect)}"
        case plain.Destroy():
            return (
                f"destroy {_picked(effect)}{'' if effect.regenerate else ', with no regeneration'}"
            )
        case plain.Move(to=to, who=who):
            verb, place = MOVES[to]
            moves = (
                f"{_PLAYERS[who]} {verb}s {_own(effect)}" if who else f"{verb} {_picked(effect)}"
            )
            place += " transformed" * effect.transformed
            return (
                moves
                + place
                + " tapped" * effect.tapped
                + _rider(effect)
                + " and attacking" * effect.attacking
            )
        case plain.Hit():
            return f"deal {_so_many(effect.amount, 'damage', 'damage')} to {_picked(effect)}" + (
                " or the Horde" * effect.or_player + ", divided" * effect.divided
            )
        case plain.Pump():
            bonus = _bonus(effect.power, effect.toughness, effect.keywords)
            return f"give {bonus} to {_picked(effect)}, for this turn"
        case plain.Counters(name=name, amount=amount):
            fewer = isinstance(amount, int) and amount < 0
            size = abs(amount) if isinstance(amount, int) else amount
            counters = _so_many(size, f"{name} counter", f"{name} counters")
            move = f"take {counters} off" if fewer else f"put {counters} on"
            return f"{move} {_picked(effect)}"
        case plain.Tap():
            return f"{effect.do} {_picked(effect)}"
    assert_never(effect)


def _rider(effect: plain.Move) -> str:
    size = [f"{effect.size[0]}/{effect.size[1]}"] if effect.size else []
    also = f", also {' '.join([*size, *effect.also])}" if size or effect.also else ""
    return also + ", no two of a name" * effect.different


def _next(effect: held.Later | held.Delay) -> str:
    step = effect.when.removeprefix("survivors ")
    return f"in the next {step}" if effect.anyones else f"next {_STEPS[effect.when]}"


def _create(effect: held.Create) -> str:
    state = "tapped " * effect.tapped + "attacking " * effect.attacking
    if token := effect.token:
        size = [f"{token.power}/{token.toughness}"] if isinstance(token.power, int) else []
        size = size if effect.power is effect.toughness is None else []
        types = [word for word in token.types if word != "creature"]
        name = " ".join([*size, *token.colors, *types, token.name])
        has = [*token.keywords, *_abilities(token)[len(token.keywords) :]]
        has += ["of no use to the Horde"] * does_nothing(token)
        one, many, tail = f"{name} token", f"{name} tokens", f" ({'; '.join(has)})" * bool(has)
    else:
        one, many = "token copy", "token copies"
        tail = _of_a_model(effect.copy_of or SELF, effect.but)
    for part, amount in (("power", effect.power), ("toughness", effect.toughness)):
        tail += "" if amount is None else f" ({part}: {amount_phrase(amount)})"
    tokens = _so_many(effect.count, state + one + tail, state + many + tail)
    return f"{_PLAYERS[effect.who]} gets {tokens}"


def _of_a_model(model: Cards, but: held.Changes | None) -> str:
    changes = changes_phrase(but, [f'"{_trigger(one)}"' for one in but.triggers]) if but else ""
    return f" of {'' if model.terms.pointer else 'one of '}{cards_phrase(model)}{changes}"


def _so_many(amount: Amount, one: str, many: str) -> str:
    if isinstance(amount, int):
        # Two numbers side by side, as in "2 2/2 Zombies", are hard to read.
        spelt = one[0] in "+-0123456789" and 0 <= amount < len(NUMBER_WORDS)
        number = NUMBER_WORDS[amount] if spelt else amount
        return f"{number} {one if amount == 1 else many}"
    return f"X {many}{_what_x_is(amount)}"


def _what_x_is(amount: Amount) -> str:
    return " (the table gives X)" if amount == "x" else f" (X is {amount_phrase(amount)})"


def _picked(effect: plain.OnCards | plain.Grant) -> str:
    cards = effect.cards
    if effect.count is None:
        return cards_phrase(cards)
    if cards.terms.pointer:
        return f"{amount_phrase(effect.count)} of {cards_phrase(cards)}"
    one, many = (f"{kind_phrase(cards, plural)} {where_phrase(cards)}" for plural in (False, True))
    some = one_phrase(one) if effect.count == 1 else _so_many(effect.count, one, many)
    if getattr(effect, "picker", "horde") == "horde":
        return f"{some} (at random)"
    any_number = isinstance(effect.count, int) and effect.count > 99
    return f"any {many}" if any_number else "up to " * getattr(effect, "up_to", False) + some


def _own(effect: plain.OnCards) -> str:
    """Cards that a player picks among their own."""
    cards = effect.cards
    if cards.terms.pointer:
        return cards_phrase(cards)
    zone = "" if cards.zone == "battlefield" else f" from their {cards.zone}"
    if effect.count is None:
        return f"all their {kind_phrase(cards)}{zone}"
    return _so_many(
        effect.count, kind_phrase(cards, plural=False) + zone, kind_phrase(cards) + zone
    )


def _bonus(power: Amount, toughness: Amount, gifts: Sequence[str]) -> str:
    parts = [_multiple(power), _multiple(toughness)]
    unknowns = list(dict.fromkeys(of for _, of in parts if of is not None))
    if len(unknowns) > 1:
        size = f"+X{_what_x_is(power)}/+X{_what_x_is(toughness)}"
    else:
        signed = [f"{n:+}" if of is None else re.sub(r"\b1X", "X", f"{n:+}X") for n, of in parts]
        size = "/".join(signed) + "".join(map(_what_x_is, unknowns))
    words = [f'"{gift}"' if gift.startswith(SAID_WHOLE) else gift for gift in gifts]
    return listed(words if size == "+0/+0" else [size, *words]) or "nothing"


def _multiple(amount: Amount) -> tuple[int, Amount | None]:
    """`amount` as a number of times something, or as a number alone."""
    if isinstance(amount, int):
        return amount, None
    match amount:
        case Sum(sum=(part,), divide=1, per=1, most=None):
            return amount.times, part
    return 1, amount
