"""The grammar of what a card of the Horde's makes of a permanent, for a time or for good.

"It becomes a 3/3 Sphinx creature with flying", "they lose indestructible until end of turn".
"""

from collections.abc import Sequence
from typing import Any

from tablekit_horde.input.reader.grammar.permanents.static_lines import read_static
from tablekit_horde.input.reader.grammar.permanents.statics import boost
from tablekit_horde.input.reader.grammar.survivors.standing import both
from tablekit_horde.input.reader.grammar.terms.gifts import abilities_given, helps
from tablekit_horde.input.reader.grammar.terms.nouns import COLORS, TYPES
from tablekit_horde.input.reader.phrase import Phrase
from tablekit_horde.input.reader.pointing import after
from tablekit_horde.input.reader.scene import THEIRS, YOURS, Abilities, Effects, Said, Scene, Words
from tablekit_horde.input.reader.sentences import read_sentence
from tablekit_horde.input.reader.speech import (
    CLAUSE,
    SECOND_TRY,
    SEQUEL,
    STATIC,
    VALUE,
    Fields,
    Pick,
)
from tablekit_horde.input.reader.subtypes import CREATURE_TYPES
from tablekit_horde.input.reader.sums import counted_first
from tablekit_horde.input.reader.targets import aimed, rewritten
from tablekit_horde.rules.cards import Seize
from tablekit_horde.rules.cards.abilities import Boost, Law, Replace, Trigger
from tablekit_horde.rules.cards.amounts import Amount
from tablekit_horde.rules.cards.base import walk
from tablekit_horde.rules.cards.compound import Lasts
from tablekit_horde.rules.cards.effects import Counters, Move, OnCards, Pump
from tablekit_horde.rules.cards.moments import Moment
from tablekit_horde.rules.cards.selectors import Cards
from tablekit_horde.rules.cards.standing import Limit, Shape

_HOST = Cards.model_construct(match="host")
_FORMIDABLE = 4
"""From this base power up, a new size is taken to help a creature. Up to 1, it harms."""

BASE_SIZE = Phrase[Fields]("base_size")
BASE_SIZE.reads("<size>")(lambda size: {"power": int(size[1]), "toughness": int(size[2])})
BASE_SIZE.reads("each equal to <value>")(lambda value: {"power": 0, "toughness": 0, "size": value})
BASE_SIZE.reads("x/x")(lambda scene: scene.x and {"power": 0, "toughness": 0, "size": scene.x})

KEEPING = Phrase[str]("keeping_its_own")
KEEPING.includes("in_addition")
KEEPING.means("types", "(that's|that are) still [a|an] <kind>")

BECOMING = Phrase[bool]("becoming")
BECOMING.means(True, "become|becomes")
BECOMING.reads("is|are")(lambda scene: scene.standing or None)

TURNS_INTO = Phrase[Fields]("turns_into")
"""Fields of a `Shape`, with a `gift` for a `Boost` and the `size` of a `Lasts`."""
TURNS_INTO.means({"silent": True}, "lose|loses all [other] abilities")
TURNS_INTO.reads("has|have base power and toughness <base_size>")(lambda base_size: base_size)
TURNS_INTO.reads("<gift>")(lambda gift: {"gift": gift})


@TURNS_INTO.reads(
    "<becoming> [a|an] [<trait:supertype>] [<base_size>] [<colored>] <kind>"
    " [<keeping_its_own:keeps>] [with [base] power and toughness <base_size>]"
    " [(with|and) <abilities>] [<keeping_its_own:keeps>]"
)
def becomes(
    becoming: bool,
    kind: str,
    supertype: str = "",
    base_size: Fields | None = None,
    colored: tuple[str, ...] | None = None,
    keeps: str = "",
    abilities: Abilities | None = None,
) -> Fields | None:
    words = f"{supertype} {kind}".split()
    types = tuple(word for word in words if word in TYPES)
    subtypes = tuple(word for word in words if word[0].isupper())
    colors = (*(colored or ()), *(word for word in words if word in COLORS))
    legendary = ("legendary",) * ("legendary" in words)
    gift = abilities and abilities_given(abilities)
    if "|" in kind or (abilities and not gift) or ("creature" in types and not base_size):
        return None
    if not set(words) <= {*types, *subtypes, *colors, *legendary}:
        return None
    shape: Fields = {**(base_size or {}), **({"gift": gift} if gift else {})}
    if keeps != "colors" and (colors or colored is not None):
        shape["colors"] = colors
    if keeps:
        return shape | {"also": legendary + types + subtypes + colors * (keeps == "colors")}
    # What becomes an artifact creature keeps its types. With no creature type, it would lose some.
    if {"artifact", "creature"} <= set(types):
        return shape | {"also": legendary + types + subtypes}
    if not CREATURE_TYPES.issuperset(subtypes) or types not in ((), ("creature",)):
        return None
    shape |= {"subtypes": subtypes} if subtypes or types else {}
    return shape | ({"types": legendary + types} if types else {"also": legendary})


