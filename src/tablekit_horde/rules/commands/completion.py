"""What Tab offers: a Survivor's card where one is being named, and otherwise the Horde's."""

from tablekit_horde.rules.board.draft import Draft
from tablekit_horde.rules.commands.looking_up import SHOWABLE, Catalogue
from tablekit_horde.rules.commands.naming import CLASSES
from tablekit_horde.rules.commands.verbs import VERBS


def names_in_game(draft: Draft) -> list[str]:
    """What is in play, then the deck's other cards, the classes and the zones."""
    names = [draft.cards[pile.card].name for pile in (*draft.piles("battlefield"), *draft.stack)]
    names += sorted(info.name for info in draft.cards.values())
    return list(dict.fromkeys([*names, *CLASSES, *SHOWABLE, "top", "bottom"]))


def names_for(draft: Draft, line: str, catalogue: Catalogue) -> list[str]:
    others = names_in_game(draft)
    verb, _, rest = line.casefold().partition(" ")
    if " on " in rest:
        return [*others, "horde"]
    if verb in ("use", "remove", "died", "keep"):
        own = draft.departed if verb == "keep" else draft.controlled_by("survivors")
        return [draft.cards[pile.card].name for pile in own]
    if verb in ("cast", "play", "find"):
        return _likeliest(draft, rest, catalogue) if rest else list(draft.recent)
    if any(verb in each.words for each in VERBS):
        return others
    return _likeliest(draft, line, catalogue, familiar=True) + others


def _likeliest(draft: Draft, text: str, catalogue: Catalogue, familiar: bool = False) -> list[str]:
    return catalogue.like(text, draft.recent, familiar=familiar or len(text) < 3)
