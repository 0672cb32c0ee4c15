"""Effects in plain words. Effects and abilities hold each other, and so do their modules."""

from collections.abc import Sequence
from typing import NamedTuple, assert_never

from tablekit_horde.rules.cards import answers, casting, compound, keeping
from tablekit_horde.rules.cards import effects as plain
from tablekit_horde.rules.cards import keyword_actions as actions
from tablekit_horde.rules.cards.activation import does_nothing
from tablekit_horde.rules.cards.amounts import Sum
from tablekit_horde.rules.cards.changing import changes_phrase
from tablekit_horde.rules.cards.compound import Effect
from tablekit_horde.rules.cards.describe import abilities
from tablekit_horde.rules.cards.describe.parts import (
    PLAYERS,
    RECASTS,
    STEPS,
    bonus,
    own,
    picked,
    so_many,
)
from tablekit_horde.rules.cards.phrases import (
    MOVES,
    amount_phrase,
    but_one_of_each,
    cards_phrase,
    condition_phrase,
    kind_phrase,
    listed,
    one_phrase,
)
from tablekit_horde.rules.cards.selectors import SELF, Cards, Who

_UNTIL = {"end of turn": "for this turn", "used": "once", "ever": "for the game"}
_UNTIL |= {"upkeep": "until the Horde's next turn", "survivors upkeep": "until the Survivors' turn"}
_UNTIL["leaves"] = "until this card leaves"
_KEPT = {"ever": "", "end of turn": " for this turn", "leaves": " until this card leaves"}
_FRESH = {None: "", "turn": ", none twice in a turn", "ever": ", none twice"}


class _Deed(NamedTuple):
    """What a player does, with the player kept apart."""

    who: Who
    does: str


def effects_phrase(effects: Sequence[Effect]) -> str:
    """What `effects` do, in order. A player who does several things in a row is named once."""
    text, doer = "", None
    for said in map(_effect, effects):
        who, words = said if isinstance(said, _Deed) else (None, said)
        if who and who == doer:
            text += f", then {words}"
        else:
            text += "; then " * bool(text) + (f"{PLAYERS[who]} {words}" if who else words)
        doer = who
    return text


def _branch(effects: Sequence[Effect]) -> str:
    text = effects_phrase(effects) or "nothing"
    nested = any(
        isinstance(effect, compound.If | compound.May | compound.Choose) for effect in effects
    )
    return f"({text})" if nested or len(effects) > 1 else text


