"""The grammar of cards that a card of the Horde's puts onto the battlefield face down."""

from tablekit_horde.input.reader.grammar.actions.effects import DESTINATION
from tablekit_horde.input.reader.grammar.compounds.sequels import amend_last
from tablekit_horde.input.reader.phrase import Phrase
from tablekit_horde.input.reader.scene import THEIRS, YOU, Effects, Said, Scene
from tablekit_horde.input.reader.speech import CLAUSE, SEQUEL, Fields
from tablekit_horde.input.reader.targets import changed
from tablekit_horde.rules.cards import Amount, Ask, Cards, Effect, Move, Seize, ThisWay, Who
from tablekit_horde.rules.cards.phrases import kind_phrase

DESTINATION.means(
    {"to": "battlefield", "face_down": True},
    "to|onto the battlefield face down [under <owners> control]",
    "to|onto the battlefield under <owners> control face down",
)
DESTINATION.means(
    {"to": "battlefield", "face_down": True, "tapped": True},
    "to|onto the battlefield under <owners> control face down and tapped",
)

HIDDEN_CARDS = Phrase[Seize]("hidden_cards")
"""Cards of the Survivors' that the Horde can take unseen, and how many they are."""


@HIDDEN_CARDS.reads("the top (card|<amount> cards) of <whose> library")
def off_the_top(whose: Who, amount: Amount = 1) -> Seize | None:
    cards = Cards(zone="library", side=THEIRS, whose=whose)
    return None if whose == YOU or "each" in whose else Seize(cards=cards, count=amount)


@HIDDEN_CARDS.reads("all <touched>")
def just_moved(touched: ThisWay) -> Seize | None:
    zone = {"milled": "graveyard", "exiled": "exile"}.get(touched.this_way)
    cards = changed(touched.cards, zone=zone)
    return Seize(cards=cards, count=touched) if zone and cards.side == THEIRS else None


@HIDDEN_CARDS.reads("all <kind> cards exiled with ~")
def held_by_it(scene: Scene, kind: str) -> Seize | None:
    cards = Cards(match=kind, zone="exile", side=THEIRS)
    count = Ask(ask=f"How many {kind_phrase(cards)} has it exiled?")
    return Seize(cards=cards, count=count) if scene.holds == THEIRS else None


HIDDEN_CARDS.reads("<it>")(
    lambda it: (
        Seize(cards=it) if (it.match, it.zone, it.side) == ("that", "graveyard", THEIRS) else None
    )
)


@CLAUSE.reads_for_horde(
    "put|return <hidden_cards:taken> <destination>", "[you] manifest <hidden_cards:taken>"
)
def take_face_down(taken: Seize, destination: Fields | None = None) -> Effects | None:
    if destination and not destination.get("face_down"):
        return None
    tapped = bool(destination and destination.get("tapped"))
    return (taken.model_copy(update={"face_down": True, "tapped": tapped}),)


@SEQUEL.reads_for_horde("(it's a|they're) 2/2 <kind>")
def of_a_type(scene: Scene, kind: str) -> Said | None:
    also = tuple(word for word in kind.split() if word != "creature")

    def typed(last: Effect) -> Effect | None:
        hidden = isinstance(last, Move | Seize) and last.face_down and "|" not in kind
        return last.model_copy(update={"also": also}) if hidden else None

    return amend_last(scene, typed)
