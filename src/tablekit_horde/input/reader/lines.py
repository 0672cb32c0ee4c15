"""A card's whole text: each line is automated, unused, or a reminder at its moment."""

from collections.abc import Sequence
from typing import NamedTuple

from tablekit_horde.input.reader import effects, keywords, tokens
from tablekit_horde.input.reader.grammar import Phrase
from tablekit_horde.input.reader.reminders import FROM_THE_GRAVEYARD, reminder
from tablekit_horde.input.reader.scene import Abilities, Effects, Scene
from tablekit_horde.input.reader.sentences import read_effects
from tablekit_horde.input.reader.statics import read_static
from tablekit_horde.input.reader.triggers import read_trigger, timed_reminder
from tablekit_horde.input.reader.unused import is_unused, opens_levels
from tablekit_horde.input.reader.wording import MOST_WORDS, printed_lines, split, words_of
from tablekit_horde.rules.cards import May, Reminder

# Patterns name the phrases of these modules, which importing them has defined.
_GRAMMAR = (effects, keywords, tokens)

MOST_LINES = 40
"""A longer text is no card's, and is one reminder."""


class _Line(NamedTuple):
    printed: str
    words: list[str]

    @property
    def plain(self) -> str:
        return " ".join(self.words)


def read_text(text: str, names: Sequence[str], scene: Scene) -> Abilities:
    """All that `text` gives to the card that it calls by `names`."""
    printed = printed_lines(text)
    if len(printed) > MOST_LINES:
        return Abilities(reminders=(Reminder(text=text),))
    lines = [_Line(line, words_of(line, names)) for line in printed]
    levels = next((n for n, line in enumerate(lines) if opens_levels(line.words)), len(lines))
    has, unread = Abilities(), []
    for line in lines[:levels]:
        found = _read_line(line, scene)
        if found is None and scene.is_spell and not FROM_THE_GRAVEYARD.search(line.plain):
            unread.append(line)
        else:
            has = has.joined(found or _reminder(line, scene))
    has = has.joined(Abilities(unused=tuple(line.printed for line in lines[levels:])))
    return has.joined(_spell(unread, scene)) if unread else has


def _spell(lines: list[_Line], scene: Scene) -> Abilities:
    """One line of a spell can change what another does, so they are automated all or none."""
    overload = [line for line in lines if line.plain == "overload $"]
    told = [line.words for line in lines if line not in overload]
    words = [word for line in told for word in line]
    # A line after a list of modes would pass for a part of the last one.
    clear = len(told) == 1 or "•" not in words
    spell = read_effects(words, scene) if clear and len(words) <= MOST_WORDS else None
    if spell and overload:
        spell = _overloaded(spell, words, scene)
    if spell is None:
        return Abilities(reminders=tuple(Reminder(text=line.printed) for line in lines))
    return Abilities(spell=spell, unused=() if spell else tuple(line.printed for line in lines))


def _overloaded(spell: Effects, words: list[str], scene: Scene) -> Effects | None:
    """Which of its two costs to pay is a decision that changes what the spell does."""
    for_each = read_effects(["each" if word == "target" else word for word in words], scene)
    return (May(then=for_each, otherwise=spell),) if for_each else None


def _read_line(line: _Line, scene: Scene) -> Abilities | None:
    """What a line gives, unless it is a part of what a spell does or is not understood."""
    if line.plain.startswith(("when ", "whenever ", "at ")):
        # On a spell, any other such line sets up a trigger for later.
        own = line.plain.startswith(("when you cast ~", "when you cycle ~"))
        found = read_trigger(line.words, scene) if own or not scene.is_spell else None
    elif is_unused(line.words):
        found = Abilities()
    else:
        found = read_static(line.words, scene)
        if scene.is_spell and found and (found.statics or not found.keywords):
            return None
    return Abilities(unused=(line.printed,)) if found == Abilities() else found


def _quoted(word: str) -> Abilities | None:
    if not word.startswith('"'):
        return None
    line = word[1:].removesuffix(",")
    return _read_line(_Line(line, words_of(line)), Scene())


QUOTED = Phrase("quoted", _quoted)


def _reminder(line: _Line, scene: Scene) -> Abilities:
    """`line` as a reminder, with the known keywords of a list such as "flying, cascade"."""
    words = line.words
    if not scene.is_spell and (timed := timed_reminder(line.printed, words, scene)):
        return timed
    known = Abilities()
    if "." not in words and "—" not in words and ":" not in words:
        for item in split([word.replace(";", ",") for word in words], ","):
            known = known.joined(keywords.ABILITY.read(item, scene) or Abilities())
    return known.joined(reminder(line.printed, line.plain, scene))
