"""Lines typed at a terminal, with history and Tab completion."""

from collections.abc import Iterator
from functools import cache

from prompt_toolkit import PromptSession
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document
from prompt_toolkit.history import InMemoryHistory
from prompt_toolkit.output import Output, create_output
from prompt_toolkit.output.vt100 import Vt100_Output
from prompt_toolkit.shortcuts import CompleteStyle

from tablekit.engine.rng import Rng
from tablekit.engine.seats import SeatedGame
from tablekit.frontends.table import Table
from tablekit.frontends.terminal.hot_seat import prompt_for
from tablekit.input.text import printable


class Words(Completer):
    """Completes the verb, and the game's names, from the start of any of their words."""

    def __init__(self, table: Table) -> None:
        self.table = table

    def get_completions(self, document: Document, _: CompleteEvent) -> Iterator[Completion]:
        line = document.text_before_cursor.lstrip()
        first, space, rest = line.partition(" ")
        verbs = [verb.words[0] for verb in self.table.verbs]
        if first.casefold() == "help" and space:
            return _endings(rest, verbs)
        if not space and any(verb.startswith(first.casefold()) for verb in verbs):
            return _endings(first, verbs)
        names = sorted({printable(name) for name in _names(self.table, line)})
        return _endings(rest if first.casefold() in verbs else line, names)


def _endings(typed: str, names: list[str]) -> Iterator[Completion]:
    # The longest ending of the line that begins a name: `kill 2 death b` has "death b".
    for start in [0, *(at + 1 for at, letter in enumerate(typed) if letter == " ")]:
        ending = typed[start:]
        if found := [name for name in names if name.lower().startswith(ending.lower())]:
            # In the typed letter case, or several names would have no beginning in common.
            spelled = found if len(found) == 1 else [ending + n[len(ending) :] for n in found]
        else:
            found = spelled = [name for name in names if f" {ending.lower()}" in name.lower()]
        if found:
            for text, name in zip(spelled, found, strict=True):
                yield Completion(text, -len(ending), display=name)
            return


def _names(table: Table, line: str) -> set[str]:
    """What may follow a verb. In a game with seats, only what the seat to move can know."""
    match = table.match
    game, state, seat = match.game, match.state, match.to_move
    if not isinstance(game, SeatedGame) or seat is None:
        return set(game.names_for(state, line))
    rng = Rng(0)
    samples = (game.sample(state, seat, rng) for _ in range(20))
    certain = set.intersection(*(set(game.names_for(sample, line)) for sample in samples))
    legal = (game.command(state, action).partition(" ") for action in match.legal_actions())
    typed = line.partition(" ")[0].casefold()
    words = next((verb.words for verb in table.verbs if typed in verb.words), None)
    return certain.union(rest for word, _, rest in legal if rest and (not words or word in words))


def typed_lines(table: Table, enter: str | None) -> Iterator[str]:
    """Each line until Ctrl-D. An empty one stands for `enter`, or else is skipped."""

    @cache
    def session(seat: str | None) -> PromptSession[str]:
        """One for each seat, so that the Up key recalls nobody else's commands."""
        return PromptSession(
            history=InMemoryHistory([command for command, _ in table.match.log(seat) if command]),
            completer=Words(table),
            # A menu would need lines of its own, and the screen has used them.
            complete_style=CompleteStyle.READLINE_LIKE,
            complete_while_typing=False,
            output=_output(),
        )

    while True:
        try:
            pasted = session(table.viewer()).prompt(prompt_for(table))
        except EOFError:
            return
        if pasted.strip():
            yield from filter(str.strip, pasted.splitlines())
        elif enter:
            yield enter


def wait_for_enter(message: str) -> None:
    """Raises `EOFError` at Ctrl-D or `quit`."""
    session: PromptSession[str] = PromptSession(printable(message), output=_output())
    if session.prompt().strip().casefold() in ("quit", "exit"):
        raise EOFError


def _output() -> Output:
    output = create_output()
    if isinstance(output, Vt100_Output):
        output.enable_cpr = False  # Terminals that do not answer would get a warning and a wait.
    return output
