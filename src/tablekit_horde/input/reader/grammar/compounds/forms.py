"""Sentences that hold others: "if ..., ...", "you may ...", "... unless ...", and modes."""

from tablekit_horde.input.reader.grammar.terms.conditions import negated
from tablekit_horde.input.reader.pointing import after, forgetting
from tablekit_horde.input.reader.scene import (
    FOR_SURVIVORS,
    THEIRS,
    YOU,
    YOURS,
    Effects,
    Said,
    Scene,
    Words,
)
from tablekit_horde.input.reader.sentences import branching, read_effects, read_sentence
from tablekit_horde.input.reader.speech import FORM, PASSAGE, RIDER, SECOND_TRY, Rider
from tablekit_horde.input.reader.sums import for_each
from tablekit_horde.input.reader.targets import changed, needing, plain_effects, targets_a_card
from tablekit_horde.input.reader.this_way import that_many, touched_by
from tablekit_horde.input.reader.wording import split
from tablekit_horde.rules.cards import (
    SELF,
    Amount,
    Cards,
    CastFree,
    Choose,
    Compare,
    Condition,
    Count,
    Counters,
    Create,
    Destroy,
    DiscardHand,
    DrawDiscardMill,
    Effect,
    Held,
    Hit,
    If,
    Lasts,
    Life,
    May,
    Move,
    NoteAmount,
    PlayerCounters,
    Pump,
    Remind,
    Reveal,
    Roll,
    Sacrifice,
    Seize,
    Tap,
)
from tablekit_horde.rules.cards.amounts import Sum, pointers
from tablekit_horde.rules.cards.compound import Repeat

_HEAPS = ("exile", "graveyard")


def _naming_the_counters(condition: Condition, words: Words) -> Words:
    """ "If there are three oil counters on ~, remove those counters" removes all its oil."""
    count = getattr(condition, "amount", None)
    if not (isinstance(count, Count) and count.counters and count.count.match == "self"):
        return words
    for those in (["those", "counters"], ["them"], ["them", "all"], ["all", "of", "them"])[::-1]:
        if words[: len(those) + 1] == ["remove", *those]:
            return [
                "remove",
                "all",
                count.counters,
                "counters",
                "from",
                "~",
                *words[len(those) + 1 :],
            ]
    return words


def given(condition: Condition | None, scene: Scene) -> Scene:
    """The scene where `condition` holds, which may give "the difference" a meaning."""
    match condition:
        case Compare(amount=Sum(sum=(_, Sum(times=-1))) as lead, at_least=None, at_most=None):
            return scene._replace(difference=lead)
        case Compare(amount=amount, at_least=None, at_most=int(most)) if most:
            return scene._replace(difference=Sum(sum=(most + 1, Sum(sum=(amount,), times=-1))))
    return scene


@FORM.reads("if <conditions:condition> , <rest>")
def on_condition(scene: Scene, condition: Condition, rest: Words) -> Said | None:
    rest = _naming_the_counters(condition, rest)
    about_itself = scene.itself and pointers(condition) == {"self"}
    unclaimed = scene.it == scene.that and (rest[:1] == ["it"] or not scene.it)
    here = scene._replace(it=scene.itself) if about_itself and unclaimed else scene
    said = read_sentence(rest, given(condition, here))
    if said is None or not said.effects:
        return said
    if getattr(condition, "amount", None) == "kicked" and (
        own := said.scene.targets[len(scene.targets) :]
    ):
        # What only the kicked spell targets, the plain one does not need.
        effects = needing(own, said.effects)
        if effects is None:
            return None
        said = said._replace(effects=effects, scene=said.scene._replace(targets=scene.targets))
    return branching((If(condition=condition, then=said.effects),), said, scene)


@FORM.reads("<words> if <conditions:condition>")
def if_at_the_end(scene: Scene, words: Words, condition: Condition) -> Said | None:
    # With a target in the sentence, "it" would be that.
    plain = not {"then", "and", "if"} & set(words) and not _looks_ahead(words, condition)
    # What is put off is tested when its time comes.
    return on_condition(scene, condition, words) if plain and words[0] != "at" else None


@FORM.reads("<words> unless <conditions:condition>")
def unless(scene: Scene, words: Words, condition: Condition) -> Said | None:
    opposite = negated(condition)
    return if_at_the_end(scene, words, opposite) if opposite else None


def _looks_ahead(words: Words, condition: Condition) -> bool:
    return targets_a_card(words) and bool(pointers(condition))


