"""The grammar of the Horde's Auras, Equipment, Roles and Vehicles."""

import re

from tablekit_horde.input.reader.grammar.actions.deeds import actor
from tablekit_horde.input.reader.grammar.actions.effects import move
from tablekit_horde.input.reader.grammar.actions.orders import WHOSE
from tablekit_horde.input.reader.grammar.permanents.statics import in_your_turn
from tablekit_horde.input.reader.grammar.terms.conditions import HOW_MANY
from tablekit_horde.input.reader.grammar.terms.keywords import own_trigger
from tablekit_horde.input.reader.grammar.terms.nouns import PERMANENTS, limited
from tablekit_horde.input.reader.grammar.triggering.triggers import SUBJECT
from tablekit_horde.input.reader.own import NOTHING
from tablekit_horde.input.reader.phrase import Phrase
from tablekit_horde.input.reader.scene import (
    OPPONENT,
    THAT_OPPONENT,
    THEIRS,
    YOU,
    YOURS,
    Abilities,
    Effects,
    Scene,
    Words,
)
from tablekit_horde.input.reader.sentences import read_effects, read_sentence, within
from tablekit_horde.input.reader.speech import (
    ABILITY,
    CAUSES,
    CLAUSE,
    CONDITION,
    IT,
    LIMIT,
    LINE,
    PLAYER,
    STATIC,
    Cause,
    Fields,
    Pick,
)
from tablekit_horde.input.reader.targets import aimed, changed
from tablekit_horde.rules.cards import (
    SELF,
    Activated,
    Attach,
    Cards,
    Compare,
    Condition,
    Confirm,
    Count,
    Create,
    ForEach,
    HasTarget,
    If,
    Lasts,
    May,
    PlayerCounters,
    Remind,
    Shape,
    Who,
)
from tablekit_horde.rules.cards.abilities import token_of
from tablekit_horde.rules.cards.trinkets import ROLES, role

_NOUN = "(creature|permanent|artifact|land|enchantment)"
_ITS = "(creature's|permanent's|artifact's|land's|enchantment's)"

IT.reads(f"enchanted|equipped {_NOUN}", "enchanted (plains|island|swamp|mountain|forest)")(
    lambda scene: scene.host
)


WORN = Phrase[str]("worn")
WORN.means("enchanted|equipped", "(enchanted or equipped|equipped or enchanted)")
WORN.means("enchanted", "enchanted")
WORN.means("equipped", "equipped")
# With a noun alone, those words mean this card's host.
PERMANENTS.reads(
    "[<trait:first>] <worn> <trait> you control [<limits>]",
    "<worn> <trait:first> <trait> you control [<limits>]",
)(lambda worn, trait, first="", limits=None: limited(f"{first} {worn} {trait}", limits))


@LIMIT.reads_for_horde("attached to <it>")
def attached_to(scene: Scene, it: Cards) -> Fields | None:
    bears = it == SELF and scene.host is None and "Aura" not in scene.traits
    return {"attached": True, "side": YOURS} if bears else None


@LINE.reads_for_horde("reconfigure <mana>")
def reconfigure(mana: object) -> Abilities:
    shown = Activated(effects=(Remind(text="It may be attached, by reconfigure."),))
    return Abilities(activated=(shown,), unused=("Reconfigure",))


@CONDITION.reads("(<it> is|it's) <worn>")
def is_worn(scene: Scene, worn: str, it: Cards | None = None) -> Condition | None:
    it = it or scene.it
    if it is None or (it.side, it.zone) != (YOURS, "battlefield") or not it.terms.pointer:
        return None
    return Compare(amount=Count(count=changed(it, match=f"{it.match} {worn}")))


@CAUSES.reads("whenever <it> deals damage to (a player|an opponent)")
def its_host_hits(it: Cards) -> tuple[Cause, ...] | None:
    return (Cause(("combat damage",), it),) if (it.match, it.side) == ("host", YOURS) else None


@PLAYER.reads(f"enchanted|equipped {_ITS} controller")
def its_controller(scene: Scene) -> Who | None:
    if scene.host is None:
        return None
    return YOU if scene.host.side == YOURS else THAT_OPPONENT


@CAUSES.reads(f"at the beginning of the upkeep of enchanted {_ITS} controller")
def its_upkeep(scene: Scene) -> tuple[Cause, ...] | None:
    who = its_controller(scene)
    return who and (Cause(("upkeep" if who == YOU else "survivors upkeep",), player=who),)


@LINE.reads("enchant <permanents>")
def enchant(scene: Scene, permanents: Cards) -> Abilities | None:
    if scene.host is None or permanents.side not in (scene.host.side, "all"):
        return None
    cards = changed(permanents, side=scene.host.side)
    return own_trigger("as enters", (Attach(cards=cards, count=1),))


