import pytest

from tests.support import ROOT


@pytest.fixture
def roster(install):
    """Installs a small game that has a page and a start form."""
    install(ROOT, roster="tests.core.frontends.web.roster.plugin:PLUGIN")
