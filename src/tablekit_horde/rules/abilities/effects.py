"""Doing the effects. Each reads its amounts before it changes anything, since reading may ask."""

from collections.abc import Callable
from typing import Any

from tablekit_horde.rules import cards as vocab
from tablekit_horde.rules.abilities import on_cards, on_players
from tablekit_horde.rules.abilities.resolving import Resolving
from tablekit_horde.rules.board.draft import Draft
from tablekit_horde.rules.cards import Effect
from tablekit_horde.rules.model.events import Changed, Chose
from tablekit_horde.rules.model.piles import Pile
from tablekit_horde.rules.model.state import Ability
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
    elif (touched := _EFFECTS[type(effect)](now, effect)) is not None:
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


# An effect returns the Horde's cards that it touched, or None if it is not one that touches cards.
_EFFECTS: dict[type, Callable[[Resolving, Any], list[Pile] | None]] = {
    vocab.Life: on_players.life,
    vocab.HalveLife: on_players.halve_life,
    vocab.DrawDiscardMill: on_players.deal,
    vocab.DiscardHand: on_players.discard_hand,
    vocab.Create: on_players.create,
    vocab.Sacrifice: on_cards.sacrifice,
    vocab.Destroy: on_cards.destroy,
    vocab.Move: on_cards.move,
    vocab.Hit: on_cards.hit,
    vocab.Pump: on_cards.pump,
    vocab.Counters: on_cards.counters,
    vocab.Tap: on_cards.tap,
    vocab.Grant: on_cards.grant,
    vocab.ExtraTurn: _extra_turn,
    vocab.CounterSelf: _counter_self,
    vocab.Remind: _remind,
}
