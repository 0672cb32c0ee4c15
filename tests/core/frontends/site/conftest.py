from pathlib import Path

import pytest


@pytest.fixture
def tally(install):
    """Installs a stranger's game."""
    install(Path(__file__).parent / "stranger", tally="tally:PLUGIN")
