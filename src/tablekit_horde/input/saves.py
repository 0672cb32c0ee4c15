"""The states of older saves, as JSON values, brought up to date.

The steps that are added to a migrated save are stored as changes to what is returned here. So once
a version is released, the shape of what its migration returns must stay as it is.
"""

import re
from collections.abc import Iterator
from functools import cache
from typing import Any

from pydantic import TypeAdapter

from tablekit_horde.rules.board.draft import Draft
from tablekit_horde.rules.board.laws import granters
from tablekit_horde.rules.board.setup import Setup
from tablekit_horde.rules.board.stats import stats
from tablekit_horde.rules.cards import Count
from tablekit_horde.rules.model.questions import DamageDealt, TheirShare, ValueOfX
from tablekit_horde.rules.model.state import State
from tablekit_horde.rules.turn.blocks import trampling

_FIELDS_1 = (
    *("phase", "life", "library", "survivor_turn", "horde_turn", "poison", "intensity", "time"),
    *("battlefield", "stack", "graveyard", "hand", "exile", "set_aside", "last_number", "combat"),
    *("fog", "extra_turns", "cast", "permits", "lasting", "walkers", "added_cards", "agenda"),
    *("question", "chain", "notices", "figures", "outcome"),
)

_NUMBER, _ATTACK, _GAINED, _MARKS = 2, 5, 9, 10


def from_version_1(setup: Setup, states: list[Any]) -> list[Any]:
    """Version 1 had its fields by position, a mark for the stolen, and sentences for questions."""
    return [_state(setup, dict(zip(_FIELDS_1, state, strict=True))) for state in states]


def _state(setup: Setup, state: dict[str, Any]) -> dict[str, Any]:
    names = {key: info.name for key, info in setup.cards.items()}
    names |= {key: card["name"] for key, card in state["added_cards"]}
    if state["question"]:
        text, *details = state["question"]
        topic, *asker = _asked(text, state["agenda"][0], names)
        state["question"] = [topic, *details, *asker]
    state["agenda"] = [_task(task, names) for task in state["agenda"]]
    for zone in ("battlefield", "stack"):
        state[zone] = list(map(_pile, state[zone]))
    state["instructions"], state["reminders"] = [], []
    for kind, text, times in state.pop("notices"):
        cause, _, sentence = text.partition(": ")
        if kind == "reminder":
            state["reminders"].append([[cause, sentence], times])
        else:
            state["instructions"].append([[cause, {"do": "remind", "text": sentence}, None], times])
    if any(pile[_ATTACK] or "silenced" in pile[_MARKS] for pile in state["battlefield"]):
        draft = Draft(setup, _state_adapter().validate_python(state))
        state["battlefield"] = [_permanent(draft, pile) for pile in state["battlefield"]]
    return state


@cache
def _state_adapter() -> TypeAdapter[State]:
    return TypeAdapter(State)


def _permanent(draft: Draft, fields: list[Any]) -> list[Any]:
    """A pile, with what version 1 worked out afresh each time and is now noted as it happens."""
    pile, fields = draft.battlefield[fields[_NUMBER]], fields.copy()
    silenced = "silenced" in pile.marks
    if silenced:
        pile = draft.put(pile._replace(earlier=granters(draft), gained=()))
        fields[_GAINED] = []
    if pile.attack and pile.attack.blocked:
        asked_at = trampling(draft, pile)
        fields[_ATTACK] = [*fields[_ATTACK], asked_at and list(asked_at)]
    decayed = pile.attack and "decayed" in stats(draft, pile).keywords
    delayed = [{"when": ["end of combat"], "effects": [{"do": "sacrifice"}]}] * bool(decayed)
    return [*fields, list(map(list, pile.earlier)), [], delayed]


def _pile(pile: list[Any]) -> list[Any]:
    *fields, marks = pile
    controller = "survivors" if "stolen" in marks else "horde"
    return [*fields, [mark for mark in marks if mark != "stolen"], controller]


def _task(task: list[Any], names: dict[str, str]) -> list[Any]:
    answers = [[_asked(text, task, names)[0], answer] for text, answer in task[-2]]
    if isinstance(task[0], str):
        name, piles, _, urgent = task
        return [name, list(map(_pile, piles)), answers, urgent]
    effects, source, times, repeats, that, that_much, those, survivor, _, urgent = task
    cards = [_pile(source), times * repeats, that and _pile(that), that_much]
    begun = urgent and repeats == 1
    return [effects, *cards, list(map(_pile, those)), survivor, answers, urgent, begun]


def _asked(text: str, task: list[Any], names: dict[str, str]) -> tuple[Any, str | None, int]:
    """The topic of a question that a task asked, with the card that asked and for how many."""
    if isinstance(task[0], str):
        return _asked_by_the_turn(text, task, names), None, 1
    effects, (_, _, _, key, *_), times = task[:3]
    signature = re.match(rf"{re.escape(names[key])}( \(each of .*? times\))?: ", text)
    text = text[signature.end() :] if signature else text
    topics: dict[str, Any] = {topic.text: list(topic) for topic in (ValueOfX(), DamageDealt())}
    for word in _words(effects):
        if "ask" in word:
            topics[word["ask"]] = [word["ask"], "whether" if _is_yes_or_no(word) else "how many"]
        elif "measure" in word:
            topics[TheirShare(Count.model_validate(word)).text] = [word, "their share"]
    # An answer that fits no topic is only asked for once more.
    return topics.get(text, [text, "how many"]), names[key], times


def _is_yes_or_no(word: dict[str, Any]) -> bool:
    return isinstance(word["default"], bool)


def _asked_by_the_turn(text: str, task: list[Any], names: dict[str, str]) -> list[Any]:
    step, piles = task[:2]
    name = names[piles[0][3]]
    if step == "identify":
        return [name, "what card"]
    # Only the sentence has the number of them that were still blocked.
    count = re.search(rf"([0-9,]+) {re.escape(name)}(\?|: how much)", text)
    cards = [[name, int(count[1].replace(",", "")) if count else 1]]
    if step == "ask if struck":
        return [cards, "struck"]
    most = re.search(r"of ([0-9,]+) damage tramples through\?$", text)
    return [cards, int(most[1].replace(",", "")) if most else 0, "tramples"]


def _words(value: Any) -> Iterator[dict[str, Any]]:
    if isinstance(value, dict):
        yield value
        value = list(value.values())
    for inner in value if isinstance(value, list) else ():
        yield from _words(inner)
