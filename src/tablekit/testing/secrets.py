"""What a game with seats promises of each state. Each check gives the fault, or None."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Any, TypeAlias

from tablekit.engine.errors import IllegalAction
from tablekit.engine.events import Event, Note
from tablekit.engine.rng import Rng, Streams
from tablekit.engine.seats import SeatedGame, Secret

AnySeated: TypeAlias = SeatedGame[Any, Any, Any]

_SAMPLES = 3  # For each seat, in each state.
_PROBES = 20


def hides_without_sampling(game: AnySeated) -> bool:
    kind = type(game)
    return kind.view_for is not SeatedGame.view_for and kind.sample is SeatedGame.sample


def seating_fault(game: AnySeated, state: Any, events: Iterable[Event]) -> str | None:
    seats, mover = list(game.seats), game.to_move(state)
    if not seats or len(set(seats)) < len(seats) or not all(seats):
        return f"`seats` must be names, all different, not {game.seats!r}."
    if not game.outcome(state):
        if mover not in seats:
            return f"The game goes on, but `to_move` gives {mover!r}, which is no seat."
    elif mover is not None:
        return f"The game is over, but `to_move` gives {mover!r}."
    elif set(scores := game.scores(state)) != set(seats):
        return f"`scores` must have a number for each seat, not {scores!r}."
    for event in events:
        if isinstance(event, Secret) and event.seat not in seats:
            return f"A `Secret` is for {event.seat!r}, which is no seat."
    return None


def leak(game: AnySeated, state: Any, rng: Rng) -> str | None:
    """How a seat could tell this state from one that `sample` says it cannot."""
    if game.outcome(state):
        return None  # Cards may be laid open at the end, and no bot asks for a sample.
    for seat in game.seats:
        others = [game.sample(state, seat, rng) for _ in range(_SAMPLES)]
        if not (others := [other for other in others if other != state]):
            continue
        lines = _probes(game, state, others, rng) if game.to_move(state) == seat else []
        known = list(_knowledge(game, state, seat, lines))
        for other in others:
            for (what, here), (_, there) in zip(
                known, _knowledge(game, other, seat, lines), strict=False
            ):
                if here != there:
                    return (
                        f"{seat} can tell the state from its `sample` by {what}: "
                        f"{here!r} against {there!r}."
                    )
    return None


def _probes(game: AnySeated, state: Any, others: list[Any], rng: Rng) -> list[str]:
    """Lines that the seat to move might try in order to learn something, such as others' moves."""
    worlds = [state, *others, *(game.sample(state, seat, rng) for seat in game.seats)]
    lines = {game.command(each, act) for each in worlds for act in game.legal_actions(each)}
    with suppress(Exception):  # `command` need not be able to spell what is not legal.
        lines |= {game.command(state, act) for act in game.candidates(state)}
    some = rng.sample(sorted(lines), min(len(lines), _PROBES))
    return [*(verb.words[0] for verb in game.verbs), *some]


def _knowledge(
    game: AnySeated, state: Any, seat: str, lines: list[str]
) -> Iterator[tuple[str, Any]]:
    """All that a table lets a seat find out without making a move."""
    yield "its view", game.view_for(state, seat).model_dump(mode="json")
    yield "its view as text", str(game.view_for(state, seat))
    yield "the watchers' view", game.view(state).model_dump(mode="json")
    yield "the phase", state.phase
    yield "the turn", game.turn(state)
    yield "the line in the list of saves", game.save_summary(state)
    yield "the seat to move", game.to_move(state)
    if game.to_move(state) == seat:
        # In order: that of a list of buttons can tell as much as what is on them.
        yield "its legal actions", [game.command(state, act) for act in game.legal_actions(state)]
        yield "the `names` that Tab completes", sorted(game.names(state))
        for line in lines:
            yield f"the answer to `{line}`", _answer(game, state, line)


def _answer(game: AnySeated, state: Any, line: str) -> str:
    try:
        meaning = game.parse(state, line)
        if isinstance(meaning, Note):
            return meaning.text
        game.step(state, meaning, Streams(0))
    except IllegalAction as refusal:
        return str(refusal)
    return "it is played"
