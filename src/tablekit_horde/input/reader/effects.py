"""The grammar of what happens to cards: destroying, moving, damage, pumping and counters."""

from collections.abc import Callable
from typing import Any

from tablekit_horde.input.reader.amounts import change_for_each, times
from tablekit_horde.input.reader.grammar import Phrase
from tablekit_horde.input.reader.nouns import Pick, changed
from tablekit_horde.input.reader.players import CLAUSE
from tablekit_horde.input.reader.scene import Abilities, Effects, Scene
from tablekit_horde.rules.cards import (
    Amount,
    Cards,
    Choose,
    Counters,
    Destroy,
    Grant,
    Hit,
    Life,
    May,
    Move,
    Pump,
    Sacrifice,
    Sum,
    Tap,
    Who,
)

_MOST_TARGETS = 5
_HARMFUL_KEYWORDS = {"can't attack", "can't block", "decayed", "defender"}


def _aimed(
    pick: Pick, effect: Destroy | Move | Hit | Pump | Counters | Tap, helps: bool | None
) -> Effects | None:
    """`effect` on `pick`. A target that could be anyone's is the Horde's own if the effect `helps`.

    If it neither plainly helps nor plainly harms, such a target is left to the table.
    """
    cards = pick.cards
    # Such a card is made to answer the Survivors' attack, when the Horde casts nothing.
    if "attacking" in cards.match.split() and pick.count is not None and not helps:
        return None
    if cards.side == "all" and pick.count is not None:
        if helps is None:
            return None
        cards = changed(cards, side="horde" if helps else "survivors")
    if cards.zone != "battlefield" and not isinstance(effect, Move):
        return None
    effect = effect.model_copy(update={"cards": cards, "count": pick.count})
    if not pick.optional:
        return (effect,)
    if pick.count == 1:
        return (May(then=(effect,)),)
    if not isinstance(pick.count, int) or pick.count > _MOST_TARGETS:
        return None
    # How many is a decision, so each number is as likely as none.
    some = [(effect.model_copy(update={"count": n + 1}),) for n in range(pick.count)]
    return (Choose(modes=((), *some)),)


def _helps(*amounts: Amount) -> bool | None:
    signs = {
        (amount.times if isinstance(amount, Sum) else amount if isinstance(amount, int) else 1) > 0
        for amount in amounts
        if amount != 0
    }
    return signs.pop() if len(signs) == 1 else None


CLAUSE.reads("destroy <pick>")(lambda pick: _aimed(pick, Destroy(), helps=False))
CLAUSE.reads("destroy <pick> past regeneration")(
    lambda pick: _aimed(pick, Destroy(regenerate=False), helps=False)
)
CLAUSE.reads("exile <pick>")(lambda pick: _aimed(pick, Move(to="exile"), helps=False))
CLAUSE.reads("tap <pick>")(lambda pick: _aimed(pick, Tap(do="tap"), helps=False))
CLAUSE.reads("untap <pick>")(lambda pick: _aimed(pick, Tap(do="untap"), helps=True))


@CLAUSE.reads("destroy all <permanents:first> and all <permanents:second>")
def destroy_both(first: Cards, second: Cards) -> Effects | None:
    # The Horde's would have to die together, for those that see one another die.
    theirs = first.side == second.side == "survivors"
    return (Destroy(cards=first), Destroy(cards=second)) if theirs else None


@CLAUSE.reads("sacrifice <it>")
def sacrifice_it(it: Cards) -> Effects | None:
    return (Sacrifice(cards=it),) if it.zone == "battlefield" else None


DESTINATION = Phrase[dict[str, Any]]("destination")
OWNERS = Phrase[bool]("owners")
OWNERS.means(True, "(your|their|its owner's|their owner's|their owners')")
DESTINATION.means({"to": "hand"}, "to|into <owners> hand|hands")
DESTINATION.means({"to": "top"}, "on top of <owners> library")
DESTINATION.means({"to": "bottom"}, "on the bottom of <owners> library")
DESTINATION.means({"to": "battlefield"}, "to|onto the battlefield [under <owners> control]")
DESTINATION.means(
    {"to": "battlefield", "tapped": True},
    "to|onto the battlefield tapped [under <owners> control]",
)


@CLAUSE.reads("return|put <pick> <destination>")
def move(pick: Pick, destination: dict[str, Any]) -> Effects | None:
    cards = pick.cards
    # The program has no place for a Survivor's card under the Horde's control.
    if destination["to"] == "battlefield" and (
        cards.side != "horde" or cards.zone == "battlefield"
    ):
        return None
    return _aimed(pick, Move(**destination), helps=False)


