"""The grammar of the library's top: "look at the top four cards", "put the rest on the bottom"."""

from typing import Any

from tablekit_horde.input.reader.grammar.actions.effects import DESTINATION, move
from tablekit_horde.input.reader.grammar.terms.nouns import ZONE, limited, none_of
from tablekit_horde.input.reader.phrase import Phrase
from tablekit_horde.input.reader.pointing import after, forgetting
from tablekit_horde.input.reader.scene import YOURS, Effects, Said, Scene, Words
from tablekit_horde.input.reader.sentences import read_effects
from tablekit_horde.input.reader.speech import (
    CLAUSE,
    CONDITION,
    COUNTED,
    DEED,
    IT,
    PASSAGE,
    PICK,
    SECOND_TRY,
    SEQUEL,
    Deed,
    Fields,
    Pick,
)
from tablekit_horde.input.reader.targets import changed
from tablekit_horde.rules.cards import (
    Amount,
    Ask,
    Cards,
    Compare,
    Condition,
    Count,
    DrawDiscardMill,
    Idle,
    May,
    Move,
    Reveal,
    Sum,
)
from tablekit_horde.rules.cards.phrases import kind_phrase

REVEALED = Cards.model_construct(zone="revealed")

CLAUSE.reads("[you] look at the top (card|<amount> cards) of your library")(
    lambda amount=1: (Reveal(count=amount, shown=False),)
)
CLAUSE.reads("[you] reveal the top (card|<amount> cards) of your library")(
    lambda amount=1: (Reveal(count=amount),)
)


@CLAUSE.reads(
    "reveal cards from the top of your library until you reveal"
    " <amount> <kind> card|cards [<limits>]"
)
def reveal_until(amount: Amount, kind: str, limits: Fields | None = None) -> Effects | None:
    until = limited(kind, limits, zone="revealed")
    return (Reveal(count=amount, until=until),) if until else None


@IT.reads(
    "the (rest|other|rest of the cards|rest of those cards"
    "|rest of the revealed cards|revealed cards|other cards)",
    "all [other] cards revealed this way",
    "all other revealed cards",
    "all revealed cards not cast this way",
)
def the_rest(scene: Scene) -> Cards | None:
    return REVEALED if scene.revealed else None


@ZONE.reads("from among (them|those cards|the revealed cards)", "revealed this way")
def among_the_revealed(scene: Scene) -> Fields | None:
    return {"zone": "revealed"} if scene.revealed else None


@PICK.reads("[<up_to>] <amount> of (them|those cards|those <trait>)")
def some_of_them(scene: Scene, amount: Amount, up_to: bool = False, trait: str = "") -> Pick | None:
    cards = REVEALED if scene.revealed else scene.it
    if cards is None or (cards.zone == "battlefield" and (scene.last or cards.side != YOURS)):
        return None
    if trait and (scene.revealed or scene.last):
        return None  # Those could be the cards that set the trigger off.
    several = cards.zone != "battlefield" or cards.terms.pointer in (None, "those")
    return Pick(cards, amount, up_to) if several else None


PICK.reads("one")(lambda scene: Pick(REVEALED, 1) if scene.revealed else None)


@CLAUSE.reads(
    "reveal <pick> (and|, then) put (it|that card|them|those cards|the revealed cards)"
    " <destination>"
)
def reveal_and_take(pick: Pick, destination: Fields) -> Effects | None:
    return move(pick, destination) if pick.cards.zone == "revealed" else None


@CLAUSE.reads("put <pick> <destination> (and|,|, and) <pick:rest> <destination:elsewhere>")
def sort_out(pick: Pick, destination: Fields, rest: Pick, elsewhere: Fields) -> Effects | None:
    first, second = move(pick, destination), move(rest, elsewhere)
    return first + second if first and second and rest.cards.zone == "revealed" else None


# A random order is as good as the one that they are in.
CLAUSE.reads(
    "put (them|those cards|the rest) back [on top of your library] in any order",
    "reveal (it|that card)",
)(lambda scene: () if scene.revealed else None)


