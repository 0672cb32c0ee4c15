"""What "it", "that player" and X still mean, once an effect has happened."""

from tablekit_horde.input.reader.scene import (
    FOR_SURVIVORS,
    OPPONENT,
    THAT_OPPONENT,
    THEIRS,
    YOU,
    YOURS,
    Effects,
    Scene,
)
from tablekit_horde.input.reader.targets import changed
from tablekit_horde.input.reader.this_way import is_piecemeal, that_many
from tablekit_horde.rules.cards import (
    Cards,
    CounterSpell,
    Create,
    Destroy,
    DrawDiscardMill,
    Effect,
    Manifest,
    Move,
    OnCards,
    Reveal,
    Roll,
    Sacrifice,
    Seize,
    SingleOut,
    Tap,
    walk,
)


def after(effects: Effects, scene: Scene) -> Scene:
    """The scene that a clause leaves."""
    if not effects:
        return scene._replace(subject=YOU)
    last = effects[-1]
    who = getattr(last, "who", None)
    it, controller = scene.it, scene.controller
    if not _keeps_it(effects, it):
        it = _cards_of(last) if _one_deed(effects) else None
        controller = THAT_OPPONENT if it and it.side == THEIRS and it.match == "those" else None
    piecemeal = is_piecemeal(last, (scene.last, *effects)[-2])
    from_the_top = any(one.do in ("draw", "mill", "exile top") for one in effects)
    return scene._replace(
        it=it,
        that=None if any(one.do == "single out" for one in effects) else scene.that,
        controller=controller,
        subject=who,
        player=who if who in (OPPONENT, THAT_OPPONENT, "defender") else scene.player or controller,
        # X is counted once, but the program would count it again for each effect.
        x=scene.x if scene.x in ("x", "noted") else None,
        revealed=isinstance(last, Reveal) or (scene.revealed and not from_the_top),
        sorted_out=not isinstance(last, Reveal) and (scene.sorted_out or _moves_revealed(effects)),
        piecemeal=piecemeal,
        that_much=None if piecemeal and not scene.that_much else that_many(last, scene),
        rolled=last.sides if isinstance(last, Roll) else scene.rolled,
        last=last,
    )


def _moves_revealed(effects: Effects) -> bool:
    return any(isinstance(word, Move) and word.cards.zone == "revealed" for word in walk(effects))


def _one_deed(effects: Effects) -> bool:
    """Whether all that follows the first effect is done to the cards of that."""
    deeds = [one for one in effects if one.do != "note"]
    return all(isinstance(one, OnCards) and one.cards.match == "those" for one in deeds[1:])


def forgetting(scene: Scene) -> Scene:
    """After something that may not have happened, or is not understood, no word can point back."""
    x = scene.x if scene.x in ("x", "noted") else None
    return scene._replace(
        it=None, that=None, controller=None, subject=None, x=x, that_much=None, last=None
    )


def _keeps_it(effects: Effects, it: Cards | None) -> bool:
    harmless = {"lose life", "gain life", "damage", "poison", "halve life", "player counters"}
    harmless |= {"roll"}
    # Any effect on cards changes what `those` are.
    if it and it.terms.pointer != "those":
        harmless |= {"draw", "discard"}
    return all(effect.do in harmless for effect in effects)


def _cards_of(effect: Effect) -> Cards | None:
    """What "it" or "they" means after `effect`, if the program can follow those."""
    match effect:
        case Reveal(until=until):
            return until or Cards(zone="revealed")
        case SingleOut():
            return Cards(match="that", zone=effect.cards.zone)
        case Seize():
            return Cards(match="those")
        case Move(to="battlefield", controller="horde"):
            return Cards(match="those", side=THEIRS)
        case CounterSpell(to="graveyard" | "exile" | "hand" as end):
            return Cards(match="those", side=THEIRS, zone=end)
        case OnCards(cards=cards, count=count) if cards.side == THEIRS:
            zone = effect.to if isinstance(effect, Move) else "battlefield"
            zone = "graveyard" if isinstance(effect, Destroy) else zone
            match = cards.match if cards.terms.pointer else "those" if count == 1 else "those card"
            known = zone in ("battlefield", "graveyard", "exile", "hand")
            return changed(Cards(match=match, side=THEIRS), zone=zone) if known else None
        case Create(who="horde") | Manifest(who="horde") | Move(to="battlefield", who=None):
            return Cards(match="those")
        case Move(to="exile" | "hand" | "graveyard" as zone, who=None) if (
            effect.cards.side == YOURS
        ):
            return Cards(match="those", zone=zone)
        case DrawDiscardMill(do="mill", who="horde"):
            return Cards(match="those", zone="graveyard")
        case DrawDiscardMill(do="exile top", who="horde"):
            return Cards(match="those", zone="exile")
        case Sacrifice(cards=Cards(match="self" | "that") as cards) if not FOR_SURVIVORS.get():
            return changed(cards, zone="graveyard")
        case Tap(cards=cards, count=None) if cards.side == "all" and cards.printed:
            return cards
        case Move() | Destroy() | Sacrifice():
            return None
        case OnCards(cards=cards) if cards.side == YOURS:
            return cards if cards.terms.pointer else Cards(match="those")
    return None