TURNS_INTO.reads("<becoming> colorless")(lambda becoming: {"colors": ()})

ALL_IT_TURNS_INTO = Phrase[Fields]("all_it_turns_into")
ALL_IT_TURNS_INTO.includes("turns_into")
ALL_IT_TURNS_INTO.reads("<turns_into:first> (,|and|, and) <all_it_turns_into:rest>")(both)

HOW_LONG = Phrase[str]("how_long")
HOW_LONG.means("end of turn", "until end of turn", "this turn")
HOW_LONG.means("leaves", "for as long as (you control ~|~ remains on the battlefield)")
HOW_LONG.means("upkeep", "until your next turn")


def _helps(cards: Cards, shape: Fields, gift: Fields) -> bool | None:
    if shape.get("silent") or gift.get("loses"):
        return False if shape.get("power", 0) < _FORMIDABLE else None
    if "power" in shape and "creature" not in cards.match.split():
        return True
    if "power" in shape:
        return True if shape["power"] >= _FORMIDABLE else False if shape["power"] <= 1 else None
    pump = Pump(**{name: gift[name] for name in gift.keys() & {"power", "toughness", "keywords"}})
    return helps(pump) if pump != Pump() else None


def reshaping(pick: Pick, shape: Fields, until: Any) -> Effects | None:
    """The effect that gives `shape` to the picked."""
    own = {name: value for name, value in shape.items() if name not in ("gift", "size")}
    gift = {name: value for name, value in shape.get("gift", {}).items() if name != "unused"}
    fixed = all(isinstance(gift.get(part, 0), int) for part in ("power", "toughness"))
    # Under the usual rules an activated ability alone would be nothing, and pass for something.
    if (
        not fixed
        or not (own or gift.keys() - {"activated"})
        or not gift.keys() <= Boost.model_fields.keys()
    ):
        return None
    # A restriction on all creatures holds for later ones too.
    en_masse = pick.count is None and not pick.cards.terms.pointer
    if en_masse and "can't" in " ".join(gift.get("keywords", ())):
        return None
    statics: Any = (
        *[Shape(cards=_HOST, **own)] * bool(own),
        *[Boost(cards=_HOST, **gift)] * bool(gift),
    )
    lasts = Lasts(statics=statics, until=until, size=shape.get("size"))
    effects = aimed(pick, lasts, _helps(pick.cards, own, gift))
    theirs = any(word.cards.side != YOURS for word in walk(effects) if isinstance(word, Lasts))
    if until == "leaves" and any(
        w.cards.side != THEIRS for w in walk(effects) if isinstance(w, Lasts)
    ):
        return None
    # The program would not see what sets off an ability on a creature of the Survivors'.
    return None if theirs and gift.keys() & {"triggers", "activated"} else effects


@SECOND_TRY.reads_for_horde("<doer:pick> [each|also] <all_it_turns_into:shape> [<how_long:until>]")
def turns_into(scene: Scene, pick: Pick, shape: Fields, until: str | None = None) -> Said | None:
    """Only a whole sentence shows that it says nothing of how long, and so means for good."""
    until = until or ("end of turn" if scene.for_the_turn else "ever")
    gift = shape.get("gift", {})
    if until == "ever" and ("power" in gift or "can't" in " ".join(gift.get("keywords", ()))):
        return None
    effects = reshaping(pick, shape, until)
    if effects is None:
        return None
    left = after(effects, scene)
    chosen = pick.count is not None and not pick.optional
    wanted = tuple(one for one in effects if isinstance(one, OnCards) and chosen)
    return Said(effects, left._replace(targets=scene.targets + wanted))


