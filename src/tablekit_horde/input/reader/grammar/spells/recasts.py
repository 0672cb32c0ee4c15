"""The grammar of spells that a card has the Horde cast or copy, there and then."""

from typing import Any

from tablekit_horde.input.reader.grammar.terms.nouns import cards_in
from tablekit_horde.input.reader.phrase import Phrase
from tablekit_horde.input.reader.pointing import forgetting
from tablekit_horde.input.reader.scene import YOU, YOURS, Effects, Said, Scene, Words
from tablekit_horde.input.reader.sentences import read_sentence
from tablekit_horde.input.reader.speech import CLAUSE, FORM, SEQUEL, VALUE, Fields, Pick
from tablekit_horde.input.reader.targets import changed, rewritten
from tablekit_horde.rules.cards import SELF, Cards, CopySpell, NoteAmount
from tablekit_horde.rules.cards.amounts import Amount
from tablekit_horde.rules.cards.base import walk
from tablekit_horde.rules.cards.casting import CastFree
from tablekit_horde.rules.cards.compound import Lasts, May

_FREE = "[without paying (its|their) mana (cost|costs)]"

TO_CAST = Phrase[Pick]("to_cast")
TO_CAST.reads("<it:cards>")(lambda cards: Pick(cards))
TO_CAST.reads("[up to one] <target>")(lambda target: Pick(target, 1))


@TO_CAST.reads(
    "(a|an|<up_to> <amount>|<all_it_can>) [<kind>] spell|spells|card|cards [<limits>] <zone>"
    " [<limits>]"
)
def some_spells(
    zone: Fields,
    kind: str = "card",
    limits: Fields | None = None,
    amount: Amount = 1,
    up_to: bool = False,
    all_it_can: bool = False,
) -> Pick | None:
    cards = cards_in(zone, kind, limits)
    return Pick(cards, None if all_it_can else amount) if cards else None


ALL_IT_CAN = Phrase[bool]("all_it_can")
ALL_IT_CAN.means(True, "[any number of]")


CLAUSE.reads_for_horde("(it|that spell) gains haste [until end of turn]")(
    lambda scene: () if scene.spell and scene.it is None else None
)


@FORM.reads_for_horde(f"you may cast <to_cast:pick> {_FREE}")
def cast_at_once(scene: Scene, pick: Pick) -> Said | None:
    """What lets it cast a card from its graveyard, the Horde always uses."""
    cards = pick.cards
    if cards.side == "all" and pick.count is not None and not cards.whose:
        cards = changed(cards, side=YOURS)
    if cards.side != YOURS or cards.zone not in ("graveyard", "hand", "exile", "revealed"):
        return None
    cast = CastFree(cards=changed(cards, match=f"{cards.match} non-land"), count=pick.count)
    effects = (cast,) if cards.zone == "graveyard" else (May(then=(cast,)),)
    left = forgetting(scene)._replace(sorted_out=scene.sorted_out or cards.zone == "revealed")
    return Said(effects, left)


@FORM.reads_for_horde("you may cast <rest>", last=True)
def cast_within_x(scene: Scene, rest: Words) -> Said | None:
    most = VALUE.read(scene.x_is, scene) if scene.x_is else None
    noted = scene._replace(x="noted", x_is=None)
    said = None if most is None else read_sentence(["you", "may", "cast", *rest], noted)
    return (
        said._replace(effects=(NoteAmount(amount=most), *said.effects))
        if said and most is not None
        else None
    )


@FORM.reads_for_horde("you may play <it> without paying its mana cost")
def play_the_top_card(scene: Scene, it: Cards) -> Said | None:
    plays = (May(then=(CastFree(cards=it),)),)
    own = it.zone == "revealed" or (it.match, it.side) == ("held", YOURS)
    return Said(plays, forgetting(scene)) if own and scene.your_turn else None


@FORM.reads_for_horde(
    f"you may cast <to_cast:pick> this turn {_FREE}",
    f"until end of turn , you may cast <to_cast:pick> {_FREE}",
)
def cast_this_turn(scene: Scene, pick: Pick) -> Said | None:
    """In its own turn it does so at once."""
    in_turn = scene.your_turn or "planeswalker" in scene.traits
    return cast_at_once(scene, pick) if in_turn and pick.cards.zone == "graveyard" else None


@SEQUEL.reads_for_horde(
    "if (that spell|that card|a spell cast this way|an instant or sorcery spell cast this way)"
    " would be put into (a|your) graveyard [this turn] , exile it instead"
)
def then_exiled(scene: Scene) -> Said | None:
    def exiling(word: Any) -> Any:
        return word.model_copy(update={"exile": True}) if isinstance(word, CastFree) else word

    before = scene.before
    casts = [word for word in walk(before.effects) if isinstance(word, CastFree)] if before else []
    spells = {"instant", "sorcery"}
    if (
        not before
        or len(casts) != 1
        or not any(kind <= spells for kind in casts[0].cards.terms.needs)
    ):
        return None
    return before._replace(effects=rewritten(before.effects, exiling), amends=True)


@CLAUSE.reads_for_horde(
    "copy (it|that spell|~) [<times>] [and [you] may choose new targets for the (copy|copies)]",
    "copy (it|that spell|~) for each <counted:times>",
)
def copy_that_spell(scene: Scene, times: Amount = 1) -> Effects | None:
    if (scene.that, scene.itself, scene.it, scene.player) == (SELF, None, None, YOU):
        return (CopySpell(count=times, spell=Cards(match="self", zone="stack")),)
    own = scene.spell and scene.controller == YOU and scene.it is None
    return (CopySpell(count=times),) if own else None


@SEQUEL.reads_for_horde("[if you do ,] you may choose new targets for the (copy|copies)")
def new_targets(scene: Scene) -> Said | None:
    """Each copy picks its own as it resolves."""
    before = scene.before
    copies = before and any(isinstance(word, CopySpell) for word in walk(before.effects))
    return before._replace(amends=True) if before and copies else None


@FORM.reads_for_horde("when you next cast <words> this turn , <rest>")
def next_spell(scene: Scene, words: Words, rest: Words) -> Said | None:
    said = read_sentence(["whenever", "you", "cast", *words, "this", "turn", ",", *rest], scene)
    match said.effects if said else ():
        case (Lasts(triggers=(trigger,)) as lasts,):
            once = trigger.model_copy(update={"once_a_turn": True})
            return Said((lasts.model_copy(update={"triggers": (once,)}),), scene)
    return None


FORM.reads_for_horde("copy the next <words> you cast this turn when you cast it")(
    lambda scene, words: next_spell(scene, ["a", *words], ["copy", "it"])
)
