"""The grammar of a Survivor's answers: counterspells, fogs, theft, and damage where they choose."""

from tablekit_horde.input.reader.grammar.effects import VICTIM, Victim, player_hit
from tablekit_horde.input.reader.grammar.nouns import bounded, limited
from tablekit_horde.input.reader.grammar.picks import TARGET
from tablekit_horde.input.reader.grammar.sequels import amend_last
from tablekit_horde.input.reader.phrase import Phrase
from tablekit_horde.input.reader.pointing import after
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
    SELF,
    Amount,
    Ask,
    Boost,
    Cards,
    Choose,
    Count,
    CounterSpell,
    Destroy,
    Fog,
    Hit,
    Idle,
    Lasts,
    Life,
    Limit,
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
_CREATURES = Cards(match="creature", side=THEIRS)

# Spells as targets.
SPELLS = Phrase[Cards]("spells")


@SPELLS.reads("[<kind>] spell|spells [<limits>]")
def spells(kind: str = "card", limits: Fields | None = None) -> Cards | None:
    return limited(kind, limits, zone="stack", side=THEIRS)


TARGET.reads_for_survivors(
    "target <spells> [or ability|, activated ability , or triggered ability]",
    "target activated ability , triggered ability , or <spells>",
)(lambda spells: spells)
PICK.reads_for_survivors("all [other] <spells>")(lambda spells: Pick(spells))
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


@CLAUSE.reads_for_survivors("<dealt_with> <picks>", "return <picks> <destination>", last=True)
def several(
    picks: tuple[Pick, ...], dealt_with: OnCards | None = None, destination: Fields | None = None
) -> Effects | None:
    effect = dealt_with or Move(**(destination or {}))
    first = picks[0].cards
    if all(p.count is None and changed(p.cards, match=first.match) == first for p in picks):
        kinds = [pick.cards.match for pick in picks]
        if " " not in "".join(kinds) and not first.terms.pointer:
            picks = (Pick(changed(first, match="|".join(kinds))),)  # They go together.
    each = [aimed(pick, effect, helps=False) for pick in picks]  # type: ignore[arg-type]
    return None if None in each else tuple(one for some in each for one in some or ())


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


@CLAUSE.reads_for_survivors("untap <pick> and gain control of it|them <until>")
def borrow(pick: Pick, until: str) -> Effects | None:
    taken = take_control(pick, until)
    return taken and (*taken, Tap(do="untap", cards=Cards(match="those", side=THEIRS)))


CLAUSE.reads_for_survivors("<it> gain|gains haste [until end of turn]")(
    lambda it: (Pump(cards=it, keywords=("haste",)),)
)

# Fogs.
_BY = "that would be dealt [to you|to players|to you and <kind> you control] [this turn]"
CLAUSE.reads_for_survivors(
    f"prevent all combat damage {_BY} [by (attacking creatures|creatures|unblocked creatures)]"
    f" [this turn]",
)(lambda kind="": (Fog(),))


@CLAUSE.reads_for_survivors(
    f"prevent all [combat] damage {_BY} [to and dealt] by <doer:pick> [this turn]",
    "prevent all [combat] damage [that] <doer:pick> would deal [to you] this turn",
)
def disarm(pick: Pick, kind: str = "") -> Effects | None:
    harmless = ("deals no combat damage",)
    if pick.count is None and not pick.cards.terms.pointer:
        return (
            Lasts(
                statics=(
                    Boost(cards=changed(pick.cards, side=THEIRS, whose=None), keywords=harmless),
                )
            ),
        )
    return aimed(pick, Pump(keywords=harmless), helps=False)


def _shielded(until: str, *kinds: str) -> Effects:
    statics = [{"static": "limit", "limit": kind, "cards": "card"} for kind in kinds]
    return (Lasts.model_validate({"statics": statics, "until": until}),)


CLAUSE.reads_for_survivors(
    "prevent all damage that would be dealt to (you|players|you and <kind> you control|you"
    " and/or <kind> you control) this turn",
    "prevent all damage that would be dealt this turn",
)(lambda kind="": _shielded("end of turn", "no damage"))
CLAUSE.reads_for_survivors("you gain protection from everything <until>")(
    lambda until: _shielded(until, "no damage")
)
CLAUSE.reads_for_survivors(
    "you can't lose the game this turn [and your opponents can't win the game this turn]"
)(lambda: _shielded("end of turn", "can't lose"))
CLAUSE.reads_for_survivors("remove <pick> from combat")(
    lambda pick: aimed(pick, Pump(keywords=("deals no combat damage",)), helps=False)
)
CLAUSE.reads_for_survivors("goad <pick>")(lambda pick: (Idle(why="attacks anyway"),))
CLAUSE.reads_for_survivors("<doer:pick> can't block this turn")(
    lambda pick: (Idle(why="never blocks"),)
)


@CLAUSE.reads_for_survivors(
    "(your opponents|target player|target opponent|players) can't cast <spells> <until>"
)
def silence(spells: Cards, until: str) -> Effects:
    lock = Limit(limit="cast", cards=changed(spells, zone="battlefield"))
    return (Lasts.model_validate({"statics": lock, "until": until}),)


