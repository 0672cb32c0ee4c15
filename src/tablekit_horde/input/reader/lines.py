"""A card's whole text: each line is automated, unused, or a reminder at its moment."""

import re
from collections.abc import Sequence

from tablekit_horde.input.reader import effects, keywords, tokens
from tablekit_horde.input.reader.grammar import Phrase
from tablekit_horde.input.reader.scene import Abilities, Scene
from tablekit_horde.input.reader.sentences import read_effects
from tablekit_horde.input.reader.statics import read_static
from tablekit_horde.input.reader.triggers import read_trigger, timed_reminder
from tablekit_horde.input.reader.unused import is_unused, opens_levels
from tablekit_horde.input.reader.wording import printed_lines, split, words_of
from tablekit_horde.rules.cards import Reminder

# Patterns name the phrases of these modules, which importing them has defined.
_GRAMMAR = (effects, keywords, tokens)

_FROM_THE_GRAVEYARD = re.compile(
    r"^(?:flashback|unearth|escape|retrace|jump-start|disturb|embalm|eternalize|encore|dredge"
    r"|harmonize|recover)\b|~ from your graveyard|~ is in your graveyard"
)
_IN_THEIR_TURN = re.compile(
    r"\b(?:opponents?|opponent's|players?|target of|dies|die|to you|you don't control|prevent"
    r"|dealt damage|dealt to|destroyed|spells)\b"
)
_IN_COMBAT = re.compile(r"\b(?:attack|block|combat|damage|gets?\b|ha(?:s|ve)\b|power|whenever|at )")


def read_text(text: str, names: Sequence[str], scene: Scene) -> Abilities:
    """All that `text` gives to the card that it calls by `names`."""
    lines = [(line, words_of(line, names)) for line in printed_lines(text)]
    levels = next((n for n, (_, words) in enumerate(lines) if opens_levels(words)), len(lines))
    read = [(line, words, _read_line(line, words, scene)) for line, words in lines[:levels]]
    # One line of a spell can change what another does, so a spell is automated whole or not at all.
    whole = all(
        found is not None or _FROM_THE_GRAVEYARD.search(" ".join(words)) for _, words, found in read
    )
    parts = [
        _reminder(line, words, scene) if found is None or (found.spell and not whole) else found
        for line, words, found in read
    ]
    return _joined([*parts, Abilities(unused=tuple(line for line, _ in lines[levels:]))])


def _joined(parts: list[Abilities]) -> Abilities:
    # By halves, so that the time stays near linear in the number of lines.
    if len(parts) == 1:
        return parts[0]
    middle = len(parts) // 2
    return _joined(parts[:middle]).joined(_joined(parts[middle:]))


def _read_line(line: str, words: list[str], scene: Scene) -> Abilities | None:
    found: Abilities | None
    if words[:1] in (["when"], ["whenever"], ["at"]):
        found = read_trigger(words, scene)
        # On a spell, such a line may set up a trigger for later, which is not the same thing.
        if _is_spell(scene) and words[:4] not in (["when", "you", verb, "~"] for verb in _OWN):
            return None
    elif is_unused(words):
        found = Abilities()
    else:
        found = read_static(words, scene)
        if _is_spell(scene) and (found is None or found.statics):
            spell = read_effects(words, scene)
            found = None if spell is None else Abilities(spell=spell)
    return Abilities(unused=(line,)) if found == Abilities() else found


_OWN = ("cast", "cycle")


def _is_spell(scene: Scene) -> bool:
    return not scene.traits.isdisjoint({"instant", "sorcery"})


def _quoted(word: str) -> Abilities | None:
    if not word.startswith('"'):
        return None
    line = word[1:].removesuffix(",")
    return _read_line(line, words_of(line), Scene())


QUOTED = Phrase("quoted", _quoted)


def _reminder(line: str, words: list[str], scene: Scene) -> Abilities:
    """`line` as a reminder, with whichever keywords of a list such as "flying, cascade" are known."""
    if not _is_spell(scene) and (timed := timed_reminder(line, words, scene)):
        return timed
    known = Abilities()
    if "." not in words and "—" not in words and ":" not in words:
        for item in split([word.replace(";", ",") for word in words], ","):
            known = known.joined(keywords.ABILITY.read(item, scene) or Abilities())
    reminder = Reminder.model_validate({"text": line, "when": _moments(" ".join(words), scene)})
    return known._replace(reminders=(reminder,))


def _moments(text: str, scene: Scene) -> list[str]:
    """When a line that is not understood is likely to matter, going by its words."""
    if _FROM_THE_GRAVEYARD.search(text):
        return ["graveyard"]
    moments = ["cast"]
    if _is_spell(scene) or text.startswith(("as ~ enters", "as an additional cost", "~ enters")):
        return moments
    if _IN_THEIR_TURN.search(text):
        moments.append("survivors")
    if _IN_COMBAT.search(text) or "." not in text:
        own = "creature" in scene.traits and text.startswith(("~", "whenever ~"))
        moments.append("attacks" if own else "combat")
    return moments