@FORM.reads("you may [have] <rest>")
def you_may(scene: Scene, rest: Words) -> Said | None:
    said = read_sentence(rest, scene)
    if said is None and rest[0] == "~" and scene.it is None:
        said = read_sentence(rest, scene._replace(it=scene.itself))
    if said is None:
        return None
    # "You may return up to one" is one decision.
    decided = said.effects and all(map(_is_optional, said.effects))
    return branching(said.effects if decided else (May(then=said.effects),), said, scene)


def _is_optional(effect: Effect) -> bool:
    if isinstance(effect, May):
        return not effect.otherwise and effect.who == YOU
    return isinstance(effect, Choose) and not effect.modes[0]


FORM.reads("<player> may <rest>")(
    lambda scene, player, rest: you_may(scene, rest) if player == YOU else None
)


@FORM.reads("until end of turn , <rest>")
def for_the_turn(scene: Scene, rest: Words) -> Said | None:
    said = read_sentence(rest, scene._replace(for_the_turn=True))
    return (
        said
        if said and all(one.do in ("pump", "note", "lasts") for one in plain_effects(said.effects))
        else None
    )


@FORM.reads("for each <counted> , <rest>")
def for_each_of(scene: Scene, counted: Amount, rest: Words) -> Said | None:
    # "It" and "that player" would be each in turn.
    said = read_sentence(rest, forgetting(scene)._replace(player=None))
    plain = said and len(said.effects) == 1 and "target" not in rest
    effects = for_each(said.effects, counted) if said and plain else None
    return Said(effects, after(effects, scene)) if effects else None


def once_paid(price: Effects, then: Effects, otherwise: Effects = ()) -> Effects | None:
    """`price`, and `then` if all of it could be done; None if nothing would show that."""
    *first, last = price or (None,)
    if first and isinstance(first[-1], NoteAmount) and last and that_many(last, Scene()) == "noted":
        return (*price, If(condition=Compare(amount="noted"), then=then, otherwise=otherwise))
    # What is done to the cards of the first can only be done if that was.
    follows = isinstance(last, Move) and last.cards.match == "those" and len(first) == 1
    if not (all(map(_cannot_fail, first)) or follows):
        return None
    if last is None or _cannot_fail(last):
        return price + then
    stock: Amount
    least = getattr(last, "count", None) or 1
    match last:
        case PlayerCounters(amount=int(fewer)):
            stock, least = Held(held=last.name), -fewer
        case Counters(cards=cards, count=1, amount=int(more)) if more > 0 and cards.side == YOURS:
            return (
                *price,
                If(condition=Compare(amount="this way"), then=then, otherwise=otherwise),
            )
        case Tap(do="tap", cards=Cards(match="self") as cards):
            stock = Count(count=changed(cards, match="self non-tapped"))
            return (If(condition=Compare(amount=stock), then=price + then, otherwise=otherwise),)
        case Choose(modes=((), *_), count=1) if not otherwise and not first:
            done = If(condition=Compare(amount="this way"), then=then)
            touched = touched_by(last)
            return (*price, done) if touched and touched.cards.side == YOURS else None
        case Counters(cards=cards, count=None, amount=int(fewer)) if cards.terms.pointer:
            stock, least = Count(count=cards, counters=last.name), -fewer
        case DrawDiscardMill(do="discard", who="horde"):
            stock = Count(count=Cards(zone="hand"))
        case CastFree(cards=cards) | Lasts(cards=cards, count=1) | Hit(cards=cards, count=1):
            stock = Count(count=cards)
        case Sacrifice(who="horde", cards=cards):
            stock = Count(count=changed(cards, side=YOURS))
        case Move(who=None | "horde", cards=cards) | Tap(cards=cards) if cards.side == YOURS:
            stock = Count(count=cards)
        case Move(who=None, cards=cards, count=int(many)) if cards.zone in _HEAPS and not first:
            enough = Compare(amount=Count(count=cards), at_least=many)
            return (If(condition=enough, then=price + then, otherwise=otherwise),)
        case _:
            return None
    if least == 1 and not isinstance(last, Counters | Tap | PlayerCounters):
        return (*price, If(condition=Compare(amount="this way"), then=then, otherwise=otherwise))
    if not isinstance(least, int) or first or (isinstance(last, Tap) and last.count is None):
        return None
    enough = Compare(amount=stock, at_least=least)
    return (If(condition=enough, then=price + then, otherwise=otherwise),)


