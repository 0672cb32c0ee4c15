import pytest

from tablekit import IllegalAction, Match
from tablekit_discord import Calm, Discord, Move

GAME = Discord()


@pytest.mark.parametrize(
    ("line", "action"),
    [
        ("m RA", Move("RA")),
        ("M ra", Move("RA")),  # The code wins over the start of Rainbow Dash.
        ("move rarity", Move("RA")),
        ("m rai", Move("RD")),
        ("  MOVE   Rainbow  Dash ", Move("RD")),
        ("m apple jack", Move("AJ")),
        ("m t", Move("TS")),
        ("c fs", Calm("FS")),
        ("calm pinkie", Calm("PP")),
    ],
)
def test_a_pony_is_named_by_code_name_or_prefix_in_any_case(line, action):
    assert GAME.parse(Match(GAME, 1).state, line) == action


@pytest.mark.parametrize(
    ("command", "reason"),
    [
        ("m r", "Rainbow Dash .* or Rarity"),
        ("m", "Say which pony"),
        ("m flutershy", "Did you mean `Fluttershy`"),
        ("m TS RD", "no pony `TS RD`"),
        ("roll 3", "--own-dice"),
        (Move("Spike"), "no pony `Spike`"),
    ],
)
def test_a_refusal_says_why(command, reason):
    with pytest.raises(IllegalAction, match=reason):
        Match(GAME, 1).play(command)
