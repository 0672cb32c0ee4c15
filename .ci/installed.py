"""Install the wheel as a user would, outside the checkout, and play every game from it.

`python .ci/installed.py SOURCE` tries another source, such as `git+file://localhost/PATH`.
"""

import json
import os
import re
import subprocess
import sys
import venv
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import urljoin
from urllib.request import ProxyHandler, build_opener

ROOT = Path(__file__).resolve().parents[1]
GAMES = {
    "discord": (["discord", "play"], "m TS\nhint\n"),
    "horde": (["horde", "run"], "next\n" * 5),
    "tictactoe": (["tictactoe"], "mark 5\n"),
    "crazy_eights": (["crazy_eights", "--players", "3", "--bot", "north"], "log\n"),
}


def run(*command, typed=""):
    done = subprocess.run(command, input=typed, stdout=subprocess.PIPE, text=True, check=True)
    return done.stdout


def check_terminal(tablekit, arguments, typed):
    assert "Saved." in run(tablekit, *arguments, typed=typed)
    lines = run(tablekit, *arguments, "--json", "--seed", "1", typed=typed).splitlines()
    assert [json.loads(line)["ok"] for line in lines] == [True] * (typed.count("\n") + 1)


def check_browser(tablekit, name, arguments):
    """The page is served, with every file that the checkout has for it."""
    fetch = build_opener(ProxyHandler({})).open
    command = [tablekit, *arguments, "--web", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            url = next(found for line in server.stdout if (found := re.search(r"http\S+", line)))[0]
            assert b"<main" in fetch(url).read()
            for route, folder in (
                ("/static/", ROOT / "src/tablekit/frontends/web/static"),
                (f"/games/{name}/", ROOT / f"src/tablekit_{name}/frontends/page"),
            ):
                for file in folder.rglob("*"):
                    if file.suffix in (".js", ".css", ".svg"):
                        address = urljoin(url, route + file.relative_to(folder).as_posix())
                        assert fetch(address).read() == file.read_bytes(), address
        finally:
            server.terminate()


def check_site(tablekit, folder):
    """The site has every game, and every file that the checkout has for the site itself."""
    cache = ROOT / ".runtime_cache"  # Where the tests leave it.
    run(tablekit, "site", folder, *(["--runtime", cache] if cache.exists() else []))
    assert {page.stem for page in folder.glob("play-*")} == {f"play-{name}" for name in GAMES}
    (app,) = folder.glob("app/*")
    source = ROOT / "src/tablekit/frontends/site"
    for file in (source / "static").rglob("*"):
        if file.suffix in (".js", ".css", ".png"):
            assert (app / file.relative_to(source)).read_bytes() == file.read_bytes(), file


def main(folder):
    os.chdir(folder)
    os.environ.update(TABLEKIT_HOME=str(folder / "home"), TABLEKIT_OFFLINE="1")
    if sys.argv[1:]:
        source = sys.argv[1]
    else:  # This builds the sdist, and then the wheel from the sdist.
        run(sys.executable, "-m", "build", "--outdir", "dist", ROOT)
        source = next((folder / "dist").glob("*.whl")).as_uri()
    venv.create("env", with_pip=True)
    scripts = folder / "env" / ("Scripts" if os.name == "nt" else "bin")
    examples = [ROOT / "examples" / name for name in ("tictactoe", "crazy_eights")]
    run(scripts / "pip", "install", "-q", f"tablekit[web] @ {source}", *examples)
    tablekit = scripts / "tablekit"
    for name, (arguments, typed) in GAMES.items():
        check_terminal(tablekit, arguments, typed)
        check_browser(tablekit, name, arguments)
    check_site(tablekit, folder / "site")
    decks = {deck["name"] for deck in json.loads(run(tablekit, "horde", "decks", "--json"))}
    assert decks == {each.stem for each in ROOT.glob("src/tablekit_horde/input/builtin/*.txt")}
    assert "labyrinth" in run(tablekit, "discord", "maps")
    print(f"Every game runs from {source}, in the terminal and over HTTP, and is in the site.")


if __name__ == "__main__":
    with TemporaryDirectory() as temporary:
        main(Path(temporary))
        os.chdir(ROOT)
