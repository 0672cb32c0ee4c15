"""What a game keeps beside its cards: the monarch, day and night, and the Ring."""

from functools import cache

from tablekit_horde.rules.board.chance import pick
from tablekit_horde.rules.board.draft import Draft
from tablekit_horde.rules.cards import Card, Lasts
from tablekit_horde.rules.model.events import Changed
from tablekit_horde.rules.model.piles import Pile, Side
from tablekit_horde.rules.model.state import Daylight
from tablekit_horde.rules.model.tasks import TurnStep
from tablekit_horde.rules.play import faces, lasting, zones
from tablekit_horde.rules.play.asking import spells_last_turn
from tablekit_horde.rules.play.triggering import fire_for, fire_step

# What the Ring-bearer gains each time after the first.
_RING = (
    {"when": "attacks", "effects": [{"do": "draw"}, {"do": "discard"}]},
    {
        "when": "blocked",
        "effects": {
            "do": "delay",
            "when": "end of combat",
            "then": {"do": "sacrifice", "who": "defender", "cards": "blocker creature"},
        },
    },
    {"when": "combat damage", "effects": {"do": "lose life", "who": "each survivor", "amount": 3}},
)


def crown(draft: Draft, side: Side) -> None:
    if draft.monarch != side:
        draft.monarch = side
        who = "The Horde" if side == "horde" else "A Survivor"
        draft.events.append(Changed(f"{who} is now the monarch.", draft.cause))
        fire_for(draft, "crowned", side, 1)


def draw_for_the_monarch(draft: Draft) -> None:
    if draft.monarch == "horde":
        draft.cause = "The monarch"
        zones.draw(draft, 1)


def make_it(draft: Draft, daylight: Daylight) -> None:
    """It becomes day or night, and what is bound to the other transforms."""
    before, draft.daylight = draft.daylight, daylight
    if before == daylight:
        return
    draft.events.append(Changed(f"It becomes {daylight}.", draft.cause))
    bound = "daybound" if daylight == "night" else "nightbound"
    piles = [pile for pile in draft.battlefield.values() if "silenced" not in pile.marks]
    faces.transform(draft, [pile for pile in piles if bound in draft.cards[pile.card].keywords])
    if before:
        fire_step(draft, "day or night")


def day_or_night(draft: Draft, step: TurnStep) -> None:
    """As a turn begins: night after a turn with no spell, and day after one with two."""
    spells = spells_last_turn(draft, step.answers, "Day and night")
    if spells != 1:
        make_it(draft, "day" if spells else "night")


def tempt(draft: Draft) -> list[Pile]:
    """The Ring gains an ability, and a creature at random bears it. Returns that."""
    draft.ring += 1
    draft.events.append(Changed("The Ring tempts the Horde.", draft.cause))
    creatures = [pile for pile in draft.own() if draft.cards[pile.card].creature]
    bearer, _ = pick(draft.rng["target"], creatures, 1)
    if bearer:
        draft.lasting = tuple(effect for effect in draft.lasting if effect.until != "tempted")
        bearer = lasting.begin(draft, "The Ring", "horde", _ring(min(draft.ring, 4)), bearer)
    fire_step(draft, "tempted")
    return bearer


@cache
def _ring(level: int) -> Lasts:
    gift = {"static": "boost", "cards": "host", "keywords": "skulk", "triggers": _RING[: level - 1]}
    legend = {"static": "shape", "cards": "host", "also": "legendary"}
    statics = Card.model_validate({"name": "The Ring", "statics": [legend, gift]}).statics
    return Lasts.model_construct(statics=statics, until="tempted")
