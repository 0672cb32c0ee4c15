"""Plays a scene: a short game with the figures that the rules of Magic give, model-labelled.

A scene has a `library` (top first, and then 40 Steel Wall), perhaps `flags`, and what to `play`:

- a command, which must be accepted;
- `until PHASE [N]`: `next` until that phase, in the Horde's turn N if given;
- `if asked ANSWER`, and `defaults`, which is `next` while a question is open;
- an object of checks on the view. A zone maps names, or `*` for all, to counts; `sizes` maps a name
  to the sizes of its piles; `told` is a word in an instruction; `winner` is the outcome's.
"""

from tablekit import Match
from tablekit_horde import Horde, load_deck
from tablekit_horde.input.rule_sets import load_rules


def play(scene, folder):
    path = folder / "deck.txt"
    path.write_text("\n".join([*scene["library"], "40 Steel Wall"]), encoding="utf-8")
    words = scene.get("flags", [])
    flags = list(zip(words[::2], words[1::2], strict=True))
    changes = [value for flag, value in flags if flag == "--set"]
    rules = load_rules(dict(flags).get("--rules", "standard"), changes)
    players = int(dict(flags).get("--players", 1))
    match = Match(Horde(load_deck(path), players, rules, shuffle=False), seed=1)
    for item in ["life 1000", *scene["play"]]:
        if isinstance(item, dict):
            _check(match, item)
        else:
            _say(match, item)


def _say(match, line):
    match line.split():
        case ["until", phase, *turn]:
            for _ in range(200):
                if match.phase == phase and turn in ([], [str(match.state.horde_turn)]):
                    return
                match.play("next")
            raise AssertionError(f"never came to `{line}`")
        case ["if", "asked", *answer]:
            if match.state.question:
                match.play(" ".join(answer))
        case ["defaults"]:
            while match.state.question:
                match.play("next")
        case _:
            match.play(line)


def _check(match, expected):
    view = match.view().model_dump(mode="json")
    found = {key: _found(match, view, key, wanted) for key, wanted in expected.items()}
    story = "\n".join(f"{line}: {event.text}" for line, events in match.log() for event in events)
    assert found == expected, story


def _found(match, view, key, wanted):
    if key == "winner":
        return match.outcome and match.outcome.winner
    if key == "told":
        said = " ".join(view["instructions"])
        return wanted if wanted.casefold() in said.casefold() else said
    if key == "sizes":
        board = view["battlefield"]
        return {name: sorted({p["size"] for p in board if p["name"] == name}) for name in wanted}
    if isinstance(wanted, dict) and isinstance(view[key], list):
        return {
            name: sum(pile["count"] for pile in view[key] if name in ("*", pile["name"]))
            for name in wanted
        }
    return view[key]
