"""Sentences that amend the one before: "if you do", "otherwise", "instead", "it has"."""

from collections.abc import Callable

from tablekit_horde.input.reader.grammar.compounds.forms import once_paid
from tablekit_horde.input.reader.phrase import Phrase
from tablekit_horde.input.reader.pointing import forgetting
from tablekit_horde.input.reader.scene import (
    FOR_SURVIVORS,
    YOURS,
    Abilities,
    Effects,
    Said,
    Scene,
    Words,
)
from tablekit_horde.input.reader.sentences import left_inside, read_effects, read_sentence, within
from tablekit_horde.input.reader.speech import CLAUSE, CONDITION, PASSAGE, SEQUEL, Fields
from tablekit_horde.input.reader.targets import (
    changed,
    needing,
    plain_effects,
    rewritten,
    targets_a_card,
)
from tablekit_horde.input.reader.wording import split
from tablekit_horde.rules.cards import (
    SELF,
    Amount,
    Cards,
    Compare,
    Condition,
    Counters,
    Create,
    Destroy,
    Effect,
    Hit,
    If,
    Life,
    May,
    OnCards,
    Pump,
    Remind,
    SingleOut,
    ThisWay,
    walk,
)
from tablekit_horde.rules.cards.amounts import pointers

_THOSE = ("those", "those card")


def _amended(effects: Effects | None, scene: Scene, said: Said | None = None) -> Said | None:
    """The sentence before as `effects`, which end in a branch that holds what was `said`."""
    if effects is None:
        return None
    left = forgetting(scene)._replace(targets=(said.scene if said else scene).targets)
    return Said(effects, left, said and left_inside(said), amends=True)


def _around_the_deed(
    effects: Effects, build: Callable[[Effects], Effects | None]
) -> Effects | None:
    """`effects`, with what `build` makes of the innermost branch that they end in."""
    last = effects[-1] if effects else None
    if not isinstance(last, If | May):
        return build(effects)
    then = None if last.otherwise else _around_the_deed(last.then, build)
    return None if then is None else (*effects[:-1], last.model_copy(update={"then": then}))


def _the_deed(scene: Scene) -> tuple[Effects, Scene]:
    """The effects of the sentence before, and the scene for when they have happened."""
    before = scene.before or Said((), scene)
    return before.effects, (before.inside or scene)._replace(x_is=scene.x_is, x_again=scene.x_again)


def _about_the_payer(words: Words, scene: Scene, inside: Scene) -> Said | None:
    """In "you may sacrifice a Food. If you do, it gets +1/+1", only one card is there to get it."""
    it = scene.before.began.it if scene.before and scene.before.began else None
    gone = getattr(inside.last, "do", "") in ("sacrifice", "discard", "move")
    left = inside.it is None or inside.it.zone != "battlefield"
    said = read_sentence(words, inside._replace(it=it)) if it == SELF and gone and left else None
    grows = said and all(isinstance(one, Pump | Counters) for one in said.effects)
    return said if grows and "its" not in words else None


@SEQUEL.reads("if you (do|pay) , <rest>")
def if_you_do(scene: Scene, rest: Words) -> Said | None:
    effects, inside = _the_deed(scene)
    said = read_sentence(rest, inside) or _about_the_payer(rest, scene, inside)
    if said is None:
        return None
    paid = _around_the_deed(effects, lambda price: once_paid(price, said.effects))
    return _amended(paid, scene, said)


DEED_AGAIN = Phrase[bool]("deed_again")
"""Words that only repeat the sentence before, in place of "do"."""


@DEED_AGAIN.reads(
    "<loose_word:verb> (a card|one or more cards|it|the card|that card) [<destination>]"
)
def deed_again(scene: Scene, verb: str, destination: Fields | None = None) -> bool | None:
    deeds = list(plain_effects(scene.before.effects if scene.before else ()))[-1:]
    verbs = {"put": "move", "return": "move", "exile": "move", "discard": "discard", "cast": "cast"}
    return True if [one.do for one in deeds] == [verbs.get(verb)] else None


@SEQUEL.reads("when you (do|<deed_again> this way) , <rest>")
def when_you_do(scene: Scene, rest: Words, deed_again: bool = True) -> Said | None:
    """An ability of its own, whose targets the first does not need."""
    effects, inside = _the_deed(scene)
    then = read_effects(rest, inside)
    if then is None:
        return None
    return _amended(_around_the_deed(effects, lambda price: once_paid(price, then)), scene)


@PASSAGE.reads_for_horde("when you do , <text>")
def when_you_do_more(scene: Scene, text: Words) -> Said | None:
    """Sentences that speak of its target are a part of that ability."""
    first, *later = split(text, ".") or [[]]
    goes_on = later and all({"it", "its", "that", "they"} & set(one[:2]) for one in later)
    said = when_you_do(scene, text) if goes_on and scene.before and "target" in first else None
    return None if said and any(isinstance(word, Remind) for word in walk(said.effects)) else said


