"""What the player sees: all that the screen, the page and `--json` know of a game."""

from pydantic import BaseModel, ConfigDict

from tablekit import View
from tablekit_discord.rules import events, turn
from tablekit_discord.rules.actions import CALMS, command_for
from tablekit_discord.rules.dice import how_to_throw
from tablekit_discord.rules.foresight import Plan, plan_move, uncalmed
from tablekit_discord.rules.maze import Maze
from tablekit_discord.rules.ponies import ABILITIES, CODES, EVERYPONY, NAMES, Pony
from tablekit_discord.rules.state import State, cell_now, cells_now


class _Part(BaseModel):
    model_config = ConfigDict(defer_build=True)


class Panic(_Part):
    """Whose Fear would reach 3, by her code, and from what."""

    pony: str
    cause: str


class Preview(_Part):
    """Where this die would put a pony. `loses` is without calming; `saved_by` would prevent it."""

    row: int
    col: int
    steps: int
    cell: str
    effect: str
    wins: bool
    loses: bool
    saved_by: list[str]
    warning: str | None
    panics: list[Panic]


class PonyView(_Part):
    row: int
    col: int
    fear: int
    willpower: int
    arrived: bool
    discorded: bool
    name: str
    ability: str
    steps_left: int
    path: list[tuple[int, int]]
    can_calm: bool
    preview: Preview | None


class Link(_Part):
    """Traps that become activated together."""

    link: int
    cells: list[tuple[int, int]]
    activated: bool


class Countdowns(_Part):
    """Turns until each effect: 1 is at the end of this turn. None if its pony is discorded."""

    labyrinth: int
    song: int | None
    fright: int | None


class DiscordView(View):
    """The maze as it is now, the ponies, and what the die would do for each."""

    turn: int
    die: int | None
    max_speed: int
    gems: int
    ponies: dict[str, PonyView]
    maze: str
    cells: list[list[str]]
    traps: list[Link]
    countdowns: Countdowns
    prey: str | None
    calm_cost: int
    winner: str | None
    own_dice: bool
    how_to_throw: str | None
    map: str
    builtin: str | None


def view_of(maze: Maze, state: State, own_dice: bool, builtin: str | None) -> DiscordView:
    prey = turn.prey(state.arrived, state.discorded)
    outcome = turn.outcome(state)
    labyrinth, song, fright = turn.countdowns(state)
    sides = turn.max_speed(maze, state)
    activated = set(state.activated)
    return DiscordView(
        turn=state.turn,
        die=state.die,
        max_speed=sides,
        gems=state.gems,
        ponies={CODES[pony]: _pony(maze, state, pony) for pony in EVERYPONY},
        maze=maze.name,
        cells=maze.in_rows(cells_now(maze, state)),
        traps=[
            Link(link=link, cells=list(map(maze.locate, traps)), activated=traps[0] in activated)
            for link, traps in maze.links.items()
        ],
        countdowns=Countdowns(labyrinth=labyrinth, song=song, fright=fright),
        prey=None if prey is None else CODES[prey],
        calm_cost=turn.CALM_COST,
        winner=outcome.winner if outcome else None,
        own_dice=own_dice,
        map=str(maze),
        builtin=builtin,
        how_to_throw=how_to_throw(sides) if state.phase == "throw" else None,
    )


def _pony(maze: Maze, state: State, pony: Pony) -> PonyView:
    place = state.places[pony]
    row, col = maze.locate(place)
    can_move = state.phase == "move" and not turn.why_not_move(state, pony)
    return PonyView(
        row=row,
        col=col,
        fear=state.fear[pony],
        willpower=state.willpower[pony],
        arrived=pony in state.arrived,
        discorded=pony in state.discorded,
        name=NAMES[pony],
        ability=ABILITIES[pony],
        steps_left=maze.steps_left[place],
        path=list(map(maze.locate, maze.path(place))),
        can_calm=state.phase != "over" and not turn.why_not_calm(state, pony),
        preview=preview(maze, state, plan_move(maze, state, pony)) if can_move else None,
    )


def preview(maze: Maze, state: State, plan: Plan) -> Preview:
    start, end = state.places[plan.pony], plan.after.places[plan.pony]
    row, col = maze.locate(end)
    plain = uncalmed(maze, state, plan.pony) if plan.calms else plan
    loses = plain.loses
    saved_by = [command_for(CALMS[pony]) for pony in plan.calms]
    return Preview(
        row=row,
        col=col,
        steps=maze.steps_left[start] - maze.steps_left[end],
        cell=cell_now(maze, state, end),
        effect=_effect(plan),
        wins=plan.after.phase == "over" and not loses,
        loses=loses,
        saved_by=saved_by,
        warning=_warning(plain, plan.calms) if loses else None,
        panics=[Panic(pony=CODES[pony], cause=cause) for pony, cause in plain.panics],
    )


def _effect(plan: Plan) -> str:
    match plan.landing:
        case events.TrapSprung():
            return "trap, +1 Fear"
        case events.Trapped():
            return "trap, +2 Fear"
        case events.Found() as found:
            return found.effect
        case events.Arrived():
            return "arrives"
    return "nothing"


def _warning(plain: Plan, calms: tuple[Pony, ...]) -> str:
    warning = f"This move loses the game: {plain.peril}."
    if not calms:
        return warning
    cost = turn.CALM_COST * len(calms)
    return f"{warning} To prevent that, first calm {events.calmed(calms)} for {cost} gems."
