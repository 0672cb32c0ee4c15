"""The installed packages that the site carries: tablekit, each game, and what these require."""

import sys
from collections.abc import Iterable, Iterator
from importlib.metadata import Distribution, PackageNotFoundError, distribution
from importlib.util import find_spec
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from tablekit.engine.errors import BadInput
from tablekit.frontends.site.runtime import PYTHON, WHEELS, pin_of
from tablekit.input.plugins import find_plugin, installed

Files = dict[str, bytes]
"""Contents, by a path with forward slashes."""

_IN_THE_RUNTIME = {canonicalize_name(pin_of(wheel)[0]) for wheel in WHEELS}
# tablekit needs these for a terminal, a disk or a socket. Typer and Rich themselves do come
# along, because a game may keep its commands and its screen in one module with its rules.
_UNUSED_BY_TABLEKIT = {
    *("anyio", "certifi", "filelock", "httpcore", "markdown-it-py", "packaging", "platformdirs"),
    *("prompt-toolkit", "pygments"),
}
_BROWSER = {
    "os_name": "posix",
    "platform_machine": "wasm32",
    "platform_system": "Emscripten",
    "python_full_version": f"{PYTHON}.0",
    "python_version": PYTHON,
    "sys_platform": "emscripten",
}
_UNWANTED = (".", "__pycache__", "__editable__", "_editable_")
_COMPILED = (".so", ".pyd", ".dll", ".dylib")
# These say where a package was installed from, which is nobody else's business.
_PRIVATE = ("direct_url.json", "RECORD", "SOURCES.txt")


def core_files() -> Files:
    """tablekit itself, as it would lie in site-packages."""
    return _with_requirements(distribution("tablekit"), ["tablekit"], _UNUSED_BY_TABLEKIT)


def game_files(name: str) -> Files:
    """A game and what it requires. Raises `BadInput` if that is broken, or is not pure Python."""
    plugin, point = find_plugin(name), installed()[name]
    parts = [point.value, plugin.game, plugin.page, plugin.cli, plugin.screen]
    parts += [plugin.options, plugin.bots]
    modules = {part.partition(":")[0].partition(".")[0] for part in parts if part}
    assert point.dist
    if _name(point.dist) == "tablekit":
        return dict(_of_modules(modules))
    return _with_requirements(point.dist, modules - {"tablekit"}, {"tablekit"})


def _with_requirements(root: Distribution, modules: Iterable[str], skip: set[str]) -> Files:
    # An editable install records none of its modules, so these are also looked up by name.
    files = dict(_of_modules(modules))
    waiting, seen = [(root, "")], {(_name(root), "")}
    while waiting:
        package, extra = waiting.pop()
        files |= _recorded(package)
        for needed in map(Requirement, package.requires or ()):
            name = canonicalize_name(needed.name)
            applies = not needed.marker or needed.marker.evaluate(_BROWSER | {"extra": extra})
            if applies and name not in skip | _IN_THE_RUNTIME:
                new = {(name, each) for each in ("", *needed.extras)} - seen
                seen |= new
                waiting += [(_installed(name), each) for _, each in sorted(new)]
    if compiled := [path for path in files if path.endswith(_COMPILED)]:
        raise BadInput(f"It needs compiled code ({compiled[0]}), which a browser cannot run.")
    return files


def _name(package: Distribution) -> str:
    return canonicalize_name(package.name)


def _installed(name: str) -> Distribution:
    try:
        return distribution(name)
    except PackageNotFoundError:
        raise BadInput(f"It requires {name}, which is not installed.") from None


def _recorded(package: Distribution) -> Iterator[tuple[str, bytes]]:
    """The files that pip noted, and the package's description of itself under one form of name."""
    about = f"{_name(package).replace('-', '_')}-{package.version}.dist-info"
    for path in package.files or ():
        source, (top, *rest) = Path(str(path.locate())), path.parts
        if top.endswith((".dist-info", ".egg-info")):
            if path.name not in _PRIVATE and source.is_file():
                yield "/".join([about, *rest]), source.read_bytes()
        elif top != ".." and not path.is_absolute() and _is_wanted(source, path.parts):
            yield path.as_posix(), source.read_bytes()
    metadata = package.read_text("METADATA") or package.read_text("PKG-INFO") or ""
    yield f"{about}/METADATA", metadata.encode()
    yield f"{about}/entry_points.txt", (package.read_text("entry_points.txt") or "").encode()
    if '"editable"' in (package.read_text("direct_url.json") or ""):
        yield from _of_modules((package.read_text("top_level.txt") or "").split())


def _of_modules(names: Iterable[str]) -> Iterator[tuple[str, bytes]]:
    """Every file of these top-level modules and packages, from wherever Python finds them."""
    for name in sorted(set(names) - sys.stdlib_module_names):
        if not (name.isidentifier() and (spec := find_spec(name))):
            continue
        if spec.submodule_search_locations is None and spec.origin:
            yield Path(spec.origin).name, Path(spec.origin).read_bytes()
        for folder in map(Path, spec.submodule_search_locations or ()):
            for path in folder.rglob("*"):
                if _is_wanted(path, parts := path.relative_to(folder).parts):
                    yield "/".join([name, *parts]), path.read_bytes()


def _is_wanted(path: Path, parts: tuple[str, ...]) -> bool:
    """Not hidden files, which may hold secrets; nor bytecode, nor an editable install's pointer."""
    hidden = any(part.startswith(_UNWANTED) for part in parts)
    return not hidden and path.suffix != ".pth" and path.is_file()
