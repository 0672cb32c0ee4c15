"""The answers to `help`, made from a game's verbs."""

from collections.abc import Sequence
from textwrap import wrap

from tablekit.engine.words import Verb

_WIDTH = 79
_WIDEST_USAGE = 24


def command_list(verbs: Sequence[Verb]) -> str:
    """Each verb's usage, with the first line of its help beside it."""
    column = 2 + max(len(verb.usage) for verb in verbs if len(verb.usage) <= _WIDEST_USAGE)
    lines = []
    for verb in verbs:
        usage = verb.usage
        if len(usage) > _WIDEST_USAGE:
            lines.append(usage)
            usage = ""
        summary = verb.help.partition("\n")[0]
        lines += wrap(
            summary, _WIDTH, initial_indent=usage.ljust(column), subsequent_indent=" " * column
        ) or [usage]
    return "\n".join(lines)


def command_help(verb: Verb) -> str:
    """All that there is to say of one verb."""
    aliases = [f"Also: {', '.join(verb.aliases)}"] if verb.aliases else []
    return "\n".join([verb.usage, verb.help, *aliases])
