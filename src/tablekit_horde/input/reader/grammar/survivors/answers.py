"""The grammar of a Survivor's answers: counterspells, removal and theft."""

from collections.abc import Sequence

from tablekit_horde.input.reader.grammar.compounds.sequels import amend_last
from tablekit_horde.input.reader.grammar.terms.nouns import any_of, bounded, limited
from tablekit_horde.input.reader.grammar.terms.picks import TARGET
from tablekit_horde.input.reader.phrase import Phrase
from tablekit_horde.input.reader.pointing import after, forgetting
from tablekit_horde.input.reader.scene import (
    OPPONENT,
    THAT_OPPONENT,
    THEIRS,
    YOU,
    YOURS,
    Effects,
    Said,
    Scene,
)
from tablekit_horde.input.reader.sentences import read_sentence
from tablekit_horde.input.reader.speech import (
    CLAUSE,
    DEED,
    FORM,
    IT,
    LIMIT,
    PICK,
    SEQUEL,
    Deed,
    Fields,
    Pick,
)
from tablekit_horde.input.reader.targets import aimed, changed
from tablekit_horde.rules.cards import (
    Boost,
    Cards,
    Choose,
    CounterSpell,
    Destroy,
    Lasts,
    May,
    Move,
    OnCards,
    Pump,
    Sacrifice,
    Shape,
    SingleOut,
    Steal,
    Tap,
    Who,
)

ANY_NUMBER = 1000
HOST, HELD = Cards(match="host"), Cards(match="held", zone="exile")
CREATURES = Cards(match="creature", side=THEIRS)

# Spells as targets.
SPELLS = Phrase[Cards]("spells")


@SPELLS.reads("[<kind>] spell|spells [<limits>]")
def spells(kind: str = "card", limits: Fields | None = None) -> Cards | None:
    return limited(kind, limits, zone="stack", side=THEIRS)


TARGET.reads_for_survivors(
    "target <spells> [you don't control|or ability|, activated ability , or triggered ability]",
    "target activated ability , triggered ability , or <spells>",
)(lambda spells: spells)
PICK.reads_for_survivors("all [other] <spells>", "each <spells> you don't control")(
    lambda spells: Pick(spells)
)
PICK.reads_for_survivors("[each of] any number of <target>")(
    lambda target: Pick(target, ANY_NUMBER, optional=True)
)
PICK.reads_for_survivors("[each of] one (or <number>|, two , or <number>) <target>")(
    lambda number, target: Pick(target, number, optional=True)
)
PICK.reads_for_survivors("target (player's|opponent's) graveyard", "that player's graveyard")(
    lambda: Pick(Cards(zone="graveyard", side=THEIRS))
)
IT.reads_for_survivors("that spell", "the spell")(
    lambda scene: Cards(match="that", zone="stack") if scene.spell else scene.it
)

PAYS = Phrase[bool]("pays")
PAYS.reads("unless (its controller|that player|they) pay|pays [twice] ($|{x}|{x}$) [<rest>]")(
    lambda rest=(): True if {"life", "and", ",", "or"}.isdisjoint(rest) else None
)


@SEQUEL.reads_for_survivors(
    "if <words> , counter that spell unless its controller pays $ instead",
    "if that player doesn't , <rest:words>",
)
def taxed_more(scene: Scene, words: list[str]) -> Said | None:
    return amend_last(scene, lambda last: last if getattr(last, "unless_paid", False) else None)


@FORM.reads_for_survivors("counter <pick> <pays>")
def taxed(scene: Scene, pick: Pick, pays: bool) -> Said | None:
    effects = counter(pick, pays)
    return Said(effects, after(effects, scene)) if effects else None


@CLAUSE.reads_for_survivors("counter <pick>")
def counter(pick: Pick, pays: bool = False) -> Effects | None:
    on_the_stack = pick.cards.zone == "stack"
    return aimed(pick, CounterSpell(unless_paid=pays), helps=False) if on_the_stack else None


@SEQUEL.reads_for_survivors(
    "if (that spell|a permanent spell|that <kind> spell) is countered this way ,"
    " (exile it|put it <destination>) instead of [putting it] into (its owner's|that player's)"
    " graveyard"
)
def countered_to(scene: Scene, destination: Fields | None = None, kind: str = "") -> Said | None:
    to = (destination or {"to": "exile"})["to"]
    return amend_last(
        scene, lambda last: last.model_copy(update={"to": to}) if last.do == "counter" else None
    )


