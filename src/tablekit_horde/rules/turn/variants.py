"""The steps that only some rule sets have: phasing, and defenders that block."""

from tablekit_horde.rules.board.draft import Draft
from tablekit_horde.rules.board.stats import stats
from tablekit_horde.rules.model.piles import Pile
from tablekit_horde.rules.model.questions import GotThrough, Question
from tablekit_horde.rules.model.tasks import TurnStep
from tablekit_horde.rules.numbers import show
from tablekit_horde.rules.play.asking import ask
from tablekit_horde.rules.play.damage import damage_horde, multiplied
from tablekit_horde.rules.play.telling import report


def phase_out(draft: Draft, step: TurnStep) -> None:
    piles = [draft.battlefield[p.number] for p in step.piles if p.number in draft.battlefield]
    until = "until the Horde's next untap"
    report(draft, piles, f"phases out {until}", f"phase out {until}")
    draft.take_off(pile.number for pile in piles)
    draft.phased += tuple(
        pile._replace(number=0, attack=None, damage=0, pump=(0, 0), gained=()) for pile in piles
    )


def phase_in(draft: Draft) -> None:
    report(draft, draft.phased, "phases in", "phase in")
    for pile in draft.phased:
        draft.put(pile.numbered(draft.new_number()))
    draft.phased = ()


def defenders(draft: Draft) -> list[Pile]:
    """The creatures that block the Survivors."""
    untapped = (pile for pile in draft.own() if draft.cards[pile.card].creature and not pile.tapped)
    return [
        pile
        for pile in (untapped if draft.rules.defenders_block else ())
        if "defender" in (keywords := stats(draft, pile).keywords) and "can't block" not in keywords
    ]


def confront_defenders(draft: Draft, step: TurnStep) -> None:
    sizes = ((pile, stats(draft, pile)) for pile in defenders(draft))
    blockers = tuple(
        (f"{draft.cards[pile.card].name} ({show(now.power)}/{show(now.toughness)})", pile.copies)
        for pile, now in sizes
    )
    question = Question(GotThrough(blockers, step.amount), "number", step.amount, step.amount)
    through = int(ask(step.answers, question))
    damage_horde(draft, through and multiplied(draft, "horde", through), "confront")
