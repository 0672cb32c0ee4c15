"""The grammar of permanents that let the Horde play more: from its library, or its graveyard."""

from tablekit_horde.input.reader.grammar.terms.nouns import limited
from tablekit_horde.input.reader.phrase import Phrase
from tablekit_horde.input.reader.scene import Abilities, Scene, Words
from tablekit_horde.input.reader.speech import LINE, STATIC, Fields
from tablekit_horde.input.reader.subtypes import LAND_TYPES
from tablekit_horde.input.reader.targets import changed
from tablekit_horde.rules.cards import Cards, Effect, Grant, Move, Recast, Reveal, Trigger

CASTABLE = Phrase[tuple[Cards, ...]]("castable")


@CASTABLE.reads("[a|an] [<kind>] spell|spells [<limits>] [(and|or) <castable:more>]")
def spells(
    kind: str = "", limits: Fields | None = None, more: tuple[Cards, ...] = ()
) -> tuple[Cards, ...] | None:
    cards = limited(f"non-land {kind}", limits)
    return (cards, *more) if cards else None


@STATIC.reads_for_horde("you may cast <castable:spells> from the top of your library")
def from_the_top(spells: tuple[Cards, ...]) -> Abilities:
    return Abilities(statics=tuple(Recast(cards=changed(one, zone="library")) for one in spells))


def _each_turn(effect: Effect) -> Abilities:
    return Abilities(triggers=(Trigger(when=("main phase", "enters"), effects=(effect,)),))


@STATIC.reads_for_horde(
    "[once] during each of your turns , you may cast <castable:spells> from your graveyard"
)
def one_from_the_graveyard(spells: tuple[Cards, ...]) -> Abilities | None:
    cards = changed(spells[0], zone="graveyard")
    return None if spells[1:] else _each_turn(Grant(cards=cards, count=1, how="cast"))


@STATIC.reads_for_horde("you may play <kind> from your graveyard")
def a_land_from_the_graveyard(kind: str) -> Abilities | None:
    """One a turn, as in Magic. The lands of its waves do not count against that."""
    one = Move(cards=Cards(match=kind, zone="graveyard"), count=1, to="battlefield", target=False)
    trigger = Trigger(when=("second main phase",), effects=(one,))
    return Abilities(triggers=(trigger,)) if {"land", *LAND_TYPES} & {*kind.split()} else None


@LINE.reads_for_horde(
    "[once] during each of your turns , you may cast an instant or sorcery spell from your"
    " graveyard . if a spell cast this way would be put into your graveyard , exile it instead"
)
def one_as_by_flashback() -> Abilities:
    return _each_turn(Grant(cards=Cards(match="instant|sorcery", zone="graveyard"), count=1))


@STATIC.reads_for_horde("you may play lands and cast <words> from your graveyard")
def lands_and_spells(scene: Scene, words: Words) -> Abilities | None:
    spells = STATIC.read(["you", "may", "cast", *words, "from", "your", "graveyard"], scene)
    lands = a_land_from_the_graveyard("land")
    return spells and lands and spells.joined(lands)


STATIC.reads_for_horde(
    "[you may look at the top card of your library any time , and]"
    " you may play lands [and cast <castable:spells>] from the top of your library"
)(lambda spells=(): from_the_top((Cards(match="land"), *spells)))
STATIC.reads_for_horde("play with the top card of your library revealed")(
    lambda: Abilities(triggers=(Trigger(when=("survivors turn",), effects=(Reveal(),)),))
)
