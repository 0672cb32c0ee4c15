"""The deck lists that a group keeps."""

from tablekit.input import Shelf


def _builtin_names() -> list[str]:
    from tablekit_horde.input.decks.builtin import builtin_names  # Too much to load for `--help`.

    return builtin_names()


SHELF = Shelf("horde", "deck", reserved=_builtin_names)
