"""Start to first prompt, against a one-command Typer program: `python benchmarks/startup.py`."""

import compileall
import os
import subprocess
import sys
import sysconfig
from operator import truediv
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

import pexpect
from timing import report

import tablekit

TABLEKIT = str(Path(sysconfig.get_path("scripts"), "tablekit"))
TYPER = [sys.executable, "-c", "import typer\ndef main(): input('> ')\ntyper.run(main)"]


def piped(command: list[str]) -> float:
    """Until the first line has been read and answered."""
    started = perf_counter()
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0) as run:
        run.stdin.write(b"quit\n")
        seen = b""
        while b"> " not in seen:
            seen += run.stdout.read(65536) or sys.exit(f"{command} showed no prompt")
        seconds = perf_counter() - started
        run.stdout.read()
    return seconds


def at_a_terminal(command: list[str]) -> float:
    started = perf_counter()
    with pexpect.spawn(command[0], command[1:], dimensions=(24, 80)) as run:
        # The first is how a line editor says that it is ready; the second is a plain prompt.
        run.expect([rb"\x1b\[\?2004h", rb"^> $"])
        return perf_counter() - started


if __name__ == "__main__":
    compileall.compile_dir(Path(tablekit.__file__).parents[1], quiet=1)  # As installing does.
    with TemporaryDirectory() as home:
        os.environ.update(TABLEKIT_HOME=home, TABLEKIT_OFFLINE="1", TERM="xterm-256color")
        commands = [TYPER, [TABLEKIT, "discord", "play"], [TABLEKIT, "horde", "run"]]
        for start, how, target in ((piped, "piped", 2), (at_a_terminal, "at a terminal", 3)):
            rounds = [[start(command) for command in commands] for _ in range(41)]
            yardstick, *ours = zip(*rounds, strict=True)
            for command, seconds in zip(commands[1:], ours, strict=True):
                ratio = median(map(truediv, seconds, yardstick))  # A machine's speed drifts.
                detail = f"{median(seconds) * 1000:.0f} against {median(yardstick) * 1000:.0f} ms"
                report(f"{command[1]}, {how}", ratio, f"at most {target}", detail)
