"""What holds for a time: Auras, lasting effects, and the shapes that they give to permanents."""

from collections.abc import Sequence

from tablekit_horde.rules.board.draft import Draft
from tablekit_horde.rules.board.laws import granters
from tablekit_horde.rules.board.reading import Reading
from tablekit_horde.rules.cards import SELF, Boost, Card, Changes, Lasts, Shape
from tablekit_horde.rules.cards.copying import copied
from tablekit_horde.rules.cards.describe import describe
from tablekit_horde.rules.model.events import Changed
from tablekit_horde.rules.model.piles import Pile, Side, plus
from tablekit_horde.rules.model.state import Lasting
from tablekit_horde.rules.model.tasks import Ability
from tablekit_horde.rules.play.dying import check_deaths, kill, sacrifice
from tablekit_horde.rules.play.permanents import give_control
from tablekit_horde.rules.play.telling import remind, report

_NO_ABILITIES = dict.fromkeys(("keywords", "triggers", "statics", "activated", "reminders"), ())
_TOO_LATE = (
    "It stops no spell that is cast already. To play it in the Horde's upkeep, enter "
    "`effect no spells until our turn` before you end your turn."
)
_SPENDING = frozenset({"loyalty", "chapters"})
_UNTIL = {
    "end of turn": ", this turn",
    "upkeep": ", until the Horde's turn",
    "survivors upkeep": ", until your turn",
    "leaves": ", while it is in play",
}


def attach(draft: Draft, aura: Pile, host: Pile) -> Pile:
    """Attach one permanent to another. Returns the host."""
    if "Role" in draft.cards[aura.card].traits:
        worn = [pile for pile in draft.own() if pile.tag in host.wears]
        kill(draft, [pile for pile in worn if "Role" in draft.cards[pile.card].traits])
    draft.last_tag += 1
    aura = draft.alter(aura, tag=draft.last_tag)
    draft.agenda[:] = [
        task._replace(source=aura)
        if isinstance(task, Ability) and task.source.number == aura.number
        else task
        for task in draft.agenda
    ]
    name = draft.cards[aura.card].name
    if "soulbond" in draft.cards[aura.card].keywords:
        report(draft, [host], f"is paired with {name}", f"are paired with {name}")
    else:
        report(draft, [host], f"has {name} on it", f"have {name} on them")
    return _wear(draft, draft.battlefield[host.number].part(1), aura.tag)


def _wear(draft: Draft, part: Pile, tag: int) -> Pile:
    return draft.alter(part, wears=(*part.wears, tag))


def begin(draft: Draft, name: str, side: Side, effect: Lasts, on: Sequence[Pile]) -> list[Pile]:
    """Begin a lasting effect, `on` some permanents or some exiled cards. Returns those."""
    card = Card.model_construct(name=name, statics=effect.statics, triggers=effect.triggers)
    number = max((one.number for one in draft.lasting), default=0) + 1
    draft.last_tag += 1
    tag, key = draft.last_tag, draft.key_for(card, "effect")
    held = plus((), [(pile.card, pile.copies - pile.made) for pile in on if not pile.number])
    source = Pile(1, 1, -tag, key, controller=side, owner=side, tag=tag, holds=held)
    names = ", ".join(name for name, _ in draft.named(on))
    heading = f"{name}{f', on {names}' if on else ''}{_UNTIL.get(effect.until, '')}"
    about = f"{heading}: {' '.join(describe(_as_their_own(card)))}"
    draft.lasting += (Lasting(number, "card", source=source, until=effect.until, about=about),)
    draft.events.append(Changed(f"Effect {number}: {about}"))
    locks = any(getattr(static, "limit", "") == "cast" for static in effect.statics)
    if locks and side == "survivors" and effect.until == "end of turn":
        remind(draft, name, _TOO_LATE)
    hosts = [_wear(draft, part, tag) if part.number else part for part in on]
    if any(isinstance(one, Shape) and not one.controller for one in effect.statics):
        # The ability's next effect must already see what they have become.
        for pile in [pile for pile in hosts if pile.number]:
            _reshape(draft, pile)
    return [draft.battlefield.get(pile.number, pile) for pile in hosts]


def _as_their_own(card: Card) -> Card:
    """Under a heading that names what an effect is on, "it" is that."""
    statics = (
        one.model_copy(update={"cards": SELF})
        if isinstance(one, Boost | Shape)
        and one.cards.match == "host"
        and not getattr(one, "controller", None)
        else one
        for one in card.statics
    )
    return card.model_copy(update={"statics": tuple(statics)})


def expire(draft: Draft, moment: str) -> None:
    """End the effects that last until now."""
    if any(one.until == moment for one in draft.lasting):
        draft.lasting = tuple(one for one in draft.lasting if one.until != moment)
        settle(draft)


def settle(draft: Draft) -> None:
    """Bring the board up to date: shapes, deaths, and what has lost its host or its loyalty."""
    if not (
        draft.last_tag
        or draft.recent
        or "shape" in draft.cards.limits
        or _SPENDING & draft.cards.duties
    ):
        check_deaths(draft)
        return
    _forget_what_is_over(draft)
    while True:
        reshape(draft)
        check_deaths(draft)
        worn = {tag for pile in draft.battlefield.values() for tag in pile.wears}
        spent = [pile for pile in draft.battlefield.values() if _is_spent(draft, pile, worn)]
        told = [pile for pile in draft.battlefield.values() if _is_told(draft, pile)]
        if not (spent or told):
            return
        if spent:
            kill(draft, spent)
        else:
            sacrifice(draft, told, None)


