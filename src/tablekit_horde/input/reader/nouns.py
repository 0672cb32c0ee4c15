"""The grammar of cards and players: "other nontoken Zombies you control", "each opponent"."""

from dataclasses import dataclass
from typing import Any, get_args

from tablekit_horde.input.reader.grammar import Phrase
from tablekit_horde.input.reader.scene import Scene
from tablekit_horde.input.reader.subtypes import SUBTYPES
from tablekit_horde.rules.cards import SELF, Amount, Cards, Color, Destroy, Who

COLORS = get_args(Color)
TYPES = ("artifact", "creature", "enchantment", "instant", "land", "planeswalker", "sorcery")
_TRAITS = {
    **SUBTYPES,
    **{word: word for word in (*COLORS, "colorless", "multicolored", "legendary", "basic", "snow")},
    **{noun + s: noun for noun in (*TYPES, "permanent", "token") for s in ("", "s")},
    "tapped": "tapped",
    "untapped": "non-tapped",
    "attacking": "attacking",
    "other": "other",
    "sorceries": "sorcery",
}


def _trait(word: str) -> str | None:
    if word.startswith("non") and (opposite := _TRAITS.get(word[3:].removeprefix("-"))):
        return None if opposite in ("other", "non-tapped") else f"non-{opposite}"
    return _TRAITS.get(word)


def changed(cards: Cards, **fields: Any) -> Cards:
    """`cards` with other values for `fields`."""
    return cards.model_copy(update=fields)


def others(cards: Cards) -> Cards:
    """`cards` without the card itself."""
    return cards if cards.terms.other else changed(cards, match=f"other {cards.match}")


TRAIT = Phrase("trait", _trait)
EITHER = Phrase[str]("either")
KIND = Phrase[str]("kind")
"""A selector's `match`."""


@EITHER.reads(
    "<trait:first> or|and/or <trait:last>",
    "<trait:first> , <trait:second> , or|and/or <trait:last>",
)
def either(first: str, last: str, second: str | None = None) -> str | None:
    # Of unlike words, as in "creature or basic land", the "or" joins more than its neighbours.
    words = [first, second, last] if second else [first, last]
    alike = (TYPES, COLORS, SUBTYPES.values())
    return "|".join(words) if any(all(word in sort for word in words) for sort in alike) else None


@EITHER.reads("<trait:first> and <trait:last>", "<trait:first> , <trait:second> , and <trait:last>")
def both_kinds(first: str, last: str, second: str | None = None) -> str | None:
    return None if first in COLORS else either(first, last, second)


KIND.includes("trait", "either")


@KIND.reads("<trait:first> <kind:rest>", "<either:first> <kind:rest>")
def narrowed(first: str, rest: str) -> str | None:
    # "Artifact creature or land" and "black creature or Wall" do not share their first word.
    if "|" in rest and first not in ("other", "non-token"):
        return None
    if "|" in first and first.partition("|")[0] in TYPES and rest != "token":
        return None
    return f"{first} {rest}"


@KIND.reads("<trait:first> , <kind:rest>")
def neither(first: str, rest: str) -> str | None:
    return f"{first} {rest}" if first.startswith("non") and rest.startswith("non") else None


LIMIT = Phrase[dict[str, Any]]("limit")
"""Words after a noun, as fields of `Cards`."""
LIMIT.means({"side": "horde"}, "you control")
LIMIT.means(
    {"side": "survivors"}, "(you don't control|an opponent controls|your opponents control)"
)
LIMIT.means({"zone": "battlefield"}, "on the battlefield")
LIMIT.reads("with <keyword>")(lambda keyword: {"having": (keyword,)})
LIMIT.reads("without <keyword>")(lambda keyword: {"lacking": (keyword,)})

MEASURE = Phrase[str]("measure")
for _measure in ("power", "toughness", "mana value"):
    MEASURE.means(_measure, _measure)


@LIMIT.reads("with <measure> <number:least> or greater", "with <measure> <number:most> or less")
def bounded(measure: str, least: int | None = None, most: int | None = None) -> dict[str, Any]:
    field = measure.replace(" ", "_")
    return {f"min_{field}": least} if most is None else {f"max_{field}": most}


PERMANENTS = Phrase[Cards]("permanents")
"""Some kind of permanent, on either side unless the words say whose."""


@PERMANENTS.reads("<kind> [<limit>|<limit> <limit:second>]")
def permanents(
    scene: Scene,
    kind: str,
    limit: dict[str, Any] | None = None,
    second: dict[str, Any] | None = None,
) -> Cards | None:
    limit, second = limit or {}, second or {}
    if limit.keys() & second.keys():
        return None
    # In "artifact or creature with flying", only the creature needs to fly.
    for_both = {"side", "zone", "min_mana_value", "max_mana_value"}
    if "|creature" in kind and not for_both.issuperset({*limit, *second}):
        return None
    side = "horde" if scene.hordes_turn and "attacking" in kind.split() else "all"
    return Cards(**{"match": kind, "side": side, **limit, **second})


