"""Discord's game in compiled form, for learning only: the real rules play too few games an hour.

`learn_discord_weights.py --check` holds these rules and features to the real ones.
"""

import numpy as np
from numba import njit

from tablekit_discord.analysis import features
from tablekit_discord.analysis.features import (
    ACTIVATED_TRAP,
    DISCORDED,
    EMPTY,
    F1,
    F2,
    F_LESS,
    G1,
    G2,
    GOAL,
    HORIZON,
    MOST_SIDES,
    PREY,
    TRAP,
    W1,
    W2,
    W_LESS,
    WAITING,
    WALKING,
)
from tablekit_discord.rules.ponies import AJ, FS, PP, RA, RD, TS
from tablekit_discord.rules.turn import (
    CALM_COST,
    FRIGHT_TURNS,
    LABYRINTH_TURNS,
    PANIC,
    SONG_TURNS,
    TWILIGHT_INSPIRES,
)

PLACES = 6 * (HORIZON + 1)  # Only the cells on the paths have a place, in reading order.
MOST_FEATURES = 88  # Of one pony, or of the herd. The first entry of a list is its length.
LOST, GOES_ON, WON = -1, 0, 1

GAME = np.dtype(
    [
        ("forwards", np.int16, PLACES),
        ("links", np.uint8, PLACES),
        ("cells", np.uint8, PLACES),
        ("places", np.int64, 6),
        ("fear", np.int64, 6),
        ("willpower", np.int64, 6),
        ("standing", np.int64, 6),
        ("arrivals", np.int64, 6),
        *((name, np.int64) for name in ("speed", "turn", "gems", "song", "fright")),
        *((name, np.int64) for name in ("arrived", "discorded")),  # How many.
    ],
    align=True,
)

compiled = njit(_nrt=False, error_model="numpy")  # Allocates nothing, so counts no references.

pony_features = compiled(features.pony_features)
faces = compiled(features.faces)
herd_features = compiled(features.herd_features)


@compiled
def sides_of(game):
    sides = game.speed
    for pony in AJ, RD:
        if game.standing[pony] != DISCORDED:
            sides += 1 + game.willpower[pony]
    return sides


@compiled
def gain_willpower(game, pony, amount):
    inspired = amount == 1 and pony != TS and game.willpower[TS] >= TWILIGHT_INSPIRES
    game.willpower[pony] += 2 if inspired else amount


@compiled
def walk(game, pony, die):
    place = game.places[pony]
    for _ in range(die):
        place = game.forwards[place]
        if game.cells[place] in (TRAP, GOAL):
            break
    game.places[pony] = place
    cell = game.cells[place]
    if cell == TRAP:
        game.fear[pony] += 1
        for other in range(PLACES):
            if game.links[other] == game.links[place]:
                game.cells[other] = ACTIVATED_TRAP
    elif cell == ACTIVATED_TRAP:
        game.fear[pony] += 2
    elif cell == GOAL:
        game.standing[pony] = WAITING
        game.arrivals[game.arrived] = pony
        game.arrived += 1
    else:
        game.cells[place] = EMPTY
        game.fear[pony] += (cell == F1) + 2 * (cell == F2) - (cell == F_LESS)
        game.gems += 10 * (cell == G1) + 20 * (cell == G2)
        gain_willpower(game, pony, (cell == W1) + 2 * (cell == W2) - (cell == W_LESS))


@compiled
def effects(game, moved):
    fear, willpower, standing = game.fear, game.willpower, game.standing
    if game.turn % LABYRINTH_TURNS == 0:
        for pony in range(6):
            fear[pony] += standing[pony] != DISCORDED
    if game.discorded < game.arrived:
        prey = game.arrivals[game.discorded]
        if willpower[prey] > 0:
            willpower[prey] -= 1
        else:
            standing[prey] = DISCORDED
            game.discorded += 1
            if standing[FS] != DISCORDED:
                gain_willpower(game, FS, 1)
    if game.discorded < game.arrived:
        standing[game.arrivals[game.discorded]] = PREY
    if standing[PP] != DISCORDED:
        game.song += 1
        if game.song >= SONG_TURNS - willpower[PP]:
            game.song = 0
            for pony in range(6):
                fear[pony] -= 1
    if standing[FS] != DISCORDED:
        game.fright = 0 if moved == FS else game.fright + 1
        if game.fright >= FRIGHT_TURNS + willpower[FS]:
            game.fright = 0
            fear[FS] += 1
    if standing[RA] != DISCORDED:
        game.gems += 1 + willpower[RA]