@CLAUSE.reads_for_survivors("return|put target spell or <permanents> <destination>")
def spell_or_permanent(permanents: Cards, destination: Fields) -> Effects:
    kinds = (Cards(zone="stack", side=THEIRS), changed(permanents, side=THEIRS))
    return (Choose(modes=tuple((Move(cards=one, count=1, **destination),) for one in kinds)),)


# Several kinds at once.
DEALT_WITH = Phrase[OnCards]("dealt_with")
DEALT_WITH.means(Destroy(), "destroy")
DEALT_WITH.means(Move(to="exile"), "exile")
DEALT_WITH.means(Tap(do="tap"), "tap")
PICKS = Phrase[tuple[Pick, ...]]("picks")
PICKS.reads("<pick:first> (and|, and|and/or|, and/or) <pick:last>")(
    lambda first, last: (first, last)
)
PICKS.reads("<pick> , <picks>")(lambda pick, picks: (pick, *picks))


def as_one(picks: tuple[Pick, ...]) -> tuple[Pick, ...]:
    """All of several kinds in one place go together."""
    first = picks[0].cards
    if all(p.count is None and changed(p.cards, match=first.match) == first for p in picks):
        kinds = [pick.cards.match for pick in picks]
        if kind := any_of(*kinds):
            return (Pick(changed(first, match=kind)),)
    return picks


@CLAUSE.reads_for_survivors("<dealt_with> <picks>", "return <picks> <destination>", last=True)
def several(
    picks: tuple[Pick, ...], dealt_with: OnCards | None = None, destination: Fields | None = None
) -> Effects | None:
    effect, picks = dealt_with or Move(**(destination or {})), as_one(picks)
    each = [aimed(pick, effect, helps=False) for pick in picks]  # type: ignore[arg-type]
    return None if None in each else tuple(one for some in each for one in some or ())


# All of one name. The target picks the name, and `twins` stands for the words that refer to it.
PICK.reads_for_survivors("all twins")(
    lambda: Pick(Cards(match="permanent", side=THEIRS, twins=True))
)


@FORM.reads_for_survivors(
    "[<words>] <target> and (all|each) other <kind> [(its controller|that player) controls|your"
    " opponents control] with the same name as that <trait> [<rest>]"
)
def of_one_name(
    scene: Scene,
    target: Cards,
    kind: str,
    trait: str,
    words: Sequence[str] = (),
    rest: Sequence[str] = (),
) -> Said | None:
    helps = any(word.startswith("+") for word in rest)
    said = read_sentence([*words, "all", "twins", *rest], scene)
    if said is None or helps or target.zone != "battlefield" or target.side == YOURS:
        return None
    if not all(isinstance(effect, OnCards) for effect in said.effects):
        return None
    first = SingleOut(cards=changed(target, side=THEIRS, whose=None), count=1)
    return Said((first, *said.effects), forgetting(said.scene))


# Exile for a time.
@CLAUSE.reads_for_survivors("exile <pick> until ~ leaves the battlefield")
def banish(pick: Pick) -> Effects | None:
    return aimed(pick, Move(to="exile", hold=True), helps=False)


@CLAUSE.reads_for_survivors("return the exiled card|cards <destination>")
def release(scene: Scene, destination: Fields) -> Effects | None:
    return (Move(cards=HELD, **destination),) if scene.last is None else None


# Theft.
@CLAUSE.reads_for_survivors("put|return <pick> onto|to the battlefield [tapped] under your control")
def reanimate(pick: Pick) -> Effects | None:
    cards = pick.cards
    if cards.side == YOURS or cards.zone not in ("graveyard", "exile"):
        return None
    fields = {"cards": changed(cards, whose=None), "count": pick.count, "up_to": pick.optional}
    return (Move(to="battlefield", controller=YOU).model_copy(update=fields),)


UNTIL = Phrase[str]("until")
UNTIL.means("end of turn", "until end of turn", "this turn", "this combat")
UNTIL.means("upkeep", "until your next turn")


def lasting(pick: Pick, until: str, *statics: Boost | Shape) -> Effects | None:
    """Static abilities, whose `cards` are `host`, on a pick for a time."""
    return aimed(pick, Lasts.model_validate({"statics": statics, "until": until}), helps=False)


@CLAUSE.reads_for_survivors("[you] gain control of <pick> [<until>]")
def take_control(pick: Pick, until: str | None = None) -> Effects | None:
    if until:
        return lasting(pick, until, Shape(cards=HOST, controller=YOU))
    return aimed(pick, Steal(), helps=False)


