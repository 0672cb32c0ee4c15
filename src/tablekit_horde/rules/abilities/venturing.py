"""Dungeons and the initiative. The Horde's room, and whether it has the initiative, are `held`."""

from functools import cache

from tablekit_horde.rules.abilities.keeping import note_deed
from tablekit_horde.rules.abilities.resolving import Resolving
from tablekit_horde.rules.cards import Card, Lasts
from tablekit_horde.rules.cards.dungeons import LEADS_TO, MINE, UNDERCITY, effects_of
from tablekit_horde.rules.cards.keyword_actions import Venture
from tablekit_horde.rules.model.events import Changed
from tablekit_horde.rules.model.piles import plus
from tablekit_horde.rules.model.tasks import Ability
from tablekit_horde.rules.play import lasting

_INITIATIVE = "The initiative"


def venture(now: Resolving, effect: Venture) -> None:
    draft, held = now.draft, dict(now.draft.held)
    if effect.initiative and not held.get("initiative"):
        draft.held = plus(draft.held, [("initiative", 1)])
        draft.events.append(Changed("The Horde takes the initiative.", now.name))
        if not any(one.about.startswith(_INITIATIVE) for one in draft.lasting):
            lasting.begin(draft, _INITIATIVE, "horde", _initiative(), ())
    room = UNDERCITY if effect.initiative else MINE
    if left := next((one for one in LEADS_TO if one in held), None):
        room = LEADS_TO[left][draft.rng["choose"].below(len(LEADS_TO[left]))]
        draft.held = plus(draft.held, [(left, -held[left])])
    draft.held = plus(draft.held, [(room if room in LEADS_TO else "dungeons completed", 1)])
    draft.events.append(Changed(f"The Horde ventures into the {room}.", now.name))
    if effects := effects_of(room):
        draft.schedule([Ability(effects, now.source.part(1))])
    if room not in LEADS_TO:
        note_deed(now, "completes a dungeon")


@cache
def _initiative() -> Lasts:
    has = {"amount": {"held": "initiative"}}
    takes = {"do": "venture", "initiative": True}
    loses = {"do": "player counters", "name": "initiative", "amount": -1}
    passes = {"do": "nothing", "why": "initiative passes"}
    hits = {"when": "combat damage", "of": "creature", "once": True}
    triggers = [
        {"when": "upkeep", "condition": has, "effects": takes},
        {"when": "survivors hit", "condition": has, "effects": [loses, passes]},
        {**hits, "condition": has | {"at_most": 0}, "effects": takes},
    ]
    card = Card.model_validate({"name": _INITIATIVE, "triggers": triggers})
    return Lasts.model_construct(triggers=card.triggers, until="ever")
