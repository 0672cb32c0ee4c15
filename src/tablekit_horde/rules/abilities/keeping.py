"""Doing the effects that keep something in mind, for the rest of an ability or for later."""

from itertools import accumulate

from tablekit_horde.rules import cards as vocab
from tablekit_horde.rules.abilities.resolving import Resolving
from tablekit_horde.rules.cards import Effect
from tablekit_horde.rules.cards.base import unchecked
from tablekit_horde.rules.cards.moments import Step
from tablekit_horde.rules.model.events import Changed, Chose
from tablekit_horde.rules.model.piles import Attack, Pile, plus
from tablekit_horde.rules.model.questions import Accepts
from tablekit_horde.rules.model.sentences import listed
from tablekit_horde.rules.model.tasks import Ability
from tablekit_horde.rules.numbers import MOST, show
from tablekit_horde.rules.play import lasting, zones
from tablekit_horde.rules.play.triggering import fire_for

_RADIATION = "Radiation"


def remember(
    now: Resolving,
    effect: vocab.NoteAmount | vocab.Roll | vocab.SingleOut,
    rest: tuple[Effect, ...],
) -> Ability:
    """What is left of an ability, which knows its new number or its `that` card."""
    ability = now.ability._replace(effects=rest, urgent=True, begun=True)
    if isinstance(effect, vocab.NoteAmount):
        return ability._replace(noted=now.amount(effect.amount))
    if isinstance(effect, vocab.Roll):
        rolled = now.draft.rng["roll"].roll(effect.sides)
        coin = f"The flip is {'won' if rolled == 2 else 'lost'}."
        sentence = coin if effect.sides == 2 else f"The d{effect.sides} shows {rolled}."
        now.draft.events.append(Changed(sentence, now.name))
        if effect.sides > 2 or rolled == 2:
            note_deed(now, "rolls dice" if effect.sides > 2 else "wins a flip", rolled)
        return ability._replace(rolled=rolled)
    picked = now.aim(effect.model_copy(update={"count": 1})).all
    if not picked:
        return ability._replace(effects=())
    one = picked[0]
    itself = 0 < one.number == now.source.number and now.draft.battlefield[one.number].copies == 1
    return ability._replace(
        that=None
        if itself
        else now.draft.alter(one)
        if one.number in now.draft.battlefield
        else one
    )


def note_deed(now: Resolving, deed: str, amount: int = 1) -> None:
    """Set off what waits for the Horde to do one of the `DEEDS`."""
    if not now.theirs:
        fire_for(now.draft, "deed", "horde", amount * now.times, now.times, deed)


def offer(now: Resolving, effect: vocab.May) -> tuple[Effect, ...]:
    """What follows from a choice that is the Survivors' to make."""
    players = now.draft.players if effect.who.startswith("each") else 1
    question = Accepts(effect.then, several=players > 1)
    taken = min(now.ask(question, 0), players) if players > 1 else now.confirm(question, False)
    return effect.then * taken + effect.otherwise * (players - taken)


def reveal(now: Resolving, effect: vocab.Reveal) -> None:
    draft, count = now.draft, now.in_all(effect.count) * (effect.who == "horde")
    count = depth_of(now, effect.until, count) if effect.until and count else count
    draft.revealed = min(count, len(draft.library))
    if effect.deed and count:
        note_deed(now, effect.deed)
    if effect.shown and (cards := draft.named(draft.piles("revealed"))):
        draft.events.append(Changed(f"The Horde turns up {listed(cards)}.", now.name))


def depth_of(now: Resolving, cards: vocab.Cards, count: int) -> int:
    """How far down the library the last of so many such cards is."""
    library = now.draft.library
    found = accumulate(now.matches(cards, Pile(1, 0, 0, card)) for card in library)
    return next((n for n, many in enumerate(found, 1) if many == count), len(library))


def move_revealed(now: Resolving, piles: list[Pile], effect: vocab.Move) -> list[Pile]:
    """No search is made, so the library keeps its order."""
    draft = now.draft
    zones.lift(draft, piles, "library")
    left = draft.revealed = draft.revealed - sum(pile.copies for pile in piles)
    if effect.to != "top":
        return zones.deliver(draft, piles, "library", effect.to, tapped=effect.tapped)
    back = tuple(pile.card for pile in piles for _ in range(pile.copies))
    draft.library = draft.library[:left] + back + draft.library[left:]
    return piles


