"""Printed rules text, old or current, as lines of plain words for the grammar."""

import re
from collections.abc import Sequence

MOST_WORDS = 100
"""A longer line is not read, which bounds the work on each."""

_MOST_LETTERS = 1000

_TYPOGRAPHY = str.maketrans("’“”−", '\'""-')
_EXPLANATION = re.compile(r"\([^()]*\)")
_THIS = re.compile(
    r"\bthis (?:creature|artifact|enchantment|land|permanent|spell|card|token|vehicle|aura"
    r"|equipment)\b"
)
# All mana is the same to the Horde. The cost of ward is the Survivors' to pay, so it stays.
_MANA = re.compile(r"(?<!ward )(?<!\})(?:\{[0-9wubrgcsp/]{1,7}\})+")
_WORD = re.compile(r"[,.;:—•]|[^\s,.;:—•]+")
# An italic heading, such as "Landfall — ", has no rules of its own. Those of the second kind have.
_HEADING = re.compile(
    r"(?:[A-Za-z][\w'!?-]* ){1,5}— (?!•)"
    r"(?=When|At |As |If |.*(?:: | gets? | ha| enters| instead if ))"
)
_HEADING_WITH_RULES = re.compile(r"(?:[IVX]+|Max speed|Solved|To solve|Visit|Prize|Companion) —")
# The Horde casts what it reveals in the plain way.
_IF_PAID_ANOTHER_WAY = re.compile(
    r"(?<=\.) if ~'s (?:madness|prowl|spectacle|surge) cost was paid, [^.]*\.$"
)
_ONE_WORDING = (
    ("enters the battlefield", "enters"),
    ("enter the battlefield", "enter"),
    ("comes into play", "enters"),
    ("is put into a graveyard from the battlefield", "dies"),
    ("converted mana cost", "mana value"),
    ("his or her", "their"),
    (" of their choice", ""),
    # Sentences that only add to the one before become a part of it.
    (". it can't be regenerated", " past regeneration"),
    (". they can't be regenerated", " past regeneration"),
    (". it has \0", " having \0"),
    (". they have \0", " having \0"),
    (". the flashback cost is equal to its mana cost", ""),
    (". the flashback cost is equal to that card's mana cost", ""),
)


def printed_lines(text: str) -> list[str]:
    """The lines of `text` that are more than an explanation. Modes stay with their line."""
    lines: list[list[str]] = []
    for line in map(str.strip, text.splitlines()):
        if line.startswith("•") and lines:
            lines[-1].append(line)
        elif _EXPLANATION.sub("", line).strip():
            lines.append([line])
    return [" ".join(parts) for parts in lines]


def own_names(name: str, legendary: bool) -> list[str]:
    """What a card's text may call it, longest first: a legend goes by its first name too."""
    name = name.translate(_TYPOGRAPHY)
    names = [name, name.removeprefix("A-")]
    if legendary:
        names += [names[-1].partition(joint)[0] for joint in (", ", " the ", " of ")]
    return sorted(set(filter(None, names)), key=lambda name: (-len(name), name))


def words_of(line: str, names: Sequence[str] = ()) -> list[str]:
    """`line` in lower case and one wording, with each mark as a word of its own.

    The card itself is `~` and any mana is `$`. An ability in quotes is one word, as printed and
    with its opening quote.
    """
    if len(line) > _MOST_LETTERS or "\0" in line:
        return ["?"]
    line = _EXPLANATION.sub("", line.translate(_TYPOGRAPHY)).strip()
    heading = _HEADING.match(line)
    if heading and not _HEADING_WITH_RULES.match(line):
        line = line[heading.end() :]
    parts = line.split('"')
    if len(parts) % 2 == 0:
        return ["?"]
    quotes = iter(parts[1::2])
    # A full stop inside the quotes ends the outer sentence too.
    parts[1::2] = [" \0 ." if quote.endswith(".") else " \0 " for quote in parts[1::2]]
    line = " ".join("".join(parts).split())
    for name in names:
        line = line.replace(name, "~")
    line = _THIS.sub("~", _MANA.sub("$", line.lower()))
    line = _IF_PAID_ANOTHER_WAY.sub("", line)
    for other, usual in _ONE_WORDING:
        line = line.replace(other, usual)
    words = ['"' + next(quotes, "") if word == "\0" else word for word in _WORD.findall(line)]
    return words if len(words) <= MOST_WORDS else ["?"]


def split(words: Sequence[str], mark: str) -> list[list[str]]:
    """The runs of `words` between each `mark`, but for empty ones."""
    runs: list[list[str]] = [[]]
    for word in words:
        if word == mark:
            runs.append([])
        else:
            runs[-1].append(word)
    return [run for run in runs if run]
