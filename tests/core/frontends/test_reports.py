import json
import os
import signal
import sys
from functools import partial

import pytest
import typer
from typer.testing import CliRunner

from tablekit import BadInput
from tablekit.frontends import Chart, Report, Run, runs_games
from tests.support import TABLEKIT, replies, tablekit

app = typer.Typer()


def parity(seed):
    yield "even", seed % 2 == 0


@app.command()
@runs_games
def count(run: Run, title: str = "Seeds") -> Report:
    even = run(parity).rate("even", True)
    charts = [
        Chart("Kinds", ["even", "[red]$odd$"], [even.count, even.total - even.count]),
        Chart("Growth", ["1", "2", "3"], [1, 5, 9], low=[0, 2, 3], high=[2, 9, 10**12]),
    ]
    return Report(title, {"even": even.count}, [("Even", str(even))], charts, ["A note."])


def invoke(*args):
    options = ["--games", "3", "--seed", "0", "--workers", "1", *map(str, args)]
    return CliRunner().invoke(app, options, catch_exceptions=False).stdout


def test_a_report_is_a_table_with_charts():
    text = invoke("--title", "[b]Mine\x1b")
    assert text.startswith("[b]Mine�\n")
    assert "Even  66.7% (20.8% to 93.9%)" in text
    assert [line.count("█") for line in text.splitlines() if "even" in line or "$" in line] == [
        32,
        16,
    ]
    assert "Growth (log scale)" in text


def test_a_report_as_json():
    assert json.loads(invoke("--json")) == {"games": 3, "seed": 0, "even": 2}


@pytest.mark.parametrize(("name", "start"), [("a.png", b"\x89PNG"), ("a.SVG", b"<?xml")])
def test_a_report_as_a_picture(tmp_path, name, start):
    invoke("--title", r"$\nonsense$", "--plot", tmp_path / name)
    assert (tmp_path / name).read_bytes().startswith(start)


@pytest.mark.parametrize(("name", "cause"), [("a.gif", "neither"), ("no/a.png", "no folder")])
def test_a_picture_that_cannot_be_written_is_refused(tmp_path, name, cause):
    with pytest.raises(BadInput, match=cause):
        invoke("--plot", tmp_path / name)


def test_a_missing_extra_is_named_with_how_to_get_it(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "matplotlib", None)
    with pytest.raises(BadInput, match=r'pip install "\.\[plot\]"'):
        invoke("--plot", tmp_path / "a.png")


def test_a_dask_cluster_gives_the_same_report():
    from distributed import LocalCluster

    command = ("discord", "simulate", "--bot", "greedy", "--games", 12, "--seed", 1)
    with LocalCluster(
        n_workers=1,
        processes=False,
        protocol="tcp",
        host="127.0.0.1",
        dashboard_address="127.0.0.1:0",
    ) as cluster:
        on_cluster = replies(*command, "--scheduler", cluster.scheduler_address)
        assert cluster.scheduler.n_tasks > 0
    assert on_cluster == replies(*command)


def test_an_address_that_is_none_is_bad_input():
    done = tablekit("discord", "simulate", "--scheduler", "nonsense://127.0.0.1:1")
    assert done.returncode == 2
    assert "No Dask scheduler" in done.stderr


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
def test_ctrl_c_stops_every_worker_cleanly():
    import pexpect

    options = ["discord", "simulate", "--bot", "greedy", "--games", "99999999", "--workers", "2"]
    env = {**os.environ, "TERM": "xterm"}
    # A shell's background jobs ignore Ctrl-C, and so would all that they start.
    heeding = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    run = pexpect.spawn(
        TABLEKIT, options, env=env, encoding="utf-8", timeout=60, preexec_fn=heeding
    )
    run.expect(r"Game \d\d+ of 99,999,999")
    run.sendintr()
    rest = run.read()
    run.close()
    assert run.exitstatus == 128 + signal.SIGINT, rest
    assert "Stopped" in rest
    assert "Traceback" not in rest
