"""Write this release's folder of `stored/`: `python -m tests.promises.store CARDS [FOLDER]`.

Run it once, as the last step of a release. First give the texts below whatever the release has
added to the formats. CARDS is a file of Scryfall's, as gzipped JSON Lines, in which to find a use
of each word of the vocabulary. No card's name or text is kept.
"""

import json
import os
import re
import shutil
import sys
import tomllib
from contextlib import chdir
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.reader import records_of
from tablekit_horde import Card
from tablekit_horde.input.book.book import staples
from tablekit_horde.input.book.entries import entry_of
from tablekit_horde.input.reader import read_card
from tablekit_horde.rules.cards import written
from tests.promises.surface import card_book
from tests.support import ROOT, as_installed, replies, tablekit

STORED = Path(__file__).with_name("stored")

BOOK = """\
[card."Mire Warden"]
types = "legendary creature"
subtypes = "Horror"
rarity = "rare"
power = 4
toughness = 4
keywords = "trample"
triggers = { when = "attacks", effects = { do = "lose life", who = "each survivor", amount = 1 } }

[card."Reed Cutter"]
types = "creature"
rarity = "uncommon"
power = 1
toughness = 1
triggers = { when = "upkeep", effects = { do = "transform" } }
back = { name = "Reed Reaper", types = "creature", power = 3, toughness = 2 }

[card."Toll of the Fen"]
types = "sorcery"
rarity = "uncommon"
spell = { do = "lose life", who = "survivor", amount = { count = { match = "land", side = "survivors" } } }

[card."Lantern Keeper"]
types = "creature"
power = 2
toughness = 3
triggers = { when = "dies", of = { match = "creature", side = "all" }, effects = { do = "gain life", who = "horde", amount = 1 } }
activated = { tap = true, effects = { do = "hit", cards = { match = "creature", side = "survivors" }, count = 1, amount = 1 } }

[card."Salt Circle"]
types = "enchantment"
statics = { static = "boost", cards = { match = "creature", side = "survivors" }, power = -1 }
"""  # noqa: E501
DECK = """\
4 Bogling
1 Reed Cutter
2 Bogling
1 Toll of the Fen
1 Fen Lurker
1 Mire Warden
20 Bogling
10 Reed Cutter
"""
RULES = """\
base = "hordemagic"
life = [40, 70]
library = 100
setup_turns = 1
waves = [1, 2]
token_copies = 2
safe_start = 0
bosses_at = [50]
poison_limit = 12
activate = "once"
milled_legends = true
banned = ["Salt Circle"]
"""
TEAM = """\
name = "stout"
lands = 40
allowance = 1
creatures = { cards = [10, 20, 20], power = [2, 3, 4], toughness = [2, 3, 4], keywords = { reach = 10 } }
spells = { removal = { cards = 6, mana_value = 2 }, fog = { cards = 2, mana_value = 1 } }
"""  # noqa: E501
LURKER = {"name": "Fen Lurker", "type_line": "Creature — Horror", "power": "3", "toughness": "2"}
RECORDS = [
    LURKER | {"id": "0", "oracle_text": "Menace", "set": "aaa", "rarity": "rare"},
    LURKER | {"id": "1", "oracle_text": "Menace", "set": "bbb", "rarity": "common"},
    {"id": "2", "name": "Bogling", "layout": "token", "type_line": "Token Creature — Bogling"}
    | {"oracle_text": "", "power": "2", "toughness": "1"},
]

HORDE = "horde run --deck marsh --no-shuffle --players 2 --seed 1"
# A save's name, how its game starts, the commands in it, and those that are played on opening it.
SAVES = (
    (
        "horde-at-a-question",
        HORDE,
        "next; next; next; next; block 2 bogling, 1 die; next; steal bogling; life +9; next; next",
        "7; next; next; undo 2; next; next",
    ),
    (
        "horde-with-survivors-cards",
        HORDE,
        "cast lantern keeper; cast salt circle; note Mind the bog; next; next; next; next; "
        "use lantern keeper on bogling; effect creatures lose flying; "
        "block bogling with 3/3 first strike; next; undo",
        "redo; next; remove salt circle; kill bogling; next",
    ),
    (
        "horde-with-house-rules",
        f"{HORDE} --rules house.toml",
        "next; next; next; monarch survivors; night; poison +10; token 3 2/2 Zombie; "
        "counters 1 zombie +1/+1 2; walker Sage 9; freeze 2 bogling",
        "poison +1; confront 2; next; next",
    ),
    (
        "discord",
        "discord play --map herbs --seed 4",
        "m TS; m PP; m RA; m TS; m FS; m FS; m RA; m AJ; m RD; c FS; m FS; undo",
        "redo; m RD; m FS",
    ),
    (
        "crazy-eights",
        "crazy_eights --players 3 --bot east=random --seed 2",
        "play 3H; play 9H; play JS; play 7S; play 5D; play 8H C; draw; play 10C; undo",
        "redo; draw; draw; play KS",
    ),
)
# Commands that read the stored files, what is typed at them, and what of the last answer is kept.
COMMANDS = (
    ("horde check --deck marsh", ""),
    (f"{HORDE} --rules house.toml --no-save", "next; next"),
    ("discord play --map herbs --seed 4 --no-save", "m TS"),
    ("horde simulate --deck marsh --team team.toml --games 3 --seed 1 --workers 1", ""),
)
# Sentences may be reworded and models improved, so only these keys of an answer are kept.
FIGURES = frozenset(
    "ok phase view seed survivor_turn horde_turn life poison time incoming library question "  # noqa: SIM905
    "default battlefield stack graveyard stolen survivors name count power toughness tapped "
    "turn die gems ponies TS RD AJ RA FS PP row col fear willpower "
    "seat top stock hand entries token games".split()
)


