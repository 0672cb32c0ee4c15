"""A pile ends as its copies would if kept apart, and a million tokens cost little."""

import gzip
import json
import re
import zlib
from collections import Counter
from contextlib import suppress

import pytest

from tablekit import IllegalAction, Match
from tablekit_horde import Card, Horde
from tablekit_horde.input.reader import read_card
from tablekit_horde.rules.abilities import order
from tablekit_horde.rules.board.draft import Draft
from tablekit_horde.rules.board.listeners import listeners
from tablekit_horde.rules.board.stats import stats
from tablekit_horde.rules.cards import Boost, walk
from tablekit_horde.rules.cards.compound import is_idle
from tablekit_horde.rules.model.actions import (
    Affect,
    FromTheTop,
    HitCreatures,
    MoveCards,
    Next,
    Several,
    What,
)
from tablekit_horde.rules.model.instructions import Reminder
from tablekit_horde.rules.model.options import rule_set
from tablekit_horde.rules.turn.agenda import LOOP_STOPPED
from tests.horde.rules.table import (
    BEAR,
    DUD,
    ZOMBIE,
    board,
    boost,
    creature,
    deck,
    drain,
    on,
    zombies,
)

COPIES = 3
CAPTAIN = creature(
    "Captain",
    2,
    4,
    statics=boost("other creature", 1, 1),
    triggers=[
        on("dies", drain(), of="other creature"),
        on("enters", {"do": "counters"}, of="other creature"),
    ],
)
# The result depends on the order of their triggers, as copies read each other's power, draw and
# mill by turns, or each act once on one of several cards. The rules allow any order, and a pile
# takes another than cards apart do.
BY_ORDER = {
    "Angelic Renewal",
    "Baron Strucker, HYDRA Overlord",
    "Robot Domination",
    "Shadowheart, Cleric of Trickery",
    "Hamletback Goliath",
    "Shelinda, Yevon Acolyte",
    "Yorvo, Lord of Garenbrig",
}
# With the Captain or with each other, these go on without end if every "may" is taken.
ENDLESS = {
    "Animation Module",
    "Enduring Scalelord",
    "Omarthis, Ghostfire Initiate",
    "Worldgorger Dragon",
}
STAGES = [
    MoveCards(What("top", COPIES), "battlefield"),
    MoveCards(What("top", COPIES), "battlefield"),
    "a turn",
    HitCreatures(What("creatures"), 1),
    Affect("kill", What("guest", "all")),
    Affect("kill", What("creatures")),
]
RULES = rule_set("standard").model_copy(update={"may": "always", "setup_turns": 1, "life": 10**5})
PARTS = 8


def game_of(card, apart):
    guest = Card.model_construct(
        **vars(BEAR) | {"name": "Guest", "subtypes": card.subtypes, "colors": card.colors}
    )

    def copies(one):
        if not apart:
            return [(COPIES, one)]
        # A subtype that nothing asks for keeps them apart in every zone.
        return [
            one.model_copy(update={"subtypes": (*one.subtypes, f"No{n}")}) for n in range(COPIES)
        ]

    cards = deck(CAPTAIN, BEAR, *copies(card), *copies(guest), (9, BEAR), (30, DUD))
    return Horde(cards, 1, RULES, shuffle=False)


def play(game, seed):
    """The board after each stage, up to the first that drew on chance, and whether one did."""
    match, boards = Match(game, seed=seed), []
    match.play(Several((MoveCards(What("top", 1), "battlefield"), FromTheTop("mill", 1))))
    for stage in STAGES:
        if any(LOOP_STOPPED in event.text for event in _do(match, stage)):
            return [*boards, "a loop"], False
        # A game that is lost halfway through a pile's triggers has no board to compare.
        boards.append(match.outcome.winner if match.outcome else _board(game, match.state))
        if any(match._history.now.position.values()):
            return boards, True
    return boards, False


def _do(match, stage):
    """The reminders that a stage brings, every question answered by its default."""
    events, turn = [], match.state.survivor_turn + (stage == "a turn")
    with suppress(IllegalAction):
        events += match.play(Next() if stage == "a turn" else stage)
        # A card may give the Horde extra turns without end.
        while match.state.question or (match.state.survivor_turn < turn and len(events) < 2000):
            events += match.play(Next())
    return [event for event in events if isinstance(event, Reminder)]


def _board(game, state):
    draft, cards = Draft(game._setup, state), Counter()
    for zone in ("battlefield", "graveyard", "hand", "exile"):
        for pile in draft.piles(zone):
            power, toughness, keywords, _ = stats(draft, pile)
            name = draft.cards[pile.card].name
            cards[zone, name, power, toughness, pile.counters, *sorted(keywords)] += pile.copies
    return state.life, state.poison, len(state.library), state.extra_turns, cards