@CLAUSE.reads("shuffle <pick> into <owners> library")
def shuffle_in(pick: Pick, owners: bool) -> Effects | None:
    return move(pick, {"to": "library"})


@CLAUSE.reads("shuffle your graveyard into your library")
def shuffle_graveyard_in() -> Effects:
    return (Move(cards=Cards(zone="graveyard"), to="library"),)


@CLAUSE.reads("<player> shuffles their graveyard into their library")
def player_shuffles_graveyard_in(player: Who) -> Effects:
    return (Move(who=player, cards=Cards(zone="graveyard"), to="library"),)


@CLAUSE.reads(
    "search your library for a|an [<kind>] card , [reveal it ,|reveal that card ,]"
    " [and] put (it|that card) <destination> (, then shuffle|, then shuffle your library)"
)
def search(destination: dict[str, Any], kind: str = "card") -> Effects | None:
    if destination["to"] not in ("hand", "battlefield"):
        return None
    return (Move(cards=Cards(match=kind, zone="library"), count=1, **destination),)


@CLAUSE.reads("<doer:pick> gain|gains flashback until end of turn")
def grant_flashback(pick: Pick) -> Effects | None:
    own_dead = pick.cards.zone == "graveyard" and pick.cards.side == "horde"
    return (Grant(cards=pick.cards, count=pick.count),) if own_dead and not pick.optional else None


Victim = Callable[[Amount], Effects | None]
VICTIM = Phrase[Victim]("victim")


@VICTIM.reads("<player>", "any target", "target player|opponent or planeswalker")
def player_hit(player: Who = "survivor") -> Victim:
    return lambda amount: (Life(do="damage", who=player, amount=amount),)


@VICTIM.reads("(its|that creature's) controller")
def controller_hit(scene: Scene) -> Victim | None:
    return player_hit(scene.controller) if scene.controller else None


@VICTIM.reads("<pick>")
def creatures_hit(pick: Pick) -> Victim:
    return lambda amount: _aimed(pick, Hit(amount=amount), helps=False)


@CLAUSE.reads(
    "~|it deal|deals <amount> damage to <victim> [and <victim:second>] [<each>]",
    "~|it deal|deals damage equal to <value:amount> to <victim> [and <victim:second>]",
    "~|it deal|deals damage to <victim> [and <victim:second>] equal to <value:amount>",
)
def damage(
    amount: Amount, victim: Victim, second: Victim | None = None, each: Amount | None = None
) -> Effects | None:
    total = times(amount, each)
    if total is None:
        return None
    first, rest = victim(total), second(total) if second else ()
    return None if first is None or rest is None else first + rest


@CLAUSE.reads(
    "<doer:pick> [each|also] get|gets <change> [and gain <abilities>|and gains <abilities>]"
    " until end of turn [<each>]",
    "<doer:pick> get|gets <change> <each> until end of turn",
    "<doer:pick> [each|also] gain|gains <abilities> until end of turn",
    "<doer:pick> gain|gains <abilities> and get|gets <change> until end of turn",
    "<doer:pick> <restriction> this turn",
    "<doer:pick> get|gets <change> until end of turn and <restriction> this turn",
)
def pump(
    pick: Pick,
    change: tuple[Amount, Amount] = (0, 0),
    abilities: Abilities | None = None,
    restriction: tuple[str, ...] = (),
    each: Amount | None = None,
) -> Effects | None:
    size = change_for_each(change, each)
    if size is None or (abilities and abilities != Abilities(keywords=abilities.keywords)):
        return None
    keywords = abilities.keywords if abilities else restriction
    # A restriction on all creatures holds for later ones too, which a pump does not.
    en_masse = pick.count is None and pick.cards.terms.pointer is None
    if restriction and en_masse and pick.cards.side != "survivors":
        return None
    helps = _helps(*size, *(-1 if word in _HARMFUL_KEYWORDS else 1 for word in keywords))
    return _aimed(pick, Pump(power=size[0], toughness=size[1], keywords=keywords), helps)


# The Horde's creatures have haste anyway.
CLAUSE.means((), "<it> gain|gains haste")


@CLAUSE.reads(
    "put <amount> <counter> counter|counters on <pick> [<each>]",
    "put a number of <counter> counters on <pick> equal to <value:amount>",
)
def put_counters(
    amount: Amount, counter: str, pick: Pick, each: Amount | None = None
) -> Effects | None:
    total = times(amount, each)
    if total is None:
        return None
    return _aimed(pick, Counters(name=counter, amount=total), helps="-" not in counter)


@CLAUSE.reads("remove <number> <counter> counter|counters from <it>")
def remove_counters(number: int, counter: str, it: Cards) -> Effects | None:
    return _aimed(Pick(it), Counters(name=counter, amount=-number), helps=None)
