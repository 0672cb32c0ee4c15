"""The grammar of what a card of the Horde's does against the Survivors, as orders for the table."""

import re
from typing import Any

from tablekit_horde.input.reader.grammar.actions.effects import player_hit
from tablekit_horde.input.reader.grammar.survivors import answers
from tablekit_horde.input.reader.grammar.terms.keywords import own_trigger
from tablekit_horde.input.reader.grammar.terms.nouns import limited
from tablekit_horde.input.reader.grammar.terms.picks import TARGET
from tablekit_horde.input.reader.phrase import Phrase
from tablekit_horde.input.reader.scene import THEIRS, YOURS, Abilities, Effects, Said, Scene, Words
from tablekit_horde.input.reader.speech import (
    CAUSES,
    CLAUSE,
    PASSAGE,
    PICK,
    SEQUEL,
    STATIC,
    Fields,
    Pick,
)
from tablekit_horde.input.reader.targets import aimed, changed
from tablekit_horde.rules.cards import (
    Amount,
    Boost,
    Cards,
    Fog,
    Hit,
    Lasts,
    Limit,
    Move,
    OnCards,
    Pump,
    Tap,
    walk,
)

_GENERIC = re.compile(r"\{([0-9])\}")


@PASSAGE.reads_for_horde("counter target <text>")
def counter_nothing(scene: Scene, text: Words) -> Said | None:
    """A Survivor's spell never waits while the Horde casts, and with no target nothing happens."""
    sentence = text[: text.index(".")] if "." in text else text
    aimed_at_a_spell = {"spell", "ability"} & set(sentence[:8]) and "you" not in sentence[:6]
    alone = not (scene.spell or (scene.before and scene.before.effects)) and "•" not in text
    return Said((), scene) if aimed_at_a_spell and alone else None


PASSAGE.reads_for_horde("return target spell you don't control to its owner's hand")(
    lambda scene: None if scene.before else Said((), scene)
)
# The Horde gains no life.
CAUSES.reads_for_horde("when|whenever you gain life")(lambda: ())

CLAUSE.reads_for_horde("prevent all combat damage that would be dealt this turn")(lambda: (Fog(),))


@CLAUSE.reads_for_horde("prevent all combat damage that would be dealt this turn by <permanents>")
def fog_for_some(permanents: Cards) -> Effects:
    return (Lasts(statics=(Boost(cards=permanents, keywords=("deals no combat damage",)),)),)


@CLAUSE.reads_for_horde("exile <pick> until ~ leaves the battlefield")
def banish(scene: Scene, pick: Pick) -> Effects | None:
    effects = aimed(pick, Move(to="exile", hold=True), helps=False)
    sides = {word.cards.side for word in walk(effects) if isinstance(word, Move)}
    return effects if sides == {THEIRS} or "Aura" not in scene.traits else None


def releases(has: Abilities) -> Abilities:
    """`has`, and if it holds cards in exile until it leaves, the trigger that brings them back."""
    words = list(walk((has.triggers, has.activated)))
    leaving = tuple(one for one in has.triggers if "leaves" in one.when)
    if any(isinstance(word, Cards) and word.terms.pointer == "held" for word in walk(leaving)):
        return has
    sides = {word.cards.side for word in words if isinstance(word, Move) and word.hold}
    back = tuple(
        Move(cards=Cards(match="held", zone="exile", side=side), to="battlefield")
        for side in (YOURS, THEIRS)
        if sides & {side, "all"}
    )
    return has.joined(own_trigger("leaves", back)) if back else has


@CLAUSE.reads_for_horde("<dealt_with> <picks>", "return <picks> <destination>")
def several(
    picks: tuple[Pick, ...], dealt_with: OnCards | None = None, destination: Fields | None = None
) -> Effects | None:
    # The Horde's own would have to leave together, for those that see one another go.
    whole = [one for one in answers.as_one(picks) if one.count is None and one.cards.side != THEIRS]
    in_play = [pick for pick in whole if pick.cards.zone == "battlefield"]
    apart = not in_play[1:] or isinstance(dealt_with, Tap)
    if any(pick.cards.terms.pointer == "those" for pick in picks[1:]):
        return None  # By then they would be the first.
    if whole and picks[-1].optional:
        return None  # "They" would then be only those that were chosen.
    plain = not destination or destination["to"] != "battlefield"
    return answers.several(picks, dealt_with, destination) if apart and plain else None


