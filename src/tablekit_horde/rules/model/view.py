"""What the table sees. Screens and pages are drawn from this alone.

Counts can pass 2**53, where JavaScript's numbers stop being exact, so whatever may be printed is
also given as text: in `shown`, or in a field whose name ends in `_text`.
"""

from typing import Any, Literal

from pydantic import BaseModel, ConfigDict

from tablekit import View


class _Part(BaseModel):
    model_config = ConfigDict(defer_build=True)


class PileView(_Part):
    """Identical cards in any zone.

    `ref` names the pile in a command, as in `kill 2 #3`: `#3` on the battlefield and the stack,
    where `number` is 3, and such as `#g3` in graveyard, hand and exile. `card` is its key in
    `HordeView.cards`. `made` is how many of them were made in play.

    On the stack, the size is what the card would have on entering now. `size` is such
    as `3/3`, or empty. `keywords` include granted ones. `counters` are such as `2 +1/+1`. `status`
    is the rest, in words: `tapped`, `blocked`, `dies`, `2 damage`, `frozen`, `flashback`...
    An attacker is not also called `tapped` there, nor `attacking`. `damage` is what the whole pile
    would deal to the Survivors' life now, and `poison` the counters that it would give.
    `size_parts` add up to the size of a creature in play, where that is not as printed.
    """

    name: str
    count: int
    token: bool
    made: int
    ref: str
    number: int | None
    card: str
    count_text: str
    creature: bool
    power: int | None
    toughness: int | None
    size: str
    keywords: list[str]
    counters: list[str]
    status: list[str]
    tapped: bool
    attacking: bool
    blocked: bool
    damage: int
    damage_text: str
    poison: int
    poison_text: str
    size_parts: list[str]


class AbilityView(_Part):
    """An ability that can be used, in our own words, and the whole command for it."""

    label: str
    command: str


class OwnView(PileView):
    """A Survivor's card in play. `on` names what it is attached to, and `holds` what it exiled."""

    abilities: list[AbilityView]
    on: str | None
    holds: list[str]


class CardView(_Part):
    """What is printed on a card. `text` is Scryfall's, or else our own account of its abilities."""

    name: str
    type_line: str
    mana_value: int
    colors: list[str]
    text: str
    art: str | None
    automation: Literal["full", "asks", "reminds", "unknown"]


class QuestionView(_Part):
    """An open question. Each of `choices` is a whole command, as are `default` and any answer.

    `kind` says what else is an answer: a `number`, nothing else (`yes/no`), a size (`card`),
    several choices joined by `and` (`target`), or nothing else (`mode`).
    `about` is the question for a program: its `topic`, and what that needs. `cause` is who asks.
    """

    text: str
    default: int | str
    default_text: str
    kind: Literal["number", "yes/no", "card", "target", "mode"]
    choices: list[str]
    about: dict[str, Any]
    cause: str | None


class OrderView(_Part):
    """An instruction for a program: an effect as the card book writes it, so many `times`.

    `survivor` is the one that the Horde picked, if it did.
    """

    cause: str
    order: dict[str, Any]
    survivor: int | None
    times: int


class EffectView(_Part):
    """A lasting effect. A Survivor's has a `number`, and ends with `effect off NUMBER`."""

    number: int | None
    text: str


class WalkerView(_Part):
    """A Survivor's planeswalker, and the combat damage coming at it."""

    name: str
    loyalty: int
    loyalty_text: str
    incoming: int
    incoming_text: str


class BossView(_Part):
    """A boss still to come: with the next wave, once the library has lost `cards_to_go` more."""

    name: str
    cards_to_go: int


class FigureView(_Part):
    """One of the game's figures."""

    label: str
    value: int
    text: str


class HordeView(View):
    """The table's view of a game. The library's order is in no view.

    - `headline` says whose turn and what moment it is; `next` what that command will do.
    - `verbs` are the command words that can be used now, and `suggestions` a few whole commands.
    - `instructions` fell on the Survivors' boards since the game last moved on. `reminders` are
      text that the program does not apply and that matters now. Each begins with its card's name.
      `orders` are the same instructions as data.
    - `combat` is this combat's choice, once made; `can_burn` whether `burn` would be accepted.
      `has_burn` and `has_time` are false under rules with no burning, or in which no Time passes.
    - `stolen` are the Horde's permanents that a Survivor controls. They are not in `battlefield`,
      nor are the `phased`, which come back at the Horde's next untap.
    - `survivors` are their own cards in play, `recent` the names that they have cast, the latest
      first, and `notes` what `note` was given. Notes are among the `reminders` too.
      `departed` are the names that `keep` can put back.
    - `shown` has each of the numbers from `life` to `library`, and the size of each zone, as text.
    - `cards` has every card in sight, by `PileView.card`.
    - `result` says who won and why. `figures` are there from the start.
    """

    phase: str
    deck: str
    level: int
    levels: int
    bosses: list[BossView]
    poison_limit: int
    players: int
    survivor_turn: int
    horde_turn: int
    life: int
    poison: int
    intensity: int
    time: int
    incoming: int
    incoming_poison: int
    library: int
    question: QuestionView | None
    hand: list[PileView]
    stack: list[PileView]
    graveyard: list[PileView]
    exile: list[PileView]
    battlefield: list[PileView]
    phased: list[PileView]
    stolen: list[OwnView]
    survivors: list[OwnView]
    recent: list[str]
    departed: list[str]
    notes: list[EffectView]
    headline: str
    next: str | None
    verbs: list[str]
    suggestions: list[str]
    instructions: list[str]
    orders: list[OrderView]
    reminders: list[str]
    combat: Literal["confront", "burn"] | None
    can_burn: bool
    has_burn: bool
    has_time: bool
    fog: bool
    extra_turns: int
    effects: list[EffectView]
    walkers: list[WalkerView]
    shown: dict[str, str]
    cards: dict[str, CardView]
    result: str | None
    figures: list[FigureView]