PASSAGE.reads_for_horde("(when|if) you do , choose <text>")(
    lambda scene, text: (
        when_you_do(scene, ["choose", *text]) if scene.before and "•" in text else None
    )
)


@SEQUEL.reads_for_horde("when <words> this way , <rest>")
def when_so(scene: Scene, words: Words, rest: Words) -> Said | None:
    """An ability of its own, for when some of the cards just dealt with were of a kind."""
    effects, inside = _the_deed(scene)
    test = CONDITION.read([*words, "this", "way"], inside)
    if not (isinstance(test, Compare) and isinstance(test.amount, ThisWay)):
        return None
    then = read_effects(rest, inside._replace(that_much=test.amount))
    return _amended(within(effects, (If(condition=test, then=then),)), scene) if then else None


@SEQUEL.reads("if you can't , <rest>")
def if_you_cannot(scene: Scene, rest: Words) -> Said | None:
    before = scene.before
    said = before and not before.inside and read_sentence(rest, before.began or scene)
    if not (before and said):
        return None
    return _amended(once_paid(before.effects, (), said.effects), scene._replace(it=None))


@SEQUEL.reads("otherwise , <rest>")
def or_else(scene: Scene, rest: Words) -> Said | None:
    """After "if you do", of a deed that was no choice."""
    before = scene.before
    if before is None or before.began is None or not before.amends:
        return None
    match before.effects:
        case (price, If(condition=Compare(amount="this way"), otherwise=()) as paid):
            began = before.began._replace(it=before.began.it or scene.itself, x_is=scene.x_is)
            said = read_sentence(rest, began)
            if said and not said.scene.targets:
                return _amended((price, paid.model_copy(update={"otherwise": said.effects})), scene)
    return None


@SEQUEL.reads(
    "(otherwise|if you don't [<deed_again>]|if you didn't <deed_again> this way) , <rest>"
)
def otherwise(scene: Scene, rest: Words, deed_again: bool = True) -> Said | None:
    before = scene.before
    if before is None or before.began is None or len(before.effects) != 1:
        return None
    branch, said = (
        before.effects[0],
        read_sentence(
            rest,
            before.began._replace(
                x_is=scene.x_is, replacing=getattr(before.effects[0], "then", ())
            ),
        ),
    )
    if said is None or not isinstance(branch, If | May) or branch.otherwise or said.scene.targets:
        return None
    then: Effects | None = branch.then
    if isinstance(branch, May) and any(effect.do == "reveal" for effect in branch.then):
        return None  # It could be about the card that was turned up.
    if isinstance(branch, May):
        # What it chose to do but could not, it did not do.
        last = branch.then[-1] if branch.then else None
        if isinstance(last, If) and isinstance(last.condition, Compare) and not last.otherwise:
            then = (*branch.then[:-1], last.model_copy(update={"otherwise": said.effects}))
        else:
            then = once_paid(branch.then, (), said.effects)
    elif any(isinstance(effect, May | If) for effect in branch.then):
        return None  # It could be either's opposite.
    if then is None:
        return None
    both = branch.model_copy(update={"then": then, "otherwise": said.effects})
    return _amended((both,), scene._replace(revealed=scene.revealed and said.scene.revealed))


@SEQUEL.reads(
    "if <condition> , <words> instead",
    "if <condition> , instead <rest:words>",
    "<words> instead if <condition>",
)
def instead(scene: Scene, condition: Condition, words: Words) -> Said | None:
    """One thing, or on a condition more of it. With anything else, what is replaced is in doubt."""
    before = scene.before
    if before is None or before.began is None or before.inside or not before.effects:
        return None
    if "those" in str(condition) or "this way" in str(condition):
        return None  # It is tested before anything is done.
    usual, first = before.effects, before.effects[0]
    it = scene.it if isinstance(first, OnCards) and len(usual) == 1 else before.began.it
    said = read_sentence(words, before.began._replace(replacing=usual, it=it, x_is=scene.x_is))
    if said is None or not said.effects:
        return None
    kinds = [effect.do for effect in said.effects]
    all_there_is = len(usual) == 1 and before.began.before is None and not FOR_SURVIVORS.get()
    if [effect.do for effect in usual] not in (kinds, kinds[:1]) and not all_there_is:
        return None
    then = (_on_the_same_cards(said.effects[0], first), *said.effects[1:])
    if targets_a_card(words) or (scene.targets and _cards(then[0]) != _cards(first)):
        return None
    return _amended((If(condition=condition, then=then, otherwise=usual),), scene)


