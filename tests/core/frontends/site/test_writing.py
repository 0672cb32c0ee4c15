"""`tablekit site`: the runtime, the folder, and what the site carries."""

import gzip
import json
import re
import shutil
import sys
import tarfile

import pytest

from tablekit import BadInput
from tablekit.frontends.site import runtime as pins
from tablekit.frontends.site.building import build_site
from tablekit.frontends.site.folder import INVENTORY, write_folder
from tablekit.frontends.site.pages import OVERLAY
from tablekit.frontends.web.games import STATIC, files_in
from tests.static_site import RUNTIME, site_files
from tests.support import tablekit


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file() and path.name != INVENTORY)
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def packed(files):
    """The paths in site-packages of the games' pack."""
    (pack,) = (data for name, data in files.items() if name.endswith("games.pack"))
    index = json.loads(gzip.decompress(pack).partition(b"\n")[0])
    return {path.partition("site-packages/")[2] for path, *_ in index}


def refusal(*args, **options):
    done = tablekit("site", *args, **options)
    assert (done.returncode, done.stdout) == (2, "")
    assert "Traceback" not in done.stderr
    return done.stderr


@pytest.fixture
def package(tmp_path):
    """`package(name, files, requires)` lays out a distribution as pip would."""

    def lay_out(name, files, requires=(), game=False):
        about = f"{name}-1.0.dist-info"
        needs = "".join(f"Requires-Dist: {each}\n" for each in requires)
        files = files | {
            f"{about}/METADATA": f"Name: {name}\nVersion: 1.0\n{needs}",
            f"{about}/licenses/LICENSE": f"The licence of {name}.",
            f"{about}/direct_url.json": '{"url": "file:///home/somebody"}',
        }
        if game:
            plugin = f"Plugin({name!r}, 'A game.', 'tablekit_discord:Discord')"
            files[f"{name}.py"] = f"from tablekit import Plugin\nPLUGIN = {plugin}"
            files[f"{about}/entry_points.txt"] = f"[tablekit.games]\n{name} = {name}:PLUGIN\n"
        for path, text in (files | {f"{about}/RECORD": ",,\n".join([*files, ""])}).items():
            (tmp_path / path).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / path).write_text(text, encoding="utf-8")

    return lay_out


def test_the_command_writes_the_site_from_its_cache_with_no_tool(runtime, home, tmp_path):
    shutil.copytree(RUNTIME, home / "runtime")
    done = tablekit("site", tmp_path / "new" / "site", env={"PATH": ""})
    assert done.returncode == 0, done.stderr
    assert "will fetch no cards" in done.stderr
    assert contents(tmp_path / "new" / "site") == site_files()


def test_a_first_visit_is_at_most_12_mb_gzipped_and_no_name_needs_a_special_host(runtime):
    files = site_files()
    assert sum(len(gzip.compress(data, 1)) for data in files.values()) < 12_000_000
    assert not [name for name in files if re.search(r"(^|/)[._]|\.(mjs|gz)$", name)]


def test_only_the_transport_is_written_twice_and_it_has_the_same_exports():
    assert files_in(OVERLAY).keys() & files_in(STATIC).keys() == {"transport.js"}
    served, static = (
        set(re.findall(r"^export (?:async )?\w+ (\w+)", text, re.MULTILINE))
        for text in ((each / "transport.js").read_text("utf-8") for each in (STATIC, OVERLAY))
    )
    assert "request" in served
    assert static == served


def test_the_policy_allows_no_code_but_the_sites_own(runtime, monkeypatch):
    monkeypatch.delenv("TABLEKIT_OFFLINE")  # The site is only written.
    monkeypatch.delenv("TABLEKIT_SCRYFALL_URL", raising=False)
    for name in ("index.html", "play-horde.html"):
        text = re.search(r'Policy" content="(.*)"', site_files()[name].decode())[1]
        policy = {name: sources for name, *sources in map(str.split, text.split(";"))}
        scripts = [source for source in policy["script-src"] if not source.startswith("'sha256-")]
        assert scripts == ["'self'", "'wasm-unsafe-eval'"]
        assert policy["default-src"] == ["'none'"]
        assert policy["worker-src"] == policy["style-src"] == ["'self'"]
        assert policy["connect-src"] == ["'self'", "https://api.scryfall.com"]
        assert policy["img-src"] == ["'self'", "data:", "https://*.scryfall.io"]
    monkeypatch.setenv("TABLEKIT_SCRYFALL_URL", "http://127.0.0.1:1; script-src *")
    with pytest.raises(BadInput, match="TABLEKIT_SCRYFALL_URL must be an address"):
        site_files()


