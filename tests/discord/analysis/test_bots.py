import pytest

from tablekit import IllegalAction, Match, Rng
from tablekit.analysis import play_out
from tablekit_discord import Calm, Discord, Move, load_maze
from tablekit_discord.analysis.bots import BOTS, greedy_score
from tablekit_discord.analysis.features import Describer
from tablekit_discord.analysis.judge import _weights
from tablekit_discord.analysis.simulation import wins
from tablekit_discord.input.maps import read_maze
from tablekit_discord.rules.foresight import Plan
from tablekit_discord.rules.ponies import CODES
from tests.discord.support import DATA, Position, lanes


def turn_of(name, position):
    bot, actions = BOTS[name](), []
    while position.state.phase == "move":
        actions.append(bot.choose(position.game, position.state, Rng(1)))
        position.play(actions[-1])
    return actions


def hint_at(position):
    return position.game.parse(position.state, "hint")


def test_random_moves_any_pony_and_never_calms():
    position = Position(gems=50, fear={"RA": 2}, arrived=["TS"]).roll(1)
    bot, rng = BOTS["random"](), Rng(1)
    chosen = {bot.choose(position.game, position.state, rng) for _ in range(100)}
    assert chosen == set(map(Move, CODES[1:]))


@pytest.mark.parametrize(
    ("setting", "steps", "rest"),
    [
        ({"gems": 10}, 126, 4.5),
        ({"gems": 99}, 126, 13.5),
        *(
            ({"willpower": {code: 5}}, 126, 4 * weight)
            for code, weight in zip(CODES, (1, 3, 3, 4, 3, 8), strict=True)
        ),
        ({"fear": {"TS": 1, "RD": 2}}, 126, -6.5),
        ({"fright_count": 2}, 126, -1.6),
        ({"discorded": ["FS"], "fear": {"FS": 2}, "fright_count": 2}, 105, 0),
        ({"arrived": ["TS"]}, 105, 0),
        ({"discorded": ["PP"]}, 105, -0.3 * 105),
        ({"arrived": ["RA"]}, 105, -0.15 * 105),
        ({"arrived": ["AJ", "RD"]}, 84, -0.1 * 84),
    ],
)
def test_greedys_score_is_the_fixed_yardstick(setting, steps, rest):
    position = Position(**setting)
    score = greedy_score(position.game.maze, Plan((), 0, position.state, []))
    assert score == pytest.approx(-0.5 * steps + rest)


def test_greedy_wins_as_often_as_on_a_separate_model_of_the_rules():
    game = Discord(load_maze(DATA / "hard-lanes.txt"))
    assert wins(game, "greedy", range(400)) / 400 == pytest.approx(0.525, abs=0.05)


@pytest.mark.parametrize("name", ["greedy", "best"])
def test_a_planner_calms_only_whoever_would_panic(name):
    position = Position(gems=30, fear={"RA": 2, "AJ": 1}, turn=5).roll(1)
    assert turn_of(name, position)[:-1] == [Calm("RA")]


@pytest.mark.parametrize("name", ["greedy", "best"])
def test_a_planner_finds_the_one_move_that_does_not_lose(name):
    position = Position({"PP": "f-"}, fear={"PP": 2}, turn=5).roll(1)
    assert turn_of(name, position) == [Move("PP")]


def test_best_wins_a_maze_that_greedy_mostly_loses():
    assert wins(Discord(load_maze("labyrinth")), "best", range(6)) >= 5


def test_the_weights_were_learned_for_these_features():
    game = Discord(load_maze("thicket"))
    describer = Describer(game.maze)
    seen = {
        feature
        for seed in range(3)
        for state, _ in play_out(game, BOTS["greedy"](), seed)
        if state.phase != "over"
        for features, *arguments in describer.aspects(state)
        for feature in features(*arguments)
    }
    assert len(seen) > 300
    assert seen <= set(_weights().features)


def test_a_hint_gives_its_calms_its_move_and_why():
    roads = dict.fromkeys(CODES, "f2" + ".." * 9) | {"RA": "g2" + ".." * 9}
    note = hint_at(Position(roads, gems=5, fear={"FS": 2}, turn=5).roll(1))
    assert (note.type, note.commands) == ("hint", ("c FS", "m RA"))
    assert note.text.startswith("Calm Fluttershy, then move Rarity (`c FS`, `m RA`).")
    assert "+20 gems. Any other move loses. Estimated chance to win" in note.text


def test_a_hint_says_when_the_game_is_won_or_cannot_be():
    assert "wins the game" in hint_at(Position({"TS": ""}, arrived=CODES[1:]).roll(1)).text
    assert "Every move loses" in hint_at(Position(fear={"TS": 2}, turn=5).roll(1)).text


def test_a_hint_needs_a_die_and_a_game_that_goes_on():
    with pytest.raises(IllegalAction, match="roll N"):
        hint_at(Position())
    with pytest.raises(IllegalAction, match="over"):
        hint_at(Position(fear={"TS": 2}, turn=5).move("TS"))


def test_a_hint_cannot_see_the_coming_dice_and_changes_nothing():
    game = Discord(load_maze("labyrinth"))
    alike = [match for seed in range(30) if (match := Match(game, seed)).state.die == 3]
    assert len(alike) > 2
    assert len({match.play("hint") for match in alike}) == 1
    asked, unasked = alike[0], Match(game, alike[0].seed)
    assert asked.play("m TS") == unasked.play("m TS")
    assert asked.log() == unasked.log()


def test_a_hint_copes_with_the_largest_die():
    [note] = Match(Discord(read_maze(lanes(speed=10_000))), seed=1).play("hint")
    assert note.commands[-1].startswith("m ")
