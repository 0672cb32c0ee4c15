"""The answers to `help`, made from a game's verbs."""

from collections.abc import Sequence
from textwrap import wrap

from tablekit.engine.words import Verb

_WIDTH = 79
_HEIGHT = 22
_WIDEST_USAGE = 24


def command_list(own: Sequence[Verb], common: Sequence[Verb]) -> str:
    """Each verb with a line of help. Where they overfill a screen, a game's last are only named."""
    usages = [verb.usage for verb in (*own, *common)]
    column = 2 + max(len(usage) for usage in usages if len(usage) <= _WIDEST_USAGE)
    for shown in range(len(own), -1, -1):
        lines = [line for verb in own[:shown] for line in _entry(verb, column)]
        if named := ", ".join(verb.words[0] for verb in own[shown:]):
            lines += wrap(f"Also: {named}.", _WIDTH, subsequent_indent="      ")
        lines += [line for verb in common for line in _entry(verb, column)]
        if len(lines) <= _HEIGHT:
            break
    return "\n".join(lines)


def _entry(verb: Verb, column: int) -> list[str]:
    summary, margin = verb.help.partition("\n")[0], " " * column
    if len(verb.usage) > _WIDEST_USAGE or not summary:
        return [verb.usage, *wrap(summary, _WIDTH, initial_indent=margin, subsequent_indent=margin)]
    return wrap(summary, _WIDTH, initial_indent=verb.usage.ljust(column), subsequent_indent=margin)


def command_help(verb: Verb) -> str:
    """All that there is to say of one verb."""
    aliases = [f"Also: {', '.join(verb.aliases)}"] if verb.aliases else []
    return "\n".join([verb.usage, verb.help, *aliases])
