"""Checks each sentence of a hint as a player would: by playing it out, and reading the view."""

import re
from functools import cached_property

from tablekit import Streams
from tablekit_discord import Calm, Move, Roll
from tablekit_discord.rules.ponies import CODES, NAMES

CODE_OF = dict(zip(NAMES, CODES, strict=True))
CLAIMS = []

_PARTS = {
    "<pony>": f"({'|'.join(NAMES)})",
    "<n>": r"(\d+)",
    "<faces>": r"(no throw|any throw|an? \d+(?:, \d+)*(?: or \d+)?)",
    "<walk>": r"(\d+ steps? to [^;.,]+)",
    "<text>": r"(.+)",
}
_PLACES = {
    "nothing": "an empty cell",
    "arrives": "the goal",
    "trap, +1 Fear": "a trap (+1 Fear)",
    "trap, +2 Fear": "an activated trap (+2 Fear)",
}


class Board:
    """A state of a game with own dice."""

    def __init__(self, game, state, events=()):
        self.game, self.state, self.events = game, state, events

    @cached_property
    def view(self):
        return self.game.view(self.state)

    def __getitem__(self, pony):
        return self.view.ponies[CODE_OF.get(pony, pony)]

    def play(self, action):
        return Board(self.game, *self.game.step(self.state, action, Streams(0)))

    def moved(self, pony):
        """After her move, and the calms that it needs."""
        board = self
        for command in self[pony].preview.saved_by:
            board = board.play(Calm(command[2:]))
        return board.play(Move(CODE_OF.get(pony, pony)))

    @cached_property
    def throws(self):
        return {die: self.play(Roll(die)) for die in range(1, self.view.max_speed + 1)}

    @property
    def previews(self):
        return {pony.name: pony.preview for pony in self.view.ponies.values() if pony.preview}

    def faces(self, holds):
        return [die for die, board in self.throws.items() if holds(board)]

    def harmless(self, pony):
        return self.faces(lambda board: board[pony].preview and not frightens(board[pony].preview))

    def due(self, name):
        turns = getattr(self.view.countdowns, name)
        return turns and self.view.turn + turns - 1

    def passed(self, pony):
        """The cells that her move walks over."""
        path = self[pony].path[: self[pony].preview.steps - 1]
        return [self.view.cells[row][col] for row, col in path]

    def told(self, text):
        return any(text in event.text for event in self.events)


class Case:
    """A board, the advised pony, and the rival once a sentence has named her."""

    def __init__(self, now, pony):
        self.now, self.pony, self.ours = now, pony, now.moved(pony)
        self.rival = self.theirs = self.subject = None

    def check(self, sentence):
        """Raises if the sentence is false, or of no known form. Returns its form."""
        for pattern, holds in CLAIMS:
            if found := pattern.fullmatch(sentence):
                parts = [int(part) if part and part.isdigit() else part for part in found.groups()]
                assert holds(self, *parts), (sentence, self.now.state)
                return pattern
        raise AssertionError(f"Nothing checks: {sentence}")


def claim(form):
    for part, pattern in _PARTS.items():
        form = form.replace(part, pattern)
    return lambda holds: CLAIMS.append((re.compile(form + r"\."), holds))


def frightens(preview):
    return bool(re.search(r"\+\d Fear", preview.effect))


def doomed(preview):
    return preview.loses and not preview.saved_by


def faces(words, board=None):
    return list(board.throws) if words == "any throw" else list(map(int, re.findall(r"\d+", words)))


def walks(preview, words):
    steps, place = re.fullmatch(r"(\d+) steps? to (.+)", words).groups()
    return (int(steps), place) == (preview.steps, _PLACES.get(preview.effect, preview.effect))


# The moves.


@claim("<pony> goes <walk>; <pony> (?:would go|went) <walk>")
def _(case, pony, walk, rival, other):
    case.rival, case.theirs = rival, case.now.moved(rival)
    previews = case.now.previews
    return pony == case.pony and walks(previews[pony], walk) and walks(previews[rival], other)


@claim("<pony> goes <walk>(, and that wins the game)?")
def _(case, pony, walk, wins):
    won = case.ours.view.winner == "ponies"
    return pony == case.pony and walks(case.now[pony].preview, walk) and won == bool(wins)


@claim("She is the only one left to move")
def _(case):
    return len(case.now.previews) == 1


@claim("Any other move loses")
def _(case):
    return all(doomed(each) for name, each in case.now.previews.items() if name != case.pony)


