"""The grammar of damage where a Survivor chooses: any target, divided damage, fights."""

from tablekit_horde.input.reader.grammar.actions.effects import VICTIM, Victim, player_hit
from tablekit_horde.input.reader.grammar.compounds.sequels import amend_last
from tablekit_horde.input.reader.grammar.survivors.answers import ANY_NUMBER, CREATURES
from tablekit_horde.input.reader.phrase import Phrase
from tablekit_horde.input.reader.scene import (
    OPPONENT,
    THEIRS,
    YOU,
    YOURS,
    Effects,
    Said,
    Scene,
)
from tablekit_horde.input.reader.speech import (
    CLAUSE,
    SEQUEL,
    Pick,
)
from tablekit_horde.input.reader.targets import aimed, changed
from tablekit_horde.rules.cards import (
    SELF,
    Amount,
    Ask,
    Cards,
    Confirm,
    Count,
    Hit,
    Life,
    Pump,
    Who,
)

_HITTABLE = changed(CREATURES, match="creature|planeswalker")

ANY_TARGETS = Phrase[Pick]("any_targets")
ANY_TARGETS.means(Pick(_HITTABLE, 1), "any [other] target")
ANY_TARGETS.means(Pick(_HITTABLE, ANY_NUMBER, True), "[each of] any number of targets")
ANY_TARGETS.reads(
    "[each of] (up to <amount> [other]|one or <amount>|one , two , or <amount>|<amount>) targets"
)(lambda amount: Pick(_HITTABLE, amount, True))


@VICTIM.reads_for_survivors("<any_targets:pick>")
def anything(pick: Pick) -> Victim:
    return lambda amount: aimed(pick, Hit(amount=amount, or_player=True), helps=False)


@CLAUSE.reads_for_survivors(
    "<deals> <amount> damage divided as you choose among (<any_targets:anyone>|<pick>)"
)
def divided(
    deals: bool, amount: Amount, anyone: Pick | None = None, pick: Pick | None = None
) -> Effects | None:
    blow, among = Hit(amount=amount, divided=True, or_player=bool(anyone)), anyone or pick
    return aimed(among, blow, helps=False) if among else None


OWN_CREATURE = Phrase[Amount]("own_creature")
"""The power of a creature of the Survivors' that strikes."""
_ITS_POWER = Ask(ask="What is your creature's power?")
OWN_CREATURE.means(Count(count=SELF, measure="power"), "~")
OWN_CREATURE.reads("[up to one] <target>")(
    lambda target: _ITS_POWER if target.side != THEIRS else None
)
OWN_CREATURE.reads("(it|that creature|enchanted creature|equipped creature)")(
    lambda scene: _ITS_POWER if scene.it is None or scene.it.side == YOURS else None
)


@CLAUSE.reads_for_survivors("<own_creature:power> deals damage equal to its power to <victim>")
def bite(power: Amount, victim: Victim) -> Effects | None:
    return victim(power)


@CLAUSE.reads_for_survivors("<own_creature:power> fight|fights <pick>")
def fight(power: Amount, pick: Pick) -> Effects | None:
    blow = aimed(pick, Hit(amount=power), helps=False)
    struck_back = Count(count=Cards(match="those", side=THEIRS), measure="power")
    own = SELF if isinstance(power, Count) else Cards(match="those")
    return (
        (*blow, Hit(cards=own, amount=struck_back)) if blow and pick.cards.side != YOURS else None
    )


@CLAUSE.reads_for_survivors("each <kind> deals <amount> damage to its controller")
def backlash(kind: str, amount: Amount) -> Effects | None:
    players: tuple[tuple[Who, str], ...] = ((YOU, YOURS), (OPPONENT, THEIRS))
    counts = [
        (who, Count(count=Cards.model_validate({"match": kind, "side": side})))
        for who, side in players
    ]
    return tuple(Life(do="damage", who=who, amount=n) for who, n in counts) if amount == 1 else None


@SEQUEL.reads_for_survivors(
    "if (that creature|that creature or planeswalker|it|that permanent|a creature dealt damage"
    " this way"
    "|a permanent dealt damage this way|a creature) would die this turn , exile it instead"
)
def exiled_instead(scene: Scene) -> Said | None:
    before = scene.before
    if before is None or not any(one.do in ("hit", "pump") for one in before.effects[-1:]):
        return None
    mark = Pump(cards=Cards(match="those", side=THEIRS), keywords=("exiled if it dies",))
    *first, last = before.effects
    if isinstance(last, Hit) and first and first[-1].do == "hit" and last.cards.terms.pointer:
        # In a fight, the blow back comes last.
        return Said((*first, mark, last), scene, amends=True)
    return Said((mark,), scene)


def _spilling(scene: Scene, excess: Confirm | bool) -> Said | None:
    return amend_last(
        scene,
        lambda last: last.model_copy(update={"excess": excess}) if isinstance(last, Hit) else None,
    )


_EXCESS = "excess damage is dealt to that creature's controller instead"
SEQUEL.reads_for_survivors(_EXCESS)(lambda scene: _spilling(scene, True))
SEQUEL.reads_for_survivors(f"if the creature you control has trample , {_EXCESS}")(
    lambda scene: _spilling(scene, Confirm(ask="Does your creature have trample?"))
)
VICTIM.reads_for_survivors("them")(lambda scene: player_hit(scene.player) if scene.player else None)
VICTIM.reads_for_survivors("(its|that creature's|that permanent's|that spell's) controller")(
    lambda scene: player_hit(scene.controller or OPPONENT)
)
SEQUEL.reads_for_survivors(
    "(the|this) damage can't be prevented",
    "the damage can't be prevented this turn",
    "if x is <number> or more , ~ can't be countered and the damage can't be prevented",
)(lambda scene, number=0: amend_last(scene, lambda last: last))
