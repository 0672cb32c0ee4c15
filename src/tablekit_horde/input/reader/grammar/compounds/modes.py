"""The grammar of choosing several modes: "choose one or more", entwine, spree."""

from typing import Any

from tablekit_horde.input.reader.costs import read_cost
from tablekit_horde.input.reader.grammar.compounds.forms import once_paid, read_modes
from tablekit_horde.input.reader.phrase import Phrase
from tablekit_horde.input.reader.pointing import forgetting
from tablekit_horde.input.reader.scene import Abilities, Effects, Said, Scene, Words
from tablekit_horde.input.reader.sentences import read_effects
from tablekit_horde.input.reader.speech import LINE, PASSAGE, RIDER, Rider
from tablekit_horde.input.reader.wording import find
from tablekit_horde.rules.cards import Choose, Condition, If, May, Repeat

_ALL = 99

HOW_MANY_MODES = Phrase[tuple[int, int]]("how_many_modes")
"""The least and the most."""
HOW_MANY_MODES.reads("<number>")(lambda number: (number, number))
HOW_MANY_MODES.reads("up to <number>")(lambda number: (0, number))
HOW_MANY_MODES.means((1, _ALL), "one or (both|more)")
HOW_MANY_MODES.means((0, _ALL), "any number")
HOW_MANY_MODES.means((2, 2), "both")

AGAIN = Phrase[bool]("mode_again")
AGAIN.means(True, ". you may choose the same mode more than once .")


def _some_of(modes: tuple[Effects, ...], least: int, most: int, repeat: bool = False) -> Effects:
    most, count = most if repeat else min(most, len(modes)), max(1, least)
    choice = Choose(modes=modes, count=count, most=most if most > count else None, repeat=repeat)
    return (choice,) if least else (May(then=(choice,)),)


@PASSAGE.reads("choose <how_many_modes:some> (—|<mode_again:repeat>) • <text>")
def some_modes(
    scene: Scene, some: tuple[int, int], text: Words, repeat: bool = False
) -> Said | None:
    modes = read_modes(text, scene)
    if not modes or not some[1] or some[0] > (_ALL if repeat else len(modes)):
        return None
    return Said(_some_of(modes, *some, repeat) if any(modes) else (), forgetting(scene))


FRESH = Phrase[str]("not_chosen")
FRESH.means("ever", "that hasn't been chosen")
FRESH.means("turn", "that hasn't been chosen this turn")


@PASSAGE.reads_for_horde("choose one <not_chosen:fresh> — • <text>")
def fresh_mode(scene: Scene, fresh: Any, text: Words) -> Said | None:
    modes = read_modes(text, scene)
    return Said((Choose(modes=modes, fresh=fresh),), forgetting(scene)) if modes else None


MAY = Phrase[bool]("you_may")
MAY.means(True, "you may")


@PASSAGE.reads(
    "choose one . if <conditions:condition> [as you cast ~] , [<you_may:may>]"
    " choose <how_many_modes:some> instead . • <text>"
)
def more_modes_if(
    scene: Scene, condition: Condition, some: tuple[int, int], text: Words, may: bool = False
) -> Said | None:
    modes = read_modes(text, scene)
    if not modes or not some[1] or some[0] > len(modes):
        return None
    more = _some_of(modes, 1 if may else some[0], some[1])
    effects = (If(condition=condition, then=more, otherwise=_some_of(modes, 1, 1)),)
    return Said(effects, forgetting(scene))


def _without_costs(text: Words, mark: str) -> Words:
    """Modes that each begin with a mark and some mana, as plain modes."""
    heads = {at for at in range(len(text)) if text[at : at + 3] == [mark, "$", "—"]}
    costs = {at + step for at in heads for step in (1, 2)}
    return ["•" if at in heads else word for at, word in enumerate(text) if at not in costs]


@PASSAGE.reads("tiered <text>")
def tiered(scene: Scene, text: Words) -> Said | None:
    return some_modes(scene, (1, 1), _without_costs(text, "•"))


@RIDER.reads("spree")
def spree() -> Rider:
    def read(words: Words, scene: Scene) -> Effects | None:
        said = some_modes(scene, (1, _ALL), _without_costs(words, "+"))
        return said and said.effects

    return read


@RIDER.reads("entwine $")
def entwine() -> Rider:
    def read(words: Words, scene: Scene) -> Effects | None:
        match spell := read_effects(words, scene):
            case (Choose(modes=modes, count=count),) if scene.for_survivors:
                return _some_of(modes, count, _ALL)
            case (Choose(modes=modes),) if spell:
                return (May(then=sum(modes, ()), otherwise=spell),)
        return None

    return read


# The Horde can pay for as many modes as it likes.
LINE.means(Abilities(), "escalate $")


@PASSAGE.reads_for_horde("choose x <mode_again:repeat> • <text>")
def x_modes(scene: Scene, repeat: bool, text: Words) -> Said | None:
    modes = read_modes(text, scene)
    if not (modes and scene.x):
        return None
    return Said((Repeat(times=scene.x, then=(Choose(modes=modes),)),), forgetting(scene))


@PASSAGE.reads_for_horde("choose <keywords_to_choose:keywords> . <rest>")
def chosen_keyword(scene: Scene, keywords: tuple[str, ...], rest: Words) -> Said | None:
    if (at := find(rest, "that ability")) is None:
        return None
    modes = [read_effects([*rest[:at], *one.split(), *rest[at + 2 :]], scene) for one in keywords]
    return (
        Said((Choose(modes=tuple(filter(None, modes))),), forgetting(scene)) if all(modes) else None
    )


@PASSAGE.reads_for_horde("choose odd or even . <words> with mana value of the chosen quality")
def odd_or_even(scene: Scene, words: Words) -> Said | None:
    each = [read_effects([*words, "with", way, "mana", "value"], scene) for way in ("odd", "even")]
    return (
        Said((Choose(modes=tuple(filter(None, each))),), forgetting(scene)) if all(each) else None
    )


@RIDER.reads_for_horde("entwine — <rest>")
def entwine_at_a_price(scene: Scene, rest: Words) -> Rider | None:
    price = read_cost(rest, scene)

    def read(words: Words, scene: Scene) -> Effects | None:
        match spell := read_effects(words, scene):
            case (Choose(modes=modes),) if spell and price:
                paid = once_paid(price, sum(modes, ()), spell)
                return (May(then=paid, otherwise=spell),) if paid else None
        return None

    return read if price else None
