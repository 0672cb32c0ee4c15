"""Phrases and their meanings: the machinery that the reader's grammar is written in.

    AMOUNT = Phrase("amount")

    @AMOUNT.reads("the [total] number of <cards>")
    def number_of(cards): ...

In a pattern, `a|b` is either word, `(a b|c)` either run of words, and `[a b|c]` the same or
nothing. `<cards>` is the phrase of that name, whose meaning the function gets as `cards`;
`<cards:first>` gives it as `first`. A function whose first parameter is `scene` gets the `Scene`
too. A function refuses by returning None. No pattern may begin with its own phrase.

Each phrase is tried once at each word, and keeps one meaning for each place where it can end, the
first that was found. So the work on a sentence has a bound that only its length sets.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, ClassVar, Generic, TypeVar

from tablekit_horde.input.reader.scene import Scene

T = TypeVar("T")

_PIECE = re.compile(r"[\[\]()]|[^\s\[\]()]+")


@dataclass
class _Node:
    """A place in the tree of a phrase's patterns, which share their beginnings."""

    words: dict[str, "_Node"] = field(default_factory=dict)
    slots: dict[tuple[str, str], "_Node"] = field(default_factory=dict)
    meanings: list[Callable[..., Any]] = field(default_factory=list)


class Phrase(Generic[T]):
    """A kind of phrase, all of whose patterns mean a `T`.

    `word` gives the meaning of a single word that no pattern could list, such as a number.
    """

    named: ClassVar[dict[str, "Phrase[Any]"]] = {}

    def __init__(self, name: str, word: Callable[[str], T | None] | None = None) -> None:
        self.named[name] = self
        self.root = _Node()
        self.word = word

    def reads(self, *patterns: str) -> Callable[[Callable[..., T | None]], Callable[..., T | None]]:
        """Decorate the function that gives the meaning of `patterns`."""

        def learn(meaning: Callable[..., T | None]) -> Callable[..., T | None]:
            for pattern in patterns:
                for run in _runs(pattern):
                    _grow(self.root, run).meanings.append(meaning)
            return meaning

        return learn

    def means(self, value: T, *patterns: str) -> None:
        """`patterns` always mean `value`, whatever their slots hold."""
        self.reads(*patterns)(lambda **_: value)

    def includes(self, *names: str) -> None:
        """Each phrase in `names` is also one of these, with the same meaning."""
        self.reads(*(f"<{name}:meaning>" for name in names))(lambda meaning: meaning)

    def read(self, words: Sequence[str], scene: Scene) -> T | None:
        """The meaning of `words`, if all of them make this phrase."""
        return self.openings(words, scene).get(len(words))

    def openings(self, words: Sequence[str], scene: Scene) -> dict[int, T]:
        """The meaning of each opening of `words` that makes this phrase, by its length."""
        return _Chart(words, scene).ends(self, 0)


class _Chart:
    """What has been found in one run of words."""

    def __init__(self, words: Sequence[str], scene: Scene) -> None:
        self.scene = scene
        self.words = words
        self.found: dict[tuple[Phrase[Any], int], dict[int, Any]] = {}

    def ends(self, phrase: Phrase[Any], start: int) -> dict[int, Any]:
        """Each place where `phrase` can end if it begins at `start`, with its meaning."""
        if (phrase, start) not in self.found:
            ends = self.found[phrase, start] = {}
            if phrase.word and start < len(self.words):
                meaning = phrase.word(self.words[start])
                if meaning is not None:
                    ends[start + 1] = meaning
            self._walk(phrase.root, start, {}, ends)
        return self.found[phrase, start]

    def _walk(self, node: _Node, at: int, slots: dict[str, Any], ends: dict[int, Any]) -> None:
        for give in node.meanings:
            if at not in ends and (meaning := self._call(give, slots)) is not None:
                ends[at] = meaning
        if at == len(self.words):
            return
        if following := node.words.get(self.words[at]):
            self._walk(following, at + 1, slots, ends)
        for (name, label), following in node.slots.items():
            for end, meaning in self.ends(Phrase.named[name], at).items():
                self._walk(following, end, {**slots, label: meaning}, ends)

    def _call(self, give: Callable[..., Any], slots: dict[str, Any]) -> Any:
        wants_scene = give.__code__.co_varnames[:1] == ("scene",)
        return give(self.scene, **slots) if wants_scene else give(**slots)


def _grow(node: _Node, run: Sequence[str]) -> _Node:
    for piece in run:
        if piece.startswith("<"):
            name, _, label = piece.strip("<>").partition(":")
            node = node.slots.setdefault((name, label or name), _Node())
        else:
            node = node.words.setdefault(piece, _Node())
    return node


def _runs(pattern: str) -> list[tuple[str, ...]]:
    """Every run of words and slots that `pattern` stands for."""
    runs: list[tuple[str, ...]] = [()]
    for choices in _choices(pattern):
        runs = [run + choice for run in runs for choice in choices]
    return runs


def _choices(pattern: str) -> Iterator[list[tuple[str, ...]]]:
    pieces = iter(_PIECE.findall(pattern))
    for piece in pieces:
        if piece in "[(":
            group = " ".join(iter(pieces.__next__, "]" if piece == "[" else ")"))
            choices = [tuple(choice.split()) for choice in group.split("|")]
            yield [*choices, ()] if piece == "[" else choices
        else:
            yield [(word,) for word in piece.split("|")]
