"""The general commands that come nearest to text that the program does not play."""

import re
from collections.abc import Iterable

_COMMANDS = {
    r"counter (target|that|all|it)": "counter WHAT",
    r"destroy": "destroy WHAT",
    r"exile": "exile WHAT",
    r"owners?'s?' ?hands?|owner's hand": "bounce WHAT",
    r"owner's library": "move WHAT to top",
    r"sacrifices": "sacrifice WHAT",
    r"damage .*(creature|any target)|fights?\b": "hit WHAT N",
    r"damage .*(player|opponent|any target)|loses .*life": "damage N",
    r"gets? [-+]": "pump WHAT -N/-N",
    r"counters? on": "counters WHAT NAME N",
    r"\btap\b": "tap WHAT",
    r"n't untap": "freeze WHAT",
    r"can't attack": "pacify WHAT",
    r"loses? all": "silence WHAT",
    r"gain control|under your control": "steal WHAT",
    r"prevent": "fog",
    r"mills": "mill N",
    r"(gain|lose|pay) [^.]*life": "life +N",
    r"creates": "token N SIZE NAME",
}
_MOST = 4


def nearest_commands(texts: Iterable[str]) -> str:
    """As in "`destroy WHAT`, `life +N`"; empty if none is near."""
    text = " ".join(texts).casefold()
    found = [command for words, command in _COMMANDS.items() if re.search(words, text)]
    return ", ".join(f"`{one}`" for one in found[:_MOST])
