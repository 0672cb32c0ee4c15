"""The table's commands. Legality is written once: `plan` refuses, or returns what is to be done."""

from collections.abc import Callable
from functools import partial
from typing import Any

from pydantic import ValidationError

from tablekit import IllegalAction
from tablekit_horde.rules.board.draft import Draft
from tablekit_horde.rules.board.laws import law_holds
from tablekit_horde.rules.cards import LAWS
from tablekit_horde.rules.cards.abilities import sized
from tablekit_horde.rules.commands import (
    aiming,
    blocking,
    card_plans,
    fighting,
    game_plans,
    imposing,
    own_plans,
    shares,
)
from tablekit_horde.rules.commands.card_plans import Plan
from tablekit_horde.rules.commands.naming import partial_names, whole_names
from tablekit_horde.rules.model import actions
from tablekit_horde.rules.model.actions import Action
from tablekit_horde.rules.model.events import Changed, Chose
from tablekit_horde.rules.model.questions import Question, Which
from tablekit_horde.rules.model.state import Lasting
from tablekit_horde.rules.model.tasks import TurnStep
from tablekit_horde.rules.numbers import show, signed
from tablekit_horde.rules.play import damage, designations, entering, inquiring, watching, zones
from tablekit_horde.rules.play.telling import remind
from tablekit_horde.rules.play.triggering import fire_step
from tablekit_horde.rules.turn import agenda, identifying, order
from tablekit_horde.rules.turn.phases import PHASES
from tablekit_horde.rules.turn.variants import defenders

_LEAST = {"poison": 0, "time": 0, "intensity": 1}


def plan(draft: Draft, action: Action) -> Plan:
    """Check an action that the phase accepts. Nothing changes until the result is called."""
    if draft.question and not isinstance(action, actions.Answer | actions.Next):
        raise IllegalAction(f"First answer the question, or `undo`. {_asked(draft.question)}")
    return _PLANS[type(action)](draft, action)


def _asked(question: Question) -> str:
    return f"{question.text} (`next` answers {show(question.default)}.)"


def _next(draft: Draft, action: actions.Next) -> Plan:
    if draft.question:
        return partial(agenda.answer, draft, draft.question.default)

    def move_on() -> None:
        draft.instructions = draft.reminders = ()
        draft.left_to_table = False
        order.leave_phase(draft)

    return move_on


def _step(draft: Draft, action: actions.Step) -> Plan:
    if not draft.stack:
        raise IllegalAction("Nothing is waiting to resolve. `next` moves on.")

    def step() -> None:
        draft.left_to_table = False
        draft.agenda.append(TurnStep("resolve", (draft.stack[0],)))

    return step


def _answer(draft: Draft, action: actions.Answer) -> Plan:
    question, value = draft.question, action.value
    if not question:
        raise IllegalAction("No question is open. Type `help` for the commands.")
    if question.kind == "number":
        fits = isinstance(value, int) and 0 <= value <= (question.most or value)
        wanted = f"a number from 0 {f'to {show(question.most)}' if question.most else 'up'}"
    elif isinstance(question.about, Which):
        fits, wanted = aiming.is_an_option(question, value), "among the choices"
    elif question.kind == "yes/no":
        fits, wanted = value in ("yes", "no"), "`yes` or `no`"
    else:
        fits, wanted = _says_what_a_card_is(value), "a size such as `3/3`, `permanent` or `spell`"
    if not fits:
        raise IllegalAction(f"The answer must be {wanted}. {_asked(question)}")
    return partial(agenda.answer, draft, value)


def _says_what_a_card_is(value: int | str) -> bool:
    try:
        return value in ("permanent", "spell") or "creature" in sized(str(value)).types
    except ValidationError:
        return False


def _identify(draft: Draft, action: actions.Identify) -> Plan:
    unknown = {info.name: info for info in draft.cards.values() if identifying.is_open(info)}
    names = whole_names(action.name, unknown) or partial_names(action.name, unknown)
    if len(names) != 1:
        choice = ", ".join((names or list(unknown))[:8])
        raise IllegalAction(
            f"Name one card that the program does not know: {choice}."
            if choice
            else "The program knows every card of this game. A card book can correct one."
        )
    if action.answer and not _says_what_a_card_is(action.answer):
        raise IllegalAction("It must be a size such as `3/3 trample`, `permanent` or `spell`.")
    return partial(identifying.ask_again, draft, unknown[names[0]], action.answer)


