"""The grammar of abilities that a card has only from some point on: max speed, a solved Case."""

from tablekit_horde.input.reader.grammar.permanents.static_lines import read_static
from tablekit_horde.input.reader.grammar.permanents.statics import conditional, only_while
from tablekit_horde.input.reader.grammar.terms.keywords import has_counters
from tablekit_horde.input.reader.phrase import Phrase
from tablekit_horde.input.reader.scene import Abilities, Scene, Words
from tablekit_horde.input.reader.speech import LINE
from tablekit_horde.rules.cards import AllOf, Compare, Condition, Counters, Held, Trigger

TERMS = Phrase[Condition]("terms")
TERMS.reads("max speed —")(lambda: Compare(amount=Held(held="speed"), at_least=4))
TERMS.reads_for_horde("solved —")(
    lambda scene: has_counters("solved") if "Case" in scene.traits else None
)


def take_terms(words: Words, scene: Scene) -> tuple[Condition | None, Words]:
    """The condition that a line's heading stands for, if it has one, and the rest of the line."""
    return next(iter(TERMS.openings(words, scene)), (None, words))


@LINE.reads("<terms> <text>")
def on_terms(scene: Scene, terms: Condition, text: Words) -> Abilities | None:
    if (static := read_static(text, scene)) is not None and not static.triggers:
        unconditional = not any(one.condition for one in static.statics)
        return conditional(static, terms) if unconditional else None
    found = LINE.read(text, scene) or static
    return only_while(found, terms) if found and found.has_only("triggers") else None


@LINE.reads_for_horde("to solve — <conditions>")
def to_solve(conditions: Condition) -> Abilities:
    unsolved = AllOf(all=(has_counters("solved", at_most=0), conditions))
    solves = Trigger(when=("end step",), condition=unsolved, effects=(Counters(name="solved"),))
    return Abilities(triggers=(solves,))
