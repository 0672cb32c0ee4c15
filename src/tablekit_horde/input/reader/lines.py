"""A card's whole text: each line is automated, unused, or a reminder at its moment."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from tablekit_horde.input.reader.grammar.actions.against import releases
from tablekit_horde.input.reader.grammar.permanents.activated import (
    is_activated,
    is_out_of_use,
    read_activated,
    unread_activated,
)
from tablekit_horde.input.reader.grammar.permanents.colors import with_a_chosen_color
from tablekit_horde.input.reader.grammar.permanents.static_lines import read_static
from tablekit_horde.input.reader.grammar.permanents.statics import only_while
from tablekit_horde.input.reader.grammar.permanents.thresholds import take_terms
from tablekit_horde.input.reader.grammar.triggering.triggered import timed_reminder
from tablekit_horde.input.reader.own import is_own_business, vetted
from tablekit_horde.input.reader.phrase import Phrase
from tablekit_horde.input.reader.reminders import FROM_THE_GRAVEYARD, reminder
from tablekit_horde.input.reader.scene import FOR_SURVIVORS, Abilities, Scene, Words
from tablekit_horde.input.reader.sentences import read_effects
from tablekit_horde.input.reader.speech import ABILITY, LINE, RIDER
from tablekit_horde.input.reader.unused import is_unused, opens_levels
from tablekit_horde.input.reader.wording import MOST_WORDS, printed_lines, split, words_of
from tablekit_horde.rules.cards import Activated, Cards, Remind, Reminder
from tablekit_horde.rules.cards.activation import is_used

MOST_LINES = 40
"""A longer text is no card's, and is one reminder."""

_CHOOSES = re.compile(r"As [^.\n]* enters[^,]*, choose an? (\w+)\.")
_INNER_QUOTES = re.compile(r"(?<= )'([A-Z{].*\.)'")
# These headings limit an ability in ways that only their explanation gives.
_HAS_TERMS = re.compile(r"(?:Boast|Exhaust|Power-up) ")


class _Line(NamedTuple):
    printed: str
    words: Words

    @property
    def plain(self) -> str:
        return " ".join(self.words)

    @property
    def unstopped(self) -> Words:
        return self.words[:-1] if self.words[-1:] == ["."] else self.words


def read_text(text: str, names: Sequence[str], scene: Scene) -> Abilities:
    """All that `text` gives to the card that it calls by `names`."""
    printed = printed_lines(text)
    if len(printed) > MOST_LINES:
        return Abilities(reminders=(Reminder(text=text),))
    lines = [_Line(line, words_of(line, names)) for line in printed]
    levels = next((n for n, line in enumerate(lines) if opens_levels(line.words)), len(lines))
    if FOR_SURVIVORS.get() and not all(is_own_business(line.words) for line in lines[levels:]):
        later = tuple(Reminder(text=line.printed) for line in lines[levels:])
        return read_text("\n".join(printed[:levels]), names, scene).joined(
            Abilities(reminders=later)
        )
    has, unread = Abilities(), []
    chosen = _CHOOSES.findall(text)
    scene = scene._replace(
        exploits="exploits" in text and any(line.words[1:3] == ["~", "exploits"] for line in lines),
        chooses_a_color="color" in chosen,
        chooses_a_player="player" in chosen or "opponent" in chosen,
    )
    for line in lines[:levels]:
        found = _read_line(line, scene)
        if found is None and scene.is_spell and not FROM_THE_GRAVEYARD.search(line.plain):
            unread.append(line)
        else:
            has = has.joined(_reminder(line, scene) if found is None else found)
    if later_lines := tuple(line.printed for line in lines[levels:]):
        gaining = Activated(effects=(Remind(text=later_lines[0]),))
        has = has.joined(
            Abilities(unused=later_lines, activated=(gaining,) * (not FOR_SURVIVORS.get()))
        )
    return has.joined(_spell(unread, scene)) if unread else has


