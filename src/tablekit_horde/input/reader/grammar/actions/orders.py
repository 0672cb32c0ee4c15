"""The grammar of the rarer things that happen to cards, hands and graveyards."""

from tablekit_horde.input.reader.grammar.terms.nouns import limited
from tablekit_horde.input.reader.phrase import Phrase
from tablekit_horde.input.reader.pointing import after, forgetting
from tablekit_horde.input.reader.scene import (
    EACH_OPPONENT,
    OPPONENT,
    THAT_OPPONENT,
    THEIRS,
    YOU,
    Effects,
    Said,
    Scene,
    Words,
)
from tablekit_horde.input.reader.sentences import read_effects, within
from tablekit_horde.input.reader.speech import CLAUSE, CONDITION, DEED, PASSAGE, Deed, Fields, Pick
from tablekit_horde.input.reader.targets import aimed
from tablekit_horde.rules.cards import (
    Amount,
    Boost,
    Cards,
    Choose,
    Compare,
    Counters,
    Destination,
    DrawDiscardMill,
    Held,
    Idle,
    Lasts,
    Move,
    Pump,
    Repeat,
    Tap,
    Venture,
    Who,
    walk,
)

_MOST_TO_SHARE = 8

WHOSE = Phrase[Who]("whose")
WHOSE.means(YOU, "your")
WHOSE.means(OPPONENT, "target (player's|opponent's)")
WHOSE.means(EACH_OPPONENT, "each opponent's")
WHOSE.means("each player", "each player's")
WHOSE.means("defender", "defending player's")
WHOSE.reads("that player's")(lambda scene: scene.player)


@CLAUSE.reads("exile [all [<kind>] cards from] <whose> graveyard")
def exile_a_graveyard(whose: Who, kind: str = "card") -> Effects | None:
    move = Move(who=whose, cards=Cards(match=kind, zone="graveyard"), to="exile")
    return (move,) if whose in (OPPONENT, "defender") else None


@CLAUSE.reads("exile the top (card|<amount> cards) of <whose> library [face down]")
def exile_top(whose: Who, amount: Amount = 1) -> Effects:
    return (DrawDiscardMill(do="exile top", who=whose, count=amount),)


@DEED.reads("exile|exiles their graveyard")
def exile_own_graveyard() -> Deed:
    return lambda who: (Move(who=who, cards=Cards(zone="graveyard"), to="exile"),)


@DEED.reads("discard|discards a|an <kind> card [at random]")
def discard_a_kind(kind: str) -> Deed:
    cards = Cards(match=kind, zone="hand")
    return lambda who: (Move(who=who, cards=cards, count=1, to="graveyard"),)


@DEED.reads("[reveals their hand and] discard|discards all <kind> cards")
def discard_all_of_a_kind(kind: str) -> Deed:
    return lambda who: (Move(who=who, cards=Cards(match=kind, zone="hand"), to="graveyard"),)


@DEED.reads(
    "shuffle|shuffles (your|their|the cards from their) hand and graveyard into your|their library"
)
def shuffle_all_in() -> Deed:
    zones = Cards(zone="hand"), Cards(zone="graveyard")
    return lambda who: tuple(Move(who=who, cards=cards, to="library") for cards in zones)


TAKEN = Phrase[str]("taken")
TAKEN.means("graveyard", ". (that|the) player discards (that card|it)")
TAKEN.means("exile", "(and|.) exile (that card|it)")


@PASSAGE.reads(
    "<player> reveals their hand (.|and) you choose a|an [<kind>] card [<limits>] from it"
    " [<limits>] <taken>",
    "look at <whose:player> hand and choose a|an [<kind>] card [<limits>] from it <taken>",
)
def pick_from_a_hand(
    scene: Scene, player: Who, taken: Destination, kind: str = "card", limits: Fields | None = None
) -> Said | None:
    cards = limited(kind, limits, zone="hand", side=THEIRS)
    if cards is None or player not in (OPPONENT, THAT_OPPONENT, "defender"):
        return None
    effects = (Move(cards=cards, count=1, to=taken),)
    return Said(effects, after(effects, scene)._replace(player=player, controller=None))


CLAUSE.reads_for_horde("~ attacks that player this combat if able")(lambda: ())


