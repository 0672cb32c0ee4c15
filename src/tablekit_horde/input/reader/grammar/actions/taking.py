"""The grammar of what the Horde takes from the Survivors: "gain control of target creature"."""

from dataclasses import replace
from typing import Any

from tablekit_horde.input.reader.phrase import Phrase
from tablekit_horde.input.reader.scene import THEIRS, YOURS, Effects, Scene
from tablekit_horde.input.reader.sentences import within
from tablekit_horde.input.reader.speech import CLAUSE, Pick
from tablekit_horde.input.reader.subtypes import CREATURE_TYPES
from tablekit_horde.input.reader.targets import aimed, changed
from tablekit_horde.rules.cards import Cards, Counters, Move, Seize

KEPT = Phrase[str]("kept")
KEPT.means("end of turn", "until end of turn")
KEPT.means("leaves", "for as long as (you control ~|~ remains on the battlefield)")


def _seizing(scene: Scene, pick: Pick, effect: Seize) -> Effects | None:
    """Only a creature can be played by its size."""
    cards = pick.cards
    # Of a card just named, the effect that named it says what it is.
    named = getattr(scene.last, "cards", cards) if cards.terms.pointer else cards
    kinds = named.terms.needs
    creature = any(kind <= {"creature", *CREATURE_TYPES} for kind in kinds)
    if (
        cards.side == YOURS
        or cards.match in ("those card", "held")
        or not (creature or named.match == "that")
    ):
        return None
    if cards.terms.pointer and (cards.side != THEIRS or pick.count is not None):
        return None
    return aimed(replace(pick, cards=changed(cards, side=THEIRS)), effect, helps=False)


@CLAUSE.reads_for_horde("[you] gain control of <pick> [<kept>]")
def gain_control(scene: Scene, pick: Pick, kept: Any = "ever") -> Effects | None:
    if pick.cards.zone != "battlefield" or (scene.for_the_turn and kept == "ever"):
        return None
    # For a turn it has a use only for a creature, so that is what it takes.
    if kept == "end of turn" and pick.count == 1:
        pick = replace(pick, cards=_creatures_among(pick.cards))
    return _seizing(scene, pick, Seize(until=kept))


def _creatures_among(cards: Cards) -> Cards:
    *first, noun = cards.match.split()
    wider = noun == "permanent" or "creature" in noun.split("|")
    plain = wider and "non-creature" not in first
    return changed(cards, match=" ".join([*first, "creature"])) if plain else cards


CLAUSE.reads_for_horde("untap <pick> and gain control of it|them <kept>")(gain_control)


@CLAUSE.reads_for_horde(
    "[you] put|return <pick> onto|to the battlefield [<arrives_tapped:tapped>] under your control"
    " [<arrives_tapped:tapped>]"
)
def raise_theirs(scene: Scene, pick: Pick, tapped: bool = False) -> Effects | None:
    cards = pick.cards
    if cards.zone not in ("graveyard", "exile"):
        return None
    if cards.side == "all" and pick == Pick(cards) and not cards.whose:
        own = Move(cards=changed(cards, side=YOURS), to="battlefield", tapped=tapped)
        theirs = _seizing(scene, pick, Seize(tapped=tapped))
        return theirs and (own, *theirs)
    return _seizing(scene, pick, Seize(tapped=tapped)) if cards.side == THEIRS else None


@CLAUSE.reads_for_horde(
    "put|return <pick> onto|to the battlefield under your control"
    " with <number> [additional] <counter> counter|counters on it"
)
def raise_theirs_grown(scene: Scene, pick: Pick, number: int, counter: str) -> Effects | None:
    taken = raise_theirs(scene, pick)
    more = Counters(cards=Cards(match="those"), name=counter, amount=number)
    return within(taken, (more,)) if taken else None


ARRIVES_TAPPED = Phrase("arrives_tapped", {"tapped": True}.get)