@LINE.reads(
    "equip [<kind>] <mana> [. this ability costs $ less <rest>]",
    "equip — <rest:price> [. activate only once each turn]",
)
def equip(
    scene: Scene, kind: str = "creature", price: Words | None = None, **_: object
) -> Abilities | None:
    cost = read_sentence(price[2:] if price[:2] == ["$", ","] else price, scene) if price else None
    if scene.host is None or (price and (cost is None or cost.inside)):
        return None
    cards = Cards(match=kind if "creature" in kind.split() else f"{kind} creature")
    ability = Activated(cost=cost.effects if cost else (), effects=(Attach(cards=cards, count=1),))
    return Abilities(activated=(ability,))


LINE.means(
    Abilities(),
    "equip (abilities you activate|costs you pay) [that target ~] cost $ less [to activate]",
)


@CLAUSE.reads("attach <it> to <pick>")
def attach(scene: Scene, it: Cards, pick: Pick) -> Effects | None:
    cards = pick.cards
    one = pick.count == 1 or cards.terms.pointer
    if it != SELF or ("Equipment" not in scene.traits and "Aura" not in scene.traits):
        return None
    if scene.host is None or THEIRS in (cards.side, scene.host.side) or not one:
        return None
    effect = Attach(cards=changed(cards, side=YOURS), count=pick.count)
    return (May(then=(effect,)),) if pick.optional else (effect,)


def _with_a_bearer(token: str) -> Abilities | None:
    effects = Create(token=token_of(token)), Attach(cards=Cards(match="those"))
    return own_trigger("enters", effects)


ABILITY.reads_for_horde("living weapon")(lambda: _with_a_bearer("0/0 black Phyrexian Germ"))
ABILITY.reads_for_horde("for mirrodin!")(lambda: _with_a_bearer("2/2 red Rebel"))
ABILITY.reads_for_horde("job select")(lambda: _with_a_bearer("1/1 Hero"))

ABILITY.reads("totem armor")(lambda: Abilities(keywords=("umbra armor",)))

ROLE = Phrase[str]("role")
for _name in ROLES:
    ROLE.means(_name, _name.lower())


@CLAUSE.reads_for_horde("create a <role:name> role token attached to <pick>")
def give_a_role(name: str, pick: Pick) -> Effects | None:
    found = actor(Pick(pick.cards, pick.count))
    if found is None or (name == "Cursed" and pick.cards.side != YOURS):
        return None
    picking, own = found
    effects: Effects = (
        *picking,
        Create(token=role(name)),
        Attach(what=Cards(match="those"), cards=own),
    )
    if pick.count:
        there = HasTarget(target=changed(pick.cards, side=YOURS))
        effects = (If(condition=there, then=effects),)
    return (May(then=effects),) if pick.optional else effects


@ABILITY.reads_for_horde("crew <number>")
def crew(scene: Scene, number: int) -> Abilities | None:
    if not number:
        return None
    own = "Vehicle" in scene.traits  # Or else it is given to a token, or by a lord.
    ability = Activated(crew=number, effects=(_as_a_creature(scene if own else Scene()),))
    return Abilities(activated=(ability,), unused=(f"Crew {number}",))


@CLAUSE.reads_for_horde(
    "<doer:pick> become|becomes (an artifact creature|artifact creatures) until end of turn"
)
def animate(scene: Scene, pick: Pick) -> Effects | None:
    cards = pick.cards
    is_vehicle = "Vehicle" in (scene.traits if cards.match == "self" else cards.match.split())
    if not is_vehicle or cards.side == THEIRS:
        return None
    return aimed(pick, _as_a_creature(scene if cards.match == "self" else Scene()), helps=True)


@STATIC.reads_for_horde("(~ is|it's) an artifact creature")
def drives_itself(scene: Scene) -> Abilities | None:
    shape = _as_a_creature(scene).statics[0].model_copy(update={"cards": SELF})
    return Abilities(statics=(shape,)) if "Vehicle" in scene.traits and scene.it == SELF else None


LINE.reads_for_horde("living metal")(
    lambda scene: (has := drives_itself(scene._replace(it=SELF))) and in_your_turn(has)
)


@LINE.reads_for_horde(
    "~ [saddles mounts and] crews vehicles"
    " (as though its power were <number> greater|using its toughness rather than its power)"
)
def crews_better(number: int = 0) -> Abilities:
    shown = Activated(effects=(Remind(text="It may count for more as it crews a Vehicle."),))
    return Abilities(activated=(shown,), unused=("It crews Vehicles better.",))


_BY_ACTIVATING = re.compile(
    r"~ (?:saddles a mount or )?crews a vehicle.*"
    r"|~ (?:saddles a mount|becomes (?:crewed|saddled)).*"
    r"|you activate an? (?:exhaust|boast|power-up|ninjutsu) ability"
)


@LINE.reads_for_horde("whenever <words> , <text>", last=True)
def on_activating(words: Words, text: Words) -> Abilities | None:
    """Only rules that use activated abilities come to it, and then it is a reminder."""
    printed = " ".join(getattr(word, "printed", "") for word in text if word == ".")
    if not (printed and _BY_ACTIVATING.fullmatch(" ".join(words))) or "," in words:
        return None
    return Abilities(activated=(Activated(effects=(Remind(text=printed),)),), unused=(printed,))


