"""How an ability is read: sentence by sentence and clause by clause, from left to right.

Each is read in the scene that the ones before it leave.
"""

import re
from collections.abc import Iterator
from contextvars import ContextVar
from itertools import count, pairwise, starmap

from tablekit_horde.input.reader.own import is_own_business, is_sound
from tablekit_horde.input.reader.parts import Part, understood_part
from tablekit_horde.input.reader.pointing import after, forgetting
from tablekit_horde.input.reader.scene import FOR_SURVIVORS, YOU, Effects, Said, Scene, Words
from tablekit_horde.input.reader.speech import (
    CLAUSE,
    COUNTED,
    FORM,
    LAST_RESORT,
    PASSAGE,
    SECOND_TRY,
    SEQUEL,
)
from tablekit_horde.input.reader.sums import for_each
from tablekit_horde.input.reader.targets import (
    has_no_own_other,
    looks_at_its_target,
    needing,
    other_is_plain,
    plain_effects,
    sparing_the_first,
    targets_of,
)
from tablekit_horde.input.reader.this_way import counts_for_each_player, touched_by
from tablekit_horde.input.reader.variable import bounds_by_x, has_x, take_x, with_x
from tablekit_horde.input.reader.wording import find
from tablekit_horde.rules.cards import (
    Choose,
    Delay,
    ForEach,
    ForEachSurvivor,
    If,
    Life,
    May,
    Move,
    NoteAmount,
    Remind,
    Repeat,
    walk,
)

_JOINTS = ([",", "and", "then"], [",", "then"], [",", "and"], ["and", "then"], ["and"], [","])
# Each verb of a deed that can follow another and share its subject.
_VERBS = "create discard draw exile gain get lose mill put return reveal sacrifice shuffle"
_GOING_ON = frozenset(f"{verb}s" for verb in _VERBS.split())

_TAKEN = re.compile(r"if you (?:didn't|don't) put a card [a-z ]* this way ,")

_THIS_WAY = re.compile(r"(destroyed|discarded|exiled|milled|sacrificed)(?: an? [a-z ]+?)? this way")

_PRICE = re.compile(r"the (sacrificed|discarded) |sacrifice an?\w* creature .* that creature's")
_WORTH_ANOTHER_TRY = frozenset({"way", "sacrifice", "sacrificed", "discarded", "copy"})
_MOST_TRIES = 200
_TRIES: ContextVar[Iterator[int] | None] = ContextVar("tries", default=None)


class _Tangled(Exception):
    """A sentence holds so many others that trying each way to read them would never end."""


def read_effects(words: Words, scene: Scene) -> Effects | None:
    """What the sentences of one ability do.

    One that is not understood is a `Remind`, if the others do not depend on it. Else none is read.
    """
    effects = _read_effects(words, scene)
    if _WORTH_ANOTHER_TRY.isdisjoint(words) or _is_whole(effects):
        return effects
    return next(filter(_is_whole, starmap(_read_effects, _other_ways(words, scene))), effects)


def _other_ways(words: Words, scene: Scene) -> Iterator[tuple[Words, Scene]]:
    text = " ".join(words)
    verbs = {*_THIS_WAY.findall(text), *(verb or "sacrificed" for verb in _PRICE.findall(text))}
    if verbs:
        yield words, scene._replace(looked_back_at=frozenset(verbs))
    # The program can copy only the Horde's cards, so of any graveyard's it takes one of those.
    if (at := find(words, "from a graveyard")) and "copy" in words and not FOR_SURVIVORS.get():
        yield [*words[: at + 1], "your", *words[at + 2 :]], scene


def _is_whole(effects: Effects | None) -> bool:
    return effects is not None and not any(isinstance(word, Remind) for word in walk(effects))


def _read_effects(words: Words, scene: Scene) -> Effects | None:
    if not words:
        return None
    others_are_plain = other_is_plain(words, scene)
    exiles = scene.exiles or "exile" in words or "exiles" in words
    scene = scene._replace(before=None, targets=(), exiles=exiles)
    parts: list[Part] = []
    while words:
        if parts and getattr(parts[-1].words[-1], "ends_the_line", False) and scene.before:
            scene = scene._replace(before=scene.before._replace(amends=False))
        said, rest = _next(words, scene)
        sentence, words = words[: len(words) - len(rest)], rest
        if FOR_SURVIVORS.get() and not (said and is_sound(said.effects)):
            said = None
            if is_own_business(sentence, scene):
                parts.append(Part(sentence, ()))
                scene = forgetting(scene)._replace(before=None, revealed=False)
                continue
        if said is None:
            parts.append(Part(sentence, None))
            scene = forgetting(scene)._replace(
                itself=None, player=None, before=None, revealed=False
            )
            continue
        began = scene
        if _asks_what_was_taken(words):
            said = _counting_picks(said)
        if said.amends and scene.before:
            sentence, began = parts.pop().words + sentence, scene.before.began or scene
        parts.append(Part(sentence, said.effects))
        scene = said.scene._replace(
            before=said._replace(began=began), x_is=None, for_the_turn=False, replacing=()
        )
    effects = understood_part(parts)
    if effects and scene.is_spell and not others_are_plain:
        effects = sparing_the_first(effects)
    if effects is None or not (others_are_plain or has_no_own_other(effects)):
        return None
    return needing(scene.targets, effects)


