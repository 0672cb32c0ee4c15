"""Keywords that stand for a trigger, mostly one that gives counters: evolve, devour, exploit."""

from tablekit_horde.input.reader.grammar.compounds.forms import once_paid
from tablekit_horde.input.reader.grammar.permanents.statics import boost
from tablekit_horde.input.reader.grammar.terms.amounts import TERM
from tablekit_horde.input.reader.grammar.terms.conditions import larger_than_itself
from tablekit_horde.input.reader.grammar.terms.keywords import (
    arrives_with,
    echo,
    has_counters,
    own_trigger,
)
from tablekit_horde.input.reader.scene import (
    FOR_SURVIVORS,
    THEIRS,
    Abilities,
    Effects,
    Scene,
    Words,
)
from tablekit_horde.input.reader.sentences import read_effects, read_sentence
from tablekit_horde.input.reader.speech import (
    ABILITY,
    CAUSES,
    CONDITION,
    COUNTED,
    LINE,
    Cause,
    Fields,
)
from tablekit_horde.input.reader.subtypes import CREATURE_TYPES
from tablekit_horde.input.reader.sums import for_each
from tablekit_horde.rules.cards import (
    SELF,
    AllOf,
    Ask,
    Attach,
    Cards,
    Compare,
    Confirm,
    Count,
    Counters,
    Create,
    DrawDiscardMill,
    Held,
    If,
    May,
    Move,
    NoteAmount,
    PlayerCounters,
    Pump,
    Sacrifice,
    Sum,
    Tap,
    Trigger,
)

_UPKEEP_COSTS = ("lose life", "draw", "exile top", "counters", "sacrifice", "discard")


@ABILITY.reads_for_survivors("devour [<trait>] <number>")
def devour_theirs(number: int, trait: str = "creature") -> Abilities:
    meal = Sacrifice(cards=Cards(match=f"other {trait}"), count="noted")
    asked = NoteAmount(amount=Ask(ask="How many did it devour?"))
    return own_trigger(
        "as enters", (asked, meal, Counters(amount=Sum(sum=("noted",), times=number)))
    )


@ABILITY.reads_for_horde("devour [<trait>] <number>")
def devour(number: int, trait: str = "creature") -> Abilities:
    """It eats one, or none."""
    meal = Sacrifice(cards=Cards(match=f"other {trait}"), count=1)
    fed = If(
        condition=Compare(amount="this way"),
        then=(Counters(amount=number), Counters(name="devoured")),
    )
    return own_trigger("as enters", (May(then=(meal, fed)),))


COUNTED.reads_for_horde("creature|creatures it devoured")(
    lambda: Count(count=SELF, counters="devoured")
)
CONDITION.reads_for_horde("it devoured a creature")(lambda: has_counters("devoured"))


@ABILITY.reads("graft <number>")
def graft(number: int) -> Abilities:
    if FOR_SURVIVORS.get():  # They move the counters as they please.
        return arrives_with("+1/+1", number)
    moved = If(
        condition=has_counters("+1/+1"),
        then=(Counters(cards=Cards(match="that")), Counters(amount=-1)),
    )
    gives = Trigger(
        when=("enters",), of=Cards(match="other creature"), effects=(May(then=(moved,)),)
    )
    return arrives_with("+1/+1", number).joined(Abilities(triggers=(gives,)))


@ABILITY.reads("evolve")
def evolve() -> Abilities:
    that = Cards(match="that")
    trigger = Trigger(
        when=("enters",),
        of=Cards(match="other creature"),
        condition=larger_than_itself(
            Count(count=that, measure="power"), Count(count=that, measure="toughness")
        ),
        effects=(Counters(),),
    )
    return Abilities(triggers=(trigger,))


@ABILITY.reads("bloodthirst <number>")
def bloodthirst(number: int) -> Abilities:
    return own_trigger("as enters", (Counters(amount=number),), Compare(amount="damage dealt"))


