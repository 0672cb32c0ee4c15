"""Python for the browser: Pyodide and pydantic, pinned, checked by their hashes, and cached."""

import os
import shutil
import subprocess
import sys
import tarfile
from collections.abc import Callable, Iterator
from contextlib import suppress
from hashlib import sha256
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

from tablekit.engine.errors import BadInput
from tablekit.input.environment import data_folder

PYODIDE = "314.0.8"
PYTHON = "3.14"
ABI = "2026_0"
PLATFORM = f"pyemscripten_{ABI}_wasm32"

PYODIDE_FILES = {
    "pyodide.mjs": "1bb8cc14f9405aaa7cd4e00c12edd0a8539de9cc026618d6ee5a9663f367dc70",
    "pyodide.asm.mjs": "22514b8be6980e28a02c8b1d6387ce8dfe666fc4edf8d547cff5dce29ff4d972",
    "pyodide.asm.wasm": "e14d49ceca9b4a0e274ea918f3a898de2d3880b6e5573a6cfe1a2267ecc70329",
    "python_stdlib.zip": "2bd3394a145bfbbe5bbc9d9d6ab9136abbb986c6fef6c142b3a2962227aa5c28",
}
WHEELS = {
    "annotated_types-0.8.0-py3-none-any.whl": (
        "f072f4d804ea359e4eaf198b1af7a8b0943881a87f31bb764f8bf219bb9419e0"
    ),
    "pydantic-2.14.4-py3-none-any.whl": (
        "653a2ad9f6d8858529c77c72717d0ea991d6c6837fe683246b2f4b2bbfc3fadc"
    ),
    f"pydantic_core-2.50.5-cp314-cp314-{PLATFORM}.whl": (
        "b2910ec0fa5aeb9bef70156f2b79f4783978fdcfaa7b2f1b5d1814458d2e79a1"
    ),
    "typing_extensions-4.16.0-py3-none-any.whl": (
        "481caa481374e813c1b176ada14e97f1f67a4539ce9cfeb3f350d78d6370c2e8"
    ),
    "typing_inspection-0.4.5-py3-none-any.whl": (
        "bc210535442b39e1bf2805e0c7a17dfd6a4ace760c84c7f7d16245d23a6b1c39"
    ),
}
_HASHES = PYODIDE_FILES | WHEELS
_OR_AT_HAND = "or give `--runtime FOLDER` a copy of the runtime"

Runtime = dict[str, bytes]
"""Each pinned file, by its name."""


def cache_folder() -> Path:
    """Where the runtime is kept between builds."""
    if os.environ.get("TABLEKIT_HOME"):
        return data_folder() / "runtime"
    from platformdirs import user_cache_path

    return user_cache_path("tablekit", appauthor=False) / "runtime"


def runtime_in(folder: Path) -> Runtime:
    """The runtime that lies anywhere under `folder`. Raises `BadInput` unless all of it does."""
    if not folder.is_dir():
        raise BadInput(f"{folder} is not a folder, so it cannot hold the runtime.")
    found, altered = _search(folder)
    if altered:
        raise BadInput(f"{altered[0]} in {folder} is not the pinned file: its hash differs.")
    if missing := [name for name in _HASHES if name not in found]:
        raise BadInput(
            f"{folder} lacks part of the runtime (Pyodide {PYODIDE}): {', '.join(missing)}. "
            "Without `--runtime`, it is fetched."
        )
    return found


def fetch_runtime(cache: Path, tell: Callable[[str], None]) -> Runtime:
    """The runtime from `cache`, where what is missing or damaged is fetched. Raises `BadInput`."""
    runtime, _ = _search(cache)
    for names, fetch in ((PYODIDE_FILES, _with_npm), (WHEELS, _with_pip)):
        if wanted := [name for name in names if name not in runtime]:
            with TemporaryDirectory() as folder:
                fetch(folder, tell)
                found, _ = _search(Path(folder))
            for name in wanted:
                if name not in found:
                    raise BadInput(f"What was fetched for {name} lacks its pinned hash. Not used.")
                runtime[name] = found[name]
                _keep(cache / name, found[name])
    return runtime


def pin_of(wheel: str) -> tuple[str, str]:
    """The name and the version in a wheel's file name."""
    name, version, *_ = wheel.split("-")
    return name, version


def _with_npm(folder: str, tell: Callable[[str], None]) -> None:
    if not (npm := shutil.which("npm")):
        raise BadInput(
            f"Pyodide is fetched with npm, which is not on PATH. Install Node.js, {_OR_AT_HAND}."
        )
    tell(f"Fetching Pyodide {PYODIDE} with npm…")
    flags = ["--ignore-scripts", "--loglevel", "error", "--pack-destination", folder]
    _run("npm", [npm, "pack", f"pyodide@{PYODIDE}", *flags])


def _with_pip(folder: str, tell: Callable[[str], None]) -> None:
    if find_spec("pip"):
        pip = [sys.executable, "-m", "pip"]
    elif program := shutil.which("pip") or shutil.which("pip3"):  # As with pipx and uv.
        pip = [program]
    else:
        raise BadInput(
            "pydantic for the browser is fetched with pip, which is missing. "
            f"Run `python -m ensurepip`, {_OR_AT_HAND}."
        )
    tell("Fetching pydantic for the browser with pip…")
    flags = ["--quiet", "--disable-pip-version-check", "--no-deps", "--only-binary=:all:"]
    target = ["--platform", PLATFORM, "--python-version", PYTHON, "--dest", folder]
    _run("pip", [*pip, "download", *flags, *target, *("==".join(pin_of(each)) for each in WHEELS)])


def _run(tool: str, command: list[str]) -> None:
    try:
        done = subprocess.run(
            command, stdin=subprocess.DEVNULL, capture_output=True, text=True, errors="replace"
        )
    except OSError as error:
        raise BadInput(f"{tool} cannot be run: {error.strerror}. Mend it, {_OR_AT_HAND}.") from None
    if done.returncode:
        said = "\n".join(done.stderr.strip().splitlines()[-6:])
        raise BadInput(f"{tool} could not fetch the runtime. Try again, {_OR_AT_HAND}.\n{said}")


def _search(folder: Path) -> tuple[Runtime, list[str]]:
    """The pinned files under a folder, and the names that are there only with other contents."""
    found, seen = {}, set()
    for name, data in _candidates(folder):
        seen.add(name)
        if sha256(data).hexdigest() == _HASHES[name]:
            found[name] = data
    return found, sorted(seen - found.keys())


def _candidates(folder: Path) -> Iterator[tuple[str, bytes]]:
    for path in folder.rglob("*"):
        with suppress(OSError, EOFError, KeyError, tarfile.TarError):  # Then it counts as missing.
            if path.name in _HASHES:
                yield path.name, path.read_bytes()
            elif path.name == f"pyodide-{PYODIDE}.tgz":  # As `npm pack` leaves it.
                with tarfile.open(path) as archive:
                    for name in PYODIDE_FILES:
                        if member := archive.extractfile(f"package/{name}"):
                            yield name, member.read()


def _keep(path: Path, data: bytes) -> None:
    """A cache that cannot be written, or was written in part, only costs another download."""
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)
