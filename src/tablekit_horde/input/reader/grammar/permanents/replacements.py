"""The grammar of replacement effects: "twice that many", "that much damage plus 2"."""

from typing import Any

from tablekit_horde.input.reader.grammar.terms.nouns import limited
from tablekit_horde.input.reader.phrase import Phrase
from tablekit_horde.input.reader.pointing import forgetting
from tablekit_horde.input.reader.scene import THEIRS, YOURS, Abilities, Said, Scene, Words
from tablekit_horde.input.reader.speech import FORM, STATIC, Fields
from tablekit_horde.input.reader.targets import changed, others
from tablekit_horde.rules.cards import Cards, Lasts, Replace, Token, walk


def _replace(what: Any, **fields: Any) -> Abilities:
    return Abilities(statics=(Replace(what=what, **fields),))


MORE = Phrase[Fields]("so_many_more")
MORE.means({"times": 2}, "twice that many", "(double|twice) that [much] damage")
MORE.means({"times": 3}, "three times that many", "triple that damage")
MORE.reads("(that many|that much damage) plus <number>")(
    lambda number: {"plus": number} if number <= 1000 else None
)

ONE_OF = Phrase[Cards]("any_one_of")
ONE_OF.reads("a|an <permanents>")(lambda permanents: permanents)
ONE_OF.reads("another <permanents>")(lambda permanents: others(permanents))
ONE_OF.reads("<it>")(lambda it: it if it.terms.pointer in ("self", "host") else None)

# Tokens.

WOULD_MAKE = Phrase[Cards]("would_make")


def _tokens(kind: str, side: Any) -> Cards | None:
    words = [word for word in kind.split() if word != "token"]
    cards = Cards(match=" ".join(words) or "card", side=side)
    return cards if "token" in kind.split() else None


WOULD_MAKE.reads(
    "one or more <kind> would be created under your control",
    "an effect would create one or more <kind> under your control",
    "you would create one or more <kind>",
)(lambda kind: _tokens(kind, YOURS))
WOULD_MAKE.reads(
    "one or more <kind> would be created", "an effect would create one or more <kind>"
)(lambda kind: _tokens(kind, "all"))


@STATIC.reads(
    "if <would_make:cards> , [instead] [it creates|create] <so_many_more:more> of those tokens"
    " [are created] [instead]"
)
def more_tokens(cards: Cards, more: Fields) -> Abilities:
    return _replace("tokens", cards=cards, **more)


@STATIC.reads(
    "if <would_make:cards> , [instead] [create] those tokens plus"
    " (<number> [additional]|that many) <token> [are created] [instead]"
)
def other_tokens_too(cards: Cards, token: Token, number: int = 0) -> Abilities | None:
    more = {"plus": number} if number else {"times": 2}
    return _replace("tokens", cards=cards, token=token, **more) if number <= 1000 else None


@STATIC.reads("if <would_make:cards> , that many <token> are created instead")
def other_tokens_instead(cards: Cards, token: Token) -> Abilities:
    return _replace("tokens", cards=cards, token=token)


# Counters.

WOULD_PUT = Phrase[Fields]("would_put")


@WOULD_PUT.reads("one or more [<counter>] counters would be put on <any_one_of:cards>")
def would_be_put(cards: Cards, counter: str | None = None) -> Fields:
    return {"cards": cards, "name": counter}


WOULD_PUT.reads("an effect would put one or more [<counter>] counters on <any_one_of:cards>")(
    lambda cards, counter=None: {"cards": cards, "name": counter, "by_effect": True}
)


@WOULD_PUT.reads("you would put one or more [<counter>] counters on <any_one_of:cards>")
def you_would_put(cards: Cards, counter: str | None = None) -> Fields | None:
    return would_be_put(cards, counter) if cards.side == YOURS else None


