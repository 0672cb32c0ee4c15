"""Doing the effects. Each reads its amounts before it changes anything, since reading may ask."""

from typing import assert_never

from tablekit_horde.rules import cards as vocab
from tablekit_horde.rules.abilities import on_cards, on_players
from tablekit_horde.rules.abilities.resolving import Resolving
from tablekit_horde.rules.board.draft import Draft
from tablekit_horde.rules.cards import Effect
from tablekit_horde.rules.model.events import Changed, Chose
from tablekit_horde.rules.model.piles import Pile
from tablekit_horde.rules.model.tasks import Ability
from tablekit_horde.rules.numbers import show
from tablekit_horde.rules.play import stack
from tablekit_horde.rules.play.telling import remind


def resolve_ability(draft: Draft, ability: Ability) -> None:
    """Do an ability's first effect, and put what is left of it first on the agenda."""
    if not ability.effects:
        return
    effect, rest = ability.effects[0], ability.effects[1:]
    now = Resolving(draft, ability)
    if isinstance(effect, vocab.May):
        # One toss for a pile, so it comes before the pile's copies take their turns.
        draft.agenda.insert(0, ability._replace(effects=_may(now, effect) + rest))
        return
    later = (
        ability._replace(repeats=ability.repeats - 1, answers=()) if ability.repeats > 1 else None
    )
    source, those = ability.source, ability.those
    if isinstance(effect, vocab.If):
        rest = (effect.then if now.holds(effect.condition) else effect.otherwise) + rest
    elif isinstance(effect, vocab.Choose):
        rest = _choose(now, effect) + rest
    elif (touched := _do(now, effect)) is not None:
        those = tuple(touched)
        # A card that changes leaves its pile, and a card that returns is a new one.
        if len(those) == 1 and isinstance(effect, vocab.OnCards):
            source = those[0] if effect.cards.terms.pointer == "self" else source
    if later:
        draft.schedule([later._replace(urgent=False)])
    if rest:
        left = ability._replace(
            effects=rest, source=source, those=those, survivor=now.survivor, repeats=1, urgent=True
        )
        draft.agenda.insert(0, left)


def _do(now: Resolving, effect: vocab.PlainEffect) -> list[Pile] | None:
    """Returns the Horde's cards that it touched, or None if it is not one that touches cards."""
    match effect:
        case vocab.Create():
            return on_players.create(now, effect)
        case vocab.DrawDiscardMill():
            return on_players.draw_discard_mill(now, effect)
        case vocab.DiscardHand():
            return on_players.discard_hand(now, effect)
        case vocab.Sacrifice():
            return on_cards.sacrifice(now, effect)
        case vocab.Destroy():
            return on_cards.destroy(now, effect)
        case vocab.Move():
            return on_cards.move(now, effect)
        case vocab.Hit():
            return on_cards.hit(now, effect)
        case vocab.Pump():
            return on_cards.pump(now, effect)
        case vocab.Counters():
            return on_cards.counters(now, effect)
        case vocab.Tap():
            return on_cards.tap(now, effect)
        case vocab.Life():
            on_players.life(now, effect)
        case vocab.HalveLife():
            on_players.halve_life(now, effect)
        case vocab.Grant():
            on_cards.grant(now, effect)
        case vocab.ExtraTurn():
            _extra_turn(now, effect)
        case vocab.CounterSelf():
            _counter_self(now, effect)
        case vocab.Remind():
            _remind(now, effect)
        case _:
            assert_never(effect)
    return None


def _may(now: Resolving, effect: vocab.May) -> tuple[Effect, ...]:
    if now.draft.rules.may == "always" or now.draft.rng["may"].below(2):
        return effect.then
    now.draft.events.append(Chose("not to, by a coin toss", now.name))
    return effect.otherwise


def _choose(now: Resolving, effect: vocab.Choose) -> tuple[Effect, ...]:
    modes = range(len(effect.modes))
    chosen = sorted(now.draft.rng["choose"].sample(modes, min(effect.count, len(modes))))
    names = " and ".join(str(mode + 1) for mode in chosen)
    now.draft.events.append(Chose(f"mode {names} of {len(modes)}", now.name))
    return tuple(inner for mode in chosen for inner in effect.modes[mode])


def _extra_turn(now: Resolving, effect: vocab.ExtraTurn) -> None:
    now.draft.extra_turns += now.times
    turns = "an extra turn" if now.times == 1 else f"{show(now.times)} extra turns"
    now.draft.events.append(Changed(f"The Horde will take {turns}.", now.name))


def _counter_self(now: Resolving, effect: vocab.CounterSelf) -> None:
    if now.zone(vocab.SELF) == "stack":
        stack.counter(now.draft, now.locate(vocab.SELF)[0])


def _remind(now: Resolving, effect: vocab.Remind) -> None:
    times = f" ({show(now.times)} times)" if now.times > 1 else ""
    remind(now.draft, now.name, effect.text + times)
