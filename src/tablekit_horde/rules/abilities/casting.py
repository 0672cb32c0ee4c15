"""Doing the effects that have to do with casting."""

from tablekit_horde.rules import cards as vocab
from tablekit_horde.rules.abilities.resolving import Resolving
from tablekit_horde.rules.model.piles import Mark, Pile, plus, total
from tablekit_horde.rules.model.tasks import TurnStep
from tablekit_horde.rules.numbers import show
from tablekit_horde.rules.play import zones
from tablekit_horde.rules.play.telling import report


def kick(now: Resolving, effect: vocab.Kick) -> None:
    draft, times = now.draft, now.amount(effect.times)
    if now.zone(vocab.SELF) != "stack" or times < 1:
        return
    [part] = now.locate(vocab.SELF)[0]
    place, whole = next(one for one in enumerate(draft.stack) if one[1].number == part.number)
    kicked = whole._replace(casting=plus(whole.casting, [("kicked", times)]))
    row: tuple[Pile, ...] = (kicked,)
    if part.copies < whole.copies:
        row = kicked.part(part.copies).numbered(draft.new_number()), whole.split(part.copies)[1]
    draft.stack = (*draft.stack[:place], *row, *draft.stack[place + 1 :])
    often = f" {show(times)} times" * (times > 1)
    report(draft, [part], f"is kicked{often}", f"are kicked{often}")


def cast_free(now: Resolving, effect: vocab.CastFree) -> list[Pile]:
    draft, zone = now.draft, effect.cards.zone
    if now.theirs or now.zone(effect.cards) in ("battlefield", "stack"):
        return []
    # No card is cast so twice in a turn, or two could cast each other for ever.
    done = dict(draft.happened("cast at once"))
    left = {card: copies - done.get(card, 0) for card, copies in draft.setup.copies.items()}
    piles = [p.part(left[p.card]) for p in now.aim(effect).all if left.get(p.card, 0) > 0]
    if not piles:
        return []
    draft.note("cast at once", [(pile.card, pile.copies) for pile in piles])
    zones.lift(draft, piles, "library" if zone == "revealed" else zone)
    draft.revealed -= total(piles) * (zone == "revealed")
    report(draft, piles, "is cast", "are cast")
    how = ((f"cast from {zone}", 1),) * (zone in ("hand", "graveyard", "exile"))
    marks: tuple[Mark, ...] = ("flashback",) if effect.exile else ()
    cards = tuple(pile._replace(marks=marks, casting=how) for pile in piles)
    spell = now.meant("that")
    if any(pile.number == spell.number for pile in draft.stack):
        draft.schedule([TurnStep("cast first", (spell, *cards), urgent=True)])
    else:
        draft.schedule([TurnStep("cast at once", cards, urgent=True)])
    return piles


def copy_spell(now: Resolving, effect: vocab.CopySpell) -> None:
    """A copy is not cast, and is as kicked as the spell."""
    draft, count, spell = now.draft, now.in_all(effect.count), now.meant(effect.spell.terms.pointer)
    if not count or spell.controller != "horde":
        return
    waiting = ((at, pile) for at, pile in enumerate(draft.stack) if pile.number == spell.number)
    place, spell = next(waiting, (0, spell))
    info = draft.cards[spell.card]
    key = draft.token_key(info.card) if info.permanent else spell.card
    kicked = tuple(one for one in spell.casting if one[0] == "kicked")
    copies = Pile(count, count, draft.new_number(), key, casting=kicked)
    draft.stack = (*draft.stack[:place], copies, *draft.stack[place:])
    report(draft, [copies], "is copied", "are made as copies")
