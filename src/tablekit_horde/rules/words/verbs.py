"""The command words, with their help."""

from collections.abc import Callable
from functools import partial
from typing import Any

from tablekit import IllegalAction, Verb, read_number
from tablekit_horde.rules import actions
from tablekit_horde.rules.actions import Action, What
from tablekit_horde.rules.words import looking_up, reading

_WHAT = (
    "WHAT is a name or part of one (`2 zombie`, `all zombie`), a pile (`#3`) or a class: "
    "creatures, tokens, nontokens, attackers, artifacts, enchantments, permanents, cards."
)


def _verb(usage: str, help: str, read: Callable[[str], Action]) -> Verb:
    """A verb that needs only its own words."""
    details = f"\n{_WHAT}" if "WHAT" in usage else ""
    return Verb(usage, help + details, lambda game, state, rest: read(rest))


def _bare(action: Action, help: str) -> Verb:
    def read(rest: str) -> Action:
        if rest:
            raise IllegalAction(f"`{action}` takes nothing after it.")
        return action

    return _verb(str(action), help, read)


def _numbered(word: Any, kind: Callable[[Any, int], Action], help: str, usual: str = "") -> Verb:
    return _verb(
        f"{word} N", help, lambda rest: kind(word, read_number(rest or usual, f"{word} 3"))
    )


def _on_cards(word: str, make: Callable[[What], Action], help: str) -> Verb:
    return _verb(f"{word} WHAT", help, lambda rest: make(reading.what(rest, f"{word} 2 zombie")))


def _deed(word: actions.Deed, help: str) -> Verb:
    return _on_cards(word, partial(actions.Affect, word), help)


def _total(word: Any, help: str) -> Verb:
    details = f"\n`{word} +1` and `{word} -1` change it, and `{word} 4` sets it."
    return _verb(f"{word} N", help + details, partial(reading.total, word))


def _looking_up(usage: str, help: str, read: looking_up.Reader) -> Verb:
    return Verb(usage, help, lambda game, state, rest: looking_up.LookUp(read, rest))


VERBS = (
    _bare(actions.Next(), "move on, or answer the open question with its default"),
    _bare(actions.Step(), "resolve only the first waiting pile"),
    _numbered("confront", actions.Strike, "combat damage: mill the Horde's library"),
    _numbered("burn", actions.Strike, "combat damage: exile random cards from its graveyard"),
    _bare(actions.ExtraCombat(), "an extra combat: choose `confront` or `burn` again"),
    _numbered("damage", actions.FromTheTop, "direct damage to the Horde, at any time"),
    _on_cards("counter", actions.Counter, "counter a waiting spell"),
    _verb("block WHAT[, N die]", "block attackers; some may die with the damage", reading.block),
    _on_cards("unblock", actions.Unblock, "take a block back"),
    _bare(actions.Fog(), "this turn's attack deals no damage"),
    _deed("kill", "they die now, whatever protects them"),
    _deed(
        "destroy",
        "as `kill`, but not the indestructible, nor what regenerates"
        "\nA filter narrows it: `destroy creatures with power 4+`, `... without flying`.",
    ),
    _on_cards("exile", partial(actions.Move, to="exile"), "exile them; `exile top 3` works too"),
    _on_cards("bounce", partial(actions.Move, to="hand"), "return them to the Horde's hand"),
    _verb(
        "move WHAT [from ZONE] to ZONE",
        "move any cards between any zones"
        "\nThe zones are hand, battlefield, graveyard, exile, top, bottom "
        "and library (shuffled in).",
        reading.move,
    ),
    _verb("hit WHAT N", "damage to each, marked until the turn ends", reading.hit),
    _verb("pump WHAT +N/+N", "change their size until the turn ends", reading.pump),
    _verb("counters WHAT NAME N", "counters of any name; a negative N removes", reading.counters),
    _deed("tap", "tap them; an attacker leaves the attack"),
    _deed("untap", "untap them"),
    _deed("freeze", "they miss their next untap"),
    _deed("pacify", "they cannot attack"),
    _deed("silence", "they lose their abilities"),
    _deed("free", "end `freeze`, `pacify` and `silence`"),
    _deed("steal", "a Survivor controls them"),
    _deed("return", "give back what was stolen"),
    _total("life", "the Survivors' shared life"),
    _total("poison", "their poison counters; 10 lose the game"),
    _total("time", "the Horde's Time"),
    _total("intensity", "the Horde's Intensity"),
    _looking_up(
        "token N [SIZE] NAME",
        "the Horde gets tokens\n`token 3 2/2 Zombie`, or copies of a card: `token 2 grave titan`.",
        looking_up.token,
    ),
    _numbered("draw", actions.FromTheTop, "the Horde draws", usual="1"),
    _numbered("mill", actions.FromTheTop, "the Horde mills", usual="1"),
    _verb("discard N", "it discards from its hand, at random", partial(reading.give_up, "discard")),
    _verb("sacrifice WHAT", "it sacrifices, at random", partial(reading.give_up, "sacrifice")),
    _verb("choose A, B, C", "it decides at random; also `choose player`", reading.choose),
    _verb(
        "effect EFFECT",
        "a Survivor's lasting effect\n`effect creatures -1/-1`, `effect enter tapped`, "
        "`effect exile graveyard`; `effect off N` ends one.",
        reading.effect,
    ),
    _verb("walker NAME N", "a Survivor's planeswalker and its loyalty; 0 removes", reading.walker),
    _verb("answer ANSWER", "answer the open question; the word may be left out", reading.answer),
    _looking_up("show ZONE", "list a zone, or the `reminders`", looking_up.show),
    _looking_up(
        "card NAME", "what the program does for a card, and why it has its size", looking_up.card
    ),
)
