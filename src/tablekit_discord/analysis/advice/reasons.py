"""Why one move is better than another: the differences that count most, in the game's words."""

import re
from collections.abc import Callable, Iterator
from functools import partial
from typing import TypeAlias

from tablekit_discord.analysis.advice import throws, wording
from tablekit_discord.analysis.advice.comparison import (
    Comparison,
    in_all,
    in_field,
    in_figure,
    in_members,
)
from tablekit_discord.analysis.advice.places import Placing
from tablekit_discord.analysis.judge import Judge
from tablekit_discord.analysis.search import Line
from tablekit_discord.rules import events, turn
from tablekit_discord.rules.events import counted
from tablekit_discord.rules.foresight import Plan
from tablekit_discord.rules.ponies import AJ, EVERYPONY, FS, NAMES, PP, RA, RD, TS, Pony
from tablekit_discord.rules.state import State

_LEAST_SHARE = 0.3  # Of the weightiest reason: a lesser one is not worth a sentence.

_Weighed: TypeAlias = tuple[float, Callable[[], str | None]]


def contrast(judge: Judge, better: Line, rival: Line) -> Iterator[str]:
    """Where two moves go, why the first is better, and by how much."""
    ours, theirs = better.plan, rival.plan
    yield (
        f"{NAMES[ours.pony]} goes {wording.walk(ours)};"
        f" {NAMES[theirs.pony]} would go {wording.walk(theirs)}."
    )
    yield from reasons(Comparison(judge, ours, theirs))
    yield wording.odds(judge, better, rival, wording.moving([rival]))


def reasons(pair: Comparison, most: int = 2) -> list[str]:
    """What speaks for the better move, the weightiest first, and then what its price comes to."""
    next_moves = [throws.every_move(pair.judge.maze, state) for state in (pair.ours, pair.theirs)]

    def next_turn(ill: Callable[[Plan], object], what: str) -> list[str]:
        ours, theirs = (throws.forcing(moves, ill) for moves in next_moves)
        if len(theirs) * len(next_moves[0]) <= len(ours) * len(next_moves[1]):
            return []
        fatal = "any throw" if len(theirs) == len(next_moves[1]) else throws.in_words(theirs)
        return [
            f"After moving {pair.rival}, {fatal} next turn would {what};"
            f" after moving {NAMES[pair.better.pony]}, {throws.in_words(ours)} would."
        ]

    told = next_turn(lambda plan: plan.loses, "lose the game")
    least = 0.0
    for weight, reason in sorted(_differences(pair), key=lambda each: each[0], reverse=True):
        if weight <= least or len(told) == most:
            break
        if sentence := reason():
            told.append(sentence)
            least = least or weight * _LEAST_SHARE
    told = (
        told
        or next_turn(lambda plan: plan.loses or plan.calms, "force a calm")
        or next_turn(lambda plan: plan.frightens, "land every move on Fear")
        or ["No one thing decides it: the gain shows only some turns ahead."]
    )
    told += filter(None, [_price(pair)])
    return list(dict.fromkeys(part for reason in told for part in re.split(r"(?<=\.) ", reason)))


def _differences(pair: Comparison) -> Iterator[_Weighed]:
    ours, theirs = pair.ours, pair.theirs
    for plan in pair.other, pair.better:
        placing = Placing(pair, plan)
        yield placing.weight, placing.reason
    for pony in EVERYPONY:
        if pony in ours.discorded + theirs.discorded or (pony in ours.arrived) != (
            pony in theirs.arrived
        ):
            continue
        fear = in_figure("fear", pony)
        if pony == FS and FS in (pair.better.pony, pair.other.pony):
            # A fright starts her count again, so the two are weighed together.
            yield pair.weight(in_all(fear, in_field("fright_count"))), partial(_fright, pair)
        elif ours.fear[pony] < theirs.fear[pony]:
            yield pair.weight(fear), partial(_fear, pair, pony)
        if ours.willpower[pony] != theirs.willpower[pony]:
            yield pair.weight(in_figure("willpower", pony)), partial(_willpower, pair, pony)
    if ours.gems > theirs.gems:
        yield pair.weight(in_field("gems")), partial(_gems, pair)
    for plan in pair.other, pair.better:
        linked = set(plan.after.activated) - (set(ours.activated) & set(theirs.activated))
        if isinstance(plan.landing, events.TrapSprung) and plan.landing.others and linked:
            linked.discard(plan.after.places[plan.pony])
            yield pair.weight(in_members("activated", linked)), partial(_links, pair, plan)


def _turns_due(state: State) -> tuple[int, int | None, int | None]:
    """The turns on which the labyrinth, the song and the fright are next due."""
    labyrinth, song, fright = turn.countdowns(state)
    last = state.turn - 1
    return last + labyrinth, song and last + song, fright and last + fright


