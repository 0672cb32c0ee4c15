"""The grammar of the tokens that effects make: "two tapped 2/2 black Zombie creature tokens"."""

import re
from string import capwords
from typing import Any

from tablekit_horde.input.reader.grammar.terms.nouns import COLORS
from tablekit_horde.input.reader.phrase import Phrase
from tablekit_horde.input.reader.pointing import after
from tablekit_horde.input.reader.scene import YOU, Abilities, Effects, Said, Scene, Words
from tablekit_horde.input.reader.sentences import read_sentence
from tablekit_horde.input.reader.speech import CLAUSE, PASSAGE, SECOND_TRY
from tablekit_horde.rules.cards import Activated, Amount, Attach, Cards, Choose, Create, Token
from tablekit_horde.rules.cards.abilities import token_of
from tablekit_horde.rules.cards.trinkets import TRINKETS, trinket

_TYPES = {"artifact", "creature", "enchantment", "land", "legendary", "snow"}

_SIZE = re.compile(r"([0-9]{1,4})/([0-9]{1,4})")
SIZE = Phrase("size", _SIZE.fullmatch)
_SIZE_X = re.compile(r"x/x|x/[0-9]|[0-9]/x")
SIZE_X = Phrase("size_x", lambda word: word if _SIZE_X.fullmatch(word) else None)

COLOR = Phrase("color", lambda word: (word,) if word in COLORS else None)
COLORED = Phrase[tuple[str, ...]]("colored")
COLORED.means((), "colorless")
COLORED.includes("color")
COLORED.reads("<color> (and|,|, and) <colored>")(lambda color, colored: color + colored)

TOKEN = Phrase[Token]("token")


_NO_NAME = {"with", "for", "that's", "that", "equal", "at", "instead", "attached", "~"}
NAMED = Phrase[str]("named")
NAMED.reads("named <loose>")(
    lambda loose: capwords(loose) if _NO_NAME.isdisjoint(loose.split()) else None
)


@TOKEN.reads(
    "[<trait:supertype>] [<size>] <colored> <kind> token|tokens [<named>] [with <abilities>]",
    "[<trait:supertype>] <size> <colored> <kind> token|tokens with <abilities> <named>",
)
def creature(
    colored: tuple[str, ...],
    kind: str,
    size: re.Match[str] | None = None,
    supertype: str = "",
    named: str = "",
    abilities: Abilities | None = None,
) -> Token | None:
    subtypes = [word for word in kind.split() if word[0].isupper()]
    types = [word for word in f"{supertype} {kind}".split() if word not in subtypes]
    has = abilities or Abilities()
    power, toughness = (int(size[1]), int(size[2])) if size else (has.power, has.toughness)
    if types[-1:] != ["creature"] or not _TYPES.issuperset(types) or "|" in kind:
        return None
    if power is None or toughness is None or not (subtypes or named):
        return None
    if not has.has_only(
        "keywords",
        "triggers",
        "statics",
        "unused",
        "activated",
        *("power", "toughness") * (not size),
    ):
        return None
    fields: dict[str, Any] = {
        "name": named or " ".join(subtypes),
        "types": tuple(types),
        "subtypes": tuple(subtypes),
        "colors": tuple(sorted(colored, key=COLORS.index)),
        "power": power,
        "toughness": toughness,
        "keywords": has.keywords,
        "triggers": has.triggers,
        "statics": has.statics,
        "unused": has.unused,
        "activated": has.activated,
    }
    return Token(**fields)


@TOKEN.reads_for_horde(
    "[<trait:supertype>] [<size>] <colored> <kind> token|tokens [<named>] [with <abilities>]"
    " [[,] and equip <mana>]"
)
def artifact(
    colored: tuple[Any, ...],
    kind: str,
    size: re.Match[str] | None = None,
    supertype: str = "",
    named: str = "",
    abilities: Abilities | None = None,
    mana: object = None,
) -> Token | None:
    subtypes = tuple(word for word in kind.split() if word[0].isupper())
    types: Any = tuple(word for word in f"{supertype} {kind}".split() if word not in subtypes)
    has = abilities or Abilities()
    if types not in (("artifact",), ("legendary", "artifact")) or not (subtypes or named):
        return None
    if bool(mana) != ("Equipment" in subtypes) or bool(size) != ("Vehicle" in subtypes):
        return None
    equip = (Activated(effects=(Attach(cards=Cards(match="creature"), count=1),)),) * bool(mana)
    lists = {name: getattr(has, name) for name in ("keywords", "triggers", "statics", "unused")}
    return (
        Token(
            name=named or " ".join(subtypes),
            types=types,
            subtypes=subtypes,
            colors=colored,
            power=size and int(size[1]),
            toughness=size and int(size[2]),
            activated=has.activated + equip,
            **lists,
        )
        if has.has_only(*lists, "activated")
        else None
    )


