"""Instructions and reminders: said at their moment, and kept in sight until the game moves on."""

from collections.abc import Iterator
from typing import Literal

from tablekit_horde.rules.board.draft import Draft
from tablekit_horde.rules.board.index import CardInfo
from tablekit_horde.rules.board.reading import Reading
from tablekit_horde.rules.cards import LAWS
from tablekit_horde.rules.model.events import Instruction, Reminder
from tablekit_horde.rules.model.instructions import gets, theirs
from tablekit_horde.rules.model.piles import Pile
from tablekit_horde.rules.model.state import Notice


def instruct(draft: Draft, name: str, sentence: str) -> None:
    _tell(draft, "instruction", Instruction(name, sentence))


def remind(draft: Draft, name: str, sentence: str) -> None:
    _tell(draft, "reminder", Reminder(name, sentence))


def _tell(
    draft: Draft, kind: Literal["instruction", "reminder"], event: Instruction | Reminder
) -> None:
    draft.events.append(event)
    times = {notice[:2]: notice.times for notice in draft.notices}
    times[kind, event.text] = times.get((kind, event.text), 0) + 1
    draft.notices = tuple(Notice(*said, count) for said, count in times.items())


def reminders(info: CardInfo, moment: str) -> list[str]:
    """A card's text that the table must apply at one of `Reminder.when`."""
    texts = [reminder.text for reminder in info.card.reminders if moment in reminder.when]
    if moment == "cast" and not info.card.known and not info.token:
        texts.append("Its text, if it has any, is the table's to apply.")
    if moment == "survivors":
        texts += [
            f"The Survivors' cards set it off too ({', '.join(trigger.when)}): apply that by hand."
            for trigger in info.card.triggers
            if trigger.of.side != "horde"
        ]
    return texts


def standing_orders(draft: Draft, pile: Pile, *, tribal: bool = True) -> Iterator[str]:
    """What a permanent's static abilities ask of the Survivors for as long as it is there.

    A `tribal` one is for a subtype, as all Slivers' are, which the Survivors seldom have.
    """
    info, reading = draft.cards[pile.card], Reading(draft, pile)
    for law in info.laws:
        if reading.holds(law.condition):
            yield f"{LAWS[law.law]}."
    for boost in (bonus.boost for bonus in info.bonuses):
        for_all = not any(word[0].isupper() for word in boost.cards.match.split())
        if boost.cards.side != "horde" and (tribal or for_all) and reading.holds(boost.condition):
            cards = "All" + theirs(boost.cards, None).removeprefix("all")
            power, toughness = boost.power, boost.toughness
            if isinstance(power, int) and isinstance(toughness, int) and not boost.triggers:
                bonus = gets(power * pile.copies, toughness * pile.copies, boost.keywords)
                yield f"{cards} get {bonus}."
            else:
                yield f"{cards} get its bonus too."
