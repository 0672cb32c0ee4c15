"""What became of each command, for a page that did not hear the reply."""

from collections import OrderedDict

_KEPT = 500


class Receipts:
    """Of one table, from the revision `since` on. They outlast its being closed and opened."""

    def __init__(self, since: int) -> None:
        self.since = since
        self._acted: OrderedDict[str, bool] = OrderedDict()

    def note(self, name: str, acted: bool) -> None:
        self._acted[name] = acted
        if len(self._acted) > _KEPT:
            self._acted.popitem(last=False)

    def acted(self, name: str | None) -> bool | None:
        """None if nothing is known of that command."""
        return self._acted.get(name or "")

    def covers(self, revision: int, now: int) -> bool:
        """Whether a command for `revision` would have a receipt, had it acted."""
        return revision >= max(self.since, now - _KEPT // 2)
