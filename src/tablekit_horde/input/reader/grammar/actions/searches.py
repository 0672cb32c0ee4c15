"""The grammar of searching a library. The Horde finds a card at random among those that fit.

"Up to" so many is one decision: all of them, or none.
"""

from collections.abc import Sequence
from string import capwords

from tablekit_horde.input.reader.grammar.terms.nouns import limited
from tablekit_horde.input.reader.phrase import Phrase
from tablekit_horde.input.reader.pointing import forgetting
from tablekit_horde.input.reader.scene import OPPONENT, THEIRS, YOU, Effects, Said, Scene, Words
from tablekit_horde.input.reader.sentences import read_sentence
from tablekit_horde.input.reader.speech import CLAUSE, DEED, PASSAGE, Deed, Fields, Pick
from tablekit_horde.input.reader.targets import aimed, changed
from tablekit_horde.rules.cards import Amount, Cards, May, Move, Who

SOUGHT_KIND = Phrase[Cards]("sought_kind")


@SOUGHT_KIND.reads("[<kind>] card|cards [<limits>]", "<either_card:kind>")
def sought_kind(kind: str = "card", limits: Fields | None = None) -> Cards | None:
    return None if {"side", "zone"} & set(limits or ()) else limited(kind, limits, zone="library")


@SOUGHT_KIND.reads("card|cards named <words>")
def by_name(words: Words) -> Cards | None:
    # A list of names, or one with the card's own name in it, is not read.
    plain = len(words) < 7 and not {"~", "and", "or", "and/or", "put", "reveal"} & set(words)
    name = capwords(" ".join(words).replace(" ,", ","))
    return Cards(zone="library", named=name) if plain and words[-1] != "," else None


@SOUGHT_KIND.reads("basic <either> card|cards")
def basic_lands(either: str) -> Cards | None:
    return sought_kind(f"basic {either}")


SOUGHT = Phrase[Pick]("sought")
SOUGHT.reads("any <sought_kind:cards>")(lambda cards: Pick(cards, 1))
SOUGHT.reads("any number of <sought_kind:cards>")(lambda cards: Pick(cards, optional=True))


@SOUGHT.reads("[<up_to>] <amount> <sought_kind:cards>")
def so_many(amount: Amount, cards: Cards, up_to: bool = False) -> Pick:
    return Pick(cards, amount, up_to)


SHOWN = "[[and] (reveal|reveals) (it|them|that card|those cards) [,]]"
THEM = "(it|them|that card|those cards|the card)"

TAKEN = Phrase[Fields]("found_goes")
TAKEN.reads(f"[,] {SHOWN} [and] put|puts {THEM} <destination>")(lambda destination: destination)
TAKEN.means({"to": "exile"}, f"[,] [and] exile|exiles {THEM}")
TAKEN.means(
    {"to": "top"},
    f"[,] {SHOWN} [.] [then] shuffle|shuffles and put|puts {THEM} on top [of it] [in any order]",
)

DIFFERENT = Phrase[bool]("of_different_names")
DIFFERENT.means(True, "(with|that each have|that have) different names")


@DEED.reads(
    "search|searches your|their library [and/or graveyard] for <sought>"
    " [<of_different_names:different>] <found_goes> [[,] (then|and) (shuffle|shuffles)]"
)
def search(sought: Pick, found_goes: Fields, different: bool = False) -> Deed:
    move = Move(different=different, **found_goes)

    def deed(who: Who) -> Effects | None:
        if who == YOU:
            found = aimed(Pick(sought.cards, sought.count), move, helps=True)
            return (May(then=found),) if found and sought.optional else found
        fields = {"who": who, "cards": sought.cards, "count": sought.count}
        return None if different or sought.count is None else (move.model_copy(update=fields),)

    return deed


@CLAUSE.reads(
    f"search your library for [up to] two <sought_kind:cards> , {SHOWN} [and] put one"
    " <destination> and the other <destination:second> , then shuffle"
)
def search_for_two(cards: Cards, destination: Fields, second: Fields) -> Effects:
    return tuple(Move(cards=cards, count=1, **where) for where in (destination, second))


# Every search shuffles.
CLAUSE.means((), "if you (search|searched) your library this way , shuffle")
CLAUSE.reads("each player who searched their library this way shuffles")(lambda: ())


@PASSAGE.reads_for_horde(
    "[<words> , then] search <whose> library for [up to] <number> <sought_kind:cards> and"
    " (exile (it|them)|put them <destination>) . then that player shuffles"
)
def search_theirs(
    scene: Scene,
    whose: Who,
    number: int,
    cards: Cards,
    words: Sequence[str] = (),
    destination: Fields | None = None,
) -> Said | None:
    """It takes as many as it may, at random among those that fit."""
    first = read_sentence(list(words), scene) if words else Said((), scene)
    to = (destination or {"to": "exile"})["to"]
    if first is None or whose not in (OPPONENT, "defender") or to not in ("exile", "graveyard"):
        return None
    found = Move(cards=changed(cards, side=THEIRS, whose=whose), count=number, to=to, target=False)
    return Said((*first.effects, found), forgetting(first.scene))
