"""Every file of the site.

What a browser may keep for ever lies in two folders that are named by their contents: `runtime`,
which outlasts most builds, and `app`. So files of two builds can never be mixed.
"""

import gzip
import json
import re
from collections.abc import Callable
from hashlib import sha256
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile
from zlib import crc32

from tablekit.engine.errors import BadInput
from tablekit.frontends.site import pages
from tablekit.frontends.site.licences import licences
from tablekit.frontends.site.packages import Files, core_files, game_files
from tablekit.frontends.site.runtime import ABI, PYTHON, WHEELS, Runtime
from tablekit.frontends.web.games import list_games, page_of
from tablekit.input.plugins import installed

_LIBRARY = f"/lib/python{PYTHON}/lib-dynload/"  # As it starts, Pyodide looks in no other folder.
_PACKAGES = f"/lib/python{PYTHON}/site-packages/"


def build_site(runtime: Runtime, warn: Callable[[str], None]) -> Files:
    """The files, in an order that is safe to publish in. Raises `BadInput`."""
    packages, games = _carried(warn)
    shown = {game: page_of(game) for game in games}
    reach = pages.reach_of(shown.values())
    wheels = _wheels(runtime)

    python = _python(runtime, wheels)
    app = pages.page_files(shown) | {"games.pack": _pack(_under(_PACKAGES, packages))}
    app["licences.txt"] = licences(wheels | packages).encode()
    build = {
        "runtime": f"runtime/{_digest(python)}/",
        "abi": ABI,
        "bytes": sum(map(len, [python["python.wasm"], python["python.pack"], app["games.pack"]])),
        "environment": reach.environment,
        "games": [entry for entry in list_games() if entry["name"] in games],
    }
    app["static/site/build.js"] = f"export const BUILD = {json.dumps(build)};\n".encode()

    folder = f"app/{_digest(app)}/"
    app = {name: pages.relocated(name, data, f"./{folder}") for name, data in app.items()}
    lasting = _under(str(build["runtime"]), python) | _under(folder, app)
    documents = pages.documents(shown, f"./{folder}", reach)
    offline = {
        "files": list(lasting),
        "documents": documents,
        "policy": pages.content_policy(f"./{folder}", reach),
    }
    worker = (Path(__file__).parent / "service-worker.js").read_bytes()
    return {
        **lasting,
        **{name: text.encode() for name, text in documents.items()},
        "licences.txt": app["licences.txt"],
        "service-worker.js": b"const SITE = %b;\n%b" % (json.dumps(offline).encode(), worker),
    }


def _carried(warn: Callable[[str], None]) -> tuple[Files, list[str]]:
    """All of site-packages, and the games in it. One that cannot come takes no other down."""
    packages, games = core_files(), []
    for name in installed():
        try:
            if not re.fullmatch(r"[\w.-]+", name, re.ASCII):
                raise BadInput("Its name cannot be a file's.")
            page_of(name)
            packages |= game_files(name)
        except BadInput as error:
            warn(f"Warning: {name} is left out of the site. {error}")
        else:
            games.append(name)
    return packages, games


def _wheels(runtime: Runtime) -> Files:
    return {name: data for wheel in WHEELS for name, data in _unzip(runtime[wheel]).items()}


def _python(runtime: Runtime, wheels: Files) -> Files:
    library = _under(_LIBRARY, _unzip(runtime["python_stdlib.zip"])) | _under(_PACKAGES, wheels)
    # Pyodide turns the writing of bytecode off. A .pth file turns it on again, early enough for
    # the modules that Pyodide itself imports.
    library[f"{_PACKAGES}bytecode.pth"] = b"import sys; sys.dont_write_bytecode = False\n"
    return {
        # Not every host knows that `.mjs` is a script.
        "pyodide.js": runtime["pyodide.mjs"],
        "pyodide.asm.js": runtime["pyodide.asm.mjs"],
        "python.wasm": runtime["pyodide.asm.wasm"],
        "python.pack": _pack(library),
    }


def _pack(files: Files) -> bytes:
    """A line of JSON with each path, size and date, then the contents, for `worker/packs.js`.

    Compressed as one stream, it is smaller than a zip, and a browser unpacks it natively. A date
    is made from the contents, because Python uses bytecode while its source has the same date.
    """
    paths = sorted(files)
    listed = [(path, len(files[path]), crc32(files[path]) // 4 * 1000) for path in paths]
    index = json.dumps(listed).encode()
    return gzip.compress(b"".join([index, b"\n", *(files[path] for path in paths)]), 6, mtime=0)


def _unzip(data: bytes) -> Files:
    with ZipFile(BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist() if not name.endswith("/")}


def _under(folder: str, files: Files) -> Files:
    return {folder + name: data for name, data in files.items()}


def _digest(files: Files) -> str:
    listed = [(name, sha256(data).hexdigest()) for name, data in sorted(files.items())]
    return sha256(json.dumps(listed).encode()).hexdigest()[:12]