@claim("If <pony> moved, <text> would panic because of ([^,]+)(?:, and .+)?")
def _(case, pony, who, cause):
    return f"{who} would panic because of {cause}" in case.now[pony].preview.warning


@claim("Calming costs <n> of your <n> gems; without it, <text>")
def _(case, cost, gems, peril):
    preview = case.now[case.pony].preview
    right = (cost, gems) == (5 * len(preview.saved_by), case.now.view.gems)
    return right and peril in preview.warning


@claim("After moving <pony>, <faces> next turn would <text>; after moving <pony>, <faces> would")
def _(case, rival, theirs, what, pony, ours):
    ill = {
        "lose the game": doomed,
        "force a calm": lambda preview: preview.loses,
        "land every move on Fear": frightens,
    }[what]
    return (rival, pony) == (case.rival, case.pony) and all(
        faces(words, board) == board.faces(lambda each: all(map(ill, each.previews.values())))
        for words, board in ((ours, case.ours), (theirs, case.theirs))
    )


# Fear, Willpower and gems.


@claim("If <pony> moved, <text> would (take fright and )?end the turn at Fear <n>, not <n>")
def _(case, rival, who, fright, theirs, ours):
    who = case.subject = rival if who == "she" else who
    right = (rival, theirs, ours) == (case.rival, case.theirs[who].fear, case.ours[who].fear)
    return right and theirs > ours and (not fright or case.theirs.told("stood still"))


@claim(
    "The labyrinth adds 1 on turn <n>, before any song"
    "(?:: a calm costs 5 gems, and you would have <n>)?"
)
def _(case, turn, gems):
    song = case.theirs.due("song") or turn + 1
    return turn == case.theirs.due("labyrinth") < song and gems in (None, case.theirs.view.gems)


@claim("Fluttershy's next fright is put off to turn <n>, from turn <n>")
def _(case, ours, theirs):
    return ours == case.ours.due("fright") > case.theirs.due("fright") == theirs


@claim("<pony> ends the turn with Willpower <n>, not <n>(?:: <text>)?")
def _(case, pony, ours, theirs, use):
    meaning = {
        "TS": [3, 2, 1],
        "FS": [3 + ours, 3 + theirs],
        "PP": [max(6 - ours, 1), 6 - theirs],
    }.get(CODE_OF[pony], [1 + ours, 1 + theirs])
    right = (ours, theirs) == (case.ours[pony].willpower, case.theirs[pony].willpower)
    return right and (not use or faces(use) == meaning)


