"""A small state machine, declared and then checked."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from typing import Any, Generic, TypeAlias, TypeVar

from tablekit.engine.errors import IllegalAction

Guard: TypeAlias = Callable[[Any], bool]
Route: TypeAlias = str | tuple[Guard, str]


@dataclass(frozen=True)
class Node:
    """One state of a `Machine`.

    `on` maps each trigger to where it leads: a name, or a list of routes tried in order, each a
    name or a `(guard, name)` pair. Guards and the `enter` hook are given the trigger's context.
    """

    name: str
    _: KW_ONLY
    on: Mapping[str, str | Sequence[Route]] = field(default_factory=dict)
    enter: Callable[[Any], object] | None = None


N = TypeVar("N", bound=Node)


class Machine(Generic[N]):
    """States, triggers, guards and entry hooks. The first node is the initial one.

    A machine has no current state of its own: the caller keeps the name, so one machine serves
    any number of games and every step of their histories.
    """

    def __init__(self, initial: N, *others: N) -> None:
        self.initial = initial.name
        self._nodes: dict[str, N] = {}
        self._routes: dict[tuple[str, str], list[tuple[Guard | None, str]]] = {}
        for node in (initial, *others):
            if node.name in self._nodes:
                raise ValueError(f"The state {node.name!r} is declared twice.")
            self._nodes[node.name] = node
            for trigger, routes in node.on.items():
                self._routes[node.name, trigger] = [
                    (None, route) if isinstance(route, str) else route
                    for route in ([routes] if isinstance(routes, str) else routes)
                ]
        self._check()

    def __getitem__(self, name: str) -> N:
        return self._nodes[name]

    def __iter__(self) -> Iterator[N]:
        return iter(self._nodes.values())

    def fire(self, state: str, trigger: str, context: object = None) -> str:
        """Follow `trigger` from `state`, run the entry hook there, and return the new state."""
        target = self._route(state, trigger, context)
        if target.enter:
            target.enter(context)
        return target.name

    def mermaid(self) -> str:
        """The machine as a Mermaid state diagram."""
        lines = ["stateDiagram-v2", f"    [*] --> {self.initial}"]
        for source, trigger, guard, target in self._edges():
            condition = f" [{getattr(guard, '__name__', 'guard').strip('_<>')}]" if guard else ""
            lines.append(f"    {source} --> {target}: {trigger}{condition}")
        return "\n".join(lines)

    def _route(self, state: str, trigger: str, context: object) -> N:
        for guard, target in self._routes.get((state, trigger), ()):
            if guard is None or guard(context):
                return self._nodes[target]
        raise IllegalAction(f"{trigger!r} leads nowhere from {state!r} now.")

    def _edges(self) -> Iterator[tuple[str, str, Guard | None, str]]:
        for (source, trigger), routes in self._routes.items():
            for guard, target in routes:
                yield source, trigger, guard, target

    def _check(self) -> None:
        for (source, trigger), routes in self._routes.items():
            if any(guard is None for guard, _ in routes[:-1]):
                raise ValueError(f"In {source!r}, {trigger!r} has a route after an unguarded one.")
            for _, target in routes:
                if target not in self._nodes:
                    raise ValueError(f"In {source!r}, {trigger!r} leads to unknown {target!r}.")
        reached = {self.initial}
        while more := {to for source, _, _, to in self._edges() if source in reached} - reached:
            reached |= more
        for name in self._nodes:
            if name not in reached:
                raise ValueError(f"The state {name!r} cannot be reached from {self.initial!r}.")