ABILITY.reads("bloodthirst x")(lambda: own_trigger("as enters", (Counters(amount="damage dealt"),)))
# The creature backs itself up.
ABILITY.reads("backup <number>")(lambda number: own_trigger("enters", (Counters(amount=number),)))


@ABILITY.reads("amplify <number>")
def amplify(scene: Scene, number: int) -> Abilities | None:
    kin = "|".join(sorted(scene.traits & CREATURE_TYPES))
    shown = Sum(sum=(Count(count=Cards(match=kin or "card", zone="hand")),), times=number)
    return own_trigger("as enters", (Counters(amount=shown),)) if kin else None


@ABILITY.reads("ravenous")
def ravenous() -> Abilities:
    draws = If(condition=Compare(amount="x", at_least=5), then=(DrawDiscardMill(do="draw"),))
    return own_trigger("as enters", (Counters(amount="x"), draws))


@ABILITY.reads("tribute <number>")
def tribute(number: int) -> Abilities:
    paid = (Counters(name="tribute"), Counters(amount=number))
    pays = Confirm(ask=f"Does an opponent pay tribute, which gives it {number} +1/+1 counters?")
    return own_trigger("as enters", (If(condition=pays, then=paid),))


CONDITION.reads("tribute wasn't paid")(lambda: has_counters("tribute", at_most=0))
CONDITION.reads("~ is renowned")(lambda: has_counters("renown"))
CONDITION.reads("it's renowned")(
    lambda scene: has_counters("renown") if scene.it in (None, scene.itself) else None
)

ABILITY.means(Abilities(), "firebending <number>", "firebending x , where x is <value>")


def _exploiting() -> Sacrifice:
    return Sacrifice(cards=Cards(match="creature"), count=1, exploited=True)


@ABILITY.reads("exploit")
def exploit(scene: Scene) -> Abilities:
    """A line that says what comes of it does the sacrificing too."""
    done = scene.exploits or scene.for_survivors
    return Abilities() if done else own_trigger("enters", (May(then=(_exploiting(),)),))


CAUSES.reads_for_horde("whenever a creature you control exploits a|an <kind>")(
    lambda kind: (Cause(("sacrificed",), Cards(match=kind), name="exploited"),)
)


@LINE.reads("when ~ exploits a creature , <text>")
def exploits(scene: Scene, text: Words) -> Abilities | None:
    price = _exploiting()
    then = read_effects(text, scene._replace(it=SELF, last=price, your_turn=True))
    paid = once_paid((price,), then) if then else None
    return own_trigger("enters", (May(then=paid),)) if paid else None


@LINE.reads("you may exert ~ as it attacks . when you do , <text>")
def exerts(scene: Scene, text: Words) -> Abilities | None:
    then = read_effects(text, scene._replace(it=SELF, your_turn=True))
    return own_trigger("attacks", (May(then=(Tap(do="freeze"), *then)),)) if then else None


@LINE.reads("cumulative upkeep — <rest>")
def cumulative_upkeep(scene: Scene, rest: Words) -> Abilities | None:
    price = read_sentence(rest, scene)
    each = for_each(price.effects, Count(count=SELF, counters="age")) if price else None
    if not each or each[0].do not in _UPKEEP_COSTS:
        return None
    if isinstance(cost := each[0], Sacrifice) or cost.do == "discard":
        stock = Count(count=cost.cards if isinstance(cost, Sacrifice) else Cards(zone="hand"))
        spare = Sum(sum=(stock, Sum(sum=(getattr(cost, "count", 0),), times=-1)))
        each = (
            If(condition=Compare(amount=spare, at_least=0), then=each, otherwise=(Sacrifice(),)),
        )
    return own_trigger("upkeep", (Counters(name="age"), May(then=each, otherwise=(Sacrifice(),))))