@compiled
def move(game, before, pony, die):
    """Turn `game`, a copy of `before`, into what follows the move and the calms that it needs."""
    walk(game, pony, die)
    effects(game, pony)
    game.turn += 1
    cost = 0
    for who in range(6):
        calms = max(game.fear[who] + 1 - PANIC, 0)
        cost += calms * CALM_COST
        if calms > before.fear[who] or cost > before.gems:
            return LOST
        game.fear[who] = max(game.fear[who] - calms, 0)
        game.willpower[who] = max(game.willpower[who], 0)
    game.gems -= cost
    return WON if game.arrived == 6 else GOES_ON


@compiled
def fill(row, numbers):
    count = 0
    for number in numbers:
        count += 1
        row[count] = number
    row[0] = count


@compiled
def bits(number):
    count = 0
    while number:
        number &= number - 1
        count += 1
    return count


@compiled
def describe(game, position, road, counted):
    """Write six lists of features and the herd's into `position`. The rest is room to work in."""
    sides = min(sides_of(game), MOST_SIDES)
    steps = gem_cells = willpower_cells = at_one = at_two = np.int64(0)
    harmless = bearable = rich = heartening = 0
    counted[:] = False
    for pony in range(6):
        place, length, fear = game.places[pony], 0, game.fear[pony]
        while game.cells[place] != GOAL:
            place = game.forwards[place]
            cell = road[length] = game.cells[place]
            length += 1
            gem_cells += (cell >= G1) & ~counted[place]
            willpower_cells += ((cell == W1) | (cell == W2)) & ~counted[place]
            counted[place] = True
        standing, ahead = game.standing[pony], road[:length]
        fill(
            position[pony], pony_features(pony, standing, fear, game.willpower[pony], sides, ahead)
        )
        if standing == WALKING:
            sorts = faces(fear, sides, ahead)
            harmless, bearable = harmless | sorts[0], bearable | sorts[1]
            rich, heartening = rich | sorts[2], heartening | sorts[3]
        if standing != DISCORDED:
            at_one, at_two = at_one + (fear == 1), at_two + (fear == 2)
        steps += length
    song = max(SONG_TURNS - game.willpower[PP] - game.song, 1)
    fright = max(FRIGHT_TURNS + game.willpower[FS] - game.fright, 1)
    herd = herd_features(
        (steps, game.arrived, gem_cells, willpower_cells),
        (sides, bits(harmless), bits(bearable), bits(rich), bits(heartening)),
        (
            -game.turn % LABYRINTH_TURNS + 1,
            song * (game.standing[PP] != DISCORDED),
            fright * (game.standing[FS] != DISCORDED),
        ),
        (at_two, at_one, game.fear[FS], game.willpower[PP]),
        (game.gems, (1 + game.willpower[RA]) * (game.standing[RA] != DISCORDED)),
    )
    fill(position[6], herd)


@njit
def try_moves(games, lots):
    """Each game's six moves with the face that its lot, from 0 to 1, picks.

    Gives the games that follow, how each stands, and the positions of those that go on.
    """
    afters = np.empty((len(games), 6), GAME)
    results = np.full((len(games), 6), LOST)
    positions = np.empty((len(games) * 6, 7, MOST_FEATURES), np.int16)
    road, counted, count = np.empty(HORIZON, np.uint8), np.empty(PLACES, np.bool_), 0
    for index in range(len(games)):
        game = games[index]
        die = 1 + int(lots[index] * sides_of(game))
        for pony in range(6):
            if game.standing[pony] == WALKING:
                afters[index, pony] = game
                results[index, pony] = move(afters[index, pony], game, pony, die)
                if results[index, pony] == GOES_ON:
                    describe(afters[index, pony], positions[count], road, counted)
                    count += 1
    return afters, results, positions[:count]
