"""What the model team's games showed."""

from math import sqrt
from typing import Any

from tablekit.analysis import Rate, Tally
from tablekit.frontends import Chart, Report
from tablekit_horde.analysis.fairness import EARLY_TURNS, MODELLED
from tablekit_horde.analysis.team.playing import LAST_TURN, Model
from tablekit_horde.frontends.cli.report import with_interval
from tablekit_horde.rules.numbers import counted

_CARDS_SHOWN = 5
_ENDS = {"life": "on life", "poison": "on poison", "stalled": f"given up after {LAST_TURN} turns"}


def team_report(tally: Tally, model: Model, seed: int) -> Report:
    game, team = model.game, model.team
    won, turns = tally.rate("end", "won"), tally.mean("turns")
    lost_on, cards = tally.counts("lost on"), _telling_cards(tally)
    every_turn = range(1, max(lost_on, default=0) + 1)
    ends = {end: tally.counts("end")[end] for end in _ENDS}
    data: dict[str, Any] = {
        "deck": game.deck.name,
        "players": game.players,
        "team": team.name,
        "allowance": team.allowance,
        "assumed": MODELLED,
        **with_interval("win_rate", won),
        **with_interval("turns_mean", turns),
        "losses": ends,
        "losses_by_turn": [{"turn": turn, "games": lost_on[turn]} for turn in every_turn],
        "cards": [
            {"name": name, "games": rate.total, **with_interval("win_rate", rate)}
            for name, rate in cards
        ],
    }
    how = [f"{count:,} {_ENDS[end]}" for end, count in ends.items() if count]
    rows = [
        ("Won", str(won)),
        ("The Horde's turns", str(turns)),
        ("Not won", ", ".join(how) or "none"),
    ]
    if lost_on:
        low, median, high = (tally.quantile("lost on", share) for share in (0.1, 0.5, 0.9))
        rows.append(("Lost on turn", f"{median} (10% to 90% of losses: {low} to {high})"))
    for place, (name, rate) in enumerate(cards):
        rows.append(("Telling cards" * (not place), f"{name}: won {rate}"))
    chart = Chart("Games lost, by turn", [*map(str, every_turn)], [lost_on[t] for t in every_turn])
    return Report(
        title=f"{game.deck.name} against {counted(game.players, 'model Survivor')} ({team.name}): "
        f"{counted(tally.games, 'game')}, from seed {seed}",
        data=data,
        rows=rows,
        charts=[chart] * bool(lost_on),
        notes=[
            f"{MODELLED} Each of the team's creature cards is {team.allowance:g} larger each way, "
            "to stand for its abilities.",
            *[f"A card's rate is for the games in which it came by turn {EARLY_TURNS}."]
            * bool(cards),
            "Ranges after a rate or a mean are 95% intervals.",
        ],
    )


def _telling_cards(tally: Tally) -> list[tuple[str, Rate]]:
    """Those whose games differ most from the rest, for how many there were."""
    cast, overall = tally.counts("cast"), tally.rate("end", "won").rate
    rates = {
        name: Rate.of(cast[name, True], cast[name, True] + cast[name, False]) for name, _ in cast
    }

    def weight(name: str) -> tuple[float, str]:
        return -abs(rates[name].rate - overall) * sqrt(rates[name].total), name

    telling = sorted((name for name in rates if rates[name].rate != overall), key=weight)
    return [(name, rates[name]) for name in telling[:_CARDS_SHOWN]]
