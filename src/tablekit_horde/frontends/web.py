"""The Horde in a browser: its start form, and where its page is."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from tablekit import BadInput
from tablekit.frontends import Choice, Number, Options, Page, Paste, Unprepared
from tablekit_horde.game import Horde
from tablekit_horde.input.decks import builtin_decks, loading
from tablekit_horde.input.decks.builtin import builtin_rules
from tablekit_horde.input.difficulty import AIMS
from tablekit_horde.input.rule_sets import read_rules, rules_named
from tablekit_horde.input.scryfall import API, API_VARIABLE, Progress, no_progress
from tablekit_horde.input.shelf import SHELF
from tablekit_horde.rules.model.options import RULE_SETS, Rules

_OWN, _DECKS_OWN, _AS_WRITTEN, _NONE, _FILE = "own", "deck", "as written", "none", "file"
_LISTS = {"deck": "list", "level_2": "list_2", "level_3": "list_3"}
"""Each choice of a deck, in the order of play, and the text that it may lead to."""
_MOST_WARNINGS = 5
_AIM = "Rules at which a model team wins about {:.0%}. Real tables differ."
_UNKNOWN = (
    "You can play with unknown cards: you are asked once what each is, and apply its text yourself."
)
_ABOUT_RULES = {
    "standard": "20 life a player. The waves grow as Time passes.",
    "classic": "A shorter library for a small team, even waves, and no burning.",
    "overwhelming": "60 life in all. Time runs faster for each player.",
    "hordemagic": "For 300-card decks: a wave runs on to an uncommon or rarer card.",
    "hordemagic-advanced": "The same, with up to three waves a turn, and activated abilities.",
    "theros": "Two cards a turn, as in the challenge deck Battle the Horde.",
}
_EXAMPLE = "55 Zombie Token\n2 Death Baron"
_YOUR_CARDS = [
    (_NONE, "Common cards", "Hundreds of cards that players often bring can be cast by name."),
    (_OWN, "Our lists too", "Paste your decks, and their cards are looked up and come first."),
]
_ORDERS = [("shuffled", "Shuffled", ""), ("listed", "As listed", "The first line is on top.")]


def form() -> list[Choice | Number | Paste | Options]:
    """What the start page asks."""
    decks = [*builtin_decks(), (_OWN, "Your own", "Paste or upload a list from any deck site.")]
    difficulties = [
        (_AS_WRITTEN, "As written", "The rules are left as they are."),
        *((level, level.capitalize(), _AIM.format(aim)) for level, aim in AIMS.items()),
    ]
    rule_sets = [
        (
            _DECKS_OWN,
            "The deck's own",
            "What it was built for. A list of yours gets Standard.",
        ),
        *((n, n.replace("-", " ").capitalize(), _ABOUT_RULES.get(n, "")) for n in RULE_SETS),
        (_FILE, "From a file", "The TOML that the terminal takes too."),
    ]
    bases = {deck.name: rules_named(builtin_rules(deck)) for deck in builtin_decks()}
    bases |= {_OWN: RULE_SETS["standard"], **RULE_SETS}
    levels = [(_NONE, "None", "A level's library begins when the one before is empty."), *decks]
    return [
        Number("players", "Survivors", default=1, low=1, high=12),
        Choice("difficulty", "Difficulty", difficulties),
        Choice("deck", "Deck", decks),
        Paste("list", "Deck list", ("deck", _OWN), _EXAMPLE, editor="review.js", shelf=SHELF),
        Choice("rules", "Rules", rule_sets),
        Paste("rule_file", "Rule file", ("rules", _FILE), 'base = "classic"\nlife = 30'),
        Options("house_rules", "House rules", Rules, ("rules deck", bases), ("rules", _FILE)),
        Choice("your_cards", "Your cards", _YOUR_CARDS, folded=True),
        Paste("your_lists", "The Survivors' lists", ("your_cards", _OWN), "1 Wrath of God"),
        Choice("level_2", "Level 2", levels, folded=True),
        Paste("list_2", "The list of level 2", ("level_2", _OWN), _EXAMPLE, shelf=SHELF),
        Choice("level_3", "Level 3", levels, folded=True),
        Paste("list_3", "The list of level 3", ("level_3", _OWN), _EXAMPLE, shelf=SHELF),
        Choice("order", "Order", _ORDERS, folded=True),
    ]


def start(answers: Mapping[str, Any], _seed: int) -> tuple[Horde, Sequence[str]]:
    """The game that the form describes, and the warnings of its lists."""
    game, warnings = _as_written(answers)
    if (level := answers["difficulty"]) != _AS_WRITTEN:
        from tablekit_horde.analysis import difficulty
        from tablekit_horde.analysis.settings import with_settings

        rated = difficulty.known(game, level, answers.get("prepared"))
        if not rated:
            raise Unprepared("A model team is playing this deck, to find that difficulty.")
        game = with_settings(game, rated.settings)
        warnings += [difficulty.sentence(level, rated)] * difficulty.falls_short(level, rated)
    if pasted := answers["your_lists"]:
        game.survivor_cards, theirs = _survivors_cards(pasted.text, game.rules)
        warnings += theirs
    return game, warnings


def _prepare(answers: Mapping[str, Any], progress: Progress) -> list[object]:
    from tablekit_horde.analysis import difficulty

    if answers["difficulty"] == _AS_WRITTEN:
        raise BadInput("There is no difficulty to find.")
    game, _ = _as_written(answers, progress)
    return list(difficulty.tuned(game, answers["difficulty"], progress))


def _as_written(
    answers: Mapping[str, Any], progress: Progress = no_progress
) -> tuple[Horde, list[str]]:
    """The game before any difficulty is applied."""
    rules, options = _rules(answers), loading.Options(online=True, progress=progress)
    levels = [_deck(answers, choice, options) for choice in _LISTS if answers[choice] != _NONE]
    warnings = [_UNKNOWN] * any(level.unknown for level in levels)
    for level in levels:
        warnings += (f"{level.deck.name}: " * (len(levels) > 1) + w for w in level.deck.warnings)
    decks, shuffle = [level.deck for level in levels], answers["order"] == "shuffled"
    return Horde(decks, answers["players"], rules, shuffle), warnings


def _rules(answers: Mapping[str, Any]) -> Rules:
    file = answers["rule_file"]
    return read_rules(file.text, file.name or "The rule file") if file else answers["house_rules"]


def _deck(answers: Mapping[str, Any], choice: str, options: loading.Options) -> loading.Loaded:
    if not (pasted := answers[_LISTS[choice]]):
        return loading.load_builtin(answers[choice], loading.Options())
    loaded = loading.read(pasted.text, pasted.name or "Your list", options)
    kept = pasted.name and SHELF.find(pasted.name)
    return loading.named(loaded, kept.name) if kept else loaded


def _survivors_cards(text: str, rules: Rules) -> tuple[tuple[str, ...], list[str]]:
    """The names in the Survivors' lists, and a few warnings."""
    from tablekit_horde.input.decks.survivors import survivors_deck

    options = loading.Options(online=True)
    loaded = loading.read(text, "The Survivors' list", options)
    deck = survivors_deck(loaded, options, rules.banned)
    warnings = sorted(deck.warnings, key=lambda warning: "is banned" not in warning)
    if (more := len(warnings) - _MOST_WARNINGS) > 1:
        warnings[_MOST_WARNINGS:] = [f"There are {more} more warnings."]
    names = dict.fromkeys(entry.card.name for entry in deck.entries)
    return tuple(names), [f"Your cards: {warning}" for warning in warnings]


def _review(answers: Mapping[str, Any], thorough: bool, progress: Progress) -> dict[str, Any]:
    """A `thorough` one may take seconds: it asks Scryfall, and plays games to find loops."""
    from tablekit_horde.analysis.hazards import hazards
    from tablekit_horde.frontends.review import review

    loaded = _deck(answers, "deck", loading.Options(thorough, progress=progress))
    found = hazards(loaded.deck, _rules(answers)) if thorough else []
    return review(loaded) | {"hazards": found}


def _correct(
    text: str, place: int, name: str | None = None, token: bool | None = None
) -> dict[str, Any]:
    from tablekit_horde.input.decks.correcting import correct

    return correct(text, place, name, token)._asdict()


PAGE = Page(
    title="The Horde",
    folder=Path(__file__).parent / "page",
    form=form,
    start=start,
    image_origins=("https://*.scryfall.io",),
    services={"prepare": _prepare, "review": _review, "correct": _correct},
    apis={API_VARIABLE: API},
)
