"""What "it", "that player" and X still mean, once an effect has happened."""

from tablekit_horde.input.reader.scene import OPPONENT, THEIRS, YOU, YOURS, Effects, Scene
from tablekit_horde.rules.cards import (
    Cards,
    Count,
    Create,
    Destroy,
    DrawDiscardMill,
    Effect,
    Life,
    Move,
    OnCards,
    Sacrifice,
)


def after(effects: Effects, scene: Scene) -> Scene:
    """The scene that a clause leaves."""
    if not effects:
        return scene._replace(subject=YOU)
    last = effects[-1]
    who = getattr(last, "who", None)
    it, controller = scene.it, scene.controller
    if not _keeps_it(effects, it):
        it = _cards_of(last) if len(effects) == 1 else None
        one_of_theirs = isinstance(last, OnCards) and last.cards.side == THEIRS
        controller = OPPONENT if one_of_theirs and getattr(last, "count", None) == 1 else None
    return scene._replace(
        it=it,
        controller=controller,
        subject=who,
        player=who if who in (OPPONENT, "defender") else scene.player,
        # X is counted once, but the program would count it again for each effect.
        x=scene.x if scene.x == "x" or _leaves_alone(last, scene) else None,
        that_much=scene.that_much if isinstance(last, Life) and who == YOU else None,
        last=last,
    )


def forgetting(scene: Scene) -> Scene:
    """After something that may not have happened, or is not understood, no word can point back."""
    x = scene.x if scene.x == "x" else None
    return scene._replace(it=None, controller=None, subject=None, x=x, that_much=None, last=None)


def _keeps_it(effects: Effects, it: Cards | None) -> bool:
    harmless = {"lose life", "gain life", "damage", "poison", "halve life"}
    # Any effect on cards changes what `those` are.
    if it and it.terms.pointer != "those":
        harmless |= {"draw", "discard"}
    return all(effect.do in harmless for effect in effects)


def _cards_of(effect: Effect) -> Cards | None:
    """What "it" or "they" means after `effect`, if those are its controller's cards."""
    match effect:
        case Create(who="horde") | Move(to="battlefield", who=None):
            return Cards(match="those")
        case Move(to="exile" | "hand" | "graveyard" as zone, who=None) if (
            effect.cards.side == YOURS
        ):
            return Cards(match="those", zone=zone)
        case DrawDiscardMill(do="mill", who="horde"):
            return Cards(match="those", zone="graveyard")
        case DrawDiscardMill(do="exile top", who="horde"):
            return Cards(match="those", zone="exile")
        case Move() | Destroy() | Sacrifice():
            return None
        case OnCards(cards=cards) if cards.side == YOURS:
            return cards if cards.terms.pointer else Cards(match="those")
    return None


def _leaves_alone(effect: Effect, scene: Scene) -> bool:
    on_the_battlefield = isinstance(scene.x, Count) and scene.x.count.zone == "battlefield"
    return on_the_battlefield and isinstance(effect, Life | DrawDiscardMill)
