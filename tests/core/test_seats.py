"""Seats, as a program meets them through `Match`."""

import json
import re

import pytest

from tablekit import IllegalAction, Match, Note, Recap, Secret, Verb
from tests.core.pig import Pig
from tests.core.seated import SEED, cards_in, drawn_match, hidden_from


@pytest.fixture
def match(crazy_eights):
    return drawn_match(crazy_eights)


def test_a_seat_sees_its_own_hand_and_a_watcher_none(match):
    assert set(match.view(seat="north").hand) == set(match.state.hands[0])
    assert match.view().hand is None
    for seat in (None, "north", "south"):
        shown = f"{match.view(seat)!r} {match.log(seat)} {match!r} {match._repr_html_()}"
        assert not cards_in(shown) & hidden_from(match, seat)
        assert str(SEED) not in shown


def test_the_seed_is_told_once_the_game_is_over(match):
    while not match.outcome:
        assert match.view(match.to_move).seed is None
        match.play(match.legal_actions()[0])
    assert (match.view().seed, match.view("south").seed, match.to_move) == (SEED, SEED, None)
    scores = match.game.scores(match.state)
    assert scores == {seat: int(seat == match.outcome.winner) for seat in ("north", "south")}
    with pytest.raises(IllegalAction, match="The game is over"):
        match.play("draw", seat="north")


def test_a_secret_is_told_to_its_seat_and_the_others_get_a_note(match):
    match.undo()
    mover, other = match.to_move, ({"north", "south"} - {match.to_move}).pop()
    [secret] = match.play("draw", seat=mover)
    assert isinstance(secret, Secret)
    assert match.log(seat=mover)[-1] == ("draw", (secret,))
    assert match.log(seat=other)[-1] == match.log()[-1] == ("", (Note(f"{mover} draws a card."),))


def test_the_mover_is_not_told_another_seats_secret(crazy_eights):
    class Whispers(crazy_eights.CrazyEights):
        def apply(self, state, action, rng):
            told = [Secret("south", "Psst.", others="A whisper."), Secret("south", "Unheard.")]
            return super().apply(state, action, rng)[0], told

    match = Match(Whispers(), SEED)
    assert match.play(match.legal_actions()[0]) == (Note("A whisper."),)
    assert [event.text for event in match.log("south")[-1][1]] == ["Psst.", "Unheard."]


def test_out_of_turn_every_line_gets_the_same_refusal(match):
    waiting = ({"north", "south"} - {match.to_move}).pop()
    assert match.legal_actions(seat=waiting) == []
    assert match.legal_actions(seat=match.to_move) == match.legal_actions() != []
    for move in ("draw", "play ZZ", "nonsense", *match.legal_actions()):
        with pytest.raises(IllegalAction, match=f"^It is {match.to_move}'s turn.$"):
            match.play(move, seat=waiting)


@pytest.mark.parametrize("ask", [Match.view, Match.log, Match.legal_actions])
def test_an_unknown_seat_is_refused(match, ask):
    with pytest.raises(IllegalAction, match="The seats are: north, south"):
        ask(match, seat="east")
    with pytest.raises(IllegalAction, match="has no seats"):
        ask(Match(Pig()), seat="north")


def test_a_look_back_waits_for_the_end(crazy_eights):
    class Reviewed(crazy_eights.CrazyEights):
        verbs = (Verb("review", "", lambda *_: Recap(Note(""), lambda all: [Note(repr(all))])),)

    with pytest.raises(IllegalAction, match="waits for the end"):
        Match(Reviewed()).play("review")


def test_a_save_keeps_secrets_secret(match, tmp_path):
    match.save(tmp_path / "save")
    loaded = Match.load(tmp_path / "save")
    for seat in (None, "north", "south"):
        assert (loaded.log(seat), loaded.view(seat)) == (match.log(seat), match.view(seat))


def test_a_game_without_seats_is_saved_with_no_word_of_them(tmp_path):
    match = Match(Pig(), 1)
    match.play("roll")
    match.save(tmp_path / "save")
    for line in (tmp_path / "save").read_text().splitlines():
        assert not {"seating", "secrets"} & json.loads(line).keys()
    assert match.to_move is None


def test_a_match_draws_itself_with_its_own_screen_and_text_stays_text():
    from tablekit_discord import Discord

    drawing = Match(Discord(), 7)._repr_html_()
    assert drawing.startswith("<pre")
    assert "<span style=" in drawing
    assert "Twilight" in drawing

    class Sly(Pig):
        def start(self, rng):
            return super().start(rng)[0], [Note("<script>[bold]")]

    drawing = re.sub("</?pre.*?>", "", Match(Sly())._repr_html_())
    assert drawing.splitlines() == ["&lt;script&gt;[bold]", "score: 0", "pot: 0", "You can: roll"]
