"""The report of `simulate` for a game that has none of its own."""

from collections.abc import Mapping
from typing import Any

from tablekit.analysis.results import MOST_STEPS
from tablekit.analysis.tally import Mean, Tally
from tablekit.frontends.reports.report import Chart, Report


def results_report(name: str, bots: str | Mapping[str, str], tally: Tally, seed: int) -> Report:
    """`bots` is the bot that played, or that of each seat."""
    seats = {} if isinstance(bots, str) else dict(bots)
    counts = tally.counts("winner")
    winners = [*seats, *sorted(each for each in counts if each is not None and each not in seats)]
    rates = {winner: tally.rate("winner", winner) for winner in winners}
    scores = {seat: tally.mean(f"score {seat}") for seat in seats if tally.counts(f"score {seat}")}
    steps = tally.mean("steps") if tally.counts("steps") else None
    labels = {each: f"{each} ({seats[each]})" if each in seats else each for each in winners}
    # In a game of partners the winners are teams, and a row of 0% for each seat would mislead.
    teams = {each: rate for each, rate in rates.items() if each not in seats}
    shown = rates if len(teams) < 2 or any(rates[seat].count for seat in seats) else teams

    rows = [] if seats else [("Bot", str(bots))]
    rows += [(f"Won by {labels[winner]}", str(rate)) for winner, rate in shown.items()]
    if any(score.mean != rates[seat].rate for seat, score in scores.items()):
        rows += [(f"Mean score of {labels[seat]}", str(score)) for seat, score in scores.items()]
    if steps:
        rows.append(("Steps in a game", str(steps)))
    if counts[None]:
        rows.append((f"Unfinished after {MOST_STEPS:,} steps", str(tally.rate("winner", None))))
    data = {
        **({"bots": seats} if seats else {"bot": bots}),
        "winners": [
            {
                "winner": winner,
                "wins": rate.count,
                "win_rate": rate.rate,
                "win_rate_interval": [rate.low, rate.high],
                "first_seed": tally.seed_of("winner", winner),
            }
            for winner, rate in rates.items()
        ],
        "scores": [{"seat": seat, **_mean("score_mean", each)} for seat, each in scores.items()],
        **_mean("steps_mean", steps),
        "unfinished": counts[None],
    }
    percent = [(100 * rate.rate, 100 * rate.low, 100 * rate.high) for rate in shown.values()]
    columns = list(zip(*percent, strict=True))
    charts = [Chart("Games won, in %", [labels[each] for each in shown], *columns)] if shown else []
    title = f"{name}: {tally.games:,} {'game' if tally.games == 1 else 'games'} from seed {seed}"
    return Report(title, data, rows, charts, ["Ranges are 95% intervals."])


def _mean(key: str, mean: Mean | None) -> dict[str, Any]:
    return {key: mean and mean.mean, f"{key}_interval": mean and [mean.low, mean.high]}
