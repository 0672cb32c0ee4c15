"""The grammar of how a card was cast: kicker and its kin, cascade, storm, and the mana spent."""

import re

from tablekit_horde.input.reader.costs import read_cost
from tablekit_horde.input.reader.grammar.compounds.forms import once_paid
from tablekit_horde.input.reader.grammar.permanents.statics import SENTENCE, boost, conditional
from tablekit_horde.input.reader.grammar.terms.amounts import TERM
from tablekit_horde.input.reader.grammar.terms.keywords import own_trigger
from tablekit_horde.input.reader.grammar.terms.nouns import COLORS, limited
from tablekit_horde.input.reader.phrase import Phrase
from tablekit_horde.input.reader.scene import OPPONENT, Abilities, Effects, Scene, Words
from tablekit_horde.input.reader.sentences import read_effects
from tablekit_horde.input.reader.speech import (
    ABILITY,
    CLAUSE,
    CONDITION,
    COUNTED,
    LINE,
    RIDER,
    STATIC,
    Fields,
    Rider,
)
from tablekit_horde.rules.cards import (
    SELF,
    Amount,
    Ask,
    Cards,
    CastFree,
    Changes,
    Compare,
    Condition,
    CopySpell,
    Count,
    Counters,
    Create,
    Delay,
    DrawDiscardMill,
    Effect,
    Grant,
    If,
    Kick,
    Life,
    May,
    Moment,
    Move,
    NoteAmount,
    Repeat,
    Reveal,
    Sacrifice,
    Sum,
    Tap,
    Trigger,
)
from tablekit_horde.rules.cards.abilities import token_of

ITSELF = Phrase[bool]("itself")
ITSELF.means(True, "~")
ITSELF.reads("it")(
    lambda scene: any(cards and cards.match == "self" for cards in (scene.it, scene.that)) or None
)

# Extra costs. Whatever a card calls its own, the Horde that pays it has "kicked" the card.


def _may_pay(
    scene: Scene, cost: Effects | None, *gifts: Create | DrawDiscardMill
) -> Abilities | None:
    """A Survivor says so in casting the card."""
    if scene.for_survivors:
        seen = (*(one for one in cost or () if isinstance(one, Life | Sacrifice)), *gifts)
        return own_trigger("cast", seen, Compare(amount="kicked")) if seen else Abilities()
    paid = None if cost is None else once_paid(cost, (Kick(), *gifts))
    return own_trigger("cast", (May(then=paid),)) if paid else None


def _how_often() -> Ask:
    return Ask(ask="How many times does the Horde pay its extra cost?", default=1)


def _pays_often(scene: Scene) -> Abilities:
    return Abilities() if scene.for_survivors else own_trigger("cast", (Kick(times=_how_often()),))


LINE.reads("kicker [—] <rest>", "as an additional cost to cast ~ , you may <rest>")(
    lambda scene, rest: _may_pay(scene, read_cost(rest, scene))
)
LINE.reads("multikicker $")(_pays_often)


@LINE.reads("kicker $ and/or $")
def two_kickers(scene: Scene) -> Abilities | None:
    one = _may_pay(scene, ())
    return one and one.joined(one)


@LINE.reads("bargain")
def bargain(scene: Scene) -> Abilities | None:
    return _may_pay(scene, (Sacrifice(cards=Cards(match="artifact|enchantment|token"), count=1),))


@LINE.reads("gift a <loose>")
def gift(scene: Scene, loose: str) -> Abilities | None:
    if loose == "card":
        return _may_pay(scene, (), DrawDiscardMill(do="draw", who=OPPONENT))
    tokens = {
        "food": "artifact Food",
        "treasure": "artifact Treasure",
        "tapped fish": "1/1 blue Fish",
    }
    if loose not in tokens:
        return None
    token = token_of(tokens[loose])
    return _may_pay(scene, (), Create(token=token, who=OPPONENT, tapped="tapped" in loose))


@LINE.reads("offspring $")
def offspring(scene: Scene) -> Abilities | None:
    young = Create(copy_of=SELF, but=Changes(power=1, toughness=1))
    paid = _may_pay(scene, ())
    return paid and paid.joined(own_trigger("enters", (young,), Compare(amount="kicked")))


@LINE.reads("squad $")
def squad(scene: Scene) -> Abilities:
    copies = Create(copy_of=SELF, count="kicked")
    return _pays_often(scene).joined(own_trigger("enters", (copies,), Compare(amount="kicked")))


