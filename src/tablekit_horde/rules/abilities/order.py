"""The order in which an ability's times and effects are done."""

from collections.abc import Sequence
from itertools import dropwhile

from tablekit_horde.rules import cards as vocab
from tablekit_horde.rules.abilities import choosing, keeping
from tablekit_horde.rules.abilities.effects import do
from tablekit_horde.rules.abilities.resolving import Resolving
from tablekit_horde.rules.abilities.shortcut import acted_on, together
from tablekit_horde.rules.board.costs import can_pay
from tablekit_horde.rules.board.draft import Draft
from tablekit_horde.rules.cards import Effect
from tablekit_horde.rules.cards.base import by_identity
from tablekit_horde.rules.cards.compound import is_idle
from tablekit_horde.rules.model.events import Changed, Chose
from tablekit_horde.rules.model.piles import Pile, plus
from tablekit_horde.rules.model.tasks import Ability
from tablekit_horde.rules.play.asking import AbilityReading, Unanswered
from tablekit_horde.rules.play.telling import remind, wins_the_toss
from tablekit_horde.rules.play.triggering import fire, fire_for
from tablekit_horde.rules.play.watching import is_theirs_alone

_MOST_MODES = 100
_SPLIT_COST = 4  # Each pile more makes every later effect slower.
_is_idle = by_identity(is_idle)


@by_identity
def _does_nothing(effect: Effect) -> bool:
    return is_idle([effect])


def resolve_ability(draft: Draft, ability: Ability) -> int:
    """Do an ability's first effect, and put what is left of it first on the agenda.

    Returns how much that counts towards the bound on loops.
    """
    try:
        return 0 if _is_idle(ability.effects) else _resolve(draft, ability)
    except Unanswered:
        if is_theirs_alone(draft, ability):  # No answer would matter.
            return 0
        raise


def _resolve(draft: Draft, ability: Ability) -> int:
    effect, rest = ability.effects[0], ability.effects[1:]
    now = Resolving(draft, ability)
    if ability.inquiry:
        _inquire(now, ability.inquiry)
    elif _does_nothing(effect) and not isinstance(effect, vocab.NoteAmount):
        draft.agenda.insert(0, ability._replace(effects=rest))
    elif isinstance(effect, vocab.May):
        # One toss for a pile, so it comes before the pile's copies take their turns.
        draft.agenda.insert(0, _decided(ability, _may(now, effect), rest))
    elif (
        ability.times > 1
        and not ability.begun
        and (count := together(draft, ability)) < ability.times
    ):
        return _take_turns(now, count)
    elif isinstance(effect, vocab.If):
        _go_on(now, (effect.then if now.holds(effect.condition) else effect.otherwise) + rest)
    elif isinstance(effect, vocab.NoteAmount | vocab.Roll | vocab.SingleOut):
        draft.agenda.insert(0, keeping.remember(now, effect, rest))
    elif isinstance(effect, vocab.Choose):
        chosen = _decided(ability, _choose(now, effect), rest)
        draft.agenda.insert(0, chosen._replace(urgent=True, begun=True))
    else:
        _do_first(now, effect, rest)
    return 1


def _inquire(now: Resolving, inquiry: vocab.Ask) -> None:
    """One answer serves the card's other piles too. A pile that comes again saw another event."""
    agenda, first = now.draft.agenda, now.ability
    noted, served = AbilityReading(now.draft, first._replace(times=1)).amount(inquiry), set()
    agenda.insert(0, first)
    for place, task in enumerate(agenda):
        if isinstance(task, Ability) and task.inquiry == inquiry:
            which = task.source.number, task.effects
            if task.source.card == first.source.card and which not in served:
                served.add(which)
                agenda[place] = task._replace(inquiry=None, noted=noted)


def _decided(ability: Ability, chosen: tuple[Effect, ...], rest: tuple[Effect, ...]) -> Ability:
    """If nothing was chosen, nothing was done "this way"."""
    return ability._replace(effects=chosen + rest, those=ability.those if chosen else ())


