"""The grammar of Auras, of base sizes and lost abilities, and of limits on attacks and spells."""

import re
from typing import Any

from tablekit_horde.input.reader.grammar.permanents.statics import boost
from tablekit_horde.input.reader.grammar.survivors.answers import HOST, lasting
from tablekit_horde.input.reader.grammar.terms.gifts import helps, together
from tablekit_horde.input.reader.grammar.terms.keywords import RESTRICTION
from tablekit_horde.input.reader.grammar.terms.nouns import TYPES
from tablekit_horde.input.reader.own import NOTHING
from tablekit_horde.input.reader.phrase import Phrase
from tablekit_horde.input.reader.scene import (
    THEIRS,
    YOU,
    YOURS,
    Abilities,
    Effects,
    Said,
    Scene,
    Words,
)
from tablekit_horde.input.reader.sentences import read_sentence
from tablekit_horde.input.reader.speech import CLAUSE, FORM, GIFT, IT, LINE, STATIC, Fields, Pick
from tablekit_horde.input.reader.subtypes import CREATURE_TYPES
from tablekit_horde.input.reader.targets import changed
from tablekit_horde.rules.cards import Attach, Boost, Cards, Idle, Limit, Pump, Shape, Trigger


def _static(static: Boost | Limit | Shape) -> Abilities:
    return Abilities(statics=(static,))


def _limit(kind: Any, cards: Cards, most: int = 0) -> Abilities:
    return _static(Limit(limit=kind, cards=cards, most=most))


# Limits, for both sides.
@STATIC.reads("no more than <number> creature|creatures can attack each combat")
def few_attack(number: int) -> Abilities:
    return _limit("attack", Cards(match="creature", side="all"), number)


STATIC.reads("no more than <number> creature|creatures can attack you each combat")(
    lambda number: _limit("attack", Cards(match="creature", side=THEIRS), number)
)
# The Horde does not block, and the table reads the Survivors' half of it off the card.
STATIC.reads("no more than <number> creature|creatures can block each combat")(
    lambda number: _limit("block", Cards(match="creature", side="all"), number)
)
STATIC.reads("<affected> can't attack you [or planeswalkers you control]")(
    lambda affected: (
        None if affected[0].terms.pointer else _limit("attack", changed(affected[0], side=THEIRS))
    )
)
STATIC.reads("players can't untap more than <number> <permanents> during their untap steps")(
    lambda number, permanents: _limit("untap", permanents, number)
)
STATIC.reads("players skip their untap steps")(lambda: _limit("untap", Cards(side="all")))
RESTRICTION.means(
    ("doesn't untap",),
    "(doesn't|don't) untap during (your|its controller's|their controllers') untap step|steps",
)
RESTRICTION.means(("can't attack alone",), "can't attack [or block] alone")

WHO_CASTS = Phrase[str]("who_casts")
WHO_CASTS.means(THEIRS, "(your opponents|each opponent)")
WHO_CASTS.means("all", "(players|each player)")


@STATIC.reads("<who_casts:side> can't cast more than <number> [<kind>] spell|spells each turn")
def few_spells(side: Any, number: int, kind: str = "card") -> Abilities:
    return _limit("cast", Cards(match=kind, side=side), number)


STATIC.reads("<who_casts:side> can't cast spells from (graveyards|graveyards or libraries)")(
    lambda side: _limit("cast", Cards(zone="graveyard", side=side))
)
STATIC.reads_for_survivors(
    "<who_casts:side> can't cast spells from anywhere other than their hands"
)(lambda side: _limit("cast", Cards(zone="graveyard", side=side)))
STATIC.reads("you can't lose the game and your opponents can't win the game")(
    lambda: _limit("can't lose", Cards())
)
STATIC.reads_for_horde("you can't win the game and your opponents can't lose the game")(
    lambda: _limit("can't lose", Cards(side=THEIRS))
)
STATIC.reads("<permanents> enter tapped")(lambda permanents: _limit("enter tapped", permanents))
STATIC.reads_for_survivors("prevent all damage that would be dealt to you")(
    lambda: _limit("no damage", Cards())
)
STATIC.reads_for_survivors("your life total can't change")(lambda: _limit("life fixed", Cards()))

