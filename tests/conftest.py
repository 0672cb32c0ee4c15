"""What every test gets: no network, a data folder of its own, and seeded Hypothesis."""

import os
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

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
    folder = Path(__file__).resolve().parents[2] / "shared"
    if not folder.is_dir():
        pytest.skip("needs other people's decks and card data in ../shared")
    return folder
