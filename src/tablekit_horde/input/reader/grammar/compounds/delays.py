"""The grammar of what is put off: "sacrifice it at the beginning of the next end step"."""

from tablekit_horde.input.reader.phrase import Phrase
from tablekit_horde.input.reader.pointing import forgetting
from tablekit_horde.input.reader.scene import FOR_SURVIVORS, YOURS, Said, Scene, Words
from tablekit_horde.input.reader.sentences import left_inside, read_sentence
from tablekit_horde.input.reader.speech import FORM, Fields
from tablekit_horde.rules.cards import SELF, Cards, Delay, Effect, Later, OnCards, walk

LATER = Phrase[Fields]("later")
LATER.means({"when": "end step", "anyones": True}, "at the beginning of the next end step")
LATER.means({"when": "end step"}, "at the beginning of your next end step")
LATER.means({"when": "upkeep", "anyones": True}, "at the beginning of the next [turn's] upkeep")
LATER.means({"when": "upkeep"}, "at the beginning of your next upkeep")
LATER.means({"when": "end of combat"}, "at [the] end of combat")


@FORM.reads("<words> <later>", "<later> , <rest:words>")
def put_off(scene: Scene, words: Words, later: Fields) -> Said | None:
    # X, and "that much", will be forgotten by then.
    said = read_sentence(words, scene._replace(x=None, x_is=None, that_much=None, revealed=False))
    if said is None or said.inside or {"then", "and", "target"} & set(words):
        return None
    if not said.effects:
        return Said((), scene)
    first, *more = said.effects
    pointers = [word for word in walk(said.effects) if isinstance(word, Cards) and _in_play(word)]
    effect: Effect
    if isinstance(first, OnCards) and pointers == [first.cards] and not more:
        own = first.model_copy(update={"cards": SELF})
        effect = Later(cards=first.cards, then=(own,), **later)
        return Said((effect,), scene)
    # What has just come back is the one permanent that it can still point at.
    if pointers and not all(
        cards.match == "those" and first.do in ("move", "seize") for cards in pointers
    ):
        return None
    # What follows may speak of what it will have brought back.
    inside = left_inside(said) if first.do in ("move", "seize") else None
    return Said((Delay(then=said.effects, **later),), forgetting(scene), inside)


def _in_play(cards: Cards) -> bool:
    """Whether it points at permanents that the program has: the Horde's, whichever chair reads."""
    known = cards.side == YOURS or (FOR_SURVIVORS.get() and cards.terms.pointer == "those")
    return bool(cards.terms.pointer) and cards.zone == "battlefield" and known


LATER.reads_for_horde("at the beginning of their next upkeep")(
    lambda scene: {"when": "upkeep"} if scene.that == SELF and scene.player is None else None
)
