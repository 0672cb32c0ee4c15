"""What the table can say, and what each command does.

It is loaded with the first command, so that the first screen need not wait for it.
"""

from typing import TYPE_CHECKING

from tablekit import lazy_names

if TYPE_CHECKING:
    from tablekit_horde.rules.commands.candidates import possible_actions
    from tablekit_horde.rules.commands.completion import names_for, names_in_game
    from tablekit_horde.rules.commands.lines import understand
    from tablekit_horde.rules.commands.plans import plan
    from tablekit_horde.rules.commands.verbs import VERBS

__all__ = ["VERBS", "names_for", "names_in_game", "plan", "possible_actions", "understand"]

__getattr__ = lazy_names(
    __name__,
    VERBS="verbs",
    names_for="completion",
    names_in_game="completion",
    plan="plans",
    possible_actions="candidates",
    understand="lines",
)
