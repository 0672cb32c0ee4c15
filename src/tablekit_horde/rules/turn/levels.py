"""A library from its beginning to its end: starting permanents, bosses, and the next level."""

from tablekit_horde.rules.board.draft import Draft
from tablekit_horde.rules.model.events import Changed
from tablekit_horde.rules.model.piles import Pile
from tablekit_horde.rules.model.state import Boss
from tablekit_horde.rules.play.entering import place


def begin_level(draft: Draft, number: int) -> None:
    levels = draft.setup.levels
    level, draft.level = levels[number], number
    draft.library = library = draft.setup.library(level, draft.rng["shuffle"])
    draft.set_aside += max(0, len(level.cards) - len(library))
    if levels[1:]:
        sentence = f"Level {number + 1} of {len(levels)} begins: {level.deck.name}."
        draft.events.append(Changed(sentence))
    draft.bosses += tuple(
        Boss(card, len(library) * (100 - percent) // 100)
        for card, percent in zip(level.bosses, sorted(draft.rules.bosses_at), strict=False)
    )
    if level.starting:
        place(draft, [Pile(copies, 0, 0, card) for card, copies in level.starting])


def follow_library(draft: Draft) -> None:
    """Wake the bosses whose time has come, and begin the next level once the library is empty."""
    while True:
        for at, boss in enumerate(draft.bosses):
            if not boss.due and len(draft.library) <= boss.cards_left:
                draft.bosses = (
                    *draft.bosses[:at],
                    boss._replace(due=True),
                    *draft.bosses[at + 1 :],
                )
                name = draft.cards[boss.card].name
                draft.events.append(Changed(f"A boss comes with the next wave: {name}."))
        if draft.library or draft.level + 1 == len(draft.setup.levels):
            return
        begin_level(draft, draft.level + 1)


def take_bosses(draft: Draft) -> list[Pile]:
    """Those that come with this wave."""
    due = [Pile(1, 0, 0, boss.card) for boss in draft.bosses if boss.due]
    if due:
        draft.bosses = tuple(boss for boss in draft.bosses if not boss.due)
    return due
