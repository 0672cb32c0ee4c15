from types import SimpleNamespace

import pytest

from tablekit import IllegalAction, Machine, Node, Phase, Phases


def paid(purse):
    return purse["coins"] > 0


def take_coin(purse):
    purse["coins"] -= 1


TURNSTILE = Machine(
    Node("locked", on={"pay": [(paid, "open")], "kick": [(paid, "open"), "locked"]}),
    Node("open", on={"push": "locked"}, enter=take_coin),
)


def test_a_trigger_follows_its_guard_and_runs_the_entry_hook():
    purse = {"coins": 2}
    assert TURNSTILE.fire(TURNSTILE.initial, "pay", purse) == "open"
    assert purse == {"coins": 1}


def test_routes_are_tried_in_order():
    assert TURNSTILE.fire("locked", "kick", {"coins": 1}) == "open"
    assert TURNSTILE.fire("locked", "kick", {"coins": 0}) == "locked"


@pytest.mark.parametrize("trigger", ["pay", "push"])
def test_a_trigger_with_no_route_is_refused(trigger):
    with pytest.raises(IllegalAction, match="leads nowhere"):
        TURNSTILE.fire("locked", trigger, {"coins": 0})


@pytest.mark.parametrize(
    ("nodes", "cause"),
    [
        ([Node("a", on={"go": "b"})], "unknown 'b'"),
        ([Node("a"), Node("b", on={"go": "a"})], "'b' cannot be reached"),
        ([Node("a"), Node("a")], "declared twice"),
        ([Node("a", on={"go": ["a", "b"]}), Node("b")], "after an unguarded"),
    ],
)
def test_a_faulty_machine_fails_when_it_is_defined(nodes, cause):
    with pytest.raises(ValueError, match=cause):
        Machine(*nodes)


def test_a_machine_draws_itself():
    assert TURNSTILE.mermaid().splitlines() == [
        "stateDiagram-v2",
        "    [*] --> locked",
        "    locked --> open: pay [paid]",
        "    locked --> open: kick [paid]",
        "    locked --> locked: kick",
        "    open --> locked: push",
    ]


def test_a_draft_is_in_the_new_phase_when_its_hook_runs():
    seen = []
    phases = Phases(Phase("a", on={"go": "b"}), Phase("b", enter=lambda d: seen.append(d.phase)))
    phases.advance(SimpleNamespace(phase="a"), "go")
    assert seen == ["b"]
