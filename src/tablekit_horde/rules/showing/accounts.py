"""The answers to `show`, `status` and `card`, which change nothing."""

from collections.abc import Iterator

from tablekit_horde.rules.board.blows import Forecast
from tablekit_horde.rules.board.draft import Draft
from tablekit_horde.rules.board.stats import stats
from tablekit_horde.rules.cards import Card, Count, walk
from tablekit_horde.rules.cards.card import level_of
from tablekit_horde.rules.cards.describe import describe
from tablekit_horde.rules.cards.use import is_unused, never_used
from tablekit_horde.rules.model.piles import Pile, total
from tablekit_horde.rules.model.state import Zone
from tablekit_horde.rules.numbers import counted, show
from tablekit_horde.rules.showing import guidance
from tablekit_horde.rules.showing.piles import label, size_parts
from tablekit_horde.rules.showing.table import table_view

_LEVELS = {
    "full": "the program does all of it",
    "asks": "the program does all of it, with a question for the table",
    "reminds": "part of it is the table's to apply",
    "unknown": "the program does not know its text",
}


def zone_listing(draft: Draft, zone: Zone) -> str:
    if zone == "library":
        return f"The library has {counted(len(draft.library), 'card')}, in a secret order."
    piles = draft.piles(zone)
    lines = [f"{zone.capitalize()}: {counted(total(piles), 'card')}."]
    for pile in piles:
        lines.append(f"  {label(draft, pile, zone)}")
        if (exact := f"{pile.copies:,}") != show(pile.copies):
            lines.append(f"    exactly {exact}")
    return "\n".join(lines)


def game_account(draft: Draft, forecast: Forecast | None) -> str:
    """Where the game stands."""
    view = table_view(draft, forecast)
    totals = ("life", *["poison"] * bool(view.poison), "intensity", "time", "library", "hand")
    figures = ", ".join(f"{name} {view.shown[name]}" for name in (*totals, "graveyard", "exile"))
    lines = [f"{view.headline}.", f"{figures.capitalize()}.", zone_listing(draft, "battlefield")]
    lines += [zone_listing(draft, "stack")] if draft.stack else []
    lines += [view.question.text] if view.question else []
    return "\n".join([*lines, view.result or f"`next`: {view.next}."])


def things_to_remember(draft: Draft) -> str:
    """All that the screen may have folded, but for the piles."""
    effects = guidance.lasting_effects(draft)
    stolen = draft.controlled_by("survivors")
    lines = [
        *guidance.told(draft.instructions),
        *guidance.reminders_now(draft),
        *(
            f"Effect {effect.number}: {effect.text}" if effect.number else effect.text
            for effect in effects
        ),
        *(f"{name} has {show(loyalty)} loyalty." for name, loyalty in draft.walkers),
        *(label(draft, pile, "battlefield") for pile in stolen),
    ]
    return "\n".join(lines) or "There is nothing to remember now."


def card_account(draft: Draft, card: Card) -> str:
    """What the program does for a card, what it leaves to the table, and why it has its size."""
    sized = isinstance(card.power, int) and isinstance(card.toughness, int)
    size = f"{card.power}/{card.toughness}" if sized else "*/*" * ("creature" in card.types)
    facts = [" ".join(card.colors), card.type_line, size, "(token)" * card.token]
    lines = [f"{card.name}: {' '.join(filter(None, facts)) or 'unknown'}"]
    lines += [f"  {line}" for line in (card.text or "").splitlines()]
    activate = draft.rules.activate
    level = level_of(card, activate)
    unused = " These rules never use its abilities." * is_unused(card, activate)
    lines.append(f"Level `{level}`: {_LEVELS[level]}.{unused}")
    for heading, sentences in (
        ("The program", describe(card, activate)),
        ("The table applies", [reminder.text for reminder in card.reminders]),
        ("Not used", never_used(card, activate)),
    ):
        lines += [f"{heading}:", *(f"  {sentence}" for sentence in sentences)] if sentences else []
    if _size_counts_the_survivors(card):
        lines.append("Its size counts only the Horde's cards: add the Survivors' with `pump`.")
    for pile in draft.battlefield.values():
        info = draft.cards[pile.card]
        if info.name == card.name and info.creature:
            lines += _why_that_size(draft, pile)
    return "\n".join(lines)


def _size_counts_the_survivors(card: Card) -> bool:
    words = walk((card.power, card.toughness, card.statics))
    return any(isinstance(word, Count) and word.count.side != "horde" for word in words)


def _why_that_size(draft: Draft, pile: Pile) -> Iterator[str]:
    now = stats(draft, pile)
    yield f"#{pile.number} is {show(now.power)}/{show(now.toughness)}:"
    yield from (f"  {part}" for part in size_parts(draft, pile))