@STATIC.reads_for_horde("<affected> <all_it_turns_into:shape>", last=True)
def is_remade(affected: tuple[Cards, ...], shape: Fields) -> Abilities | None:
    """ "Forests you control are 1/1 Elf creatures that are still lands"."""
    cards, gift = affected[0], shape.get("gift", {})
    own = {name: value for name, value in shape.items() if name != "gift"}
    # What it gives must find the same cards once they have changed.
    replaced = own.get("types") is not None or own.get("subtypes") is not None
    if affected[1:] or not own or "size" in own or (replaced and not cards.terms.pointer):
        return None
    if not cards.printed or (own.get("silent") and cards.match != "host"):
        return None
    given = boost(affected, gift) if gift else Abilities()
    if given is None or given.triggers:
        return None
    keywords = (Boost(keywords=given.keywords),) if given.keywords else ()
    return given._replace(
        keywords=(), statics=(Shape(cards=cards, **own), *keywords, *given.statics)
    )


STATIC.reads_for_horde("it's <rest>", last=True)(
    lambda scene, rest: STATIC.read(["it", "is", *rest], scene)
)


@SECOND_TRY.reads_for_horde(
    "<words> base power and toughness become|becomes <rest>",
    "the base power and toughness of <words> become|becomes <rest>",
)
def is_resized(scene: Scene, words: Words, rest: Words) -> Said | None:
    owner = "it" if words[-1] == "its" else words[-1].removesuffix("'s")
    has = ["has", "base", "power", "and", "toughness"]
    return read_sentence([*words[:-1], owner, *has, *rest], scene)


@SECOND_TRY.reads_for_horde("(it's|they're|<it> (is|are)) <rest>")
def is_from_now_on(scene: Scene, rest: Words, it: Cards | None = None) -> Said | None:
    """Of what has just come back, "it's a Zombie" is "it becomes a Zombie"."""
    returns = scene.before and any(
        isinstance(one, Seize) or (isinstance(one, Move) and one.to == "battlefield")
        for one in walk(scene.before.effects)
    )
    if not returns or scene.it != Cards(match="those") or it not in (None, scene.it):
        return None
    return SECOND_TRY.read(["it", "becomes", *rest], scene)


@SECOND_TRY.reads_for_horde("<rest>")
def turns_into_x(scene: Scene, rest: Words) -> Said | None:
    if "x/x" not in rest or not scene.x_is or {"its", "that"} & set(scene.x_is):
        return None
    x = VALUE.read(scene.x_is, scene)
    return SECOND_TRY.read(rest, scene._replace(x=x, x_is=None)) if x else None


@SEQUEL.reads_for_horde("(it's|they're) still [a|an] <kind>")
def is_still(scene: Scene, kind: str) -> Said | None:
    def keeping(word: Any) -> Any:
        if isinstance(word, Shape):
            also = (*word.also, *(word.types or ()), *(word.subtypes or ()))
            return word.model_copy(update={"types": None, "subtypes": None, "also": also})
        return word

    before = scene.before
    if before is None or not any(isinstance(word, Shape) for word in walk(before.effects)):
        return None
    return before._replace(effects=rewritten(before.effects, keeping), amends=True)


@CLAUSE.reads_for_horde("[you] earthbend <amount>")
def earthbend(amount: Amount) -> Effects:
    def back_from(moment: Moment, zone: Any) -> Trigger:
        back = Move(cards=Cards(match="self", zone=zone), to="battlefield", tapped=True)
        return Trigger(when=(moment,), effects=(back,))

    shape = Shape(cards=_HOST, power=0, toughness=0, also=("creature",))
    returns = Boost(
        cards=_HOST, triggers=(back_from("dies", "graveyard"), back_from("leaves", "exile"))
    )
    lasts = Lasts(cards=Cards(match="land"), count=1, statics=(shape, returns), until="ever")
    it = Cards(match="those")
    return counted_first(amount, lambda many: (lasts, Counters(cards=it, amount=many)))


CLAUSE.reads_for_horde("suspect <pick>")(
    lambda pick: aimed(
        pick,
        Lasts(statics=(Boost(cards=_HOST, keywords=("menace", "can't block")),), until="ever"),
        None,
    )
)


# Rules that hold for a time.


@SECOND_TRY.reads_for_horde(
    "<words> <how_long:until>", "<words> <how_long:until> , <rest>", "<how_long:until> , <rest>"
)
def holds_for_a_time(
    scene: Scene, until: Any, words: Sequence[str] = (), rest: Sequence[str] = ()
) -> Said | None:
    """Any law, limit or replacement that a permanent could have."""
    sentence = [*words, *[","] * bool(words and rest), *rest]
    if until == "leaves" or {"~", "target", "that", "those"} & set(sentence):
        return None
    found = read_static([*sentence, "."], Scene())
    if not (found and found.statics and found.has_only("statics")):
        return None
    if not all(isinstance(one, Law | Limit | Replace) for one in found.statics):
        return None
    return Said((Lasts(statics=found.statics, until=until),), scene)
