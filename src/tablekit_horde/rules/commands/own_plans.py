"""The commands for the Survivors' own cards. Each refuses, or returns what is then to be done."""

from functools import partial

from tablekit import IllegalAction, did_you_mean
from tablekit_horde.rules import cards as vocab
from tablekit_horde.rules.board.draft import Draft
from tablekit_horde.rules.cards import Activated, Card, Effect, Trigger
from tablekit_horde.rules.cards.chairs import turned
from tablekit_horde.rules.cards.describe import ability_phrase
from tablekit_horde.rules.cards.use import left_to_the_table
from tablekit_horde.rules.commands.aiming import checked, has_x
from tablekit_horde.rules.commands.card_plans import Plan
from tablekit_horde.rules.commands.naming import partial_names, whole_names
from tablekit_horde.rules.commands.nearest import nearest_commands
from tablekit_horde.rules.model import actions
from tablekit_horde.rules.model.events import Changed, Played
from tablekit_horde.rules.model.piles import Pile, plus
from tablekit_horde.rules.model.state import Choices
from tablekit_horde.rules.model.tasks import Ability
from tablekit_horde.rules.names import name_key
from tablekit_horde.rules.numbers import counted, show
from tablekit_horde.rules.play import dying, entering, watching, zones
from tablekit_horde.rules.play.damage import set_loyalty
from tablekit_horde.rules.play.telling import leave_to_table, remind
from tablekit_horde.rules.play.triggering import fire
from tablekit_horde.rules.play.uses import Usable, numbered, usable

_MOST_RECENT = 30
_MOST_NOTES = 20
_MOST_USES = 99
_ON_ARRIVAL = frozenset({"cast", "as enters", "enters"})
_MOMENTS: dict[str, tuple[vocab.Moment, ...]] = {
    "died": ("dies",),
    "entered": ("enters",),
    "cast": ("cast", "enters"),
}


def _seated(draft: Draft, card: Card) -> Pile:
    key = draft.key_for(turned(card), "survivors")
    return Pile(1, 0, 0, key, controller="survivors", owner="survivors")


def cast(draft: Draft, action: actions.CastCard) -> Plan:
    card, trial = action.card, draft.copy()
    pile = _seated(trial, card)
    effects = _as_it_is_cast(trial.cards[pile.card].card)
    discards = [one for one in card.activated if one.zone == "hand" and one.effects]
    if action.said.on and discards and not effects:
        # Such as a land with channel: with a target, it can only be that.
        return use(draft, actions.UseCard(card.name, None, action.said, card))
    choices = checked(trial, pile, effects, action.said, aimed=bool(card.spell))
    return partial(_cast, draft, card, choices)


def _as_it_is_cast(card: Card) -> tuple[Effect, ...]:
    own = (
        trigger
        for trigger in card.triggers
        if _ON_ARRIVAL.intersection(trigger.when) and not trigger.of.terms.other
        if trigger.of.terms.pointer == "self" or "enters" in trigger.when
    )
    return (*card.spell, *(effect for trigger in own for effect in trigger.effects))


def _cast(draft: Draft, card: Card, choices: Choices) -> None:
    pile = _seated(draft, card)
    info, land = draft.cards[pile.card], "land" in card.types
    draft.choices = choices
    draft.events.append(Played("play" if land else "cast", card.name))
    _note_recent(draft, card.name)
    if not info.permanent:
        draft.agenda.append(Ability(info.card.spell, pile))
        for reminder in card.reminders:
            leave_to_table(draft, pile, reminder.text)
    if not land:
        fire(draft, "cast", [pile])
    if info.permanent:
        entering.enter(draft, [pile], "stack", False, entering.before_entering(draft, [pile]))
    if name_key(card.name.split(" // ")[0]) in map(name_key, draft.rules.banned):
        remind(draft, card.name, "These rules ban it. `undo` takes it back.")
    # What a card book leaves to the table says itself what to do.
    printed = [text for text in left_to_the_table(card) if text[:20] in (card.text or "")]
    if near := nearest_commands(printed):
        remind(draft, card.name, f"The nearest commands: {near}.")


def _note_recent(draft: Draft, name: str) -> None:
    draft.recent = (name, *(other for other in draft.recent if other != name))[:_MOST_RECENT]


