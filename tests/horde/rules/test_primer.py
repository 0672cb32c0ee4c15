"""`show rules` tells the rules of the game at hand."""

from tablekit import Match
from tablekit_horde import Horde, Rules


def told(players, rules):
    return Match(Horde(players=players, rules=rules), seed=1).play("show rules")[0].text


def test_the_figures_are_those_of_this_team():
    text = told(3, "overwhelming")
    for fact in ("60 life", "10 poison", "3 turns before", "Time then rises by 3", "Or Burn"):
        assert fact in text
    assert "Sacrifice: tokens" in text
    assert "library is 60% of its deck" in told(2, "classic")


def test_what_the_rules_lack_is_left_out_and_each_other_change_is_listed():
    text = told(4, "hordemagic")
    assert ("Time" not in text, "Burn" not in text) == (True, True)
    for fact in ("55 life", "an uncommon or rarer card", "Defenders block: yes", "Hand: no"):
        assert fact in text
    assert "Also in this game" not in told(1, "standard")
    assert "a wave (2 cards)" in told(1, Rules(wave_size=2))