def _effect(effect: Effect) -> str | _Deed:
    match effect:
        case plain.Life(do=do, amount=amount):
            verb, noun = {
                "lose life": ("loses", "life"),
                "gain life": ("gains", "life"),
                "damage": ("takes", "damage"),
                "poison": ("gets", "poison"),
            }[do]
            return _Deed(effect.who, f"{verb} {so_many(amount, noun, noun)}")
        case plain.HalveLife():
            return f"the Survivors' life is halved, the loss rounded {effect.round}"
        case plain.DrawDiscardMill(do=do, until=Cards() as until):
            last = so_many(effect.count, kind_phrase(until, plural=False), kind_phrase(until))
            return _Deed(effect.who, f"{do.removesuffix(' top')}s from the top, down to {last}")
        case plain.Win():
            return _Deed("horde", "wins the game")
        case plain.PassCounters():
            return f"put the counters of {cards_phrase(effect.of)} on {picked(effect)}"
        case plain.DrawDiscardMill(do=do):
            how = " from the top of their library" * (do == "exile top")
            how += " at random" * effect.random
            cards = so_many(effect.count, f"card{how}", f"cards{how}")
            return _Deed(effect.who, f"{do.removesuffix(' top')}s {cards}")
        case plain.DiscardHand():
            return _Deed(effect.who, "discards their whole hand")
        case plain.Grant() if effect.cards.zone == "exile":
            when = {0: "this turn", 1: "by the end of its next turn"}.get(
                effect.turns, "when it can"
            )
            return _Deed("horde", f"casts {picked(effect)} {when}")
        case plain.Grant():
            return f"this turn the Horde casts {picked(effect)} {RECASTS[effect.how]}"
        case plain.ExtraTurn():
            return _Deed("horde", f"gets an extra {'combat' if effect.combat else 'turn'}")
        case plain.CounterSelf():
            return "this spell is countered"
        case plain.Remind():
            return f'the table is reminded, "{effect.text}"'
        case compound.Create():
            return _create(effect)
        case compound.Delay():
            return f"{_next(effect)}: {_branch(effect.then)}"
        case keeping.NoteAmount():
            return f'"that number" is {amount_phrase(effect.amount)}'
        case keeping.SingleOut():
            return f'"that card" is {picked(effect.model_copy(update={"count": 1}))}'
        case keeping.Reveal(until=until):
            kind = [
                kind_phrase(until, many) if until else "card" + "s" * many for many in (False, True)
            ]
            how_far = "down to" if until else "by"
            return f"turn up the library {how_far} {so_many(effect.count, *kind)}"
        case keeping.PlayerCounters(amount=amount, name=name):
            pays = isinstance(amount, int) and amount < 0
            some = so_many(abs(amount) if isinstance(amount, int) else amount, name, name)
            return _Deed(effect.who, f"{'pays' if pays else 'gets'} {some}")
        case keeping.ChooseType():
            return _Deed("horde", "chooses the commonest creature type in its deck")
        case compound.Later():
            return f"{_next(effect)}, for {picked(effect)}: {_branch(effect.then)}"
        case keeping.Roll(sides=sides):
            return "flip a coin (2 wins)" if sides == 2 else f"roll a d{sides}"
        case casting.Kick():
            return "it is kicked" + f" {so_many(effect.times, 'time', 'times')}" * (
                effect.times != 1
            )
        case casting.CastFree():
            return _Deed(
                "horde", f"casts {picked(effect)} at once{', to be exiled' * effect.exile}"
            )
        case casting.CopySpell():
            return f"make {so_many(effect.count, 'copy', 'copies')} of that spell"
        case answers.Seize():
            how = " onto the battlefield" * (effect.cards.zone != "battlefield")
            how += " tapped" * effect.tapped + _KEPT[effect.until]
            how += " face down" * effect.face_down + f", as {' '.join(effect.also)}" * bool(
                effect.also
            )
            return _Deed("horde", f"takes {picked(effect)}{how}")
        case compound.ForEachSurvivor():
            return f"for each Survivor: {_branch(effect.then)}"
        case compound.Become():
            return f"it becomes a copy{_of_a_model(effect.copy_of, effect.but)}"
        case compound.ForEach():
            return f"for each of {picked(effect)}: {_branch(effect.then)}"
        case compound.Repeat(times=1):
            return f"meanwhile {_branch(effect.then)}"
        case compound.Repeat():
            return f"{so_many(effect.times, 'time', 'times')}: {_branch(effect.then)}"
        case compound.Lasts():
            on = f", on {picked(effect)}" * (effect.cards != SELF)
            on += f", with {amount_phrase(effect.size)} as the size" if effect.size else ""
            holds = [
                *map(abilities.static_phrase, effect.statics),
                *map(abilities.ability_phrase, effect.triggers),
            ]
            return f"{_UNTIL[effect.until]}{on}: {listed(holds)}"
        case answers.CounterSpell():
            place = MOVES[effect.to][1] or " into exile"
            rider = f", and put it{place}" * (effect.to != "graveyard")
            return f"counter {picked(effect)}{rider}{', unless it pays' * effect.unless_paid}"
        case actions.Proliferate():
            return _Deed(effect.who, "proliferates, wherever that helps")
        case actions.Transform():
            cards = picked(effect)
            return f"transform {cards}" if effect.do == "transform" else f"turn {cards} face up"
        case actions.Manifest():
            verb = "cloaks" if effect.cloak else "manifests"
            noun = "of the top two cards, and mills the other" if effect.dread else "card"
            return _Deed(effect.who, f"{verb} {so_many(effect.count, noun, 'cards')}")
        case actions.Crown():
            return _Deed(effect.who, "becomes the monarch")
        case actions.Daylight():
            return f"it becomes {effect.do}"
        case actions.Venture():
            return _Deed("horde", "takes the initiative" if effect.initiative else "ventures")
        case actions.Tempt():
            return "the Ring tempts the Horde"
        case answers.Fog():
            return "this turn's attack deals no damage"
        case answers.Steal():
            return _Deed(effect.who, f"takes control of {picked(effect)}")
        case answers.Attach():
            return f"attach {'it' if effect.what == SELF else 'that'} to {picked(effect)}"
        case answers.Idle():
            return answers.IDLE[effect.why]
        case compound.If() | compound.May():
            test = "the Horde wins a coin toss"
            if isinstance(effect, compound.If):
                test = condition_phrase(effect.condition)
            elif effect.who != "horde":
                test = f"{PLAYERS[effect.who]} {'chooses to' if effect.then else 'pays'}"
            if not effect.then:
                return f"unless {test}, {_branch(effect.otherwise)}"
            otherwise = f", or else {_branch(effect.otherwise)}" if effect.otherwise else ""
            return f"if {test}, {_branch(effect.then)}{otherwise}"
        case compound.Choose():
            modes = " / ".join(map(_branch, effect.modes))
            if effect.picker != "horde":
                return f"choose {effect.count}{f' to {effect.most}' * bool(effect.most)}: {modes}"
            count = f"{effect.count} to {effect.most}" if effect.most else effect.count
            how = ", repeats allowed" * effect.repeat + _FRESH[effect.fresh]
            return f"{count} of these at random{how}: {modes}"
    return _on_cards(effect)


