"""Doing the effects that copy a card, or that repeat for each of some permanents."""

from tablekit_horde.rules import cards as vocab
from tablekit_horde.rules.abilities.resolving import Resolving
from tablekit_horde.rules.board.chance import pick
from tablekit_horde.rules.board.draft import Draft
from tablekit_horde.rules.cards import Card, Cards, Changes
from tablekit_horde.rules.cards.copying import copied
from tablekit_horde.rules.cards.describe import effects_phrase
from tablekit_horde.rules.model.piles import Pile
from tablekit_horde.rules.model.state import Zone
from tablekit_horde.rules.play import entering, faces, zones
from tablekit_horde.rules.play.permanents import add_counters
from tablekit_horde.rules.play.telling import report


def copy_of(now: Resolving, cards: Cards, but: Changes | None) -> Card | None:
    """A copy of one of `cards`. What other effects have made of that is not copied."""
    return _copy_of_one(now, now.select(cards), but)


def _copy_of_one(now: Resolving, piles: list[Pile], but: Changes | None) -> Card | None:
    models, _ = pick(now.draft.rng["target"], piles, 1)
    if not models:
        return None
    return copied(now.draft.cards[models[0].unshaped or models[0].card].card, but)


def become(now: Resolving, effect: vocab.Become) -> list[Pile]:
    draft, parts = now.draft, now.aim(effect).all
    # A copy of a clone that has copied nothing would only have to choose again.
    models = [p for p in now.select(effect.copy_of) if not _is_a_clone(draft.cards[p.card].card)]
    card = _copy_of_one(now, models, effect.but) if parts else None
    if card is None:
        return []
    piles = []
    for part in parts:
        copy = card.model_copy(update={"token": draft.cards[part.card].token})
        same = (key for key, info in draft.cards.items() if info.card == copy)
        key = next(same, None) or draft.key_for(copy, "copy")
        report(draft, [part], f"becomes a copy of {card.name}", f"become copies of {card.name}")
        tapped = part.tapped or "enters tapped" in card.keywords
        piles.append(draft.alter(part, card=key, uncopied=part.own_card, tapped=tapped))
        if card.loyalty:
            piles[-1:] = add_counters(draft, piles[-1:], "loyalty", card.loyalty)
        entering.enter_anew(draft, piles[-1])
    return piles


def _is_a_clone(card: Card) -> bool:
    return any(isinstance(word, vocab.Become) for word in vocab.walk(card.triggers))


def for_each(now: Resolving, effect: vocab.ForEach) -> list[Pile]:
    aim = now.aim(effect)
    if aim.theirs:
        sentence = f"On your own board: {effects_phrase([effect])}."
        now.instruct(vocab.Remind.model_construct(text=sentence))
    each = now.ability._replace(
        effects=effect.then, source=now.source.part(1), begun=False, urgent=True, answers=()
    )
    picked = [
        (now.draft.alter(part) if part.number else part, times)
        for times, parts in aim.piles.items()
        for part in parts
    ]
    now.draft.agenda[:0] = [
        each._replace(that=pile, times=pile.copies * times, apart=False) for pile, times in picked
    ]
    return [pile for pile, _ in picked]


def enter_changed(draft: Draft, piles: list[Pile], origin: Zone, effect: vocab.Move) -> list[Pile]:
    """Put cards onto the battlefield so that whatever sees them enter sees them changed."""
    power, toughness = effect.size or (None, None)
    but = Changes.model_construct(also=effect.also, power=power, toughness=toughness)

    def changed(pile: Pile) -> Pile:
        own = pile.card
        pile = faces.face_down(draft, pile, ward=False) if effect.face_down else pile
        card = draft.cards[pile.card].card
        bare = {"types": effect.only, "subtypes": ()} if effect.only else {}
        if (new := copied(card.model_copy(update=bare), but)) == card:
            return pile
        return pile._replace(card=draft.key_for(new, "changed"), uncopied=own)

    cards = [changed(pile) for pile in piles]
    before = entering.before_entering(draft, cards)
    zones.lift(draft, piles, origin)
    return zones.deliver(draft, cards, origin, "battlefield", tapped=effect.tapped, before=before)
