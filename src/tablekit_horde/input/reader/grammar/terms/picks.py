"""The grammar of which cards and players are meant: "up to two target Elves", "it", "you"."""

from tablekit_horde.input.reader.grammar.terms.nouns import limited
from tablekit_horde.input.reader.phrase import Phrase
from tablekit_horde.input.reader.scene import EACH_OPPONENT, OPPONENT, THEIRS, YOU, YOURS, Scene
from tablekit_horde.input.reader.speech import IT, PICK, PLAYER, Fields, Pick
from tablekit_horde.input.reader.targets import changed, others
from tablekit_horde.rules.cards import SELF, Amount, Cards, Create, Destroy, Hit

IT.reads("~")(lambda scene: scene.itself)
IT.reads("it|them|they", "each of them")(lambda scene: scene.it)
IT.reads("~ from your graveyard")(lambda: changed(SELF, zone="graveyard"))


@IT.reads(
    "(that|[each of] those) (<trait>|creature or planeswalker)",
    "that [nonland] permanent card",
    "the (token|tokens|creature)",
)
def that_one(scene: Scene, trait: str = "card") -> Cards | None:
    plain = (
        trait in ("card", "creature", "token", "permanent", "artifact", "land")
        or trait[0].isupper()
    )
    # "That land" is the one that set the trigger off, not a creature that was named since.
    named_since = trait == "land" and "creature" in getattr(scene.last, "cards", SELF).match
    if (named_since and scene.that) or (
        scene.it and scene.it.match == "self" and not scene.targets
    ):
        return scene.that if plain and scene.that and scene.that.match != "self" else None
    return scene.it if plain and scene.it and scene.it.match != "self" else None


@IT.reads("(that|[each of] those) (card|cards|creature card)")
def that_card(scene: Scene) -> Cards | None:
    """A token that was just made is no card."""
    return None if isinstance(scene.last, Create) else that_one(scene)


@IT.reads("the exiled card|cards")
def the_exiled(scene: Scene) -> Cards | None:
    it = that_card(scene)
    return it if it and (scene.exiles or it.zone == "exile") else None


@IT.reads("(it|that card) from your graveyard")
def it_from_the_graveyard(scene: Scene) -> Cards | None:
    return scene.it if scene.it and scene.it.zone == "graveyard" else None


@IT.reads("all cards in your graveyard destroyed this way")
def just_destroyed(scene: Scene) -> Cards | None:
    return Cards(match="those", zone="graveyard") if isinstance(scene.last, Destroy) else None


IT.reads_for_horde("(creatures|each creature) dealt damage this way")(
    lambda scene: scene.it if isinstance(scene.last, Hit) else None
)


PICK.reads("<it:cards>", "all|each <any:cards>")(lambda cards: Pick(cards))
PICK.reads("all <permanents> from the battlefield")(lambda permanents: Pick(permanents))
PICK.means(Pick(changed(SELF, match="card", zone="graveyard", side="all")), "all graveyards")
PICK.means(Pick(changed(SELF, match="card", zone="graveyard")), "your graveyard")
PICK.means(
    Pick(changed(SELF, match="card", zone="graveyard", side=THEIRS)),
    "(each opponent's graveyard|all opponents' graveyards)",
)

TARGET = Phrase[Cards]("target")


@TARGET.reads("target <kind> [<limits>]")
def an_attacker(scene: Scene, kind: str, limits: Fields | None = None) -> Cards | None:
    """It may be anyone's, so that a spell which harms it is not turned on the Horde's own."""
    in_doubt = scene.is_spell and "attacking" in kind.split()
    return limited(kind, limits, side="all") if in_doubt else None


TARGET.reads("target <any:cards>")(lambda cards: cards)
TARGET.reads("other|another target <any:cards>")(others)


UP_TO = Phrase[bool]("up_to")
UP_TO.means(True, "up to")
PICK.reads("[[each of] [<up_to>] <amount>] <target>")(
    lambda target, amount=1, up_to=False: Pick(target, amount, up_to)
)


PICK.reads_for_horde("[each of] one (or <number>|, two , or <number>) <target>")(
    lambda number, target: Pick(target, number, at_least_one=True)
)
PICK.reads_for_horde("[each of] any number of <target>")(lambda target: Pick(target, optional=True))


@PICK.reads("[each of] any number of (<target:cards>|<any:cards>)")
def any_number(cards: Cards) -> Pick | None:
    return Pick(cards, optional=True) if cards.side == YOURS else None


DOER = Phrase[Pick]("doer")
"""A pick before a verb, where alone a bare plural means all: "creatures you control get"."""
DOER.includes("pick")
DOER.reads("<any:cards>")(lambda cards: Pick(cards))

SOME = Phrase[Pick]("some")
"""A number of cards that a player chooses: "a creature", "two lands"."""
SOME.reads("<amount> <any:cards>")(lambda amount, cards: Pick(cards, amount))
SOME.reads("another <any:cards>")(lambda cards: Pick(others(cards), 1))


@PICK.reads("<some>")
def some_of_its_own(some: Pick) -> Pick | None:
    return some if some.cards.side == YOURS else None


@PICK.reads_for_horde("<some> [[chosen] at random]", "a random <any:cards>")
def some_at_random(some: Pick | None = None, cards: Cards | None = None) -> Pick | None:
    pick = some or Pick(cards or Cards(), 1)
    cards = pick.cards
    one_players = cards.side == YOURS or (cards.side == THEIRS and cards.whose)
    return pick if one_players or cards.zone == "graveyard" else None


@PICK.reads("up to <amount> <any:cards>")
def up_to_some(amount: Amount, cards: Cards) -> Pick | None:
    return Pick(cards, amount, optional=True)


PLAYER.means(YOU, "you")
PLAYER.means(OPPONENT, "target opponent|player", "an opponent [chosen at random]")
PLAYER.means("defender", "defending player")
PLAYER.means(EACH_OPPONENT, "each (opponent|other player)")
PLAYER.means("each player", "each player")
PLAYER.reads("that player|opponent", "the player", "they")(lambda scene: scene.player)
PLAYER.reads("(its|that creature's|that permanent's|that land's|that artifact's) controller|owner")(
    lambda scene: scene.controller
)
# `sentences` puts this word before a verb that goes on with the last subject.
PLAYER.reads("ditto")(lambda scene: scene.subject)
