"""The grammar of kinds of cards: "other nontoken Zombies you control", "cards in your hand"."""

import re
from typing import Any, get_args

from tablekit_horde.input.reader.phrase import Phrase
from tablekit_horde.input.reader.scene import EACH_OPPONENT, THEIRS, YOURS, Scene
from tablekit_horde.input.reader.speech import LIMIT, Fields
from tablekit_horde.input.reader.subtypes import SUBTYPES
from tablekit_horde.rules.cards import SELF, Amount, Cards, Color
from tablekit_horde.rules.cards.selectors import terms_of

COLORS = get_args(Color)
TYPES = (
    *("artifact", "battle", "creature", "enchantment", "instant", "kindred", "land"),
    *("planeswalker", "sorcery"),
)
_OUTLAW = "Assassin|Mercenary|Pirate|Rogue|Warlock"
_TRAITS = {
    **SUBTYPES,
    **{word: word for word in (*COLORS, "colorless", "multicolored", "legendary", "basic", "snow")},
    **{noun + s: noun for noun in (*TYPES, "permanent", "token") for s in ("", "s")},
    **{word: word for word in ("tapped", "attacking", "blocked", "blocking", "modified", "other")},
    "commander": "commander",
    "commanders": "commander",
    **{word: word for word in ("face-down", "ring-bearer")},
    "untapped": "non-tapped",
    "unblocked": "attacking non-blocked",
    "sorceries": "sorcery",
    "historic": "artifact|legendary|Saga",
    "monocolored": "non-colorless non-multicolored",
    "outlaw": _OUTLAW,
    "outlaws": _OUTLAW,
}


def _trait(word: str) -> str | None:
    if word.startswith("non") and (opposite := _TRAITS.get(word[3:].removeprefix("-"))):
        return none_of(opposite)
    return _TRAITS.get(word)


def none_of(kind: str) -> str | None:
    """The opposite of one trait, or of a choice of them."""
    if " " in kind or "+" in kind or "non-" in kind or kind.startswith("other"):
        return None
    return " ".join(f"non-{trait}" for trait in kind.split("|"))


def _is_noun(trait: str) -> bool:
    last = trait.rpartition("+")[2]
    return last in (*TYPES, "token") or last[0].isupper() or ("+" in trait and last == "permanent")


def any_of(*kinds: str) -> str | None:
    """One word for a card of any of several kinds."""
    plain = all(" " not in kind or "|" not in kind for kind in kinds)
    pointing = any(terms_of(kind).other or terms_of(kind).pointer for kind in kinds)
    return "|".join(kind.replace(" ", "+") for kind in kinds) if plain and not pointing else None


TRAIT = Phrase("trait", _trait)
EITHER = Phrase[str]("either")
KIND = Phrase[str]("kind")
"""A selector's `match`."""

LAST_CHOICES = Phrase[list[str]]("last_choices")
LAST_CHOICES.reads("[,] (or|and/or) [a|an] <choice>")(lambda choice: [choice])
LAST_CHOICES.reads("[,] and <choice>")(lambda choice: [choice, "and"])
LAST_CHOICES.reads(", [a|an] <choice> <last_choices:rest>")(lambda choice, rest: [choice, *rest])

CHOICE = Phrase("choice", _trait)


@CHOICE.reads("<trait:adjective> <trait:noun>")
def narrower_choice(adjective: str, noun: str) -> str | None:
    """In "creature or basic land", the adjective cannot reach back."""
    plain = not _is_noun(adjective) and "|" not in adjective + noun and _is_noun(noun)
    return any_of(f"{adjective} {noun}") if plain else None


@EITHER.reads("<trait> <last_choices:rest>")
def either(trait: str, rest: list[str]) -> str | None:
    words = [word for word in (trait, *rest) if word != "and"]
    # Of unlike words, as in "land or black creature", the "or" joins more than its neighbours.
    adjectives = (*COLORS, "colorless", "multicolored"), ("attacking", "blocking", "tapped")
    alike = "and" not in rest and any(all(word in sort for word in words) for sort in adjectives)
    nouns = all(map(_is_noun, words[words[0] in ("legendary", "snow") :]))
    nouns |= words[0] == "non-creature" and words[1:] == rest and rest[0][0].isupper()
    return "|".join(words) if alike or nouns else None


KIND.includes("trait", "either")


