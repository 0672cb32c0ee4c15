"""The wave: revealing, casting from graveyard and hand, and resolving."""

from collections.abc import Iterator, Sequence
from typing import Literal

from tablekit_horde.rules.abilities.triggers import fire, minds_the_order
from tablekit_horde.rules.board.looks import FullReading
from tablekit_horde.rules.board.piles import Mark, Pile
from tablekit_horde.rules.board.reading import law_holds
from tablekit_horde.rules.cards import Card, Token
from tablekit_horde.rules.draft import Draft
from tablekit_horde.rules.events import Changed, Recast, Resolved, Revealed
from tablekit_horde.rules.play.asking import ask
from tablekit_horde.rules.play.permanents import report
from tablekit_horde.rules.play.telling import remind, reminders
from tablekit_horde.rules.play.zones import lift, lift_top, move
from tablekit_horde.rules.state import Ability, Cast, Chore, Permit, Question, Zone

_MARKS: dict[str, tuple[Mark, ...]] = {
    "flashback": ("flashback",),
    "unearth": ("unearthed",),
    "cast": (),
}
# Piles merge once the wave has resolved, but a huge wave must not leave so many before then.
_UNTIDY = 64
# More copies of one permanent in a row enter together, as tokens that are made together do.
_MOST_SINGLY = 100


def reveal(draft: Draft, _: Chore) -> None:
    """Reveal until as many non-tokens as the Intensity have come, and cast them all."""
    size, wanted = 0, draft.intensity
    for card in draft.library:
        size += 1
        wanted -= not draft.kinds[card].token
        if not wanted:
            break
    wave = lift_top(draft, size)
    if size > draft.figures.largest_wave:
        draft.figures = draft.figures._replace(largest_wave=size)
    draft.events.append(Revealed(tuple((draft.kinds[p.card].name, p.copies) for p in wave)))
    _cast(draft, wave)


def _cast(draft: Draft, cards: Sequence[Pile]) -> None:
    piles = [card.numbered(draft.new_number()) for card in cards]
    draft.stack += piles
    draft.changed()
    spells = [
        pile
        for pile in piles
        if "land" not in draft.kinds[pile.card].traits and "unearthed" not in pile.marks
    ]
    fire(draft, "cast", spells)
    unknown = {pile.card: pile for pile in piles if not draft.kinds[pile.card].card.types}
    draft.schedule([Chore("identify", (pile,), urgent=True) for pile in unknown.values()])


def can_recast(draft: Draft) -> bool:
    return bool(_from_graveyard(draft) or _from_hand(draft))


def recast(draft: Draft) -> None:
    """Cast all that can be cast from the graveyard, and then from the hand."""
    zones: dict[Zone, list[Pile]] = {"graveyard": _from_graveyard(draft), "hand": _from_hand(draft)}
    for zone, piles in zones.items():
        if piles:
            lift(draft, piles, zone)
            draft.events.append(Recast(draft.named(piles), zone))
            for pile in piles:
                _note_cast(draft, zone, pile)
    used = {pile.card for pile in zones["graveyard"]}
    draft.permits = tuple(permit for permit in draft.permits if permit.card not in used)
    _cast(draft, [*zones["graveyard"], *zones["hand"]])


def _note_cast(draft: Draft, zone: Zone, pile: Pile) -> None:
    # What will be exiled cannot come back, so another copy must not be taken for it.
    if not pile.marks:
        before = _cast_before(draft, zone, pile.card)
        others = (cast for cast in draft.cast if cast != before)
        draft.cast = (*others, before._replace(copies=before.copies + pile.copies))


def _cast_before(draft: Draft, zone: Zone, card: str) -> Cast:
    found = (cast for cast in draft.cast if (cast.zone, cast.card) == (zone, card))
    return next(found, Cast(zone, card, 0))


def _fresh(draft: Draft, zone: Zone, pile: Pile) -> int:
    """How many of a pile have not been cast from this zone this turn."""
    before = _cast_before(draft, zone, pile.card)
    return min(pile.copies - before.back, draft.setup.copies[pile.card] - before.copies)


def _from_hand(draft: Draft) -> list[Pile]:
    return [pile.part(fresh) for pile in draft.hand if (fresh := _fresh(draft, "hand", pile)) > 0]


def _from_graveyard(draft: Draft) -> list[Pile]:
    if not draft.graveyard.counts:
        return []
    permits: dict[str, Permit] = {}
    for permit in _permits(draft):
        if permit.card not in permits or permit.copies > permits[permit.card].copies:
            permits[permit.card] = permit
    if not permits or law_holds(draft, "graveyards lose abilities"):
        return []
    return [
        Pile(copies, 0, 0, pile.card, marks=_MARKS[best.how])
        for pile in draft.graveyard
        if (best := permits.get(pile.card))
        and (copies := min(best.copies, _fresh(draft, "graveyard", pile))) > 0
    ]


