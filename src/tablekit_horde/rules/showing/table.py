"""The view of a state."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from tablekit_horde.rules.board.blows import Blow, Forecast, attackers, blows, coming_at
from tablekit_horde.rules.board.draft import Draft
from tablekit_horde.rules.board.info import CardInfo
from tablekit_horde.rules.cards import written
from tablekit_horde.rules.cards.base import Word
from tablekit_horde.rules.cards.describe import describe
from tablekit_horde.rules.model.events import GameOver
from tablekit_horde.rules.model.instructions import Instruction
from tablekit_horde.rules.model.piles import Pile, neighbours_merged
from tablekit_horde.rules.model.questions import Question, Topic
from tablekit_horde.rules.model.state import Boss, Zone
from tablekit_horde.rules.model.tasks import TurnStep
from tablekit_horde.rules.model.view import (
    BossView,
    CardView,
    EffectView,
    FigureView,
    HordeView,
    OrderView,
    PileView,
    QuestionView,
    WalkerView,
)
from tablekit_horde.rules.numbers import show
from tablekit_horde.rules.showing import guidance
from tablekit_horde.rules.showing.own import own_views
from tablekit_horde.rules.showing.piles import pile_view, with_fate

_MOST_KEPT = 300
_UNCERTAIN = "Triggers may still change the damage that is coming."


def table_view(draft: Draft, forecast: Forecast | None = None) -> HordeView:
    """The draft is used up: piles that a waiting ability keeps apart are merged to be shown."""
    if draft.agenda:
        draft.tidy_battlefield()
        draft.stack = tuple(neighbours_merged(draft.stack))
    forecast = forecast or Forecast(blows(draft) if _damage_is_to_come(draft) else [])
    coming = forecast.blows
    dealt = _by_pile(draft, coming)
    board = [pile_view(draft, p, "battlefield", dealt.get(p.number, ())) for p in draft.own()]
    if forecast.dying or forecast.kills:
        board = [with_fate(*each, forecast) for each in zip(board, draft.own(), strict=True)]
    zones: dict[str, Sequence[PileView]] = {
        "battlefield": board,
        "phased": [pile_view(draft, pile, "battlefield") for pile in draft.phased],
        "stolen": own_views(draft, "horde"),
        "survivors": own_views(draft, "survivors"),
        "stack": _zone(draft, "stack"),
        "graveyard": _zone(draft, "graveyard"),
        "hand": _zone(draft, "hand"),
        "exile": _zone(draft, "exile"),
    }
    totals = {
        "life": draft.life,
        "poison": draft.poison,
        "intensity": draft.intensity,
        "time": draft.time,
        "incoming": sum(blow.life for blow in coming),
        "incoming_poison": sum(blow.poison for blow in coming),
        "library": len(draft.library),
    }
    sizes = {zone: sum(pile.count for pile in piles) for zone, piles in zones.items()}
    in_sight = dict.fromkeys(pile.card for piles in zones.values() for pile in piles)
    fields: dict[str, Any] = {**totals, **zones}
    return HordeView(
        **fields,
        phase=draft.phase,
        deck=draft.setup.levels[draft.level].deck.name,
        level=draft.level + 1,
        levels=len(draft.setup.levels),
        bosses=[_boss(draft, boss) for boss in draft.bosses],
        poison_limit=draft.rules.poison_limit,
        players=draft.players,
        survivor_turn=draft.survivor_turn,
        horde_turn=draft.horde_turn,
        question=_question(draft.question) if draft.question else None,
        headline=guidance.headline(draft),
        next=guidance.what_next_does(
            draft, totals["incoming"], totals["incoming_poison"], forecast.lifelink
        ),
        verbs=guidance.usable_verbs(draft),
        suggestions=guidance.suggestions(draft),
        instructions=guidance.told(draft.instructions),
        orders=[_order(*told) for told in draft.instructions],
        reminders=guidance.reminders_now(draft) + [_UNCERTAIN] * (not forecast.certain),
        combat=draft.combat,
        can_burn="burn" in guidance.usable_verbs(draft),
        has_burn=draft.rules.burn,
        has_time=draft.rules.time_per_turn > 0,
        fog=draft.fog,
        recent=list(draft.recent),
        departed=list(dict.fromkeys(draft.cards[pile.card].name for pile in draft.departed)),
        notes=[EffectView(number=number, text=text) for number, text in draft.notes],
        extra_turns=draft.extra_turns,
        effects=guidance.lasting_effects(draft),
        walkers=[_walker(name, loyalty, coming) for name, loyalty in draft.walkers],
        shown={name: show(number) for name, number in (totals | sizes).items()},
        cards={key: _card(draft.cards[key]) for key in in_sight},
        result=GameOver(*draft.outcome).text if draft.outcome else None,
        figures=_figures(draft),
    )


def _by_pile(draft: Draft, coming: list[Blow]) -> dict[int, list[Blow]]:
    """A pile that splits before it strikes is still shown as one."""
    by_card = {pile.card: pile.number for pile in reversed(attackers(draft))}
    dealt: dict[int, list[Blow]] = {}
    for blow in coming:
        number = blow.pile.number
        number = number if number in draft.battlefield else by_card.get(blow.pile.card, 0)
        dealt.setdefault(number, []).append(blow)
    return dealt


def _damage_is_to_come(draft: Draft) -> bool:
    # A question can hold the game in phase `attack` after the damage.
    steps = {task.name for task in draft.agenda if isinstance(task, TurnStep)}
    return draft.phase == "attack" and ("deal damage" in steps or "move on" not in steps)


def _zone(draft: Draft, zone: Zone) -> list[PileView]:
    if zone == "stack":
        return [pile_view(draft, pile, zone) for pile in draft.stack]
    return [_heap_view(draft, card, copies, zone) for card, copies in draft.counts(zone)]


def _heap_view(draft: Draft, card: str, copies: int, zone: Zone) -> PileView:
    """Most of a graveyard is as it was a step ago, and looks as it did."""
    info, pile = draft.cards[card], Pile(copies, 0, 0, card)
    if info.counts or copies > _MOST_KEPT:
        return pile_view(draft, pile, zone)
    if (zone, copies) not in info.views:
        info.views[zone, copies] = pile_view(draft, pile, zone)
    return info.views[zone, copies]


def _question(question: Question) -> QuestionView:
    return QuestionView(
        text=question.text,
        default=question.default,
        default_text=show(question.default),
        kind=question.kind,
        about=_as_json(question.about),
        cause=question.cause,
        choices=[str(answer) for answer in question.choices],
    )


def _boss(draft: Draft, boss: Boss) -> BossView:
    to_go = 0 if boss.due else len(draft.library) - boss.cards_left
    return BossView(name=draft.cards[boss.card].name, cards_to_go=to_go)


def _order(instruction: Instruction, times: int) -> OrderView:
    return OrderView(
        cause=instruction.cause,
        order=written(instruction.order),
        survivor=instruction.survivor,
        times=times,
    )


def _as_json(topic: Topic) -> dict[str, Any]:
    fields = topic._asdict().items()
    return {name: written(value) if isinstance(value, Word) else value for name, value in fields}


def _walker(name: str, loyalty: int, coming: list[Blow]) -> WalkerView:
    incoming = coming_at(name, coming)
    return WalkerView(
        name=name,
        loyalty=loyalty,
        loyalty_text=show(loyalty),
        incoming=incoming,
        incoming_text=show(incoming),
    )


@lru_cache(maxsize=1024)
def _card(info: CardInfo) -> CardView:
    card = info.card
    own_words = [*describe(card), *(reminder.text for reminder in card.reminders), *card.unused]
    return CardView(
        name=card.name,
        type_line=card.type_line,
        mana_value=card.mana_value,
        colors=list(card.colors),
        text=card.text or "\n".join(own_words),
        art=card.art,
        automation=card.automation,
    )


def _figures(draft: Draft) -> list[FigureView]:
    figures = {
        "Survivors' turns": draft.survivor_turn,
        "Horde's turns": draft.horde_turn,
        "Largest wave": draft.figures.largest_wave,
        "Damage to the Horde": draft.figures.damage_dealt,
        "Damage to the Survivors": draft.figures.life_lost,
        "Creatures killed": draft.figures.creatures_killed,
    }
    return [FigureView(label=name, value=n, text=show(n)) for name, n in figures.items()]
