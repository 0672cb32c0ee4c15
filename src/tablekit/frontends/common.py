"""The commands that every game has. A reader is given the table and the asker's seats."""

from collections.abc import Collection
from typing import TYPE_CHECKING, NamedTuple

from tablekit.engine.errors import IllegalAction
from tablekit.engine.events import Note
from tablekit.engine.words import Verb, find_verb, read_number, split_command
from tablekit.frontends.help import command_help, command_list
from tablekit.match import mover_of

if TYPE_CHECKING:
    from tablekit.frontends.table import Table


class Answer(NamedTuple):
    """What an accepted line did. If it only looked, the match has not `changed`."""

    events: list[Note]
    changed: bool = False
    quit: bool = False


def _help(table: "Table", _: object, rest: str) -> Answer:
    if rest:
        text = command_help(find_verb(split_command(rest)[0], table.verbs))
    else:
        text = command_list(table.match.game.verbs, COMMON_VERBS)
    return Answer([Note(text, "help")])


def _log(table: "Table", held: Collection[str], rest: str) -> Answer:
    match, starts = table.match, [0, *table.seating.played()]
    count = read_number(rest, "log 5") if rest else len(starts)
    if count < 1:
        raise IllegalAction("`log` takes a number of steps from 1 up, as in `log 5`.")
    numbers = {step: number for number, step in list(enumerate(starts))[-count:]}
    first, seed = min(numbers), match.view().seed
    steps = match.log(table.viewer(held), last=match.steps_played + 1 - first)
    lines = []
    for step, (command, events) in enumerate(steps, start=first):
        if step == 0:
            lines.append("The start." if seed is None else f"Seed {seed}.")
        elif step in numbers:
            lines.append(f"{numbers[step]}. {command or f'({mover_of(match, step)})'}")
        lines += (f"    {event.text}" for event in events)
    return Answer([Note("\n".join(lines), "log")])


def _quit(table: "Table", _: object, rest: str) -> Answer:
    if rest:
        raise IllegalAction("`quit` takes nothing after it.")
    return Answer([], quit=True)


COMMON_VERBS = (
    Verb(
        "undo [N]",
        "Take back the last step, or N steps.\nThe dice and shuffles to come stay the same.",
        lambda table, held, rest: table.travel("undo", held, rest),
    ),
    Verb(
        "redo [N]",
        "Play again what was taken back.",
        lambda table, held, rest: table.travel("redo", held, rest),
    ),
    Verb("log [N]", "Show every step so far, or the last N.", _log),
    Verb("help [VERB]", "List the commands, or explain one.", _help, aliases=("?",)),
    Verb("quit", "Leave. `tablekit resume` goes on with a saved game.", _quit, aliases=("exit",)),
)
