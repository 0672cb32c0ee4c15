import asyncio
import json

from tablekit import Match
from tablekit.frontends.table import Table
from tablekit.frontends.web import live
from tests.core.frontends.web.roster.plugin import Roster


def test_a_slow_reader_skips_ahead_and_a_quiet_table_pings(roster, monkeypatch):
    monkeypatch.setattr(live, "HEARTBEAT_SECONDS", 0)

    async def listen():
        table = live.LiveTable(Table(Match(Roster())))
        stream = table.watch()
        heard = [await anext(stream)]
        for revision in (1, 2, 3):
            await table.run("call", revision)
        return [*heard, await anext(stream), await anext(stream)]

    *replies, ping = asyncio.run(listen())
    assert [json.loads(each.removeprefix(b"data:"))["revision"] for each in replies] == [1, 4]
    assert ping == b"event: ping\ndata: {}\n\n"
