"""A card's whole text: each line is automated, unused, or a reminder at its moment."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from tablekit_horde.input.reader import effects, keywords, tokens
from tablekit_horde.input.reader.grammar import Phrase
from tablekit_horde.input.reader.scene import Abilities, Scene
from tablekit_horde.input.reader.sentences import read_effects
from tablekit_horde.input.reader.statics import read_static
from tablekit_horde.input.reader.triggers import read_trigger, timed_reminder
from tablekit_horde.input.reader.unused import is_unused, opens_levels
from tablekit_horde.input.reader.wording import MOST_WORDS, printed_lines, split, words_of
from tablekit_horde.rules.cards import Reminder

# Patterns name the phrases of these modules, which importing them has defined.
_GRAMMAR = (effects, keywords, tokens)

MOST_LINES = 40
"""A longer text is no card's, and is one reminder."""

_FROM_THE_GRAVEYARD = re.compile(
    r"^(?:flashback|unearth|escape|retrace|jump-start|disturb|embalm|eternalize|encore|dredge"
    r"|harmonize|mayhem|recover)\b|~ from your graveyard|~ is in your graveyard"
)
_IN_THEIR_TURN = re.compile(
    r"\b(?:opponents?|opponent's|players?|target of|dies|die|to you|you don't control|prevent"
    r"|dealt damage|dealt to|destroyed|spells)\b"
)
_IN_COMBAT = re.compile(r"\b(?:attack|block|combat|damage|gets?\b|ha(?:s|ve)\b|power|whenever|at )")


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
        if found is None and scene.is_spell and not _FROM_THE_GRAVEYARD.search(line.plain):
            unread.append(line)
        else:
            has = has.joined(found or _reminder(line, scene))
    has = has.joined(Abilities(unused=tuple(line.printed for line in lines[levels:])))
    return has.joined(_spell(unread, scene)) if unread else has


def _spell(lines: list[_Line], scene: Scene) -> Abilities:
    """One line of a spell can change what another does, so they are automated all or none."""
    words = [word for line in lines for word in line.words]
    # A line after a list of modes would pass for a part of the last one.
    clear = len(lines) == 1 or "•" not in words
    spell = read_effects(words, scene) if clear and len(words) <= MOST_WORDS else None
    if spell is None:
        return Abilities(reminders=tuple(Reminder(text=line.printed) for line in lines))
    return Abilities(spell=spell, unused=() if spell else tuple(line.printed for line in lines))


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
    reminder = Reminder.model_validate({"text": line.printed, "when": _moments(line.plain, scene)})
    return known._replace(reminders=(reminder,))


def _moments(text: str, scene: Scene) -> list[str]:
    """When a line that is not understood is likely to matter, going by its words."""
    if _FROM_THE_GRAVEYARD.search(text):
        return ["graveyard"]
    moments = ["cast"]
    if text.startswith(("as ~ enters", "as an additional cost", "~ enters")):
        return moments
    if _IN_THEIR_TURN.search(text):
        moments.append("survivors")
    if _IN_COMBAT.search(text) or "." not in text:
        own = "creature" in scene.traits and text.startswith(("~", "whenever ~"))
        moments.append("attacks" if own else "combat")
    return moments
