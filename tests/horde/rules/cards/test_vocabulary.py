import pytest
from pydantic import ValidationError

from tablekit.input import explain
from tablekit_horde import Card
from tablekit_horde.rules.cards import written
from tests.horde.rules.table import boost, creature, drain, on


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"keywords": "flyng"}, "Did you mean `flying`"),
        ({"colour": "black"}, "colour: there is no such field"),
        ({"power": None}, "needs `power` and `toughness`"),
        ({"power": 1.5}, "power: should be a whole number"),
        ({"statics": boost("zombie")}, "a subtype begins with a capital"),
        ({"triggers": on("dies", {"do": "create"})}, "either `token` or `copy_of`"),
        ({"spell": drain()}, "only an instant or a sorcery"),
    ],
)
def test_a_mistake_in_a_card_is_named(fields, message):
    with pytest.raises(ValidationError) as error:
        creature("Imp", **fields)
    assert message in explain(error.value)


@pytest.mark.parametrize(
    ("fields", "level"),
    [
        ({"triggers": on("dies", drain()), "unused": "Tap: dance."}, "full"),
        ({"power": {"count": {"match": "creature", "side": "all"}}}, "full"),
        ({"triggers": on("dies", drain({"sum": ["x"]}))}, "asks"),
        ({"triggers": on("dies", drain({"count": {"side": "all"}}))}, "asks"),
        ({"triggers": on("dies", drain(), condition={"ask": "Well?"})}, "asks"),
        ({"triggers": on("dies", drain(), of={"side": "all"})}, "asks"),
        ({"triggers": on("dies", {"do": "remind", "text": "Weep."})}, "reminds"),
        ({"reminders": "Weep."}, "reminds"),
        ({"known": False}, "unknown"),
    ],
)
def test_the_level_of_automation_follows_from_the_abilities(fields, level):
    imp = creature("Imp", **fields)
    assert imp.automation == level
    assert Card.model_validate(written(imp)) == imp
