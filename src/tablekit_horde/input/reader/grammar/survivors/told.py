"""The grammar of what only a Survivor can tell: modes, kickers, and numbers on their boards."""

import re

from tablekit_horde.input.reader.costs import read_cost
from tablekit_horde.input.reader.grammar.compounds.forms import read_modes
from tablekit_horde.input.reader.grammar.terms.amounts import TERM
from tablekit_horde.input.reader.own import NOTHING, is_own_business
from tablekit_horde.input.reader.phrase import Phrase
from tablekit_horde.input.reader.pointing import forgetting
from tablekit_horde.input.reader.scene import (
    OPPONENT,
    THAT_OPPONENT,
    THEIRS,
    YOU,
    Abilities,
    Effects,
    Said,
    Scene,
    Words,
)
from tablekit_horde.input.reader.sentences import branching, read_effects, read_sentence
from tablekit_horde.input.reader.speech import (
    CLAUSE,
    CONDITION,
    COUNTED,
    FORM,
    LINE,
    PASSAGE,
    RIDER,
    SEQUEL,
    Rider,
)
from tablekit_horde.input.reader.sums import for_each
from tablekit_horde.input.reader.targets import changed
from tablekit_horde.rules.cards import (
    Amount,
    Ask,
    Cards,
    Choose,
    Compare,
    Condition,
    Confirm,
    Count,
    Destroy,
    DrawDiscardMill,
    If,
    Life,
    May,
    Move,
    NoteAmount,
    Repeat,
    Sacrifice,
    Sum,
    Trigger,
)
from tablekit_horde.rules.cards.amounts import UNNAMED_DEAD

_OF_THE_HORDE = re.compile(
    r"\b(?:target|opponents?|opponent's|its?|it's|that|those|they|their|each|way|player|life)\b"
)


def _modal(
    scene: Scene, text: Words, least: int, most: int | None, repeat: bool = False
) -> Said | None:
    choices = read_modes(text, scene)
    if choices is None:
        return None
    most = min(most or least, most or least if repeat else len(choices))
    chosen = Choose(modes=choices, count=least, most=most if most > least else None, repeat=repeat)
    return Said((chosen,), forgetting(scene))


PASSAGE.reads_for_survivors(
    "choose one or (both|more) — • <text>",
    "choose one . if <words> , [you may] choose (both|any number|one or more) [instead] . • <text>",
)(lambda scene, text, words=(): _modal(scene, text, 1, 9))
PASSAGE.reads_for_survivors(
    "choose <number> . you may choose the same mode more than once . • <text>"
)(lambda scene, number, text: _modal(scene, text, number, None, repeat=True))
PASSAGE.reads_for_survivors("choose one that hasn't been chosen [this turn] — • <text>")(
    lambda scene, text: _modal(scene, text, 1, None)
)


@PASSAGE.reads_for_survivors("choose up to one — • <text>")
def at_most_one(scene: Scene, text: Words) -> Said | None:
    choices = read_modes(text, scene)
    return (choices and Said((Choose(modes=(*choices, ())),), forgetting(scene))) or None


@RIDER.reads_for_survivors("entwine $", "entwine — <rest>")
def entwine(rest: Words | None = None) -> Rider:
    def read(words: Words, scene: Scene) -> Effects | None:
        match read_effects(words, scene):
            case (Choose() as modal,):
                return (modal.model_copy(update={"most": len(modal.modes)}),)
        return None

    return read


@RIDER.reads_for_survivors("overload $")
def overload() -> Rider:
    def read(words: Words, scene: Scene) -> Effects | None:
        for_one = read_effects(words, scene)
        for_all = read_effects(["each" if word == "target" else word for word in words], scene)
        if for_one is None or for_all is None:
            return None
        return (If(condition=Compare(amount="overloaded"), then=for_all, otherwise=for_one),)

    return read


def _copied(question: str) -> Rider:
    def read(words: Words, scene: Scene) -> Effects | None:
        once = read_effects(words, scene)
        return once and (Repeat(times=Sum(sum=(1, Ask(ask=question))), then=once),)

    return read


RIDER.reads_for_survivors("storm")(lambda: _copied("How many spells came before it this turn?"))
RIDER.reads_for_survivors("replicate $")(lambda: _copied("How many copies did you pay for?"))


def _as_it_is_cast(*effects: Life | If | Sacrifice) -> Abilities:
    return Abilities(triggers=(Trigger(when=("cast",), effects=effects),))


