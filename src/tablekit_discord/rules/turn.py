"""A turn, in the order and with the numbers of the rules: throw, calm, move, effects, limits."""

from collections.abc import Iterator
from typing import TypeAlias

from tablekit import Event, Outcome
from tablekit_discord.rules import events
from tablekit_discord.rules.maze import ACTIVATED_TRAP, GOAL, PICKUPS, Maze
from tablekit_discord.rules.phases import PHASES
from tablekit_discord.rules.ponies import AJ, EVERYPONY, FS, NAMES, PP, RA, RD, TS, Pony
from tablekit_discord.rules.state import State

CALM_COST = 5
PANIC = 3
LABYRINTH_TURNS = 5
SONG_TURNS = 6
FRIGHT_TURNS = 3
TWILIGHT_INSPIRES = 3

Result: TypeAlias = tuple[State, list[Event]]


def set_up(maze: Maze) -> State:
    return State(PHASES.initial, maze.starts)


# 1. Throw.


def max_speed(maze: Maze, state: State) -> int:
    speed = maze.speed
    for pony in AJ, RD:
        if pony not in state.discorded:
            speed += 1 + state.willpower[pony]
    return speed


def why_not_throw(maze: Maze, state: State, die: int) -> str | None:
    sides = max_speed(maze, state)
    if type(die) is not int or not 1 <= die <= sides:
        return f"This turn's die shows 1 to {sides}."
    return None


def throw(state: State, die: int) -> Result:
    return state._replace(phase=PHASES.fire(state.phase, "thrown"), die=die), [events.Thrown(die)]


# 2. Calm.


def why_not_calm(state: State, pony: Pony) -> str | None:
    if state.gems < CALM_COST:
        return f"Calming costs {CALM_COST} gems and you have {state.gems}."
    return None if state.fear[pony] else f"{NAMES[pony]} has no Fear to calm."


def calm(state: State, pony: Pony) -> Result:
    fear = list(state.fear)
    fear[pony] -= 1
    calmed = state._replace(fear=tuple(fear), gems=state.gems - CALM_COST)
    return calmed, [events.Calmed(pony, fear[pony])]


# 3. Move, 4. effects and 5. limits.


def why_not_move(state: State, pony: Pony) -> str | None:
    return f"{NAMES[pony]} has arrived. Move another pony." if pony in state.arrived else None


def movers(state: State) -> Iterator[Pony]:
    return (pony for pony in EVERYPONY if not why_not_move(state, pony))


def move(maze: Maze, state: State, pony: Pony) -> Result:
    assert state.die is not None
    turn = _Turn(maze, state)
    turn.walk(pony, state.die)
    turn.labyrinth()
    turn.discord()
    turn.pinkie()
    turn.fluttershy(moved=pony)
    turn.rarity()
    turn.limits()
    return turn.end(), turn.events


def countdowns(state: State) -> tuple[int, int | None, int | None]:
    """Turns until the labyrinth, the song and the fright: 1 is this turn, and None never."""
    song = SONG_TURNS - state.willpower[PP] - state.song_count
    fright = FRIGHT_TURNS + state.willpower[FS] - state.fright_count
    return (
        -state.turn % LABYRINTH_TURNS + 1,
        None if PP in state.discorded else max(song, 1),
        None if FS in state.discorded else max(fright, 1),
    )


def income(state: State) -> int:
    """The gems that Rarity earns a turn, as things stand."""
    return 0 if RA in state.discorded else 1 + state.willpower[RA]


def outcome(state: State) -> Outcome | None:
    if state.phase != "over":
        return None
    if panicked := [NAMES[pony] for pony in EVERYPONY if state.fear[pony] >= PANIC]:
        return Outcome("discord", f"{events.listed(panicked)} panicked on turn {state.turn}.")
    return Outcome("ponies", f"All six ponies arrived in {state.turn} turns.")


