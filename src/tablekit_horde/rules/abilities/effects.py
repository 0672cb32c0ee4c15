"""Doing the effects. Each reads its amounts before it changes anything, since reading may ask."""

from typing import assert_never

from tablekit_horde.rules import cards as vocab
from tablekit_horde.rules.abilities import (
    answers,
    casting,
    copying,
    keeping,
    keyword_actions,
    on_cards,
    on_players,
    seizing,
)
from tablekit_horde.rules.abilities.resolving import Resolving
from tablekit_horde.rules.board.laws import shield
from tablekit_horde.rules.model.events import Changed
from tablekit_horde.rules.model.piles import Pile, plus
from tablekit_horde.rules.numbers import show
from tablekit_horde.rules.play import stack
from tablekit_horde.rules.play.telling import leave_to_table


def do(now: Resolving, effect: vocab.PlainEffect) -> list[Pile] | None:
    """Returns the Horde's cards that it touched, or None if it is not one that touches cards."""
    match effect:
        case vocab.Create() | vocab.DrawDiscardMill() if _is_each_ones_own(effect):
            return _each_their_own(now, effect)
        case vocab.Become():
            return copying.become(now, effect)
        case vocab.ForEach():
            return copying.for_each(now, effect)
        case vocab.ForEachSurvivor():
            return answers.for_each_survivor(now, effect)
        case vocab.Seize():
            return seizing.seize(now, effect)
        case vocab.CopySpell():
            casting.copy_spell(now, effect)
        case vocab.Kick():
            casting.kick(now, effect)
        case vocab.CastFree():
            return casting.cast_free(now, effect)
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
            return keeping.join_attack(now, effect, on_cards.move(now, effect))
        case vocab.Hit():
            return on_cards.hit(now, effect)
        case vocab.Pump():
            return on_cards.pump(now, effect)
        case vocab.Counters():
            return on_cards.counters(now, effect)
        case vocab.Tap():
            return on_cards.tap(now, effect)
        case vocab.Later():
            return on_cards.later(now, effect)
        case vocab.Delay():
            keeping.delay(now, effect)
        case vocab.Reveal():
            keeping.reveal(now, effect)
        case vocab.PlayerCounters():
            keeping.player_counters(now, effect)
        case vocab.ChooseType():
            keeping.choose_type(now, effect)
        case vocab.CounterSpell():
            return answers.counter(now, effect)
        case vocab.Steal():
            return answers.steal(now, effect)
        case vocab.Attach():
            return answers.attach(now, effect)
        case vocab.Lasts():
            return answers.lasts(now, effect)
        case (
            vocab.Proliferate()
            | vocab.Transform()
            | vocab.Manifest()
            | vocab.Crown()
            | vocab.Daylight()
            | vocab.Tempt()
            | vocab.Venture()
        ):
            return keyword_actions.act(now, effect)
        case vocab.Fog():
            answers.fog(now, effect)
        case vocab.Idle():
            answers.idle(now, effect)
        case vocab.Repeat():
            answers.repeat(now, effect)
        case vocab.Life():
            on_players.life(now, effect)
        case vocab.HalveLife():
            on_players.halve_life(now, effect)
        case vocab.Grant():
            on_cards.grant(now, effect)
        case vocab.ExtraTurn():
            _extra_turn(now, effect)
        case vocab.PassCounters():
            return on_cards.pass_counters(now, effect)
        case vocab.Win():
            _win(now)
        case vocab.CounterSelf():
            _counter_self(now, effect)
        case vocab.Remind():
            _remind(now, effect)
        case _:
            assert_never(effect)
    return None


def _is_each_ones_own(effect: vocab.Create | vocab.DrawDiscardMill) -> bool:
    return isinstance(effect.count, vocab.ThisWay) and effect.count.who == effect.who != "horde"


def _each_their_own(now: Resolving, effect: vocab.Create | vocab.DrawDiscardMill) -> list[Pile]:
    """The Survivors know their own numbers, so they are told and not asked."""
    assert isinstance(effect.count, vocab.ThisWay)
    now.instruct(effect, effect.who)
    if not on_players.has_horde(effect.who):
        return []
    own = effect.count.model_copy(update={"cards": effect.count.cards.of("horde")})
    return do(now, effect.model_copy(update={"who": "horde", "count": own})) or []


def _extra_turn(now: Resolving, effect: vocab.ExtraTurn) -> None:
    if effect.combat:
        keeping.extra_combat(now)
        return
    now.draft.extra_turns += now.times
    turns = "an extra turn" if now.times == 1 else f"{show(now.times)} extra turns"
    now.draft.events.append(Changed(f"The Horde will take {turns}.", now.name))


def _win(now: Resolving) -> None:
    """The agenda finds it among what the Horde holds."""
    draft = now.draft
    if name := shield(draft, "can't lose"):
        draft.events.append(Changed("The Survivors cannot lose the game.", name))
    else:
        draft.held = plus(draft.held, [("victory", 1)])
        draft.events.append(Changed("The Horde wins the game.", now.name))


def _counter_self(now: Resolving, effect: vocab.CounterSelf) -> None:
    if now.zone(vocab.SELF) == "stack":
        stack.counter(now.draft, now.locate(vocab.SELF)[0])


def _remind(now: Resolving, effect: vocab.Remind) -> None:
    times = f" ({show(now.times)} times)" if now.times > 1 else ""
    leave_to_table(now.draft, now.source, effect.text + times)