@STATIC.reads(
    "if <would_put> , [it puts|put] <so_many_more:more>"
    " [of those|of each of those kinds of|<counter>] counters"
    " [are put] on (it|that creature|that permanent) instead"
)
def more_counters(would_put: Fields, more: Fields, counter: str | None = None) -> Abilities | None:
    return _replace("counters", **would_put, **more) if counter == would_put["name"] else None


# Life. The Horde gains none.

MORE_LIFE = Phrase[Fields]("more_life")
MORE_LIFE.means({"times": 2}, "twice that much life")
MORE_LIFE.reads("that much life plus <number>")(
    lambda number: {"plus": number} if number <= 1000 else None
)
STATIC.reads_for_survivors("if you would gain life , you gain <more_life:more> instead")(
    lambda more: _replace("life", **more)
)

# Damage.

SOURCE = Phrase[Cards]("damage_source")
SOURCE.includes("any_one_of")
SOURCE.reads("a|an [<kind>] source [<limits>]", "[<kind>] sources [<limits>]")(
    lambda kind="card", limits=None: limited(kind, limits, side="all")
)
SOURCE.reads("another [<kind>] source [<limits>]")(
    lambda kind="card", limits=None: limited(f"other {kind}", limits, side="all")
)
SOURCE.reads("a|an [<trait>] instant or sorcery (spell|source) [<limits>]")(
    lambda trait="", limits=None: limited(f"{trait} instant|sorcery", limits, side="all")
)

HARMED = Phrase[Fields]("harmed")
_ANY = Cards.model_construct(side="all")
for _words, _onto, _to in (
    ("a (permanent or player|player or permanent)", _ANY, "both"),
    ("a creature or player", changed(_ANY, match="creature"), "both"),
    ("a player [or battle]", _ANY, "players"),
    ("a creature", changed(_ANY, match="creature"), "permanents"),
    ("an opponent", changed(_ANY, side=THEIRS), "players"),
    ("an opponent or a permanent an opponent controls", changed(_ANY, side=THEIRS), "both"),
    ("a permanent an opponent controls", changed(_ANY, side=THEIRS), "permanents"),
    ("you or a permanent you control", changed(_ANY, side=YOURS), "both"),
):
    HARMED.means({"onto": _onto, "to": _to}, _words)

DAMAGE = Phrase[Fields]("sort_of_damage")
DAMAGE.means({}, "damage")
DAMAGE.means({"combat": True}, "combat damage")
DAMAGE.means({"combat": False}, "noncombat damage")

WOULD_DEAL = Phrase[Fields]("would_deal")
WOULD_DEAL.reads("<damage_source:cards> would deal <sort_of_damage:sort> [to <harmed>]")(
    lambda cards, sort, harmed=None: {"cards": cards, **sort, **(harmed or {})}
)

STATIC.reads(
    "if <would_deal> , [instead] (it|that source|that creature) deals <so_many_more:more>"
    " [to that (permanent|player|creature) [or (player|permanent|battle)]] [instead]"
)(lambda would_deal, more: _replace("damage", **would_deal, **more))
STATIC.reads("if <would_deal> , prevent half that damage , rounded up")(
    lambda would_deal: _replace("damage", **would_deal, halved=True)
)
STATIC.reads("double all damage [that] <damage_source:cards> would deal")(
    lambda cards: _replace("damage", cards=cards, times=2)
)


@FORM.reads("until end of turn , if <rest>", "if <words> this turn , <rest>")
def for_this_turn(scene: Scene, rest: Words, words: Words | None = None) -> Said | None:
    found = STATIC.read(["if", *words, ",", *rest] if words else ["if", *rest], scene)
    statics = found.statics if found and found.has_only("statics") else ()
    if not statics or not all(isinstance(one, Replace) for one in statics) or _points(statics):
        return None
    return Said((Lasts(statics=statics),), forgetting(scene))


def _points(statics: object) -> bool:
    """What lasts is not the card, so it cannot mean the card."""
    cards = (word.terms for word in walk(statics) if isinstance(word, Cards))
    return any(terms.pointer or terms.other for terms in cards)
