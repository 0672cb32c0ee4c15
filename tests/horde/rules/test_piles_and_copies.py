"""A pile ends as its copies would if kept apart, and a million tokens cost little."""

import gzip
import json
from collections import Counter

import pytest

from tablekit import IllegalAction
from tablekit_horde.input.reader import read_card
from tablekit_horde.rules.abilities import order
from tablekit_horde.rules.board.listeners import listeners
from tablekit_horde.rules.cards import Boost, walk
from tablekit_horde.rules.turn.agenda import LOOP_STOPPED
from tests.horde.rules.table import BEAR, ZOMBIE, Table, board, boost, creature, drain, on, zombies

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
# Copies that enter together read each other's power, so the counters depend on the order
# of their triggers. The rules allow any order, and a pile takes another than cards apart do.
BY_ORDER = {"Hamletback Goliath", "Shelinda, Yevon Acolyte"}
TURN = ["until attack", "until survivors"]
STAGES = [
    ["move top 3 to battlefield"],
    ["move top 3 to battlefield"],
    TURN,
    ["hit creatures 1"],
    ["kill all guest"],
    ["kill creatures"],
]


def play(card, apart, seed):
    """The board after each stage, up to the first that drew on chance, and whether one did."""
    guest = creature("Guest", subtypes=card.subtypes, colors=card.colors, mana_value=2)

    def copies(one):
        if not apart:
            return [(COPIES, one)]
        # A subtype that nothing asks for keeps them apart in every zone.
        return [
            one.model_copy(update={"subtypes": (*one.subtypes, f"No{n}")}) for n in range(COPIES)
        ]

    table = Table(CAPTAIN, BEAR, *copies(card), *copies(guest), (9, BEAR), may="always", seed=seed)
    match = table("life 100000", "move top 1 to battlefield", "mill 1").match
    for stage in STAGES:
        for command in stage:
            _say(match, command)
        # A game that is lost halfway through a pile's triggers has no board to compare.
        now = match.outcome.winner if match.outcome else _board(match.view())
        # Nor has an endless loop, which is cut off at an arbitrary point.
        if any(LOOP_STOPPED in event.text for _, events in match.log() for event in events):
            yield "a loop", False
            return
        yield now, any(match._history.now.position.values())


def _say(match, command):
    waiting = command.startswith("until")
    for _ in range(200):
        try:
            match.play("next" if waiting else command)
        except IllegalAction:
            return
        while match.state.question:
            match.play("next")
        if not waiting or match.phase == command.split()[1]:
            return


def _board(view):
    cards = Counter()
    for zone in ("battlefield", "graveyard", "hand", "exile"):
        for pile in getattr(view, zone):
            cards[zone, pile.name, pile.size, *pile.counters, *sorted(pile.keywords)] += pile.count
    return view.life, view.poison, view.library, view.extra_turns, sorted(cards.items())


def stages(card, apart, seed, monkeypatch):
    with monkeypatch.context() as patch:
        if apart:
            patch.setattr(order, "together", lambda draft, ability: 1)
        boards = []
        for now, by_chance in play(card, apart, seed):
            boards.append(now)
            if by_chance:
                break
        return boards, by_chance


def difference(card, monkeypatch):
    """None, or the first boards that differ. With chance, some seeds must give the same boards."""
    piled, apart = [], []
    for seed in range(40):
        one, by_chance = stages(card, False, seed, monkeypatch)
        other, also_by_chance = stages(card, True, seed, monkeypatch)
        piled.append(one)
        apart.append(other)
        if any(a[: len(b)] == b[: len(a)] for a in piled for b in apart):
            return None
        if not (by_chance or also_by_chance):
            break
    return next(pair for pair in zip(one, other, strict=False) if pair[0] != pair[1])


def triggers_something(card):
    granted = [word for word in walk(card) if isinstance(word, Boost)]
    return any(listeners(one.triggers, one.keywords) for one in (card, *granted))


@pytest.mark.parametrize("part", range(8))
def test_every_automated_permanent_ends_in_a_pile_as_it_does_apart(shared, part, monkeypatch):
    with gzip.open(shared / "cards/oracle-cards-2026.jsonl.gz", "rt", encoding="utf-8") as lines:
        cards = [read_card(json.loads(line)) for n, line in enumerate(lines) if n % 8 == part]
    tried = {
        (card.triggers, card.statics, card.keywords): card
        for card in cards
        if card.automation in ("full", "asks") and not card.spell and triggers_something(card)
    }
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
