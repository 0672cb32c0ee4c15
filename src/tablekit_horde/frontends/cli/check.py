"""`tablekit horde check`: what was understood of a deck list."""

import sys
from collections import Counter
from typing import TYPE_CHECKING, Annotated

import typer

from tablekit.frontends import print_json, say
from tablekit.input import printable
from tablekit_horde.frontends.cli.deck_options import (
    CardsOption,
    DeckOption,
    OfflineOption,
    SurvivorDecksOption,
    TokenOption,
    load_with_progress,
    open_survivors_deck,
)
from tablekit_horde.frontends.cli.rule_options import RulesOption, SetOption
from tablekit_horde.frontends.cli.wrapping import hanging

if TYPE_CHECKING:
    from collections.abc import Iterator

    from tablekit_horde.rules.cards import Deck
    from tablekit_horde.rules.cards.activation import Activate

EXAMPLES = """
Examples:

  tablekit horde check --deck deck.txt
  tablekit horde check --deck slivers.txt --token "Metallic Sliver"
  tablekit horde check --deck export.csv --offline --json
  tablekit horde check --survivor-deck mine.txt
"""

_LEVELS = {
    "full": "played by the program",
    "asks": "played by the program, after a question",
    "reminds": "partly left to the table, with a reminder",
    "none": "need nothing from the program",
    "unknown": "not known, so left to the table",
    "unused": "of all these, have abilities that these rules never use",
}
_WIDEST_NAME = 36


def check(
    deck: DeckOption = "zombies",
    rules: RulesOption = None,
    changes: SetOption = None,
    token: TokenOption = None,
    cards: CardsOption = None,
    offline: OfflineOption = False,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
    survivor_decks: SurvivorDecksOption = None,
) -> None:
    """Show what is understood of a deck list: its cards, each guess, what may break a game."""
    from tablekit_horde.analysis.hazards import hazards
    from tablekit_horde.input.decks.summary import summarise
    from tablekit_horde.input.rule_sets import load_rules, rules_of

    chosen = load_rules("standard" if rules is None else rules, changes or ())
    for path in survivor_decks or ():
        _check_a_survivors(open_survivors_deck(path, cards, offline, chosen.banned), as_json)
    if survivor_decks:
        return
    loaded = load_with_progress(deck, token, cards, offline).deck
    if rules is None:
        chosen = rules_of(loaded, changes or ())
    loaded = loaded.model_copy(update={"warnings": (*loaded.warnings, *hazards(loaded, chosen))})
    if as_json:
        print_json(summarise(loaded, chosen.activate))
    else:
        _print(_report(loaded, chosen.activate))


def _check_a_survivors(deck: "Deck", as_json: bool) -> None:
    from tablekit_horde.input.decks.survivors import summarise_survivors_deck

    if as_json:
        print_json(summarise_survivors_deck(deck))
    else:
        _print(_report(deck, for_survivors=True))


def _print(lines: "Iterator[str]") -> None:
    if sys.stdout.isatty():
        say(*map(hanging, lines))
    else:  # Not wrapped, so that a warning is one line to whatever reads it.
        print(printable("\n".join(lines)))


def _report(
    deck: "Deck", activate: "Activate" = "never", *, for_survivors: bool = False
) -> "Iterator[str]":
    """The cards come first, so that the totals and warnings are what stays on screen."""
    from tablekit_horde.input.catalogue import size_of
    from tablekit_horde.input.decks.summary import merged, unread
    from tablekit_horde.rules.cards.card import level_of
    from tablekit_horde.rules.cards.use import is_unused, level_for_survivors

    entries = merged(deck)
    width = min(max((len(entry.card.name) for entry in entries), default=0), _WIDEST_NAME)
    levels: Counter[str] = Counter()
    for entry in sorted(entries, key=lambda entry: not entry.token):
        card = entry.card
        level = level_for_survivors(card) if for_survivors else level_of(card, activate)
        levels[level] += entry.count
        size = "/".join(size_of(card) or ())
        what = " ".join(filter(None, [size, *card.types[-1:], "token" * entry.token]))
        if is_unused(card, activate) and not for_survivors:
            levels["unused"] += entry.count
            what += ", unused"
        name = card.name if len(card.name) <= width else card.name.partition(" // ")[0]
        yield f"{entry.count:>6}  {name:<{width}}  {level:<7}  {what}".rstrip()
    if clauses := unread(deck, None if for_survivors else activate):
        yield from ("", "Left to the table, by copies:")
        yield from (f"- {copies} {', '.join(names)}: {text}" for text, copies, names in clauses)
    yield ""
    tokens = f"{deck.tokens} token{'s' * (deck.tokens != 1)} ({deck.tokens / (deck.size or 1):.0%})"
    yield f"{deck.name}: {deck.size} card{'s' * (deck.size != 1)}" + f", {tokens}" * (
        not for_survivors
    )
    for name, meaning in _LEVELS.items():
        if levels[name]:
            yield f"{levels[name]:>6}  {name:<7}  {meaning}"
    yield ""
    count = len(deck.warnings)
    yield f"{count} warning{'s' * (count != 1)}:" if count else "No warnings."
    yield from (f"- {warning}" for warning in deck.warnings)
