"""A model Survivor's deck: cards that are only a kind, a cost and a size."""

from collections.abc import Iterator
from itertools import accumulate, pairwise
from typing import NamedTuple, get_args

from tablekit import Rng
from tablekit_horde.input.teams import Team
from tablekit_horde.rules.cards import Color

DECK_SIZE = 99
COMMANDER_MANA_VALUE = 4


class ModelCard(NamedTuple):
    """A land, a creature or a spell. A creature may also do what a spell `does`, as it enters."""

    mana_value: int
    does: str | None = None
    power: int = 0
    toughness: int = 0
    keywords: frozenset[str] = frozenset()
    color: str = "colorless"
    token: bool = False

    @property
    def is_land(self) -> bool:
        return self.does == "land"


LAND = ModelCard(0, "land")
TOKEN = ModelCard(0, power=2, toughness=2, color="white", token=True)


class ModelDeck(NamedTuple):
    commander: ModelCard
    cards: tuple[ModelCard, ...]


def build_deck(team: Team, rng: Rng) -> ModelDeck:
    """One deck. Fractions are rounded by chance, so that many decks have the team's means."""
    curve = team.creatures
    counts = _rounded([team.lands, *curve.cards, *(one.cards for one in team.spells.values())], rng)
    lands, counts = counts[0], counts[1:]
    creatures = [
        _creature(team, mana_value, rng)
        for mana_value, count in enumerate(counts[: len(curve.cards)], 1)
        for _ in range(count)
    ]
    spells = [
        ModelCard(max(1, _near(kind.mana_value, rng)), does)
        for (does, kind), count in zip(team.spells.items(), counts[len(curve.cards) :], strict=True)
        for _ in range(count)
    ]
    room = max(0, DECK_SIZE - lands - len(creatures))
    _merge_overlap(creatures, spells, len(spells) - room, rng)
    blanks = [ModelCard(3, "nothing")] * (room - len(spells))
    cards = [*[LAND] * lands, *creatures, *spells, *blanks][:DECK_SIZE]
    commander = _creature(team, min(COMMANDER_MANA_VALUE, len(curve.cards)), rng)
    return ModelDeck(commander, tuple(cards))


def _merge_overlap(
    creatures: list[ModelCard], spells: list[ModelCard], over: int, rng: Rng
) -> None:
    """The kinds add up to more than a deck, since some creatures also ramp, draw and so on."""
    able = [spell for spell in spells if spell.does in ("ramp", "draw", "tokens", "life")]
    for spell in rng.sample(able, max(0, min(over, len(able)))):
        spells.remove(spell)
        plain = (n for n, one in enumerate(creatures) if not one.does)
        place = next((n for n in plain if creatures[n].mana_value > spell.mana_value), None)
        if place is not None:
            creatures[place] = creatures[place]._replace(does=spell.does)


def _creature(team: Team, mana_value: int, rng: Rng) -> ModelCard:
    curve = team.creatures
    return ModelCard(
        mana_value,
        power=_near(curve.power[mana_value - 1] + team.allowance, rng),
        toughness=max(1, _near(curve.toughness[mana_value - 1] + team.allowance, rng)),
        keywords=frozenset(_keywords(team, rng)),
        color=rng.choice(get_args(Color)),
    )


def _keywords(team: Team, rng: Rng) -> Iterator[str]:
    return (word for word, share in team.creatures.keywords.items() if rng.below(1000) < share * 10)


def _near(mean: float, rng: Rng) -> int:
    return int(mean + rng.below(1000) / 1000)


def _rounded(means: list[float], rng: Rng) -> list[int]:
    ends = accumulate(means, initial=rng.below(1000) / 1000)
    return [int(after) - int(before) for before, after in pairwise(ends)]
