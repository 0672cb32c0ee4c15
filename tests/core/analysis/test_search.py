import pytest

from tablekit import Match, Rng
from tablekit.analysis import RandomBot, SearchBot, play_out


@pytest.mark.parametrize(
    ("cells", "best"),
    [
        ((1, 4, 2, 5), {3}),  # It wins rather than blocks.
        ((1, 5, 2), {3}),  # It blocks.
        ((1, 5, 9), {2, 4, 6, 8}),  # It sees a fork coming, and prefers a draw to a loss.
        ((1,), {5}),
    ],
)
def test_it_finds_the_only_good_moves_at_tic_tac_toe(tictactoe, cells, best):
    match = Match(tictactoe.TicTacToe())
    for cell in cells:
        match.play(f"mark {cell}")
    assert {SearchBot().choose(match.game, match.state, Rng(n)).cell for n in range(3)} <= best


def test_scores_of_any_size_steer_it(tictactoe):
    class Misere(tictactoe.TicTacToe):
        def scores(self, state):
            return {seat: -500 if seat == state.winner else -100 for seat in self.seats}

    match = Match(Misere())
    for cell in (1, 4, 2, 5):
        match.play(f"mark {cell}")
    assert SearchBot().choose(match.game, match.state, Rng(1)).cell != 3


def test_its_move_does_not_depend_on_what_it_cannot_see(crazy_eights):
    game, bot, choices = crazy_eights.CrazyEights(), SearchBot(simulations=10), set()
    for seed in range(10):
        state = Match(game, seed).state
        twin = game.sample(state, "north", Rng(99))
        assert twin != state
        assert bot.choose(game, state, Rng(1)) == bot.choose(game, twin, Rng(1))
        choices.add(len(game.legal_actions(state)))
    assert max(choices) > 2


def test_no_bot_is_shown_the_true_state(crazy_eights):
    shown = []

    class Spy(RandomBot):
        def choose(self, game, state, rng):
            shown.append(state)
            return super().choose(game, state, rng)

    game = crazy_eights.CrazyEights()
    states = [state for state, _ in play_out(game, {"north": Spy(), "south": Spy()}, 3)]
    assert shown[0].hands[0] == states[0].hands[0]
    assert not set(shown[:10]) & set(states)


def test_a_game_without_an_end_does_not_hang_it(tictactoe):
    class Endless(tictactoe.TicTacToe):
        def apply(self, state, action, rng):
            return state._replace(turn=state.turn + 1), []

    match = Match(Endless())
    assert SearchBot(steps=2000).choose(match.game, match.state, Rng(1)) in match.legal_actions()
