"""What every test gets: no network, a data folder of its own, and seeded Hypothesis."""

import os
import tomllib
from importlib import import_module

import pytest
from hypothesis import HealthCheck, settings

from tests.support import ROOT, as_installed

SHARED = ROOT.parent / "shared"

pytest_plugins = ["tests.browser", "tests.static_site"]

# Set at import as well as for each test, so that fixtures of any scope are covered.
os.environ["TABLEKIT_OFFLINE"] = "1"

settings.register_profile(
    "tablekit",
    derandomize=True,
    deadline=None,
    database=None,
    max_examples=40,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("tablekit")


@pytest.fixture(autouse=True, scope="session")
def _never_the_real_home(tmp_path_factory):
    os.environ["TABLEKIT_HOME"] = str(tmp_path_factory.mktemp("home"))


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """The data folder of this test."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("TABLEKIT_HOME", str(folder))
    monkeypatch.setenv("TABLEKIT_OFFLINE", "1")
    return folder


@pytest.fixture(scope="session")
def shared():
    """Other people's decks and card data, which are kept beside the project and not in it."""
    if not SHARED.is_dir():
        pytest.skip("needs other people's decks and card data in ../shared")
    return SHARED


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    """CI has all that the tests need, but perhaps for `../shared`. With that, none may skip."""
    report = yield
    in_ci = os.environ.get("TABLEKIT_REQUIRE_BROWSER") == "1"
    if report.skipped and in_ci and SHARED.is_dir() and not hasattr(report, "wasxfail"):
        report.outcome, report.longrepr = "failed", f"No test may skip here. {report.longrepr[2]}"
    return report


@pytest.fixture
def install(tmp_path_factory, monkeypatch):
    """`install(name="module:PLUGIN")` registers games as pip would, here and for subprocesses."""
    from tablekit.input.plugins import installed

    def register(*folders, **games):
        site = tmp_path_factory.mktemp("site")
        as_installed(site, **games)
        for folder in (site, *folders):
            monkeypatch.syspath_prepend(folder)
            monkeypatch.setenv("PYTHONPATH", str(folder), prepend=os.pathsep)
        installed.cache_clear()

    yield register
    installed.cache_clear()


def _example(name, install):
    """An example game's module, installed by the entry point that its package declares."""
    folder = ROOT / "examples" / name
    project = tomllib.loads((folder / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    install(folder, **project["entry-points"]["tablekit.games"])
    return import_module(name)


@pytest.fixture
def tictactoe(install):
    return _example("tictactoe", install)


@pytest.fixture
def crazy_eights(install):
    return _example("crazy_eights", install)


@pytest.fixture
def pig(install):
    """Installs the small dice game that the core is tested with."""
    install(ROOT, pig="tests.core.pig:PLUGIN")
