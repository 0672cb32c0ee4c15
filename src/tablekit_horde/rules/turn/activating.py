"""The Horde's activated abilities: loyalty, equip and crew before combat, and the rest after it."""

from collections.abc import Callable, Iterable

from tablekit_horde.rules import cards as vocab
from tablekit_horde.rules.board.costs import can_pay
from tablekit_horde.rules.board.draft import Draft
from tablekit_horde.rules.board.stats import FullReading, stats
from tablekit_horde.rules.cards import Activated, Effect
from tablekit_horde.rules.cards.activation import is_equip, is_used
from tablekit_horde.rules.model.events import Changed
from tablekit_horde.rules.model.piles import Pile
from tablekit_horde.rules.model.tasks import Ability, TurnStep
from tablekit_horde.rules.numbers import show, signed
from tablekit_horde.rules.play import faces, permanents
from tablekit_horde.rules.play.asking import AbilityReading
from tablekit_horde.rules.play.telling import leave_to_table, wins_the_toss

# More copies than this decide as one, and pay no cost that each must find for itself.
_MOST_SINGLY = 100
_FIGHTING = frozenset({"attacking", "blocking"})
_TAP = vocab.Tap.model_construct(do="tap")


def before_combat(draft: Draft) -> None:
    """Put on the agenda what is used before the Horde attacks."""
    walkers = [pile for pile in draft.active() if "loyalty" in draft.info(pile).duties]
    if walkers and _first_this_turn(draft, "loyalty"):
        draft.agenda.append(TurnStep("use loyalty", tuple(walkers)))
    draft.then("equip", "crew")


def crew(draft: Draft, _: TurnStep) -> None:
    _offer(draft, draft.active(), lambda ability: bool(ability.crew))


def equip(draft: Draft, _: TurnStep) -> None:
    _offer(draft, draft.active(), is_equip)


def after_combat(draft: Draft, _: TurnStep) -> None:
    """Each permanent that is there now uses each ability once. What those make must wait."""
    if not _first_this_turn(draft, "abilities"):
        return
    draft.turn([pile.turned(pile.tapped, None) for pile in draft.own() if pile.attack])
    _offer(draft, draft.active(), _comes_after_combat)
    for pile in [pile for pile in draft.own() if faces.is_face_down(draft, pile)]:
        if (info := draft.cards[pile.own_card]).creature or info.card.morph:
            piles = faces.turn_face_up(draft, [pile])
            permanents.add_counters(draft, piles, "+1/+1", int(info.card.morph == "megamorph"))


def _first_this_turn(draft: Draft, what: str) -> bool:
    """An extra combat brings no second use."""
    first = not draft.happened(f"used {what}")
    draft.note(f"used {what}", [("horde", 1)])
    return first


def _comes_after_combat(ability: Activated) -> bool:
    return ability.loyalty is None and not (ability.crew or is_equip(ability))


def _abilities(draft: Draft, pile: Pile) -> list[Activated]:
    """Its own, and then those that other cards give it."""
    own = draft.info(pile).card.activated
    if "lent" not in draft.cards.duties:
        return list(own)
    return [
        *own,
        *(one for bonus, _ in stats(draft, pile).granted for one in bonus.boost.activated),
    ]


def _offer(draft: Draft, piles: Iterable[Pile], is_due: Callable[[Activated], bool]) -> None:
    draft.agenda[:0] = [
        TurnStep("activate", (pile,), ability=ability)
        for pile in piles
        for ability in _abilities(draft, pile)
        if is_due(ability) and is_used(ability, draft.rules.activate)
    ]


def activate(draft: Draft, step: TurnStep) -> None:
    """Decide, once for a pile, whether to use an ability."""
    ability = step.ability
    assert ability
    able = [pile for pile in _still_there(draft, step) if _can_use(draft, pile, ability)]
    if not able:
        return
    name = draft.cards[able[0].card].name
    if (ability.cost or ability.crew) and not wins_the_toss(draft, name):
        return
    if not (ability.crew or any(map(_is_shared, ability.cost))):
        draft.agenda[:0] = [_using(ability, pile) for pile in able]
    elif sum(pile.copies for pile in able) <= _MOST_SINGLY:
        draft.agenda.insert(0, step._replace(name="pay", piles=tuple(able)))
    else:
        leave_to_table(draft, able[0], "Too many to pay one by one: its ability is left to you.")


def _is_shared(cost: Effect) -> bool:
    """Whether one copy's paying may leave too little for the next."""
    on_itself = isinstance(cost, vocab.OnCards) and cost.cards.terms.pointer == "self"
    return not (on_itself or isinstance(cost, vocab.Life))


def pay(draft: Draft, step: TurnStep) -> None:
    """One copy uses the ability, if it still can."""
    ability, pile = step.ability, _one_at_a_time(draft, step)
    if ability and pile and _can_use(draft, pile, ability):
        if ability.crew:
            permanents.tap(draft, _crew_for(draft, pile, ability.crew))
        draft.schedule([_using(ability, pile)])


