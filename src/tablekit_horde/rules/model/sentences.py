"""Parts of sentences that events, questions and instructions share."""

from collections import Counter
from collections.abc import Iterable

from tablekit_horde.rules.cards.keywords import SAID_WHOLE
from tablekit_horde.rules.model.piles import Blocker, Counts
from tablekit_horde.rules.numbers import several, show, signed

_MOST_NAMES = 20


PLACES = {
    "battlefield": "the battlefield",
    "stack": "the stack",
    "graveyard": "the graveyard",
    "hand": "the Horde's hand",
    "exile": "exile",
    "library": "the library",
    "top": "the top of the library",
    "bottom": "the bottom of the library",
}


def listed(cards: Counts) -> str:
    """As in `3 Zombie, Grave Titan`."""
    names = [several(copies, name) for name, copies in cards[:_MOST_NAMES]]
    if rest := sum(copies for _, copies in cards[_MOST_NAMES:]):
        names.append(f"and {show(rest)} more")
    return ", ".join(names) or "nothing"


def caused(cause: str | None, sentence: str) -> str:
    return f"{cause}: {sentence}" if cause else sentence


def gets(power: int, toughness: int, keywords: tuple[str, ...]) -> str:
    """As in `+1/+1 and flying`."""
    size = [f"{signed(power)}/{signed(toughness)}"] * bool(power or toughness or not keywords)
    quoted = (f'"{word}"' if word.startswith(SAID_WHOLE) else word for word in keywords)
    return " and ".join([*size, *quoted])


def blockers_listed(blockers: Iterable[Blocker], times: int = 1) -> str:
    """As in `4/4 and 3 x 1/1`."""
    counts = Counter(blocker.label for blocker in blockers)
    return " and ".join(
        label if n * times == 1 else f"{show(n * times)} x {label}" for label, n in counts.items()
    )