# Damage.
ANY_TARGETS = Phrase[Pick]("any_targets")
ANY_TARGETS.means(Pick(_CREATURES, 1), "any [other] target")
ANY_TARGETS.means(Pick(_CREATURES, ANY_NUMBER, True), "[each of] any number of targets")
ANY_TARGETS.reads(
    "[each of] (up to <amount> [other]|one or <amount>|one , two , or <amount>|<amount>) targets"
)(lambda amount: Pick(_CREATURES, amount, True))


@VICTIM.reads_for_survivors("<any_targets:pick>")
def anything(pick: Pick) -> Victim:
    return lambda amount: aimed(pick, Hit(amount=amount, or_player=True), helps=False)


@CLAUSE.reads_for_survivors(
    "<deals> <amount> damage divided as you choose among (<any_targets:anyone>|<pick>)"
)
def divided(
    deals: bool, amount: Amount, anyone: Pick | None = None, pick: Pick | None = None
) -> Effects | None:
    blow, among = Hit(amount=amount, divided=True, or_player=bool(anyone)), anyone or pick
    return aimed(among, blow, helps=False) if among else None


OWN_CREATURE = Phrase[Amount]("own_creature")
"""The power of a creature of the Survivors' that strikes."""
_ITS_POWER = Ask(ask="What is your creature's power?")
OWN_CREATURE.means(Count(count=SELF, measure="power"), "~")
OWN_CREATURE.reads("[up to one] <target>")(
    lambda target: _ITS_POWER if target.side != THEIRS else None
)
OWN_CREATURE.reads("(it|that creature|enchanted creature|equipped creature)")(
    lambda scene: _ITS_POWER if scene.it is None or scene.it.side == YOURS else None
)


@CLAUSE.reads_for_survivors("<own_creature:power> deals damage equal to its power to <victim>")
def bite(power: Amount, victim: Victim) -> Effects | None:
    return victim(power)


@CLAUSE.reads_for_survivors("<own_creature:power> fight|fights <pick>")
def fight(power: Amount, pick: Pick) -> Effects | None:
    blow = aimed(pick, Hit(amount=power), helps=False)
    struck_back = Count(count=Cards(match="those", side=THEIRS), measure="power")
    own = SELF if isinstance(power, Count) else Cards(match="those")
    return (
        (*blow, Hit(cards=own, amount=struck_back)) if blow and pick.cards.side != YOURS else None
    )


@CLAUSE.reads_for_survivors("each <kind> deals <amount> damage to its controller")
def backlash(kind: str, amount: Amount) -> Effects | None:
    players: tuple[tuple[Who, str], ...] = ((YOU, YOURS), (OPPONENT, THEIRS))
    counts = [
        (who, Count(count=Cards.model_validate({"match": kind, "side": side})))
        for who, side in players
    ]
    return tuple(Life(do="damage", who=who, amount=n) for who, n in counts) if amount == 1 else None


@SEQUEL.reads_for_survivors(
    "if (that creature|that creature or planeswalker|it|that permanent|a creature dealt damage"
    " this way"
    "|a permanent dealt damage this way|a creature) would die this turn , exile it instead"
)
def exiled_instead(scene: Scene) -> Said | None:
    before = scene.before
    if before is None or not any(one.do in ("hit", "pump") for one in before.effects[-1:]):
        return None
    mark = Pump(cards=Cards(match="those", side=THEIRS), keywords=("exiled if it dies",))
    return Said((mark,), scene)


# What the Horde has no use for.
@FORM.reads_for_survivors(
    "<player> may search their library for [up to <number>] [a] [basic] land card|cards <rest>"
)
def no_land(scene: Scene, player: Who, rest: list[str], number: int = 1) -> Said | None:
    return Said((), scene) if player not in (YOU, "each player") else None


@DEED.reads_for_survivors(
    "chooses [up to] <number> <permanents> they control , then sacrifices the rest",
    "chooses <number> <permanents> they control and sacrifices the rest",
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
OWNER_OF.reads("target creature's owner")(lambda: _CREATURES)
OWNER_OF.reads("target nonland permanent's owner")(lambda: Cards(match="non-land permanent"))
CLAUSE.reads_for_survivors("the owner of <target> shuffles it into their library")(
    lambda target: aimed(Pick(target, 1), Move(to="library"), helps=False)
)


LIMIT.reads_for_survivors("[that's] attacking you [or a planeswalker you control]")(
    lambda: {"match": "attacking", "side": THEIRS}
)
VICTIM.reads_for_survivors("them")(lambda scene: player_hit(scene.player) if scene.player else None)
VICTIM.reads_for_survivors("(its|that creature's|that permanent's|that spell's) controller")(
    lambda scene: player_hit(scene.controller or OPPONENT)
)
SEQUEL.reads_for_survivors(
    "(the|this) damage can't be prevented", "the damage can't be prevented this turn"
)(lambda scene: amend_last(scene, lambda last: last))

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