def _on_cards(
    effect: plain.Sacrifice
    | plain.Destroy
    | plain.Move
    | plain.Hit
    | plain.Pump
    | plain.Counters
    | plain.Tap,
) -> str | _Deed:
    match effect:
        case plain.Sacrifice():
            cards = "all but " * effect.all_but + own(effect) + but_one_of_each(effect.keeping)
            return _Deed(effect.who, f"sacrifices {cards}")
        case plain.Destroy():
            return (
                f"destroy {picked(effect)}{'' if effect.regenerate else ', with no regeneration'}"
            )
        case plain.Move(to=to, who=who):
            verb, place = MOVES[to]
            place += " transformed" * effect.transformed + " tapped" * effect.tapped
            place += f", under {effect.depth} more" * bool(effect.depth)
            place += _rider(effect) + " and attacking" * effect.attacking
            if who:
                return _Deed(who, f"{verb}s {own(effect)}{place}")
            return f"{verb} {picked(effect)}{place}"
        case plain.Hit():
            how = " or the Horde" * effect.or_player + ", divided" * effect.divided
            if excess := effect.excess:
                how += ", and any excess to the Horde"
                how += "" if isinstance(excess, bool) else f" if {condition_phrase(excess)}"
            return f"deal {so_many(effect.amount, 'damage', 'damage')} to {picked(effect)}{how}"
        case plain.Pump():
            gift = bonus(effect.power, effect.toughness, effect.keywords) or "nothing"
            return f"give {gift} to {picked(effect)}, for this turn"
        case plain.Counters(name=name, amount=amount):
            fewer = isinstance(amount, int) and amount < 0
            size = abs(amount) if isinstance(amount, int) else amount
            if isinstance(amount, Sum) and amount == Sum.model_construct(
                sum=amount.sum[:1], times=-1
            ):
                fewer, size = True, amount.sum[0]
            counters = so_many(size, f"{name} counter", f"{name} counters")
            move = f"take {counters} off" if fewer else f"put {counters} on"
            return f"{move} {picked(effect)}"
        case plain.Tap():
            return f"{effect.do} {picked(effect)}"
    assert_never(effect)


def _rider(effect: plain.Move) -> str:
    size = [f"{effect.size[0]}/{effect.size[1]}"] if effect.size else []
    also = f", also {' '.join([*size, *effect.also])}" if size or effect.also else ""
    also += f", only as {one_phrase(' '.join(effect.only))}" if effect.only else ""
    also = " face down" * effect.face_down + also
    if effect.total_mana_value is not None:
        also += f", up to a total mana value of {amount_phrase(effect.total_mana_value)}"
    if effect.least_mana_value:
        also += f", but only enough for a total mana value of {effect.least_mana_value}"
    return also + ", no two of a name" * effect.different


def _next(effect: compound.Later | compound.Delay) -> str:
    step = effect.when.removeprefix("survivors ")
    return f"in the next {step}" if effect.anyones else f"next {STEPS[effect.when]}"


def _create(effect: compound.Create) -> _Deed:
    state = "tapped " * effect.tapped + "attacking " * effect.attacking
    if token := effect.token:
        size = [f"{token.power}/{token.toughness}"] if isinstance(token.power, int) else []
        size = size if effect.power is effect.toughness is None else []
        types = [word for word in token.types if word != "creature"]
        name = " ".join([*size, *token.colors, *types, token.name])
        has = [*token.keywords, *abilities.own_phrases(token)]
        has += ["of no use to the Horde"] * does_nothing(token)
        one, many, tail = f"{name} token", f"{name} tokens", f" ({'; '.join(has)})" * bool(has)
    else:
        one, many = "token copy", "token copies"
        tail = _of_a_model(effect.copy_of or SELF, effect.but)
    for part, amount in (("power", effect.power), ("toughness", effect.toughness)):
        tail += "" if amount is None else f" ({part}: {amount_phrase(amount)})"
    tokens = so_many(effect.count, state + one + tail, state + many + tail)
    return _Deed(effect.who, f"gets {tokens}")


def _of_a_model(model: Cards, but: compound.Changes | None) -> str:
    changes = (
        changes_phrase(but, [f'"{abilities.ability_phrase(one)}"' for one in but.triggers])
        if but
        else ""
    )
    return f" of {'' if model.terms.pointer else 'one of '}{cards_phrase(model)}{changes}"