# Of the ways to divide damage, the Horde takes that which puts it all in one place.
@CLAUSE.reads_for_horde(
    "<deals> <amount> damage divided as you choose"
    " among (<any_targets:anyone>|<some_targets:cards>)",
    "<deals> damage equal to <value:amount> divided as you choose"
    " among (<any_targets:anyone>|<some_targets:cards>)",
)
def undivided(
    deals: bool, amount: Amount, anyone: Pick | None = None, cards: Cards | None = None
) -> Effects | None:
    return aimed(Pick(cards, 1), Hit(amount=amount), False) if cards else player_hit()(amount)  # type: ignore[misc]


@SEQUEL.reads_for_horde(
    "if (that creature|that creature or planeswalker|it|that permanent|a (creature|permanent) dealt"
    " damage this way) would die this turn , exile it instead"
)
def exiled_instead(scene: Scene) -> Said | None:
    blows = [one for one in scene.before.effects if isinstance(one, Hit)] if scene.before else []
    if blows and all(one.count is None and not one.cards.terms.pointer for one in blows):
        doomed = [one.cards for one in blows]
    elif scene.it and (scene.it.side, scene.it.zone) == (THEIRS, "battlefield"):
        doomed = [scene.it]
    else:
        return None
    return Said(tuple(Pump(cards=one, keywords=("exiled if it dies",)) for one in doomed), scene)


# Standing limits.


def _limit(kind: Any, cards: Cards | None, most: int = 0) -> Abilities | None:
    return Abilities(statics=(Limit(limit=kind, cards=cards, most=most),)) if cards else None


STATIC.reads_for_horde("you can't cast <kind> spells")(
    lambda kind: _limit("cast", Cards(match=kind))
)
STATIC.reads_for_horde("your opponents can't cast [<kind>] spells [<limits>]")(
    lambda kind="", limits=None: (
        _limit("cast", limited(kind or "card", limits, side=THEIRS)) if kind or limits else None
    )
)
STATIC.reads_for_horde("your opponents can't block with <permanents>")(
    lambda permanents: _limit("block", changed(permanents, side=THEIRS))
)
STATIC.reads_for_horde(
    "your opponents can't cast spells during your turn",
    "during your turn , your opponents can't cast spells",
)(lambda: _limit("cast out of turn", Cards(side=THEIRS)))
STATIC.reads_for_horde("you have (hexproof|shroud)")(
    lambda: _limit("target player", Cards(side=THEIRS))
)

TAX = Phrase("tax", lambda word: int(cost[1]) if (cost := _GENERIC.fullmatch(word)) else None)


# The Horde pays any tax, so one on everybody is the Survivors' alone.
@STATIC.reads_for_horde("[<kind>] spells [your opponents cast] cost <tax> more to cast")
def spell_tax(tax: int, kind: str = "card") -> Abilities | None:
    return _limit("pay to cast", Cards(match=kind, side=THEIRS), tax)


@STATIC.reads_for_horde(
    "creatures can't attack you [or planeswalkers you control] unless their controller pays <tax>"
    " for each (creature they control that's attacking you|of those creatures)"
)
def attack_tax(tax: int) -> Abilities | None:
    return _limit("pay to attack", Cards(match="creature", side=THEIRS), tax)


@CLAUSE.reads_for_horde("untap <pick:first> and <pick:second>")
def untap_both(first: Pick, second: Pick) -> Effects | None:
    one, other = (aimed(pick, Tap(do="untap"), helps=True) for pick in (first, second))
    return one + other if one and other and second.cards.terms.pointer != "those" else None


# With no spell to aim at, it takes the other choice, or else none.
TARGET.reads_for_horde("target spell or <permanents>")(lambda permanents: permanents)
CLAUSE.reads_for_horde(
    "counter up to one target ([<kind>] spell|activated or triggered ability)",
)(lambda kind="": ())


# Where it may take none, it looks no further than the battlefield.
PICK.reads_for_horde("up to <number> <target> from the battlefield and/or <cards>")(
    lambda number, target, cards: Pick(target, number, optional=True)
)