@LINE.reads_for_survivors("as an additional cost to cast ~ , <rest>")
def other_cost(scene: Scene, rest: Words, optional: bool = False) -> Abilities | None:
    """Only life is the program's to take, and a creature's death its to see."""
    if rest[0] == "sacrifice" and "creature" in rest:
        asked = optional or "pay" in rest or "discard" in rest
        cost = read_cost(rest[: rest.index("creature") + 1], scene)
        if cost and isinstance(given := cost[0], Sacrifice) and "life" not in rest:
            if_so = If(condition=Confirm(ask="Did you sacrifice for it?"), then=(given,))
            return _as_it_is_cast(if_so if asked else given)
    if "life" not in rest:
        return NOTHING if is_own_business(rest) else None
    price = rest[rest.index("life") - 1]
    if price == "x" and len(rest) == 3:
        return None  # It is paid with the spell, so that X is asked once.
    if not price.isdecimal():
        return None
    pays = Life(do="lose life", who=YOU, amount=int(price))
    if_so = If(condition=Confirm(ask=f"Did you spend {price} life on it?"), then=(pays,))
    return _as_it_is_cast(if_so if optional or len(rest) != 3 else pays)


LINE.reads_for_survivors("[if <words> ,] you may <words:rest> rather than pay ~'s mana cost")(
    lambda scene, rest, words=(): other_cost(scene, rest, optional=True)
)
CONDITION.reads_for_survivors("~|it was kicked")(lambda: Compare(amount="kicked"))
COUNTED.reads_for_survivors("time|times ~|it was kicked")(lambda: "kicked")
CONDITION.reads_for_survivors("you cast it|~")(lambda: Compare(amount=1))
CONDITION.reads_for_survivors("you gained life this turn")(lambda: Compare(amount="life gained"))


@CONDITION.reads_for_survivors(
    "a|an <kind> is|was destroyed|exiled this way", "that creature dies this way"
)
def went(scene: Scene, kind: str = "card") -> Condition | None:
    hit = isinstance(scene.last, Destroy | Move) and scene.last.cards.side == THEIRS
    return Compare(amount=Count(count=Cards(match=f"those {kind}", side=THEIRS))) if hit else None


MANA = Phrase("printed_mana", lambda word: getattr(word, "printed", None) if word == "$" else None)
CONDITION.reads_for_survivors("<printed_mana:mana> was spent to cast ~|it")(
    lambda mana: Confirm(ask=f"Did you spend {mana} on it?")
)
CONDITION.reads_for_survivors("(the|~'s) <printed_mana:mana> cost was paid")(
    lambda mana: Confirm(ask=f"Did you cast it for {mana}?")
)
CONDITION.reads_for_survivors(
    "(~'s|its) (emerge|madness|prowl|sneak|spectacle|surge) cost was paid [this turn]"
)(lambda: Confirm(ask="Did you cast it for its other cost?"))


@CONDITION.reads_for_survivors("<loose> [this turn|as you cast ~]", last=True)
def their_word(loose: str) -> Condition | None:
    own = not _OF_THE_HORDE.search(loose) and len(loose.split()) > 2 and "$" not in loose
    return Confirm(ask=f"Is this so: {_named(loose)}?") if own else None


TERM.reads_for_survivors("your devotion to <colored>")(
    lambda colored: Ask(ask=f"What is your devotion ({' and '.join(colored)})?")
)
TERM.reads_for_survivors("the sacrificed (creature's|artifact's|permanent's) <measure>")(
    lambda measure: Ask(ask=f"What {measure} had what you sacrificed?")
)


@TERM.reads_for_survivors("the|your <loose> [this turn]", last=True)
def their_number(loose: str) -> Amount | None:
    own = not _OF_THE_HORDE.search(loose) and not re.search(r"\bto\b(?! cast)", loose)
    return Ask(ask=f"Which number is this: {_named(loose)}?") if own and " " in loose else None


@TERM.reads_for_survivors("the [total] number of <rest>", last=True)
def their_sum(rest: Words) -> Amount | None:
    words = " ".join(rest)
    one = not re.search(
        r",|\b(then|to|and (you|draw|gain|~)|if|unless|instead|until|as long as)\b", words
    )
    own = one and not _OF_THE_HORDE.search(words) and re.search(r"\b(you|your)\b", words)
    return Ask(ask=f"How many are there: {_named(words)}?") if own else None


@COUNTED.reads_for_survivors("<loose> [this turn]", last=True)
def their_count(loose: str) -> Amount | None:
    own = not _OF_THE_HORDE.search(loose) and re.search(r"\b(you|your|you've|~)\b", loose)
    return Ask(ask=f"How many are there: {_named(loose)}?") if own else None