def in_play(draft: Draft, text: str, piles: list[Pile] | None = None) -> Pile | None:
    """The permanent of the Survivors' that a name, part of one or a pile's number means."""
    piles = draft.controlled_by("survivors") if piles is None else piles
    if text.startswith("#"):
        return next((pile for pile in piles if f"#{pile.number}" == text), None)
    by_name = {draft.cards[pile.card].name: pile for pile in reversed(piles)}
    names = whole_names(text, by_name) or partial_names(text, by_name)
    if len(names) > 1:
        raise IllegalAction(f"`{text}` could be {' or '.join(names[:8])}. Type more of it.")
    return by_name[names[0]] if names else None


def _named(draft: Draft, text: str) -> Pile:
    if pile := in_play(draft, text):
        return pile
    names = [draft.cards[pile.card].name for pile in draft.controlled_by("survivors")]
    advice = did_you_mean(text, names) or " `cast` puts one there."
    raise IllegalAction(f"No card of yours called `{text[:60]}` is in play here.{advice}")


def use(draft: Draft, action: actions.UseCard) -> Plan:
    trial, card = draft.copy(), action.card
    if card:
        pile = _seated(trial, card)
        every = numbered(trial.cards[pile.card].card.activated)
    else:
        pile = _named(draft, action.name)
        every = usable(draft, pile)
    name = trial.cards[pile.card].name
    here = [u for u in every if (getattr(u.ability, "zone", "") == "battlefield") != bool(card)]
    word, ability = _which(trial, pile, here, action)
    effects = (
        (*ability.cost, *ability.effects)
        if isinstance(ability, Activated)
        else watching.effects_of(ability)
    )
    choices = checked(trial, pile, effects, action.said)
    loyalty = _loyalty_after(draft, name, ability, action.said.x)
    times = (action.said.x or 1) * pile.copies if isinstance(ability, Trigger) else 1
    uses = 1 if isinstance(ability, Trigger) or takes_x(ability) else action.said.x or 1
    _check_counters(name, pile, ability, uses)
    if uses > 1:
        _check_again(name, ability, choices, uses)
        choices = choices._replace(targets=choices.targets * uses)

    def activate() -> None:
        source = _seated(draft, card) if card else pile
        if not card and isinstance(ability, Activated):
            source = draft.alter(pile.part(1))
        draft.choices = choices
        draft.events.append(Played("use", f"{name}{f' ({word})' * (len(here) > 1)}"))
        if loyalty is not None:
            set_loyalty(draft, name, loyalty)
        that = watching.cause_of(draft, ability) if isinstance(ability, Trigger) else None
        draft.agenda[:0] = [Ability(effects, source, times, that, urgent=times == 1)] * uses

    return activate


def takes_x(ability: Activated) -> bool:
    """Or may: one that is left to the table can have an X in its text."""
    effects = (*ability.cost, *ability.effects)
    reminds = any(isinstance(word, vocab.Remind) for word in vocab.walk(effects))
    return ability.loyalty == "-x" or reminds or has_x(effects)


def _check_again(name: str, ability: Activated | Trigger, choices: Choices, uses: int) -> None:
    """With no X, `x=3` is three uses. Of all targets, only the Horde is sure to last."""
    costs = getattr(ability, "cost", ())
    spent = getattr(ability, "loyalty", None) is not None or any(
        isinstance(cost, vocab.Sacrifice | vocab.Move) and cost.cards.terms.pointer
        for cost in costs
    )
    if spent or uses > _MOST_USES or any(one.part for one in choices.targets):
        raise IllegalAction(f"That ability of {name} has no X. Type each use of it by itself.")


def _which(draft: Draft, pile: Pile, abilities: list[Usable], action: actions.UseCard) -> Usable:
    """The one that was named; or else the only one that does something, with those targets."""
    name = draft.cards[pile.card].name
    costs = [one for one in abilities if getattr(one.ability, "loyalty", None) is not None]
    if action.which == "ultimate":
        found = costs[-1:]
    elif action.which in ("+", "-"):
        # Of three abilities or more, the last is the ultimate and not "the minus".
        found = [one for one in costs[: max(2, len(costs) - 1)] if one.word[0] == action.which]
    elif action.which:
        found = [one for one in abilities if one.word == action.which]
        found = found or [one for one in abilities if one.word == f"+{action.which}"]
    else:
        walker = any(getattr(one.ability, "loyalty", None) is not None for one in abilities)
        found = [one for one in abilities if walker or one.ability.effects] or abilities
        if len(found) > 1:
            found = [one for one in found if touches_the_game(one.ability)] if not walker else found
        if len(found) > 1 and action.said.on:
            found = [one for one in found if _accepts(draft, pile, one, action.said)] or found
    if len(found) == 1:
        return found[0]
    if not abilities:
        raise IllegalAction(f"{name} has no ability to use.")
    listed = " ".join(f"`{one.word}` ({ability_phrase(one.ability)})." for one in abilities)
    raise IllegalAction(f"Say which ability of {name}: {listed}")