def _cannot_fail(effect: object) -> bool:
    if isinstance(effect, If):
        return all(map(_cannot_fail, effect.then + effect.otherwise))
    if isinstance(effect, Counters | Lasts) and "Army" in effect.cards.match:
        return True  # To amass makes one first.
    if isinstance(effect, Counters | Pump):
        adds = not isinstance(effect, Counters) or not str(effect.amount).startswith("-")
        return adds and effect.cards.terms.pointer is not None
    if isinstance(effect, Tap) and effect.cards.side == THEIRS:
        return effect.do == "untap" and "tapped" in effect.cards.match.split()
    if isinstance(effect, DrawDiscardMill):
        return effect.do != "discard"
    if isinstance(effect, PlayerCounters):
        return not str(effect.amount).startswith("-")
    # To choose a target is enough, and the ability needs one.
    aimed_at = isinstance(effect, Move) and effect.cards.zone == "battlefield" and not effect.who
    if (aimed_at or isinstance(effect, Destroy | Hit | Lasts | Seize)) and getattr(
        effect, "count", 0
    ) == 1:
        return getattr(effect, "cards", SELF).side == THEIRS and not FOR_SURVIVORS.get()
    return isinstance(effect, Life | Create | DiscardHand | NoteAmount | Reveal | Roll)


@SECOND_TRY.reads_for_horde("for each <counted> , <rest>")
def again_for_each(scene: Scene, counted: Amount, rest: Words) -> Said | None:
    """What cannot be multiplied is done so many times."""
    points = {"it", "its", "that", "they", "their", "them", "those", "target", "x"} & set(rest)
    here = forgetting(scene)._replace(player=None)
    said = None if points else read_sentence(rest, here)
    if not (said and said.effects) or "then" in rest:
        return None
    return Said((Repeat(times=counted, then=said.effects),), forgetting(scene))


@SECOND_TRY.reads_for_horde("<rest>")
def uncleft(scene: Scene, rest: Words) -> Said | None:
    """The Horde pays no cleave cost, so the words in brackets stay."""
    words = [word if word[0] == '"' else word.strip("[]") for word in rest]
    return read_sentence(words, scene) if words != rest and all(words) else None


@FORM.reads("<words> unless you <rest>")
def unless_paid(scene: Scene, words: Words, rest: Words) -> Said | None:
    if "then" in words or "if" in words or words[:2] == ["for", "each"]:
        return None
    if "~" in words and scene.it is None:
        scene = scene._replace(it=scene.itself)
    price, penalty = read_sentence(rest, scene), read_sentence(words, scene)
    paid = once_paid(price.effects, (), penalty.effects) if price and penalty else None
    if paid is None or penalty is None:
        return None
    left = forgetting(scene)._replace(targets=penalty.scene.targets)
    return Said((May(then=paid, otherwise=penalty.effects),), left)


FORM.reads("unless you <words:rest> , <rest:words>")(unless_paid)


@PASSAGE.reads("choose <number> [at random] — • <text>")
def modes(scene: Scene, number: int, text: Words) -> Said | None:
    choices = read_modes(text, scene)
    if choices is None or not 0 < number <= len(choices):
        return None
    effects = (Choose(modes=choices, count=number),) if any(choices) else ()
    return Said(effects, forgetting(scene))


def read_modes(text: Words, scene: Scene) -> tuple[Effects, ...] | None:
    """What each mode does. One that is not understood is a reminder, unless none is."""
    choices, understood = [], False
    for mode in split(text, "•"):
        effects = read_effects(mode, scene)
        understood |= effects is not None
        printed = [getattr(word, "printed", "") for word in mode if word == "."]
        if effects is None and not (printed and all(printed)):
            return None
        choices.append((Remind(text=" ".join(printed)),) if effects is None else effects)
    return tuple(choices) if understood else None


@RIDER.reads("overload $")
def overload() -> Rider:
    """Which of its two costs to pay is a decision that changes what the spell does."""

    def read(words: Words, scene: Scene) -> Effects | None:
        for_one = read_effects(words, scene)
        for_all = read_effects(["each" if word == "target" else word for word in words], scene)
        return (May(then=for_all, otherwise=for_one),) if for_one and for_all else None

    return read


@RIDER.reads("as an additional cost to cast ~ , <rest>")
def additional_cost(scene: Scene, rest: Words) -> Rider | None:
    """It is paid as the spell resolves, and a spell that cannot be paid for does nothing."""
    price = read_sentence(rest, scene)
    optional = rest[1:4] == ["any", "number", "of"]
    if price is None or (price.inside and not optional):
        return None

    def read(words: Words, scene: Scene) -> Effects | None:
        spell = read_effects(words, price.scene._replace(it=None))
        if spell and optional:
            return price.effects + spell
        return once_paid(price.effects, spell) if spell else None

    return read
