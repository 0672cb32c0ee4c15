import pytest

from tablekit import IllegalAction, Note, Secret, Verb
from tablekit.testing import BrokenPromise, check_game


@pytest.mark.parametrize("players", [2, 5])
def test_crazy_eights_keeps_every_promise(crazy_eights, players):
    assert check_game(crazy_eights.CrazyEights(players), games=2) is None


def view_with_top_of_stock(game, state):
    return game.honest.view(game, state).model_copy(update={"suit": state.stock[0]})


def view_of_every_hand(game, state, seat):
    return game.view(state).model_copy(update={"hand": list(sum(state.hands, ()))})


def refusal_by_the_stock(game, state, action):
    reason = game.honest.refusal(game, state, action)
    return reason and f"{reason} You would have drawn {state.stock[0]}."


def moves_by_the_stock(game, state):
    moves = game.honest.candidates(game, state)
    return moves[::-1] if state.stock[0] < "5" else moves


def parse_that_finds_cards(game, state, line):
    if any(card in line.split() for card in state.hands[state.mover - 1]):
        raise IllegalAction("That is your neighbour's.")
    return game.honest.parse(game, state, line)


PEEK = Verb("peek", "Look.", lambda game, state, rest: Note(state.stock[0]))


@pytest.mark.parametrize(
    ("member", "fault", "promise", "cause"),
    [
        ("view", view_with_top_of_stock, "secrets", "its view"),
        ("view_for", view_of_every_hand, "secrets", "its view"),
        ("refusal", refusal_by_the_stock, "secrets", "would have drawn"),
        ("candidates", moves_by_the_stock, "secrets", "its legal actions"),
        ("parse", parse_that_finds_cards, "secrets", "neighbour"),
        ("names", lambda game, state: state.hands[1], "secrets", "Tab"),
        ("verbs", lambda honest: (*honest.verbs, PEEK), "secrets", "`peek`"),
        ("sample", lambda game, state, *_: state._replace(stock=()), "secrets", "its view"),
        ("to_move", lambda game, state: game.seats[state.mover], "seats", "is over"),
        ("to_move", lambda game, state: "North", "seats", "no seat"),
        ("scores", lambda game, state: {"north": 1}, "seats", "each seat"),
        (
            "start",
            lambda game, rng: (game.honest.start(game, rng)[0], [Secret("North", "Hello.")]),
            "seats",
            "`Secret`",
        ),
    ],
)
def test_a_leak_or_a_wrong_seat_is_named(crazy_eights, member, fault, promise, cause):
    honest = crazy_eights.CrazyEights
    fault = fault(honest) if member == "verbs" else fault
    game = type("Faulty", (honest,), {member: fault, "honest": honest})()
    with pytest.raises(BrokenPromise) as caught:
        check_game(game)
    assert caught.value.promise == promise
    assert cause in caught.value.cause


def test_a_game_that_hides_but_cannot_be_sampled_gets_a_warning(crazy_eights):
    class Unsampled(crazy_eights.CrazyEights):
        sample = crazy_eights.SeatedGame.sample

    with pytest.warns(UserWarning, match="no `sample`"):
        check_game(Unsampled(), games=1, steps=2)
