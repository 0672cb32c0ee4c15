"""What a simulation of one deck showed."""

from collections import Counter
from typing import Any

from tablekit.analysis import Mean, Rate, Tally
from tablekit.frontends import Chart, Report
from tablekit_horde.analysis import odds
from tablekit_horde.analysis.simulation import LAST_TURN, telling_turn
from tablekit_horde.game import Horde
from tablekit_horde.rules.numbers import counted, show

_CARDS_SHOWN = 5

ASSUMED = (
    "The Survivors do nothing: they never block, attack or answer a spell, and every question gets "
    "its default. To measure the turns after their death, they get up with their starting life."
)


def report(tally: Tally, game: Horde, turns: int, seed: int) -> Report:
    bands = [odds.damage_band(tally, turn) for turn in range(1, turns + 1)]
    data: dict[str, Any] = {
        "deck": game.deck.name,
        "players": game.players,
        "turns": turns,
        "assumed": ASSUMED,
        "damage": [{"turn": turn, **band._asdict()} for turn, band in enumerate(bands, start=1)],
    }
    rows: list[tuple[str, str]] = []
    for section_data, section_rows in (
        _waves(tally),
        _death(tally),
        _worst(tally, telling_turn(turns)),
        _automation(game),
    ):
        data |= section_data
        rows += section_rows
    medians, lows, highs = zip(*bands, strict=True)
    labels = [str(turn) for turn in range(1, turns + 1)]
    return Report(
        title=f"{game.deck.name} against {counted(game.players, 'Survivor')}: "
        f"{counted(tally.games, 'game')}, from seed {seed}",
        data=data,
        rows=rows,
        charts=[
            Chart("Damage coming, by turn: median, and 10% to 90%", labels, medians, lows, highs)
        ],
        notes=[
            ASSUMED,
            "Ranges after a rate or a mean are 95% intervals.",
            "To play one of the games: `tablekit horde run --seed N`, with the same options.",
        ],
    )


Section = tuple[dict[str, Any], list[tuple[str, str]]]


def with_interval(key: str, figure: Rate | Mean) -> dict[str, Any]:
    """A rate or a mean, as a report's JSON has it."""
    value = figure.rate if isinstance(figure, Rate) else figure.mean
    return {key: value, f"{key}_interval": [figure.low, figure.high]}


def _waves(tally: Tally) -> Section:
    sizes: Counter[int] = tally.counts("wave")
    if not sizes:
        return {"first_wave_mean": None}, [("Waves", "none: the game ends before the first")]
    first, every = tally.mean("first wave"), tally.mean("wave")
    first_large, large = odds.large_waves(tally, "first wave"), odds.large_waves(tally, "wave")
    largest, seed = max(sizes), tally.seed_of("wave", max(sizes))
    data = {
        **with_interval("first_wave_mean", first),
        **with_interval("wave_mean", every),
        "large_wave": odds.LARGE_WAVE,
        **with_interval("large_first_wave_rate", first_large),
        **with_interval("large_wave_rate", large),
        "largest_wave": largest,
        "largest_wave_seed": seed,
    }
    return data, [
        ("First wave", f"{first} cards; {odds.LARGE_WAVE} or more in {first_large}"),
        ("All waves", f"{every} cards; {odds.LARGE_WAVE} or more in {large}"),
        ("Largest", f"{counted(largest, 'card')}, with seed {seed}"),
    ]


def _death(tally: Tally) -> Section:
    median, low, high = (odds.death_turn(tally, tenths) for tenths in (5, 1, 9))
    at_once, never = tally.rate("death", 1), tally.rate("death", None)
    data = {
        "death_turn": {"median": median, "low": low, "high": high},
        **with_interval("first_turn_death_rate", at_once),
        **with_interval("survival_rate", never),
    }
    band = f"10% to 90%: {low or 'never'} to {high or 'never'}"
    rows = [
        ("Survivors die", f"on turn {median} ({band})" if median else "in under half of the games"),
        ("", f"on the first turn in {at_once}"),
    ]
    if never.count:
        rows.append(("", f"not at all, or after turn {LAST_TURN}, in {never}"))
    return data, rows


def _worst(tally: Tally, turn: int) -> Section:
    figure, least = f"damage {turn}", odds.damage_band(tally, turn).high
    most, cards = max(tally.counts(figure)), odds.culprits(tally, turn)
    seed = tally.seed_of(figure, most)
    listed = [
        {
            "name": name,
            **with_interval("rate_in_worst", in_worst),
            **with_interval("rate_in_all", in_all),
        }
        for name, in_worst, in_all in cards
    ]
    data = {"turn": turn, "damage_from": least, "damage_most": most, "seed": seed, "cards": listed}
    rows = [
        (
            "Worst turns",
            f"{show(least)} to {show(most)} damage on turn {turn}; the most with seed {seed}",
        )
    ]
    for name, in_worst, in_all in cards[:_CARDS_SHOWN]:
        rows.append(("", f"{name} had been revealed in"))
        rows.append(("", f"  {in_worst} of those, {in_all} of all"))
    if not cards:
        rows.append(("", "no one card stands out in those games"))
    return {"worst_turns": data}, rows


def _automation(game: Horde) -> Section:
    levels = odds.automation(game.deck)
    played, total = levels["full"] + levels["asks"], sum(levels.values())
    text = f"{played} of {counted(total, 'non-token card')}"
    if played < total:
        text += "; the others may hit harder at the table than here"
    return {"automation": levels}, [("Automated", text)]