def _at_least_one(amount: int, example: str) -> None:
    if amount < 1:
        raise IllegalAction(f"That needs a number from 1 up, as in `{example}`.")


def _strike(draft: Draft, action: actions.Strike) -> Plan:
    _at_least_one(action.amount, f"{action.way} 9")
    if action.way == "burn" and not draft.rules.burn:
        raise IllegalAction("These rules have no Burn the Bodies. Use `confront`.")
    if draft.combat not in (None, action.way):
        raise IllegalAction(
            f"In this combat the Survivors chose `{draft.combat}`, for all their attackers. "
            "`combat` begins an extra one, and `damage` is for direct damage."
        )

    def strike() -> None:
        if draft.combat is None and draft.recent:
            watching.ask_who_attacked(draft)
        if draft.combat is None and action.amount:
            fire_step(draft, "survivors hit")
            inquiring.as_they_strike(draft)
        if draft.combat is None:
            shares.mind_lifelink(draft, attack=True)
        shares.mind_damage(draft, "horde", combat=True)
        draft.combat = action.way
        if draft.monarch:
            designations.crown(draft, "survivors")
        if action.way == "confront" and defenders(draft):
            draft.agenda.append(TurnStep("confront defenders", amount=action.amount))
        else:
            dealt = damage.multiplied(draft, "horde", action.amount)
            damage.damage_horde(draft, dealt, action.way)

    return strike


def _extra_combat(draft: Draft, action: actions.ExtraCombat) -> Plan:
    def begin() -> None:
        draft.combat = None
        draft.events.append(Changed("An extra combat begins, with a choice of its own."))

    return begin


def _from_the_top(draft: Draft, action: actions.FromTheTop) -> Plan:
    _at_least_one(action.amount, f"{action.verb} 3")
    if action.verb == "damage":
        return partial(_damage, draft, action.amount)
    if not draft.library:
        return partial(draft.events.append, Changed("The library is empty."))
    if action.verb == "draw":
        return partial(zones.draw, draft, action.amount)
    return partial(zones.move_top, draft, action.amount, "graveyard")


def _damage(draft: Draft, amount: int) -> None:
    shares.mind_damage(draft, "horde", combat=False)
    damage.damage_horde(draft, amount, "direct")


def _set_total(draft: Draft, action: actions.SetTotal) -> Plan:
    before: int = getattr(draft, action.total)
    after = before + action.amount if action.relative else action.amount
    if after < _LEAST.get(action.total, after):
        raise IllegalAction(f"{action.total.capitalize()} cannot be below {_LEAST[action.total]}.")

    def set_total() -> None:
        if action.total == "life" and action.relative and after < before:
            damage.lose_life(draft, before - after, None)
            return
        gain = action.total == "life" and action.relative and after > before
        now = before + damage.increased(draft, action.amount) if gain else after
        setattr(draft, action.total, now)
        change = f"{action.total.capitalize()} is {show(now)} ({signed(now - before)})."
        draft.events.append(Changed(change))
        if gain:
            _mind(draft, "no life gain")
            damage.note_gain(draft, now - before)

    return set_total


def _mind(draft: Draft, law: str) -> None:
    """The table is the authority, so a command against a card's law is done, with a reminder."""
    if name := law_holds(draft, law):
        remind(draft, name, f"{LAWS[law]}. `undo` takes that back.")


def _make_tokens(draft: Draft, action: actions.MakeTokens) -> Plan:
    _at_least_one(action.copies, "token 3 2/2 Zombie")
    if {"instant", "sorcery"} & set(action.card.types):
        raise IllegalAction(f"{action.card.name} is no permanent, so it cannot be a token.")
    return lambda: entering.create(draft, draft.token_key(action.card), action.copies)


def _choose(draft: Draft, action: actions.ChooseAtRandom) -> Plan:
    options = action.options or [f"Survivor {number + 1}" for number in range(draft.players)]
    return lambda: draft.events.append(Chose(draft.rng["choose"].choice(options)))


def _fog(draft: Draft, action: actions.Fog) -> Plan:
    def fog() -> None:
        draft.fog = True
        draft.events.append(Changed("This turn's attack deals no damage."))
        _mind(draft, "no prevention")

    return fog


