"""The grammar of what happens to cards: destroying, moving, damage and counters."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from tablekit_horde.input.reader.phrase import Phrase
from tablekit_horde.input.reader.scene import (
    FOR_SURVIVORS,
    OPPONENT,
    THEIRS,
    YOURS,
    Effects,
    Said,
    Scene,
    Words,
)
from tablekit_horde.input.reader.sentences import read_sentence, within
from tablekit_horde.input.reader.speech import CLAUSE, SECOND_TRY, Fields, Pick
from tablekit_horde.input.reader.targets import aimed, changed
from tablekit_horde.input.reader.this_way import touched_by
from tablekit_horde.input.reader.wording import find
from tablekit_horde.rules.cards import (
    SELF,
    Amount,
    Boost,
    Cards,
    Choose,
    Counters,
    Destroy,
    Grant,
    Hit,
    Lasts,
    Life,
    May,
    Move,
    NoteAmount,
    OnCards,
    Pump,
    Sacrifice,
    Tap,
    ThisWay,
    Who,
    walk,
)
from tablekit_horde.rules.cards.amounts import Compare, Count, pointers
from tablekit_horde.rules.cards.answers import Attach
from tablekit_horde.rules.cards.compound import If
from tablekit_horde.rules.cards.keeping import SingleOut

CLAUSE.reads("destroy <pick>")(lambda pick: aimed(pick, Destroy(), helps=False))
CLAUSE.reads("exile <pick>")(lambda pick: aimed(pick, Move(to="exile"), helps=False))
CLAUSE.reads("tap <pick>")(lambda pick: aimed(pick, Tap(do="tap"), helps=False))
CLAUSE.reads("[you] untap <pick>")(lambda pick: aimed(pick, Tap(do="untap"), helps=True))


@CLAUSE.reads("destroy all <permanents:first> and all <permanents:second>")
def destroy_both(first: Cards, second: Cards) -> Effects | None:
    # The Horde's would have to die together, for those that see one another die.
    theirs = first.side == second.side == THEIRS
    return (Destroy(cards=first), Destroy(cards=second)) if theirs else None


@CLAUSE.reads("sacrifice <it>")
def sacrifice_it(it: Cards) -> Effects | None:
    return (Sacrifice(cards=it),) if (it.zone, it.side) == ("battlefield", YOURS) else None


DESTINATION = Phrase[Fields]("destination")
OWNERS = Phrase[bool]("owners")
OWNERS.means(True, "(your|their|its owner's|their owner's|their owners')")
DESTINATION.means({"to": "hand"}, "to|into <owners> hand|hands")
DESTINATION.means({"to": "graveyard"}, "into <owners> graveyard|graveyards")
DESTINATION.means({"to": "top"}, "[back] on top of <owners> library|libraries [in any order]")
DESTINATION.means(
    {"to": "bottom"}, "on the bottom [of <owners> (library|libraries)] [in (any|a random) order]"
)
DESTINATION.means({"to": "battlefield"}, "to|onto the battlefield [under <owners> control]")
DESTINATION.means(
    {"to": "battlefield", "tapped": True},
    "to|onto the battlefield tapped [under <owners> control]",
    "to|onto the battlefield under <owners> control tapped",
)
DESTINATION.means(
    {"to": "battlefield", "tapped": True, "attacking": True},
    "to|onto the battlefield tapped and attacking [that (player|opponent)]",
)


@CLAUSE.reads("[you] return|put <pick> <destination>", "return|put <destination> <pick>")
def move(pick: Pick, destination: Fields) -> Effects | None:
    cards = pick.cards
    # Of a card in any graveyard, the Horde takes one of its own.
    if destination["to"] == "battlefield" and cards.side == "all" and pick.count is not None:
        cards = changed(cards, side=YOURS)
        pick = replace(pick, cards=cards)
    # The program has no place for a Survivor's card under the Horde's control.
    if destination["to"] == "battlefield" and (cards.side != YOURS or cards.zone == "battlefield"):
        return None
    if destination.get("face_down") and (cards.zone != "graveyard" or FOR_SURVIVORS.get()):
        return None
    regained = cards.zone == "graveyard" and destination["to"] in ("hand", "top")
    return aimed(pick, Move(**destination), helps=regained and not FOR_SURVIVORS.get())


@CLAUSE.reads(
    "return|put <pick> <destination> with <amount> [additional] <counter> counter|counters"
    " on it|them"
)
def move_with_counters(
    pick: Pick, destination: Fields, amount: Amount, counter: str
) -> Effects | None:
    moves = move(pick, destination) if destination["to"] == "battlefield" else None
    more = Counters(cards=Cards(match="those"), name=counter, amount=amount)
    return within(moves, (more,)) if moves and isinstance(amount, int) else None


@CLAUSE.reads("return|put <pick:first> and <pick:second> <destination>")
def move_both(first: Pick, second: Pick, destination: Fields) -> Effects | None:
    one, other = move(first, destination), move(second, destination)
    return one + other if one and other else None


@CLAUSE.reads(
    "return <it> to the battlefield [<arrives_tapped:tapped>]"
    " under (its owner's|their owner's|their owners') control"
)
def flicker_theirs(it: Cards, tapped: bool = False) -> Effects | None:
    back = Move(cards=it, to="battlefield", tapped=tapped)
    return (back,) if it.side == THEIRS and it.zone == "exile" else None


CLAUSE.reads("~'s owner shuffles it into their library")(
    lambda scene: scene.itself and move(Pick(scene.itself), {"to": "library"})
)
CLAUSE.reads_for_horde("its owner shuffles <it> into their library")(
    lambda it: move(Pick(it), {"to": "library"})
)


@CLAUSE.reads("shuffle <pick> into <owners> library")
def shuffle_in(pick: Pick, owners: bool) -> Effects | None:
    return move(pick, {"to": "library"})


@CLAUSE.reads("shuffle your graveyard into your library")
def shuffle_graveyard_in() -> Effects:
    return (Move(cards=Cards(zone="graveyard"), to="library"),)


@CLAUSE.reads("<player> shuffles their graveyard into their library")
def player_shuffles_graveyard_in(player: Who) -> Effects:
    return (Move(who=player, cards=Cards(zone="graveyard"), to="library"),)


@CLAUSE.reads("<doer:pick> gain|gains flashback until end of turn")
def grant_flashback(pick: Pick) -> Effects | None:
    own_dead = pick.cards.zone == "graveyard" and pick.cards.side == YOURS
    return (Grant(cards=pick.cards, count=pick.count),) if own_dead and not pick.optional else None


Victim = Callable[[Amount], Effects | None]
VICTIM = Phrase[Victim]("victim")


@VICTIM.reads(
    "<player>",
    "any target",
    "target player|opponent or planeswalker",
    "the player or planeswalker it's attacking",
)
def player_hit(player: Who = OPPONENT) -> Victim:
    return lambda amount: (Life(do="damage", who=player, amount=amount),)


VICTIM.reads_for_horde(
    "any other target",
    "each of up to <number> targets",
    "target (creature or player|opponent chosen at random)",
    "any target that isn't a|an <trait>",
    "target opponent , creature an opponent controls , or planeswalker an opponent controls",
)(lambda **_: player_hit())


@VICTIM.reads("<pick>")
def creatures_hit(pick: Pick) -> Victim:
    return lambda amount: aimed(pick, Hit(amount=amount), helps=False)


@VICTIM.reads("each opponent and each <kind> they control")
def opponents_and_theirs_hit(kind: str) -> Victim:
    cards = Cards(match=kind, side=THEIRS)
    return lambda amount: (
        Life(do="damage", who="each survivor", amount=amount),
        Hit(cards=cards, amount=amount),
    )


@CLAUSE.reads(
    "<deals> <amount> damage to target player|opponent [or planeswalker]"
    " and [<amount:more> damage to] each <kind> (that player controls|they control)"
)
def damage_one_side(deals: bool, amount: Amount, kind: str, more: Amount | None = None) -> Effects:
    cards = Cards(match=kind, side=THEIRS, whose=OPPONENT)
    return (Life(do="damage", who=OPPONENT, amount=amount), Hit(cards=cards, amount=more or amount))


DEALS = Phrase[bool]("deals")
DEALS.means(True, "~|it [also] deal|deals")
DEALS.reads("deals")(lambda scene: True if scene.last and scene.it == SELF else None)
DEALS.reads("that creature deal|deals")(lambda scene: True if scene.it else None)


@CLAUSE.reads(
    "<deals> <amount> damage to <victim> [and [to] <victim:second>]",
    "<deals> <amount> damage to <victim> and <amount:more> damage to <victim:second>",
    "<deals> damage equal to <value:amount> to <victim> [and <victim:second>]",
    "<deals> damage to <victim> [and <victim:second>] equal to <value:amount>",
)
def damage(
    deals: bool,
    amount: Amount,
    victim: Victim,
    second: Victim | None = None,
    more: Amount | None = None,
) -> Effects | None:
    # The first blow would change which cards `those` are.
    looks_back = "those" in pointers(amount) or any(isinstance(w, ThisWay) for w in walk(amount))
    noting = (NoteAmount(amount=amount),) if second and more is None and looks_back else ()
    amount = "noted" if noting else amount
    first, rest = victim(amount), second(amount if more is None else more) if second else ()
    return None if first is None or rest is None else (*noting, *first, *rest)


@CLAUSE.reads(
    "[you] put <amount> <counter> counter|counters on <pick>",
    "put a number of <counter> counters on <pick> equal to <value:amount>",
    "put a number of <counter> counters equal to <value:amount> on <pick>",
)
def put_counters(amount: Amount, counter: str, pick: Pick) -> Effects | None:
    return aimed(
        pick, Counters(name=counter, amount=amount), helps=not counter.startswith(("-", "stun"))
    )


@CLAUSE.reads("remove <number> <counter> counter|counters from <it>")
def remove_counters(number: int, counter: str, it: Cards) -> Effects | None:
    return aimed(Pick(it), Counters(name=counter, amount=-number), helps=None)


@CLAUSE.reads(
    "<doer:pick> (doesn't|don't) untap during (its controller's|their controller's"
    "|their controllers'|your|that player's) next untap step|steps"
)
def freeze(pick: Pick) -> Effects | None:
    return aimed(pick, Tap(do="freeze"), helps=False)


@CLAUSE.reads_for_horde(
    "attach (<target:cards>|(a|an) <permanents:cards>|up to one <target:cards>) to <it>"
)
def attach_equipment(cards: Cards, it: Cards) -> Effects | None:
    if "Equipment" not in cards.match.split() or cards.side == THEIRS or it.match == "that":
        return None
    if (it.zone, it.side) != ("battlefield", YOURS):
        return None
    own = changed(cards, side=YOURS)
    attaches = (SingleOut(cards=own, count=1), Attach(what=Cards(match="that"), cards=it))
    return (If(condition=Compare(amount=Count(count=own)), then=attaches),)


@CLAUSE.reads_for_horde(
    "return|put a|an <kind> card put into (a|your) graveyard this way <destination>"
)
def one_of_the_dead(scene: Scene, kind: str, destination: Fields) -> Effects | None:
    """Of a card in any graveyard, the Horde takes one of its own."""
    last = None if scene.piecemeal else touched_by(scene.last)
    if not last or last.this_way not in ("destroyed", "sacrificed", "milled"):
        return None
    dead = Pick(Cards(match=f"those {kind}", zone="graveyard"), 1)
    return move(dead, destination) if last.cards.side != THEIRS else None


@CLAUSE.reads_for_horde("<dealt_with> <pick:first> or <pick:second>")
def all_these_or_all_those(dealt_with: OnCards, first: Pick, second: Pick) -> Effects | None:
    effect: Any = dealt_with
    modes = [aimed(pick, effect, helps=False) for pick in (first, second) if pick.count is None]
    return (Choose(modes=tuple(filter(None, modes))),) if len(modes) == 2 and all(modes) else None


@SECOND_TRY.reads_for_horde("<words> with total mana value <amount> or less <rest>")
def within_a_total(scene: Scene, words: Words, amount: Amount, rest: Words) -> Said | None:
    said = read_sentence([*words, *rest], scene) if find(words, "any number of") else None
    match said.effects if said else ():
        case (May(then=(Move(count=None) as move,)) as may,) if said and move.cards.side == YOURS:
            within = move.model_copy(update={"total_mana_value": amount})
            return said._replace(effects=(may.model_copy(update={"then": (within,)}),))
    return None


@SECOND_TRY.reads_for_horde("<words> with different names <rest>")
def one_of_each_name(scene: Scene, words: Words, rest: Words) -> Said | None:
    said = read_sentence([*words, *rest], scene) if find(words, "any number of") else None
    match said.effects if said else ():
        case (May(then=(Move(count=None) as move,)) as may,) if said and move.cards.side == YOURS:
            different = move.model_copy(update={"different": True})
            return said._replace(effects=(may.model_copy(update={"then": (different,)}),))
    return None


@CLAUSE.reads_for_horde(
    "prevent all [<in_combat>] damage that would be dealt to <doer:pick> this turn",
    "prevent all [<in_combat>] damage that would be dealt this turn to <doer:pick>",
)
def shield_for_a_turn(pick: Pick, in_combat: bool = False) -> Effects | None:
    keywords = ("takes no combat damage" if in_combat else "takes no damage",)
    if pick.count is None and not pick.cards.terms.pointer:
        later_ones_too = Lasts(statics=(Boost(cards=pick.cards, keywords=keywords),))
        return (later_ones_too,) if pick.cards.side == YOURS else None
    return aimed(pick, Pump(keywords=keywords), helps=True)


IN_COMBAT = Phrase("in_combat", {"combat": True}.get)


CLAUSE.reads("~ deal|deals <amount> damage to itself")(
    lambda scene, amount: (Hit(amount=amount),) if scene.itself == SELF else None
)