def _asks_what_was_taken(later: Words) -> bool:
    """Whether a sentence after the next looks back to what this one puts somewhere."""
    return (
        "way" in later and "." in later and bool(_TAKEN.search(" ".join(later[later.index(".") :])))
    )


def _counting_picks(said: Said) -> Said:
    match said.effects:
        case (May(then=(Move(),) as taking, otherwise=()) as may,) if said.scene.x != "noted":
            counting = may.model_copy(update={"then": (*taking, NoteAmount(amount="this way"))})
            scene = said.scene._replace(counted_picks=True)
            return Said((NoteAmount(amount=0), counting), scene)
    return said


def _next(words: Words, scene: Scene) -> tuple[Said | None, Words]:
    """The first sentence or passage of `words`, and the words after it."""
    for passage, rest in PASSAGE.openings(words, scene):
        if rest[:1] in ([], ["."]):
            return passage, rest[1:]
    end = words.index(".") if "." in words else len(words)
    sentence, scene = take_x(words[:end], scene)
    before, rest = scene.before, words[end + 1 :]
    if scene.x_is:
        uses = sum(has_x([word]) for word in sentence + rest[: find(rest, "where x is")])
        scene = scene._replace(x_again=uses > 1 or bounds_by_x(sentence))
    if before and (sequel := SEQUEL.read(sentence, scene)):
        return sequel, rest
    if said := read_sentence(sentence, scene):
        # Where more follows an "if you do", nothing shows how far that reaches.
        in_doubt = before and before.amends and before.inside and said.effects
        return None if in_doubt and _may_not_happen(before) else said, rest
    return _inside(sentence, scene), rest


def _may_not_happen(said: Said | None) -> bool:
    return not (said and said.effects) or said.effects[-1].do in ("if", "may", "choose")


def _inside(words: Words, scene: Scene) -> Said | None:
    """A sentence that speaks of what may not have happened, and so happens only with it."""
    before = scene.before
    # "If you can't" and its kin could be about either the choice or the deed.
    if before is None or before.inside is None or words[:1] == ["otherwise"]:
        return None
    if words[:2] == ["if", "you"] and words[3:4] == [","]:
        return None
    if words[:1] == ["if"] and any(isinstance(word, Delay) for word in walk(before.effects)):
        return None  # It could be tested now or then.
    inside = before.inside._replace(x_is=scene.x_is, x_again=scene.x_again)
    said = (SEQUEL.read(words, inside) if inside.before else None) or read_sentence(words, inside)
    if said is None or (said.amends and inside.before is None):
        return None
    dropped = len(inside.before.effects) if said.amends and inside.before else 0
    if "rest" in words and (effects := _after_the_look(before.effects, said.effects)):
        return Said(effects, scene, amends=True)
    effects = within(before.effects, said.effects, dropped)
    after_it = scene._replace(targets=said.scene.targets)
    return Said(effects, after_it, left_inside(said), amends=True)


def _after_the_look(effects: Effects, more: Effects) -> Effects | None:
    """ "The rest" is put away whatever was chosen, so in the branch that turned the cards up."""
    if any(effect.do == "reveal" for effect in effects):
        return effects + more
    last = effects[-1] if effects else None
    then = _after_the_look(last.then, more) if isinstance(last, If | May) else None
    return (*effects[:-1], last.model_copy(update={"then": then})) if last and then else None


def within(effects: Effects, more: Effects, dropped: int = 0) -> Effects:
    """`effects`, with `more` in place of the `dropped` last ones of the branch that they end in."""
    last = effects[-1] if effects else None
    if isinstance(last, If | May | ForEach | ForEachSurvivor | Delay):
        return (*effects[:-1], last.model_copy(update={"then": within(last.then, more, dropped)}))
    if isinstance(last, Choose) and not last.modes[0]:
        modes = tuple(mode and within(mode, more, dropped) for mode in last.modes)
        return (*effects[:-1], last.model_copy(update={"modes": modes}))
    return effects[: len(effects) - dropped] + more


def left_inside(said: Said) -> Scene:
    """The scene at the end of the innermost branch of `said`."""
    return said.inside or said.scene._replace(before=said._replace(amends=False))


def branching(effects: Effects, inner: Said, scene: Scene) -> Said:
    """A sentence read in `scene`, whose `effects` hold those of `inner` but may not do them."""
    unmoved = inner.scene.it == scene.it and (scene.it is None or scene.it.match != "those")
    outer = scene._replace(last=None, subject=None) if unmoved else forgetting(scene)
    outer = outer._replace(
        x=inner.scene.x if scene.x_is is None else None,
        revealed=scene.revealed and inner.scene.revealed,
        rolled=inner.scene.rolled,
    )
    return Said(effects, outer._replace(targets=inner.scene.targets), left_inside(inner))