def reshape(draft: Draft) -> None:
    """Give each permanent the shape that it has now."""
    if "shape" in draft.cards.limits:
        shapers = any(draft.cards[pile.card].shapes for pile in draft.sources())
        for pile in draft.piles("battlefield"):
            if shapers or pile.unshaped or pile.marks:
                _reshape(draft, pile)


def _is_spent(draft: Draft, pile: Pile, worn: set[int]) -> bool:
    info = draft.cards[pile.card]
    if pile.owner != "horde" and info.card.loyalty:
        return info.name not in dict(draft.walkers)
    if info.card.loyalty is not None and pile.owner == "horde":
        return not pile.counter("loyalty")
    stays = "Equipment" in info.traits or "soulbond" in info.keywords
    return bool(pile.tag) and pile.tag not in worn and not stays


def _is_told(draft: Draft, pile: Pile) -> bool:
    """Whether it is a Saga whose last chapter has resolved."""
    info = draft.cards[pile.card]
    if "chapters" not in info.duties or "silenced" in pile.marks:
        return False
    last = max(trigger.chapter or 0 for trigger in info.card.triggers)
    waiting = (task for task in draft.agenda if isinstance(task, Ability))
    return pile.counter("lore") >= last and all(
        task.source.number != pile.number for task in waiting
    )


def _forget_what_is_over(draft: Draft) -> None:
    """A tag is worn while its source is there, or has an ability waiting."""
    waiting = {task.source.tag for task in draft.agenda if isinstance(task, Ability)}
    if used := [
        e for e in draft.lasting if e.until == "used" and e.source and e.source.tag in waiting
    ]:
        draft.lasting = tuple(effect for effect in draft.lasting if effect not in used)
    if idle := [effect for effect in draft.lasting if _is_on_nothing(draft, effect)]:
        draft.lasting = tuple(effect for effect in draft.lasting if effect not in idle)
    live = waiting | {pile.tag for pile in draft.sources()}
    for pile in draft.piles("battlefield"):
        if not live.issuperset(pile.wears):
            draft.put(pile._replace(wears=tuple(tag for tag in pile.wears if tag in live)))


def _is_on_nothing(draft: Draft, effect: Lasting) -> bool:
    """Whether all the permanents that it changed have gone, or the card that it lasts with."""
    if effect.until not in ("ever", "leaves") or not (source := effect.source):
        return False
    card, piles = draft.cards[source.card].card, (*draft.battlefield.values(), *draft.phased)
    keepers = (draft.cards[pile.card].name for pile in piles if pile.owner == source.owner)
    if effect.until == "leaves" and card.name not in keepers:
        return True
    on_hosts = all(getattr(one, "cards", SELF).match == "host" for one in card.statics)
    return on_hosts and not card.triggers and all(source.tag not in p.wears for p in piles)


def _reshape(draft: Draft, pile: Pile) -> None:
    plain = pile._replace(card=pile.unshaped) if pile.unshaped else pile
    found = [
        (source, shape)
        for source in draft.sources()
        if "silenced" not in source.marks
        for shape in draft.info(source).shapes
        if _falls_on(draft, source, shape, plain)
    ]
    if not (found or pile.unshaped or {"borrowed", "remade"} & set(pile.marks)):
        return
    shapes, printed = [shape for _, shape in found], draft.cards[plain.card].card
    card = _remade(printed, shapes)
    key = plain.card if card == printed else draft.key_for(card, "shaped")
    if key != pile.card:
        attack = pile.attack if "creature" in card.types else None
        unshaped = None if key == plain.card else plain.card
        pile = draft.alter(pile, card=key, unshaped=unshaped, attack=attack)
    pile = _silence(draft, pile, [source.card for source, shape in found if shape.silent])
    _lend(draft, pile, [shape.controller for shape in shapes if shape.controller])


def _falls_on(draft: Draft, source: Pile, shape: Shape, pile: Pile) -> bool:
    cards, reading = shape.cards, Reading(draft, source)
    itself = source.number == pile.number
    alone = itself and pile.copies == 1  # In a pile, each is another to the rest.
    if (cards.terms.other and alone) or (cards.terms.pointer == "self" and not itself):
        return False
    on_side = cards.terms.pointer or cards.side in (pile.controller, "all")
    return bool(on_side) and reading.matches(cards, pile) and reading.holds(shape.condition)


def _remade(card: Card, shapes: list[Shape]) -> Card:
    for shape in shapes:
        fields = ("power", "toughness", "types", "subtypes", "colors")
        facts = {name: value for name in fields if (value := getattr(shape, name)) is not None}
        card = card.model_copy(update=facts | (_NO_ABILITIES if shape.silent else {}))
        if shape.also:
            card = copied(card, Changes.model_construct(also=shape.also))
    return card


def _silence(draft: Draft, pile: Pile, silencers: list[str]) -> Pile:
    """It also loses what other cards gave it before, but not what the silencers give."""
    if bool(silencers) == ("remade" in pile.marks):
        return pile
    if not silencers:
        return draft.alter(pile, marks=pile.unmarked("remade", "silenced"), earlier=())
    earlier = tuple(one for one in granters(draft) if one[0] not in silencers)
    marks = tuple(sorted({*pile.marks, "remade", "silenced"}))
    return draft.alter(pile, marks=marks, earlier=earlier, gained=())


def _lend(draft: Draft, pile: Pile, controllers: Sequence[str]) -> None:
    if controllers:
        side: Side = "horde" if controllers[-1] == "horde" else "survivors"
        if side != pile.controller:
            give_control(draft, [draft.alter(pile, marks=pile.marked("borrowed"))], side)
    elif "borrowed" in pile.marks:
        give_control(draft, [draft.alter(pile, marks=pile.unmarked("borrowed"))], pile.owner)