def _take_turns(now: Resolving, count: int) -> int:
    """Put `count` of an ability's times first on the agenda, and the rest behind them."""
    draft, ability = now.draft, now.ability
    match ability.effects:
        case (vocab.If(otherwise=(), condition=condition),) if now.surely_fails(condition):
            return 1  # Nothing would change, however often it were tried.
    for pointer in sorted(acted_on(ability.effects) & {"self", "that"}) if count == 1 else ():
        if (pile := now.meant(pointer)).copies > 1:
            _single_out(draft, ability, pile)
            return _SPLIT_COST
    first = ability._replace(times=count, begun=True, urgent=True)
    later = ability._replace(times=ability.times - count, answers=())
    # What the first sets off resolves before the next begins.
    if later.urgent:
        draft.agenda.insert(0, later)
    else:
        draft.schedule([later])
    draft.agenda.insert(0, first)
    return 0


def _single_out(draft: Draft, ability: Ability, pile: Pile) -> None:
    """Divide an ability between one card of a pile and the rest."""
    there = draft.battlefield.get(pile.number)
    if there and there.copies == pile.copies:
        draft.agenda.insert(0, ability)
        draft.alter(there.part(1))
    elif pile is ability.source:
        draft.agenda[:0] = ability.divided(pile.split(1), [ability.that])
    else:
        draft.agenda[:0] = ability.divided([ability.source], pile.split(1))


def _go_on(now: Resolving, effects: tuple[Effect, ...]) -> None:
    if effects:
        now.draft.agenda.insert(0, now.ability._replace(effects=effects, urgent=True, begun=True))


def _note_crime(now: Resolving, effect: Effect, rest: tuple[Effect, ...]) -> None:
    """However many of its effects are aimed at the Survivors, an ability is one crime."""

    def is_crime(one: object) -> bool:
        at_theirs = (
            isinstance(one, vocab.OnCards) and one.is_targeted and one.cards.side == "survivors"
        )
        return at_theirs or getattr(one, "who", "") == "survivor"

    if is_crime(effect) and not any(map(is_crime, rest)):
        fire_for(now.draft, "crime", "horde", now.times, now.times)


def _do_first(now: Resolving, effect: vocab.PlainEffect, rest: tuple[Effect, ...]) -> None:
    agenda = now.draft.agenda
    # The rest waits on the agenda meanwhile, where it follows cards that split or leave.
    _go_on(now, rest)
    try:
        touched = do(now, effect)
    except Unanswered:
        del agenda[: bool(rest)]
        raise
    if touched and not now.theirs and _is_targeted(effect):
        is_spell = now.info.card.spell or (effect.do == "attach" and "Aura" in now.info.traits)
        fire(
            now.draft,
            "targeted" if is_spell else "targeted by ability",
            [pile for pile in touched if pile.number],
        )
    if touched and isinstance(effect, vocab.Move) and effect.cards.terms.pointer == "those":
        _taken_from_the_others(now, effect.cards, touched, rest)
    if "crime" in now.draft.cards.moments and not now.theirs:
        _note_crime(now, effect, rest)
    if now.aimless and not rest:
        now.draft.events.append(Changed("It has no target among the Horde's cards.", now.name))
    if not rest:
        return
    if now.missed:
        _skip_what_depends(now, rest)
        return
    those = None if touched is None else tuple(touched)
    moved_itself = isinstance(effect, vocab.Move) and effect.cards.terms.pointer == "self"
    for place, task in enumerate(agenda):
        if isinstance(task, Ability) and task.effects is rest:
            task = task._replace(survivor=now.survivor)
            if those is not None:
                # A card that has changed zones is a new one.
                source = those[0] if moved_itself and len(those) == 1 else task.source
                task, those = task._replace(those=those, source=source), ()
            agenda[place] = task