@SEQUEL.reads("if <condition> , <words> instead", "if <condition> , instead <rest:words>")
def instead_on_other_targets(scene: Scene, condition: Condition, words: Words) -> Said | None:
    """The same deed to other cards, each of the two needing only its own."""
    before = scene.before
    if before is None or before.began is None or before.inside or before.began.targets:
        return None
    if not targets_a_card(words) or {"it", "that", "those"} & set(words) or pointers(condition):
        return None
    then, usual = read_effects(words, before.began), needing(scene.targets, before.effects)
    if not (then and usual) or [one.do for one in then] != [one.do for one in usual]:
        return None
    effects = (If(condition=condition, then=then, otherwise=usual),)
    return _amended(effects, scene._replace(targets=()))


@SEQUEL.reads_for_horde(
    "if <condition> , <words> instead",
    "if <condition> , instead <rest:words>",
    "<words> instead if <condition>",
)
def instead_by_its_target(scene: Scene, condition: Condition, words: Words) -> Said | None:
    """What is done to one of the Horde's cards depends on that card, so it is picked first."""
    before = scene.before
    if before is None or before.inside or scene.that not in (None, SELF) or targets_a_card(words):
        return None
    said = read_sentence(words, scene._replace(replacing=before.effects))
    match before.effects, said.effects if said else ():
        case (Pump(count=1) | Counters(count=1) as usual,), (Pump() | Counters() as better,):
            if usual.cards.side != YOURS or better.cards.match != "those":
                return None
            plain = usual.model_copy(update={"cards": better.cards, "count": None})
            either = If(condition=condition, then=(better,), otherwise=(plain,))
            picked = SingleOut(cards=usual.cards, count=1)
            return _amended((picked, rewritten(either, _that_for_those)), scene)
    return None


def _that_for_those(word: object) -> object:
    if isinstance(word, Cards) and word.terms.pointer == "those":
        return changed(word, match=word.match.replace("those", "that"))
    return word


def _cards(effect: Effect) -> object:
    return getattr(effect, "cards", None)


def _on_the_same_cards(effect: Effect, usual: Effect) -> Effect:
    if isinstance(effect, OnCards) and isinstance(usual, OnCards) and effect.cards.match in _THOSE:
        return effect.model_copy(update={"cards": usual.cards, "count": usual.count})
    return effect


@CLAUSE.reads(
    "~|it deals <amount> damage"
    " [to (it|that (creature|permanent|player) [or (player|planeswalker)])]"
)
def more_damage(scene: Scene, amount: Amount) -> Effects | None:
    match scene.replacing:
        case (Life(do="damage") | Hit() as usual,):
            return (usual.model_copy(update={"amount": amount}),)
    return None


@CLAUSE.reads("create <amount> of those tokens")
def more_tokens(scene: Scene, amount: Amount) -> Effects | None:
    match scene.replacing:
        case (Create() as usual,):
            return (usual.model_copy(update={"count": amount}),)
    return None


def amend_last(scene: Scene, change: Callable[[Effect], Effect | None]) -> Said | None:
    """The sentence before, with what `change` makes of its last effect."""
    before = scene.before
    last = change(before.effects[-1]) if before and before.effects else None
    if before is None or last is None:
        return None
    return Said((*before.effects[:-1], last), scene._replace(last=last), amends=True)


@SEQUEL.reads(
    "(it|they|that creature|the creature|those creatures) can't be regenerated",
    "(a creature|creatures) destroyed this way can't be regenerated",
)
def past_regeneration(scene: Scene) -> Said | None:
    effects = scene.before.effects if scene.before else ()
    if not any(isinstance(word, Destroy) for word in walk(effects)):
        return None
    final = rewritten(
        effects,
        lambda one: (
            one.model_copy(update={"regenerate": False}) if isinstance(one, Destroy) else one
        ),
    )
    return Said(final, scene, amends=True)


@SEQUEL.reads("(it has|they have|the token has|those tokens have|the tokens have) <abilities>")
def token_has(scene: Scene, abilities: Abilities) -> Said | None:
    def change(last: Effect) -> Effect | None:
        token = last.token if isinstance(last, Create) else None
        lists = ("keywords", "triggers", "statics", "unused", "activated")
        if token is None or not abilities.has_only(*lists):
            return None
        more = {field: getattr(token, field) + getattr(abilities, field) for field in lists}
        return last.model_copy(update={"token": token.model_copy(update=more)})

    return amend_last(scene, change)


@SEQUEL.reads(
    "(the token|the tokens|it|they|<loose_word:name>) enters|enter tapped and attacking"
    " [that (player|opponent)]"
)
def enters_attacking(scene: Scene, name: str = "") -> Said | None:
    def change(last: Effect) -> Effect | None:
        token = getattr(last, "token", None)
        meant = isinstance(last, Create) and name in ("", token and token.name.lower())
        return last.model_copy(update={"tapped": True, "attacking": True}) if meant else None

    return amend_last(scene, change)


# The Horde pays any cost.
SEQUEL.reads("the flashback cost is equal to (its|that card's) mana cost")(
    lambda scene: amend_last(scene, lambda last: last)
)