WHOSE_GRAVEYARD = Phrase[str]("whose_graveyard")
WHOSE_GRAVEYARD.means("all", "a graveyard")
WHOSE_GRAVEYARD.means(THEIRS, "an opponent's graveyard")
INSTEAD = Phrase[bool]("instead")
INSTEAD.means(True, "exile it|that [card|creature] instead", "instead exile it [with a <loose>]")


@STATIC.reads(
    "if a|an [<kind>] card [or token] would be put into <whose_graveyard:side> from anywhere ,"
    " <instead>"
)
def no_graveyard(side: Any, instead: bool, kind: str = "card") -> Abilities:
    return _limit("exile", Cards(match=kind, side=side))


STATIC.reads("if a|an <permanents> would die , <instead>")(
    lambda permanents, instead: _limit("exile dying", permanents)
)


def _idle(why: str) -> Abilities:
    said = Idle.model_validate({"why": why})
    return Abilities(triggers=(Trigger(when=("enters",), effects=(said,)),))


_TAX = re.compile(
    r"(?:as long as [^,]+ , )?(?:creatures can't (?:attack|block)[^.]* unless their controller pays"
    r" (?:\$|\{x\})(?: for each [^.]*)?|[^.]*spells [^.]*cost (?:\$|\{x\}) more to cast[^.]*"
    r"|whenever [^,]*opponent [^,]*, [^.]* unless (?:that player|they|[^.]*controller) pays?"
    r" (?:\$|\{x\})[^.]*|whenever [^,]*opponent [^,]*, (?:that player|they) may pay \$ \."
    r" if (?:the player doesn't|they don't) , [^.]*)(?: \.)?"
)
LINE.reads_for_survivors("<text>")(
    lambda text: _idle("pays") if _TAX.fullmatch(" ".join(text)) else None
)
STATIC.reads_for_survivors(
    "each opponent can cast spells only any time they could cast a sorcery",
    "(during your turn , your opponents can't cast spells <rest>|your opponents can't cast"
    " spells during your turn)",
)(lambda rest=(): _idle("sorcery speed"))
STATIC.reads_for_survivors("your opponents can't gain life")(lambda: NOTHING)


# Auras.
@LINE.reads_for_survivors("enchant <permanents>")
def enchant(permanents: Cards) -> Abilities:
    if permanents.side == YOURS:
        return NOTHING
    attach = Attach(cards=permanents, count=1)
    return Abilities(triggers=(Trigger(when=("as enters",), effects=(attach,)),))


IT.reads_for_survivors("enchanted|equipped (creature|permanent|artifact|land)")(lambda: HOST)
STATIC.reads_for_survivors("you control enchanted (creature|permanent|artifact|land)")(
    lambda: _static(Shape(cards=HOST, controller=YOU))
)
GIFT.reads_for_survivors("can't attack you [or planeswalkers you control]")(
    lambda: {"keywords": ("can't attack",)}
)
GIFT.reads("is goaded")(lambda: {"keywords": ("goaded",)})
GIFT.reads("can't attack , block , or (crew vehicles|transform)")(
    lambda: {"keywords": ("can't attack", "can't block")}
)
GIFT.reads("its activated abilities can't be activated [unless they're mana abilities]")(
    lambda: {"keywords": ("can't use abilities",)}
)
GIFT.reads("lose|loses <abilities>")(
    lambda abilities: {"loses": abilities.keywords} if abilities.has_only("keywords") else None
)

CHANGE_OF_SHAPE = Phrase[Fields]("change_of_shape")
CHANGE_OF_SHAPE.means(
    {"silent": True},
    "[it] lose|loses all [other] abilities",
    "[it] lose|loses all other (abilities , card types , and creature types|card types and"
    " abilities)",
)
CHANGE_OF_SHAPE.reads("has|have base power and toughness <size>")(
    lambda size: {"power": int(size[1]), "toughness": int(size[2])}
)
CHANGE_OF_SHAPE.reads("<gift>")(lambda gift: {"gift": gift} if "unused" not in gift else None)


