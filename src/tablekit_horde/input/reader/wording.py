"""Printed rules text, old or current, as lines of plain words for the grammar."""

import re
from collections.abc import Sequence

from tablekit_horde.input.reader.scene import FOR_SURVIVORS, Words
from tablekit_horde.input.reader.subtypes import SUBTYPES

MOST_WORDS = 120
"""A longer line is not read, which bounds the work on each."""

_MOST_LETTERS = 1000

_TYPOGRAPHY = str.maketrans("’“”−", '\'""-')
_EXPLANATION = re.compile(r"\([^()]*\)")
_THIS = re.compile(
    r"\bthis (?:creature|artifact|enchantment|land|permanent|spell|card|token|vehicle|aura"
    r"|equipment|class|case|saga|siege|battle|planeswalker|spacecraft|room|emblem)\b"
)
# All mana is the same to the Horde. The cost of ward is the Survivors' to pay, so it stays.
_MANA = re.compile(r"(?<!ward )(?<!\})(?:\{[0-9wubrgcsp/]{1,7}\})+")
_TAX = re.compile(
    r"(?<=spells )(?:your opponents cast )?cost \{[0-9]\} more"
    r"|(?<=^creatures can't attack you).* pays \{[0-9]\}"
    r"|becomes the target of .* counter .* pays \{[0-9]\}"
)
_WORD = re.compile(r"[,.;:—•]|[^\s,.;:—•]+")
_SENTENCE = re.compile(r'(?:"[^"]*(?<!\.)"|[^."])*(?:\.|"[^"]*\.")')
# An italic heading, such as "Landfall — ", has no rules of its own. Those of the second kind have.
_HEADING = re.compile(r"(?:[A-Za-z0-9][\w'!?,.&-]* ){1,7}— (?=[A-Z{])|Coven—")
_HEADING_WITH_RULES = re.compile(
    r"(?:[IVX, ]+|[0-9]+|Max speed|Solved|To solve|Visit|Prize|Companion|Partner|Choose .*|Ward"
    r"|Echo|Flashback|Escape|Equip.*|Kicker|Buyback|Morph|Evoke|Madness|Cumulative upkeep|Cycling"
    r"|Entwine|Escalate|Unearth|Squad|Recover|Replicate|Splice .*|.* [0-9X]|Gotcha|Team .*) —"
    r"(?<!Descend [0-9] —)|.* villainous choice —"
)
_GOES_ON = re.compile(r"•|[0-9][0-9—+-]{0,6} \| ")  # A mode, or a row of a die's results.
_HEADING_OF_A_MODE = re.compile(r"• (?:[A-Z][\w'!?,-]* )(?:[\w'!?,-]+ ){0,4}— ")
# A planeswalker's first name is a subtype too, but means the card where it does something.
_A_WALKER = re.compile(r"(?<=[:.,] )[A-Z][a-z]+(?= deals | becomes )")
_GIVES_ITSELF = re.compile(r"(?:~|^[\w ]+ ~ [\w ]+, it) (?:gets|has|gains|becomes) [^.]*\0")
# Each has some words by which it is quickly known, a pattern, and what takes its place.
_OLD_FORMS = (
    (
        "into your graveyard",
        r"look at the top card of your library\. you may put (?:that card|it) into your graveyard",
        "surveil 1",
    ),
    (
        "any number of them",
        r"look at the top (\w+) cards of your library(?:\.|, then) put any number of them into your"
        r" graveyard and the rest (?:back )?on top of your library in any order",
        r"surveil \1",
    ),
    ("your next", r"cast your next ([a-z0-9 ]+ this turn)", r"next cast an \1"),
    ("]:", r"^\[([+-]?[0-9x]+)\]:", r"\1:"),
    ("~' ", "~' ", "~'s "),
    ("than ~'s", r"(power|toughness)( is \w+ than ~'s)(?=[,.])", r"\1\2 \1"),
    ("waterbend", r"(?<!—)waterbend (?=\$)", "pay "),
    ("both.", r"choose both\.", "choose both instead."),
    ("cost up to", r"cost up to (?=\$ less)", "cost "),
    # Whoever sacrifices or discards chooses anyway, but a target would be the Horde's to pick.
    ("their choice", r"(destroy target [^.]*) of their choice", r"\1 chosen by them"),
    # The Horde casts what it reveals in the plain way.
    ("was paid", r"(?<=\.) if ~'s (?:madness|prowl|spectacle|surge) cost was paid, [^.]*\.$", ""),
)
_ONE_WORDING = {
    "enters the battlefield under enchanted player's control": "enchanted player controls enters",
    "enters the battlefield": "enters",
    "enter the battlefield": "enter",
    "entered the battlefield": "entered",
    "comes into play": "enters",
    "is put into a graveyard from the battlefield": "dies",
    "converted mana cost": "mana value",
    **{f"highest {measure}": f"greatest {measure}" for measure in ("mana value", "power")},
    "all the creature cards": "all creature cards",
    "you can spend mana of any type": "you may spend mana as though it were mana of any type",
    "would cause a triggered": "causes a triggered",
    "cost once or more": "cost one or more",
    "dies or when you discard it": "dies and when you discard ~",
    "his or her": "their",
    "he or she": "they",
    "him or her": "them",
    " of their choice": "",
    "shuffle your library": "shuffle",
    "that amount of damage": "that much damage",
    "all colors": "each color",
    "with that spell's mana value": "with mana value equal to that spell's mana value",
    "your team gained": "you gained",
    "that player or that planeswalker's controller": "that player",
    "each of your opponents": "each opponent",
    "your team's control": "your control",
    "when you cycle ~ or it": "when you cycle ~ and when ~",
    "when you discard ~ or it": "when you discard ~ and when ~",
    "your team controls": "you control",
    # A character is "he" or "she" where another card is "it".
    "he's": "it's",
    "she's": "it's",
    "he": "it",
    "she": "it",
    "him": "it",
    "his": "its",
    **{f"her {noun}": f"its {noun}" for noun in ("power", "toughness", "owner", "base", "combat")},
    "her": "it",
}
_FIRST_LETTERS = "".join(sorted({words[0] for words in _ONE_WORDING}))
_OTHER_WORDING = re.compile(rf"\b(?=[{_FIRST_LETTERS}])(?:{'|'.join(_ONE_WORDING)})\b")


