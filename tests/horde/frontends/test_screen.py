import re

import pytest
from rich.cells import cell_len

from tablekit import Match, Rng
from tablekit.frontends import Room
from tablekit_horde.frontends.screen import SCREEN
from tablekit_horde.game import Horde
from tablekit_horde.input.decks import load_deck, read_deck
from tablekit_horde.input.decks.builtin import builtin_names
from tablekit_horde.rules.model.view import BossView
from tests.support import tablekit

LEAST = Room(80, 16)  # What is left of 80x24 when a step has many events.


def lines(view, room=LEAST):
    return [str(line) for line in SCREEN.draw(view, room)]


def prose(view, room=LEAST):
    return " ".join(" ".join(lines(view, room)).split())


def assert_fits(view, room=LEAST):
    drawn = lines(view, room)
    assert len(drawn) <= room.height, "\n".join(drawn)
    assert max(map(cell_len, drawn)) <= room.width, "\n".join(drawn)


def played(deck, *commands):
    match = Match(Horde(read_deck(deck), players=2, shuffle=False), seed=1)
    for command in commands:
        match.play(command)
    return match.view()


def crowded(piles, *commands):
    tokens = (f"token 2 {size}/{size} Beast" for size in range(1, piles + 1))
    return played("9 Zombie Token\n9 Death Baron", *tokens, *commands)


def views(deck, seed):
    """A long game in which the Survivors now and then do something at random."""
    match, rng = Match(Horde(load_deck(deck), players=3), seed), Rng(seed)
    match.play("life 3000")
    for _ in range(70):
        yield match.view()
        if match.outcome:
            return
        match.play("next" if rng.roll(4) > 1 else rng.choice(match.legal_actions()))


@pytest.mark.parametrize("deck", builtin_names())
@pytest.mark.parametrize("seed", [1, 2])
def test_whole_games_fit_and_always_show_what_matters(deck, seed):
    for view in views(deck, seed):
        assert_fits(view.model_copy(update={"instructions": view.instructions[:2]}))
        text, in_sight = prose(view), " ".join(lines(view)[-LEAST.height :])
        for key in ("life", "intensity", "time", "library", "hand", "graveyard", "exile"):
            assert f"{key.title()} {view.shown[key]}" in in_sight
        assert f"Damage coming {view.shown['incoming']}" in in_sight
        assert view.result or all(instruction in text for instruction in view.instructions)
        assert (view.result or (view.question and view.question.text) or view.next) in text


def test_the_wave_and_the_attack_are_numbered_piles():
    deck = "12 Zombie Token\n9 Death Baron"
    wave = prose(played(deck, *["next"] * 3))
    assert re.search(r"Wave: 13 waiting.* #1 12 Zombie 2/2 #2 1 Death Baron 2/2", wave)
    attack = prose(played(deck, *["next"] * 4))
    assert "Damage coming 38" in attack
    assert re.search(r"#\d 12 Zombie 3/3 deals 36, deathtouch", attack)
    assert "Or: block" in attack


def test_a_waiting_spell_says_what_it_does():
    assert "1 Damnation mana value 4 Destroy" in prose(played("9 Damnation", *["next"] * 3))
    assert "mana value" not in prose(played("9 Homebrew", *["next"] * 3, "spell"))


def test_a_spell_cast_by_flashback_says_so_once():
    assert prose(played("9 Army of the Damned", *["next"] * 4)).count("flashback") == 1


def test_a_middling_board_goes_two_to_a_line_before_it_folds():
    view = crowded(18)
    assert_fits(view)
    assert "18/18" in prose(view)
    assert "show battlefield" not in prose(view)


def test_a_large_board_folds_and_counts_what_it_hides():
    view = crowded(60)
    assert_fits(view)
    hidden = 60 - prose(view).count("Beast")
    assert f"+ {hidden} more piles of {2 * hidden} cards: `show battlefield`" in prose(view)