def _fear(pair: Comparison, pony: Pony) -> str:
    ours, theirs = pair.ours.fear[pony], pair.theirs.fear[pony]
    if pony == FS and any(isinstance(event, events.Frightened) for event in pair.other.events):
        cause = f"If {pair.rival} moved, Fluttershy would take fright and"
    else:
        cause = f"If {pair.rival} moved, {'she' if pony == pair.other.pony else NAMES[pony]} would"
    reason = f"{cause} end the turn at Fear {theirs}, not {ours}."
    labyrinth, song, _ = _turns_due(pair.theirs)
    if song and song <= labyrinth:
        return reason
    reason += f" The labyrinth adds 1 on turn {labyrinth}, before any song"
    if theirs + 1 < turn.PANIC:
        return f"{reason}."
    return f"{reason}: a calm costs {turn.CALM_COST} gems, and you would have {pair.theirs.gems}."


def _fright(pair: Comparison) -> str | None:
    if pair.ours.fear[FS] < pair.theirs.fear[FS]:
        return _fear(pair, FS)
    (_, _, ours), (_, _, theirs) = _turns_due(pair.ours), _turns_due(pair.theirs)
    if not (ours and theirs and ours > theirs):
        return None
    return f"Fluttershy's next fright is put off to turn {ours}, from turn {theirs}."


def _willpower(pair: Comparison, pony: Pony) -> str | None:
    ours, theirs = pair.ours.willpower[pony], pair.theirs.willpower[pony]
    figures = f"{NAMES[pony]} ends the turn with Willpower {ours}, not {theirs}"
    if pony in (AJ, RD):
        return f"{figures}: she adds {counted(1 + ours, 'side')} to the die, not {1 + theirs}."
    if ours < theirs:
        return None
    if pony == RA:
        return f"{figures}: she earns {counted(1 + ours, 'gem')} a turn, not {1 + theirs}."
    if pony == PP and theirs < turn.SONG_TURNS - 1:
        often, seldom = (max(turn.SONG_TURNS - will, 1) for will in (ours, theirs))
        return f"{figures}: she sings every {counted(often, 'turn')}, not {seldom}."
    if pony == FS:
        late, soon = (turn.FRIGHT_TURNS + will for will in (ours, theirs))
        return f"{figures}: she takes fright after {late} turns unmoved, not {soon}."
    if pony == TS and theirs < turn.TWILIGHT_INSPIRES:
        return f"{figures}: at {turn.TWILIGHT_INSPIRES}, the others gain 2 instead of 1."
    return f"{figures}."


def _gems(pair: Comparison) -> str:
    ours, theirs = pair.ours.gems, pair.theirs.gems
    if len(calms := pair.other.calms) > len(pair.better.calms):
        return (
            f"Moving {pair.rival} takes {counted(len(calms), 'calm')} first,"
            f" which would leave you {counted(theirs, 'gem')}, not {ours}."
        )
    reason = f"You end the turn with {counted(ours, 'gem')}, not {theirs}"
    many, few = ours // turn.CALM_COST, theirs // turn.CALM_COST
    return (
        f"{reason}: enough for {counted(many, 'calm')}, not {few}." if many > few else f"{reason}."
    )


def _links(pair: Comparison, plan: Plan) -> str:
    assert isinstance(plan.landing, events.TrapSprung)
    traps = counted(plan.landing.others, "linked trap")
    if plan is pair.better:
        return f"{NAMES[plan.pony]}'s trap activates {traps}, which ponies can then walk over."
    return f"Moving {pair.rival} would activate {traps}: +2 Fear to land on."


def _price(pair: Comparison) -> str | None:
    """Why the Fear that the better move takes, or the gems that it leaves, matter little."""
    ours, pony = pair.ours, pair.better.pony
    purse = f"{ours.gems} gems, enough for {counted(ours.gems // turn.CALM_COST, 'calm')}"
    if pair.better.frightens and not pair.other.frightens:
        labyrinth, song, _ = _turns_due(ours)
        ends = f"{NAMES[pony]} ends the turn at Fear {ours.fear[pony]}"
        if any(isinstance(event, events.Sang) for event in pair.better.events):
            return f"Pinkie Pie sings this turn, so {ends}."
        if song and song <= labyrinth:
            return f"{ends}, and the song on turn {song} takes 1 off."
        if ours.gems >= turn.CALM_COST:
            return f"{ends}, and you have {purse}."
    elif pair.theirs.gems >= ours.gems + turn.CALM_COST >= 3 * turn.CALM_COST:
        return f"More gems can wait: you end the turn with {purse}."
    return None
