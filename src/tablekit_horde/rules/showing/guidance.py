"""What the table should know and can do now, in words."""

from collections.abc import Iterable, Iterator

from tablekit_horde.rules.board.draft import Draft
from tablekit_horde.rules.model.instructions import Instruction, Reminder
from tablekit_horde.rules.model.piles import Pile
from tablekit_horde.rules.model.questions import Which
from tablekit_horde.rules.model.view import EffectView
from tablekit_horde.rules.numbers import show
from tablekit_horde.rules.play import faces
from tablekit_horde.rules.play.telling import reminder_of, reminders, standing_orders

_ON_PERMANENTS = ("kill", "destroy", "exile", "bounce", "hit", "pump", "counters", "tap", "untap")
_RARER = ("sacrifice", "freeze", "pacify", "silence", "free", "steal", "bury", "fight", "flicker")
_ANY_TIME = ("damage", "life", "move", "token", "draw", "mill", "choose", "effect", "walker")
_SELDOM = (
    "poison",
    "time",
    "intensity",
    "shuffle",
    "reveal",
    "roll",
    "find",
    "identify",
    "concede",
)
_LOOKING = ("show", "card")


def headline(draft: Draft) -> str:
    if draft.outcome:
        return "The Horde wins" if draft.outcome.winner == "horde" else "The Survivors win"
    if draft.phase == "survivors":
        turn, setup = draft.survivor_turn, draft.rules.setup_turns
        return f"Survivors' turn {turn}" + (f" of {setup} to set up" if turn <= setup else "")
    moment = {"reveal": "the wave", "recast": "from graveyard and hand", "attack": "the attack"}
    return f"Horde's turn {draft.horde_turn}: {moment[draft.phase]}"


def what_next_does(draft: Draft, damage: int, poison: int, lifelink: int) -> str | None:
    if draft.outcome:
        return None
    if draft.question:
        default, about = draft.question.default, draft.question.about
        label = isinstance(about, Which) and dict(about.options).get(str(default))
        return f"Choose {label}" if label else f"Answer {show(default)}"
    if draft.left_to_table and not draft.stack and draft.phase in ("reveal", "recast"):
        return "Move on, once you have applied the reminder"
    if draft.phase == "survivors":
        setting_up = draft.survivor_turn < draft.rules.setup_turns
        return "End your turn" if setting_up else "End your turn and reveal"
    if draft.phase != "attack":
        return "Resolve the wave" if draft.stack else "Move on"
    taken = [f"{show(damage)} damage"] * bool(damage) + [f"{show(poison)} poison"] * bool(poison)
    if lifelink:
        return f"Take {' and '.join(taken) or 'no damage'}, and gain {show(lifelink)}"
    return f"Take {' and '.join(taken)}" if taken else "End the Horde's turn"


def usable_verbs(draft: Draft) -> list[str]:
    """The most useful first."""
    if draft.outcome:
        return [*_LOOKING]
    if draft.question:
        return ["next", "answer", *_LOOKING]
    attacks = [pile.attack for pile in draft.battlefield.values() if pile.attack]
    in_combat = draft.phase == "survivors"
    first = {
        "next": True,
        "confront": in_combat and draft.combat != "burn",
        "burn": in_combat and draft.combat != "confront" and draft.rules.burn,
        "assault": in_combat and any(pile.counter("loyalty") for pile in draft.own()),
        "cast": True,
        "counter": draft.stack,
        "step": draft.stack,
        "block": not all(attack.blocked for attack in attacks),
        "unblock": any(attack.blocked for attack in attacks),
        "blockers": any(attack.blocked for attack in attacks),
        "doom": any(attack.blocked and not attack.dies for attack in attacks),
    }
    last = {
        "combat": in_combat,
        "fog": not in_combat,
        "discard": draft.hand,
        "return": any(pile.controller != pile.owner for pile in draft.battlefield.values()),
        **dict.fromkeys(("use", "remove"), draft.controlled_by("survivors")),
        "keep": draft.departed,
        "transform": any(faces.can_turn(draft, pile) for pile in draft.battlefield.values()),
        "day": draft.daylight != "day",
        "night": draft.daylight != "night",
        "monarch": True,
        **dict.fromkeys(("died", "entered", "note"), True),
    }
    common, rarer = (_ON_PERMANENTS, _RARER) if draft.battlefield else ((), ())
    verbs = [verb for verb, usable in first.items() if usable]
    verbs += [*common[:4], *_ANY_TIME[:2], *_LOOKING, *common[4:], *_ANY_TIME[2:], *rarer]
    return [*verbs, *(verb for verb, usable in last.items() if usable), *_SELDOM]