def _taken_from_the_others(
    now: Resolving, cards: vocab.Cards, taken: Sequence[Pile], rest: tuple[Effect, ...]
) -> None:
    """Triggers for the same cards in the graveyard must not take older copies in their place."""
    agenda, those = now.draft.agenda, now.ability.those
    gone = [(pile.own_card, -pile.copies) for pile in taken]
    left = plus(plus((), [(pile.own_card, pile.copies - pile.made) for pile in those]), gone)
    for place, task in enumerate(agenda if cards.zone == "graveyard" else ()):
        if isinstance(task, Ability) and task.those == those and task.effects is not rest:
            still = tuple(Pile(copies, 0, 0, card) for card, copies in left if copies > 0)
            agenda[place] = task._replace(those=still)


def _is_targeted(effect: Effect) -> bool:
    return effect.do in (
        "pump",
        "counters",
        "untap",
        "hit",
        "attach",
        "lasts",
        "for each",
    ) and bool(getattr(effect, "count", None) and getattr(effect, "target", False))


def _skip_what_depends(now: Resolving, rest: tuple[Effect, ...]) -> None:
    """With no target that the program knows, a Survivor's card goes on at its next target."""
    agenda = now.draft.agenda
    left = tuple(dropwhile(lambda effect: not choosing.chooses(effect), rest))
    for place, task in enumerate(agenda):
        if isinstance(task, Ability) and task.effects is rest:
            agenda[place] = task._replace(effects=left, those=())
    if len(left) < len(rest):
        remind(now.draft, now.name, "It has no target of the Horde's, so the rest is not played.")


def _may(now: Resolving, effect: vocab.May) -> tuple[Effect, ...]:
    if effect.who == "its player":
        return effect.then if choosing.takes_may(now, effect) else effect.otherwise
    if effect.who != "horde":
        return keeping.offer(now, effect)
    # A Survivor's "unless they discard a card" is no way out for a Horde with no hand.
    price = [one for one in effect.then[:1] if one.do in ("discard", "sacrifice")]
    if now.source.controller == "survivors" and not can_pay(now, price, now.times):
        return effect.otherwise
    return effect.then if wins_the_toss(now.draft, now.name) else effect.otherwise


def _choose(now: Resolving, effect: vocab.Choose) -> tuple[Effect, ...]:
    if effect.picker != "horde":
        return choosing.modes(now, effect)
    modes, rng = _open_modes(now, effect), now.draft.rng["choose"]
    if not modes:
        return ()
    count = effect.count + (rng.below(max(1, effect.most - effect.count + 1)) if effect.most else 0)
    if effect.repeat:
        chosen = sorted(modes[rng.below(len(modes))] for _ in range(min(count, _MOST_MODES)))
    else:
        chosen = sorted(rng.sample(modes, min(count, len(modes))))
    for mode in chosen if effect.fresh == "turn" else ():
        now.draft.note(f"mode {mode + 1}", [(now.source.card, 1)])
    marks = tuple(vocab.Counters.model_construct(name=f"mode {mode + 1}") for mode in chosen)
    names = " and ".join(str(mode + 1) for mode in chosen)
    now.draft.events.append(Chose(f"mode {names} of {len(effect.modes)}", now.name))
    done = tuple(inner for mode in chosen for inner in effect.modes[mode])
    return marks + done if effect.fresh == "ever" else done


def _open_modes(now: Resolving, effect: vocab.Choose) -> Sequence[int]:
    modes = range(len(effect.modes))
    if effect.fresh == "ever":
        return [n for n in modes if not now.one_of(now.source).counter(f"mode {n + 1}")]
    if effect.fresh == "turn":
        # Copies of a card cannot be told apart, so each mode is there once for each of them.
        draft, card = now.draft, now.source.card
        copies = max(1, sum(pile.copies for pile in draft.own() if pile.card == card))
        return [n for n in modes if dict(draft.happened(f"mode {n + 1}")).get(card, 0) < copies]
    return modes
