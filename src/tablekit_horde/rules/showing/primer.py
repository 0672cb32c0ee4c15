"""How to play, by the rules of this game: the answer to `show rules`."""

from collections.abc import Iterator

from tablekit_horde.rules.board.setup import Setup
from tablekit_horde.rules.model.options import Rules
from tablekit_horde.rules.numbers import counted, show

_IN_WORDS = {
    *("life", "life_per_player", "poison_limit", "library", "setup_turns", "burn"),
    *("time_per_turn", "time_per_player", "wave_end", "wave_size"),
}
"""Any other option is listed where it is not as in `standard`."""


def primer(setup: Setup) -> str:
    """Headings, each with its sentences indented under it."""
    parts = {
        "The aim": _aim(setup),
        "Your turn": _your_turn(setup.rules),
        "The Horde's turn": _hordes_turn(setup),
        "Also in this game": _other_options(setup.rules),
    }
    lines = []
    for heading, part in parts.items():
        if sentences := [f"  {sentence}" for sentence in part]:
            lines += [f"{heading}:", *sentences]
    return "\n".join(lines)


def _aim(setup: Setup) -> Iterator[str]:
    yield "You win when the Horde has no card in its library or hand, and no creature."
    if setup.percent != 100:
        yield f"Its library is {setup.percent}% of its deck."
    yield (
        f"You start with {show(setup.starting_life)} life for the whole team, and lose at 0, "
        f"or at {show(setup.rules.poison_limit)} poison."
    )


def _your_turn(rules: Rules) -> Iterator[str]:
    turns = counted(rules.setup_turns, "turn")
    yield f"Play your own decks, all in one turn. You have {turns} before the Horde's first."
    yield "Confront: each point of combat damage mills a card from its library."
    if rules.burn:
        yield "Or Burn: each point exiles a card from its graveyard, from where some come back."
    yield "Name the cards of yours that touch the Horde or your life. The rest need no entry."


def _hordes_turn(setup: Setup) -> Iterator[str]:
    rules = setup.rules
    enders = {"nontoken": "a card that is no token", "uncommon": "an uncommon or rarer card"}
    end = counted(rules.wave_size, "card") if rules.wave_size else f"up to {enders[rules.wave_end]}"
    yield f"It reveals a wave ({end}), and casts it all. You may respond."
    yield "Each Intensity above 1 adds a wave."
    yield "All its creatures attack, even new ones. Block, and then take the damage that is left."
    if setup.time_per_turn:
        yield f"Time then rises by {show(setup.time_per_turn)}. Each 10 Time is 1 more Intensity."


def _other_options(rules: Rules) -> Iterator[str]:
    for option, field in Rules.model_fields.items():
        if option not in _IN_WORDS and (value := getattr(rules, option)) != field.default:
            name = option.replace("_", " ").capitalize()
            yield f"{name}: {_spelled(value)} ({field.description})."


def _spelled(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return ", ".join(map(str, value)) if isinstance(value, tuple) else str(value)
