"""Random automated cards in short games, for a judge to work out from their text and compare.

    python -m benchmarks.audit CARDS SEED N [LEFT_OUT]    N cards, none named in the file LEFT_OUT
    python -m benchmarks.audit CARDS SEED NAME...         those cards

Half of a draw is from the whole file, and half from decks of the tribes that are in view.

Two Survivors have 1,000 life. In play are a 3/4 Lord, who gives other creatures +1/+1, two 2/2 Kin
tokens, a land, and an Urn or an Idol if the card mentions artifacts or enchantments. In the
graveyard are a 3/1 Corpse, a sorcery and a land. Lord, Kin and Corpse have the card's colours, and
the creature types that it has or names; their mana values are 4, 0 and 2.

    T1  the Horde casts two or three copies and attacks; `~` is the card. A 1/1 blocks one
    S   the Survivors confront for 2, hit each creature for 1, kill a Kin, and do what
        else the card watches for
    T2  the Horde casts a Kin and an instant (mana value 3), plays a land, and attacks
    W   the Survivors destroy all creatures, and the Horde has a last turn

Brackets hold what has changed on the battlefield at an attack, and the damage coming; `=9` is the
damage dealt. Every "may" is taken. A question for a number is answered with 2, any other by chance.
"""

import random
import re
import sys
from collections import defaultdict
from itertools import groupby, islice, zip_longest
from pathlib import Path

from benchmarks.reader import AUTOMATED, records_of
from benchmarks.tribes import front, tribal_decks, tribes
from tablekit import IllegalAction, Match
from tablekit_horde import Card, Deck, Horde
from tablekit_horde.input.reader import read_card
from tablekit_horde.rules.cards import Entry
from tablekit_horde.rules.cards.card import level_of
from tablekit_horde.rules.cards.use import is_unused
from tablekit_horde.rules.model import events
from tablekit_horde.rules.model.options import rule_set

_ROUTINE = (
    *(events.TurnBegan, events.Revealed, events.Resolved),
    *(events.Attacked, events.Asked, events.Answered),
)
_PROPS = {"artifact": "Urn", "enchantment": "Idol"}
_LAND_TYPES = ("Plains", "Island", "Swamp", "Mountain", "Forest")
_PROMPTS = {
    r"[Ww]henever .*dies": "died 1",
    r"[Ww]henever .*enters": "entered 1",
    r"[Ww]henever .*(draw|discard)s? ": "draw 2",
    r"[Ww]henever .*discards? ": "discard 1",
    r"[Ww]henever .*sacrifices? ": "sacrifice 1",
    r"[Ww]henever .*leaves? your graveyard": "exile corpse from graveyard",
}
_SHORTER = {
    r"The Survivors lose (\S+) life in combat.*": r"=\1",
    r"The Survivors lose (\S+) life.*": r"-\1 life.",
    r" that the Survivors control": " of yours",
    r",? until the turn ends| this turn(?=[,:])| \(at random\)|[Tt]he Horde('s)? |the ": "",
    r" What is it .*\?|~, for |(The Horde )?chooses mode.*": "",
    r"(Effect \d+: )[^:]*: ": r"\1",
    r"Does the Survivor choose this: that Survivor |That is Survivor.*|, (1|2) of 2": "",
    r"Is there a target among .*\?": "Target?",
    r".* does nothing: .*|Your 1/1 dies.|It has menace.*": "",
    r"goe?s? from (\w+) to ": r"\1>",
}


def drawn(records, seed, left_out):
    """Cards that the reader automates and the rules use, in turn from the file and the tribes."""
    rng = random.Random(seed)
    decks = [
        deck for tribe in tribes(unseen=False) for deck in tribal_decks(records, tribe, [seed])
    ]
    pools = [list(range(len(records))), sorted({place for deck in decks for place in deck})]
    seen = set(left_out)

    def fresh(pool):
        for place in rng.sample(pool, len(pool)):
            if records[place]["name"] not in seen:
                card = read_card(records[place])
                if card.automation in AUTOMATED and not is_unused(card):
                    seen.add(card.name)
                    yield card

    return (card for pair in zip_longest(*map(fresh, pools)) for card in pair if card)