@CHANGE_OF_SHAPE.reads(
    "(is|are|become|becomes) [a|an] [<size>] [<colored>] <kind>"
    " [with base power and toughness <size>] [with <quoted>]"
)
def becomes(
    kind: str,
    size: re.Match[str] | None = None,
    colored: tuple[str, ...] | None = None,
    quoted: object = None,
) -> Fields | None:
    words = kind.split()
    types = tuple(word for word in words if word in TYPES)
    subtypes = tuple(word for word in words if word[0].isupper())
    if len(types) + len(subtypes) < len(words) or ("creature" in types and not size):
        return None
    fields: Fields = {"types": types or None, "subtypes": subtypes, "colors": colored}
    # A basic land type takes the place of a permanent's abilities.
    fields |= {"silent": True} if types == ("land",) and subtypes else {}
    return fields | ({"power": int(size[1]), "toughness": int(size[2])} if size else {})


CHANGE_OF_SHAPE.reads("is|are <colored>")(lambda colored: {"colors": colored} if colored else None)


@CHANGE_OF_SHAPE.reads("is|are [a|an] <kind> in addition to its|their other [creature] types")
def is_also(kind: str) -> Fields | None:
    return {"also": tuple(kind.split())} if CREATURE_TYPES.issuperset(kind.split()) else None


SHAPE = Phrase[Fields]("shape")
SHAPE.includes("change_of_shape")


@SHAPE.reads("<change_of_shape:first> (,|and|, and) <shape:rest>")
def both(first: Fields, rest: Fields) -> Fields | None:
    if "gift" in first and "gift" in rest and (gifts := together(first["gift"], rest["gift"])):
        return rest | {"gift": gifts}
    return None if first.keys() & rest.keys() else first | rest


def _statics(cards: Cards, shape: Fields) -> tuple[Boost | Shape, ...]:
    own = {field: value for field, value in shape.items() if field != "gift"}
    boost = (Boost(cards=cards, **shape["gift"]),) if "gift" in shape else ()
    return (*((Shape(cards=cards, **own),) if own else ()), *boost)


@STATIC.reads_for_horde("<affected> <shape>")
def reshaped(affected: tuple[Cards, ...], shape: Fields) -> Abilities | None:
    """Of the Horde's cards, an Aura may do all of this, and a lord may add a creature type."""
    cards, gift = affected[0], shape.get("gift", {})
    adds = shape.keys() - {"gift"} <= {"also", "colors"} and cards.printed and cards.side == YOURS
    given = boost(affected, gift) if gift else Abilities()
    if affected[1:] or given is None or given.triggers or shape.keys() == {"gift"}:
        return None
    lent = gift.keys() & {"triggers", "activated"} and cards.side != YOURS
    plain = cards.match == "host" and not (lent or (shape.get("types") and cards.side == YOURS))
    remade = Shape(cards=cards, **{field: shape[field] for field in shape if field != "gift"})
    if given.keywords:  # As a boost, so that a silence in the same breath leaves them.
        given = Abilities(statics=(Boost(keywords=given.keywords),))
    return _static(remade).joined(given) if adds or plain else None


STATIC.reads_for_survivors("<affected> <shape>", last=True)(
    lambda affected, shape: (
        Abilities(statics=_statics(affected[0], shape))
        if affected[0].side != YOURS or affected[0] == HOST
        else None
    )
)


@CLAUSE.reads_for_survivors("<doer:pick> <shape> <until>", last=True)
def for_a_time(pick: Pick, shape: Fields, until: str) -> Effects | None:
    statics = _statics(HOST, shape)
    # A target that could be anyone's is their own if it only gains.
    gains = pick.cards.side == "all" and pick.count is not None and all(map(_only_helps, statics))
    return None if gains or pick.cards.side == YOURS else lasting(pick, until, *statics)


def _only_helps(static: Boost | Shape) -> bool:
    if not isinstance(static, Boost) or static.loses:
        return False
    return bool(
        helps(Pump(power=static.power, toughness=static.toughness, keywords=static.keywords))
    )


@FORM.reads_for_survivors("<until> , <rest>", last=True)
def time_first(scene: Scene, until: str, rest: Words) -> Said | None:
    ending = "until end of turn" if until == "end of turn" else "until your next turn"
    return read_sentence([*rest, *ending.split()], scene)
