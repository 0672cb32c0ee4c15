"""Phrases and their meanings: the machinery that the reader's grammar is written in.

    VALUE = Phrase("value")

    @VALUE.reads("the [total] number of <cards>")
    def number_of(cards): ...

In a pattern, `a|b` is either word, `(a b|c)` either run of words, and `[a b|c]` the same or
nothing; brackets nest. `<cards>` is the phrase of that name, whose meaning the function gets as
`cards`; `<cards:first>` gives it as `first`. A function whose first parameter is `scene` gets the
`Scene` too. A function refuses by returning None. No pattern may begin with its own phrase.

Three slots give the words themselves: `<words>` any of one sentence, `<rest>` all that are left of
the sentence, and `<text>` all that are left.

Each phrase is tried once at each word, and keeps one meaning for each place where it can end, the
first that was found. So the work on a sentence has a bound that only its length sets.
"""

import re
from collections.abc import Callable
from functools import lru_cache
from threading import Lock
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from tablekit_horde.input.reader.scene import FOR_SURVIVORS, Scene, Words

T = TypeVar("T")


class _Meaning(NamedTuple):
    """A rule's function, and what need not be looked up each time that it is called."""

    give: Callable[..., Any]
    wants_the_scene: bool
    for_horde_only: bool


_MARK = re.compile(r"[\[\]()|]")
_GROWING = Lock()
_RAW = ("words", "rest", "text")
_MOST_WORDS_KEPT = 2000
_UNTRIED: dict[int, Any] = {}


class _Node:
    """A place in the tree of a phrase's patterns, which share their beginnings.

    The tree grows only where some text leads, so a rule costs nothing until a card needs it.
    """

    __slots__ = ("fitting", "meanings", "slots", "waiting", "words")

    def __init__(self) -> None:
        self.words: dict[str, _Node] = {}
        self.slots: dict[tuple[str, str], _Node] = {}
        self.meanings: list[_Meaning] = []
        self.fitting: dict[str, list[tuple[str, str, _Node]]] = {}
        self.waiting: list[tuple[str, _Meaning]] = []

    def grow(self) -> None:
        with _GROWING:
            for pattern, meaning in self.waiting:
                self._add(pattern, meaning)
            self.waiting = []

    def slots_for(self, word: str) -> list[tuple[str, str, "_Node"]]:
        """Those of its slots that can begin with `word`. Most cannot, and need not be tried."""
        slots = [
            (name, label, node)
            for (name, label), node in self.slots.items()
            if name in _RAW or _can_begin(name, word)
        ]
        if len(self.fitting) < _MOST_WORDS_KEPT:
            self.fitting[word] = slots
        return slots

    def can_begin(self, word: str) -> bool:
        if self.waiting:
            self.grow()
        if self.meanings or word in self.words:
            return True
        fitting = self.fitting.get(word) if self.slots else ()
        return bool(self.slots_for(word) if fitting is None else fitting)

    def _add(self, pattern: str, meaning: _Meaning) -> None:
        """Only a pattern's first piece is taken apart. The rest waits until a text comes to it."""
        first, _, rest = pattern.partition(" ")
        if not first:
            self.meanings.append(meaning)
        elif first[0] in "([" or "|" in first:
            for choice in _choices(pattern):
                self._add(choice, meaning)
        elif first[0] == "<":
            name, _, label = first[1:-1].partition(":")
            slot = name, label or name
            (self.slots.get(slot) or self.slots.setdefault(slot, _Node())).waiting.append(
                (rest, meaning)
            )
        else:
            (self.words.get(first) or self.words.setdefault(first, _Node())).waiting.append(
                (rest, meaning)
            )


class Phrase(Generic[T]):
    """A kind of phrase, all of whose patterns mean a `T`.

    `word` gives the meaning of a single word that no pattern could list, such as a number.
    """

    named: ClassVar[dict[str, "Phrase[Any]"]] = {}

    def __init__(self, name: str, word: Callable[[str], T | None] | None = None) -> None:
        if self.named.setdefault(name, self) is not self:
            raise ValueError(f"There is a phrase named {name} already.")
        self.root = _Node()
        self.first, self.last, self.spare = _Node(), _Node(), _Node()
        self.roots = (self.root, self.spare), (self.first, self.root, self.last)
        """In the order that they are tried: on a card of the Horde's, and on a Survivor's."""
        self.word = word

    def reads(self, *patterns: str) -> Callable[[Callable[..., T | None]], Callable[..., T | None]]:
        """Decorate the function that gives the meaning of `patterns`."""

        return _learner(self.root, patterns)

    def reads_for_survivors(
        self, *patterns: str, last: bool = False
    ) -> Callable[[Callable[..., T | None]], Callable[..., T | None]]:
        """As `reads`, only on a Survivor's card: before any other rule, or `last` of all."""
        return _learner(self.last if last else self.first, patterns)

    def reads_for_horde(
        self, *patterns: str, last: bool = False
    ) -> Callable[[Callable[..., T | None]], Callable[..., T | None]]:
        """As `reads`, only on a card of the Horde's; or `last`, where no other rule will do."""
        return _learner(self.spare if last else self.root, patterns, for_horde_only=True)

    def means(self, value: T, *patterns: str) -> None:
        """`patterns` always mean `value`, whatever their slots hold."""
        self.reads(*patterns)(lambda **_: value)

    def includes(self, *names: str) -> None:
        """Each phrase in `names` is also one of these, with the same meaning."""
        self.reads(*(f"<{name}:meaning>" for name in names))(lambda meaning: meaning)

    def read(self, words: Words, scene: Scene) -> T | None:
        """The meaning of `words`, if all of them make this phrase."""
        found: T | None = _Chart(words, scene).search(self, 0, len(words)).get(len(words))
        return found

    def openings(self, words: Words, scene: Scene, least: int = 0) -> list[tuple[T, Words]]:
        """Each opening of `words` that makes this phrase, longest first, and the words after it."""
        ends = _Chart(words, scene).search(self, 0, least)
        return [(ends[end], words[end:]) for end in sorted(ends, reverse=True)]


