"""The deck lists that a group keeps."""

from tablekit.input import Shelf


def _builtin_names() -> list[str]:
    from tablekit_horde.input.decks import builtin_decks  # Too much to load for `--help`.

    return [deck.name for deck in builtin_decks()]


SHELF = Shelf("horde", "deck", reserved=_builtin_names)
