"""Sentences about each player that come to another thing for each: "each opponent who can't".

Such a sentence is read as one about "that player", and is done for each Survivor in turn.
"""

from collections.abc import Iterator, Sequence

from tablekit_horde.input.reader.grammar.actions.effects import VICTIM, Victim
from tablekit_horde.input.reader.grammar.compounds.opponents import they_may
from tablekit_horde.input.reader.grammar.terms.amounts import TERM
from tablekit_horde.input.reader.grammar.terms.conditions import CONDITIONS
from tablekit_horde.input.reader.phrase import Phrase
from tablekit_horde.input.reader.pointing import forgetting
from tablekit_horde.input.reader.scene import (
    EACH_OPPONENT,
    OPPONENT,
    THAT_OPPONENT,
    YOU,
    YOURS,
    Effects,
    Said,
    Scene,
    Words,
)
from tablekit_horde.input.reader.sentences import left_inside, read_sentence
from tablekit_horde.input.reader.speech import (
    CLAUSE,
    CONDITION,
    COUNTED,
    FORM,
    PASSAGE,
    SECOND_TRY,
)
from tablekit_horde.input.reader.targets import changed, needing, plain_effects, targets_a_card
from tablekit_horde.rules.cards import AnyOf, Destroy, ForEachSurvivor, Move, Tap
from tablekit_horde.rules.cards.amounts import (
    Amount,
    Ask,
    Compare,
    Condition,
    Confirm,
    Sum,
    ThisWay,
)
from tablekit_horde.rules.cards.base import walk
from tablekit_horde.rules.cards.compound import Choose, Effect, If, May
from tablekit_horde.rules.cards.effects import Life
from tablekit_horde.rules.cards.keeping import NoteAmount
from tablekit_horde.rules.cards.phrases import condition_phrase, kind_phrase, one_phrase
from tablekit_horde.rules.cards.selectors import Cards, Who

_AS_YOU = {"controls": "control", "has": "have", "their": "your", "they": "you", "them": "you"}
_AS_ONE = {"control": "controls", "have": "has"}
_DEEDS = {"discard": "discard", "discard hand": "discard", "sacrifice": "sacrifice"}
_ONE_SURVIVOR = (OPPONENT, THAT_OPPONENT, "defender")

EVERYONE = Phrase[bool]("everyone")
"""Whether the Horde is one of them."""
EVERYONE.means(False, "each (opponent|other player)")
EVERYONE.means(True, "each player")


def _as_you(words: Words) -> Words:
    text = " ".join(words).replace("that player's", "your").replace("that player", "you")
    return words if '"' in text else [_AS_YOU.get(word, word) for word in text.split()]


def _in_turn(scene: Scene, words: Words, horde_too: bool, *, only_them: bool) -> Said | None:
    """With `only_them`, nothing in the sentence may be meant to happen just once."""
    effects: Effects = ()
    for who in (YOU, THAT_OPPONENT) if horde_too else (THAT_OPPONENT,):
        one = scene._replace(player=who, subject=None, targets=())
        said = read_sentence(_as_you(words) if who == YOU else words, one)
        done = said and needing(said.scene.targets, said.effects)
        if not done or (only_them and not _is_all_about(who, done)):
            return None
        effects += done if who == YOU else (ForEachSurvivor(then=done),)
    # What follows may speak of the creatures that it took from each.
    takes = said and not horde_too and any(one.do == "seize" for one in plain_effects(said.effects))
    inside = left_inside(said) if said and takes else None
    return Said(effects, forgetting(scene)._replace(player=None), inside)


def _is_all_about(who: Who, effects: Effects) -> bool:
    def is_about(effect: Effect) -> bool:
        if isinstance(effect, If):
            return _is_all_about(who, effect.then + effect.otherwise)
        cards = getattr(effect, "cards", None)
        own = cards and (cards.side == YOURS if who == YOU else cards.whose == who)
        return bool(effect.do == "note" or getattr(effect, "who", None) == who or own)

    return all(map(is_about, effects))


def _who(words: Words, scene: Scene) -> Iterator[tuple[Words, Words]]:
    """Each way to read "who ..." or "with ..." as a condition on that player, and the rest."""
    if words[:1] in (["who"], ["with"]):
        verb = [_AS_ONE.get(word, word) for word in words[1:2]]
        test = ["that", "player", *["has"] * (words[0] == "with"), *verb, *words[2:]]
        for _, rest in CONDITIONS.openings(test, scene._replace(player=THAT_OPPONENT)):
            yield ["if", *test[: len(test) - len(rest)], ","], rest
    else:
        yield [], words