def _permits(draft: Draft) -> Iterator[Permit]:
    kinds = draft.kinds
    for card, copies in draft.graveyard.counts.items():
        for way in kinds[card].recasts_self:
            if FullReading(draft, Pile(copies, 0, 0, card)).holds(way.condition):
                yield Permit(card, copies, way.how)
    for source in draft.active():
        for way in kinds[source.card].recasts_others:
            reading = FullReading(draft, source)
            for pile in draft.graveyard if reading.holds(way.condition) else ():
                if reading.matches(way.cards, pile):
                    yield Permit(pile.card, pile.copies, way.how)
    yield from draft.permits


def identify(draft: Draft, chore: Chore) -> None:
    """Ask what an unknown card is. The answer holds for the game."""
    kind = draft.kinds[chore.piles[0].card]
    if kind.card.types:
        return
    text = f"What is {kind.name}: a creature (type its size, as in 3/3), a permanent or a spell?"
    answer = str(ask(chore.answers, Question(text, "card", "2/2" if kind.token else "spell")))
    draft.define(kind.key, kind.card.model_copy(update=_facts(answer, kind.card)))
    what = answer if answer in ("permanent", "spell") else f"{answer} creature"
    draft.events.append(Changed(f"{kind.name} is a {what}."))
    if answer == "spell":
        stranded = [pile for pile in draft.battlefield.values() if pile.card == kind.key]
        move(draft, stranded, "battlefield", "graveyard")


def sized(answer: str) -> Token:
    """An answer such as `3/3` or `3/3 black Zombie`, as a token whose first subtype is a blank."""
    size, _, rest = answer.partition(" ")
    return Token.model_validate(f"{size} _ {rest}")


def _facts(answer: str, card: Card) -> dict[str, object]:
    if answer in ("permanent", "spell"):
        return {"types": ("sorcery" if answer == "spell" else "permanent",), "known": False}
    said = sized(answer)
    # A token is named after its subtypes, so lords can see that a `Zombie Knight` is theirs.
    by_name = tuple(card.name.split()) if card.token else ()
    return {
        "types": said.types,
        "subtypes": tuple(map(str.capitalize, said.subtypes[1:])) or card.subtypes or by_name,
        "colors": said.colors or card.colors,
        "power": said.power,
        "toughness": said.toughness,
        "keywords": said.keywords or card.keywords,
        "known": False,
    }


def resolve(draft: Draft, chore: Chore) -> None:
    """Resolve the first waiting card, and come back for the rest: of the wave, or of one pile."""
    if len(draft.battlefield) > _UNTIDY:
        draft.tidy_battlefield()
    if not draft.stack or (chore.piles and chore.piles[0].number != draft.stack[0].number):
        return
    draft.agenda.insert(0, chore)
    pile = draft.stack[0]
    kind = draft.kinds[pile.card]
    if kind.permanent:
        # A trigger must see the copies before the one that set it off, and not those after.
        singly = 1 < pile.copies <= _MOST_SINGLY and (
            kind.listeners or minds_the_order(draft, pile)
        )
        move(draft, [pile.part(1) if singly else pile], "stack", "battlefield")
        return
    if pile.copies > 1:
        spell = pile.part(1).numbered(draft.new_number())
        draft.stack[:1] = [spell, pile.part(pile.copies - 1)]
    spell = draft.stack[0]
    draft.events.append(Resolved(kind.name))
    for text in reminders(kind, "cast"):
        remind(draft, kind.name, text)
    draft.agenda[:0] = [
        Ability(kind.card.spell, spell, urgent=True),
        Chore("put away", (spell,), urgent=True),
    ]


def put_away(draft: Draft, chore: Chore) -> None:
    """A spell that has resolved leaves the stack, unless it has moved itself."""
    if chore.piles[0] in draft.stack[:1]:
        move(draft, draft.stack[:1], "stack", "graveyard")


def counter(draft: Draft, parts: Sequence[Pile]) -> None:
    report(draft, parts, "is countered", "are countered")
    # Unearth exiles only what has come back. One that is stopped has had its turn, though.
    for part in parts:
        if "unearthed" in part.marks:
            _note_cast(draft, "graveyard", part._replace(marks=()))
    stopped = [part._replace(marks=part.unmarked("unearthed")) for part in parts]
    move(draft, stopped, "stack", "graveyard")


def allow(
    draft: Draft, piles: Sequence[Pile], how: Literal["flashback", "unearth", "cast"]
) -> None:
    """Let cards that are in the graveyard now be cast from it this turn."""
    draft.permits += tuple(Permit(pile.card, pile.copies, how) for pile in piles)
    can = "can be cast from the graveyard this turn"
    report(draft, piles, can, can)
