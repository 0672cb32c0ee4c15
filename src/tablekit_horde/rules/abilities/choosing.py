"""A Survivor's choices: targets, modes and "may". What they have not said is asked."""

from collections.abc import Iterator, Sequence
from itertools import combinations, combinations_with_replacement

from tablekit_horde.rules import cards as vocab
from tablekit_horde.rules.board.protection import is_protected
from tablekit_horde.rules.board.references import reference
from tablekit_horde.rules.cards import Effect, OnCards
from tablekit_horde.rules.cards.amounts import may_be_negative
from tablekit_horde.rules.cards.describe import effects_phrase
from tablekit_horde.rules.cards.phrases import kind_phrase, one_phrase
from tablekit_horde.rules.model.piles import merged
from tablekit_horde.rules.model.questions import HowMany, Question, Whether, Which
from tablekit_horde.rules.model.state import Target
from tablekit_horde.rules.play.asking import AbilityReading, Unanswered, ask

_MOST_OPTIONS = 40


def chooses(effect: object) -> bool:
    """Whether a Survivor picks among the Horde's cards for an effect."""
    if not isinstance(effect, OnCards) or effect.count is None or effect.cards.terms.pointer:
        return False
    by_their_owner = isinstance(effect, vocab.Sacrifice | vocab.Move) and effect.who
    return effect.picker != "horde" and effect.cards.side != "survivors" and not by_their_owner


def objection(now: AbilityReading, effect: OnCards, target: Target) -> str | None:
    """Why an effect cannot have a target, if it cannot."""
    cards, pile = effect.cards, target.part
    wanted = f"{now.name} needs {one_phrase(kind_phrase(cards, plural=False))}"
    if pile is None:
        fits = (
            getattr(effect, "or_player", False) if target.zone == "horde" else cards.side == "all"
        )
        return None if fits else wanted
    name = now.draft.cards[pile.card].name
    if target.zone != cards.zone or not now.matches(cards, pile):
        return f"{wanted}, and {name} is none"
    if cards.side not in (pile.controller, "all"):
        return f"{wanted} that the Horde controls"
    if not (effect.target and cards.zone == "battlefield"):
        return None
    has, source = now.stats(pile), now.draft.cards[now.source.card]
    guards = ["shroud", "hexproof", *(f"hexproof from {color}" for color in source.card.colors)]
    for guard in guards if pile.controller == "horde" else guards[:1]:
        if guard in has.keywords:
            return f"{name} has {guard}"
    return f"{name} has protection from {now.name}" if is_protected(source, has) else None


def legal(now: AbilityReading, effect: OnCards) -> list[Target]:
    """All that it could be aimed at: the Horde itself, then its cards, the strongest first."""
    zone, draft = effect.cards.zone, now.draft
    piles = [pile for pile in merged(draft.piles(zone)) if pile.owner == "horde"]
    if zone == "stack":
        piles = list(draft.stack)
    piles.sort(
        key=lambda p: (
            p.controller != "horde",
            zone == "stack" and draft.cards[p.card].token,
            -now.stats(p).power,
        )
    )
    options = [Target("horde"), *(Target(zone, pile) for pile in piles)]
    options += [Target("mine")] * (zone != "stack")
    return [target for target in options if not objection(now, effect, target)]


def targets(now: AbilityReading, effect: OnCards, most: int) -> list[Target]:
    """Up to `most` of those that were named with the card; or else the table is asked."""
    draft, said = now.draft, now.choices
    named = [_as_it_is(now, one) for one in said.targets] if said else []
    chosen, left = _taken(now, effect, [one for one in named if one], most)
    if chosen and said:
        if getattr(effect, "divided", False) and len(chosen) > 1:
            shares(now, effect, chosen)  # Asked before any is taken off.
        draft.choices = said._replace(targets=tuple(left))
        return chosen
    options = legal(now, effect)
    if all(one.zone == "mine" for one in options):
        return [] if effect.up_to else options
    if [one.zone for one in options] == ["horde"] and not effect.up_to:
        return options
    answers = {_word(now, one): one for one in options}
    labels = [(word, _label(now, one)) for word, one in answers.items()]
    kind = kind_phrase(effect.cards, plural=most > 1)
    if getattr(effect, "or_player", False):
        kind = "target" + "s" * (most > 1)
    what = f"Which {kind}{f' (up to {most})' * (1 < most < _MOST_OPTIONS)}"
    about = Which(what, most, (*labels, ("none", "")), len(now.ability.effects))
    question = Question(about, "target", labels[0][0], None, now.name, now.times)
    picks = read_picks(str(ask(now.ability.answers, question)))
    return [_part(answers[word], copies) for word, copies in picks if word in answers]