def test_the_board_folds_before_the_wave():
    view = crowded(60, *["next"] * 3)
    assert_fits(view)
    assert "9 Zombie" in prose(view)
    assert "1 Death Baron" in prose(view)


def test_instructions_never_fold_even_if_they_overflow():
    orders = [f"Card {number}: each Survivor discards a card." for number in range(30)]
    text = prose(crowded(60).model_copy(update={"instructions": orders}))
    assert all(order in text for order in orders)
    assert re.search(r"Card 29.* Life 40 .* 60 piles of 120 cards.* 30 instructions above", text)


def test_a_question_says_how_to_answer():
    text = prose(played("9 Homemade Horror", *["next"] * 3))
    assert re.search(r"\? .*Homemade Horror.* Type a size, permanent or spell", text)


def test_many_reminders_fold():
    view = crowded(5).model_copy(update={"reminders": ["A card: " + "words " * 30] * 9})
    assert_fits(view)
    assert "`show reminders`" in prose(view)


def test_keywords_that_all_share_are_said_once():
    view = crowded(4)
    shared = ["flying", "first strike", "menace"]
    piles = [pile.model_copy(update={"keywords": shared}) for pile in view.battlefield]
    text = prose(view.model_copy(update={"battlefield": piles}))
    assert "Every creature here has flying, first strike, menace." in text
    assert text.count("flying") == 1


def test_huge_counts_are_readable():
    view = played("9 Zombie Token", f"token {10**19} 2/2 Zombie", *["next"] * 4)
    assert_fits(view)
    assert "10.0 quintillion Zombie" in prose(view)
    assert "Damage coming 20.0 quintillion" in prose(view)


@pytest.mark.parametrize("name", ["死者の軍勢" * 20, "W" * 300, "Two\nlines \x1b[2J[bold]"])
@pytest.mark.parametrize("room", [LEAST, Room(40, 20), Room(200, 50)])
def test_any_name_keeps_to_the_room(name, room):
    view = crowded(30)
    piles = [pile.model_copy(update={"name": name}) for pile in view.battlefield]
    view = view.model_copy(update={"battlefield": piles, "deck": name, "reminders": [name]})
    assert_fits(view, room)
    assert not any("\n" in line or "\x1b" in line for line in lines(view, room))


def test_the_end_shows_the_result_and_the_figures():
    view = played("9 Zombie Token", "confront 9")
    assert_fits(view)
    assert view.result in prose(view)
    assert all(f"{each.label} {each.text}" in prose(view) for each in view.figures)


def test_each_step_fits_80x24_with_its_events():
    flags = ("--seed", 3, "--players", 3, "--no-save")
    env = {"COLUMNS": "80", "LINES": "24"}
    steps = tablekit("horde", "run", *flags, lines=["next"] * 18, env=env).stdout.split("> next\n")
    assert len(steps) == 19
    assert max(step.count("\n") for step in steps) <= 23


def test_a_console_without_unicode_gets_ascii():
    assert prose(crowded(60, *["next"] * 3), Room(80, 23, unicode=False)).isascii()


@pytest.mark.parametrize(("no_color", "coloured"), [("", True), ("1", False)])
def test_no_color_is_honoured(no_color, coloured):
    env = {"FORCE_COLOR": "1", "TERM": "xterm", "NO_COLOR": no_color}
    shown = tablekit("horde", "run", "--no-save", env=env).stdout
    assert bool(re.search(r"\x1b\[(\d+;)*3\dm", shown)) is coloured


def test_levels_bosses_and_the_poison_limit_are_shown():
    facts = {"level": 2, "levels": 3, "bosses": [BossView(name="King", cards_to_go=4)]}
    view = played("9 Zombie Token", "poison 3")
    said = prose(view.model_copy(update=facts))
    assert all(part in said for part in ("level 2 of 3", "King comes in 4 cards", "Poison 3 of 10"))