@SECOND_TRY.reads_for_horde("for <everyone> <rest>")
def for_each_player(scene: Scene, everyone: bool, rest: Words) -> Said | None:
    for test, then in _who(rest, scene):
        if then[:1] == [","]:
            return _in_turn(scene, test + then[1:], everyone, only_them=False)
    return None


@SECOND_TRY.reads_for_horde("<words> for <everyone> <rest>")
def once_for_each_player(scene: Scene, words: Words, everyone: bool, rest: Words) -> Said | None:
    one_clause = bool(CLAUSE.read(words, scene)) and not targets_a_card(words)
    tests = [test for test, more in _who(rest, scene) if not more]
    return (
        _in_turn(scene, tests[0] + words, everyone, only_them=False)
        if tests and one_clause
        else None
    )


@SECOND_TRY.reads_for_horde("[<words> to] <everyone> <rest>", "<words> to <everyone>")
def each_player(
    scene: Scene, everyone: bool, words: Sequence[str] = (), rest: Sequence[str] = ()
) -> Said | None:
    if {"if", "may", "then"} & set(words) or "each player" in " ".join(rest):
        return None
    for test, then in _who(list(rest), scene):
        sentence = [*test, *words, *["to"] * bool(words), "that", "player", *then]
        if said := _in_turn(scene, sentence, everyone, only_them=True):
            return said
    return None


@COUNTED.reads_for_horde("[your] opponent|opponents <rest>")
def opponents_who(scene: Scene, rest: Words) -> Amount | None:
    tests = [test for test, more in _who(rest, scene) if not more]
    test = CONDITIONS.read(tests[0][1:-1], scene._replace(player=THAT_OPPONENT)) if tests else None
    if test is None or not any(getattr(word, "whose", None) for word in walk(test)):
        return None
    asked = Ask(ask=f"For how many Survivors is it so that {condition_phrase(test)}?")
    return Sum(sum=(asked,), most="survivors")


@PASSAGE.reads_for_horde(
    "for <everyone> , choose <words> . <dealt_with> (them|(those|the chosen) (<trait>|cards))",
    "for <everyone> , choose <words> . put those cards <rest>",
)
def chosen_for_each(
    scene: Scene,
    everyone: bool,
    words: Words,
    dealt_with: Destroy | Move | Tap | None = None,
    rest: Sequence[str] = (),
    trait: str = "",
) -> Said | None:
    verb = "put" if dealt_with is None else "exile" if dealt_with.do == "move" else dealt_with.do
    return _in_turn(scene, [verb, *words, *rest], everyone, only_them=False)


@PASSAGE.reads_for_horde(
    "<everyone> flips a coin . <everyone:again> whose coin comes up <loose_word:side> <rest>"
)
def each_flips(scene: Scene, everyone: bool, again: bool, side: str, rest: Words) -> Said | None:
    words = [*f"flip a coin , then if it comes up {side} , that player".split(), *rest]
    return _in_turn(scene, words, everyone, only_them=False)


# What a player did, or could not.


def _just_told(scene: Scene, player: Who) -> str | None:
    """The verb of the order that the player has just been given."""
    last = scene.last
    told = getattr(last, "who", None) in (player, "each player") or (
        player != YOU and getattr(last, "who", None) in (*_ONE_SURVIVOR, EACH_OPPONENT)
    )
    return _DEEDS.get(last.do) if last and told else None


@CONDITION.reads_for_horde("<player> can't")
def could_not(scene: Scene, player: Who) -> Condition | None:
    verb = _just_told(scene, player)
    if verb is None or getattr(scene.last, "count", 1) != 1:
        return None
    if player == YOU:
        to_all = getattr(scene.last, "who", None) == "each player"
        return Compare(amount="this way", at_most=0) if to_all else None
    return Confirm(ask=f"Did that Survivor have nothing to {verb}?")


@CONDITION.reads_for_horde(
    "<player> (discards|discarded|sacrifices|sacrificed|<did_not> (discard|sacrifice)) a|an <sort>"
    " this way"
)
def did_so(scene: Scene, player: Who, sort: str, did_not: bool = False) -> Condition | None:
    verb, cards = _just_told(scene, player), Cards(match=sort)
    if verb is None or scene.piecemeal:
        return None
    if player == YOU:
        amount = ThisWay(this_way="discarded" if verb == "discard" else "sacrificed", cards=cards)
        return Compare(amount=amount, at_most=0 if did_not else None)
    kind = kind_phrase(changed(cards, zone="hand") if verb == "discard" else cards, plural=False)
    return Confirm(ask=f"Did that Survivor {verb} {f'no {kind}' if did_not else one_phrase(kind)}?")