def suggestions(draft: Draft) -> list[str]:
    """A few whole commands, each of which would be accepted."""
    if draft.outcome:
        return []
    if draft.question:
        return [str(answer) for answer in draft.question.choices]
    kill = [f"kill #{pile.number}" for pile in draft.own() if draft.cards[pile.card].creature][:1]
    if draft.phase == "survivors":
        ways = [way for way in ("confront", "burn") if way in usable_verbs(draft)]
        return [*(f"{way} 3" for way in ways), "damage 2", *kill]
    if draft.stack:
        return [f"counter #{draft.stack[-1].number}", "step", *kill]
    for pile in draft.own():
        if pile.attack and not pile.attack.blocked:
            some = f"{min(pile.copies, 2)} #{pile.number}"
            return [f"block {some}", f"block #{pile.number} with 3/3", *kill]
    return ["damage 2", *kill]


def told(notices: Iterable[tuple[Instruction | Reminder, int]]) -> list[str]:
    """The sentences of the instructions or the reminders given since the game last moved on."""
    return [
        f"{one.text} ({show(times)} times)" if times > 1 else one.text for one, times in notices
    ]


def reminders_now(draft: Draft) -> list[str]:
    """Those just given, and those that the cards in sight have for this phase."""
    due: list[tuple[Pile, str]] = [(pile, "cast") for pile in draft.stack]
    if draft.phase == "survivors":
        due += [(pile, "survivors") for pile in draft.active()]
    elif draft.phase == "attack":
        due += [(pile, "combat") for pile in draft.active()]
        due += [(pile, "attacks") for pile in draft.active() if pile.attack]
    elif draft.phase == "reveal":
        due += [(pile, "graveyard") for pile in draft.piles("graveyard")]
    standing = [
        reminder_of(draft, pile, text).text
        for pile, moment in due
        for text in reminders(draft.cards[pile.card], moment)
    ]
    standing += [
        f"{draft.cards[pile.card].name}: {reminder.text}"
        for pile in draft.controlled_by("survivors")
        if pile.owner == "survivors"
        for reminder in draft.cards[pile.card].card.reminders
        if reminder.when != ("cast",)
    ]
    standing += [f"Note {number}: {text}" for number, text in draft.notes]
    return list(dict.fromkeys([*told(draft.reminders), *standing]))


def lasting_effects(draft: Draft) -> list[EffectView]:
    """The Survivors' own, then what the Horde's permanents ask of them."""
    just_told = dict(draft.instructions)
    orders = dict.fromkeys(
        order.text
        for pile in draft.active()
        for order in standing_orders(draft, pile, tribal=False)
        if order not in just_told
    )
    return [
        *(EffectView(number=effect.number, text=effect.text) for effect in draft.lasting),
        *(EffectView(number=None, text=text) for text in (*orders, *_designations(draft))),
    ]


def _designations(draft: Draft) -> Iterator[str]:
    if draft.monarch == "horde":
        yield "The Horde is the monarch, until you deal it combat damage."
    elif draft.monarch:
        yield "A Survivor is the monarch, and draws a card in your end step."
    if draft.daylight:
        yield f"It is {draft.daylight}."