def touches_the_game(ability: Activated | Trigger) -> bool:
    return any(map(vocab.reaches_across, ability.effects))


def _accepts(draft: Draft, pile: Pile, one: Usable, said: actions.Said) -> bool:
    try:
        checked(draft, pile, one.ability.effects, said)
    except IllegalAction:
        return False
    return True


def _loyalty_after(
    draft: Draft, name: str, ability: Activated | Trigger, x: int | None
) -> int | None:
    cost, has = getattr(ability, "loyalty", None), dict(draft.walkers).get(name)
    if cost is None or has is None:
        return None
    if cost == "-x" and x is None:
        raise IllegalAction(f"Say what X is, as in `use {name} -x x=3`.")
    after: int = has + (-(x or 0) if cost == "-x" else cost)
    if after < 0:
        raise IllegalAction(f"{name} has only {show(has)} loyalty. `walker` corrects that.")
    return after


def _check_counters(name: str, pile: Pile, ability: Activated | Trigger, uses: int) -> None:
    for cost in getattr(ability, "cost", ()):
        own = isinstance(cost, vocab.Counters) and cost.cards.terms.pointer == "self"
        if own and isinstance(cost.amount, int) and pile.counter(cost.name) < -cost.amount * uses:
            has = counted(pile.counter(cost.name), f"{cost.name} counter")
            raise IllegalAction(f"{name} has {has}. `counters` corrects that.")


def own_card(draft: Draft, action: actions.OwnCard) -> Plan:
    if action.verb == "keep":
        return _keep(draft, action.name)
    pile = _named(draft, action.name).part(1)
    if action.verb == "died":
        return partial(dying.kill, draft, [pile])
    if pile.owner == "horde":
        name = draft.cards[pile.card].name
        raise IllegalAction(f"{name} is the Horde's card: `return`, `kill` or `move` it.")
    return partial(zones.move, draft, [pile], "battlefield", "hand")


def _keep(draft: Draft, text: str) -> Plan:
    last = in_play(draft, text, list(draft.departed))
    if last is None:
        raise IllegalAction(f"No card of yours called `{text[:60]}` has left the battlefield.")
    name = draft.cards[last.card].name

    def keep() -> None:
        left = [last.part(last.copies - 1)] * (last.copies > 1)
        draft.departed = (*(pile for pile in draft.departed if pile != last), *left)
        pile = Pile(1, 0, draft.new_number(), last.card, controller="survivors", owner="survivors")
        counters = dict(last.counters)
        if loyalty := draft.cards[last.card].card.loyalty:
            draft.walkers = plus(draft.walkers, [(name, counters.pop("loyalty", loyalty))])
        draft.put(pile._replace(counters=tuple(counters.items()), marks=("kept",)))
        draft.events.append(Changed(f"{name} is in play again."))

    return keep


def own_count(draft: Draft, action: actions.OwnCount) -> Plan:
    if action.amount < 1:
        raise IllegalAction(f"That needs a number from 1 up, as in `{action.verb} 2`.")

    def count() -> None:
        spell = action.kind in ("instant", "sorcery")
        moments = [one for one in _MOMENTS[action.verb] if one == "cast" or not spell]
        seen = sum(watching.happened(draft, one, action.amount, action.kind) for one in moments)
        sentence = f"{counted(action.amount, action.kind)} of yours {action.verb}."
        if action.verb == "cast":
            sentence = f"You cast {counted(action.amount, f'{action.kind} spell')}."
        draft.events.append(Changed(sentence + " No card is watching." * (not seen)))

    return count


def take_note(draft: Draft, action: actions.TakeNote) -> Plan:
    notes, note = dict(draft.notes), action.note
    if isinstance(note, int):
        if notes.pop(note, None) is None:
            raise IllegalAction(f"There is no note {note}.")
        sentence = f"Note {note} ends."
    elif len(notes) >= _MOST_NOTES:
        raise IllegalAction(f"There are {_MOST_NOTES} notes already. `note off N` ends one.")
    else:
        number = max(notes, default=0) + 1
        notes[number], sentence = note, f"Note {number}: {note}"

    def write() -> None:
        draft.notes = tuple(notes.items())
        draft.events.append(Changed(sentence))

    return write
