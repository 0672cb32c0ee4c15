"""The grammar of what creatures get, for a turn or for as long as a lord stays."""

from tablekit_horde.input.reader.phrase import Phrase
from tablekit_horde.input.reader.scene import FOR_SURVIVORS, THEIRS, YOURS, Abilities, Effects
from tablekit_horde.input.reader.speech import CLAUSE, GIFT, Fields, Pick
from tablekit_horde.input.reader.sums import times
from tablekit_horde.input.reader.targets import aimed, changed
from tablekit_horde.rules.cards import SELF, Amount, Boost, Lasts, Pump, Sum

_HARMFUL_KEYWORDS = {"can't attack", "can't block", "decayed", "defender", "doesn't untap"}
_HARMFUL_KEYWORDS |= {"can't attack alone", "can't use abilities", "deals no combat damage"}
_HARMFUL_KEYWORDS |= {"must block", "must block this attacker"}


@GIFT.reads("get|gets <change> [for each <counted>]")
def size(change: tuple[Amount, Amount], counted: Amount | None = None) -> Fields | None:
    power, toughness = (times(part, counted) for part in change)
    return None if power is None or toughness is None else {"power": power, "toughness": toughness}


@GIFT.reads("has|have|gain|gains <abilities>")
def abilities_given(abilities: Abilities) -> Fields | None:
    if not abilities.has_only("keywords", "triggers", "unused", "activated"):
        return None
    return {field: value for field, value in abilities._asdict().items() if value}


GIFT.reads("<restriction>")(lambda restriction: {"keywords": restriction})
# The Horde's creatures do so anyway, and never block.
GIFT.reads_for_horde("can block an additional [<loose_word>] creature|creatures each combat")(
    lambda **_: {"unused": ("blocks more",)}
)
GIFT.means({"unused": ("attacks if able",)}, "attack|attacks each (combat|turn) if able")


def together(first: Fields, second: Fields) -> Fields | None:
    """Two gifts as one, unless they give the same number twice."""
    shared = first.keys() & second.keys()
    if not all(isinstance(first[field], tuple) for field in shared):
        return None
    return {**first, **second, **{field: first[field] + second[field] for field in shared}}


GIFTS = Phrase[Fields]("gifts")
GIFTS.includes("gift")
GIFTS.reads("<gift:first> (,|and|, and) <gifts:second>")(together)

FOR_A_TURN = Phrase[Fields]("for_a_turn")
FOR_A_TURN.reads("<gifts> (until end of turn|this turn)")(lambda gifts: gifts)
FOR_A_TURN.reads("<gifts>")(lambda scene, gifts: gifts if scene.for_the_turn else None)
FOR_A_TURN.reads("<gifts:first> (until end of turn|this turn) and <for_a_turn:second>")(together)
FOR_A_TURN.means(
    {"keywords": ("attacks despite defender",)},
    "can attack this turn as though (it|they) didn't have defender",
)
FOR_A_TURN.reads("<gifts> until end of turn and attack|attacks this (combat|turn) if able")(
    lambda scene, gifts: gifts if scene.it and scene.it.side == YOURS else None
)
FOR_A_TURN.reads_for_horde("blocks|block this (turn|combat) if able")(
    lambda: {"keywords": ("must block",)}
)
FOR_A_TURN.reads_for_horde("blocks|block <it> this (turn|combat) if able")(
    lambda it: {"keywords": ("must block this attacker",)} if it == SELF else None
)
FOR_A_TURN.means({"keywords": ("must be blocked",)}, "must be blocked this turn if able")


@FOR_A_TURN.reads("<restriction> this turn except by <loose>")
def evasion(restriction: tuple[str, ...], loose: str) -> Fields | None:
    plain = restriction == ("can't be blocked",) and loose.startswith("creatures with")
    return {"keywords": (f"can't be blocked except by {loose}",)} if plain else None


@CLAUSE.reads("<doer:pick> [each|also] <for_a_turn:gift>")
def pump(pick: Pick, gift: Fields) -> Effects | None:
    if not gift.keys() <= Pump.model_fields.keys():
        return None
    effect = Pump(**gift)
    # A restriction on all creatures holds for later ones too, which a pump does not.
    en_masse = pick.count is None and pick.cards.terms.pointer is None
    if en_masse and pick.cards.side == "all" and effect.keywords == ("can't block",):
        pick = Pick(changed(pick.cards, side=THEIRS))  # Only they would, in this turn.
    if en_masse and pick.cards.side == "all" and effect.keywords == ("can't be blocked",):
        pick = Pick(changed(pick.cards, side=YOURS))  # The Horde does not block.
    barring = tuple(keyword for keyword in effect.keywords if "can't" in keyword)
    if en_masse and pick.cards.side != THEIRS and barring:
        rest = effect.model_copy(
            update={"keywords": tuple(k for k in effect.keywords if k not in barring)}
        )
        now = aimed(pick, rest, True) if rest.power or rest.toughness or rest.keywords else ()
        lasts = Lasts(statics=(Boost(cards=pick.cards, keywords=barring),))
        plain = pick.cards.side == YOURS and not pick.cards.terms.other and not FOR_SURVIVORS.get()
        return (*now, lasts) if plain and now is not None else None
    return aimed(pick, effect, helps(effect))


def helps(effect: Pump) -> bool | None:
    """Whether a creature is the better for it. Less toughness is worse, whatever else it gets."""
    if _sign(effect.toughness) < 0:
        return False
    signs = {_sign(effect.power), _sign(effect.toughness)} - {0}
    signs |= {-1 if keyword in _HARMFUL_KEYWORDS else 1 for keyword in effect.keywords}
    return signs == {1} if len(signs) == 1 else None


def _sign(amount: Amount) -> int:
    number = amount.times if isinstance(amount, Sum) else amount if isinstance(amount, int) else 1
    return (number > 0) - (number < 0)


@CLAUSE.reads("all creatures able to block <pick> this turn do so")
def lure(pick: Pick) -> Effects | None:
    return aimed(pick, Pump(keywords=("lure",)), helps=True)


# The Horde's creatures have haste anyway.
CLAUSE.reads("<it> gain|gains haste")(lambda it: () if it.side != THEIRS else None)


@FOR_A_TURN.reads("get|gets <change> until end of turn for each <counted> and <for_a_turn:more>")
def size_and_more(change: tuple[Amount, Amount], counted: Amount, more: Fields) -> Fields | None:
    bigger = size(change, counted)
    return bigger and together(bigger, more)