def shares(now: AbilityReading, effect: OnCards, chosen: Sequence[Target]) -> list[int]:
    """How much of a divided amount each card of each target gets. The last gets what is left."""
    assert isinstance(effect, vocab.Hit)
    left, found = now.amount(effect.amount), []
    among = sum(one.part.copies if one.part else 1 for one in chosen)
    for one in chosen:
        copies = one.part.copies if one.part else 1
        each = left // among
        if among > copies:
            about = HowMany(f"How much of {left} to {_word(now, one)} {_label(now, one)}?")
            question = Question(about, "number", each, left // copies, now.name)
            each = int(ask(now.ability.answers, question))
        found.append(each)
        left, among = left - each * copies, among - copies
    return found


def read_picks(answer: str) -> list[tuple[str, int]]:
    """`2 #3 and horde` as each option and how many of it."""
    parts = (part.rpartition(" ") for part in answer.split(" and "))
    return [(word, int(count) if count.isdecimal() else 1) for count, _, word in parts]


def _taken(
    now: AbilityReading, effect: OnCards, named: list[Target], most: int
) -> tuple[list[Target], list[Target]]:
    chosen, left = [], []
    for target in named:
        if most < 1 or objection(now, effect, target):
            left.append(target)
            continue
        chosen.append(_part(target, most))
        copies = target.part.copies if target.part else 1
        left += [_part(target, copies - most)] if copies > most else []
        most -= copies
    return chosen, left


def _as_it_is(now: AbilityReading, target: Target) -> Target | None:
    part = target.part
    if part is None or target.zone == "horde" or target.zone == "mine":
        return target
    piles = (
        p
        for p in now.draft.piles(target.zone)
        if (p.number or p.card) == (part.number or part.card)
    )
    return next((Target(target.zone, pile.part(part.copies)) for pile in piles), None)


def _part(target: Target, copies: int) -> Target:
    return target._replace(part=target.part and target.part.part(copies))


def _word(now: AbilityReading, target: Target) -> str:
    return reference(now.draft, target.part, target.zone) if target.part else target.zone


def _label(now: AbilityReading, target: Target) -> str:
    return now.draft.cards[target.part.card].name if target.part else ""


def picking(effects: Sequence[Effect], now: AbilityReading) -> Iterator[OnCards]:
    """The effects that may take a target, in the branches that what was said leaves open."""
    for effect in effects:
        if isinstance(effect, OnCards) and chooses(effect):
            yield effect
        elif isinstance(effect, vocab.Choose):
            said = now.choices.modes if now.choices else ()
            for mode in [n - 1 for n in said] or range(len(effect.modes)):
                yield from picking(effect.modes[mode], now)
        elif isinstance(effect, vocab.If) and _is_how_it_was_cast(effect.condition):
            yield from picking(
                effect.then if now.holds(effect.condition) else effect.otherwise, now
            )
        elif isinstance(effect, vocab.If | vocab.May):
            yield from picking((*effect.then, *effect.otherwise), now)
        elif isinstance(effect, vocab.Repeat):
            yield from picking(effect.then, now)


def _is_how_it_was_cast(condition: vocab.Condition) -> bool:
    return getattr(condition, "amount", None) in ("kicked", "overloaded")


def mode_sets(effect: vocab.Choose) -> list[tuple[int, ...]]:
    """Each legal choice of modes, numbered from 1."""
    ways = combinations_with_replacement if effect.repeat else combinations
    sizes = range(effect.count, (effect.most or effect.count) + 1)
    return [some for size in sizes for some in ways(range(1, len(effect.modes) + 1), size)]


def modes(now: AbilityReading, effect: vocab.Choose) -> tuple[Effect, ...]:
    """What the chosen modes do. If only one could have the named targets, it is that."""
    said = now.choices
    chosen = said.modes if said else ()
    if said and chosen:
        now.draft.choices = said._replace(modes=())
    elif said and said.targets and effect.count == 1 and not effect.most:
        fitting = [n for n, mode in enumerate(effect.modes, 1) if _takes(now, mode, said.targets)]
        chosen = tuple(fitting) if len(fitting) == 1 else ()
    if not chosen:
        idle = {n for n, mode in enumerate(effect.modes, 1) if _lacks_a_target(now, mode)}
        sets = sorted(mode_sets(effect), key=lambda some: not idle.isdisjoint(some))
        words = [f"mode {','.join(map(str, some))}" for some in sets]
        listed = (f"{n}: {effects_phrase(mode)}" for n, mode in enumerate(effect.modes, 1))
        options = tuple((word, "") for word in words[:_MOST_OPTIONS])
        about = Which(f"Which mode ({' / '.join(listed)})", 1, options, len(now.ability.effects))
        question = Question(about, "mode", words[0], None, now.name, now.times)
        answer = str(ask(now.ability.answers, question))
        chosen = tuple(map(int, answer.removeprefix("mode ").split(",")))
    return tuple(inner for mode in chosen for inner in effect.modes[mode - 1])


def _lacks_a_target(now: AbilityReading, mode: Sequence[Effect]) -> bool:
    aimed = (one for one in mode if isinstance(one, OnCards) and chooses(one))
    try:
        return any(not legal(now, one) for one in aimed)
    except Unanswered:  # It depends on an X that is still to be asked.
        return False


def _takes(now: AbilityReading, mode: Sequence[Effect], named: Sequence[Target]) -> bool:
    effects = list(picking(mode, now))
    at_the_horde = any(getattr(word, "who", None) == "horde" for word in vocab.walk(tuple(mode)))
    return all(
        (one.zone == "horde" and at_the_horde) or any(not objection(now, e, one) for e in effects)
        for one in named
    )


def takes_may(now: AbilityReading, effect: vocab.May) -> bool:
    """A "may" is taken if it costs the Survivors nothing."""
    if not effect.then or _is_a_cost(effect.then[0]):
        what = effects_phrase(effect.then[:1]) if effect.then else "its player pays"
        return now.confirm(Whether(f"Do you choose this: {what}?"), False)
    return True


def _is_a_cost(effect: Effect) -> bool:
    match effect:
        case vocab.Life(do="gain life") | vocab.DrawDiscardMill(do="draw") | vocab.Create():
            return False
        case vocab.Counters():
            return may_be_negative(effect.amount)
        case vocab.Move(to="hand" | "battlefield", cards=cards) if cards.zone != "battlefield":
            return False
        case vocab.Destroy() | vocab.Move() | vocab.Hit() | vocab.Tap() if not chooses(effect):
            own = effect.cards.side != "horde" or effect.cards.terms.pointer == "self"
            return own and effect.do != "untap"
        case vocab.If():
            return bool(effect.then) and _is_a_cost(effect.then[0])
    return getattr(effect, "who", None) not in (None, "horde") and not isinstance(
        effect, vocab.Steal
    )
