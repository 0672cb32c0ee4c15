"""Permanents entering the battlefield."""

from collections.abc import Sequence
from itertools import groupby

from tablekit_horde.rules.board.draft import Draft
from tablekit_horde.rules.board.info import CardInfo
from tablekit_horde.rules.board.laws import granters, limited
from tablekit_horde.rules.board.replacing import counters_put
from tablekit_horde.rules.board.stats import FullReading
from tablekit_horde.rules.cards import Count, walk
from tablekit_horde.rules.model.events import Changed, Created, Entered
from tablekit_horde.rules.model.piles import Attack, Pile, plus
from tablekit_horde.rules.model.sentences import listed
from tablekit_horde.rules.model.state import Zone
from tablekit_horde.rules.model.tasks import Ability, StepName, TurnStep
from tablekit_horde.rules.numbers import MOST
from tablekit_horde.rules.play import faces
from tablekit_horde.rules.play.telling import (
    instruct,
    is_for_its_host,
    is_for_later,
    leave_to_table,
    reminders,
    standing_orders,
)
from tablekit_horde.rules.play.triggering import Triggered, triggered

# How a permanent came, by the step that welcomes it: the `name` that a trigger may wait for.
_WELCOMES = {"welcome": "played", "welcome uncast": None, "welcome raised": "from graveyard"}


def before_entering(draft: Draft, cards: Sequence[Pile]) -> Draft:
    """The game as "enters with" must read it: before the cards have left where they are."""
    index = draft.cards
    watched = "as enters" in index.watching or "as enters" in index.lent
    if watched or any("as enters" in index[card.card].listeners for card in cards):
        return draft.copy()
    return draft


def enter(draft: Draft, cards: list[Pile], origin: Zone, tapped: bool, before: Draft) -> list[Pile]:
    """Put lifted cards onto the battlefield."""
    if draft.daylight or any(card.marks for card in cards):
        cards = [faces.as_it_enters(draft, card) for card in cards]
        before = before_entering(draft, cards) if before is draft else before
    piles = [_arrive(draft, card, tapped) for card in cards]
    for is_tapped, group in groupby(piles, key=lambda pile: pile.tapped):
        draft.events.append(Entered(draft.named(group), is_tapped, origin, draft.cause))
    raised = origin == "graveyard" or any("unearthed" in card.marks for card in cards)
    how: StepName = "welcome" if origin == "stack" else "welcome uncast"
    _announce(draft, piles, before, "welcome raised" if raised else how)
    return piles


def place(draft: Draft, cards: list[Pile]) -> None:
    """Put cards onto the battlefield as if they had always been there: they set nothing off."""
    waiting = list(draft.agenda)
    draft.agenda.clear()
    piles = [_arrive(draft, card, tapped=False) for card in cards]
    draft.events.append(Changed(f"The Horde begins with {listed(draft.named(piles))}."))
    _announce(draft, piles, before_entering(draft, cards), "welcome uncast")
    needed = (
        task for task in draft.agenda if task.urgent and getattr(task, "name", "") not in _WELCOMES
    )
    draft.agenda[:] = [*needed, *waiting]


def create(
    draft: Draft, key: str, copies: int, *, tapped: bool = False, attacking: bool = False
) -> list[Pile]:
    """Make tokens on the battlefield."""
    copies = min(copies, MOST)
    if copies < 1:
        return []
    tokens = Pile(copies, copies, 0, key)
    before = before_entering(draft, [tokens])
    pile = _arrive(draft, tokens, tapped, Attack() if attacking else None)
    draft.events.append(Created(draft.cards[key].name, copies, pile.tapped, draft.cause))
    _announce(draft, [pile], before, "welcome uncast")
    return [pile]


