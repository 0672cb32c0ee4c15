"""Limits that a TOML text must keep before it is parsed.

The parser's work grows with the square of a key's parts, and it recurses on each bracket, so a
small file could hold it for minutes. No card book or rule file comes near these limits.
"""

import re

MOST_LEVELS = 32
LONGEST_WORD = 1000
MOST_STEPS = 1_000_000

# One that is left open is matched too, so that no part of the text is scanned twice.
_STRING_OR_COMMENT = re.compile(
    r'"""(?:[^"\\]++|\\.|"(?!""))*+"{0,5}'
    r"|'''(?:[^']++|'(?!''))*+'{0,5}"
    r'|"(?:[^"\\\n]++|\\.)*+"?'
    r"|'[^'\n]*+'?"
    r"|(?P<comment>#[^\n]*+)",
    re.S,
)
_LONG_WORD = re.compile(rf"(?<!\w)\w{{{LONGEST_WORD + 1}}}")
_MARK = re.compile(r"(?:\.[\w \t-]*+)++|[\[\]{}=,]")


def excess(text: str) -> str | None:
    """How `text` goes beyond the limits, if it does."""
    bare = _STRING_OR_COMMENT.sub(_blanked, text)

    def at(found: re.Match[str], fault: str) -> str:
        line = bare.count("\n", 0, found.start()) + 1
        return f"line {line} {fault}"

    if word := _LONG_WORD.search(bare):
        return at(word, f"has a number or a key of over {LONGEST_WORD:,} characters")
    depths = [0]  # One for each open bracket. The dots of the key before it are levels too.
    dots = most_dots = steps = 0
    for found in _MARK.finditer(bare):
        mark = found[0]
        if mark[0] == ".":
            dots = mark.count(".")
            most_dots = max(most_dots, dots)
            steps += 4 * dots  # Each makes a table.
        elif mark in "[{":
            depths.append(depths[-1] + dots + 1)
        elif mark in "]}" and len(depths) > 1:
            depths.pop()
        if dots >= MOST_LEVELS:
            return at(found, f"has a key of over {MOST_LEVELS} parts")
        if depths[-1] > MOST_LEVELS:
            return at(found, f"is nested over {MOST_LEVELS} deep")
        if mark in "[]{},":
            dots = 0
        # For each key, the parser walks down through every part of the heading above it.
        if (steps := steps + 1 + most_dots // 4) > MOST_STEPS:
            return "it has too many keys and values"
    return None


def _blanked(found: re.Match[str]) -> str:
    return "" if found["comment"] else " s " + "\n" * found[0].count("\n")