@claim("You end the turn with <n> gems?, not <n>(?:: enough for <n> calms?, not <n>)?")
def _(case, ours, theirs, many, few):
    right = ours == case.ours.view.gems > case.theirs.view.gems == theirs
    return right and (many, few) in ((None, None), (ours // 5, theirs // 5))


@claim("Moving <pony> takes <n> calms? first, which would leave you <n> gems?, not <n>")
def _(case, rival, calms, theirs, ours):
    needed = len(case.now[rival].preview.saved_by)
    return (calms, theirs, ours) == (needed, case.theirs.view.gems, case.ours.view.gems)


@claim("<pony>'s trap activates <n> linked traps?, which ponies can then walk over")
def _(case, pony, count):
    return pony == case.pony and case.ours.told(f"activates {count} linked")


@claim(r"Moving <pony> would activate <n> linked traps?: \+2 Fear to land on")
def _(case, rival, count):
    return rival == case.rival and case.theirs.told(f"activates {count} linked")


# Where the ponies stand.

_CONTRAST = (
    "(Left where she is|From her new cell), <pony> can {}; (?:moved now|from her old one), {}"
)


def is_the_one(case, opening, pony):
    return pony == (case.rival if opening.startswith("Left") else case.pony)


@claim(_CONTRAST.format("take <faces> without Fear", "<faces>"))
def _(case, opening, pony, ours, theirs):
    case.subject = pony
    right = (faces(ours), faces(theirs)) == (case.ours.harmless(pony), case.theirs.harmless(pony))
    return right and is_the_one(case, opening, pony)


@claim("Nopony else can take <faces> without Fear")
def _(case, words):
    others = {die for pony in NAMES if pony != case.subject for die in case.ours.harmless(pony)}
    return set(faces(words)) <= set(case.ours.harmless(case.subject)) - others


@claim(_CONTRAST.format("land on <text> with <faces>", "with <faces>"))
def _(case, opening, pony, prize, ours, theirs):
    cells = {"gems": ("g1", "g2"), "Willpower": ("w1", "w2"), "-1 Fear": ("f-",)}[prize]
    return is_the_one(case, opening, pony) and all(
        faces(words) == board.faces(lambda b: b[pony].preview and b[pony].preview.cell in cells)
        for words, board in ((ours, case.ours), (theirs, case.theirs))
    )


@claim("Moving <pony> would take her past <text>, which she can still land on")
def _(case, rival, prizes):
    cells = {"+10 gems": "g1", "+20 gems": "g2", "+1 Willpower": "w1", "+2 Willpower": "w2"}
    named = [(cells | {"-1 Fear": "f-"})[prize] for prize in re.split(", | and ", prizes)]
    left = [case.ours.view.cells[row][col] for row, col in case.ours[rival].path]
    return all(cell in case.now.passed(rival) and cell in left for cell in named)


@claim("<pony> gets safely past <n> cells? that would give Fear")
def _(case, pony, count):
    return count == sum(cell in ("f1", "f2", "TT") for cell in case.now.passed(pony))


@claim("No throw takes <pony> past that trap while it is set; now it is sprung")
def _(case, pony):
    return case.ours.told(f"A trap stops {pony}")


@claim("<pony> stays <n> steps? from the goal, not <n>, so you keep <text> for longer")
def _(case, pony, ours, theirs, what):
    right = (ours, theirs) == (case.ours[pony].steps_left, case.theirs[pony].steps_left)
    return right and faces(what) in ([], [1 + case.ours[pony].willpower])


@claim("<pony> has further to go: <n> steps?, to <pony>'s <n>")
def _(case, pony, steps, rival, fewer):
    return steps == case.now[pony].steps_left > case.now[rival].steps_left == fewer


# Arriving.


@claim("Kept back, <pony> can take <faces> without Fear; once she has arrived, .+")
def _(case, pony, words):
    return case.theirs[pony].arrived and faces(words) == case.ours.harmless(pony)


@claim(
    "If <pony> arrived, Discord would take <text>"
    " (at once|on turn <n>|after the earlier arrivals), and the others have <n> steps? to go"
)
def _(case, pony, ability, when, turn, steps):
    theirs = case.theirs
    timely = {
        "at": theirs[pony].discorded,
        "on": theirs.view.prey == CODE_OF[pony]
        and turn == theirs.view.turn + theirs[pony].willpower,
        "af": theirs[pony].arrived and theirs.view.prey != CODE_OF[pony],
    }[when[:2]]
    left = sum(each.steps_left for each in theirs.view.ponies.values())
    return timely and steps == left and faces(ability) in ([], [1 + case.ours[pony].willpower])


@claim("<pony> arrives and is discorded, so she takes no more (?:Fear|frights)")
def _(case, pony):
    return pony == case.pony and case.ours[pony].discorded


# The price.


@claim("Pinkie Pie sings this turn, so <pony> ends the turn at Fear <n>")
def _(case, pony, fear):
    return case.ours.told("sings") and fear == case.ours[pony].fear


@claim("<pony> ends the turn at Fear <n>, and the song on turn <n> takes 1 off")
def _(case, pony, fear, turn):
    return (fear, turn) == (case.ours[pony].fear, case.ours.due("song"))


@claim("<pony> ends the turn at Fear <n>, and you have <n> gems, enough for <n> calms?")
def _(case, pony, fear, gems, calms):
    return (fear, gems, calms) == (case.ours[pony].fear, case.ours.view.gems, gems // 5)


@claim("More gems can wait: you end the turn with <n> gems, enough for <n> calms")
def _(case, gems, calms):
    return gems == case.ours.view.gems < case.theirs.view.gems and calms == gems // 5


# The verdict, which is an estimate and not on the board.


@claim("It hardly matters: (any other move|moving .+) is as good")
def _(case, others):
    previews = case.now.previews
    named = previews if others.startswith("any") else re.findall(_PARTS["<pony>"], others)
    return not any(doomed(previews[name]) for name in named)


@claim(r"Chance to win: (?:over )?<n>%, against (?:under )?<n>% for (?:moving <pony>|your move)")
def _(case, ours, theirs, rival):
    return ours >= theirs and rival in (None, case.rival)


@claim("(?:The gain is small|No one thing decides it): .+")
def _(case):
    return case.rival