def _as_a_creature(scene: Scene) -> Lasts:
    types = [kind for kind in ("legendary", "snow", "enchantment") if kind in scene.traits]
    return Lasts(
        statics=(Shape(cards=Cards(match="host"), types=(*types, "artifact", "creature")),)
    )


# Curses. A counter shows which Survivor has one, who is "that Survivor" from then on.
@LINE.reads_for_horde("enchant player|opponent")
def curses(scene: Scene) -> Abilities | None:
    marked = PlayerCounters(name="curse", who=OPPONENT)
    return own_trigger("as enters", (marked,)) if "Curse" in scene.traits else None


# A Survivor's Curse is on the Horde.
LINE.reads_for_survivors("enchant player|opponent")(
    lambda scene: NOTHING if "Curse" in scene.traits else None
)

LINE.reads_for_horde("as ~ enters , choose (a player|an opponent)")(
    lambda: own_trigger("as enters", (PlayerCounters(name="chosen", who=OPPONENT),))
)

CURSED = Phrase[Who]("cursed")
CURSED.reads_for_horde("the chosen")(
    lambda scene: THAT_OPPONENT if scene.chooses_a_player else None
)
WHOSE.reads("<cursed> player's")(lambda cursed: cursed)
CURSED.reads("enchanted")(lambda scene: THAT_OPPONENT if "Curse" in scene.traits else None)
PLAYER.reads("<cursed> player|opponent")(lambda cursed: cursed)
LIMIT.reads("<cursed> player controls")(lambda cursed: {"side": THEIRS, "whose": cursed})
CAUSES.reads("at the beginning of <cursed> (player's|opponent's) upkeep")(
    lambda cursed: (Cause(("survivors upkeep",), player=cursed),)
)
CAUSES.reads("at the beginning of <cursed> (player's|opponent's) end step")(
    lambda cursed: (Cause(("survivors end step",), player=cursed),)
)
CAUSES.reads(
    "whenever <cursed> player is attacked",
    "whenever a player attacks <cursed> player with one or more creatures",
)(lambda cursed: (Cause(("attacks",), Cards(match="creature"), once=True),))


@CLAUSE.reads_for_horde("attach <pick> to <it:bearer>", last=True)
def attach_several(pick: Pick, bearer: Cards) -> Effects | None:
    own = pick.cards.side == YOURS or (pick.cards.side == "all" and pick.optional)
    if "Equipment" not in pick.cards.match.split() or not own:
        return None
    each = ForEach(then=(Attach(what=Cards(match="that"), cards=bearer),))
    return aimed(pick, each, helps=True) if bearer == SELF else None


@LINE.reads_for_horde("when enchanted creature dies , <text>", last=True)
def their_host_dies(scene: Scene, text: Words) -> Abilities | None:
    """The table kills a harmful Aura when its creature leaves, and so can say how that left."""
    if scene.host is None or scene.host.side != THEIRS:
        return None
    buried = changed(SELF, zone="graveyard")
    effects = read_effects(text, scene._replace(itself=buried, host=None, controller=THAT_OPPONENT))
    died = Confirm(ask="Did the creature that it was on die?", default=True)
    return own_trigger("dies", (If(condition=died, then=effects),)) if effects else None


@CLAUSE.reads_for_horde("return|put <pick> <destination> attached to <it:host>")
def comes_attached(scene: Scene, pick: Pick, destination: Fields, host: Cards) -> Effects | None:
    kinds = scene.traits if pick.cards.match == "self" else set(re.split("[ |]", pick.cards.match))
    own = (host.zone, host.side) == ("battlefield", YOURS) and host.match in ("self", "that")
    moves = move(pick, destination) if own and {"Aura", "Equipment"} & kinds else None
    # One that entered has gone on a creature at random, and is moved from there.
    more = If(
        condition=Compare(amount="this way"), then=(Attach(what=Cards(match="those"), cards=host),)
    )
    there = Compare(amount=Count(count=host))
    return (
        (If(condition=there, then=within(moves, (more,))),)
        if moves and pick.count in (1, None)
        else None
    )


HOW_MANY.reads_for_horde("<bound> <worn> <kind>")(
    lambda bound, worn, kind: (bound, Cards(match=f"{worn} {kind}", side="all"))
)
SUBJECT.reads_for_horde("a|an <worn> <kind>")(
    lambda worn, kind: (Cause((), Cards(match=f"{worn} {kind}", side="all")),)
)


@CONDITION.reads_for_horde("<bound> <kind> is|are attached to <it>")
def wears(bound: Fields, kind: str, it: Cards) -> Condition | None:
    worn = Count(count=Cards(match=kind, attached=True))
    return Compare(amount=worn, **bound) if it == SELF else None