@CLAUSE.reads_for_survivors("each player who controls a|an <permanents> draws a card")
def whoever_has_one(permanents: Cards) -> Effects:
    has_one = Compare(amount=Count(count=changed(permanents, side=THEIRS)))
    return (If(condition=has_one, then=(DrawDiscardMill(do="draw", who=OPPONENT),)),)


def _named(words: str) -> str:
    return words.replace("~", "this card").replace("$", "mana")


@COUNTED.reads_for_survivors("<kind> (destroyed|exiled|returned|sacrificed) this way")
def taken(scene: Scene, kind: str) -> Amount | None:
    last = scene.last
    if isinstance(last, Destroy | Move) and last.cards.side == "all" and last.count is None:
        dead = isinstance(last, Destroy) and {"creature"} in last.cards.terms.needs
        question = UNNAMED_DEAD if dead else "How many of yours went, besides any named here?"
        return Sum(sum=("this way", Ask(ask=question)))
    theirs = isinstance(last, Destroy | Move) and last.cards.side == THEIRS
    theirs |= isinstance(last, Sacrifice) and last.who not in (YOU, "each player")
    return "this way" if theirs else None


def _as_much(scene: Scene) -> Amount | None:
    """They have one opponent, so it is the same number again."""
    last = scene.last
    once = isinstance(last, Life) and last.who not in (YOU, "each player")
    return last.amount if once and isinstance(last, Life) else None


@SEQUEL.reads_for_survivors("you gain life equal to the (life lost|damage dealt) this way")
def drain(scene: Scene) -> Said | None:
    before, amount = scene.before, _as_much(scene)
    if before is None or amount is None or scene.last is None or before.inside:
        return None
    loss = scene.last.model_copy(update={"amount": "noted"})
    gain = Life(do="gain life", who=YOU, amount="noted")
    return Said((*before.effects[:-1], NoteAmount(amount=amount), loss, gain), scene, amends=True)


@FORM.reads_for_survivors(
    "for each <kind> (exiled|destroyed|put into a graveyard) this way , <rest>"
)
def for_each_taken(scene: Scene, kind: str, rest: Words) -> Said | None:
    count = taken(scene, kind)
    said = read_sentence(rest, scene._replace(controller=THAT_OPPONENT))
    effects = for_each(said.effects, count) if said and count == "this way" else None
    return Said(effects, forgetting(scene)) if effects else None


@FORM.reads_for_survivors("you may pay ($|{x}|{x}$)")
def may_pay(scene: Scene) -> Said:
    paid = If(condition=Confirm(ask="Do you pay for it?", default=True))
    return branching((paid,), Said((), scene), scene)


@SEQUEL.reads_for_survivors("(if|when) you do , <rest>")
def if_they_paid(scene: Scene, rest: Words) -> Said | None:
    """The table has said that it pays, so nothing need show that it could."""
    before = scene.before
    offer = before.effects[-1] if before and before.effects else None
    if before is None or not isinstance(offer, May | If) or offer.otherwise:
        return None
    if any(getattr(one, "cards", Cards()).side == THEIRS for one in offer.then):
        return None
    said = read_sentence(rest, forgetting(scene))
    if said is None:
        return None
    paid = offer.model_copy(update={"then": offer.then + said.effects})
    return Said((*before.effects[:-1], paid), forgetting(scene), said.scene, amends=True)


@TERM.reads_for_survivors(
    "(its|that (creature's|card's|spell's|permanent's|artifact's|enchantment's)) <measure>"
)
def its_measure(scene: Scene, measure: str) -> Amount | None:
    if scene.it is None or scene.it.match != "those" or scene.it.side != THEIRS:
        return None
    return Count.model_validate({"count": Cards(match="those", side=THEIRS), "measure": measure})


@LINE.reads_for_survivors("extort")
def extort() -> Abilities:
    drain = (Life(do="lose life", who=OPPONENT, amount=1), Life(do="gain life", who=YOU, amount=1))
    paid = If(condition=Confirm(ask="Do you pay to extort?"), then=drain)
    return Abilities(triggers=(Trigger(when=("cast",), of=Cards(), effects=(paid,)),))


# The upkeep costs and the choices of these are paid and made on the table.
LINE.reads_for_survivors("(echo|cumulative upkeep) $", "riot|unleash")(lambda: NOTHING)
CLAUSE.reads_for_survivors("[you] (amass [<trait>] <amount>|surveil <amount>)", "populate")(
    lambda **_: ()
)
# A named card is aimed at the Horde's.
FORM.reads_for_survivors("if you controlled (it|that <trait>) , <rest>")(
    lambda scene, rest, trait="": (
        Said((), scene) if scene.it and scene.it.side == THEIRS and "instead" not in rest else None
    )
)
