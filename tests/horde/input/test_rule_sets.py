import pytest

from tablekit import BadInput
from tablekit_horde.input.rule_sets import load_rules
from tablekit_horde.rules.model.options import RULE_SETS


@pytest.fixture
def house(tmp_path):
    def write(text, encoding="utf-8"):
        path = tmp_path / "house.toml"
        path.write_bytes(text.encode(encoding))
        return path

    return write


def changes(rules, base="standard"):
    return {option: value for option, value in rules if value != getattr(RULE_SETS[base], option)}


def test_a_set_is_named_in_any_case():
    assert load_rules("Classic") is RULE_SETS["classic"]


def test_a_file_changes_the_standard_rules(house):
    assert changes(load_rules(house("life = 30\nburn = false"))) == {"life": 30, "burn": False}


def test_a_file_may_change_another_set(house):
    assert changes(load_rules(house('life = 30\nbase = "classic"')), "classic") == {"life": 30}


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_may_be_saved_and_spelled_otherwise(house, encoding):
    text = '# Zoë\'s table\r\n\r\nSetup-Turns = "2"\r\nMAY = "Always"\r\nlibrary = 50\r\n'
    rules = load_rules(house(text, encoding))
    assert changes(rules) == {"setup_turns": 2, "may": "always", "library": (50,)}


def test_a_file_needs_no_suffix(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "ours").write_text("life = 7")
    assert load_rules("ours").life == 7


def test_changes_come_after_the_file_and_the_last_wins(house):
    assert load_rules(house("life = 30"), ["life=40", "life=50"]).life == 50


@pytest.mark.parametrize(
    ("change", "expected"),
    [
        ("life=30", {"life": 30}),
        (" Life = 30 ", {"life": 30}),
        ("burn=no", {"burn": False}),
        ("time-per-player=True", {"time_per_player": True}),
        ('may="always"', {"may": "always"}),
        ("library=45,60", {"library": (45, 60)}),
        ("library=[45%, 60%]", {"library": (45, 60)}),
    ],
)
def test_a_change_is_read_as_people_type_it(change, expected):
    assert changes(load_rules("standard", [change])) == expected


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ("life", "write KEY=VALUE"),
        ("lfie=3", "there is no option `lfie`. Did you mean `life`?"),
        ("life=0", "`life` should be greater than or equal to 1"),
        ("life=2.5", "`life` takes whole numbers"),
        ("life=1.000", "`life` takes whole numbers"),
        ("life=", "`life` needs at least one number"),
        (f"life={'9' * 5000}", "`life` takes whole numbers"),
        ("burn=maybe", "`burn` should be true or false"),
        ("may=never", "`may` should be 'coin' or 'always'"),
        ("library=", "`library` needs at least one number"),
        ("library=50,301", "`library` should be less than or equal to 300"),
    ],
    ids=lambda text: text[:20],
)
def test_a_bad_change_is_named_with_its_cause(change, cause):
    with pytest.raises(BadInput) as error:
        load_rules("standard", [change])
    assert str(error.value).startswith(f"--set {change[:20]}")
    assert cause in str(error.value)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("life = true", "`life` takes whole numbers"),
        ("library = [50, true]", "`library` takes whole numbers"),
        ("life = 2024-01-01", "`life` takes whole numbers"),
        ("burns = false", "Did you mean `burn`?"),
        ('base = "clasic"', "Did you mean `classic`?"),
        ("life = 1\nLife = 2", "`life` is set twice"),
        ("[rules]\nlife = 1", "Remove the heading `[rules]`"),
        ("life: 30", "line 1"),
        ("# nothing", "sets no option"),
    ],
)
def test_a_bad_file_is_named_with_its_cause(house, text, cause):
    with pytest.raises(BadInput, match=r"house\.toml") as error:
        load_rules(house(text))
    assert cause in str(error.value)


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("standrad", "Did you mean `standard`"),
        ("no/such.toml", "There is no file"),
        ("", "no rule"),
    ],
)
def test_an_unknown_source_is_told_from_a_missing_file(source, cause):
    with pytest.raises(BadInput, match=cause):
        load_rules(source)