@KIND.reads("<trait:first> <kind:rest>", "<either:first> <kind:rest>")
def narrowed(first: str, rest: str) -> str | None:
    # "Artifact creature or land" and "black creature or Wall" do not share their first word.
    choices = rest.partition(" ")[0].split("|")
    of_one_sort = all(word[0].isupper() or word in ("instant", "sorcery") for word in choices)
    shared = first in ("other", "non-token", "legendary", "tapped", "non-tapped")
    shared |= rest.startswith((_TRAITS["historic"], _OUTLAW))  # One word each.
    if "|" in rest and not (shared or (of_one_sort and not _is_noun(first))):
        return None
    if "|" in first and set(first.split("|")) & set(TYPES) and "legendary" not in first:
        return f"{first} {rest}" if rest in ("token", "permanent") else None
    return f"{first} {rest}"


@KIND.reads("<trait:first> <trait:noun> (or|and/or|and) <trait:second> <trait:again>")
def one_noun_twice(first: str, noun: str, second: str, again: str) -> str | None:
    """ "Phyrexian creature or artifact creature"."""
    plain = noun == again and not re.search(r"non-|other| ", first + second)
    return f"{first}|{second} {noun}" if plain and _is_noun(noun) else None


# Every Vehicle is an artifact.
KIND.reads("[<trait>] artifact creature [card] (or|and/or) vehicle")(
    lambda trait="": (
        f"{trait} artifact creature|Vehicle".strip() if trait in ("", "non-token") else None
    )
)


@KIND.reads("<trait:first> , <kind:rest>")
def neither(first: str, rest: str) -> str | None:
    return f"{first} {rest}" if first.startswith("non") and rest.startswith("non") else None


LIMIT.means({"side": YOURS}, "you [both own and] control", "you own", "under your control")
LIMIT.means({"side": THEIRS}, "(you don't control|an opponent controls|your opponents control)")
LIMIT.means({"zone": "battlefield"}, "on the battlefield")
LIMIT.means({"match": "other"}, "other than ~", "except [for] ~")
LIMIT.reads("(that's|that is|that are) <worn>")(lambda worn: {"match": worn})
LIMIT.means({"match": "namesake"}, "named ~")
LIMIT.means({"match": "non-colorless"}, "(that are|that's) one or more colors")
LIMIT.means({"match": "damaged"}, "[that (was|were|has been)] dealt damage this turn")
LIMIT.means(
    {"match": "chosen"},
    "of (the chosen|that) [creature] type",
    "of the creature type of your choice",
)
LIMIT.means({"match": "non-chosen"}, "that (aren't|isn't) of the chosen type")
LIMIT.means({"match": "blocker", "side": THEIRS}, "blocking [or blocked by] ~")
LIMIT.means({"match": "attacking", "side": THEIRS}, "[that's|that are] attacking you")
LIMIT.means({"side": YOURS}, "you already control", "you own and control")
LIMIT.means({"match": "x-cost"}, "with {x} in (its|their) mana (cost|costs)")
LIMIT.reads_for_horde("that entered this turn")(lambda: {"match": "new"})
LIMIT.reads_for_horde("that didn't enter this turn")(lambda: {"match": "non-new"})
LIMIT.reads_for_horde("that attacked this turn")(lambda: {"match": "attacked"})
LIMIT.reads_for_horde("that didn't attack this turn")(lambda: {"match": "non-attacked"})
LIMIT.reads_for_horde("that didn't attack or enter this turn")(
    lambda: {"match": "non-attacked non-new"}
)
LIMIT.reads("with [an] odd mana (value|values)")(lambda: {"match": "odd"})
LIMIT.reads("with [an] even mana (value|values)")(lambda: {"match": "non-odd"})
LIMIT.reads(
    "(with no|without [a|an]|that (doesn't|don't) have (a|an))"
    " [<counter>] counter|counters on it|them"
)(lambda counter="any": {"without": counter})
LIMIT.means({"having": ("toxic",)}, "with toxic")
LIMIT.reads_for_horde("that targets a creature")(lambda: {"match": "aimed"})
LIMIT.means({"match": "non-enchanted"}, "that (aren't|isn't) enchanted")
LIMIT.reads("that (has|have) <keyword>")(lambda keyword: {"having": (keyword,)})
LIMIT.reads("that (doesn't|don't) have <keyword>")(lambda keyword: {"lacking": (keyword,)})
LIMIT.reads("without <keyword:first> or <keyword:second>")(
    lambda first, second: {"lacking": (first, second)}
)
LIMIT.reads("of <color>")(lambda color: {"match": color[0]})
LIMIT.reads("with power and toughness <size>", "that's <size>")(
    lambda size: {
        f"{end}_{measure}": int(size[place])
        for place, measure in enumerate(("power", "toughness"), 1)
        for end in ("min", "max")
    }
)

