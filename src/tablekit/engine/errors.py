"""The two ways in which tablekit says no."""


class IllegalAction(ValueError):
    """A command or an action was refused, and nothing changed.

    The message says why, in words that a player can act on.
    """


class BadInput(ValueError):
    """A file or an option cannot be used. The message names the cause."""
