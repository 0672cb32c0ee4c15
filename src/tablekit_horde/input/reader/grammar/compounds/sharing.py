"""Sentences that say a thing once for two, or out of its place. Each is read as its long form."""

import re
from typing import Any

from tablekit_horde.input.reader.grammar.compounds.forms import for_the_turn
from tablekit_horde.input.reader.grammar.terms.amounts import COUNTER
from tablekit_horde.input.reader.grammar.terms.picks import DOER
from tablekit_horde.input.reader.phrase import Phrase
from tablekit_horde.input.reader.pointing import forgetting
from tablekit_horde.input.reader.scene import EACH_OPPONENT, Said, Scene, Words
from tablekit_horde.input.reader.sentences import conjugated, read_sentence
from tablekit_horde.input.reader.speech import FORM, PASSAGE, SECOND_TRY
from tablekit_horde.input.reader.targets import changed
from tablekit_horde.input.reader.variable import take_x
from tablekit_horde.input.reader.wording import find, split
from tablekit_horde.rules.cards import Amount, Compare, Count, If, May, NoteAmount, Repeat, Sum
from tablekit_horde.rules.cards.effects import Move

_POINTERS = ("it", "them", "that creature", "that card", "those creatures", "those cards")


@FORM.reads("<words> until end of turn")
def both_for_the_turn(scene: Scene, words: Words) -> Said | None:
    """ "~ gets +1/+0 and Elves you control gain haste until end of turn"."""
    verbs = [at for at, word in enumerate(words) if word in ("get", "gets", "gain", "gains")]
    subjects = [at for at in verbs if words[at - 1] not in ("and", ",")]
    plain = len(subjects) > 1 and not {"until", "life", "then", "if", "may"} & set(words)
    return for_the_turn(scene, words) if plain else None


@FORM.reads("<words:first> and <words:second> each (get|gain) <rest>")
def both_subjects(scene: Scene, first: Words, second: Words, rest: Words) -> Said | None:
    if not (DOER.read(first, scene) and DOER.read(second, scene)) or "x" in " ".join(rest):
        return None
    verb = "get" if "/" in rest[0] else "gain"
    # The first is named apart, so the second means the others.
    second = (
        ["other", *second]
        if first == ["~"] and "target" not in second and "other" not in second
        else second
    )
    said = read_sentence([*first, verb, *rest, ",", "then", *second, verb, *rest], scene)
    return said and said._replace(scene=forgetting(said.scene))


SECOND_TRY.reads("<loose_word:first> and <words:second> gain <rest>")(
    lambda scene, first, second, rest: both_subjects(scene, [first], second, rest)
)


@FORM.reads("put <words:first> and (a|an) <rest:second>")
def two_lots_of_counters(scene: Scene, first: Words, second: Words) -> Said | None:
    if not (second[1:2] == ["counter"] and COUNTER.read(second[:1], scene)):
        return None
    if "on" in first:
        return read_sentence(["put", *first, ",", "then", "put", "a", *second], scene)
    # Both go on one creature.
    if first[-1] not in ("counter", "counters") or second[2:3] != ["on"] or "and" in second:
        return None
    return read_sentence(["put", *first, *second[2:], "and", "put", "a", *second[:3], "it"], scene)


@FORM.reads("<words> and <amount> damage to (its|that creature's|that permanent's) controller")
def and_its_controller(scene: Scene, words: Words, amount: Amount) -> Said | None:
    if "deals" not in words or not isinstance(amount, int):
        return None
    more = f", then ~ deals {amount} damage to its controller"
    return read_sentence([*words, *more.split()], scene)


@FORM.reads("<words> if (it has <measure>|its <measure> is) <rest>")
def only_if_small(scene: Scene, words: Words, measure: str, rest: Words) -> Said | None:
    """ "Destroy target creature if it has power 2 or less" is cast on such a creature."""
    if words[0] not in ("destroy", "exile") or words[1] != "target" or "and" in words:
        return None
    return read_sentence([*words, "with", *measure.split(), *rest], scene)


@PASSAGE.reads("choose <words:target> . <rest>")
def chosen_beforehand(scene: Scene, target: Words, rest: Words) -> Said | None:
    """ "Choose target Elf. Tap it" is "tap target Elf"."""
    places = [
        (at, len(words.split())) for words in _POINTERS if (at := find(rest, words)) is not None
    ]
    if "target" not in target or not places or {"if", "unless", "when", "for"} & set(rest):
        return None
    at, length = min(places)
    target = ["from" if word == "in" else word for word in target]
    return read_sentence(*take_x([*rest[:at], *target, *rest[at + length :]], scene))


@SECOND_TRY.reads_for_horde("<words> and <number> damage to <rest>")
def two_blows(scene: Scene, words: Words, number: int, rest: Words) -> Said | None:
    """The second may speak of whom the first has hit."""
    if "deals" not in words or {"if", "unless", "other", "another"} & set(rest):
        return None
    return read_sentence([*words, *f", then ~ deals {number} damage to".split(), *rest], scene)