def _start_effect(draft: Draft, action: actions.StartEffect) -> Plan:
    def start() -> None:
        number = max((effect.number for effect in draft.lasting), default=0) + 1
        effect = Lasting(number, action.kind, action.size)
        draft.lasting += (effect,)
        draft.events.append(Changed(f"Effect {number}: {effect.text}"))
        if action.kind == "exile graveyard" and draft.graveyard:
            draft.events.append(Changed("What is there now stays: `exile graveyard` takes it."))

    return start


def _end_effect(draft: Draft, action: actions.EndEffect) -> Plan:
    others = tuple(effect for effect in draft.lasting if effect.number != action.number)
    if others == draft.lasting:
        known = " ".join(f"{effect.number}: {effect.text}" for effect in others)
        raise IllegalAction(f"There is no effect {action.number}. {known}".rstrip())

    def end() -> None:
        draft.lasting = others
        draft.events.append(Changed(f"Effect {action.number} ends."))

    return end


def _walker(draft: Draft, action: actions.Walker) -> Plan:
    known = {name.casefold(): (name, loyalty) for name, loyalty in draft.walkers}
    cast = [draft.cards[pile.card].name for pile in draft.controlled_by("survivors")]
    # Part of a name will do for a change, or for a card that was cast.
    among = [name for name, _ in draft.walkers if action.relative or name in cast]
    near = partial_names(action.name, among)
    meant = near[0] if len(near) == 1 and action.name.casefold() not in known else action.name
    name, before = known.get(meant.casefold(), (action.name, 0))
    after = before + action.loyalty if action.relative else action.loyalty
    if not before and after < 1:
        raise IllegalAction(f"There is no planeswalker {name}. `walker {name} 4` adds one.")
    return partial(damage.set_loyalty, draft, name, after)


def _several(draft: Draft, action: actions.Several) -> Plan:
    phase = PHASES[draft.phase]
    for each in action.actions:
        if isinstance(each, actions.Next | actions.Step | actions.Answer | actions.Concede):
            lines = ", then ".join(f"`{each}`" for each in action.actions)
            raise IllegalAction(f"Type those one at a time, to see what each does: {lines}.")
        if not isinstance(each, phase.accepts):
            raise IllegalAction(f"`{each}` cannot be done in phase `{phase.name}`. {phase.advice}")
    plan(draft, action.actions[0])

    def in_order() -> None:
        for each in action.actions:
            plan(draft, each)()

    return in_order


_PLANS: dict[type, Callable[[Draft, Any], Plan]] = {
    actions.Next: _next,
    actions.Step: _step,
    actions.Answer: _answer,
    actions.Strike: _strike,
    actions.ExtraCombat: _extra_combat,
    actions.FromTheTop: _from_the_top,
    actions.SetTotal: _set_total,
    actions.MakeTokens: _make_tokens,
    actions.ChooseAtRandom: _choose,
    actions.Fog: _fog,
    actions.StartEffect: _start_effect,
    actions.EndEffect: _end_effect,
    actions.Walker: _walker,
    actions.Counter: card_plans.counter,
    actions.Block: blocking.block,
    actions.Blockers: blocking.blockers,
    actions.Fight: fighting.fight,
    actions.Unblock: blocking.unblock,
    actions.MoveCards: card_plans.move,
    actions.Affect: card_plans.affect,
    actions.GiveUp: card_plans.give_up,
    actions.HitCreatures: card_plans.hit,
    actions.PumpCreatures: card_plans.pump,
    actions.PutCounters: card_plans.put_counters,
    actions.Identify: _identify,
    actions.Doom: blocking.doom,
    actions.Shuffle: game_plans.shuffle,
    actions.RevealTop: game_plans.reveal,
    actions.Roll: game_plans.roll,
    actions.Designate: game_plans.designate,
    actions.AttackWalker: card_plans.attack_walker,
    actions.Concede: game_plans.concede,
    actions.Several: _several,
    actions.CastCard: own_plans.cast,
    actions.UseCard: own_plans.use,
    actions.OwnCard: own_plans.own_card,
    actions.OwnCount: own_plans.own_count,
    actions.TakeNote: own_plans.take_note,
    actions.Impose: imposing.impose,
}
