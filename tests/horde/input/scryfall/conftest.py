import pytest

from tablekit_horde.input.scryfall import client
from tests.horde.scryfall import Scryfall


@pytest.fixture
def scryfall(monkeypatch):
    """A stand-in for Scryfall, which the client may ask without its usual pauses."""
    server = Scryfall()
    monkeypatch.setenv("TABLEKIT_SCRYFALL_URL", server.url)
    monkeypatch.setenv("NO_PROXY", "127.0.0.1")
    monkeypatch.delenv("TABLEKIT_OFFLINE")
    monkeypatch.setattr(client, "INTERVAL", 0.001)
    yield server
    server.stop()
