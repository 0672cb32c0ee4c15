"""The Survivors' cards in play, as a row."""

from rich.text import Text

from tablekit_horde.frontends.screen.pen import Pen, plain
from tablekit_horde.rules.model.view import HordeView, OwnView
from tablekit_horde.rules.numbers import several

_LONGEST_NAME = 24


def own_cards(pen: Pen, view: HordeView, height: int) -> list[Text]:
    """In at most `height` lines, or in one. Where all do not fit, the first few are named."""
    loyalty = {walker.name: walker.loyalty_text for walker in view.walkers}
    cards = [_card(pen, pile, loyalty.get(pile.name)) for pile in view.survivors]
    title = Text.assemble(("Yours:", "bold blue"))
    for shown in range(len(cards), 0, -1):
        more = [Text(f"+ {len(cards) - shown}: `status`", "italic")] * (shown < len(cards))
        if len(lines := pen.flow([title, *cards[:shown], *more], "  ")) <= max(height, 1):
            return lines
    return [title + Text(f" {len(cards)}: `status`", "italic")] if cards else []


def _card(pen: Pen, pile: OwnView, loyalty: str | None) -> Text:
    facts = [f"{loyalty} loyalty"] if loyalty else []
    facts += [f"on {pile.on}"] if pile.on else []
    facts += [f"holds {name}" for name in pile.holds] + pile.counters
    if pile.abilities:
        facts.append("use " + "/".join(each.command.split()[-1] for each in pile.abilities))
    name = pen.clip(several(pile.count, pile.name), _LONGEST_NAME)
    return Text.assemble(name, (f" ({plain(', '.join(facts))})" if facts else "", "dim"))