@PASSAGE.reads("choose (an|target) opponent [at random]")
def choose_an_opponent(scene: Scene) -> Said:
    return Said((), scene._replace(player=OPPONENT))


@PASSAGE.reads("repeat the following process <amount> times . <text>")
def repeat(scene: Scene, amount: Amount, text: Words) -> Said | None:
    effects = read_effects(text, scene) if text.count(".") == 1 else None
    return Said((Repeat(times=amount, then=effects),), forgetting(scene)) if effects else None


@CLAUSE.reads("<player:first> and <player:second> each <deed>")
def both_players(first: Who, second: Who, deed: Deed) -> Effects | None:
    one, other = deed(first), deed(second)
    return None if one is None or other is None else one + other


SOME_TARGETS = Phrase[Cards]("some_targets")
SOME_TARGETS.reads("(one or two|one , two , or three|any number of) target <permanents>")(
    lambda permanents, **_: permanents
)


@CLAUSE.reads("distribute <number> <counter> counters among <some_targets:cards>")
def distribute(number: int, counter: str, cards: Cards) -> Effects | None:
    """Each goes to a creature at random, so only a share-out with no limit can be played so."""
    one = aimed(Pick(cards, 1), Counters(name=counter), helps="-" not in counter)
    return one * number if one and number <= _MOST_TO_SHARE else None


@CLAUSE.reads("support <number>")
def support(scene: Scene, number: int) -> Effects | None:
    cards = Cards(match="creature" if scene.is_spell else "other creature")
    return aimed(Pick(cards, number, optional=True), Counters(), helps=True)


@CLAUSE.reads("tap or untap <target>")
def tap_or_untap(target: Cards) -> Effects | None:
    taps, untaps = (
        aimed(Pick(target, 1), Tap(do="tap"), False),
        aimed(Pick(target, 1), Tap(do="untap"), True),
    )
    return (Choose(modes=(taps, untaps)),) if taps and untaps else None


CLAUSE.reads("<it> assigns no combat damage this turn")(
    lambda it: aimed(Pick(it), Pump(keywords=("deals no combat damage",)), helps=False)
)


@CLAUSE.reads("regenerate <pick>")
def regenerate(pick: Pick) -> Effects | None:
    return aimed(pick, Pump(keywords=("regeneration",)), helps=True)


@CLAUSE.reads(
    "<doer:pick> gain|gains your choice of <keywords_to_choose:keywords> until end of turn"
)
def choice_of_keywords(pick: Pick, keywords: tuple[str, ...]) -> Effects | None:
    modes = [aimed(pick, Pump(keywords=(keyword,)), helps=True) for keyword in keywords]
    return (Choose(modes=tuple(filter(None, modes))),) if all(modes) else None


KEYWORDS_TO_CHOOSE = Phrase[tuple[str, ...]]("keywords_to_choose")
KEYWORDS_TO_CHOOSE.reads("<keyword:first> [,] or <keyword:last>")(lambda first, last: (first, last))
KEYWORDS_TO_CHOOSE.reads("<keyword> , <keywords_to_choose:rest>")(
    lambda keyword, rest: (keyword, *rest)
)


@CLAUSE.reads_for_horde("airbend <pick>")
def airbend(pick: Pick) -> Effects | None:
    effects = aimed(pick, Move(to="exile"), helps=False)
    if not effects or any(
        word.cards.side != THEIRS for word in walk(effects) if isinstance(word, Move)
    ):
        return None
    return within(effects, (Idle(why="airbent"),))


@CLAUSE.reads_for_horde("detain <pick>")
def detain(pick: Pick) -> Effects | None:
    keywords = ("can't attack", "can't block", "can't use abilities")
    held = Lasts(statics=(Boost(cards=Cards(match="host"), keywords=keywords),), until="upkeep")
    return aimed(pick, held, helps=False)


CLAUSE.reads_for_horde("[you] venture into the dungeon")(lambda: (Venture(),))
CLAUSE.reads_for_horde("you take the initiative")(lambda: (Venture(initiative=True),))
CONDITION.reads_for_horde("you have the initiative")(
    lambda: Compare(amount=Held(held="initiative"))
)
CONDITION.reads_for_horde("you've completed a dungeon")(
    lambda: Compare(amount=Held(held="dungeons completed"))
)
