"""From the targets that a Survivor names to the very cards, or to why they cannot be had."""

from collections.abc import Sequence

from tablekit import IllegalAction
from tablekit_horde.rules import cards as vocab
from tablekit_horde.rules.abilities import choosing
from tablekit_horde.rules.board.draft import Draft
from tablekit_horde.rules.board.references import reference
from tablekit_horde.rules.cards import Effect, OnCards
from tablekit_horde.rules.cards.amounts import mentions
from tablekit_horde.rules.cards.base import Word
from tablekit_horde.rules.cards.phrases import kind_phrase
from tablekit_horde.rules.cards.selectors import BOUNDS
from tablekit_horde.rules.commands.finding import Need, find, take
from tablekit_horde.rules.model.actions import Said, What
from tablekit_horde.rules.model.piles import Pile
from tablekit_horde.rules.model.questions import Question, Which
from tablekit_horde.rules.model.state import Choices, Target, Zone
from tablekit_horde.rules.model.tasks import Ability
from tablekit_horde.rules.play.asking import AbilityReading, Unanswered

_ZONES: tuple[Zone, ...] = ("battlefield", "stack", "graveyard", "exile", "hand")


def checked(
    draft: Draft, source: Pile, effects: tuple[Effect, ...], said: Said, *, aimed: bool = True
) -> Choices:
    """What was said for a card's `effects`. The draft is changed, so give it a copy.

    A permanent is not `aimed`: it can be cast though its trigger has no target.
    """
    name = draft.cards[source.card].name
    words = list(vocab.walk(effects))
    _check_costs(name, words, said)
    choices = Choices(source.card, (), said.modes, said.x, said.kicked, said.overloaded)
    draft.choices = choices
    now = AbilityReading(draft, Ability(effects, source))
    picking = list(map(_unnoted, choosing.picking(effects, now)))
    try:
        targets = [one for what in said.on for one in _targets(now, picking, what)]
    except Unanswered:
        raise IllegalAction(f"Say what X is, as in `{name} x=3 on ...`.") from None
    _check_number(now, picking, targets)
    needed = [one for one in picking if one in effects and not one.up_to]
    if aimed and needed and not (targets or _has_any(now, picking)):
        kind = kind_phrase(needed[0].cards, plural=False)
        raise IllegalAction(f"{name} has no target: the Horde has no {kind} that it can have.")
    return choices._replace(targets=tuple(targets))


def _unnoted(effect: OnCards) -> OnCards:
    """A bound that is worked out as the card resolves is only tested then."""
    open_ends = {end: None for end in BOUNDS if getattr(effect.cards, end) == "noted"}
    cards = effect.cards.model_copy(update=open_ends)
    return effect.model_copy(update={"cards": cards}) if open_ends else effect


def _has_any(now: AbilityReading, effects: list[OnCards]) -> bool:
    try:
        return any(choosing.legal(now, effect) for effect in effects)
    except Unanswered:  # It depends on an X that is still to be asked.
        return True


def has_x(effects: tuple[Effect, ...]) -> bool:
    return any(mentions(word, "x") for word in vocab.walk(effects))


def _check_costs(name: str, words: Sequence[Word], said: Said) -> None:
    overloads = any(mentions(word, "overloaded") for word in words)
    reminded = any(isinstance(word, vocab.Remind) for word in words)
    if said.overloaded and not overloads and not reminded:
        raise IllegalAction(f"{name} has no overload.")
    modal = next((word for word in words if isinstance(word, vocab.Choose)), None)
    if said.modes and modal and said.modes not in choosing.mode_sets(modal):
        most = f" to {modal.most}" if modal.most else ""
        raise IllegalAction(f"{name} takes {modal.count}{most} of its {len(modal.modes)} modes.")
    if said.modes and words and not (modal or reminded):
        raise IllegalAction(f"{name} has no modes.")


