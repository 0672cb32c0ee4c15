"""How a line of static abilities is read: each sentence in the light of those before it."""

from tablekit_horde.input.reader.grammar.permanents.statics import SENTENCE, conditional
from tablekit_horde.input.reader.grammar.terms.conditions import negated
from tablekit_horde.input.reader.scene import (
    Abilities,
    Scene,
    Words,
)
from tablekit_horde.input.reader.speech import STATIC, VALUE
from tablekit_horde.input.reader.variable import take_x
from tablekit_horde.input.reader.wording import find, split
from tablekit_horde.rules.cards import (
    SELF,
    Compare,
    If,
    Recast,
    Trigger,
)

_PHANTOM = (
    "if damage would be dealt to ~ , prevent that damage . remove a +1/+1 counter from ~",
    "if ~ would be dealt damage , prevent that damage and remove a +1/+1 counter from it",
)


def _otherwise(before: Abilities, words: Words, scene: Scene) -> Abilities | None:
    conditions = {static.condition for static in before.statics}
    only = conditions.pop() if len(conditions) == 1 and before.has_only("statics") else None
    opposite, static = only and negated(only), STATIC.read(words, scene)
    return conditional(static, opposite) if static and opposite else None


def _with_one_x(has: Abilities) -> Abilities:
    """Each trigger would ask for X anew, so those that need it as the card enters are one."""
    match has.triggers:
        case (
            Trigger(condition=None) as first,
            Trigger(condition=Compare(amount="x") as test) as second,
        ):
            more = If(condition=test, then=second.effects)
            return has._replace(
                triggers=(first.model_copy(update={"effects": (*first.effects, more)}),)
            )
    return has


def _once_recast(before: Abilities, words: Words, scene: Scene) -> Abilities | None:
    recast = [one.cards for one in before.statics if isinstance(one, Recast)]
    static = STATIC.read(words, scene) if recast == [SELF] else None
    return static and conditional(static, Compare(amount="cast from graveyard"))


def read_static(words: Words, scene: Scene) -> Abilities | None:
    """What a line of static abilities gives, if all of it is understood."""
    if " ".join(words).removesuffix(" .") in _PHANTOM:
        return Abilities(keywords=("phantom",))
    found, about, scene = Abilities(), None, scene._replace(standing=True)
    if (at := find(words, ". it's still")) is not None:
        words = [*words[:at], "that's", *words[at + 2 :]]
    for sentence in split(words, "."):
        if sentence[0] == "each" and sentence[-3:] == ["type", "with", "it"]:
            sentence[-1] = "~"  # As a boost's amounts see it.
        # "It" can be nothing else, in a sentence about the card itself.
        own = "~" in sentence or "~'s" in sentence[:4]
        worn = scene.host if {"enchanted", "equipped"} & set(sentence[:4]) else None
        entering = own and "enters" in sentence
        sentence, here = take_x(
            sentence, scene._replace(entering=entering, it=SELF if own else worn)
        )
        if here.x_is:
            here = here._replace(x=VALUE.read(here.x_is, here))
        if sentence[:2] == ["otherwise", ","]:
            more = _otherwise(found, sentence[2:], here._replace(it=about))
        elif sentence[:4] == ["if", "you", "do", ","]:
            more = _once_recast(found, sentence[4:], here._replace(it=SELF, entering=True))
        else:
            more, about = SENTENCE.read(sentence, here), here.it
        if more is None:
            return None
        found = _with_one_x(found.joined(more))
    return found if words else None