@CONDITION.reads_for_horde("<player> do|does")
def could(scene: Scene, player: Who) -> Condition | None:
    verb = _just_told(scene, player) if player in _ONE_SURVIVOR else None
    question = f"Did that Survivor have something to {verb}?"
    return Confirm(ask=question, default=True) if verb else None


DID_NOT = Phrase("did_not", {"didn't": True, "doesn't": True}.get)


TERM.reads("the|that damage", "the amount of damage (it|~) dealt to that player")(
    lambda scene: scene.that_much if scene.that_much == "that much" else None
)
TERM.reads("the difference")(lambda scene: scene.difference)


@VICTIM.reads_for_horde("each other opponent")
def the_other_opponents(scene: Scene) -> Victim | None:
    def hit(amount: Amount) -> Effects:
        in_all = Sum(sum=("survivors", -1), per=amount)
        return (Life(do="damage", who=OPPONENT, amount=in_all),)

    return hit if scene.player in _ONE_SURVIVOR else None


# Choices.


def _offer(scene: Scene, who: Who, choices: list[Words]) -> Said | None:
    """The player takes the first of the choices, or else the next. The last is what is left."""
    theirs = forgetting(scene)._replace(player=THAT_OPPONENT, it=scene.it, targets=())
    each = [read_sentence(words, theirs) for words in choices]
    if who not in _ONE_SURVIVOR or not all(one and not one.scene.targets for one in each):
        return None
    *offers, effects = [one.effects for one in each if one]
    for offer in reversed(offers):
        effects = (May(who=who, then=offer, otherwise=effects),)
    return Said(effects, forgetting(scene))


@FORM.reads_for_horde("<player> faces a villainous choice — <words> , or <rest>")
def villainous_choice(scene: Scene, player: Who, words: Words, rest: Words) -> Said | None:
    return _offer(scene, player, [words, rest])


@SECOND_TRY.reads_for_horde(
    "<player> <words> unless (they|that player) <words:first> or <rest:second>"
)
def unless_either(
    scene: Scene, player: Who, words: Words, first: Words, second: Words
) -> Said | None:
    choices = [["that", "player", *deed] for deed in (first, second, words)]
    return None if {"then", "and", "if"} & set(words) else _offer(scene, player, choices)


FORM.reads_for_horde("any opponent may <rest>")(
    lambda scene, rest: they_may(scene, THAT_OPPONENT, rest)
)


# Votes. The Horde's is at random, and `noted` is how many the first choice has.

_VOTERS = Sum.model_construct(sum=("survivors", 1))


@PASSAGE.reads_for_horde(
    "starting with you , each player votes for <loose_word:first> or <loose_word:second>"
)
def vote(scene: Scene, first: str, second: str) -> Said:
    def counting(own: str) -> Effects:
        asked = Ask(ask=f"The Horde votes for {own}. How many Survivors vote for {first}?")
        theirs = Sum(sum=(asked,), most="survivors")
        return (NoteAmount(amount=Sum(sum=(theirs, int(own == first)))),)

    effects = (Choose(modes=(counting(first), counting(second))),)
    return Said(effects, forgetting(scene)._replace(ballot=(first, second)))


@COUNTED.reads("<loose_word:choice> vote|votes")
def votes(scene: Scene, choice: str) -> Amount | None:
    if choice not in scene.ballot:
        return None
    return (
        "noted" if choice == scene.ballot[0] else Sum(sum=(_VOTERS, Sum(sum=("noted",), times=-1)))
    )


@CONDITION.reads("<loose_word:choice> gets more votes [or <tied>]")
def wins_the_vote(scene: Scene, choice: str, tied: bool = False) -> Condition | None:
    own = votes(scene, choice)
    lead = own and Sum(sum=(own, own, Sum(sum=(_VOTERS,), times=-1)))
    return Compare(amount=lead, at_least=0 if tied else 1) if lead else None


TIED = Phrase[bool]("tied")
TIED.means(True, "the vote is tied")


@CONDITION.reads_for_horde("that player <words>", last=True)
def of_the_horde(scene: Scene, words: Words) -> Condition | None:
    """In each player's step, "that player" is the Horde too."""
    return CONDITION.read(["you", *_as_you(words)], scene) if scene.player == YOU else None


@CONDITION.reads_for_horde("a player <words>", last=True)
def of_anyone(scene: Scene, words: Words) -> Condition | None:
    own = None if {"you", "your"} & set(words) else CONDITION.read(["you", *_as_you(words)], scene)
    theirs = own and CONDITION.read(["an", "opponent", *words], scene)
    return AnyOf(any=(own, theirs)) if own and theirs else None


COUNTED.reads_for_horde("1 damage dealt to (them|that player)")(
    lambda scene: scene.that_much if scene.player == "defender" and not scene.last else None
)