def _spell(lines: list[_Line], scene: Scene) -> Abilities:
    """One line of a spell can change what another does, so they are read as one ability."""
    riders = [RIDER.read(line.unstopped, scene) for line in lines]
    told = [line.words for line, rider in zip(lines, riders, strict=True) if not rider]
    words = [word for line in told for word in line]
    read, *more = [*filter(None, riders)] or [read_effects]
    # A line after a list of modes, or after one with no full stop, would pass for a part of it.
    clear = all("•" not in line and line[-1:] == ["."] for line in told[:-1]) and not more
    spell = read(words, scene) if clear and len(words) <= MOST_WORDS else None
    if spell is None:
        return Abilities(reminders=tuple(Reminder(text=line.printed) for line in lines))
    return Abilities(spell=spell, unused=() if spell else tuple(line.printed for line in lines))


def _read_line(line: _Line, scene: Scene) -> Abilities | None:
    """What a line gives, unless it is a part of what a spell does or is not understood."""
    readings = LINE.openings(line.words, scene, least=len(line.unstopped))
    found = readings[0][0] if readings else None
    if found is None and not (scene.is_spell or is_activated(line.words)):
        found = read_static(line.words, scene)
    if "Aura" in scene.traits and line.words[:2] == ["other", "creatures"]:
        found = None  # They are other than the creature that it is on, which no selector can say.
    if FOR_SURVIVORS.get():
        return _for_a_survivor(found, line, scene)
    if found is None and scene.chooses_a_color and not is_activated(line.words):
        found = with_a_chosen_color(line.words, scene)
    if found is None and is_activated(line.words) and (has := _activated(line, scene)):
        return has
    if found == Abilities() or (found is None and is_unused(line.words)):
        return Abilities(unused=(line.printed,))
    return found


def _activated(line: _Line, scene: Scene) -> Abilities | None:
    """One that is not understood is shown when the Horde would use it."""
    shown = () if is_out_of_use(line.words) else (Remind(text=line.printed),)
    terms, words = take_terms(line.words, scene)
    ability = None if _HAS_TERMS.match(line.printed) else read_activated(words, scene)
    if ability and terms:
        ability = only_while(Abilities(activated=(ability,)), terms).activated[0]
    ability = ability or unread_activated(words, shown)
    if is_used(ability, "never") and (ability.loyalty is None or "planeswalker" in scene.traits):
        return Abilities(activated=(ability,))
    unused = Abilities(unused=(line.printed,), activated=(ability,))
    return unused if is_unused(words) else None


def _for_a_survivor(found: Abilities | None, line: _Line, scene: Scene) -> Abilities | None:
    if is_activated(line.words):
        # Even one that is not understood is there, so that the others keep their numbers.
        shown = () if is_own_business(line.words) else (Remind(text=line.printed),)
        ability = read_activated(line.words, scene)
        return Abilities(activated=(ability or unread_activated(line.words, shown),))
    if found is not None:
        return vetted(found, line.words)
    if is_unused(line.words) and ("life" not in line.words or "costs" in line.words):
        return Abilities()
    in_the_spell = scene.is_spell and "." in line.words and "—" not in line.words[:3]
    in_the_spell = in_the_spell and not FROM_THE_GRAVEYARD.search(line.plain)
    return Abilities() if is_own_business(line.words) and not in_the_spell else None


def _quoted(word: str) -> Abilities | None:
    if not word.startswith('"'):
        return None
    line = _INNER_QUOTES.sub(r'"\1"', word[1:].removesuffix(","))
    worn = Cards(match="host") if "quipped creature" in line else None
    found = _read_line(_Line(line, words_of(line)), Scene(host=worn))
    if found and found.activated and FOR_SURVIVORS.get():
        return (
            Abilities(unused=("an activated ability",)) if is_own_business(words_of(line)) else None
        )
    found = found and releases(found)
    return found and found._replace(activated=tuple(one for one in found.activated if one.effects))


QUOTED = Phrase("quoted", _quoted)


def _reminder(line: _Line, scene: Scene) -> Abilities:
    """`line` as a reminder, with the known keywords of a list such as "flying, banding"."""
    words = line.words
    if not scene.is_spell and (timed := timed_reminder(line.printed, words, scene)):
        return timed
    known = Abilities()
    if "." not in words and "—" not in words and ":" not in words:
        for item in split([word.replace(";", ",") for word in words], ","):
            known = known.joined(ABILITY.read(item, scene) or Abilities())
    return known.joined(reminder(line.printed, line.plain, scene))