def difference(card, monkeypatch):
    """None, or the first boards that differ. With chance, some seeds must give the same boards."""
    as_a_pile, kept_apart = game_of(card, apart=False), game_of(card, apart=True)
    piled, apart = [], []
    for seed in range(40):
        one, by_chance = play(as_a_pile, seed)
        with monkeypatch.context() as patch:
            patch.setattr(order, "together", lambda draft, ability: 1)
            other, also_by_chance = play(kept_apart, seed)
        assert card.name in ENDLESS or "a loop" not in (*one, *other), card.name
        piled.append(one)
        apart.append(other)
        if any(a[: len(b)] == b[: len(a)] for a in piled for b in apart):
            return None
        if not (by_chance or also_by_chance):
            break
    return next(pair for pair in zip(one, other, strict=False) if pair[0] != pair[1])


def abilities_of(card):
    """Those that can make a difference; none, for a card that nothing can set off."""
    holders = [card, *(word for word in walk(card) if isinstance(word, Boost))]
    triggers = [
        listener.trigger
        for holder in holders
        for waiting in listeners(holder.triggers, holder.keywords).values()
        for listener in waiting
        if not is_idle(listener.effects)
    ]
    return frozenset([*triggers, *card.statics] if triggers else ())


def permanents(shared, part):
    """One part of the card file. Cards with the same triggers in print are in the same part."""
    with gzip.open(shared / "cards/oracle-cards-2026.jsonl.gz", "rt", encoding="utf-8") as lines:
        records = [json.loads(line) for line in lines]
    for record in records:
        text = record.get("oracle_text", "").replace(record["name"], "this creature")
        printed = "".join(re.findall(r"(?m)^(?:When|At ).*", text)) or text.partition(" (")[0]
        is_spell = re.match("Instant|Sorcery", record["type_line"])
        if not is_spell and zlib.crc32(printed.encode()) % PARTS == part:
            yield read_card(record)


@pytest.mark.parametrize("part", range(PARTS))
def test_every_automated_permanent_ends_in_a_pile_as_it_does_apart(shared, part, monkeypatch):
    automated = (card for card in permanents(shared, part) if card.automation in ("full", "asks"))
    tried = {abilities: card for card in automated if (abilities := abilities_of(card))}
    assert len(tried) > 300
    differences = {card.name: difference(card, monkeypatch) for card in tried.values()}
    different = {name: boards for name, boards in differences.items() if boards}
    assert different.keys() == BY_ORDER & differences.keys(), different


GREATEST = {"count": "creature", "measure": "power", "greatest": True}
GOAT = creature(
    "Goat", 3, 3, triggers=on("attacks", {"do": "pump", "cards": "creature", "power": GREATEST})
)


def test_the_comparison_finds_a_shortcut_that_is_wrong(monkeypatch):
    assert difference(GOAT, monkeypatch) is None
    monkeypatch.setattr(order, "together", lambda draft, ability: ability.times)
    assert difference(GOAT, monkeypatch)


EVOLVE = on(
    "enters",
    {"do": "counters"},
    of="other creature",
    condition={"amount": {"count": "self", "measure": "power"}, "at_most": 3},
)


@pytest.mark.parametrize(
    "watcher",
    [
        on("enters", {"do": "counters", "cards": "creature"}, of="creature"),
        on("enters", {"do": "pump", "cards": "non-Zombie", "toughness": -1}, of="Zombie"),
        on("enters", {"do": "counters", "cards": "that"}, of="other creature"),
        on(
            "attacks",
            {"do": "pump", "cards": "that", "power": {"count": "that", "measure": "power"}},
            of="creature",
        ),
        on("dies", zombies(), of="Zombie"),
        on("dies", {"do": "draw"}, drain(who="horde"), of="Zombie"),
        on(
            "dies",
            drain(),
            {"do": "sacrifice", "who": "each survivor", "cards": "land", "count": 1},
            of="Zombie",
        ),
        EVOLVE,
    ],
)
def test_a_million_tokens_take_no_more_events_than_a_hundred(watcher):
    def events(count):
        table = board(creature("Watcher", triggers=watcher), CAPTAIN, (60, ZOMBIE), padding=0)
        table(f"life {10**30}", "move 5 zombie to top", f"token {count} 2/2 Zombie").attack()
        table("kill all zombie")
        said = [event.text for _, step in table.match.log() for event in step]
        assert not any("is stopped" in text for text in said)
        return len(said)

    assert events(10**6) <= events(100)
