"""Tribal Horde decks, drawn from a card file by seed: the yardstick of the reader of rules text.

Each has the 40 non-token copies of a usual list: creatures of the tribe, with its lords and rares
the likeliest; spells that name the tribe; and sweepers, anthems and reanimation in its colours.
"""

import random
import re
from collections import Counter
from functools import cache

_TRIBES = """
    Zombie Goblin Elf Vampire Sliver Eldrazi Dragon Spirit Merfolk Dinosaur Phyrexian Soldier
    Angel Demon Rat Insect Spider Werewolf Elemental Beast Knight Pirate Faerie Cat Wolf Orc
    Skeleton Horror Minotaur Giant Treefolk Fungus Myr Ooze Snake Wurm Bird Ally Ninja Squirrel
    Tyranid Necron Robot Mutant Villain Devil Hydra Bat Frog Lizard Kithkin Dwarf Golem Rabbit
    Warrior Wizard Cleric Rogue Construct Dog
"""
_NOT_FOR_PLAY = {"ugl", "unh", "ust", "und", "unf", "sunf", "cmb1", "hho", "past", "psdg", "pcel"}
# Cards that exist only on a screen, or that are about a draft or a commander.
_NOT_FOR_A_HORDE = re.compile(
    r"perpetual|conjure|\bseek|spellbook|\bboon\b|intensity|specialize|double team|\bdraft|sticker"
    r"|attraction|commander",
    re.IGNORECASE,
)
_STAPLE = re.compile(
    r"(?:destroy|exile) all |damage to each (?:creature|opponent|player)|all creatures get -"
    r"|creatures you control (?:get|have|gain) "
    r"|each (?:opponent|player) (?:sacrifices|discards|loses)"
    r"|creature cards? from (?:your|their|all) graveyards? (?:to|onto) the battlefield"
    r"|create (?:two|three|four|x) .* creature tokens",
    re.IGNORECASE,
)
_CREATURES, _NAMING_IT, _ALL = 24, 32, 40


def tribes(unseen):
    """Half of the tribes. Nobody looks at the `unseen` half while working on the reader."""
    names = _TRIBES.split()
    random.Random(12).shuffle(names)
    return sorted(names[unseen::2])


def front(record):
    return {**record, **(record.get("card_faces") or [{}])[0]}


def tribal_decks(records, tribe, seeds=(1,)):
    """For each seed, the copies of each card, by its place in `records`."""
    named = re.compile(rf"\b{tribe[:-1]}(?:{tribe[-1]}s?|ves|ies|i)\b")
    members, naming, staples = {}, {}, {}
    for place, record in enumerate(records):
        card = front(record) if "card_faces" in record else record
        kinds, _, subtypes = card["type_line"].partition("—")
        if "Creature" in kinds:
            if tribe in subtypes.split() and _on_paper(card):
                members[place] = card
        elif tribe[:-1] in (text := card.get("oracle_text", "")) and named.search(text):
            naming |= {place: card} if _on_paper(card) else {}
        elif _is_staple(text) and _on_paper(card):
            staples[place] = card
    colors = Counter(color for card in members.values() for color in card.get("colors", ()))
    main = {color for color, _ in colors.most_common(2)}
    staples = {at: card for at, card in staples.items() if main.issuperset(card.get("colors", ()))}
    pools = [
        ({at: _appeal(card, named) for at, card in pool.items()}, size)
        for pool, size in ((members, _CREATURES), (naming, _NAMING_IT), (staples, _ALL))
    ]
    for seed in seeds:
        rng, deck = random.Random(f"{tribe} {seed}"), Counter()
        for pool, size in pools:
            weights = dict(pool)
            while weights and deck.total() < size:
                (place,) = rng.choices(list(weights), list(weights.values()))
                del weights[place]
                deck[place] = min(rng.choice((1, 1, 1, 2, 2, 3)), size - deck.total())
        yield deck


_is_staple = cache(_STAPLE.search)


def _on_paper(card):
    printed = card.get("mana_cost") and card.get("rarity") and not card["name"].startswith("A-")
    fit = printed and card.get("set") not in _NOT_FOR_PLAY
    return fit and not _NOT_FOR_A_HORDE.search(card.get("oracle_text", ""))


def _appeal(card, named):
    """How likely a builder is to take a card. Most avoid those that need a choice or a cost."""
    text = card.get("oracle_text", "")
    appeal = 2 if card.get("rarity") in ("rare", "mythic") else 1
    appeal *= 3 if named.search(text.replace(card["name"], "")) else 1
    appeal *= 2 if re.search(r"[Cc]reate|control get|[Ee]ach opponent", text) else 1
    return appeal * (0.5 if re.search(r"\btarget\b|: ", text) else 1)