def _learner(
    root: _Node, patterns: tuple[str, ...], for_horde_only: bool = False
) -> Callable[[Callable[..., T]], Callable[..., T]]:
    def learn(give: Callable[..., T]) -> Callable[..., T]:
        meaning = _Meaning(give, give.__code__.co_varnames[:1] == ("scene",), for_horde_only)
        root.waiting += [(pattern, meaning) for pattern in patterns]
        return give

    return learn


class _Chart:
    """What has been found in one run of words."""

    def __init__(self, words: Words, scene: Scene) -> None:
        self.scene = scene
        self.for_survivors = FOR_SURVIVORS.get()
        self.words, self.padded = words, [*words, ""]
        self.found: dict[tuple[str, int], dict[int, Any]] = {}

    def search(self, phrase: Phrase[Any], start: int, least: int) -> dict[int, Any]:
        """Each place from `least` on where `phrase` can end, with its meaning."""
        ends: dict[int, Any] = {}
        word = self.padded[start]
        if phrase.word and word and (meaning := phrase.word(word)) is not None:
            ends[start + 1] = meaning
        for root in phrase.roots[self.for_survivors]:
            begun = root.waiting or root.meanings or word in root.words
            if begun or (root.slots and (self.for_survivors or root.fitting.get(word) != [])):
                self._walk(root, start, {}, ends, least)
        return ends

    def _walk(
        self, node: _Node, at: int, slots: dict[str, Any], ends: dict[int, Any], least: int
    ) -> None:
        while True:
            if node.waiting:
                node.grow()
            if node.meanings and at >= least and at not in ends:
                for give, wants_the_scene, for_horde_only in node.meanings:
                    if not (for_horde_only and self.for_survivors):
                        meaning = give(self.scene, **slots) if wants_the_scene else give(**slots)
                        if meaning is not None:
                            ends[at] = meaning
                            break
            word = self.padded[at]
            following = node.words.get(word)
            if node.slots:
                break
            if following is None:
                return
            node, at = following, at + 1
        if following:
            self._walk(following, at + 1, slots, ends, least)
        fitting = node.fitting.get(word)
        if self.for_survivors:  # What can begin a phrase is known only of the rules for both sides.
            fitting = [(*slot, following) for slot, following in node.slots.items()]
        for name, label, following in node.slots_for(word) if fitting is None else fitting:
            if name in _RAW:
                found = self._raw(name, at, following)
            elif (found := self.found.get((name, at), _UNTRIED)) is _UNTRIED:
                found = self.found[name, at] = self.search(Phrase.named[name], at, 0)
            if not found:
                continue
            if following.waiting:
                following.grow()
            for end, meaning in found.items():
                # Most ways end here, so the next word is looked at before going on.
                word = self.padded[end]
                if (
                    following.meanings
                    or word in following.words
                    or (
                        following.slots
                        and (self.for_survivors or following.fitting.get(word) != [])
                    )
                ):
                    self._walk(following, end, {**slots, label: meaning}, ends, least)

    def _raw(self, name: str, start: int, following: _Node) -> dict[int, Any]:
        words, last = self.words, len(self.words)
        if name != "text" and "." in words[start:]:
            last = words.index(".", start)
        if name != "words":
            return {last: words[start:last]} if last > start else {}
        if following.waiting:
            following.grow()
        ends = range(start + 1, last + 1)
        if following.meanings or (following.slots and self.for_survivors):
            return {n: words[start:n] for n in ends}
        padded, known, fitting = self.padded, following.words, following.fitting
        if following.slots:
            return {
                n: words[start:n]
                for n in ends
                if padded[n] in known or fitting.get(padded[n]) != []
            }
        return {n: words[start:n] for n in ends if padded[n] in known}


@lru_cache(maxsize=20_000)
def _can_begin(name: str, word: str) -> bool:
    phrase = Phrase.named[name]
    # An ability in quotes is not read twice over, only to see that it can be.
    if phrase.word and word and (word[0] == '"' or phrase.word(word) is not None):
        return True
    return phrase.root.can_begin(word) or phrase.spare.can_begin(word)


def _choices(pattern: str) -> list[str]:
    """A pattern that begins with a choice, as one pattern for each way of making it."""
    if pattern[0] not in "([":
        words, _, rest = pattern.partition(" ")
        return [f"{word} {rest}" for word in words.split("|")]
    depth, start, ways = 0, 1, []
    for mark in _MARK.finditer(pattern):
        depth += (mark[0] in "([") - (mark[0] in ")]")
        if depth == (mark[0] == "|"):
            ways.append(pattern[start : mark.start()])
            start = mark.end()
        if not depth:
            break
    return [f"{way}{pattern[start:]}".strip() for way in ways + [""] * (pattern[0] == "[")]