def test_a_plugin_brings_what_it_requires_and_one_that_cannot_run_is_left_out(
    runtime, package, install, tmp_path
):
    package("dice_aid", {"dice_aid/__init__.py": "", "dice_aid/.env": ""}, ["cup; extra == 'cup'"])
    package("cup", {"cup.py": ""})
    package("fast", {"fast.cpython-311-x86_64-linux-gnu.so": ""})
    needs = ["tablekit", "dice-aid[cup]", "fast; sys_platform != 'emscripten'"]
    package("pure", {"pure_data/words.txt": ""}, needs, game=True)
    package("mixed", {}, ["fast"], game=True)
    package("needy", {}, ["not-there"], game=True)
    install(tmp_path, broken="no_such_module:PLUGIN")
    warnings = []
    files = build_site(runtime, warnings.append)

    assert {"pure.py", "pure_data/words.txt", "dice_aid/__init__.py", "cup.py"} < packed(files)
    assert not [path for path in packed(files) if re.search(r"^fast|^mixed|\.env|direct_url", path)]
    assert {name for name in files if name.startswith("play-")} == {
        f"play-{game}.html" for game in ("discord", "horde", "pure")
    }
    broken, mixed, needy = warnings
    assert "broken is left out" in broken
    assert "mixed is left out of the site. It needs compiled code (fast." in mixed
    assert "requires not-there" in needy
    licences = files["licences.txt"].decode()
    for text in ("of dice_aid.", "of pure.", "Mozilla Public License Version 2.0", "PYTHON SOFTW"):
        assert text in licences
    for name in ("pydantic_core", "httpx", "typer", "tablekit"):
        assert re.search(rf"^{name} \d\S+\n\n.{{200}}", licences, re.MULTILINE | re.DOTALL)
    assert "It names no licence" not in licences


def test_a_runtime_at_hand_may_be_as_npm_packs_it_and_must_be_the_pinned_one(runtime, tmp_path):
    with tarfile.open(tmp_path / f"pyodide-{pins.PYODIDE}.tgz", "w:gz", compresslevel=1) as archive:
        for name in pins.PYODIDE_FILES:
            archive.add(RUNTIME / name, f"package/{name}")
    assert "lacks part of the runtime" in refusal(tmp_path / "site", "--runtime", tmp_path)
    (tmp_path / "wheels").mkdir()
    for name in pins.WHEELS:
        shutil.copy(RUNTIME / name, tmp_path / "wheels")
    assert pins.runtime_in(tmp_path) == runtime
    (tmp_path / "wheels" / name).write_bytes(runtime[name] + b" ")
    assert f"{name} in {tmp_path} is not the pinned" in refusal("site", "--runtime", tmp_path)
    assert "is not a folder" in refusal(tmp_path / "site", "--runtime", tmp_path / "none")
    assert not (tmp_path / "site").exists()


def test_a_missing_tool_is_named(tmp_path, monkeypatch):
    assert "npm, which is not on PATH" in refusal(tmp_path / "site", env={"PATH": ""})
    assert not (tmp_path / "site").exists()
    monkeypatch.setattr(pins, "PYODIDE_FILES", {})
    monkeypatch.setitem(sys.modules, "pip", None)
    monkeypatch.setenv("PATH", "")
    with pytest.raises(BadInput, match="pip, which is missing"):
        pins.fetch_runtime(tmp_path, print)


@pytest.mark.skipif(sys.platform == "win32", reason="its npm is a shell script")
@pytest.mark.parametrize(
    ("script", "message"),
    [
        ("echo 'E404 Not found' >&2; exit 1", "npm could not fetch(.|\n)*E404 Not found"),
        ('for to; do :; done; echo other > "$to/pyodide.mjs"', "pyodide.mjs lacks its pinned hash"),
    ],
)
def test_what_npm_fails_to_fetch_or_alters_is_not_kept(tmp_path, home, script, message):
    (tmp_path / "npm").write_text(f"#!/bin/sh\n{script}\n")
    (tmp_path / "npm").chmod(0o755)
    assert re.search(message, refusal(tmp_path / "site", env={"PATH": str(tmp_path)}))
    assert not list(home.iterdir())


def test_a_folder_that_holds_something_else_is_left_as_it_is(tmp_path):
    (tmp_path / "index.html").write_bytes(b"Mine.")
    assert "something other than a tablekit site" in refusal(tmp_path, env={"PATH": ""})
    assert "is a file" in refusal(tmp_path / "index.html", env={"PATH": ""})
    assert contents(tmp_path) == {"index.html": b"Mine."}


def test_a_newer_site_replaces_the_older_and_nothing_else(tmp_path):
    (tmp_path / "beside.txt").write_bytes(b"Mine.")
    site = tmp_path / "site"
    write_folder(site, {"app/1/a/page.js": b"1", "index.html": b"1"})
    (site / "CNAME").write_bytes(b"Mine.")
    listed = json.loads((site / INVENTORY).read_bytes())
    (site / INVENTORY).write_text(json.dumps([*listed, "../beside.txt"]))
    write_folder(site, {"app/2/page.js": b"2", "index.html": b"2"})
    assert contents(site) == {"app/2/page.js": b"2", "index.html": b"2", "CNAME": b"Mine."}
    assert not (site / "app/1").exists()
    assert (tmp_path / "beside.txt").exists()
    with pytest.raises(BadInput, match="CNAME is not the site's own"):
        write_folder(site, {"index.html": b"3", "CNAME": b"3"})
    assert (site / "index.html").read_bytes() == b"2"
