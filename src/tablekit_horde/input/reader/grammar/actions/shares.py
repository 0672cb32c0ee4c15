"""The grammar of shares and totals: "a third of their life", "life total becomes 10"."""

from typing import Any

from tablekit_horde.input.reader.grammar.actions.players import HANDFUL, OWN
from tablekit_horde.input.reader.grammar.terms.amounts import TERM
from tablekit_horde.input.reader.phrase import Phrase
from tablekit_horde.input.reader.pointing import forgetting
from tablekit_horde.input.reader.scene import OPPONENT, YOU, YOURS, Effects, Said, Scene, Words
from tablekit_horde.input.reader.sentences import read_sentence
from tablekit_horde.input.reader.speech import CLAUSE, DEED, PASSAGE, VALUE, Deed, Pick
from tablekit_horde.input.reader.wording import split
from tablekit_horde.rules.cards import (
    Amount,
    Ask,
    Cards,
    Compare,
    Count,
    DiscardHand,
    DrawDiscardMill,
    Effect,
    If,
    Life,
    Sacrifice,
    Sum,
    ThisWay,
    Who,
)

SHARE = Phrase[int]("share")
SHARE.means(2, "half [of]")
SHARE.means(3, "a third of")
SHARE.means(10, "a tenth of")


def _share_of(whole: Amount, share: int, rounded: Any) -> Amount:
    return Sum(sum=(whole,), divide=share, round=rounded)


@OWN.reads_for_horde("<share> the <permanents> <rounded>")
def share_of_a_board(share: int, permanents: Cards, rounded: str) -> Pick | None:
    one_players = permanents.whose or permanents.side == YOURS
    return (
        Pick(permanents, _share_of(Count(count=permanents), share, rounded))
        if one_players
        else None
    )


@HANDFUL.reads_for_horde("<share> the <cards> <rounded>")
def share_of_a_hand(share: int, cards: Cards, rounded: str) -> Amount | None:
    one_players = cards.whose or cards.side == YOURS
    return _share_of(Count(count=cards), share, rounded) if one_players else None


@CLAUSE.reads_for_horde("<player> <digging:do> [the top] <share> their library <rounded>")
def share_of_a_library(player: Who, do: Any, share: int, rounded: str) -> Effects | None:
    size = Ask(ask="How many cards are in that Survivor's library?", default=60)
    count = _share_of(size, share, rounded)
    return (
        None
        if player == YOU or "each" in player
        else (DrawDiscardMill(do=do, who=player, count=count),)
    )


DIGGING = Phrase("digging", {"mills": "mill", "exiles": "exile top"}.get)


def _greater(one: Amount, other: Amount) -> Amount:
    return Sum(sum=(one, other, Sum(sum=(Sum(sum=(one,), most=other),), times=-1)))


VALUE.reads_for_horde("<term:one> or <term:other> , whichever is greater")(_greater)


@TERM.reads_for_horde("the greatest number of cards a player discarded this way")
def most_discarded(scene: Scene) -> Amount | None:
    if scene.last != DiscardHand(who="each player"):
        return None
    theirs = Ask(ask="What is the most cards that one Survivor discarded?", default=3)
    return _greater(ThisWay(this_way="discarded"), theirs)


@DEED.reads_for_horde("lose|loses a third of their|your life <rounded>")
def third_of_life(rounded: str) -> Deed:
    """As a halving, it hits the shared life once."""
    loss = Life(do="lose life", who=OPPONENT, amount=_share_of("life", 3, rounded))
    return lambda who: () if who == YOU else (loss,)


@PASSAGE.reads_for_horde("<everyone> <words> . round <loose_word:way> each time")
def rounding_each_time(scene: Scene, everyone: bool, words: Words, way: str) -> Said | None:
    who = ["each", "player" if everyone else "opponent"]
    effects: list[Effect] = []
    for deed in split([word for word in words if word != "then"], ","):
        said = read_sentence([*who, *deed, ",", "rounded", way], scene)
        if said is None:
            return None
        effects += said.effects
    return Said(tuple(effects), forgetting(scene))


@CLAUSE.reads_for_horde("<whose> life total becomes <number>")
def life_becomes(whose: Who, number: int) -> Effects | None:
    """The Horde has no life total, and the Survivors share one."""
    if whose in (YOU, "each player"):
        return None
    above, below = Sum(sum=("life", -number)), Sum(sum=("life", -number), times=-1)
    loses = Life(do="lose life", who=OPPONENT, amount=above)
    gains = Life(do="gain life", who=OPPONENT, amount=below)
    return (If(condition=Compare(amount=above), then=(loses,), otherwise=(gains,)),)


KINDS_KEPT = Phrase[tuple[str, ...]]("kinds_kept")
KINDS_KEPT.reads("and a|an <trait>")(lambda trait: (trait,))
KINDS_KEPT.reads("a|an <trait> [,] <kinds_kept:rest>")(lambda trait, rest: (trait, *rest))
_PERMANENT_TYPES = ("artifact", "battle", "creature", "enchantment", "land", "planeswalker")


@DEED.reads_for_horde(
    "chooses <kinds_kept:kinds> from among the <kind> they control , then sacrifices the rest",
    "chooses from among the <kind> they control <kinds_kept:kinds> , then sacrifices the rest",
    "chooses a permanent they control of each permanent type and sacrifices the rest",
)
def keeps_one_of_each(kinds: Any = _PERMANENT_TYPES, kind: str = "permanent") -> Deed | None:
    if not set(kinds) <= set(_PERMANENT_TYPES):
        return None
    return lambda who: (Sacrifice(who=who, cards=Cards(match=kind), keeping=kinds),)
