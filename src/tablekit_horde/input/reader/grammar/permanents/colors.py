"""The grammar of a colour that the Horde chooses, at random: a line is read once for each."""

import re

from tablekit_horde.input.reader.grammar.compounds.forms import you_may
from tablekit_horde.input.reader.grammar.permanents.static_lines import read_static
from tablekit_horde.input.reader.grammar.permanents.statics import only_while
from tablekit_horde.input.reader.grammar.terms.nouns import COLORS
from tablekit_horde.input.reader.pointing import forgetting
from tablekit_horde.input.reader.scene import Abilities, Effects, Said, Scene, Words
from tablekit_horde.input.reader.sentences import read_effects
from tablekit_horde.input.reader.speech import CLAUSE, FORM, LINE, PASSAGE, Pick
from tablekit_horde.input.reader.targets import aimed
from tablekit_horde.input.reader.wording import find
from tablekit_horde.rules.cards import (
    SELF,
    Boost,
    Choose,
    Compare,
    Count,
    Counters,
    If,
    Pump,
    Sum,
    Trigger,
)
from tablekit_horde.rules.cards.compound import is_idle

_THAT_COLOR = re.compile("that color|the chosen color")


def with_a_chosen_color(words: Words, scene: Scene) -> Abilities | None:
    """What a line about "the chosen color" gives a permanent. A counter shows which it is."""
    at = find(words, "the chosen color")
    if at is None or scene.is_spell:
        return None
    modes = tuple((Counters(name=f"chosen {color}"),) for color in COLORS)
    # Each such line brings this, and only the first finds the card with no colour yet.
    has = Sum(sum=tuple(Count(count=SELF, counters=f"chosen {color}") for color in COLORS))
    choice = If(condition=Compare(amount=has, at_most=0), then=(Choose(modes=modes),))
    found = Abilities(triggers=(Trigger(when=("as enters",), effects=(choice,)),))
    for color in COLORS:
        line = [*words[:at], color, *words[at + 3 :]]
        one = LINE.read(line, scene) or read_static(line, scene)
        if not one or not one.has_only("keywords", "statics", "triggers"):
            return None
        if one.keywords:
            one = one._replace(keywords=(), statics=(Boost(keywords=one.keywords), *one.statics))
        found = found.joined(
            only_while(one, Compare(amount=Count(count=SELF, counters=f"chosen {color}")))
        )
    return found


@CLAUSE.reads_for_horde(
    "<doer:pick> gain|gains protection from the color of your choice until end of turn"
)
def protection_of_choice(pick: Pick) -> Effects | None:
    pumps = (Pump(keywords=(f"protection from {color}",)) for color in COLORS)
    modes = [aimed(pick, pump, helps=True) for pump in pumps]
    return (Choose(modes=tuple(filter(None, modes))),) if all(modes) else None


@FORM.reads_for_horde("choose a color , then <rest>")
@PASSAGE.reads_for_horde("choose a color . <rest>")
def of_a_color(scene: Scene, rest: Words) -> Said | None:
    text = " ".join(rest)
    each = [read_effects(_THAT_COLOR.sub(color, text).split(), scene) for color in COLORS]
    if not _THAT_COLOR.search(text) or '"' in text or not all(each):
        return None
    modes = tuple(filter(None, each))
    return Said(() if is_idle(modes[0]) else (Choose(modes=modes),), forgetting(scene))


PASSAGE.reads_for_horde("you may choose a color . if you do , <rest>")(
    lambda scene, rest: you_may(scene, ["choose", "a", "color", ",", "then", *rest])
)
