"""Sentences that say a thing once for two, or out of its place. Each is read as its long form."""

from tablekit_horde.input.reader.grammar.amounts import COUNTER
from tablekit_horde.input.reader.grammar.forms import for_the_turn
from tablekit_horde.input.reader.grammar.picks import DOER
from tablekit_horde.input.reader.pointing import after, forgetting
from tablekit_horde.input.reader.scene import Said, Scene, Words
from tablekit_horde.input.reader.sentences import read_sentence, take_x
from tablekit_horde.input.reader.speech import CLAUSE, FORM, PASSAGE, SECOND_TRY
from tablekit_horde.input.reader.sums import for_each
from tablekit_horde.input.reader.targets import changed
from tablekit_horde.input.reader.wording import find
from tablekit_horde.rules.cards import Amount, Repeat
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


@FORM.reads("<words> twice", "<words> <amount> times")
def so_many_times(scene: Scene, words: Words, amount: Amount = 2) -> Said | None:
    if words == ["manifest", "dread"]:
        once = CLAUSE.read(words, scene)
        return Said((Repeat(times=amount, then=once),), forgetting(scene)) if once else None
    said = read_sentence(words, scene) if words == ["investigate"] else None
    effects = for_each(said.effects, amount) if said else None
    return Said(effects, after(effects, scene)) if effects else None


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


@SECOND_TRY.reads_for_horde("put|return a|an <kind> card and/or a|an <kind:second> card <rest>")
def one_of_each(scene: Scene, kind: str, second: str, rest: Words) -> Said | None:
    said = (
        None if {"and", "then"} & set(rest) else read_sentence(["put", "a", "card", *rest], scene)
    )
    match said.effects if said else ():
        case (Move(cards=cards) as move,) if said:
            among = cards.match.removesuffix("card")
            kinds = [changed(cards, match=among + one) for one in (kind, second)]
            effects = tuple(move.model_copy(update={"cards": one}) for one in kinds)
            # After the first, `those` would be the card that it moved.
            return None if among else Said(effects, forgetting(said.scene))
    return None