_NO_PART_OF_A_NAME = re.compile(
    r"[~$+\"]|\b(?:you|your|from|in|on|onto|into|to|or|with|that|an?|gets?|ha(?:s|ve)|is|are|for"
    r"|cards?|each|can't|enters?|dies|attacks?|deals?|gains?|at|other|opponents?|target|their)\b"
)


@LIMIT.reads("named <loose>")
def named(loose: str) -> Fields | None:
    plain = len(loose.split()) <= 4 and not _NO_PART_OF_A_NAME.search(loose)
    return {"named": " ".join(map(str.capitalize, loose.split()))} if plain else None


LIMIT.reads("[that's] blocking [or blocked by] it")(
    lambda scene: (
        {"match": "blocker", "side": THEIRS}
        if scene.it and scene.it.match in ("self", "that")
        else None
    )
)
LIMIT.reads("that (share|shares) (a|at least one) creature type with (~|<it>)")(
    lambda it=SELF: {"kin": True} if it.match == "self" else None
)
LIMIT.reads("(with|that has|that have) [a|an|one or more] [<counter>] counter|counters on it|them")(
    lambda counter="any": {"counters": counter}
)
LIMIT.reads(
    "with the greatest|highest <measure> [among <kind> (they|that player) (control|controls)]"
)(lambda measure, kind="": {"greatest": measure})
LIMIT.reads("with the least|lowest <measure> [among <kind> (they|that player) (control|controls)]")(
    lambda measure, kind="": {"least": measure}
)
LIMIT.reads("with <keyword>")(lambda keyword: {"having": (keyword,)})
LIMIT.reads("without <keyword>")(lambda keyword: {"lacking": (keyword,)})
LIMIT.reads("(that's|that is|that are) [a|an] (<trait:kind>|<either:kind>)")(
    lambda kind: {"match": kind}
)


@LIMIT.reads("(that isn't|that's not|that aren't) [a|an] (<trait:kind>|<either:kind>)")
def but_for(kind: str) -> Fields | None:
    barred = none_of(kind)
    return {"match": barred} if barred else None


MEASURE = Phrase[str]("measure")
for _measure in ("power", "toughness", "mana value"):
    MEASURE.means(_measure, _measure)


@LIMIT.reads("with <measure> <amount> [or <loose_word:way>]")
def bounded(measure: str, amount: Amount, way: str = "") -> Fields | None:
    if not isinstance(amount, int) and amount not in ("x", "noted"):
        return None
    ends = {"": ("min", "max"), "greater": ("min",), "less": ("max",)}.get(way, ())
    return {f"{end}_{measure.replace(' ', '_')}": amount for end in ends} or None


@LIMIT.reads("with power or toughness <number> or <loose_word:way>")
def either_bounded(number: int, way: str) -> Fields | None:
    power, toughness = bounded("power", number, way), bounded("toughness", number, way)
    return power and toughness and {**power, **toughness, "either": True}


@LIMIT.reads("with <measure> <number:least> ([,] or|, <number:middle> , or) <number:most>")
def in_a_row(measure: str, least: int, most: int, middle: int | None = None) -> Fields | None:
    numbers, name = [least, *([] if middle is None else [middle]), most], measure.replace(" ", "_")
    in_order = numbers == list(range(least, most + 1))
    return {f"min_{name}": least, f"max_{name}": most} if in_order else None


LIMIT.reads("that (has|have) <measure> <amount> [or <loose_word:way>]")(bounded)
LIMIT.means({"stout": True}, "(with|that each have) toughness greater than (its|their) power")
LIMIT.reads_for_horde("that (was|were) put there from the battlefield this turn")(
    lambda: {"fallen": True}
)
LIMIT.reads_for_horde("[that's|that are] attacking (a player|[one of] your opponents)")(
    lambda: {"match": "attacking", "side": YOURS}
)
LIMIT.reads_for_horde("each opponent controls")(lambda: {"side": THEIRS, "whose": EACH_OPPONENT})

LIMITS = Phrase[Fields]("limits")
LIMITS.includes("limit")
# It comes last, since a limit after it would be part of the exception.
LIMITS.reads("(except for|other than) [a|an] (<trait:kind>|<either:kind>)")(but_for)


@LIMITS.reads("<limit> <limits>")
def both_limits(limit: Fields, limits: Fields) -> Fields | None:
    if (limit.keys() & limits.keys()) - {"match"}:
        return None
    match = " ".join(filter(None, (limit.get("match"), limits.get("match"))))
    return {**limit, **limits, **({"match": match} if match else {})}