class Game:
    def __init__(self, card, seed, creature_types):
        self.card, self.rng = card, random.Random(f"{seed} {card.name}")
        self.text = re.sub(r" ?\(.*?\)", "", card.text or "").replace(card.name, "~")
        self.copies, self.said = self.rng.choice((2, 2, 3)), []
        own = card.subtypes if "creature" in card.types else ()
        kin = {"subtypes": [*{*self.named(creature_types), *own}], "colors": card.colors}
        boost = {"static": "boost", "cards": "other creature", "power": 1, "toughness": 1}
        lord = _card("Lord", "creature", 4, power=3, toughness=4, statics=boost, **kin)
        token = _card("Kin", "creature", 0, power=2, toughness=2, token=True, **kin)
        corpse = _card("Corpse", "creature", 2, power=3, toughness=1, **kin)
        land = _card("Field", ["basic", "land"], 0, subtypes=self.named(_LAND_TYPES))
        props = [_card(name, kind, 1) for kind, name in _PROPS.items() if kind in self.text]
        board, dud = [lord, token, token, land, *props], _card("Dud", "sorcery", 1)
        library = [*board, corpse, dud, land, *[card] * self.copies, *[dud, corpse, land] * 20]
        library += [token, _card("Trick", "instant", 3, colors=card.colors), land]
        entries = [Entry(card=one, token=one is token) for one in library]
        options = {"may": "always", "setup_turns": 1}
        if card.activated and level_of(card, "once") in AUTOMATED and self.rng.random() < 0.5:
            options["activate"] = "once"
            self.said.append("(activate)")
        rules = rule_set("standard").model_copy(update=options)
        self.match = Match(
            Horde(Deck(entries=entries), 2, rules, shuffle=False), self.rng.randrange(999)
        )
        for command in ("life 1000", f"move top {len(board)} to battlefield", "mill 3"):
            self.match.play(command)
        self.board = _board(self.match.view())

    def named(self, subtypes):
        return [
            one for one in subtypes if re.search(rf"\b{one[:-1]}({one[-1]}|ves|ies)", self.text)
        ]

    def first(self, name):
        return [pile for pile in self.match.view().battlefield if pile.name == name][:1]

    def play(self):
        """Each stage's name, and what was said in it."""
        self.attack(f"intensity {self.copies}")
        self.say(*(f"block 1 {pile.ref} with 1/1" for pile in self.first(self.card.name)))
        self.until("survivors")
        yield "T1", self.heard()
        self.say("confront 2", "hit creatures 1")
        self.say(*(f"kill 1 {pile.ref}" for pile in self.first("Kin")))
        self.say(*(command for word, command in _PROMPTS.items() if re.search(word, self.text)))
        yield "S", self.heard()
        self.attack("intensity 2", "move bottom 3 to top")
        self.until("survivors")
        yield "T2", self.heard()
        self.attack("destroy creatures", "intensity 1")
        yield "W", self.heard()

    def attack(self, *first):
        self.say(*first)
        self.until("attack")
        view = self.match.view()
        before, self.board = self.board, _board(view)
        changed = [now for name, now in self.board.items() if now != before.get(name)]
        gone = [f"no {name}" for name in before if name not in self.board]
        poison = f", {view.incoming_poison} poison" if view.incoming_poison else ""
        if "destroy creatures" in first:
            changed, gone = [now for now in self.board.values() if "/" in now], []
        if changed or gone:
            self.said.append(f"[{', '.join(changed + gone)}: {view.incoming}{poison}]")

    def until(self, phase):
        for _ in range(40):
            self.say("next")
            if self.match.phase in (phase, "over"):
                break

    def say(self, *commands):
        for command in commands:
            try:
                self.hear(self.match.play(command))
            except IllegalAction:
                continue
            while question := self.match.view().question:
                answer = "2" if question.kind == "number" else self.rng.choice(question.choices)
                answer = "3/3" if question.kind == "card" else answer
                self.said.append(f"{question.text} {answer}.")
                self.hear(self.match.play(answer))

    def hear(self, happened):
        """All but the routine, and what the table's own commands did."""
        for event in happened:
            cause = getattr(event, "cause", True) or event.text.startswith("Effect")
            if cause and not isinstance(event, _ROUTINE):
                self.said.append(event.text)

    def heard(self):
        said, self.said = self.said, []
        lines = (line.removeprefix(f"{self.card.name}: ") for line in said)
        lines = (_shorter(line.replace(self.card.name, "~")) for line in lines)
        runs = ((line, len(list(run))) for line, run in groupby(lines))
        return " ".join(line if times == 1 else f"{line}x{times}" for line, times in runs if line)


def _card(name, types, mana_value, **fields):
    return Card.model_validate({"name": name, "types": types, "mana_value": mana_value, **fields})


def _board(view):
    """The piles of each name, but for plain lands."""
    piles = defaultdict(list)
    for pile in view.battlefield:
        parts = (pile.size, *pile.keywords, *pile.status, *(() if pile.size else pile.counters))
        if pile.name != "Field" or any(parts):
            piles[pile.name].append(" ".join(filter(None, (pile.count_text, pile.name, *parts))))
    return {name: ", ".join(each).replace(" tapped", "") for name, each in piles.items()}


def _shorter(line):
    for long, short in _SHORTER.items():
        line = re.sub(long, short, line)
    return line


def audit(path, seed, *wanted):
    records = records_of(path)
    creature_types = {
        subtype
        for record in records
        if (line := front(record)["type_line"]).startswith("Creature —")
        for subtype in line.partition("—")[2].split()
        if len(subtype) > 2 and subtype.isalpha()
    }
    if wanted[0].isdigit():
        left_out = Path(wanted[1]).read_text("utf-8").splitlines() if wanted[1:] else ()
        cards = islice(drawn(records, int(seed), left_out), int(wanted[0]))
    else:
        cards = (read_card(one) for one in records if front(one)["name"] in wanted)
    for card in cards:
        game = Game(card, int(seed), creature_types)
        fixed = isinstance(card.power, int) and isinstance(card.toughness, int)
        size = f" {card.power}/{card.toughness}" if fixed else ""
        lines = game.text.replace("\n", " | ").split()
        print(f"# {game.copies} {card.name}, {card.type_line}{size}:", *lines)
        print(*(f"{stage} {said}" for stage, said in game.play() if said))


if __name__ == "__main__":
    if len(sys.argv) < 4:
        sys.exit(__doc__)
    audit(*sys.argv[1:])
