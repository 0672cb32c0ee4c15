"""Doing the effects with which one side answers the other, and those that last or repeat."""

from tablekit_horde.rules import cards as vocab
from tablekit_horde.rules.abilities.resolving import Resolving
from tablekit_horde.rules.board.laws import law_holds
from tablekit_horde.rules.cards.amounts import mentions, settled
from tablekit_horde.rules.cards.answers import IDLE
from tablekit_horde.rules.cards.describe import sentence
from tablekit_horde.rules.model.events import Changed
from tablekit_horde.rules.model.piles import Pile, Side
from tablekit_horde.rules.play import lasting, permanents, stack, zones
from tablekit_horde.rules.play.telling import (
    instruct,
    is_for_its_host,
    leave_to_table,
    report,
    standing_orders,
)


def counter(now: Resolving, effect: vocab.CounterSpell) -> list[Pile]:
    draft, spells = now.draft, now.aim(effect).all
    if effect.unless_paid:
        idle(now, vocab.Idle.model_construct(why="pays"))
        return []
    safe = [pile for pile in spells if "can't be countered" in now.stats(pile).keywords]
    report(draft, safe, "cannot be countered", "cannot be countered")
    stopped = [pile for pile in spells if pile not in safe]
    if effect.to == "graveyard":
        stack.counter(draft, stopped)
    else:
        report(draft, stopped, "is countered", "are countered")
        zones.move(draft, stopped, "stack", effect.to)
    return [spell.numbered(0) for spell in spells]


def fog(now: Resolving, effect: vocab.Fog) -> None:
    if name := law_holds(now.draft, "no prevention"):
        now.draft.events.append(Changed("Damage can't be prevented.", name))
    else:
        now.draft.fog = True
        now.draft.events.append(Changed("This turn's attack deals no damage.", now.name))


def idle(now: Resolving, effect: vocab.Idle) -> None:
    now.draft.events.append(Changed(sentence(IDLE[effect.why]), now.name))


def steal(now: Resolving, effect: vocab.Steal) -> list[Pile]:
    aim = now.aim(effect)
    side: Side = "horde" if effect.who == "horde" else "survivors"
    if aim.theirs and side == "horde":
        leave_to_table(
            now.draft, now.source, "The Horde takes a card of yours: add it with `token`."
        )
    taken = [pile for pile in aim.all if pile.controller != side]
    return permanents.give_control(now.draft, taken, side)


def attach(now: Resolving, effect: vocab.Attach) -> list[Pile]:
    """An Aura of the Horde's that finds nothing to go on goes to the graveyard."""
    draft, harmful = now.draft, effect.cards.side == "survivors" and not now.theirs
    across = harmful and now.holds(vocab.HasTarget.model_construct(target=effect.cards))
    hosts, loose = now.aim(effect).all, [p.part(1) for p in now.locate(effect.what)[0][:1]]
    if loose and hosts:
        return [lasting.attach(draft, loose[0], hosts[0])]
    if across:
        now.instruct(effect, count=1)
        for aura in loose:
            for instruction in filter(is_for_its_host, standing_orders(draft, aura)):
                instruct(draft, instruction)
    elif loose and not (now.theirs or loose[0].tag) and "Aura" in draft.cards[loose[0].card].traits:
        report(draft, loose, "has nothing to enchant", "have nothing to enchant")
        aura = draft.alter(loose[0])
        draft.take_off([aura.number])
        gone = "exiled if it dies" in draft.cards[aura.card].keywords
        card = aura._replace(card=aura.own_card, uncopied=None)
        zones.deliver(draft, [card], "stack", "exile" if gone else "graveyard")
    return []


def lasts(now: Resolving, effect: vocab.Lasts) -> list[Pile]:
    words = vocab.walk((effect.statics, effect.triggers))
    pointers = {word.terms.pointer for word in words if isinstance(word, vocab.Cards)}
    if effect.size is not None:
        effect = _of_size(effect, max(0, now.amount(effect.size)))
    aim = now.aim(effect) if pointers & {"host", "held"} else None
    if aim and aim.theirs and now.source.controller == "horde":
        now.instruct(effect, count=aim.picks)
    on = aim and aim.all
    if on == []:
        return []
    return lasting.begin(now.draft, now.name, now.source.controller, effect, on or ())


def _of_size(effect: vocab.Lasts, size: int) -> vocab.Lasts:
    statics = tuple(
        settled(one, power=size, toughness=size) if isinstance(one, vocab.Shape) else one
        for one in effect.statics
    )
    return effect.model_copy(update={"statics": statics, "size": None})


def for_each_survivor(now: Resolving, effect: vocab.ForEachSurvivor) -> list[Pile]:
    each = now.ability._replace(effects=effect.then, answers=(), urgent=True)
    if each.x is None and any(mentions(word, "x") for word in vocab.walk(effect.then)):
        each = each._replace(x=now.word("x"))  # It is the same for them all.
    now.draft.agenda[:0] = [each._replace(turn_of=n + 1) for n in range(now.draft.players)]
    return []


def repeat(now: Resolving, effect: vocab.Repeat) -> None:
    if times := now.in_all(effect.times):
        again = now.ability._replace(effects=effect.then, times=times, begun=False, answers=())
        now.draft.agenda.insert(0, again._replace(urgent=True))
