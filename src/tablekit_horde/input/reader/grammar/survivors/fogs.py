"""The grammar of what a Survivor prevents for a turn: damage, attacks, spells and losing."""

from tablekit_horde.input.reader.scene import (
    THEIRS,
    Effects,
)
from tablekit_horde.input.reader.speech import (
    CLAUSE,
    Pick,
)
from tablekit_horde.input.reader.targets import aimed, changed
from tablekit_horde.rules.cards import (
    Boost,
    Cards,
    Fog,
    Idle,
    Lasts,
    Limit,
    Pump,
)

_BY = "that would be dealt [to you|to players|to you and <kind> you control] [this turn]"
CLAUSE.reads_for_survivors(
    f"prevent all combat damage {_BY} [by (attacking creatures|creatures|unblocked creatures)]"
    f" [this turn]",
)(lambda kind="": (Fog(),))


@CLAUSE.reads_for_survivors(
    f"prevent all [combat] damage {_BY} [to and dealt] by <doer:pick> [this turn]",
    "prevent all [combat] damage [that] <doer:pick> would deal [to you] this turn",
)
def disarm(pick: Pick, kind: str = "") -> Effects | None:
    harmless = ("deals no combat damage",)
    if pick.count is None and not pick.cards.terms.pointer:
        return (
            Lasts(
                statics=(
                    Boost(cards=changed(pick.cards, side=THEIRS, whose=None), keywords=harmless),
                )
            ),
        )
    return aimed(pick, Pump(keywords=harmless), helps=False)


def _shielded(until: str, *kinds: str) -> Effects:
    statics = [{"static": "limit", "limit": kind, "cards": "card"} for kind in kinds]
    return (Lasts.model_validate({"statics": statics, "until": until}),)


CLAUSE.reads_for_survivors(
    "prevent all damage that would be dealt to (you|players|you and <kind> you control|you"
    " and/or <kind> you control) this turn",
    "prevent all damage that would be dealt this turn",
)(lambda kind="": _shielded("end of turn", "no damage"))
CLAUSE.reads_for_survivors("you gain protection from everything <until>")(
    lambda until: _shielded(until, "no damage")
)
CLAUSE.reads_for_survivors(
    "you can't lose the game this turn [and your opponents can't win the game this turn]"
)(lambda: _shielded("end of turn", "can't lose"))
CLAUSE.reads_for_survivors("remove <pick> from combat")(
    lambda pick: aimed(pick, Pump(keywords=("deals no combat damage",)), helps=False)
)
CLAUSE.reads_for_survivors("goad <pick>")(lambda pick: (Idle(why="attacks anyway"),))
CLAUSE.reads_for_survivors("<doer:pick> can't block this turn")(
    lambda pick: (Idle(why="never blocks"),)
)


@CLAUSE.reads_for_survivors(
    "(your opponents|target player|target opponent|players) can't cast <spells> <until>"
)
def silence(spells: Cards, until: str) -> Effects:
    lock = Limit(limit="cast", cards=changed(spells, zone="battlefield"))
    return (Lasts.model_validate({"statics": lock, "until": until}),)
