"""The wave: revealing it, and resolving it."""

from collections.abc import Sequence

from tablekit_horde.rules.board.draft import Draft
from tablekit_horde.rules.model.events import Resolved, Revealed
from tablekit_horde.rules.model.piles import Pile, plus
from tablekit_horde.rules.model.tasks import Ability, TurnStep
from tablekit_horde.rules.play.telling import leave_to_table, reminders
from tablekit_horde.rules.play.triggering import fire, minds_the_order
from tablekit_horde.rules.play.zones import lift_top, move
from tablekit_horde.rules.turn import limits
from tablekit_horde.rules.turn.levels import take_bosses

# Piles merge once the wave has resolved, but a huge wave must not leave so many before then.
_UNTIDY = 64
# More copies of one permanent in a row enter together, as tokens that are made together do.
_MOST_SINGLY = 100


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
    wave += bosses
    draft.events.append(Revealed(tuple((draft.cards[p.card].name, p.copies) for p in wave)))
    wave, barred = limits.castable(draft, wave, "library")
    if barred:
        limits.keep_in_hand(draft, barred)
    cast(draft, wave)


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


def cast(draft: Draft, cards: Sequence[Pile]) -> None:
    piles = [card.numbered(draft.new_number()) for card in cards]
    draft.stack += tuple(piles)
    spells = [
        pile
        for pile in piles
        if "land" not in draft.cards[pile.card].traits and "unearthed" not in pile.marks
    ]
    fire(draft, "cast", spells)
    if "cast" in draft.cards.limits:
        draft.capped = plus(draft.capped, [(pile.card, pile.copies) for pile in spells])
    unknown = {pile.card: pile for pile in piles if not draft.cards[pile.card].card.types}
    draft.schedule([TurnStep("identify", (pile,), urgent=True) for pile in unknown.values()])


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
    pile = draft.stack[0]
    info = draft.cards[pile.card]
    if info.permanent:
        # A trigger must see the copies before the one that set it off, and not those after.
        singly = 1 < pile.copies <= _MOST_SINGLY and (
            info.listeners or minds_the_order(draft, pile)
        )
        move(draft, [pile.part(1) if singly else pile], "stack", "battlefield")
        return
    if pile.copies > 1:
        spell = pile.part(1).numbered(draft.new_number())
        draft.stack = (spell, pile.part(pile.copies - 1), *draft.stack[1:])
    spell = draft.stack[0]
    draft.events.append(Resolved(info.name))
    for text in reminders(info, "cast"):
        leave_to_table(draft, spell, text)
    draft.agenda[:0] = [
        Ability(info.card.spell, spell, urgent=True),
        TurnStep("put away", (spell,), urgent=True),
    ]


def put_away(draft: Draft, step: TurnStep) -> None:
    """A spell that has resolved leaves the stack, unless it has moved itself."""
    if step.piles[0] in draft.stack[:1]:
        move(draft, draft.stack[:1], "stack", "graveyard")
