"""Doing the effects that have to do with casting."""

from tablekit_horde.rules import cards as vocab
from tablekit_horde.rules.abilities.resolving import Resolving
from tablekit_horde.rules.model.piles import Pile, plus, total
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


def cast_free(now: Resolving, effect: vocab.CastFree) -> None:
    draft, zone = now.draft, effect.cards.zone
    spell = now.meant("that")
    if zone in ("battlefield", "stack") or all(p.number != spell.number for p in draft.stack):
        return
    piles = now.aim(effect).all
    zones.lift(draft, piles, "library" if zone == "revealed" else zone)
    draft.revealed -= total(piles) * (zone == "revealed")
    report(draft, piles, "is cast", "are cast")
    draft.schedule([TurnStep("cast first", (spell, *piles), urgent=True)])