@LINE.reads_for_horde("echo — <rest>")
def echo_at_a_price(scene: Scene, rest: Words) -> Abilities | None:
    price = read_sentence(rest, scene)
    paid = once_paid(price.effects, (), (Sacrifice(),)) if price and not price.inside else None
    return echo(paid) if paid else None


@ABILITY.reads_for_horde("increment")
def increment() -> Abilities:
    spent = Count(count=Cards(match="that"), measure="mana value")
    grows = Trigger(
        when=("cast",),
        of=Cards(),
        condition=larger_than_itself(spent, spent),
        effects=(Counters(),),
    )
    return Abilities(triggers=(grows,))


@ABILITY.reads_for_horde("provoke")
def provoke() -> Abilities:
    foe = Cards(match="creature", side=THEIRS, whose="defender")
    must = Pump(cards=Cards(match="those", side=THEIRS), keywords=("must block this attacker",))
    return own_trigger("attacks", (May(then=(Tap(do="untap", cards=foe, count=1), must)),))


@LINE.reads_for_horde("storm")
def storm(scene: Scene) -> Abilities | None:
    copies = Create(copy_of=SELF, count="spells before")
    return own_trigger("enters", (copies,)) if "creature" in scene.traits else None


def _once(name: str, *conditions: Compare) -> If:
    lacks = Compare(amount=Held(held=name), at_most=0)
    return If(condition=AllOf(all=(lacks, *conditions)), then=(PlayerCounters(name=name),))


@ABILITY.reads("ascend")
def ascend(scene: Scene) -> Abilities:
    blessed = _once("blessing", Compare(amount=Count(count=Cards()), at_least=10))
    if scene.is_spell:
        return Abilities(spell=(blessed,))
    return Abilities(
        triggers=(Trigger(when=("enters",), of=Cards(), once=True, effects=(blessed,)),)
    )


ABILITY.reads("start your engines!")(lambda: own_trigger("as enters", (_once("speed"),)))
TERM.reads("your speed")(lambda: Held(held="speed"))


@ABILITY.reads("enlist")
def enlist() -> Abilities:
    taps = Tap(
        do="tap", cards=Cards(match="non-tapped non-attacking creature"), count=1, target=False
    )
    grows = Pump(power=Count(count=Cards(match="those"), measure="power"))
    return own_trigger("attacks", (May(then=(taps, grows)),))


@LINE.reads("champion a|an <kind>")
def champion(kind: str) -> Abilities:
    hides = Move(cards=Cards(match=f"other {kind}"), count=1, to="exile", hold=True, target=False)
    stays = once_paid((hides,), (), (Sacrifice(),)) or ()
    back = Move(cards=Cards(match="held", zone="exile"), to="battlefield")
    enters = own_trigger("enters", (May(then=stays, otherwise=(Sacrifice(),)),))
    return enters.joined(own_trigger("leaves", (back,)))


@ABILITY.reads_for_horde("soulbond")
def soulbond() -> Abilities:
    single, partner = Cards(match="self non-paired"), Cards(match="other non-paired creature")

    def pairs(cards: Cards, count: int | None) -> Effects:
        bond = May(then=(Attach(cards=cards, count=count, target=False),))
        both = (Compare(amount=Count(count=one)) for one in (single, cards))
        return (If(condition=AllOf(all=tuple(both)), then=(bond,)),)

    triggers = (
        Trigger(when=("enters",), effects=pairs(partner, 1)),
        Trigger(
            when=("enters",),
            of=Cards(match="other creature"),
            effects=pairs(Cards(match="that non-paired"), None),
        ),
    )
    return Abilities(keywords=("soulbond",), triggers=triggers)


@LINE.reads_for_horde(
    "as long as ~ is paired with another creature ,"
    " (both creatures|each of those creatures) <gifts>"
)
def while_paired(gifts: Fields) -> Abilities | None:
    """Its partner may be on it, by a soulbond of its own, and not it on its partner."""
    partners = Cards(match="self paired"), Cards(match="host"), Cards(match="paired", attached=True)
    return boost(partners, gifts)