def use_loyalty(draft: Draft, step: TurnStep) -> None:
    """A planeswalker uses one of the abilities that it can, at random."""
    pile = _one_at_a_time(draft, step)
    if pile is None:
        return
    loyalty, info, rng = pile.counter("loyalty"), draft.info(pile), draft.rng["choose"]
    x = rng.roll(loyalty) if any(one.loyalty == "-x" for one in info.card.activated) else 0
    able = [
        ability
        for ability in info.card.activated
        if ability.loyalty == "-x"
        or (ability.loyalty is not None and loyalty + ability.loyalty >= 0)
        if _can_use(draft, pile, ability, x)
    ]
    if not able:
        return
    ability = rng.choice(able)
    change = ability.loyalty if isinstance(ability.loyalty, int) else -x
    counters = dict(pile.counters) | {"loyalty": loyalty + change}
    pile = draft.alter(pile, counters=tuple(sorted(one for one in counters.items() if one[1])))
    cost = signed(change) if change else "0"
    sentence = f"It uses its {cost} ability, and has {show(loyalty + change)} loyalty."
    draft.events.append(Changed(sentence, info.name))
    draft.schedule([_using(ability, pile)._replace(x=x or None)])


def _still_there(draft: Draft, step: TurnStep) -> list[Pile]:
    """Those of a step's piles that the Horde still has, with the same face."""
    found = ((pile, draft.battlefield.get(pile.number)) for pile in step.piles)
    return [now for was, now in found if now and (now.card, now.controller) == (was.card, "horde")]


def _one_at_a_time(draft: Draft, step: TurnStep) -> Pile | None:
    """The first card of a step's piles. The step comes again for the others."""
    if not (piles := _still_there(draft, step)):
        return None
    pile, *others = piles
    if 1 < pile.copies <= _MOST_SINGLY:
        number, pile = pile.number, draft.alter(pile.part(1))
        others.insert(0, draft.battlefield[number])
    if others:
        draft.agenda.insert(0, step._replace(piles=tuple(others)))
    return pile


def _using(ability: Activated, pile: Pile) -> Ability:
    effects = (*[_TAP] * ability.tap, *ability.cost, *ability.effects)
    if ability.condition:
        effects = (vocab.If.model_construct(condition=ability.condition, then=effects),)
    return Ability(effects, pile, pile.copies)


def _can_use(draft: Draft, pile: Pile, ability: Activated, x: int = 0) -> bool:
    reading = AbilityReading(draft, Ability((), pile, x=x))
    if ability.tap and (pile.tapped or ("new" in pile.marks and draft.cards[pile.card].creature)):
        return False
    if "can't use abilities" in stats(draft, pile).keywords:
        return False
    if is_equip(ability) and any(one.controller == "horde" for one in reading.pointed_at("host")):
        return False
    if ability.condition and reading.surely_fails(ability.condition):
        return False
    if ability.crew and (pile.tapped or not _crew_for(draft, pile, ability.crew)):
        return False
    plain = FullReading(draft, pile)
    return can_pay(plain, ability.cost) and _has_its_targets(reading, ability.effects)


def _has_its_targets(reading: AbilityReading, effects: Iterable[Effect]) -> bool:
    """As far as they must be the Horde's own cards, or in a combat, which this is not."""
    for effect in effects:
        if isinstance(effect, vocab.If) and isinstance(effect.condition, vocab.HasTarget):
            if not effect.otherwise and reading.surely_fails(effect.condition):
                return False
        elif isinstance(effect, vocab.OnCards) and effect.count == 1 and effect.target:
            cards = effect.cards
            known = cards.side == "horde" and cards.zone in ("battlefield", "graveyard")
            chosen = getattr(effect, "who", None) or cards.terms.pointer
            if known and not chosen and not reading.select(cards):
                return False
            if cards.side == "survivors" and any(one <= _FIGHTING for one in cards.terms.needs):
                return False
    return True


def _crew_for(draft: Draft, vehicle: Pile, needed: int) -> list[Pile]:
    """The weakest creatures that are enough, those that could not attack first; or none."""

    def loss(pile: Pile) -> tuple[bool, int]:
        now = stats(draft, pile)
        idle = "pacified" in pile.marks or not {"defender", "can't attack"}.isdisjoint(now.keywords)
        return not idle, now.power

    able = [
        pile
        for pile in draft.own()
        if draft.cards[pile.card].creature and not pile.tapped
        if "Vehicle" not in draft.cards[pile.card].traits and stats(draft, pile).power > 0
    ]
    found = []
    for pile in sorted(able, key=loss) if not draft.cards[vehicle.card].creature else ():
        power = stats(draft, pile).power
        found.append(pile.part(-(-needed // power)))
        needed -= found[-1].copies * power
        if needed <= 0:
            return found
    return []