@TOKEN.reads("<trait> token|tokens")
def by_name(trait: str) -> Token | None:
    return trinket(trait) if trait in TRINKETS else None


TOKEN.reads("walker token|tokens")(
    lambda: token_of("2/2 black Zombie").model_copy(update={"name": "Walker"})
)

MADE = Phrase[Create]("made")
"""A kind of token, and how it arrives."""
MADE.reads("<token> [that (attack|attacks) that (player|opponent) this turn if able]")(
    lambda token: Create(token=token)
)
MADE.reads("tapped <token>")(lambda token: Create(token=token, tapped=True))
MADE.reads("<token> (that's|that are) attacking")(lambda token: Create(token=token, attacking=True))
MADE.reads(
    "tapped and attacking <token>",
    "<token> (that's|that are) tapped and attacking"
    " [that (player|opponent) [or a planeswalker they control]]",
)(lambda token: Create(token=token, tapped=True, attacking=True))


@MADE.reads("<size_x> <colored> <kind> token|tokens [with <abilities>]")
def of_size_x(scene: Scene, size_x: str, **rest: Any) -> Create | None:
    token = creature(size=_SIZE.fullmatch(size_x.replace("x", "0")), **rest)
    if token is None or scene.x is None:
        return None
    power, toughness = (scene.x if part == "x" else None for part in size_x.split("/"))
    return Create(token=token, power=power, toughness=toughness)


@MADE.reads("<colored> <kind> token|tokens with [base] power and toughness each equal to <value>")
def of_a_size(scene: Scene, value: Amount, **rest: Any) -> Create | None:
    return of_size_x(scene._replace(x=value), "x/x", **rest)


@PASSAGE.reads_for_horde(
    "create a <colored> <rest> . its power is equal to <value:power> and"
    " its toughness is equal to <value:toughness>"
)
def sized_afterwards(
    scene: Scene, colored: tuple[str, ...], rest: Words, power: Amount, toughness: Amount
) -> Said | None:
    made = MADE.read(["0/0", *(" and ".join(colored).split() or ["colorless"]), *rest], scene)
    effects = (made.model_copy(update={"power": power, "toughness": toughness}),) if made else ()
    return Said(effects, after(effects, scene)) if effects else None


BATCH = Phrase[Create]("batch")


@BATCH.reads("<amount> <made>", "a number of <made> equal to <value:amount>")
def batch(amount: Amount, made: Create) -> Create:
    return made.model_copy(update={"count": amount})


@BATCH.reads("<words:name> , a <made>")
def legend(name: Words, made: Create) -> Create | None:
    token = made.token
    if token is None or "legendary" not in token.types or len(name) > 6 or "token" in name:
        return None
    # The card's own name may be a part of it.
    known = capwords(" ".join(name).replace(" ,", ",")) if "~" not in name else token.name
    return made.model_copy(update={"token": token.model_copy(update={"name": known})})


BATCHES = Phrase[tuple[Create, ...]]("batches")
BATCHES.reads("<batch>")(lambda batch: (batch,))


@BATCHES.reads("<batch> (,|and|, and) <batches>")
def several(batch: Create, batches: tuple[Create, ...]) -> tuple[Create, ...] | None:
    # An "equal to" at the end of a list may be meant for all of it.
    plain = isinstance(batches[-1].count, int) or batches[-1].count in ("x", "noted")
    return (batch, *batches) if plain else None


@CLAUSE.reads_for_horde(
    "create [your choice of] <batch:first> [, <batch:second>] [,] or <batch:last>"
)
def one_token_or_another(first: Create, last: Create, second: Create | None = None) -> Effects:
    return (Choose(modes=tuple((one,) for one in (first, second, last) if one)),)


@CLAUSE.reads_for_horde("[you] create (another one|one|<amount>) of those tokens")
def more_of_those(scene: Scene, amount: Amount = 1) -> Effects | None:
    last = scene.last
    if not isinstance(last, Create) or last.who != YOU or last.copy_of or last.power is not None:
        return None
    return (last.model_copy(update={"count": amount}),)


@SECOND_TRY.reads_for_horde("create <words:name> , a legendary <rest>")
def legend_that_names_itself(scene: Scene, name: Words, rest: Words) -> Said | None:
    own = re.compile(re.escape(" ".join(name).partition(" ,")[0]), re.IGNORECASE)
    plain = [own.sub("this creature", word) if word[0] == '"' else word for word in rest]
    sentence = ["create", *name, ",", "a", "legendary", *plain]
    return read_sentence(sentence, scene) if plain != rest else None