def figures(value):
    if isinstance(value, dict):
        return {key: figures(inner) for key, inner in value.items() if key in FIGURES}
    return list(map(figures, value)) if isinstance(value, list) else value


def run(command, lines=""):
    answers = replies(*command.split(), lines=lines.split("; ") if lines else ())
    refusals = [answer["error"] for answer in answers if "error" in answer]
    assert not refusals, (command, refusals)
    return answers


def do(command):
    done = tablekit(*command.split())
    assert done.returncode == 0, done.stderr


def write_rows(path, rows):
    rows = (json.dumps(row, separators=(",", ":")) for row in rows)
    path.write_text("[\n" + ",\n".join(rows) + "\n]\n", encoding="utf-8")


def words_in(value, known):
    """Each field that a card has, and each of the `known` words in one."""
    if isinstance(value, dict):
        for name, inner in value.items():
            yield value.get("do") or value.get("static"), name
            yield from words_in(inner, known)
    elif isinstance(value, list):
        for inner in value:
            yield from words_in(inner, known)
    elif value in known:
        yield value


def vocabulary(file):
    """A card book with every word that these cards use, in as few nameless ones as it takes."""
    known = {line.removeprefix("card book word ") for line in card_book()}
    cards = [staples().card(name) for name in staples().names()]
    cards += (read_card(one) for one in records_of(file) if "Token" not in one["type_line"])
    left = [without_print(written(card)) for card in cards if card.types]
    # These hold sentences or names, which may be printed ones.
    left = [
        card for card in left if not re.search(r'"(text|unused|ask|named)": ', json.dumps(card))
    ]
    left = [(card, set(words_in(card, known))) for card in left]
    entries, seen = [], set()
    while left := [(card, words - seen) for card, words in left if words - seen]:
        card, words = max(left, key=lambda pair: len(pair[1]))
        seen |= words
        name = f"Card {len(entries) + 1}"
        back = {"back": card["back"] | {"name": f"{name} Back"}} if "back" in card else {}
        entries.append(entry_of(Card.model_validate(card | back | {"name": name})))
    return "\n\n".join(entries) + "\n"


def without_print(card):
    kept = {key: value for key, value in card.items() if key not in ("text", "unused", "art")}
    return kept | ({"back": without_print(card["back"])} if "back" in card else {})


def write(folder, cards):
    """Into the working folder, which is a scratch one, and from there into `folder`."""
    home = Path(os.environ["TABLEKIT_HOME"])
    home.mkdir()
    (home / "cards.toml").write_text(BOOK, encoding="utf-8")
    Path("records").write_text(json.dumps(RECORDS), encoding="utf-8")
    Path("deck").write_text(DECK, encoding="utf-8")
    kept = {"house.toml": RULES, "team.toml": TEAM, "vocabulary.toml": vocabulary(cards)}
    for name, text in kept.items():
        Path(name).write_text(text, encoding="utf-8")
    shutil.copy(ROOT / "examples" / "maze.txt", "maze")
    do("horde cards import records")
    do("horde decks add deck --name marsh")
    do("discord maps add maze --name herbs")
    run("horde run --deck marsh --difficulty normal --no-save")

    folder.mkdir()
    for name, start, before, after in SAVES:
        run(f"{start} --save {name}.jsonl", before)
        shutil.copy(f"{name}.jsonl", folder)
        answers = map(figures, run(f"resume {name}.jsonl", after))
        write_rows(folder / f"{name}.json", zip(["", *after.split("; ")], answers, strict=True))
    write_rows(folder / "commands.json", [(*one, figures(run(*one)[-1])) for one in COMMANDS])
    for name in kept:
        shutil.copy(name, folder)
    shutil.copytree(
        home, folder / "home", ignore=shutil.ignore_patterns("other-saves.txt", "*.lock")
    )


if __name__ == "__main__":
    if not sys.argv[1:]:
        sys.exit(__doc__)
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    cards = Path(sys.argv[1]).absolute()
    target = Path(sys.argv[2]).absolute() if sys.argv[2:] else STORED / project["version"]
    if target.exists():
        sys.exit(f"{target} is there already. What a release stored is never written again.")
    with TemporaryDirectory() as scratch, chdir(scratch):
        as_installed(Path(scratch), crazy_eights="crazy_eights:PLUGIN")
        paths = [scratch, ROOT / "examples" / "crazy_eights", os.environ.get("PYTHONPATH", "")]
        os.environ["PYTHONPATH"] = os.pathsep.join(map(str, paths))
        os.environ.update(TABLEKIT_HOME=str(Path(scratch, "home")), TABLEKIT_OFFLINE="1")
        write(target, cards)