@PERMANENTS.reads("<kind> [<limit>] named ~")
def namesakes(scene: Scene, kind: str, limit: dict[str, Any] | None = None) -> Cards | None:
    return permanents(scene, f"namesake {kind}", limit)


@PERMANENTS.reads("<kind> [they control] that are one or more colors")
def colored(scene: Scene, kind: str) -> Cards | None:
    return permanents(scene, f"non-colorless {kind}")


@PERMANENTS.reads("<kind> you control that's a|an <trait:first> or [a|an] <trait:last>")
def of_either_kind(kind: str, first: str, last: str) -> Cards | None:
    choice = either(first, last)
    return Cards(match=f"{choice} {kind}") if choice else None


ZONE = Phrase[dict[str, Any]]("zone")
ZONE.means({"zone": "graveyard"}, "in|from your graveyard")
ZONE.means({"zone": "hand"}, "in|from your hand")
ZONE.means({"zone": "graveyard", "side": "all"}, "in|from (all graveyards|each graveyard)")

CARDS = Phrase[Cards]("cards")
"""Cards in a graveyard or a hand."""


@CARDS.reads("[<kind>] card|cards [<limit>] [at random] <zone>")
def cards_in(
    zone: dict[str, Any], kind: str = "card", limit: dict[str, Any] | None = None
) -> Cards:
    return Cards(**{"match": kind, **(limit or {}), **zone})


@CARDS.reads("card|cards named ~ <zone>")
def namesakes_in(zone: dict[str, Any]) -> Cards | None:
    return cards_in(zone, "namesake card")


ANY = Phrase[Cards]("any")
ANY.includes("permanents", "cards")

IT = Phrase[Cards]("it")
"""Cards that the text has already named."""
IT.reads("~")(lambda scene: scene.itself)
IT.reads("it|them|they")(lambda scene: scene.it)
IT.reads("~ from your graveyard")(lambda: changed(SELF, zone="graveyard"))


@IT.reads("that|those <trait>", "that card")
def that_one(scene: Scene, trait: str = "card") -> Cards | None:
    plain = trait in ("card", "creature", "token", "permanent") or trait[0].isupper()
    return scene.it if plain and scene.it and scene.it.match != "self" else None


@IT.reads("all cards in your graveyard destroyed this way")
def just_destroyed(scene: Scene) -> Cards | None:
    return Cards(match="those", zone="graveyard") if isinstance(scene.last, Destroy) else None


@dataclass(frozen=True)
class Pick:
    """What an effect is on: all of `cards`, or `count` of them, or if `optional` up to it."""

    cards: Cards
    count: Amount | None = None
    optional: bool = False


PICK = Phrase[Pick]("pick")
PICK.reads("<it:cards>", "all|each <any:cards>")(lambda cards: Pick(cards))
PICK.reads("[<number>] target <any:cards>")(lambda cards, number=1: Pick(cards, number))
PICK.reads("another target <any:cards>")(lambda cards: Pick(others(cards), 1))
PICK.reads("[each of] up to <number> target <any:cards>")(
    lambda number, cards: Pick(cards, number, True)
)
PICK.reads("[each of] up to <number> other target <any:cards>")(
    lambda number, cards: Pick(others(cards), number, True)
)


@PICK.reads("target <permanents> defending player controls")
def of_the_defender(permanents: Cards) -> Pick | None:
    # The Horde attacks a Survivor at random, so this is a random pick among them all too.
    return Pick(changed(permanents, side="survivors"), 1) if permanents.side == "all" else None


DOER = Phrase[Pick]("doer")
"""A pick before a verb, where alone a bare plural means all: "creatures you control get"."""
DOER.includes("pick")
DOER.reads("<any:cards>")(lambda cards: Pick(cards))

SOME = Phrase[Pick]("some")
"""A number of cards that a player chooses: "a creature", "two lands"."""
SOME.reads("<amount> <any:cards>")(lambda amount, cards: Pick(cards, amount))
SOME.reads("another <any:cards>", "a|an <any:cards> other than ~")(
    lambda cards: Pick(others(cards), 1)
)


@PICK.reads("<some>")
def some_of_its_own(some: Pick) -> Pick | None:
    return some if some.cards.side == "horde" else None


PLAYER = Phrase[Who]("player")
PLAYER.means("horde", "you")
PLAYER.means("survivor", "target opponent|player")
PLAYER.means("defender", "defending player")
PLAYER.means("each survivor", "each (opponent|other player)")
PLAYER.means("each player", "each player")
PLAYER.reads("that player|opponent")(lambda scene: scene.player)
# Which Survivor controls a card is not known, so only their shared life can be meant (`players`).
PLAYER.reads("its controller|owner")(lambda scene: "horde" if scene.controller == "horde" else None)
# `sentences` puts this word before a verb that goes on with the last subject.
PLAYER.reads("ditto")(lambda scene: scene.subject)
