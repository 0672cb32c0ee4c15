"""The table's commands that name no card, such as `shuffle`, `roll` and `monarch`."""

from functools import partial
from itertools import groupby

from tablekit import IllegalAction, Outcome
from tablekit_horde.rules.board.draft import Draft
from tablekit_horde.rules.commands.card_plans import Plan
from tablekit_horde.rules.model import actions
from tablekit_horde.rules.model.events import Changed
from tablekit_horde.rules.numbers import several, show
from tablekit_horde.rules.play import designations, zones
from tablekit_horde.rules.turn import agenda

_MOST_DICE = 100


def shuffle(draft: Draft, action: actions.Shuffle) -> Plan:
    def shuffle_library() -> None:
        zones.shuffle(draft)
        draft.events.append(Changed("The library is shuffled."))

    return shuffle_library


def reveal(draft: Draft, action: actions.RevealTop) -> Plan:
    if action.amount < 1:
        raise IllegalAction("That needs a number from 1 up, as in `reveal 3`.")
    names = [draft.cards[card].name for card in draft.library[: action.amount]]
    cards = "; ".join(several(len(list(run)), name) for name, run in groupby(names))
    sentence = f"The library, from the top: {cards}." if names else "The library is empty."
    return partial(draft.events.append, Changed(sentence))


def roll(draft: Draft, action: actions.Roll) -> Plan:
    if not 0 < action.dice <= _MOST_DICE or action.sides < 2:
        raise IllegalAction(f"Roll 1 to {_MOST_DICE} dice of 2 or more sides, as in `roll 2d6`.")

    def roll_dice() -> None:
        faces = [draft.rng["roll"].roll(action.sides) for _ in range(action.dice)]
        result = " + ".join(map(show, faces))
        if action.dice > 1:
            result += f" = {show(sum(faces))}"
        draft.events.append(Changed(f"The roll of {action.dice}d{action.sides} is {result}."))

    return roll_dice


def concede(draft: Draft, action: actions.Concede) -> Plan:
    return partial(agenda.end_game, draft, Outcome("horde", "The Survivors conceded."))


def designate(draft: Draft, action: actions.Designate) -> Plan:
    what = action.what
    if what in (draft.monarch, draft.daylight):
        raise IllegalAction("That is so already.")
    if what == "day" or what == "night":
        return partial(designations.make_it, draft, what)
    return partial(designations.crown, draft, what)