def read_sentence(words: Words, scene: Scene) -> Said | None:
    """What a sentence does, or a part of one that could stand alone."""
    if (tries := _TRIES.get()) is not None:
        if next(tries) > _MOST_TRIES:
            raise _Tangled
        return _sentence(words, scene)
    outside = _TRIES.set(count())
    try:
        return _sentence(words, scene)
    except _Tangled:
        return None
    finally:
        _TRIES.reset(outside)


def _sentence(words: Words, scene: Scene) -> Said | None:
    words = words[1:] if words[:1] == ["then"] else words
    if words and words[0] in _GOING_ON:
        words = ["ditto", *words]
    said = FORM.read(words, scene) or _clauses(words, scene) or SECOND_TRY.read(words, scene)
    return _in_passing(said, scene) if said and scene.looked_back_at else said


def _in_passing(said: Said, scene: Scene) -> Said:
    """What is done within `Repeat` leaves `those` as they were, for a later "this way" to count."""
    earlier, deeds = touched_by(scene.last), list(plain_effects(said.effects))
    if not earlier or earlier.this_way not in scene.looked_back_at or FOR_SURVIVORS.get():
        return said
    if earlier.this_way in {one.this_way for one in filter(None, map(touched_by, deeds))}:
        return said
    harmless = all(isinstance(one, Life | Repeat) for one in deeds)
    kept = said.effects if harmless else (Repeat(times=1, then=said.effects),)
    return Said(kept, forgetting(said.scene)._replace(last=scene.last, piecemeal=scene.piecemeal))


def _clauses(words: Words, scene: Scene) -> Said | None:
    if words[:1] in (["each"], ["target"]) and words[1:2] in (["player"], ["opponent"]):
        scene = scene._replace(player=None)  # "They" are those now.
    counted = with_x(words, scene)
    noting = scene.x_is and scene.x_again and counted.x is not None
    here = counted._replace(x="noted") if noting else counted
    ways = (way for phrase in (CLAUSE, LAST_RESORT) for way in phrase.openings(words, here))
    for effects, rest in ways:
        if rest[:2] == ["for", "each"]:
            effects, rest = _each(effects, rest, scene)
        joint = next((joint for joint in _JOINTS if rest[: len(joint)] == joint), [])
        if rest and (not joint or rest == joint):
            continue
        clause = words[: len(words) - len(rest)]
        if effects and effects[0].do not in ("single out", "note") and looks_at_its_target(clause):
            return None
        if scene.that_much and any(map(counts_for_each_player, effects)):
            return None
        left = after(effects, here if has_x(clause) else scene)
        if clause[:2] == ["target", "player"] and left.subject == YOU:
            left = left._replace(player=YOU)
        left = left._replace(
            x="x" if clause[-1].startswith("{x}") else left.x,
            x_is=None if has_x(clause) else scene.x_is,
            targets=scene.targets + targets_of(clause, effects),
        )
        if noting and counted.x is not None and has_x(clause):
            effects = (NoteAmount(amount=counted.x), *effects)
        chosen = _if_chosen(effects, left, here)
        if not rest:
            return Said(effects, left, chosen)
        if "then" not in joint and _may_cover_both(clause, rest):
            return None
        if scene.looked_back_at and not chosen:
            effects, left, *_ = _in_passing(Said(effects, left), scene)
        if clause[0] == "they":
            rest = conjugated(rest)
        more = read_sentence(rest[len(joint) :], left)
        if more is None and chosen and (more := read_sentence(rest[len(joint) :], chosen)):
            left = left._replace(targets=more.scene.targets)
            return Said(within(effects, more.effects), left, left_inside(more))
        return more and more._replace(effects=effects + more.effects)
    return None


def conjugated(words: Words) -> Words:
    """After "they" or "may", a verb that goes on with that subject looks like an order."""
    return [
        f"{word}s" if before in ("and", "then", ",") and f"{word}s" in _GOING_ON else word
        for before, word in pairwise(["", *words])
    ]


def _if_chosen(effects: Effects, left: Scene, scene: Scene) -> Scene | None:
    """After "up to one", the scene for when one was chosen."""
    match effects[-1:]:
        case (May(then=done, otherwise=()),) | (Choose(modes=((), done, *_), count=1),) if done:
            return after(done, scene)._replace(targets=left.targets, x_is=left.x_is, before=None)
    return None


def _each(effects: Effects, words: Words, scene: Scene) -> tuple[Effects, Words]:
    for counted, rest in COUNTED.openings(words[2:], scene):
        if rest[:1] in ([], [","], ["and"]) and (scaled := for_each(effects, counted)) is not None:
            return scaled, rest
    return effects, words


def _may_cover_both(clause: Words, rest: Words) -> bool:
    """Whether what ends the sentence may be meant for `clause` as well as for the one after it."""
    rest = rest[: find(rest, "then")]
    shared_count = find(rest, "for each") is not None and find(clause, "for each") is None
    shared_count = shared_count and clause[:2] != ["you", "gain"]
    return shared_count or "if" in rest[2:] or "unless" in rest