class _Turn:
    """A draft of the next state, which the steps of one turn change in place."""

    def __init__(self, maze: Maze, state: State) -> None:
        self.maze = maze
        self.phase = state.phase
        self.places = list(state.places)
        self.fear = list(state.fear)
        self.willpower = list(state.willpower)
        self.number = state.turn
        self.gems = state.gems
        self.song_count = state.song_count
        self.fright_count = state.fright_count
        self.arrived = state.arrived
        self.discorded = state.discorded
        self.emptied = state.emptied
        self.activated = state.activated
        self.events: list[Event] = []
        self.last_straw: dict[Pony, str] = {}
        self.lost = self.won = False

    # 3. Move.

    def walk(self, pony: Pony, die: int) -> None:
        maze, place = self.maze, self.places[pony]
        steps, sprung = 0, False
        while steps < die and not sprung and maze.cells[place] != GOAL:
            place = maze.forwards[place]
            steps += 1
            sprung = place in maze.linked and place not in self.activated
        self.places[pony] = place
        self.events.append(events.Moved(pony, steps, self.number))

        cell = maze.cells[place]
        if sprung:
            self.gain_fear(pony, 1, "springing a trap")
            self.activated += maze.linked[place]
            self.events.append(events.TrapSprung(pony, len(maze.linked[place]) - 1))
        elif cell == ACTIVATED_TRAP or place in maze.linked:
            self.gain_fear(pony, 2, "an activated trap")
            self.events.append(events.Trapped(pony))
        elif cell in PICKUPS and place not in self.emptied:
            self.pick_up(pony, cell)
            self.emptied += (place,)
        elif cell == GOAL:
            self.arrived += (pony,)
            self.events.append(events.Arrived(pony))

    def pick_up(self, pony: Pony, cell: str) -> None:
        what, amount = PICKUPS[cell]
        if what == "Willpower":
            amount = self.gain_willpower(pony, amount)
        elif what == "Fear":
            self.gain_fear(pony, amount, "a Fear cell")
        else:
            self.gems += amount
        self.events.append(events.Found(pony, cell, amount))

    # 4. Effects.

    def labyrinth(self) -> None:
        if self.number % LABYRINTH_TURNS == 0:
            for pony in EVERYPONY:
                self.gain_fear(pony, 1, "the labyrinth")
            self.events.append(events.LabyrinthStirred())

    def discord(self) -> None:
        pony = prey(self.arrived, self.discorded)
        if pony is None:
            return
        if self.willpower[pony] > 0:
            self.willpower[pony] -= 1
            self.events.append(events.Drained(pony, self.willpower[pony]))
            return
        self.discorded += (pony,)
        self.events.append(events.Discorded(pony))
        if FS not in self.discorded:
            self.events.append(events.Emboldened(self.gain_willpower(FS, 1)))

    def pinkie(self) -> None:
        if PP in self.discorded:
            return
        self.song_count += 1
        if self.song_count >= SONG_TURNS - self.willpower[PP]:
            self.song_count = 0
            self.fear = [fear - 1 for fear in self.fear]
            self.events.append(events.Sang())

    def fluttershy(self, moved: Pony) -> None:
        if FS in self.discorded:
            return
        self.fright_count = 0 if moved == FS else self.fright_count + 1
        if self.fright_count >= FRIGHT_TURNS + self.willpower[FS]:
            self.fright_count = 0
            self.gain_fear(FS, 1, "standing still")
            self.events.append(events.Frightened())

    def rarity(self) -> None:
        if RA not in self.discorded and (gems := 1 + self.willpower[RA]):
            self.gems += gems
            self.events.append(events.Earned(gems))

    # 5. Limits.

    def limits(self) -> None:
        for pony in EVERYPONY:
            if self.willpower[pony] < 0:
                self.willpower[pony] = 0
            if self.fear[pony] < 0:
                self.fear[pony] = 0
            if self.fear[pony] >= PANIC:
                self.lost = True
                self.events.append(events.Panicked(pony, self.last_straw[pony]))
        self.won = len(self.arrived) == len(EVERYPONY) and not self.lost

    def end(self) -> State:
        PHASES.advance(self, "moved")
        return State(
            self.phase,
            tuple(self.places),
            tuple(self.fear),
            tuple(self.willpower),
            self.number if self.phase == "over" else self.number + 1,
            None,
            self.gems,
            self.song_count,
            self.fright_count,
            self.arrived,
            self.discorded,
            self.emptied,
            self.activated,
        )

    # What holds for a gain from any source.

    def gain_fear(self, pony: Pony, amount: int, cause: str) -> None:
        if pony not in self.discorded:
            if self.fear[pony] < PANIC:
                self.last_straw[pony] = cause
            self.fear[pony] += amount

    def gain_willpower(self, pony: Pony, amount: int) -> int:
        """Returns what she gained, which Twilight may have raised."""
        # A discorded Twilight has no Willpower, and so inspires nopony.
        if amount == 1 and pony != TS and self.willpower[TS] >= TWILIGHT_INSPIRES:
            amount = 2
        self.willpower[pony] += amount
        return amount


def prey(arrived: tuple[Pony, ...], discorded: tuple[Pony, ...]) -> Pony | None:
    """Whom Discord works on: the earliest arrival that is not discorded."""
    for pony in arrived:
        if pony not in discorded:
            return pony
    return None
