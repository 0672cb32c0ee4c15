"""The wave: revealing it, and resolving it."""

from collections.abc import Iterator, Sequence
from typing import get_args

from tablekit_horde.rules.board.draft import Draft
from tablekit_horde.rules.board.info import CardInfo
from tablekit_horde.rules.board.stats import FullReading
from tablekit_horde.rules.cards.moments import Origin
from tablekit_horde.rules.model.events import Resolved, Revealed
from tablekit_horde.rules.model.piles import Pile, plus
from tablekit_horde.rules.model.tasks import Ability, TurnStep
from tablekit_horde.rules.play.telling import leave_to_table, reminders, wins_the_toss
from tablekit_horde.rules.play.triggering import fire, fire_expended, minds_the_order
from tablekit_horde.rules.play.zones import lift_top, move
from tablekit_horde.rules.turn import limits
from tablekit_horde.rules.turn.levels import take_bosses

# Piles merge once the wave has resolved, but a huge wave must not leave so many before then.
_UNTIDY = 64
# More copies of one permanent in a row enter together, as tokens that are made together do.
_MOST_SINGLY = 100
_ORIGINS: tuple[Origin, ...] = get_args(Origin)


def reveal(draft: Draft, _: TurnStep) -> None:
    """Reveal this turn's waves, and cast them all, with any boss that is due."""
    bosses, extra = take_bosses(draft), draft.rules.token_copies - 1
    size = _size_of_waves(draft)
    wave = lift_top(draft, size)
    if size > draft.figures.largest_wave:
        draft.figures = draft.figures._replace(largest_wave=size)
    if extra:
        made = (pile.copies * extra * draft.cards[pile.card].token for pile in wave)
        wave = [pile.resized(pile.copies + n, n) for pile, n in zip(wave, made, strict=True)]
    wave += _from_the_top(draft) + bosses
    draft.events.append(Revealed(tuple((draft.cards[p.card].name, p.copies) for p in wave)))
    wave, barred = limits.castable(draft, wave, "library")
    if barred:
        limits.keep_in_hand(draft, barred)
    cast(draft, wave)


def _from_the_top(draft: Draft) -> list[Pile]:
    """What a card lets the Horde play from the top of its library, for as long as it chooses to."""
    if "top of library" not in draft.cards.duties:
        return []
    ways = [
        (reading, way.cards)
        for source in draft.active()
        for way in draft.cards[source.card].recasts_top
        if (reading := FullReading(draft, source)).holds(way.condition)
    ]
    more: list[Pile] = []
    while draft.library:
        top = Pile(1, 0, 0, draft.library[0])
        giver = next(
            (reading.source for reading, cards in ways if reading.matches(cards, top)), None
        )
        if giver is None or not wins_the_toss(draft, draft.cards[giver.card].name):
            break
        more += lift_top(draft, 1)
    return more


def _size_of_waves(draft: Draft) -> int:
    rules, size = draft.rules, 0
    usual = rules.waves[(draft.horde_turn - 1) % len(rules.waves)] if rules.waves else 1
    waves = usual + draft.intensity - 1
    if rules.wave_size:
        return min(waves * rules.wave_size, len(draft.library))
    for card in draft.library:
        if not waves:
            break
        size += 1
        waves -= card in draft.setup.wave_enders
    return size


def cast(draft: Draft, cards: Sequence[Pile], place: int | None = None) -> None:
    """Put cards on the stack, at that place or last."""
    piles = [card.numbered(draft.new_number()) for card in _knowing_how(draft, cards)]
    place = len(draft.stack) if place is None else place
    draft.stack = (*draft.stack[:place], *piles, *draft.stack[place:])
    spells = [pile for pile in piles if _is_cast(draft, pile)]
    fire(draft, "cast", spells)
    if "expends" in draft.cards.moments:
        _expend(draft, spells)
    for origin in () if draft.cards.moments.isdisjoint(_ORIGINS) else _ORIGINS:
        fire(draft, origin, [pile for pile in spells if _origin(pile) == origin])
    if "cast" in draft.cards.limits:
        draft.capped = plus(draft.capped, [(pile.card, pile.copies) for pile in spells])
    unknown = {pile.card: pile for pile in piles if not draft.cards[pile.card].card.types}
    draft.schedule([TurnStep("identify", (pile,), urgent=True) for pile in unknown.values()])


def _origin(pile: Pile) -> str:
    return next((how for how, _ in pile.casting if how in _ORIGINS), "cast from library")


def _expend(draft: Draft, spells: list[Pile]) -> None:
    """The spells are among this turn's already."""
    spent = sum(draft.cards[card].card.mana_value * n for card, n in draft.happened("cast"))
    just_now = sum(draft.cards[pile.card].card.mana_value * pile.copies for pile in spells)
    fire_expended(draft, spent - just_now, spent)


