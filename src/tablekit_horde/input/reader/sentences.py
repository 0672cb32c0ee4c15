"""How clauses make an ability: "then", "you may", "if you do", "where X is", and modes.

Clauses are read from left to right, each in the scene that the ones before it leave.
"""

from tablekit_horde.input.reader.amounts import CONDITION, NUMBER, VALUE
from tablekit_horde.input.reader.players import CLAUSE
from tablekit_horde.input.reader.scene import Effects, Scene
from tablekit_horde.input.reader.targets import (
    looks_at_its_target,
    needing,
    other_is_plain,
    targets_of,
)
from tablekit_horde.input.reader.wording import split
from tablekit_horde.rules.cards import (
    Cards,
    Choose,
    Compare,
    Condition,
    Count,
    Create,
    Destroy,
    DrawDiscardMill,
    Effect,
    If,
    Life,
    May,
    Move,
    OnCards,
    Sacrifice,
)

Words = list[str]

_JOINTS = ([",", "then"], [",", "and"], ["and"], [","])
# Each verb of `players` that can follow another and share its subject.
_VERBS = "create discard draw exile gain get lose mill put return sacrifice"
_GOING_ON = frozenset(f"{verb}s" for verb in _VERBS.split())
_IF_DONE = (["if", "you", "do", ","], ["when", "you", "do", ","])
_IF_NOT_DONE = ["if", "you", "can't", ","]
_UNTIL = ["until", "end", "of", "turn"]


class _Unread(Exception):
    """Some part of the ability is not understood, so none of it is."""


def read_effects(words: Words, scene: Scene) -> Effects | None:
    """What `words` do, if all of them are understood."""
    try:
        if words[:1] == ["choose"] and words[2:4] == ["—", "•"]:
            return _modes(words, scene)
        return _ability(words, scene)
    except _Unread:
        return None


def take_x(words: Words, scene: Scene) -> tuple[Words, Scene]:
    """`words` without their ", where X is ...", and a scene that knows that X."""
    for at in range(len(words)):
        if words[at : at + 4] == [",", "where", "x", "is"]:
            value, *_ = split(words[at + 4 :], ".") or [[]]
            # With other cards in the sentence, "its" may not be the scene's "it".
            alone = not {"target", "each", "another"} & set(words[:at])
            x = VALUE.read(value, scene if alone else scene._replace(it=None))
            if x is not None:
                return words[:at] + words[at + 4 + len(value) :], scene._replace(x=x)
    return words, scene


def take_condition(words: Words, scene: Scene) -> tuple[Condition | None, Words]:
    """The condition of an opening "if ...," and the words after it; else None and all the words."""
    if words[:1] == ["if"]:
        for end, condition in CONDITION.openings(words[1:], scene).items():
            if words[end + 1 : end + 2] == [","]:
                return condition, words[end + 2 :]
    return None, words


def _modes(words: Words, scene: Scene) -> Effects:
    count = NUMBER.read(words[1:2], scene)
    modes = tuple(_ability(mode, scene) for mode in split(words[3:], "•"))
    if not count or count > len(modes):
        raise _Unread
    return (Choose(modes=modes, count=count),) if any(modes) else ()


def _ability(words: Words, scene: Scene) -> Effects:
    if not other_is_plain(words, scene):
        raise _Unread
    words, scene = take_x(words, scene)
    sentences = split(words, ".")
    if not sentences:
        raise _Unread
    if "instead" in words:
        return _instead(sentences, scene)
    effects: Effects = ()
    while sentences:
        sentence, sequel = sentences.pop(0), []
        # Where more follows an "if you do", nothing shows how far it reaches.
        if len(sentences) == 1 and sentences[0][:4] in (*_IF_DONE, _IF_NOT_DONE):
            sequel = sentences.pop()
        more, scene = _sentence(sentence, sequel, scene)
        effects += more
    aimed = needing(scene.targets, effects)
    if aimed is None:
        raise _Unread
    return aimed


def _instead(sentences: list[Words], scene: Scene) -> Effects:
    """One thing, or on a condition more of it. With anything else, what is replaced is in doubt."""
    if len(sentences) != 2 or any("target" in sentence for sentence in sentences):
        raise _Unread
    words = sentences[1]
    at = words.index("instead") if "instead" in words else 0
    if words[at : at + 2] == ["instead", "if"]:
        words = [*words[at + 1 :], ",", *words[:at]]
    condition, words = take_condition([word for word in words if word != "instead"], scene)
    usual, then = _clauses(sentences[0], scene)[0], _clauses(words, scene)[0]
    if not (condition and then and [effect.do for effect in usual] == [then[0].do]):
        raise _Unread
    return (If(condition=condition, then=then, otherwise=usual),)


