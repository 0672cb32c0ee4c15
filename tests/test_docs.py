"""The manual is true: its Python runs, its links lead somewhere, and its commands exist."""

import re
import runpy
import shlex
import subprocess
import sys
from importlib import import_module

import pytest

from tablekit import Match
from tablekit_horde import Horde, Rules
from tests.promises.surface import PACKAGES, commands
from tests.support import ROOT, replies, tablekit

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def blocks(page, language):
    text = page.read_text(encoding="utf-8")
    return re.findall(rf"^```(?:{language})\n(.*?)^```", text, re.DOTALL | re.MULTILINE)


@pytest.mark.parametrize("page", [p for p in PAGES if blocks(p, "python")], ids=lambda p: p.name)
def test_a_pages_python_runs(page, tmp_path, monkeypatch, tictactoe, crazy_eights):
    script = tmp_path / "page.py"
    script.write_text("\n".join(blocks(page, "python")), encoding="utf-8")
    monkeypatch.chdir(ROOT)
    assert runpy.run_path(str(script), run_name="__main__")


@pytest.mark.parametrize("script", sorted((ROOT / "examples").glob("*.py")), ids=lambda p: p.name)
def test_an_example_runs_from_any_folder(script, tmp_path):
    done = subprocess.run([sys.executable, script], capture_output=True, cwd=tmp_path)
    assert (done.returncode, done.stderr) == (0, b"")
    assert done.stdout


@each_page
def test_links_lead_to_files_and_headings(page):
    for target in re.findall(r"\]\((?!https?:)([^)\s]+)\)", page.read_text(encoding="utf-8")):
        name, _, anchor = target.partition("#")
        file = page.parent / name if name else page
        assert file.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", file.read_text(encoding="utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings]


@each_page
def test_shell_examples_use_commands_and_flags_that_exist(page, tictactoe):
    known = set(commands(["discord", "horde"]))
    for line in "".join(blocks(page, "sh")).splitlines():
        words = shlex.split(line, comments=True)
        if words[:1] == ["tablekit"] and words[1] not in ("tictactoe", "crazy_eights"):
            starts = (" ".join(words[:length]) for length in (4, 3, 2, 1))
            name = next(start for start in starts if start in known and " -" not in start)
            assert name != "tablekit" or words[1].startswith("-"), line
            assert {f"{name} {word}" for word in words if word.startswith("--")} <= known, line


@pytest.mark.parametrize("package", PACKAGES)
def test_each_public_name_has_a_docstring_and_an_entry_in_the_reference(package):
    reference = (ROOT / "docs" / "reference.md").read_text(encoding="utf-8")
    section = reference.split(f"## `{package}`\n")[1].split("\n## ")[0]
    module = import_module(package)
    assert sorted(re.findall(r"^\| `(\w+)", section, re.MULTILINE)) == sorted(module.__all__)
    for name in module.__all__:
        # Dataclasses and named tuples make one up from their signature.
        assert not (getattr(module, name).__doc__ or f"{name}(").startswith(f"{name}("), name


def words_in_code(*pages):
    text = "".join((ROOT / "docs" / page).read_text(encoding="utf-8") for page in pages)
    return {word for span in re.findall(r"`([^`\n]+)`", text) for word in re.findall(r"\w+", span)}


def test_the_manual_names_each_verb_rule_option_and_key_of_the_hordes_view():
    verbs = {verb.words[0] for verb in Horde.verbs} - {"answer"}  # An answer needs no verb.
    assert (verbs | set(Rules.model_fields)) - words_in_code("horde.md", "survivors.md") == set()
    assert set(dict(Match(Horde()).view())) - words_in_code("library.md") == set()


def test_the_first_game_goes_as_the_manual_tells_it():
    page = ROOT / "docs" / "horde.md"
    lines = [line.split("  ")[0] for line in blocks(page, "text")[0].splitlines()]
    answers = replies(*blocks(page, "sh")[0].split()[1:], lines=lines)
    *_, wave, attack, blocked, taken, exiled, milled, undone, _ = (one["view"] for one in answers)
    assert [(p["count"], p["name"]) for p in wave["stack"]] == [
        (2, "Zombie"),
        (1, "Liliana's Reaver"),
    ]
    assert (attack["incoming"], blocked["incoming"], taken["life"]) == (8, 4, 56)
    assert "discards" in taken["instructions"][0]
    assert [pile["name"] for pile in exiled["exile"]] == ["Liliana's Reaver"]
    assert milled["library"] + 7 == undone["library"]


def test_the_tutorial_builds_the_example():
    folder = ROOT / "examples" / "tictactoe"
    source, project = (
        (folder / name).read_text(encoding="utf-8") for name in ("tictactoe.py", "pyproject.toml")
    )
    tutorial = ROOT / "docs" / "tutorial.md"
    assert "".join(blocks(tutorial, "python|py")[:5]).split() == source.split("\n", 1)[1].split()
    assert blocks(tutorial, "toml") == [project]
    assert (source + project).count("\n") <= 80


def test_the_tutorials_second_chapter_quotes_its_example():
    source = (ROOT / "examples" / "crazy_eights" / "crazy_eights.py").read_text(encoding="utf-8")
    quoted = blocks(ROOT / "docs" / "tutorial.md", "py")[1:]
    assert len(quoted) == 5
    assert [block for block in quoted if block not in source] == []


def test_the_example_plays_through_the_command_and_the_core_never_names_it(tictactoe):
    drawn = [f"mark {cell}" for cell in (1, 2, 3, 5, 4, 6, 8, 7, 9)]
    *_, last, undone = replies("tictactoe", lines=[*drawn, "undo"])
    assert (last["outcome"]["winner"], undone["outcome"]) == ("nobody", None)
    assert not [file for file in (ROOT / "src").rglob("*.py") if b"tictactoe" in file.read_bytes()]


def test_the_save_that_the_manual_shows_opens(tictactoe, tmp_path):
    (tmp_path / "save").write_text(blocks(ROOT / "docs" / "saves.md", "json")[0])
    assert replies("resume", tmp_path / "save", lines=["redo"])[1]["view"]["cells"] == "1234X6789"


def test_the_readmes_screens_are_real_and_ci_runs_its_test_command():
    readme = (ROOT / "README.md").read_text(encoding="utf-8")
    screens = re.findall(r"<!-- tablekit (.*?) -->\n```text\n(.*?)```", readme, re.DOTALL)
    assert len(screens) == 1
    for script, screen in screens:
        command, *lines = script.split("; ")
        output = tablekit(
            *command.split(), lines=lines, env={"COLUMNS": "80", "LINES": "24"}
        ).stdout
        assert screen in "".join(f"{line.rstrip()}\n" for line in output.splitlines())
    assert blocks(ROOT / "README.md", "sh")[1] in (ROOT / ".ci" / "run").read_text(encoding="utf-8")
