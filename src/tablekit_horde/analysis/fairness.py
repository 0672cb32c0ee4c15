"""One game of the model team, as the figures that a simulation tallies."""

from collections.abc import Hashable, Iterator

from tablekit_horde.analysis.team.playing import Model, Night

EARLY_TURNS = 4
"""A card is judged by the games in which it came so early. Later, only long games would count."""

MODELLED = (
    "These are the figures of a model of the Survivors, and not a measure of real tables. "
    "Text that is left to the table does nothing in it."
)


def measure(model: Model, seed: int) -> Iterator[tuple[str, Hashable]]:
    """`end` is `won`, `life`, `poison` or `stalled`; `turns` and `lost on` are the Horde's turns.

    `cast` is each name that came early, with whether the game was won.
    """
    night = Night(model, seed)
    night.play()
    end = _end(night)
    yield "end", end
    yield "turns", night.turn
    if end in ("life", "poison"):
        yield "lost on", night.turn
    for name, turn in night.revealed.items():
        if turn <= EARLY_TURNS:
            yield "cast", (name, end == "won")


def _end(night: Night) -> str:
    if not night.outcome:
        return "stalled"
    if night.outcome.winner == "survivors":
        return "won"
    return "life" if night.view.life <= 0 else "poison"
