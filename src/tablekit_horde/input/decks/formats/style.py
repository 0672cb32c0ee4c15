"""How a list is written, which tells a card that nobody knows from a title or a sentence."""

import re
from itertools import pairwise
from typing import NamedTuple

from tablekit_horde.input.decks.formats.card_line import BAD_COUNT, LEADING_COUNT
from tablekit_horde.input.decks.formats.headings import read_heading
from tablekit_horde.input.decks.listing import Line

SAMPLE = 400
"""How many lines from the top show a list's style."""

# Words that card names leave in lower case.
_SMALL_WORDS = frozenset(
    "a an and as at but by de en for from il in into le of on onto or over the to upon with".split()  # noqa: SIM905
)
_NAME = re.compile(r"[\"'“‘]?[^\W_][^@=<>{}|\\/]*(?://?[^@=<>{}|\\/]+)?")


class Style(NamedTuple):
    """What most of a list's lines have in common. `counts` of them begin with a count.

    A list is `grouped` if each of its paragraphs is a heading and then lines with counts.
    """

    counts: int
    counted: bool
    grouped: bool
    prose: bool
    lower_case: bool
    capitals: bool

    @classmethod
    def of(cls, sample: list[Line]) -> "Style":
        """The style of the list that begins with `sample`."""
        texts = [line.text for line in sample if not (line.comment or read_heading(line))]
        counted = [text for text in texts if LEADING_COUNT.match(text)]
        # However many lines of title come before the first count, they are not the list's style.
        preface = texts.index(counted[0]) if counted else 0
        body = texts[preface:] if preface <= max(len(counted), 1) else texts
        sentences = [text for text in texts if is_prose(text) and text not in counted]
        # The talk around a list, in a post that was pasted whole, is not the list's style either.
        talk = set(sentences).union(text for text in body if BAD_COUNT.match(text))
        listed = [text for text in body if text in counted or text not in talk]
        grouped = _is_grouped(sample)
        return cls(
            counts=len(counted),
            grouped=grouped,
            prose=len(sentences) >= 0.4 * len(texts),
            counted=grouped or (bool(counted) and len(counted) >= 0.6 * len(listed)),
            lower_case=sum(map(_lower_case_words, listed)) >= len(listed),
            capitals=sum(map(str.isupper, body)) * 2 > len(body),
        )

    def is_name(self, text: str) -> bool:
        """Whether words that come with no count are written as this list writes names."""
        if not _NAME.fullmatch(text) or is_prose(text) or not any(map(str.isalpha, text)):
            return False
        return _lower_case_words(text) <= (4 if self.lower_case and not self.prose else 0)

    def shouts(self, text: str) -> bool:
        """Whether the words stand out from the list by their capitals."""
        return text.isupper() and not self.capitals

    def is_sentence(self, text: str) -> bool:
        """Whether words that follow a number are prose all the same."""
        most = 1 if text.endswith(".") else 5 if self.lower_case else 3
        return _lower_case_words(text) > most


def _is_grouped(sample: list[Line]) -> bool:
    heads = 0
    for at, (line, following) in enumerate(pairwise(sample)):
        first = line.spaced or not at
        if first == bool(LEADING_COUNT.match(line.text)) or (first and following.spaced):
            return False
        heads += first
    return heads >= 3


def is_prose(text: str) -> bool:
    """Whether the words end as a sentence does, or run on like one."""
    return text.endswith((".", "?")) or text.count(" ") > 8


def _lower_case_words(text: str) -> int:
    words = text.replace(".", " ").replace(",", " ").split()
    return sum(word.isalpha() and word.islower() and word not in _SMALL_WORDS for word in words)
