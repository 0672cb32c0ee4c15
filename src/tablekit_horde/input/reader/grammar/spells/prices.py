"""The grammar of prices with a choice in them: an X, a card shown, "up to", "any number"."""

import re

from tablekit_horde.input.reader.costs import read_cost
from tablekit_horde.input.reader.grammar.terms.amounts import TERM
from tablekit_horde.input.reader.grammar.terms.keywords import own_trigger
from tablekit_horde.input.reader.phrase import Phrase
from tablekit_horde.input.reader.pointing import forgetting
from tablekit_horde.input.reader.scene import YOURS, Abilities, Effects, Said, Scene, Words
from tablekit_horde.input.reader.sentences import read_effects, read_sentence
from tablekit_horde.input.reader.speech import CLAUSE, FORM, LINE, PASSAGE, PICK, RIDER, Pick, Rider
from tablekit_horde.input.reader.targets import aimed, changed
from tablekit_horde.input.reader.this_way import that_many
from tablekit_horde.rules.cards import SELF, CopySpell, Counters, Held, May, PlayerCounters, Tap
from tablekit_horde.rules.cards.amounts import Amount, Ask, Compare, Count, Sum
from tablekit_horde.rules.cards.base import walk
from tablekit_horde.rules.cards.compound import Choose, Effect, If
from tablekit_horde.rules.cards.effects import (
    DrawDiscardMill,
    Life,
    Move,
    OnCards,
    Sacrifice,
)
from tablekit_horde.rules.cards.keeping import NoteAmount, SingleOut
from tablekit_horde.rules.cards.selectors import Cards


def _stock(price: Effect) -> Amount | None:
    """The most that X can be, where something limits it."""
    if isinstance(price, OnCards) and price.count == "x":
        return Count(count=changed(price.cards, side=YOURS))
    if isinstance(price, DrawDiscardMill) and (price.do, price.count) == ("discard", "x"):
        return Count(count=Cards(zone="hand"))
    return None


@RIDER.reads_for_horde("as an additional cost to cast ~ , <rest>")
def costs_x(scene: Scene, rest: Words) -> Rider | None:
    """The table gives X, and the Horde pays as much of it as it can."""
    asked = read_sentence(rest, scene._replace(x="x")) if "x" in rest else None
    price = read_sentence(rest, scene._replace(x="noted"))
    if not (asked and price) or asked.inside or len(asked.effects) != 1:
        return None
    most = _stock(asked.effects[0])
    if most is None and not isinstance(asked.effects[0], Life):
        return None
    noting = NoteAmount(amount="x" if most is None else Sum(sum=("x",), most=most))

    def read(words: Words, scene: Scene) -> Effects | None:
        spell = read_effects(words, scene._replace(x="noted"))
        notes = any(isinstance(word, NoteAmount) for word in walk(spell))
        return (noting, *price.effects, *spell) if spell and not notes else None

    return read


@RIDER.reads_for_horde("as an additional cost to cast ~ , reveal <some>")
def costs_a_look(some: Pick) -> Rider | None:
    def read(words: Words, scene: Scene) -> Effects | None:
        text = " ".join(words).replace("the revealed card's", "that card's")
        spell = read_effects(
            words if '"' in text else text.split(), scene._replace(it=Cards(match="that"))
        )
        return (SingleOut(cards=some.cards, count=1), *spell) if spell else None

    return read if (some.cards.zone, some.count) == ("hand", 1) else None


# The Horde can pay for as many targets as it likes.
LINE.means(Abilities(), "~ costs $ more to cast for each target beyond the first")

X_MANA = Phrase(
    "x_mana", lambda word: True if re.fullmatch(r"(\{x\})+(\$|\{\w\})*", word) else None
)
CLAUSE.reads_for_horde("[you] pay <x_mana>")(lambda x_mana: ())


@PASSAGE.reads_for_horde(
    "you may pay $ any number of times . when you pay this cost one or more times , <text>"
)
def pays_again_and_again(scene: Scene, text: Words) -> Said | None:
    then = read_effects(text, scene._replace(that_much="noted"))
    if not then or any(isinstance(word, NoteAmount) for word in walk(then)):
        return None
    often = NoteAmount(amount=Ask(ask="How many times does the Horde pay?", default=1))
    return Said((often, If(condition=Compare(amount="noted"), then=then)), forgetting(scene))