@DEED.reads_for_horde(
    "<digs:do> cards from the top of their library until they (reveal|exile) <amount> <kind>"
    " card|cards [<buries>]"
)
def digs_down(do: Any, amount: Amount, kind: str, buries: bool = False) -> Deed | None:
    until = Cards(match=kind, zone="revealed")
    whole = buries == (do == "mill")
    return (
        (lambda who: (DrawDiscardMill(do=do, who=who, count=amount, until=until),))
        if whole
        else None
    )


DIGS = Phrase("digs", {"reveals": "mill", "exiles": "exile top"}.get)
BURIES = Phrase[bool]("buries")
BURIES.means(True, ", then puts (those cards|all cards revealed this way) into their graveyard")


CONDITION.reads_for_horde("you (didn't|don't) put a card <destination> this way")(
    lambda scene, destination: Compare(amount="noted", at_most=0) if scene.counted_picks else None
)


@CLAUSE.reads("[you] seek <amount> [<kind>] card|cards [<limits>]")
def seek(amount: Amount, kind: str = "card", limits: Fields | None = None) -> Effects | None:
    cards = limited(kind, limits, zone="library")
    return (Move(cards=cards, count=amount, to="hand"),) if cards else None


@CONDITION.reads("<bound> <kind> card|cards is|are|was|were revealed this way")
def were_revealed(scene: Scene, bound: Fields, kind: str) -> Condition | None:
    fresh = scene.last is not None and scene.last.do == "reveal"
    return (
        Compare(amount=Count(count=Cards(match=kind, zone="revealed")), **bound) if fresh else None
    )


@SEQUEL.reads_for_horde(
    "if you don't (cast (it|that card)|put (it|the card|that card) <destination>) ,"
    " [<you_may:may>] put (it|that card) <destination:elsewhere>"
)
def if_it_is_still_there(
    scene: Scene, elsewhere: Fields, destination: Fields | None = None, may: bool = False
) -> Said | None:
    """Whatever the reason, the card is then all that is turned up."""
    if not scene.revealed:
        return None
    moves = (Move(cards=REVEALED, **elsewhere),)
    return Said((May(then=moves),) if may else moves, forgetting(scene))


@SECOND_TRY.reads_for_horde(
    "exile cards from the top of your library until you exile a|an <trait> card"
)
def exile_until(scene: Scene, trait: str) -> Said | None:
    """It is the last of them that "that card" means."""
    passed = trait.removeprefix("non-") if trait.startswith("non-") else none_of(trait)
    if passed is None or " " in trait:
        return None
    found = changed(REVEALED, match=trait)
    last = Move(cards=found, to="exile")
    effects = (Reveal(until=found), Move(cards=changed(REVEALED, match=passed), to="exile"), last)
    return Said(effects, after((last,), scene)._replace(piecemeal=True, that_much=None))


DESTINATION.reads_for_horde("into <owners> library <ordinal> from the top")(
    lambda owners, ordinal: {"to": "top", "depth": ordinal - 1}
)


@CLAUSE.reads("return <pick> <destination> except for (<trait:kind>|<either:kind>)")
def all_but(pick: Pick, destination: Fields, kind: str) -> Effects | None:
    barred = none_of(kind)
    cards = changed(pick.cards, match=f"{pick.cards.match} {barred}")
    return move(Pick(cards), destination) if barred and pick.count is None else None


@PASSAGE.reads_for_horde("each player reveals the top card of their library . <text>")
def parley(scene: Scene, text: Words) -> Said | None:
    effects = read_effects(text, scene._replace(all_revealed=True))
    shown = Idle(why="all reveal")
    return Said((shown, Reveal(), *effects), forgetting(scene)) if effects else None


@COUNTED.reads_for_horde("<kind> card|cards revealed this way", last=True)
def among_all_the_tops(scene: Scene, kind: str) -> Amount | None:
    cards = Cards(match=kind, zone="revealed")
    theirs = Ask(ask=f"How many {kind_phrase(cards)} did the Survivors reveal?")
    both = Sum(sum=(Count(count=cards), Sum(sum=(theirs,), most="survivors")))
    return both if scene.all_revealed else None
