"""What the Survivors' own creatures set off, though the program knows only how many there are."""

from collections.abc import Iterator

from tablekit_horde.rules import cards as vocab
from tablekit_horde.rules.board.draft import Draft
from tablekit_horde.rules.board.listeners import STEPS, listeners
from tablekit_horde.rules.cards import Card, Cards, Moment, Trigger
from tablekit_horde.rules.cards.card import ASKED_OF_THEIRS, SEEN_OF_THEIRS
from tablekit_horde.rules.cards.phrases import kind_phrase
from tablekit_horde.rules.model.piles import Pile
from tablekit_horde.rules.model.questions import Question, Unnamed
from tablekit_horde.rules.model.tasks import Ability, TurnStep
from tablekit_horde.rules.numbers import MOST
from tablekit_horde.rules.play.asking import ask
from tablekit_horde.rules.play.triggering import Heard, Triggered, use_up, watchers

_SPELLS = frozenset({"instant", "sorcery"})
_TYPES = _SPELLS | {"artifact", "creature", "enchantment", "land", "planeswalker"}
_SURELY = frozenset({"card", "permanent"})
_SEEN = STEPS | SEEN_OF_THEIRS | {"leaves", "put into graveyard"}
_ATTACKS = {"attacks": "attack", "unblocked": "attack", "combat damage": "hit the Horde"}
_FEEDS: dict[str, tuple[Moment, str]] = {
    "create": ("enters", "creature"),
    "draw": ("drawn", "card"),
    "discard": ("discarded", "card"),
}


def happened(
    draft: Draft, moment: Moment, count: int, kind: str = "creature", *, told: bool = True
) -> bool:
    """That happened to so many of their unnamed permanents. Returns whether any card saw it.

    The Horde's cards that watch for their own tribe ask only if the table `told` of it, since the
    Survivors seldom have one.
    """
    waiting = list(_set_off(draft, moment, kind, told=told))
    _schedule(draft, waiting, count)
    return bool(waiting)


def may_have_died(draft: Draft, likely: int = 0) -> None:
    """Ask how many of their creatures a sweeper or a combat kills, if a card is watching.

    Call this before the deaths, since a watcher that dies with them sees them too.
    So many are `likely` to, and that is the default.
    """
    if "dies" not in draft.cards.moments:
        return
    for place, task in enumerate(draft.agenda):
        if isinstance(task, TurnStep) and task[0] == "count the dead":
            draft.agenda[place] = task._replace(amount=task.amount + likely)
            return
    if waiting := tuple(_set_off(draft, "dies", "creature", told=False)):
        draft.schedule([TurnStep("count the dead", amount=likely, waiting=waiting)])


def count_the_dead(draft: Draft, step: TurnStep) -> None:
    question = Question(Unnamed(), "number", step.amount)
    _schedule(draft, list(step.waiting), int(ask(step.answers, question)))


def _is_tribal(heard: Heard) -> bool:
    return heard.listener.trigger.of.tribal and heard.pile.owner == "horde"


def _watching(draft: Draft, moment: Moment, kind: str) -> list[Heard]:
    return [
        heard
        for heard in watchers(draft, moment)
        if (of := heard.listener.trigger.of).side != "horde" and not of.terms.pointer
        if kind not in of.terms.bars
        if all(kind in either or not either <= _TYPES for either in of.terms.needs)
        if kind == "creature"
        or moment == "cast"
        or any(either & {kind, *_SURELY} for either in of.terms.needs)
    ]


def _set_off(draft: Draft, moment: Moment, kind: str, *, told: bool) -> Iterator[Ability]:
    """The abilities for one such permanent. `that_much` is 1 if they are for "one or more"."""
    takers = set()
    for heard in _watching(draft, moment, kind):
        pile, listener, instances = heard
        if not told and _is_tribal(heard):
            continue
        if (moment in ASKED_OF_THEIRS or listener.trigger.nth) and pile.controller == "horde":
            continue  # See `inquiring`.
        times = pile.copies * instances
        if any(map(_takes_that_card, vocab.walk(listener.effects))):
            # However many copies would take the card, only one can.
            if pile.card in takers:
                continue
            takers.add(pile.card)
            times = 1
        if listener.trigger.once_a_turn and not use_up(draft, heard):
            continue
        that = unnamed(draft, kind)
        trigger, effects = listener.trigger, listener.effects
        once = trigger.once or trigger.once_a_turn
        inquiry = None
        if not _takes_any(trigger.of, kind):
            question = f"How many of them were {kind_phrase(trigger.of, other=False)}?"
            inquiry = vocab.Ask.model_construct(ask=question, default=0)
            events = vocab.Sum.model_construct(sum=("noted",), most=1 if once else None)
            effects = (vocab.Repeat.model_construct(times=events, then=effects),)
        that_much = 1 if once or inquiry else None
        ability = Ability(effects, pile, times, that, that_much, inquiry=inquiry)
        if Triggered(ability, trigger.condition).stands(draft):
            yield ability


