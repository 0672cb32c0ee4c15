"""What X stands for in a sentence: by "where X is", or as a bound that it compares with."""

from itertools import pairwise

from tablekit_horde.input.reader.scene import Scene, Words
from tablekit_horde.input.reader.speech import (
    VALUE,
)
from tablekit_horde.input.reader.wording import find

_COMPARISONS = {
    "less than or equal to": ("less", ""),
    "greater than or equal to": ("greater", ""),
    "less than": ("less", "minus 1"),
    "greater than": ("greater", "plus 1"),
    "equal to": ("", ""),
}

_AFTER_X = (", then", ", and you", ", and it", ", and ~", ", put", ", reveal")


def take_x(words: Words, scene: Scene) -> tuple[Words, Scene]:
    """A sentence without its ", where X is ...", and a scene that keeps those words."""
    at = find(words, ", where x is")
    if at is None:
        return _bound_as_x(words, scene)
    value = words[at + 4 :]
    ends = (find(value, joint) for joint in _AFTER_X)
    end = min((end for end in ends if end is not None), default=len(value))
    return words[:at] + value[end:], scene._replace(x=None, x_is=value[:end])


def _bound_as_x(words: Words, scene: Scene) -> tuple[Words, Scene]:
    """ "With power less than ~'s power" is "with power X or less", where X is one less."""
    if "with" not in words or find(words, "toughness greater than its power"):
        return words, scene
    if equal := find(words, "with equal or lesser"):
        lesser = [*words[: equal + 1], *words[equal + 3 :]]
        bounded, here = _bound_as_x(lesser, scene)
        return (bounded, here._replace(x_is=here.x_is[:-2])) if here.x_is else (words, scene)
    at = find(words, "with lesser")
    if at and scene.it and not has_x(words):
        measure = words[at + 2 : at + 3 + (words[at + 2 : at + 3] == ["mana"])]
        words = [*words[: at + 1], *measure, "x", "or", "less", *words[at + 2 + len(measure) :]]
        that = ["that", "creature's"] if scene.it.match == "that" else ["~'s"]
        known = scene.it.terms.pointer in ("self", "that") and scene.last is None
        return words, scene._replace(
            x=None, x_is=[*that, *measure, "minus", "1"] if known else None
        )
    if "than" not in words and "equal" not in words:
        return words, scene
    for comparison, (way, change) in _COMPARISONS.items():
        at = find(words, comparison)
        if at and words[at - 1] in ("power", "toughness", "value") and "with" in words[at - 3 : at]:
            value = words[at + len(comparison.split()) :]
            then = scene.before.inside if scene.before and words[1:3] == ["you", "do"] else None
            for _, rest in VALUE.openings(value, (then or scene)._replace(it=None))[:1]:
                x_is = value[: len(value) - len(rest)] + change.split()
                if not has_x(words):
                    return [*words[:at], "x", *["or", way] * bool(way), *rest], scene._replace(
                        x=None, x_is=x_is
                    )
    return words, scene


def bounds_by_x(words: Words) -> bool:
    return any(find(words, run) is not None for run in ("x or", "value x", "power x"))


def has_x(words: Words) -> bool:
    return any("x" in word.replace("+", "").replace("-", "").split("/") for word in words)


def _without_it(scene: Scene) -> Scene:
    """ "That creature" before any clause can only be the one that set the trigger off."""
    x_is = scene.x_is or []
    return (
        scene
        if "its" not in x_is and scene.last is None and x_is[-2:] == ["minus", "1"]
        else scene._replace(it=None, that=None)
    )


def with_x(words: Words, scene: Scene) -> Scene:
    if scene.x_is is None:
        return scene
    # With other cards in the sentence, "its" may not be the scene's "it".
    alone = not any(
        word in ("target", "each", "another") and noun not in ("opponent", "player", ",", "and")
        for word, noun in pairwise(words)
    )
    return scene._replace(x=VALUE.read(scene.x_is, scene if alone else _without_it(scene)))