def join_attack(now: Resolving, effect: vocab.Move, piles: list[Pile]) -> list[Pile]:
    """Creatures that were put onto the battlefield attacking, if an attack is under way."""
    draft = now.draft
    if not (effect.attacking and draft.phase == "attack"):
        return piles
    fit = [p for p in piles if p.number in draft.battlefield and draft.cards[p.card].creature]
    return [draft.alter(pile, attack=Attack()) if pile in fit else pile for pile in piles]


def step_meant(now: Resolving, effect: vocab.Delay | vocab.Later) -> Step:
    """Whose upkeep or end step comes next, if either's will do."""
    theirs = now.draft.phase == "survivors"
    if effect.anyones and effect.when.endswith("end step"):
        return "survivors end step" if theirs else "end step"
    if effect.anyones and effect.when.endswith("upkeep"):
        return "upkeep" if theirs else "survivors upkeep"
    return effect.when


def delay(now: Resolving, effect: vocab.Delay) -> None:
    ability = now.ability
    # Numbers are given out anew in each phase, so only cards off the battlefield can be meant.
    waiting = Ability(
        effect.then,
        ability.source.numbered(0),
        ability.times,
        ability.that and ability.that.numbered(0),
        those=tuple(pile.numbered(0) for pile in ability.those),
        noted=ability.noted,
    )
    now.draft.delayed += ((step_meant(now, effect), waiting),)


def player_counters(now: Resolving, effect: vocab.PlayerCounters) -> None:
    draft, amount = now.draft, now.amount(effect.amount) * now.times
    if amount:
        now.instruct(effect, effect.who, amount=amount)
    had = dict(draft.held).get(effect.name, 0)
    has = max(0, min(had + amount, MOST))
    if effect.who in ("horde", "each player") and has != had:
        draft.held = plus(draft.held, [(effect.name, has - had)])
        draft.events.append(Changed(f"The Horde's {effect.name} is now {show(has)}.", now.name))
        if effect.name == "energy" and amount > 0:
            note_deed(now, "gets energy", amount // now.times)
        if effect.name == "rad" and not any(
            one.about.startswith(_RADIATION) for one in draft.lasting
        ):
            lasting.begin(draft, _RADIATION, "horde", _radiation(), ())


def _radiation() -> vocab.Lasts:
    """It mills a card for each rad counter. For each nonland, it loses 1 life and a counter."""
    with unchecked():
        rads = vocab.Held(held="rad")
        effects = (
            vocab.DrawDiscardMill(do="mill", count=rads),
            vocab.NoteAmount(amount=vocab.Count(count=vocab.Cards(match="those non-land"))),
            vocab.Life(do="lose life", who="horde", amount="noted"),
            vocab.PlayerCounters(name="rad", amount=vocab.Sum(sum=("noted",), times=-1)),
        )
        trigger = vocab.Trigger(
            when=("main phase",), condition=vocab.Compare(amount=rads), effects=effects
        )
        return vocab.Lasts(triggers=(trigger,), until="ever")


def extra_combat(now: Resolving) -> None:
    draft, card = now.draft, now.source.card
    copies = sum(pile.copies for pile in draft.own() if pile.card == card)
    used = dict(draft.happened("combats given")).get(card, 0)
    more = min(now.times, copies - used) if now.info.permanent else now.times
    if more > 0 and draft.phase != "survivors":
        draft.note("combats given", [(card, more)])
        draft.note("combats to come", [("horde", more)])
        draft.events.append(Changed("The Horde will attack once more this turn.", now.name))


def choose_type(now: Resolving, effect: vocab.ChooseType) -> None:
    if effect.everyone:
        text = "Each Survivor chooses a creature type. Yours and the Horde's all count as chosen."
        now.instruct(vocab.Remind.model_construct(text=text))
    now.draft.events.append(Chose(min(now.draft.cards.tribe, default="no type"), now.name))