def _takes_that_card(word: object) -> bool:
    return isinstance(word, vocab.Seize) and word.cards.terms.pointer == "that"


def unnamed(draft: Draft, kind: str) -> Pile:
    """A card of the Survivors' of which only the type is known."""
    types = () if kind == "card" else (kind,)
    one = Card.model_construct(name=f"A Survivor's {kind}", types=types, known=False)
    return Pile(1, 1, 0, draft.key_for(one, "unnamed"), controller="survivors", owner="survivors")


def _takes_any(cards: Cards, kind: str) -> bool:
    terms = cards.terms
    surely = {kind, "card"} if kind in _SPELLS else {kind, *_SURELY}
    sure = all(either & surely for either in terms.needs)
    return sure and terms.bars <= ({"land"} if kind == "creature" else _TYPES) and cards.printed


def _schedule(draft: Draft, waiting: list[Ability], count: int) -> None:
    draft.schedule(
        one._replace(that_much=None, times=min(one.times * (one.that_much or count), MOST))
        for one in (waiting if count else ())
    )


def unseen(draft: Draft, pile: Pile) -> list[Trigger]:
    """The triggers of a Survivor's permanent that wait for what only the table sees."""
    return [
        trigger
        for trigger in draft.info(pile).card.triggers
        # The creature of their own that an Aura is on is never known.
        if not _SEEN.issuperset(trigger.when) or trigger.of.terms.pointer == "host"
        if (not pile.tag if trigger.of.terms.pointer else trigger.of.side != "horde")
    ]


def ask_who_attacked(draft: Draft) -> None:
    """At the Survivors' first damage in a combat, their cards' attack triggers ask if they fire."""
    abilities = []
    for pile in draft.controlled_by("survivors"):
        for trigger in () if "silenced" in pile.marks else unseen(draft, pile):
            if deed := next((_ATTACKS[when] for when in trigger.when if when in _ATTACKS), None):
                that = cause_of(draft, trigger)
                abilities.append(Ability((_if_they(deed, trigger),), pile, pile.copies, that))
    draft.schedule(abilities)


def cause_of(draft: Draft, trigger: Trigger) -> Pile | None:
    """What `that` is in a trigger that the table sets off, if it is not the card itself."""
    return None if trigger.of.terms.pointer == "self" else unnamed(draft, "creature")


def _if_they(deed: str, trigger: Trigger) -> vocab.If | vocab.Repeat:
    of, effects = trigger.of, effects_of(trigger)
    if of.terms.pointer or trigger.once:
        who = {"self": "it", "host": "its creature"}.get(of.match, f"any {kind_phrase(of)}")
        question = vocab.Confirm.model_construct(ask=f"Did {who} {deed}?")
        return vocab.If.model_construct(condition=question, then=effects)
    done = "attacked" if deed == "attack" else deed
    times = vocab.Ask.model_construct(ask=f"How many {kind_phrase(of)} {done}?")
    return vocab.Repeat.model_construct(times=times, then=effects)


def effects_of(trigger: Trigger) -> tuple[vocab.Effect, ...]:
    """What a trigger does, once its condition has been tested."""
    return listeners([trigger], ())[trigger.when[0]][0].effects


def is_theirs_alone(draft: Draft, ability: Ability) -> bool:
    """Whether what is left of a Survivor's ability changes nothing that the program follows."""
    if ability.source.owner != "survivors":
        return False
    card, that = draft.cards[ability.source.card].card, ability.that
    keeps_counters = card.toughness == 0 or any(
        map(vocab.reaches_across, (*card.triggers, *card.statics, *card.activated))
    )
    for effect in vocab.walk(ability.effects):
        do = getattr(effect, "do", "nothing")
        if do in ("nothing", "if", "may", "repeat", "choose", "note"):
            continue
        on_that = isinstance(effect, vocab.OnCards) and effect.cards.terms.pointer == "that"
        if do == "pump" and on_that and (that is None or that.owner == "survivors"):
            continue
        if vocab.reaches_across(effect) or do in ("sacrifice", "move", "destroy", "hit"):
            return False
        if do == "counters" and keeps_counters:
            return False
        if do in _FEEDS and _watching(draft, *_FEEDS[do]):
            return False
    return True
