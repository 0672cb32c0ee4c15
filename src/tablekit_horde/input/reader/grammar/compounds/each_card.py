"""Sentences about each of several cards, or about all but the one just named."""

from typing import Any

from tablekit_horde.input.reader.grammar.actions.effects import Victim
from tablekit_horde.input.reader.pointing import forgetting
from tablekit_horde.input.reader.scene import YOU, YOURS, Effects, Said, Scene, Words
from tablekit_horde.input.reader.sentences import left_inside, read_sentence
from tablekit_horde.input.reader.speech import CLAUSE, FORM, SECOND_TRY, Pick
from tablekit_horde.input.reader.sums import times
from tablekit_horde.input.reader.targets import aimed, changed, targets_a_card
from tablekit_horde.rules.cards import Cards, Count, Create, ForEach, Hit, OnCards
from tablekit_horde.rules.cards.amounts import pointers

_THAT = Cards.model_construct(match="that")
_BY_ITSELF = {"its", "explores", "connives", "endures"}


def for_each_card(cards: Cards, words: Words, scene: Scene) -> Said | None:
    """`words`, in which "it" is each of the Horde's `cards` in turn."""
    it = changed(_THAT, zone=cards.zone)
    one = forgetting(scene)._replace(it=it, player=None, controller=YOU)
    said = read_sentence(words, one) if cards.side == YOURS else None
    if not (said and "that" in pointers(said.effects)) or targets_a_card(words):
        return None
    # What follows may speak of what it made, which only the same turn of the loop knows.
    made = left_inside(said) if isinstance(said.effects[-1], Create) else None
    return Said((ForEach(cards=cards, then=said.effects),), forgetting(scene), made)


@SECOND_TRY.reads_for_horde("for each of (them|those <trait>) , <rest>")
def for_each_of_them(scene: Scene, rest: Words, trait: str = "") -> Said | None:
    it = scene.it
    return for_each_card(it, rest, scene) if it and it.match == "those" else None


@SECOND_TRY.reads_for_horde("for each <cards> , <rest>")
def for_each_just_moved(scene: Scene, cards: Cards, rest: Words) -> Said | None:
    return for_each_card(cards, rest, scene) if cards.terms.pointer == "those" else None


@SECOND_TRY.reads_for_horde("each <permanents> <rest>")
def each_by_itself(scene: Scene, permanents: Cards, rest: Words) -> Said | None:
    """ "Each Elf you control explores"."""
    if {"and", "then", "if", "you", "other", "deals"} & set(rest) or not _BY_ITSELF & set(rest):
        return None
    return for_each_card(permanents, ["it", *rest], scene)


@CLAUSE.reads_for_horde(
    "each <permanents> deals (damage equal to its power|<number> damage) to <victim>"
)
def all_strike(permanents: Cards, victim: Victim, number: int | None = None) -> Effects | None:
    if permanents.side != YOURS:
        return None
    count = Count(count=permanents, measure="cards" if number else "power")
    blow = victim(times(number or 1, count) or 0)
    return blow if blow and len(blow) == 1 else None


@FORM.reads_for_horde("<dealt_with> all other <permanents>")
def all_but_those(scene: Scene, dealt_with: OnCards, permanents: Cards) -> Said | None:
    it = scene.it
    if not scene.is_spell or it is None or (it.zone, it.side) != ("battlefield", YOURS):
        return None
    effect: Any = dealt_with.model_copy(update={"sparing": it})
    effects = aimed(Pick(permanents), effect, helps=False)
    return Said(effects, forgetting(scene)) if effects else None


@CLAUSE.reads_for_horde("<pick> deals damage to itself equal to its power")
def strikes_itself(pick: Pick) -> Effects | None:
    blow = Hit(cards=_THAT, amount=Count(count=_THAT, measure="power"))
    return aimed(pick, ForEach(then=(blow,)), helps=False)


@FORM.reads_for_horde(
    "<actor> deals damage equal to its power to each other <permanents> [and <victim>]"
)
def strikes_all_others(
    scene: Scene, actor: tuple[Effects, Cards], permanents: Cards, victim: Victim | None = None
) -> Said | None:
    picking, own = actor
    power = Count(count=own, measure="power")
    blows = aimed(Pick(permanents), Hit(amount=power, sparing=own), helps=False)
    more = victim(power) if victim else ()
    if not picking or blows is None or more is None:
        return None
    return Said(picking + more + blows, forgetting(scene))
