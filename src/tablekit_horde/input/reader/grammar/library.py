"""The grammar of the library's top: "look at the top four cards", "put the rest on the bottom"."""

from tablekit_horde.input.reader.grammar.effects import move
from tablekit_horde.input.reader.grammar.nouns import ZONE, limited
from tablekit_horde.input.reader.scene import Effects, Scene
from tablekit_horde.input.reader.speech import CLAUSE, CONDITION, IT, PICK, Fields, Pick
from tablekit_horde.rules.cards import Amount, Cards, Compare, Condition, Count, Move, Reveal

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
    "the (rest|other|rest of the cards|rest of the revealed cards|revealed cards|other cards)",
    "all [other] cards revealed this way",
    "all other revealed cards",
)
def the_rest(scene: Scene) -> Cards | None:
    return REVEALED if scene.revealed else None


@ZONE.reads("from among (them|those cards|the revealed cards)", "revealed this way")
def among_the_revealed(scene: Scene) -> Fields | None:
    return {"zone": "revealed"} if scene.revealed else None


@PICK.reads("[<up_to>] <amount> of (them|those cards)")
def some_of_them(scene: Scene, amount: Amount, up_to: bool = False) -> Pick | None:
    cards = REVEALED if scene.revealed else scene.it
    return Pick(cards, amount, up_to) if cards and cards.zone != "battlefield" else None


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