for _word, _yes, _no in (
    ("kicked", "<itself> was (kicked|bargained)", "<itself> wasn't (kicked|bargained)"),
    ("kicked", "the gift was promised", "the gift wasn't promised"),
    ("kicked", "~'s additional cost was paid", "~'s additional cost wasn't paid"),
    (
        "was cast",
        "(you cast <itself>|<itself> was cast)",
        "(you didn't cast <itself>|<itself> wasn't cast)",
    ),
    (
        "cast from hand",
        "(you cast <itself>|<itself> was cast) from your hand",
        "(you didn't cast <itself>|<itself> wasn't cast) from your hand",
    ),
    ("cast from exile", "<itself> was cast from exile", "<itself> wasn't cast from exile"),
    (
        "cast from graveyard",
        "(you cast <itself>|<itself> was cast) from (a|your) graveyard",
        "<itself> wasn't cast from (a|your) graveyard",
    ),
):
    CONDITION.reads(_yes)(lambda word=_word, **_: Compare(amount=word))
    CONDITION.reads(_no)(lambda word=_word, **_: Compare(amount=word, at_most=0))
CONDITION.reads("<itself> was kicked twice")(lambda itself: Compare(amount="kicked", at_least=2))
CONDITION.reads("<itself> was cast from anywhere other than your hand")(
    lambda itself: Compare(amount="cast from hand", at_most=0)
)
CONDITION.reads("you cast <itself> during your main phase")(
    lambda scene, itself: Compare(amount="your turn")
)
COUNTED.means("kicked", "time|times <itself> was kicked")


@SENTENCE.reads("if <itself> was kicked , <static> and with <abilities>")
def kicked_with(itself: bool, static: Abilities, abilities: Abilities) -> Abilities | None:
    if not abilities.has_only("keywords", "triggers"):
        return None
    gifts = {field: value for field, value in abilities._asdict().items() if value}
    grows, has = (
        part and conditional(part, Compare(amount="kicked"))
        for part in (static, boost((SELF,), gifts))
    )
    return grows and has and grows.joined(has)


# What infinite mana settles: the Horde spends whichever colours a card rewards.


@CONDITION.reads(
    "($|at least <number> <color> mana|at least <number> mana of the same color)"
    " was spent to cast <itself>"
)
def was_spent(scene: Scene, **_: object) -> Condition | None:
    return None if scene.for_survivors else Compare(amount="was cast")


def _xs(scene: Scene) -> tuple[Amount, ...]:
    x: Amount = "x"
    return (x,) * scene.cost.count("{X}")


@TERM.reads("the amount of mana spent to cast <itself>")
def mana_spent(scene: Scene, itself: bool) -> Amount:
    cost = Count(count=SELF, measure="mana value")
    return Sum(sum=(cost, *_xs(scene)), per="was cast")


@COUNTED.reads("color|colors of mana spent to cast <itself>")
def colors_spent(scene: Scene, itself: bool = True) -> Amount | None:
    if scene.for_survivors:
        return Ask(ask="How many colors did you pay with?")
    if "/" in scene.cost:
        return None
    free = sum(map(int, re.findall(r"\{([0-9]{1,2})\}", scene.cost)))
    colors = len(set(scene.cost) & set("WUBRG")) + free
    return Sum(sum=(colors, *_xs(scene)), per="was cast", most=5)


@ABILITY.reads("sunburst")
def sunburst(scene: Scene) -> Abilities | None:
    colors, name = colors_spent(scene), "+1/+1" if "creature" in scene.traits else "charge"
    if colors is None or not scene.cost:
        return None
    return own_trigger("as enters", (Counters(name=name, amount=colors),))


@CONDITION.reads("<bound> mana was spent to cast (it|that spell)")
def spent_on_that(scene: Scene, bound: Fields) -> Condition | None:
    cost = Count(count=Cards(match="that"), measure="mana value")
    return Compare(amount=cost, **bound) if scene.spell and not scene.for_survivors else None


# Casting more.


def _dig(most: Amount) -> tuple[Effects, Cards, Move]:
    """What turns up cards until one costs no more; that card; and what buries the rest."""
    found = Cards(match="non-land", zone="revealed", max_mana_value="noted")
    under = Move(cards=Cards(zone="revealed"), to="bottom")
    return (NoteAmount(amount=most), Reveal(until=found)), found, under


