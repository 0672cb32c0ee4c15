"""Reading what a player types."""

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from tablekit.engine.errors import IllegalAction

# Python refuses to print numbers of thousands of digits, and products of typed ones get there.
MAX_DIGITS = 40


class UnknownVerb(IllegalAction):
    """A line's first word is no command."""


class Verb(NamedTuple):
    """One command word of a game.

    `usage` begins with the word, as in `"move PONY"`. `read(game, state, rest)` turns the rest of
    the line into an action, or into a `Note` if the command only looks, or raises `IllegalAction`.
    `help` is one line, and may go on after a line break with details for `help VERB`.
    """

    usage: str
    help: str
    read: Callable[[Any, Any, str], Any]
    aliases: tuple[str, ...] = ()

    @property
    def words(self) -> tuple[str, ...]:
        """The verb's own word, then its aliases."""
        return (self.usage.split()[0], *self.aliases)


def split_command(line: str) -> tuple[str, str]:
    """A line's first word in lower case, and the rest with its spaces tidied."""
    words = line.split()
    if not words:
        raise IllegalAction("The line is blank. Type `help` for the commands.")
    return words[0].casefold(), " ".join(words[1:])


def find_verb(word: str, verbs: Iterable[Verb]) -> Verb:
    """The verb that `word` names."""
    known: list[str] = []
    for verb in verbs:
        if word in verb.words:
            return verb
        known += verb.words
    raise UnknownVerb(
        f"There is no command `{word[:40]}`.{did_you_mean(word, known)} Type `help` for the list."
    )


def read_number(text: str, example: str) -> int:
    """The whole number in `text`, with or without a sign; else a refusal that shows `example`."""
    digits = text[1:] if text[:1] in ("+", "-") else text
    if not (digits.isascii() and digits.isdigit()):
        raise IllegalAction(f"That needs a whole number, as in `{example}`.")
    if len(digits) > MAX_DIGITS:
        raise IllegalAction(f"A number may have at most {MAX_DIGITS} digits.")
    return int(text)


def did_you_mean(word: str, known: Iterable[str]) -> str:
    """A sentence that offers the nearest of `known`, with a space before it; else nothing."""
    from difflib import get_close_matches

    spelling = {name.casefold(): name for name in known}
    near = get_close_matches(word[:100].casefold(), spelling, n=1)
    return f" Did you mean `{spelling[near[0]]}`?" if near else ""