def _targets(now: AbilityReading, effects: list[OnCards], what: What) -> list[Target]:
    draft = now.draft
    if what.name in ("horde", "mine"):
        target = Target("horde" if what.name == "horde" else "mine")
        if not effects or any(not choosing.objection(now, one, target) for one in effects):
            return [target]
        if what.name == "horde" and any(map(_is_on_the_horde, vocab.walk(now.ability.effects))):
            return [target]
        raise IllegalAction(f"{choosing.objection(now, effects[0], target)}.")
    if not effects:
        if any(isinstance(word, vocab.Remind) for word in vocab.walk(now.ability.effects)):
            return []
        if draft.cards[now.source.card].card.reminders:
            return []
        unplayed = draft.cards[now.source.card].card.activated and not now.source.number
        advice = " Name it alone, and then `use` it." * bool(unplayed)
        if any(isinstance(word, vocab.Choose) for word in now.ability.effects):
            advice = " Its modes go by number, as in `mode 1,2`; name it alone to see them."
        raise IllegalAction(f"{now.name} takes no target among the Horde's cards.{advice}")
    refusals = []
    for zone in dict.fromkeys(what.zone or effect.cards.zone for effect in effects):

        def fits(pile: Pile, zone: Zone = zone) -> bool:
            return any(not choosing.objection(now, one, Target(zone, pile)) for one in effects)

        try:
            found = find(draft, what, zone, Need(fits, "that it can target"))
            if found.zone == zone and found.piles:
                return [Target(zone, part) for part in take(draft, found)]
        except IllegalAction as refusal:
            refusals.append(refusal)
    raise _why_not(now, effects, what, refusals)


def _is_on_the_horde(word: object) -> bool:
    whole = isinstance(word, OnCards) and word.count is None and not word.cards.terms.pointer
    follows = getattr(word, "do", "") in ("gain life", "create", "reveal")  # From another target.
    return whole or (getattr(word, "who", None) == "horde" and not follows)


def _why_not(
    now: AbilityReading, effects: list[OnCards], what: What, refusals: list[IllegalAction]
) -> IllegalAction:
    for effect in effects:
        try:
            found = find(now.draft, what, effect.cards.zone)
        except IllegalAction:
            continue
        reasons = [choosing.objection(now, effect, Target(found.zone, p)) for p in found.piles]
        if reasons and all(reasons):
            return IllegalAction(f"{reasons[0]}.")
    return refusals[0] if refusals else IllegalAction(f"{now.name} has no such target.")


def _check_number(now: AbilityReading, effects: list[OnCards], targets: list[Target]) -> None:
    named = sum(one.part.copies for one in targets if one.part)
    repeats = any(isinstance(word, vocab.Repeat) for word in vocab.walk(now.ability.effects))
    try:
        most = sum(now.amount(effect.count or 0) for effect in effects)
    except Unanswered:
        return
    if named > most and not repeats:
        raise IllegalAction(f"{now.name} takes at most {most} target{'s' * (most != 1)}.")


def picked(draft: Draft, about: Which, whats: Sequence[What]) -> str:
    """The answer to a question for targets, from the names that the table gave."""
    options, words = dict(about.options), []
    zones = [z for z in _ZONES if any(reference(draft, p, z) in options for p in draft.piles(z))]
    for what in whats:
        if what.name in options and not what.name.startswith("#"):
            words.append(what.name)
            continue
        zone = what.zone or (zones[0] if zones else "battlefield")

        def offered(pile: Pile, zone: Zone = zone) -> bool:
            return reference(draft, pile, zone) in options

        found = find(draft, what, zone, Need(offered, "that it can target"))
        for part in take(draft, found):
            count = f"{part.copies} " * (part.copies > 1)
            words.append(f"{count}{reference(draft, part, found.zone)}")
    return " and ".join(words)


def is_an_option(question: Question, answer: int | str) -> bool:
    about = question.about
    assert isinstance(about, Which)
    options = dict(about.options)
    if question.kind == "mode":
        return answer in options
    picks = choosing.read_picks(str(answer))
    distinct = len(dict(picks)) == len(picks) and all(count for _, count in picks)
    return (
        distinct
        and options.keys() >= dict(picks).keys()
        and sum(dict(picks).values()) <= about.most
    )