CARD_LIST = Phrase[tuple[str, ...]]("card_list")
CARD_LIST.reads("[,] (and|and/or) a|an <kind> card")(lambda kind: (kind,))
CARD_LIST.reads("[,] a|an <kind> card <card_list:more>")(lambda kind, more: (kind, *more))


@SECOND_TRY.reads_for_horde("[search your library for|<loose_word:verb>] <card_list:kinds> <rest>")
def one_of_each(scene: Scene, kinds: tuple[str, ...], rest: Words, verb: str = "") -> Said | None:
    said = read_sentence([*(verb or "search your library for").split(), "a", "card", *rest], scene)
    match said.effects if said else ():
        case (Move(cards=cards) as move,) if said:
            among = cards.match.removesuffix("card")
            *first, last = (
                move.model_copy(update={"cards": changed(cards, match=among + kind)})
                for kind in kinds
            )
            # What is done within `Repeat` leaves `those` as they were.
            kept = (Repeat(times=1, then=(one,)) if among else one for one in first)
            return Said((*kept, last), forgetting(said.scene))
    return None


@SECOND_TRY.reads_for_horde("return <words> from your graveyard <rest>")
def several_targets(scene: Scene, words: Words, rest: Words) -> Said | None:
    """ "Return target Elf card and up to one target land card from your graveyard ..."."""
    parts = re.split(r"(?<=card) (?:, and|,|and) (?=up to|target)", " ".join(words))
    if not parts[1:] or {"and", "then", ","} & set(rest):
        return None
    each = (f"return {part} from your graveyard {' '.join(rest)}" for part in parts)
    said = read_sentence(" , then ".join(each).split(), scene)
    return said and said._replace(scene=forgetting(said.scene))


@SECOND_TRY.reads_for_horde("<words> from your hand (or|and/or) graveyard <rest>")
def from_either_zone(scene: Scene, words: Words, rest: Words) -> Said | None:
    """It casts its hand anyway, so it looks there last."""
    dead, held = (
        read_sentence([*words, "from", "your", zone, *rest], scene)
        for zone in ("graveyard", "hand")
    )
    match dead.effects if dead else ():
        case (Move(count=1) as move, *_) if dead and held and words[0] == "put":
            there = Compare(amount=Count(count=move.cards))
            return Said(
                (If(condition=there, then=dead.effects, otherwise=held.effects),), forgetting(scene)
            )
    return None


@SECOND_TRY.reads_for_horde("<words> half x <words:more> <rounded>")
def half_of_x(scene: Scene, words: Words, more: Words, rounded: Any) -> Said | None:
    if scene.x is None or "x" in words + more:
        return None
    half = Sum(sum=(scene.x,), divide=2, round=rounded)
    said = read_sentence([*words, "x", *more], scene._replace(x=half))
    return said and said._replace(scene=said.scene._replace(x=scene.x))


SECOND_TRY.reads_for_horde("you gain life and <rest>")(
    lambda scene, rest: read_sentence(rest, scene) if "equal" in rest else None
)


@PASSAGE.reads_for_horde("<words> . the same is true for <rest>")
def the_same_for(scene: Scene, words: Words, rest: Words) -> Said | None:
    """The sentence has one keyword twice, and is meant for each of some others too."""
    text, others = (
        " ".join(words),
        [" ".join(part[part[0] == "and" :]) for part in split(rest, ",")],
    )
    first = next((one for one in ("first strike", "flying") if text.count(one) == 2), None)
    if first is None or "target" in words:
        return None
    each = [read_sentence(text.replace(first, one).split(), scene) for one in (first, *others)]
    effects = tuple(effect for said in each if said for effect in said.effects)
    return Said(effects, forgetting(scene)) if all(each) else None


@PASSAGE.reads_for_horde("<words> half x <words:more> . round <loose_word:way> each time")
def half_of_x_each_time(scene: Scene, words: Words, more: Words, way: Any) -> Said | None:
    halves = ["x", *more]
    if (
        scene.x != "x"
        or "x" in words
        or more.count("x") != more.count("half")
        or way not in ("up", "down")
    ):
        return None
    noting = NoteAmount(amount=Sum(sum=("x",), divide=2, round=way))
    said = read_sentence(
        [*words, *(word for word in halves if word != "half")], scene._replace(x="noted")
    )
    return said and Said((noting, *said.effects), forgetting(scene))


@FORM.reads_for_horde("any number of target players|opponents each <loose_word:verb> <rest>")
def all_or_none_of_them(scene: Scene, verb: str, rest: Words) -> Said | None:
    said = read_sentence(["each", "opponent", *conjugated(["and", verb, *rest])[1:]], scene)
    harms = said and all(
        getattr(one, "who", None) == EACH_OPPONENT and one.do not in ("draw", "gain life", "create")
        for one in said.effects
    )
    return Said((May(then=said.effects),), forgetting(scene)) if said and harms else None


@SECOND_TRY.reads_for_horde("exile all cards from <words> hands and graveyards")
def from_both_zones(scene: Scene, words: Words) -> Said | None:
    every = ["exile", "all", "cards", "from", *words]
    said = read_sentence([*every, "hands", ",", "then", *every, "graveyards"], scene)
    return said and said._replace(scene=forgetting(said.scene))
