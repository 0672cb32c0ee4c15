"""The command words, with their help."""

from collections.abc import Callable
from functools import partial
from typing import Any

from tablekit import IllegalAction, Verb, read_number
from tablekit_horde.rules.commands import imposing, looking_up, own_words, parsing
from tablekit_horde.rules.model import actions
from tablekit_horde.rules.model.actions import Action, What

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
    return _verb(f"{word} WHAT", help, lambda rest: make(parsing.what(rest, f"{word} 2 zombie")))


def _deed(word: actions.Deed, help: str) -> Verb:
    return _on_cards(word, partial(actions.Affect, word), help)


def _total(word: Any, help: str) -> Verb:
    details = f"\n`{word} +1` and `{word} -1` change it, and `{word} 4` sets it."
    return _verb(f"{word} N", help + details, partial(parsing.total, word))


def _looking_up(usage: str, help: str, read: looking_up.Reader) -> Verb:
    return Verb(usage, help, lambda game, state, rest: looking_up.LookUp(read, rest))


VERBS = (
    _bare(actions.Next(), "Move on, or answer the open question with its default."),
    _bare(actions.Step(), "Resolve only the first waiting pile."),
    _numbered("confront", actions.Strike, "Combat damage: mill the Horde's library."),
    _numbered("burn", actions.Strike, "Combat damage: exile random cards from its graveyard."),
    _verb("assault WHAT N", "Combat damage to a planeswalker of the Horde's.", parsing.assault),
    _bare(actions.ExtraCombat(), "An extra combat: choose `confront` or `burn` again."),
    _numbered("damage", actions.FromTheTop, "Direct damage to the Horde, at any time."),
    _looking_up(
        "cast NAME [on WHAT]",
        "Your card resolves; the verb may be left out."
        "\nBefore `on`: `kicked`, `overloaded`, `mode 1,3`, `x=3`. A target may be `horde`.",
        own_words.cast_card,
    ),
    _looking_up(
        "use NAME [N] [on WHAT]",
        "An ability of your card in play.\nN is its number, or its loyalty cost: `use elspeth -3`.",
        own_words.use_card,
    ),
    _on_cards("counter", actions.Counter, "Counter a waiting spell."),
    _verb(
        "block WHAT [with 4/4]",
        "Block attackers. With the blockers' sizes, the program does the sums."
        "\n`block wurm with 4/4 deathtouch and 2/2`; `block 3 zombie with 1/1 each`. "
        "Or say yourself who dies: `block 3 zombie, 2 die`.",
        parsing.block,
    ),
    _on_cards("unblock", actions.Unblock, "Take a block back."),
    _on_cards("doom", actions.Doom, "Attackers that are blocked already die with the damage."),
    _bare(actions.Fog(), "This turn's attack deals no damage."),
    _deed("kill", "They die now, whatever protects them."),
    _deed(
        "destroy",
        "As `kill`, but indestructible and regeneration hold."
        "\nA filter narrows it: `destroy creatures with power 4+`, `... without flying`.",
    ),
    _on_cards(
        "exile", partial(actions.MoveCards, to="exile"), "Exile them; `exile top 3` works too."
    ),
    _on_cards("bounce", partial(actions.MoveCards, to="hand"), "Return them to the Horde's hand."),
    _verb(
        "move WHAT [from ZONE] to ZONE",
        "Move any cards between any zones."
        "\nThe zones are hand, battlefield, graveyard, exile, top, bottom "
        "and library (shuffled in).",
        parsing.move,
    ),
    _verb(
        "blockers WHAT with 4/4",
        "Say anew what blocks it, as after a trick.\n`blockers wurm with none` if all are gone.",
        parsing.blockers,
    ),
    _deed("bury", "As `destroy`, but they cannot regenerate."),
    _verb("hit WHAT N", "Damage to each, marked until the turn ends.", parsing.hit),
    _verb("fight WHAT with 4/4", "Each deals its power to the other.", parsing.fight),
    _deed("flicker", "Exile them, and return them at once."),
    _verb("pump WHAT +N/+N", "Change their size until the turn ends.", parsing.pump),
    _verb("counters WHAT NAME N", "Counters of any name; a negative N removes.", parsing.counters),
    _deed("tap", "Tap them; an attacker leaves the attack."),
    _deed("untap", "Untap them."),
    _deed("freeze", "They miss their next untap."),
    _deed("pacify", "They cannot attack."),
    _deed("silence", "They lose their abilities."),
    _deed("free", "End `freeze`, `pacify` and `silence`."),
    _deed("steal", "A Survivor controls them."),
    _deed("return", "Give back what was stolen."),
    _deed("transform", "They turn to their other face, or face up."),
    _total("life", "The Survivors' shared life."),
    _total("poison", "Their poison counters; by the usual rules, 10 lose the game."),
    _total("time", "The Horde's Time."),
    _total("intensity", "The Horde's Intensity."),
    _looking_up(
        "token N [SIZE] NAME",
        "The Horde gets tokens.\n`token 3 2/2 Zombie`, or copies of a card: `token 2 grave titan`.",
        looking_up.token,
    ),
    _numbered("draw", actions.FromTheTop, "The Horde draws.", usual="1"),
    _numbered("mill", actions.FromTheTop, "The Horde mills.", usual="1"),
    _verb(
        "discard N", "It discards from its hand, at random.", partial(parsing.give_up, "discard")
    ),
    _verb("sacrifice WHAT", "It sacrifices, at random.", partial(parsing.give_up, "sacrifice")),
    _verb("monarch SIDE", "`survivors` or `horde` becomes the monarch.", parsing.monarch),
    _bare(actions.Designate("day"), "It becomes day."),
    _bare(actions.Designate("night"), "It becomes night."),
    _bare(actions.Shuffle(), "Shuffle the Horde's library."),
    _verb(
        "reveal N",
        "Show the library's top cards, which stay there.",
        lambda rest: actions.RevealTop(read_number(rest, "reveal 3")),
    ),
    _verb("roll DICE", "Roll dice, as in `roll d20` or `roll 2d6`.", parsing.roll),
    _verb("choose A, B, C", "It decides at random; also `choose player`.", parsing.choose),
    _looking_up("effect EFFECT", f"A Survivor's lasting effect.\n{imposing.FORMS}", imposing.read),
    _verb("remove NAME", "Your card has left play.", partial(own_words.own_card, "remove")),
    _verb("keep NAME", "Your card survived after all.", partial(own_words.own_card, "keep")),
    _verb("died N", "Your creatures died; or `died NAME`.", partial(own_words.counted, "died")),
    _verb(
        "entered N",
        "Your creatures entered; or `entered 1 land`.",
        partial(own_words.counted, "entered"),
    ),
    _verb("note TEXT", "Show this every turn; `note off N` ends it.", own_words.note),
    _verb("walker NAME N", "A Survivor's planeswalker and its loyalty; 0 removes.", parsing.walker),
    _verb(
        "identify NAME [as 3/3]",
        "Correct an answer about an unknown card.\n`identify homebrew as 5/5 trample`.",
        parsing.identify,
    ),
    _verb("answer ANSWER", "Answer the open question; the word may be left out.", parsing.answer),
    _bare(actions.Concede(), "Give up: the Horde wins."),
    _looking_up("find LETTERS", "Look for a card of yours to `cast`.", looking_up.search),
    _looking_up("status", "The totals, the wave and the battlefield.", looking_up.status),
    _looking_up("show ZONE", "List a zone, the `reminders` or the `rules`.", looking_up.show),
    _looking_up(
        "card NAME", "What the program does for a card, and why it has its size.", looking_up.card
    ),
)
