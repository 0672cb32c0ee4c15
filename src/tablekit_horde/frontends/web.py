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
from tablekit_horde.input.rule_sets import rules_named
from tablekit_horde.input.scryfall import API, API_VARIABLE, Progress, no_progress
from tablekit_horde.input.shelf import SHELF
from tablekit_horde.rules.model.options import RULE_SETS, Rules

_OWN, _DECKS_OWN, _AS_WRITTEN = "own", "deck", "as written"
_AIM = "A model team wins about {:.0%}; real tables differ."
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


def form() -> list[Choice | Number | Paste | Options]:
    """What the start page asks."""
    own = (_OWN, "Your own", "Paste or upload a list from any deck site.")
    rule_sets = [
        (name, name.replace("-", " ").capitalize(), _ABOUT_RULES.get(name, ""))
        for name in RULE_SETS
    ]
    decks = builtin_decks()
    bases = {deck.name: rules_named(builtin_rules(deck)) for deck in decks}
    bases |= {_OWN: RULE_SETS["standard"], **RULE_SETS}
    levels = [(level, level.capitalize(), _AIM.format(aim)) for level, aim in AIMS.items()]
    return [
        Choice("deck", "Deck", [*decks, own]),
        Paste("list", "Deck list", ("deck", _OWN), _EXAMPLE, editor="review.js", shelf=SHELF),
        Number("players", "Survivors", default=1, low=1, high=12),
        Choice("difficulty", "Difficulty", [(_AS_WRITTEN, "As written", ""), *levels]),
        Choice("rules", "Rules", [(_DECKS_OWN, "The deck's own", ""), *rule_sets]),
        Options("house_rules", "House rules", Rules, base=("rules deck", bases)),
    ]


def start(answers: Mapping[str, Any], _seed: int) -> tuple[Horde, Sequence[str]]:
    """The game that the form describes, and its deck's warnings."""
    loaded = _deck(answers, online=True)
    warnings = [_UNKNOWN, *loaded.deck.warnings] if loaded.unknown else loaded.deck.warnings
    game = Horde(loaded.deck, answers["players"], answers["house_rules"])
    if (level := answers["difficulty"]) == _AS_WRITTEN:
        return game, warnings
    from tablekit_horde.analysis import difficulty
    from tablekit_horde.analysis.settings import with_settings

    rated = difficulty.known(game, level, answers.get("prepared"))
    if not rated:
        raise Unprepared("A model team is playing this deck, to find that difficulty.")
    sentence = [difficulty.sentence(level, rated)] * difficulty.falls_short(level, rated)
    return with_settings(game, rated.settings), [*warnings, *sentence]


def _prepare(answers: Mapping[str, Any], progress: Progress) -> list[object]:
    from tablekit_horde.analysis import difficulty

    if answers["difficulty"] == _AS_WRITTEN:
        raise BadInput("There is no difficulty to find.")
    deck = _deck(answers, online=True, progress=progress).deck
    game = Horde(deck, answers["players"], answers["house_rules"])
    return list(difficulty.tuned(game, answers["difficulty"], progress))


def _deck(
    answers: Mapping[str, Any], online: bool, progress: Progress = no_progress
) -> loading.Loaded:
    if not (pasted := answers["list"]):
        return loading.load_builtin(answers["deck"], loading.Options())
    options = loading.Options(online, progress=progress)
    loaded = loading.read(pasted.text, pasted.name or "Your list", options)
    kept = pasted.name and SHELF.find(pasted.name)
    return loading.named(loaded, kept.name) if kept else loaded


def _review(answers: Mapping[str, Any], thorough: bool, progress: Progress) -> dict[str, Any]:
    """A `thorough` one may take seconds: it asks Scryfall, and plays games to find loops."""
    from tablekit_horde.analysis.hazards import hazards
    from tablekit_horde.frontends.review import review

    loaded = _deck(answers, online=thorough, progress=progress)
    found = hazards(loaded.deck, answers["house_rules"]) if thorough else []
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
