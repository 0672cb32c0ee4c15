"""A table to test at: a deck in a known order, with cards of our own invention."""

import pytest

from tablekit import IllegalAction, Match
from tablekit_horde import Card, Deck, Horde
from tablekit_horde.input.catalogue import find_card
from tablekit_horde.rules.cards import Entry
from tablekit_horde.rules.model.options import rule_set


def card(name, types, **fields):
    return Card.model_validate({"name": name, "types": types, **fields})


def creature(name, power=2, toughness=2, **fields):
    return card(name, "creature", power=power, toughness=toughness, **fields)


def sorcery(name, *effects, **fields):
    return card(name, "sorcery", spell=effects, **fields)


def enchantment(name, **fields):
    return card(name, "enchantment", **fields)


def on(when, *effects, **fields):
    return {"when": when, "effects": effects, **fields}


def boost(cards, power=0, toughness=0, **fields):
    return {"static": "boost", "cards": cards, "power": power, "toughness": toughness, **fields}


def drain(amount=1, who="survivor"):
    return {"do": "lose life", "who": who, "amount": amount}


def zombies(count=1, **fields):
    return {"do": "create", "token": "2/2 black Zombie", "count": count, **fields}


ZOMBIE = creature("Zombie", subtypes="Zombie", colors="black", token=True)
GIANT = creature("Zombie Giant", 5, 5, subtypes=["Zombie", "Giant"], colors="black", token=True)
BEAR = creature("Bear", subtypes="Bear", colors="green", mana_value=2)
LORD = creature("Lord", subtypes="Wizard", statics=boost("other Zombie creature", 1, 1))
DUD = sorcery("Dud")
ROCK = card("Rock", "artifact")


def deck(*lines):
    """Each line is a card, a name from the card book, or `(count, either)`."""
    entries = []
    for line in lines:
        count, what = line if isinstance(line, tuple) else (1, line)
        found = find_card(what) if isinstance(what, str) else what
        entries.append(Entry(card=found, count=count, token=found.token))
    return Deck(entries=entries)


class Table:
    """A game whose library is `lines`, then `padding` spells that do nothing."""

    def __init__(self, *lines, padding=30, players=1, rules="standard", seed=1, **options):
        rules = rule_set(rules).model_copy(update=options)
        cards = deck(*lines, *([(padding, DUD)] if padding else []))
        self.match = Match(Horde(cards, players, rules, shuffle=False), seed=seed)
        self.events = []

    def __call__(self, *commands):
        self.events = [event for command in commands for event in self.match.play(command)]
        return self

    def __getattr__(self, name):
        return getattr(self.match.view(), name)

    def until(self, phase):
        """`next`, at least once, until the game is in that phase."""
        events = list(self("next").events)
        while self.match.phase != phase:
            events += self("next").events
        self.events = events
        return self

    def reveal(self):
        return self.until("reveal")

    def attack(self):
        return self.until("attack")

    def deploy(self, count):
        """Put the library's top cards onto the battlefield."""
        return self(f"move top {count} to battlefield")

    @property
    def said(self):
        return "\n".join(event.text for event in self.events)

    @property
    def winner(self):
        return self.match.outcome and self.match.outcome.winner

    def zone(self, name="battlefield"):
        counts = {}
        for pile in getattr(self, name):
            counts[pile.name] = counts.get(pile.name, 0) + pile.count
        return counts

    def pile(self, name):
        [pile] = [pile for pile in self.battlefield if pile.name == name]
        return pile

    def refuses(self, command, why=""):
        before = self.match.state
        with pytest.raises(IllegalAction) as refusal:
            self.match.play(command)
        assert why in str(refusal.value)
        assert self.match.state is before
        return True


def board(*lines, **options):
    """A table with those cards already on the battlefield."""
    size = sum(line[0] if isinstance(line, tuple) else 1 for line in lines)
    return Table(*lines, **options).deploy(size)
