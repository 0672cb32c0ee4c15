"""A game at a difficulty."""

import json
from collections.abc import Iterator
from concurrent.futures import Executor
from contextlib import contextmanager, suppress
from hashlib import sha256

from tablekit import BadInput
from tablekit_horde.analysis.settings import with_settings
from tablekit_horde.game import Horde
from tablekit_horde.input.decks.builtin import builtin_decks
from tablekit_horde.input.difficulty import (
    AIMS,
    Difficulty,
    Rated,
    as_rated,
    remember,
    remembered,
    worked_out,
)
from tablekit_horde.input.rule_sets import rules_of
from tablekit_horde.input.scryfall import Progress, no_progress

_FAR_OFF = 0.1


def known(game: Horde, level: Difficulty, found_elsewhere: object = None) -> Rated | None:
    """The settings, if they need no tuning. Any that were `found_elsewhere` are remembered."""
    key = _key(game, level)
    if rated := as_rated(found_elsewhere):
        remember(key, rated)
    rated = rated or _built_in(game, level) or remembered(key)
    with suppress(BadInput):
        return rated if rated and with_settings(game, rated.settings) else None
    return None


def tuned(
    game: Horde, level: Difficulty, progress: Progress = no_progress, workers: int | None = 1
) -> Rated:
    """Find the settings, and remember them."""
    from tablekit_horde.analysis.tuning import Tuner
    from tablekit_horde.input.teams import load_team

    shuffled = Horde(game.decks, game.players, game.rules)
    with processes(workers) as executor:
        found = Tuner(shuffled, load_team(), 0, executor, workers, progress).tune(AIMS[level])
    rated = Rated(found.settings, found.rate.count, found.rate.total)
    remember(_key(game, level), rated)
    return rated


def sentence(level: Difficulty, rated: Rated) -> str:
    changes = ", ".join(f"{option}={value}" for option, value in rated.settings.items())
    short = f" No settings were found that give {AIMS[level]:.0%}." * falls_short(level, rated)
    return (
        f"{level.capitalize()}: {changes or 'the rules as written'}. A model team wins "
        f"{rated.rate:.0%} of such games, which is no measure of real tables.{short}"
    )


def falls_short(level: Difficulty, rated: Rated) -> bool:
    return abs(rated.rate - AIMS[level]) > _FAR_OFF


def _key(game: Horde, level: Difficulty) -> str:
    settings = game.settings() | {"shuffle": True}
    return sha256(json.dumps([level, settings]).encode()).hexdigest()[:32]


def _built_in(game: Horde, level: Difficulty) -> Rated | None:
    if game.decks[1:] or game.rules != rules_of(game.deck):
        return None
    own = (game.deck.name, game.deck.about)
    names = [deck.name for deck in builtin_decks() if (deck.title, deck.about) == own]
    return worked_out(names[0], game.players, level) if names else None


@contextmanager
def processes(workers: int | None) -> Iterator[Executor | None]:
    """One pool for all of a search, whose many small runs would each start their own."""
    if workers == 1:
        yield None
        return
    from concurrent.futures import ProcessPoolExecutor
    from signal import SIG_IGN, SIGINT, signal

    with ProcessPoolExecutor(workers, initializer=signal, initargs=(SIGINT, SIG_IGN)) as executor:
        yield executor
