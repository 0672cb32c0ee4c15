"""The grammar of a Saga's chapters."""

from tablekit_horde.input.reader.own import is_own_business, is_sound
from tablekit_horde.input.reader.phrase import Phrase
from tablekit_horde.input.reader.scene import FOR_SURVIVORS, Abilities, Effects, Scene, Words
from tablekit_horde.input.reader.sentences import read_effects
from tablekit_horde.input.reader.speech import LINE
from tablekit_horde.rules.cards import Counters, Idle, Remind, Trigger

_NUMERALS = ("i", "ii", "iii", "iv", "v", "vi", "vii", "viii")
_LONGEST_TITLE = 5

NUMERAL = Phrase("numeral", {word: n for n, word in enumerate(_NUMERALS, 1)}.get)
CHAPTERS = Phrase[tuple[int, ...]]("chapters")
CHAPTERS.reads("<numeral> [, <chapters>]")(lambda numeral, chapters=(): (numeral, *chapters))

# To begin at the first chapter is one of the choices.
LINE.means(Abilities(), "read ahead")


@LINE.reads("<chapters> — <text>")
def chapter(scene: Scene, chapters: tuple[int, ...], text: Words) -> Abilities | None:
    """One that is not understood is shown when it comes, and the Saga goes on."""
    if "Saga" not in scene.traits:
        return None
    effects = _chapter(text, scene._replace(your_turn=True))
    lore = (
        Trigger(when=("as enters",), effects=(Counters(name="lore"),)),
        Trigger(when=("main phase",), effects=(Counters(name="lore", by_rule=True),)),
    )
    told = (Trigger(when=("chapter",), chapter=number, effects=effects) for number in chapters)
    return Abilities(triggers=(*lore * (1 in chapters), *told))


def _chapter(text: Words, scene: Scene) -> Effects:
    title = text.index("—") if "—" in text[: _LONGEST_TITLE + 1] else 0
    titled = title and text[title + 1 : title + 2] != ["•"] and "choose" not in text[:title]
    effects = read_effects(text[title + 1 :] if titled else text, scene)
    if effects is not None and (not FOR_SURVIVORS.get() or is_sound(effects)):
        return effects or (Idle(why="keeps nothing"),)
    if FOR_SURVIVORS.get() and is_own_business(text):
        return (Idle(why="keeps nothing"),)
    printed = [getattr(word, "printed", "") for word in text if word == "."]
    whole = printed and all(printed) and "•" not in text
    return (Remind(text=" ".join(printed) if whole else "Apply this chapter, as printed."),)