CLAUSE.reads_for_horde("collect evidence <number>")(
    lambda number: (Move(cards=Cards(zone="graveyard"), to="exile", least_mana_value=number),)
)


def _all_of(stock: Amount, price: Effect, scene: Scene) -> Effects | None:
    """As with any number, it gives up all that it has. That is `noted`."""
    paid = price.model_copy(update={"amount": Sum(sum=("noted",), times=-1)})
    return None if scene.x == "noted" else (NoteAmount(amount=stock), paid)


CLAUSE.reads_for_horde("pay (one or more|any amount of) {e}")(
    lambda scene: _all_of(Held(held="energy"), PlayerCounters(name="energy"), scene)
)
CLAUSE.reads_for_horde("remove any number of <counter> counters from ~")(
    lambda scene, counter: _all_of(
        Count(count=SELF, counters=counter), Counters(name=counter), scene
    )
)


@FORM.reads_for_horde("you may <words:first> or <rest:second>", last=True)
def one_price_or_another(scene: Scene, first: Words, second: Words) -> Said | None:
    """To pick one that it cannot pay is to decline."""
    one, other = read_cost(first, scene), read_cost(second, scene)
    if not (one and other) or scene.last:
        return None
    return Said((Choose(modes=((), one, other)),), forgetting(scene))


# Of its two ways to forage, the Horde takes that which needs no Food.
CLAUSE.reads_for_horde("forage")(
    lambda: (Move(cards=Cards(zone="graveyard"), count=3, to="exile", target=False),)
)


@CLAUSE.reads_for_horde("[you] discard up to <number> cards")
def discard_up_to(number: int) -> Effects:
    some = [(DrawDiscardMill(do="discard", count=n + 1),) for n in range(number)]
    return (Choose(modes=((), *some)),)


@CLAUSE.reads_for_horde("sacrifice up to <amount> <permanents>")
def sacrifice_up_to(amount: Amount, permanents: Cards) -> Effects | None:
    return aimed(Pick(changed(permanents, side=YOURS), amount, True), Sacrifice(), helps=None)


CLAUSE.reads_for_horde("discard any number of <kind> cards")(
    lambda kind: (May(then=(Move(cards=Cards(match=kind, zone="hand"), to="graveyard"),)),)
)
TERM.reads_for_horde("the amount of {e} paid this way")(
    lambda scene: "noted" if scene.last and that_many(scene.last, scene) == "noted" else None
)


@CLAUSE.reads_for_horde("discard one or more [<kind>] cards")
def discard_one_or_more(kind: str = "card") -> Effects:
    """As with any number, it is all of them."""
    return (Move(cards=Cards(match=kind, zone="hand"), to="graveyard"),)


PICK.reads_for_horde("one or more <cards>")(
    lambda cards: Pick(cards) if cards.side == YOURS else None
)


CLAUSE.reads_for_horde("sacrifice one or more <permanents>")(
    lambda permanents: (Sacrifice(cards=changed(permanents, side=YOURS)),)
)


@PASSAGE.reads_for_horde("you may tap x <permanents> . if you do , <text>")
def taps_any_number(scene: Scene, permanents: Cards, text: Words) -> Said | None:
    """As with any number, it is all of them or none."""
    then = None if scene.x else read_effects(text, scene._replace(x="noted"))
    if not then or permanents.side != YOURS or any(isinstance(w, NoteAmount) for w in walk(then)):
        return None
    price = (NoteAmount(amount=Count(count=permanents)), Tap(do="tap", cards=permanents))
    return Said((May(then=(*price, *then)),), forgetting(scene))


@LINE.reads_for_horde("replicate $")
def replicated_permanent(scene: Scene) -> Abilities | None:
    often = Ask(ask="How many times does the Horde pay its extra cost?", default=1)
    copies = CopySpell(count=often, spell=Cards(match="self", zone="stack"))
    return None if scene.is_spell else own_trigger("cast", (copies,))


# A price that only saves mana is one of the other ways to pay.
LINE.reads_for_horde(
    "as an additional cost to cast ~ , you may <words> . ~ costs $ less to cast for each <loose>"
    " this way"
)(lambda words, loose: Abilities())