CLAUSE.reads_for_survivors("[you] gain control of <pick> for as long as <it_stays>")(
    lambda pick, it_stays: take_control(pick, it_stays)
)
IT_STAYS = Phrase[str]("it_stays")
IT_STAYS.means("leaves", "you control ~", "~ remains on the battlefield")


@CLAUSE.reads_for_survivors("untap <pick> and gain control of it|them <until>")
def borrow(pick: Pick, until: str) -> Effects | None:
    taken = take_control(pick, until)
    return taken and (*taken, Tap(do="untap", cards=Cards(match="those", side=THEIRS)))


CLAUSE.reads_for_survivors("<it> gain|gains haste [until end of turn]")(
    lambda it: (Pump(cards=it, keywords=("haste",)),)
)


# What the Horde has no use for.
@FORM.reads_for_survivors(
    "(<player>|that player) may search their library for [up to <number>|that many] [a] [basic]"
    " land card|cards <rest>"
)
def no_land(scene: Scene, rest: list[str], player: Who = OPPONENT, number: int = 1) -> Said | None:
    return Said((), scene) if player not in (YOU, "each player") else None


@DEED.reads(
    "chooses [up to] <number> <permanents> they control (, then|and) sacrifices the rest",
    "sacrifices all <permanents> they control except for <number>",
)
def keeps(number: int, permanents: Cards) -> Deed:
    cards = changed(permanents, side=YOURS)
    return lambda who: (Sacrifice(who=who, cards=cards, count=number, all_but=True),)


@CLAUSE.reads_for_survivors(
    "the owner of <target> puts it on (their choice of the top or bottom|the top or bottom) of"
    " their library",
    "<owner_of:target> puts it on (their choice of the top or bottom|the top or bottom) of their"
    " library",
)
def top_or_bottom(target: Cards) -> Effects:
    cards, it = changed(target, side=THEIRS), Cards(match="that", side=THEIRS)
    top, bottom = Move(cards=it, to="top"), Move(cards=it, to="bottom")
    return (SingleOut(cards=cards, count=1), May(who=OPPONENT, then=(top,), otherwise=(bottom,)))


OWNER_OF = Phrase[Cards]("owner_of")
OWNER_OF.reads("target creature's owner")(lambda: CREATURES)
OWNER_OF.reads("target nonland permanent's owner")(lambda: Cards(match="non-land permanent"))
CLAUSE.reads("the owner of <target> shuffles it into their library")(
    lambda target: aimed(Pick(target, 1), Move(to="library"), helps=False)
)


LIMIT.reads_for_survivors("[that's] attacking you [or a planeswalker you control]")(
    lambda: {"match": "attacking", "side": THEIRS}
)
# The Horde's spell is aimed on the table, which sees whether it is such a one.
TARGET.reads_for_survivors(
    "target <spells> [or ability] that targets you",
    "target <spells> [or ability] that targets [you or] (a|an) <permanents>",
)(lambda spells, permanents=None: spells)
# "Destroy target creature if it's blue": nobody would choose another.
LIMIT.reads_for_survivors("if it's [a|an] <kind>")(lambda kind: {"match": kind})
LIMIT.reads_for_survivors("if (it has <measure>|its <measure> is) <amount> [or <loose_word:way>]")(
    bounded
)


@CLAUSE.reads_for_survivors(
    "<dealt_with> [<up_to>] [one] target <trait:first> , [<trait:second> ,] [<trait:third> ,] or"
    " <permanents:last>",
    "<dealt_with> [<up_to>] [one] target <kind:first> or <permanents:last>",
    last=True,
)
def either_kind(
    dealt_with: OnCards,
    first: str,
    last: Cards,
    second: str = "",
    third: str = "",
    up_to: bool = False,
) -> Effects | None:
    """The last kind has limits of its own, so the two are modes, told apart by the target."""
    plain = Cards(match="|".join(filter(None, (first, second, third))), side=last.side)
    modes = [aimed(Pick(cards, 1, up_to), dealt_with, helps=False) or () for cards in (plain, last)]  # type: ignore[arg-type]
    return (Choose(modes=tuple(modes)),) if all(modes) else None


@FORM.reads_for_survivors("for (each opponent|any number of opponents) , <rest>")
def one_opponent(scene: Scene, rest: list[str]) -> Said | None:
    return read_sentence(rest, scene._replace(player=THAT_OPPONENT))


CLAUSE.reads_for_survivors("<pick> don't untap during that player's next untap step")(
    lambda pick: aimed(pick, Tap(do="freeze"), helps=False)
)
