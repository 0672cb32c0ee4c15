"""The screen from top to bottom. What calls for an answer stands last, next to the prompt."""

import re

from rich.text import Text

from tablekit.frontends import Room
from tablekit_horde.frontends.screen.own import own_cards
from tablekit_horde.frontends.screen.pen import Pen, plain
from tablekit_horde.frontends.screen.piles import Gist, Zone
from tablekit_horde.rules.model.view import HordeView
from tablekit_horde.rules.numbers import counted, several, show

_REMINDER_TEXT = re.compile(r" ?\([^()]*\)")
_HOW_TO_ANSWER = {
    "number": "a number",
    "yes/no": "yes or no",
    "card": "a size, permanent or spell",
    "target": "a name or a pile's number",
    "mode": "the modes, as in `mode 1,3`",
}


def draw(view: HordeView, room: Room) -> list[Text]:
    """Totals, instructions and the question are whole; reminders and piles share what is left."""
    pen = Pen(room)
    top = _totals(pen, view)
    if view.result:
        return [*top, *_ending(pen, view, view.result)]
    orders = [line for each in view.instructions for line in pen.say("! ", each, "bold yellow")]
    prompt = _question(pen, view) or _commands(pen, view)
    free = room.height - len(top) - len(orders) - len(prompt)
    least = len(_zones(pen, view, 0))
    notes = own_cards(pen, view, min(free // 4, free - least - bool(view.reminders)))
    notes += _reminders(pen, view, free - least - len(notes))
    middle = [*_zones(pen, view, free - len(notes)), *notes]
    if len(middle) <= free or not orders:
        return [*top, *middle, *orders, *prompt]
    # Something must scroll off the top. Rather than lose the totals, say what is up there.
    above = f"{counted(len(view.instructions), 'instruction')} above, and in `show reminders`."
    return [*orders, *top, *middle, *pen.say("! ", above, "bold yellow"), *prompt]


def _totals(pen: Pen, view: HordeView) -> list[Text]:
    def total(label: str, key: str, style: str = "bold") -> Text:
        return Text.assemble(f"{label} ", (view.shown[key], style))

    danger = "bold red" if view.incoming or view.incoming_poison else "bold"
    coming = total("Damage coming", "incoming", danger)
    if view.incoming_poison:
        coming += total(" and poison", "incoming_poison", danger)
    if view.fog:
        coming.append(" (fog)")
    poison = total("Poison", "poison", "bold magenta") + Text(f" of {show(view.poison_limit)}")
    level = f" (level {view.level} of {view.levels})" * (view.levels > 1)
    totals = [
        total("Life", "life", "bold green" if view.life > view.incoming else "bold red"),
        *([poison] if view.poison else []),
        total("Intensity", "intensity"),
        total("Time", "time"),
        coming,
    ]
    zones = ("library", "hand", "graveyard", "exile", "battlefield")
    return [
        pen.rule(view.headline, f"{view.deck}{level}, {counted(view.players, 'Survivor')}", "bold"),
        *pen.flow(totals),
        *pen.flow(total(zone.title(), zone) for zone in zones),
    ]


def _zones(pen: Pen, view: HordeView, height: int) -> list[Text]:
    """The battlefield and the wave. The wave is the news, so the battlefield folds first."""
    board = Zone(pen, view.battlefield, "show battlefield")
    title = [pen.rule("Battlefield" if view.battlefield else "Battlefield: empty")]
    wave: list[Text] = []
    if view.stack or view.phase == "reveal":
        what = "From graveyard and hand" if view.phase == "recast" else "Wave"
        waiting = f"{view.shown['stack']} waiting, in this order" if view.stack else "none waiting"
        wave = [pen.rule(f"{what}: {waiting}")]
        if view.stack:
            kept = min(len(view.battlefield), max(height // 3, 1))
            wave += Zone(pen, view.stack, "show stack", _gists(view)).lines(height - 2 - kept)
    if not view.battlefield:
        return [*title, *wave]
    return [*title, *board.lines(height - 1 - len(wave)), *wave]


def _gists(view: HordeView) -> dict[str, Gist]:
    """What the waiting spells do, for a table that must decide whether to counter them."""
    gists = {}
    for pile in view.stack:
        card = view.cards[pile.card]
        lines = _REMINDER_TEXT.sub("", card.text).splitlines()
        said = (line for line in lines if not line.lower().startswith(tuple(pile.keywords)))
        if not pile.token:
            mana_value = None if card.automation == "unknown" else card.mana_value
            gists[pile.ref] = Gist(mana_value, plain(" ".join(said)))
    return gists


def _reminders(pen: Pen, view: HordeView, height: int) -> list[Text]:
    lines = [line for text in _to_remember(view) for line in pen.say("* ", text, "yellow")]
    if len(lines) <= max(height, 1):
        return lines
    more = pen.say("+ ", "more: `show reminders`", "italic yellow")
    return [*lines[: max(height - len(more), 0)], *more]


def _to_remember(view: HordeView) -> list[str]:
    notes = [*view.reminders]
    notes += (f"Effect {each.number}: {each.text}" for each in view.effects if each.number)
    shown = {pile.name for pile in view.survivors}
    for walker in (each for each in view.walkers if each.incoming or each.name not in shown):
        coming = f", and {walker.incoming_text} damage coming" if walker.incoming else ""
        notes.append(f"{walker.name} has {walker.loyalty_text} loyalty{coming}.")
    if view.stolen:
        stolen = ", ".join(several(pile.count, pile.name) for pile in view.stolen)
        notes.append(f"The Survivors control {stolen}.")
    if view.phased:
        phased = ", ".join(several(pile.count, pile.name) for pile in view.phased)
        notes.append(f"Phased out until the Horde untaps: {phased}.")
    for boss in view.bosses[:1]:
        when = (
            f"in {counted(boss.cards_to_go, 'card')}" if boss.cards_to_go else "with the next wave"
        )
        more = f", and {len(view.bosses) - 1} more after it" * (len(view.bosses) > 1)
        notes.append(f"The boss {boss.name} comes {when}{more}.")
    if view.extra_turns:
        notes.append(f"The Horde has {counted(view.extra_turns, 'extra turn')} to come.")
    # What the Horde's permanents do to the Survivors' boards. Slivers can make it a long list.
    standing = [each.text for each in view.effects if not each.number]
    standing = [text for text in standing if text not in view.instructions]
    if len(standing) > 1:
        standing = [f"{len(standing)} effects on your boards: `show reminders`"]
    return [*notes, *standing]


def _question(pen: Pen, view: HordeView) -> list[Text]:
    if not (question := view.question):
        return []
    return [
        *pen.say("? ", question.text, "bold cyan"),
        *pen.say("  ", f"Type {_HOW_TO_ANSWER[question.kind]}. Enter: {question.default_text}."),
    ]


def _commands(pen: Pen, view: HordeView) -> list[Text]:
    """What Enter does; then one line of whole commands, and of verbs where those leave room."""
    used = {command.split()[0] for command in view.suggestions} | {"next"}
    offers = [*map(plain, view.suggestions), *(verb for verb in view.verbs if verb not in used)]
    line, end = Text.assemble(("Or: ", "dim")), Text.assemble("undo", (pen.dot, "dim"), "help")
    for offer in offers:
        longer = Text.assemble(line, offer, (pen.dot, "dim"))
        if longer.cell_len + end.cell_len <= pen.width:
            line = longer
    enter = Text.assemble(("Enter", "bold reverse"), (" (next): ", "dim"))
    return [*pen.wrap(enter, Text(plain(view.next or ""), "bold")), line + end]


def _ending(pen: Pen, view: HordeView, result: str) -> list[Text]:
    figures = [(each.label, each.text) for each in view.figures] + [("Seed", str(view.seed))]
    column = max(len(label) for label, _ in figures) + 2
    return [
        pen.rule("The end"),
        *pen.say("", result, "bold"),
        *(
            line
            for label, text in figures
            for line in pen.wrap(Text(f"  {label:{column}}"), Text(text, "bold"))
        ),
        *pen.say("", f"Type: {pen.dot.join(('undo', 'log', 'quit'))}"),
    ]