def _cascade(scene: Scene, of: Cards) -> Abilities:
    cost = Count(count=Cards(match="that"), measure="mana value")
    digging, found, under = _dig(Sum(sum=(cost, -1)))
    effects = (*digging, May(then=(CastFree(cards=found),)), under)
    trigger = Trigger(when=("cast",), of=of, condition=Compare(amount=cost), effects=effects)
    return Abilities() if scene.for_survivors else Abilities(triggers=(trigger,))


ABILITY.reads("cascade")(lambda scene: _cascade(scene, SELF) if scene.cost else None)

GIVEN_TO_SPELLS = Phrase[Abilities]("given_to_spells")
"""What a keyword does for a spell that is given it, as a trigger that has yet to say on which."""
GIVEN_TO_SPELLS.reads("cascade")(lambda scene: _cascade(scene, Cards()))


@GIVEN_TO_SPELLS.reads_for_horde("casualty <number>")
def with_casualty(number: int) -> Abilities:
    price = Sacrifice(cards=Cards(match="creature", min_power=number), count=1)
    return own_trigger("cast", (May(then=once_paid((price,), (CopySpell(),)) or ()),))


@STATIC.reads(
    "[each|the <ordinal>] [<kind>] spell|spells you cast [<origin>] [<limits>] [each turn]"
    " has|have <given_to_spells:given>"
)
def spells_have(
    given: Abilities,
    kind: str = "card",
    origin: tuple[Moment, ...] = ("cast",),
    limits: Fields | None = None,
    ordinal: int | None = None,
) -> Abilities | None:
    fields = {"of": limited(kind, limits), "when": origin, "nth": ordinal}
    triggers = tuple(one.model_copy(update=fields) for one in given.triggers)
    return Abilities(triggers=triggers) if fields["of"] else None


@LINE.reads_for_horde(
    "each <kind> spell you cast has replicate . the replicate cost is equal to its mana cost"
)
def spells_replicate(kind: str) -> Abilities | None:
    return spells_have(own_trigger("cast", (CopySpell(count=_how_often()),)), kind)


@CLAUSE.reads("discover <amount>")
def discover(amount: Amount) -> Effects:
    """The card goes to the hand, from which the Horde casts it."""
    digging, found, under = _dig(amount)
    return (*digging, Move(cards=found, to="hand"), under)


def _copied(times: Amount) -> Rider:
    def read(words: Words, scene: Scene) -> Effects | None:
        spell = read_effects(words, scene)
        return spell and (Repeat(times=Sum(sum=(1, times)), then=spell),)

    return read


RIDER.reads("storm")(lambda: _copied("spells before"))
RIDER.reads("replicate $")(lambda scene: _copied("kicked" if scene.for_survivors else _how_often()))


def _copied_for(price: Effect) -> Rider:
    def read(words: Words, scene: Scene) -> Effects | None:
        spell = read_effects(words, scene)
        again = spell and once_paid((price,), (Repeat(times=1, then=spell),))
        return (May(then=again), *spell) if spell and again else None

    return read


RIDER.reads("casualty <number>")(
    lambda number: _copied_for(Sacrifice(cards=Cards(match="creature", min_power=number), count=1))
)


@RIDER.reads_for_horde("conspire")
def conspire(scene: Scene) -> Rider | None:
    colors = "|".join(color for color in COLORS if color in scene.traits)
    helpers = Cards(match=f"non-tapped {colors} creature")
    return _copied_for(Tap(do="tap", cards=helpers, count=2, target=False)) if colors else None


@RIDER.reads_for_horde("rebound")
def rebound() -> Rider:
    again = May(then=(Grant(cards=Cards(match="those", zone="exile"), how="cast"),))
    waits = (Move(to="exile"), Delay(when="upkeep", then=(again,)))

    def read(words: Words, scene: Scene) -> Effects | None:
        spell = read_effects(words, scene)
        return spell and (*spell, If(condition=Compare(amount="cast from hand"), then=waits))

    return read


@RIDER.reads("buyback [—] <rest>")
def buyback(scene: Scene, rest: Words) -> Rider | None:
    cost = read_cost(rest, scene)
    back = None if cost is None else once_paid(cost, (Move(to="hand"),))

    def read(words: Words, scene: Scene) -> Effects | None:
        spell = read_effects(words, scene)
        return spell if scene.for_survivors else spell and back and (*spell, May(then=back))

    return read if back else None