def _sentence(words: Words, sequel: Words, scene: Scene) -> tuple[Effects, Scene]:
    """One sentence, with the `sequel` that begins "if you do" or "if you can't"."""
    words = words[1:] if words[:1] == ["then"] else words
    if words[:5] == [*_UNTIL, ","]:
        words = words[5:] + _UNTIL
    if words[:3] == ["its", "controller", "may"] and scene.controller == "horde":
        words = ["you", *words[2:]]
    condition, words = take_condition(words, scene)
    if condition:
        effects, after = _sentence(words, sequel, scene)
        effects = (If(condition=condition, then=effects),) if effects else ()
    elif "unless" in words and not sequel:
        effects, after = _unless_paid(words, scene)
    elif words[:2] == ["you", "may"] and sequel[:4] != _IF_NOT_DONE:
        deed = words[3:] if words[2:3] == ["have"] else words[2:]
        effects, after = _if_you_do(deed, sequel, scene)
        # "You may return up to one" is one decision.
        decided = len(effects) == 1 and isinstance(effects[0], May) and not effects[0].otherwise
        effects = effects if decided or not effects else (May(then=effects),)
    else:
        effects, after = _if_you_do(words, sequel, scene)
        if not sequel:
            return effects, after
    # After something that may not have happened, no word can point back.
    return effects, Scene(
        scene.traits,
        scene.itself,
        player=scene.player,
        hordes_turn=scene.hordes_turn,
        targets=after.targets,
    )


def _unless_paid(words: Words, scene: Scene) -> tuple[Effects, Scene]:
    at = words.index("unless")
    price = CLAUSE.read(words[at + 1 :], scene)
    if price is None or words[at + 1 : at + 3] != ["you", "pay"]:
        raise _Unread
    effects, after = _clauses(words[:at], scene)
    return (May(then=price, otherwise=effects),), after


def _if_you_do(words: Words, sequel: Words, scene: Scene) -> tuple[Effects, Scene]:
    effects, scene = _clauses(words, scene)
    if not sequel:
        return effects, scene
    done = sequel[:4] in _IF_DONE
    match effects:
        case () | (Life(who="horde"),) | (DrawDiscardMill(do="draw", who="horde"),) if done:
            then, scene = _sequel(sequel, scene)
            return effects + then, scene
        case (
            Sacrifice(who="horde", count=1 | None)
            | DrawDiscardMill(do="discard", who="horde", count=1),
        ):
            then, scene = _sequel(sequel, scene._replace(last=None))
            test = Compare(amount="this way", at_most=None if done else 0)
            return (*effects, If(condition=test, then=then)), scene
    raise _Unread


def _sequel(words: Words, scene: Scene) -> tuple[Effects, Scene]:
    """After "when you do" comes an ability of its own, whose targets the first does not need."""
    if words[0] == "if":
        return _clauses(words[4:], scene)
    return _ability(words[4:], scene._replace(targets=())), scene


def _clauses(words: Words, scene: Scene) -> tuple[Effects, Scene]:
    effects: Effects = ()
    while True:
        if words and words[0] in _GOING_ON:
            words = ["ditto", *words]
        more, rest = _longest_clause(words, scene)
        clause, words = words[: len(words) - len(rest)], rest
        if more and looks_at_its_target(clause):
            raise _Unread
        effects += more
        scene = _after(more, scene)._replace(targets=scene.targets + targets_of(clause, more))
        if not words:
            return effects, scene


def _longest_clause(words: Words, scene: Scene) -> tuple[Effects, Words]:
    for end, effects in sorted(CLAUSE.openings(words, scene).items(), key=lambda found: -found[0]):
        if end == len(words):
            return effects, []
        for joint in _JOINTS:
            if words[end : end + len(joint)] == joint and words[end + len(joint) :]:
                return effects, words[end + len(joint) :]
    raise _Unread


def _after(effects: Effects, scene: Scene) -> Scene:
    """The scene that a clause leaves."""
    if not effects:
        return scene._replace(subject="horde")
    last = effects[-1]
    who = getattr(last, "who", None)
    it, controller = scene.it, scene.controller
    if isinstance(last, Create | OnCards | May | If | Choose) or (it and it.match == "those"):
        it = _cards_of(last) if len(effects) == 1 else None
        one_of_theirs = isinstance(last, OnCards) and last.cards.side == "survivors"
        controller = "survivor" if one_of_theirs and getattr(last, "count", None) == 1 else None
    return scene._replace(
        it=it,
        controller=controller,
        subject=who,
        player=who if who in ("survivor", "defender") else scene.player,
        # X is counted once, but the program would count it again for each effect.
        x=scene.x if scene.x == "x" or _leaves_alone(last, scene) else None,
        that_much=None,
        last=last,
    )


def _cards_of(effect: Effect) -> Cards | None:
    """What "it" or "they" means after `effect`, if those are the Horde's and on the battlefield."""
    match effect:
        case Create(who="horde") | Move(to="battlefield", who=None):
            return Cards(match="those")
        case Move() | Destroy() | Sacrifice():
            return None
        case OnCards(cards=Cards(side="horde") as cards):
            return cards if cards.terms.pointer else Cards(match="those")
    return None


def _leaves_alone(effect: Effect, scene: Scene) -> bool:
    on_the_battlefield = isinstance(scene.x, Count) and scene.x.count.zone == "battlefield"
    return on_the_battlefield and isinstance(effect, Life | DrawDiscardMill)