def _arrive(draft: Draft, card: Pile, tapped: bool, attack: Attack | None = None) -> Pile:
    info = draft.cards[card.card]
    tapped = tapped or "enters tapped" in info.keywords
    if draft.lasting and info.creature:
        tapped = tapped or any(effect.kind == "enter tapped" for effect in draft.lasting)
    if "enter tapped" in draft.cards.limits:
        tapped = tapped or limited(draft, "enter tapped", card)
    number, marks = (
        draft.new_number(),
        card.marks and tuple(m for m in card.marks if m == "unearthed"),
    )
    pile = Pile(card.copies, card.made, number, info.key, tapped, attack, marks=marks)
    if card.casting:
        pile = pile._replace(casting=card.casting)
    if card.uncopied:
        pile = pile._replace(uncopied=card.uncopied)
    if info.card.loyalty and card.owner == "horde":
        loyalty = counters_put(draft, pile, "loyalty", info.card.loyalty)
        pile = pile._replace(counters=(("loyalty", loyalty),))
    if "new" in draft.cards.duties or (
        draft.rules.activate == "once" and _must_wait_to_tap(draft, info)
    ):
        pile = pile._replace(marks=pile.marked("new"))
    if "daybound" in info.keywords and not draft.daylight:
        draft.daylight = "day"
        draft.events.append(Changed("It becomes day.", info.name))
    if card.controller != "horde":
        pile = pile._replace(controller=card.controller, owner=card.owner)
        if card.owner == "survivors" and info.card.loyalty:
            draft.walkers = plus(draft.walkers, [(info.name, info.card.loyalty)])
    if any(static.law == "graveyards lose abilities" for static in info.laws):
        pile = pile._replace(earlier=granters(draft))
        draft.permits = tuple(permit for permit in draft.permits if permit.how == "cast")
    return draft.put(pile)


def _must_wait_to_tap(draft: Draft, info: CardInfo) -> bool:
    """Others need not be told apart from those that were there before."""
    return info.creature and ("tap" in info.duties or {"tap", "lent"} <= draft.cards.duties)


def _announce(draft: Draft, piles: list[Pile], before: Draft, how: StepName) -> None:
    for pile in piles:
        info = draft.cards[pile.card]
        if not info.card.types:
            draft.schedule([TurnStep("identify", (pile,), urgent=True)])
        for text in reminders(info, "cast"):
            leave_to_table(draft, pile, text, now=not is_for_later(info, text))
        if info.laws or info.bonuses or info.limits or info.replaces or info.shapes:
            for instruction in standing_orders(draft, pile):
                if not is_for_its_host(instruction):  # That is said once it has one.
                    instruct(draft, instruction)
    step = TurnStep(how, tuple(piles), urgent=True)
    found = triggered(draft, "as enters", piles) if before is not draft else ()
    # Whether it is a creature, and how large, is settled before anything sees it enter.
    if not found and "shape" not in draft.cards.limits:
        welcome(draft, step)
        return
    # A permanent changes how others enter only if it was there before them.
    numbers = {pile.number for pile in piles}
    found = [one for one in found if one.own or one.ability.source.number not in numbers]
    abilities = [_counted_in(before, _knowing_x(one, how == "welcome").ability) for one in found]
    # First of all, so that whatever comes next sees the permanents with their counters.
    draft.agenda[:0] = [*abilities, step]


def enter_anew(draft: Draft, pile: Pile) -> None:
    """A permanent that has become a copy as it enters does what that card does as it enters."""
    info = draft.cards[pile.card]
    for text in reminders(info, "cast"):
        leave_to_table(draft, pile, text, now=not is_for_later(info, text))
    found = [one for one in triggered(draft, "as enters", [pile]) if one.own]
    draft.agenda[:0] = [one.ability._replace(x=0, urgent=True) for one in found]


def _counted_in(before: Draft, ability: Ability) -> Ability:
    reading = FullReading(before, ability.source)
    counts = (word for word in walk(ability.effects) if isinstance(word, Count))
    counted = tuple((one, reading.count(one)) for one in counts if not one.count.terms.pointer)
    return ability._replace(counted=counted, urgent=True)


def welcome(draft: Draft, step: TurnStep) -> None:
    """Schedule what permanents set off by entering."""
    piles = [draft.battlefield[p.number] for p in step.piles if p.number in draft.battlefield]
    cast = step.name == "welcome"
    heard = triggered(draft, "enters", piles, name=_WELCOMES[step.name])
    said = next((int(x) for _, x in step.answers), None)
    found = [_knowing_x(one, cast, said) for one in heard]
    if found:
        draft.schedule([one.ability for one in found if one.stands(draft)])


def _knowing_x(one: Triggered, cast: bool, said: int | None = None) -> Triggered:
    """The X in the cost of a card is what the table has `said`, or 0 if it was not cast."""
    x = dict(one.ability.source.casting).get("x", said) if cast else 0
    return one._replace(ability=one.ability._replace(x=x)) if one.own and x is not None else one
