"""The phases, what each accepts, and how `next` leads from one to another."""

from tablekit import Phase, Phases
from tablekit_horde.rules.board.draft import Draft
from tablekit_horde.rules.model import actions
from tablekit_horde.rules.turn import order
from tablekit_horde.rules.turn.recasting import can_recast

_OWN_TURN = (actions.Strike, actions.AttackWalker, actions.ExtraCombat)
_WAVE = (actions.Step, actions.Counter, actions.Fog)
_ATTACK = (actions.Block, actions.Unblock, actions.Blockers, actions.Doom, actions.Fog)
_ANY_TIME = [
    kind for kind in actions.Action.__subclasses__() if kind not in (*_OWN_TURN, *_WAVE, *_ATTACK)
]


def setting_up(draft: Draft) -> bool:
    return draft.survivor_turn < draft.rules.setup_turns


def extra_turn(draft: Draft) -> bool:
    return draft.extra_turns > 0


def _wave_phase(name: str, enter: order.Hook) -> Phase:
    return Phase(
        name,
        accepts=(*_ANY_TIME, *_WAVE),
        advice="A wave is waiting: `counter` a spell, `step` through it, or `next` to resolve it.",
        enter=enter,
        on={"next": [(can_recast, "recast"), "attack"], "end": "over"},
    )


PHASES = Phases(
    Phase(
        "survivors",
        accepts=(*_ANY_TIME, *_OWN_TURN),
        advice="It is the Survivors' turn: `confront` or `burn`, then `next` to end it.",
        enter=order.begin_survivors_turn,
        on={"next": [(setting_up, "survivors"), "reveal"], "end": "over"},
    ),
    _wave_phase("reveal", order.begin_horde_turn),
    _wave_phase("recast", order.begin_recast),
    Phase(
        "attack",
        accepts=(*_ANY_TIME, *_ATTACK),
        advice="The Horde is attacking: `block`, then `next`. For direct damage use `damage`.",
        enter=order.begin_attack,
        on={"next": [(extra_turn, "reveal"), "survivors"], "end": "over"},
    ),
    Phase("over"),
)
