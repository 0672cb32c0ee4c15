"""Running the installed command."""

import json
import os
import shutil
import subprocess
import sysconfig
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[1]
TABLEKIT = shutil.which("tablekit", path=sysconfig.get_path("scripts"))


def tablekit(*args, lines=(), env=None, cwd=None):
    """Run `tablekit ARGS` with `lines` as its input."""
    return subprocess.run(
        [TABLEKIT, *map(str, args)],
        input="".join(f"{line}\n" for line in lines),
        capture_output=True,
        encoding="utf-8",
        env={**os.environ, "PYTHONUTF8": "1", **(env or {})},
        cwd=cwd,
        timeout=300,
        check=False,
    )


def replies(*args, **options):
    """Run `tablekit ARGS --json`, which must succeed, and return its replies."""
    done = tablekit(*args, "--json", **options)
    assert done.returncode == 0, done.stderr
    return [json.loads(line) for line in done.stdout.splitlines()]


def as_installed(site, **games):
    """Make the folder `site`, once it is on Python's path, register games as pip would."""
    info = site / f"{'_'.join(games)}-1.0.dist-info"
    info.mkdir()
    (info / "METADATA").write_text(f"Name: {'_'.join(games)}\nVersion: 1.0\n")
    points = "".join(f"{name} = {value}\n" for name, value in games.items())
    (info / "entry_points.txt").write_text(f"[tablekit.games]\n{points}")


def lacking(reason):
    """Skip for want of a program; but fail in CI, which installs them all."""
    (pytest.fail if os.environ.get("TABLEKIT_REQUIRE_BROWSER") == "1" else pytest.skip)(reason)