def limited(kind: str, limits: Fields | None, **fields: Any) -> Cards | None:
    """The cards of `kind` within `limits`, which overrule `fields`."""
    limits = dict(limits or {})
    # In "artifact or creature with flying", only the creature needs to fly.
    if re.search(r"\|(\S*\+)?creature", kind) and any(
        key.endswith(("having", "lacking", "power", "toughness")) for key in limits
    ):
        return None
    if "chosen" in limits.get("match", "") and limits.get("side") == THEIRS:
        return None  # The Horde chooses its own type.
    words = [*limits.pop("match", "").split(), *kind.split()]
    return Cards(match=" ".join(dict.fromkeys(words)), **fields | limits)


PERMANENTS = Phrase[Cards]("permanents")
"""Some kind of permanent, on either side unless the words say whose."""


@PERMANENTS.reads("<kind> [<limits>]")
def permanents(scene: Scene, kind: str, limits: Fields | None = None) -> Cards | None:
    attackers = scene.your_turn and "attacking" in kind.split()
    return limited(kind, limits, side=YOURS if attackers else "all")


ZONE = Phrase[Fields]("zone")
ZONE.means({"zone": "graveyard"}, "in|from your graveyard")
ZONE.means({"zone": "hand"}, "in|from your hand")
ZONE.reads_for_horde("in your library")(lambda: {"zone": "library"})
ZONE.reads_for_horde(
    "[that was|that were] put into your graveyard from the battlefield this turn", last=True
)(lambda: {"zone": "graveyard", "fallen": True})
ZONE.means(
    {"zone": "graveyard", "side": "all"},
    "in|from (all graveyards|each graveyard|a graveyard|graveyards)",
    "from a single graveyard",  # What is "in" one is counted, and all of them would be too many.
)
ZONE.means(
    {"zone": "graveyard", "side": THEIRS},
    "in|from (your opponents' graveyards|(an|each) opponent's graveyard|all opponents' graveyards)",
)
ZONE.means({"zone": "exile", "side": THEIRS}, "(your opponents own|an opponent owns) in exile")
ZONE.means({"zone": "exile"}, "you own in exile")
ZONE.means({"zone": "exile", "side": "all"}, "in exile")
ZONE.means({"zone": "hand", "side": "all"}, "in|from (all players' hands|all hands)")
ZONE.means({"zone": "hand", "side": THEIRS}, "in|from (your|all) opponents' hands")


@ZONE.reads(
    "from among (them|those cards|the milled cards|the exiled cards|the cards milled this way)",
    "milled this way",
)
def among_them(scene: Scene) -> Fields | None:
    it = scene.it
    return (
        {"zone": it.zone, "among": it.match}
        if it and it.match == "those" and it.zone != "battlefield" and it.side == YOURS
        else None
    )


CARDS = Phrase[Cards]("cards")
"""Cards in a graveyard, a hand or exile."""


@CARDS.reads(
    "[<kind>] card|cards [<limits>] [at random] <zone>", "[<kind>] card|cards <zone> <limits>"
)
def cards_in(zone: Fields, kind: str = "card", limits: Fields | None = None) -> Cards | None:
    if {"side", "zone"} & set(limits or ()):
        return None
    zone = dict(zone)
    return limited(f"{zone.pop('among', '')} {kind}", limits, **zone)


EITHER_CARD = Phrase[str]("either_card")
"""As in "basic land card or a Desert card"."""
EITHER_CARD.reads(
    "<kind:first> card|cards ([,] or [a|an]|and/or) <kind:second> card|cards",
    "<kind:first> card , a|an <either_card:second>",
)(lambda first, second: any_of(first, second))
CARDS.reads("<either_card:kind> <zone>")(cards_in)


ANY = Phrase[Cards]("any")
ANY.includes("permanents", "cards")


@PERMANENTS.reads_for_horde("<either> with flying <limits>", "<either> with flying", last=True)
def or_a_flier(either: str, limits: Fields | None = None) -> Cards | None:
    """ "Artifact, enchantment, or creature with flying"."""
    kinds = either.removesuffix("|creature")
    return limited(f"{kinds}|flier", limits, side="all") if kinds != either else None


@PERMANENTS.reads_for_horde("<size> <kind> [<limits>]", last=True)
def of_a_size(
    scene: Scene, size: re.Match[str], kind: str, limits: Fields | None = None
) -> Cards | None:
    both = both_limits(LIMIT.read(["that's", size[0]], scene) or {}, limits or {})
    return permanents(scene, kind, both) if both else None
