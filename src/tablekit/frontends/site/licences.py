"""The page of licences, made from what the site really carries."""

import re
from email import message_from_bytes
from pathlib import Path

from tablekit.frontends.site.packages import Files
from tablekit.frontends.site.runtime import PYODIDE, PYTHON

_LICENCE_FILE = re.compile(r"licenses/|(LICEN[CS]E|COPYING|NOTICE)", re.IGNORECASE)

_PYODIDE = """\
Pyodide is under the Mozilla Public License 2.0, which follows. Its files are unchanged, but that
two are renamed and the standard library is packed anew. Its source: https://github.com/pyodide/pyodide

Its build takes in Emscripten and musl (MIT), and the libraries behind Python's standard modules,
such as SQLite (public domain), zlib (zlib licence), bzip2, mpdecimal, XZ and Zstandard (BSD), and
Expat, HACL* and libffi (MIT).
"""


def licences(packages: Files) -> str:
    """Each package's licence and notices, as plain text. `packages` is all of site-packages."""
    described = sorted(path for path in packages if re.fullmatch(r"[^/]+-info/METADATA", path))
    sections = dict(_section(packages, path.removesuffix("METADATA")) for path in described)
    mozilla = (Path(__file__).parent / "MPL-2.0.txt").read_text(encoding="utf-8")
    sections[f"Pyodide {PYODIDE}"] = f"{_PYODIDE}\n{mozilla}"
    # Pyodide's package has no copy of Python's licence, and typing_extensions is under the same.
    sections[f"Python {PYTHON}"] = "Copyright (c) 2001 Python Software Foundation.\n\n" + next(
        text for title, text in sections.items() if title.startswith("typing_extensions ")
    )
    listed = "".join(f"  {title}\n" for title in sections)
    texts = "".join(f"\n{'=' * 79}\n{title}\n\n{text}\n" for title, text in sections.items())
    return f"This site carries the following, each under its own licence.\n\n{listed}{texts}"


def _section(packages: Files, about: str) -> tuple[str, str]:
    metadata = message_from_bytes(packages[f"{about}METADATA"])
    texts = [
        data.decode(errors="replace").strip()
        for path, data in sorted(packages.items())
        if path.startswith(about) and _LICENCE_FILE.match(path.removeprefix(about))
    ]
    named = metadata["License-Expression"] or metadata["License"] or "It names no licence."
    return f"{metadata['Name']} {metadata['Version']}", "\n\n".join(texts or [str(named)])
