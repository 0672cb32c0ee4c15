"""What the Survivors do that the table has no command for: the Horde's cards that watch ask.

They ask of what the Horde has just ordered, of an attack at its first damage, and of the rest as
the Survivors' turn ends, or as the card leaves in that turn.
"""

from collections.abc import Iterator, Sequence

from tablekit_horde.rules import cards as vocab
from tablekit_horde.rules.board.draft import Draft
from tablekit_horde.rules.cards import Moment, Trigger
from tablekit_horde.rules.cards.card import asks_the_table
from tablekit_horde.rules.cards.phrases import NUMBER_WORDS, kind_phrase
from tablekit_horde.rules.model.piles import Pile
from tablekit_horde.rules.model.tasks import Ability
from tablekit_horde.rules.play.triggering import Heard, Triggered, use_up, watchers
from tablekit_horde.rules.play.watching import unnamed

_VERBS: dict[Moment, str] = {
    "drawn": "draw",
    "discarded": "discard",
    "sacrificed": "sacrifice",
    "milled": "mill",
    "cast": "cast",
}


def after_an_order(draft: Draft, order: vocab.Effect, players: int) -> None:
    """So many Survivors were told to do something, and may not have had the cards for it."""
    verb = "discard" if order.do == "discard hand" else order.do
    count = getattr(order, "count", None)
    likely = count * players if isinstance(count, int) else 0
    for moment in (moment for moment, its in _VERBS.items() if its == verb):
        for heard in _watching(draft, moment):
            trigger = heard.listener.trigger
            if not trigger.nth:
                question = f"How many {_kind(trigger)} do the Survivors {verb} for that?"
                ordered = order.cards.match if isinstance(order, vocab.Sacrifice) else "card"
                sure = trigger.of.match in ("card", "permanent", ordered)
                _ask(draft, heard, question, likely * sure)


def as_they_strike(draft: Draft) -> None:
    """The Survivors deal their first damage of a combat."""
    deeds: dict[Moment, str] = {"combat damage": "hit the Horde", "attacks": "attacked"}
    for moment, deed in deeds.items():
        for heard in _watching(draft, moment):
            of = heard.listener.trigger.of
            question = f"How many of your {kind_phrase(of, other=False)} {deed}?"
            if heard.listener.trigger.once and _is_any(of):
                _schedule(draft, heard, 1)
            else:
                _ask(draft, heard, question, int(_is_any(of)))


def as_they_draw(draft: Draft) -> None:
    """Each Survivor draws for the turn. That need not be asked."""
    for heard in _watching(draft, "drawn"):
        trigger = heard.listener.trigger
        if _is_any(trigger.of) and not trigger.nth:
            _schedule(draft, heard, draft.players)


def of_their_turn(draft: Draft, leaving: Sequence[Pile] | None = None) -> None:
    """Ask what else they have done: for every card, or for those that are `leaving`."""
    for moment in ("told", *_VERBS):
        for heard in _watching(draft, moment):
            question = _about_their_turn(moment, heard.listener.trigger)
            if question and (leaving is None or heard.pile in leaving):
                _ask(draft, heard, question, 0)


def _about_their_turn(moment: Moment, trigger: Trigger) -> str | None:
    if moment == "told":
        return f"How often, since it last asked, has this happened: {trigger.name or 'its cause'}?"
    verb, kind = _VERBS[moment], _kind(trigger)
    if trigger.nth:
        many = NUMBER_WORDS[trigger.nth] if trigger.nth < len(NUMBER_WORDS) else trigger.nth
        return f"How many Survivors have {moment} {many} or more {kind} this turn?"
    if moment == "drawn" and _is_any(trigger.of):
        return "Besides one each for the turn, how many cards did you draw that it has not counted?"
    return None if moment == "cast" else f"How many {kind} did you {verb} that it has not counted?"


def _watching(draft: Draft, moment: Moment) -> Iterator[Heard]:
    for heard in watchers(draft, moment) if moment in draft.cards.watching else ():
        of = heard.listener.trigger.of
        theirs_too = not of.terms.pointer and of.side != "horde" and not of.whole_tribe
        if theirs_too and heard.pile.controller == "horde":
            yield heard


def _is_any(cards: vocab.Cards) -> bool:
    return cards.match in ("card", "creature") and not cards.bounded


def _kind(trigger: Trigger) -> str:
    of = trigger.of.model_copy(update={"zone": "stack"}) if "cast" in trigger.when else trigger.of
    return kind_phrase(of, other=False)


def _ask(draft: Draft, heard: Heard, question: str, default: int) -> None:
    _schedule(draft, heard, inquiry=vocab.Ask.model_construct(ask=question, default=default))


def _schedule(
    draft: Draft, heard: Heard, events: int = 0, inquiry: vocab.Ask | None = None
) -> None:
    """A trigger, for so many events. One for "one or more" finds how many as `noted`."""
    pile, listener, instances = heard
    trigger = listener.trigger
    most = 1 if trigger.once or trigger.once_a_turn else None
    capped = vocab.Sum.model_construct(sum=("noted",), most=most)
    # An attack comes before its damage, which may since have taken the crown or the like.
    tested = "attacks" in trigger.when and not any(
        map(asks_the_table, vocab.walk((trigger.condition,)))
    )
    then = trigger.effects if tested else listener.effects
    effects = (vocab.Repeat.model_construct(times=capped, then=then),)
    that = unnamed(draft, "creature")
    ability = Ability(effects, pile, pile.copies * instances, that, noted=events, inquiry=inquiry)
    if Triggered(ability, trigger.condition).stands(draft):
        copies = use_up(draft, heard) if trigger.once_a_turn else pile.copies
        draft.schedule([ability._replace(times=copies * instances)] * (copies > 0))