class FullStop(str):
    """The word ".", which remembers how its sentence was printed, for a reminder of that alone."""

    printed = ""
    ends_the_line = False


class Mana(str):
    """The word "$", which remembers how much it was, for a tax that the Survivors must pay."""

    printed = ""


def printed_lines(text: str) -> list[str]:
    """The lines of `text` that are more than an explanation. Modes stay with their line."""
    lines: list[list[str]] = []
    for line in map(str.strip, text.splitlines()):
        if _GOES_ON.match(line) and lines:
            lines[-1].append(line)
        elif _EXPLANATION.sub("", line).strip():
            lines.append([line])
    return [" ".join(parts) for parts in lines]


def own_names(name: str, legendary: bool) -> list[str]:
    """What a card's text may call it, longest first: a legend goes by its first name too."""
    name = name.translate(_TYPOGRAPHY)
    names = [name, name.removeprefix("A-")]
    if legendary:
        short = {names[-1].partition(joint)[0] for joint in (", ", " the ", " of ")}
        first = names[-1].partition(" ")[0]
        plain_word = first.lower() in SUBTYPES or len(first) < 4 or not first.isalpha()
        names += short if plain_word else {*short, first}
    return sorted(set(filter(None, names)), key=lambda name: (-len(name), name))


def words_of(line: str, names: Sequence[str] = ()) -> Words:
    """`line` in lower case and one wording, with each mark as a word of its own.

    The card itself is `~` and any mana is `$`. An ability in quotes is one word, as printed and
    with its opening quote.
    """
    if len(line) > _MOST_LETTERS or "\0" in line:
        return ["?"]
    line = _EXPLANATION.sub("", line if line.isascii() else line.translate(_TYPOGRAPHY)).strip()
    heading = "—" in line and _HEADING.match(line)
    if heading and not _HEADING_WITH_RULES.match(line):
        line = line[heading.end() :]
    printed = line = _HEADING_OF_A_MODE.sub("• ", line) if "•" in line else line
    parts = line.split('"')
    if len(parts) % 2 == 0:
        return ["?"]
    quotes = parts[1::2]
    # A full stop or a comma inside the quotes belongs to the outer sentence too.
    parts[1::2] = [f" \0 {quote[-1:] * quote.endswith(('.', ','))} " for quote in parts[1::2]]
    line = " ".join("".join(parts).split())
    for name in names:
        line = line.replace(name, "~")
    if names and (first := names[0].partition(" ")[0]) in line:
        line = _A_WALKER.sub(lambda it: "~" if it[0] == first else it[0], line)
    if quotes and _GIVES_ITSELF.search(line):
        for name in names:
            quotes = [quote.replace(name, "this creature") for quote in quotes]
    costs = _MANA.findall(line.lower()) if "{" in line else []
    line = _without_mana(line.lower())
    line = _THIS.sub("~", line) if "this" in line else line
    for sign, old, new in _OLD_FORMS:
        if sign in line:
            line = re.sub(old, new, line)
    line = _OTHER_WORDING.sub(lambda other: _ONE_WORDING[other[0]], line)
    words = ['"' + quotes.pop(0) if word == "\0" else word for word in _WORD.findall(line)]
    if costs and words.count("$") == len(costs):
        words = [_mana(costs.pop(0)) if word == "$" else word for word in words]
    return _with_full_stops(words, printed) if len(words) <= MOST_WORDS else ["?"]


def _mana(cost: str) -> Mana:
    word = Mana("$")
    word.printed = cost.upper()
    return word


def _without_mana(line: str) -> str:
    """A tax that the Survivors must pay keeps its amount."""
    if "{" not in line:
        return line
    tax = not FOR_SURVIVORS.get() and ("} more" in line or "pays {" in line) and _TAX.search(line)
    return line if tax else _MANA.sub("$", line)


def _with_full_stops(words: Words, printed: str) -> Words:
    stops = [at for at, word in enumerate(words) if word == "."]
    plain = printed.count(".") == 1 and printed.endswith(".") and '"' not in printed
    sentences = [printed] if plain else _SENTENCE.findall(printed) if stops else []
    # A name may have a full stop in it.
    if len(stops) == len(sentences):
        for at, sentence in zip(stops, sentences, strict=True):
            words[at] = stop = FullStop(".")
            stop.printed = sentence.rpartition("•")[2].strip()
            stop.ends_the_line = at == len(words) - 1
    return words


def split(words: Sequence[str], mark: str) -> list[Words]:
    """The runs of `words` between each `mark`, but for empty ones."""
    runs: list[Words] = [[]]
    for word in words:
        if word == mark:
            runs.append([])
        else:
            runs[-1].append(word)
    return [run for run in runs if run]


def find(words: Words, run: str) -> int | None:
    """Where the words of `run` first stand in `words`."""
    wanted, at = run.split(), -1
    for _ in range(words.count(wanted[0]) if wanted[-1] in words else 0):
        at = words.index(wanted[0], at + 1)
        if words[at : at + len(wanted)] == wanted:
            return at
    return None
