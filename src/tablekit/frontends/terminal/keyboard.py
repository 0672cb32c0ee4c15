"""Lines typed at a terminal, with history and Tab completion."""

from collections.abc import Iterator

from prompt_toolkit import PromptSession
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document
from prompt_toolkit.history import InMemoryHistory
from prompt_toolkit.output import create_output
from prompt_toolkit.output.vt100 import Vt100_Output
from prompt_toolkit.shortcuts import CompleteStyle

from tablekit.frontends.table import Table
from tablekit.input.text import printable


class Words(Completer):
    """Completes the verb, and after it the game's names, which may be of several words."""

    def __init__(self, table: Table) -> None:
        self.table = table

    def get_completions(self, document: Document, _: CompleteEvent) -> Iterator[Completion]:
        first, space, rest = document.text_before_cursor.lstrip().partition(" ")
        if space and first.casefold() != "help":
            match = self.table.match
            names = sorted({printable(name) for name in match.game.names(match.state)})
        else:
            names = [verb.words[0] for verb in self.table.verbs]
        typed = rest if space else first
        # The longest ending of the line that begins a name: `kill 2 death b` has "death b".
        for start in [0, *(at + 1 for at, letter in enumerate(typed) if letter == " ")]:
            ending = typed[start:]
            if found := [name for name in names if name.lower().startswith(ending.lower())]:
                # In the typed letter case, or several names would have no beginning in common.
                spelled = found if len(found) == 1 else [ending + n[len(ending) :] for n in found]
                for text, name in zip(spelled, found, strict=True):
                    yield Completion(text, -len(ending), display=name)
                return


def typed_lines(table: Table, enter: str | None) -> Iterator[str]:
    """Each line until Ctrl-D. An empty one stands for `enter`, or else is skipped."""
    output = create_output()
    if isinstance(output, Vt100_Output):
        output.enable_cpr = False  # Terminals that do not answer would get a warning and a wait.
    session: PromptSession[str] = PromptSession(
        "> ",
        history=InMemoryHistory([command for command, _ in table.match.log() if command]),
        completer=Words(table),
        # A menu would need lines of its own, and the screen has used them.
        complete_style=CompleteStyle.READLINE_LIKE,
        complete_while_typing=False,
        output=output,
    )
    while True:
        try:
            pasted = session.prompt()
        except EOFError:
            return
        if pasted.strip():
            yield from filter(str.strip, pasted.splitlines())
        elif enter:
            yield enter