def _is_cast(draft: Draft, pile: Pile) -> bool:
    return "land" not in draft.cards[pile.card].traits and pile.is_spell


def _knowing_how(draft: Draft, cards: Sequence[Pile]) -> Iterator[Pile]:
    """Each keeps only what its own card asks, so that the others still merge."""
    earlier = sum(copies for _, copies in draft.happened("cast"))
    for pile in cards:
        asked, is_cast = draft.cards[pile.card].casting, _is_cast(draft, pile)
        if pile.casting and not draft.cards.moments.isdisjoint(_ORIGINS):
            asked = asked.union(_ORIGINS)
        if not (asked or pile.casting):
            yield pile
        else:
            known = [one for one in (*pile.casting, ("was cast", 1)) if is_cast and one[0] in asked]
            if "spells before" in asked and pile.copies <= _MOST_SINGLY:
                for number in range(earlier, earlier + pile.copies):
                    yield pile.part(1)._replace(casting=(*known, ("spells before", number)))
            else:
                yield pile._replace(casting=tuple(known))
        earlier += pile.copies * is_cast


def cast_first(draft: Draft, step: TurnStep) -> None:
    """Cast cards so that they resolve before the waiting spell that is the first of the piles."""
    spell, *cards = step.piles
    places = (n for n, pile in enumerate(draft.stack) if pile.number == spell.number)
    _cast_if_allowed(draft, cards, next(places, 0))


def cast_at_once(draft: Draft, step: TurnStep) -> None:
    """Cast cards ahead of all that waits. Where no wave will resolve them, a step does."""
    if draft.phase not in ("reveal", "recast"):
        draft.schedule([TurnStep("resolve at once")])
    _cast_if_allowed(draft, list(step.piles), 0)


def _cast_if_allowed(draft: Draft, cards: list[Pile], place: int) -> None:
    cards, barred = limits.castable(draft, cards, "library")
    if barred:
        limits.keep_in_hand(draft, barred)
    cast(draft, cards, place)


def resolve_at_once(draft: Draft, step: TurnStep) -> None:
    if draft.stack and draft.stack[0].controller == "horde":
        draft.agenda.insert(0, step)
        _resolve_first(draft)


def resolve(draft: Draft, step: TurnStep) -> None:
    """Resolve the first waiting card, and come back for the rest: of the wave, or of one pile."""
    if draft.left_to_table:
        draft.agenda.clear()  # The rest waits for `next`, so that what the table enters counts.
        return
    if len(draft.battlefield) > _UNTIDY:
        draft.tidy_battlefield()
    if not draft.stack or (step.piles and step.piles[0].number != draft.stack[0].number):
        return
    draft.agenda.insert(0, step)
    _resolve_first(draft)


def _resolve_first(draft: Draft) -> None:
    pile = draft.stack[0]
    info = draft.cards[pile.card]
    if "activated" in pile.marks:
        _resolve_from_graveyard(draft, pile)
        return
    if info.permanent:
        # A trigger must see the copies before the one that set it off, and not those after.
        singly = 1 < pile.copies <= _MOST_SINGLY and (
            info.listeners or minds_the_order(draft, pile)
        )
        part = pile.part(1) if singly else pile
        if info.card.morph and _gains_by_hiding(draft, info) and wins_the_toss(draft, info.name):
            part = part._replace(marks=part.marked("face down"))
        move(draft, [part], "stack", "battlefield")
        return
    if pile.copies > 1:
        first, rest = pile.split(1)
        draft.stack = (first.numbered(draft.new_number()), rest, *draft.stack[1:])
    spell = draft.stack[0]
    draft.events.append(Resolved(info.name))
    for text in reminders(info, "cast"):
        leave_to_table(draft, spell, text)
    draft.agenda[:0] = [
        Ability(info.card.spell, spell, urgent=True),
        TurnStep("put away", (spell,), urgent=True),
    ]


def _resolve_from_graveyard(draft: Draft, pile: Pile) -> None:
    """The card only stood in for its ability, and has not left the graveyard."""
    info = draft.cards[pile.card]
    draft.stack = draft.stack[1:]
    draft.add("graveyard", [(pile.card, pile.copies)])
    effects = next(way.effects for way in info.recasts_self if way.effects)
    source = Pile(pile.copies, 0, 0, pile.card)
    draft.agenda.insert(0, Ability(effects, source, pile.copies, urgent=True))


def _gains_by_hiding(draft: Draft, info: CardInfo) -> bool:
    """Whether the Horde would turn it face up later, and something would come of that."""
    gains = info.card.morph == "megamorph" or "turned face up" in info.listeners
    return gains and draft.rules.activate == "once"


def put_away(draft: Draft, step: TurnStep) -> None:
    """A spell that has resolved leaves the stack, unless it has moved itself."""
    if step.piles[0] in draft.stack[:1]:
        move(draft, draft.stack[:1], "stack", "graveyard")
