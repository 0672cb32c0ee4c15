"""Every scene of the JSON files here, with real cards in the older wording and in the newer."""

import json
from pathlib import Path

import pytest

from tablekit_horde.input.scryfall.bulk import import_file
from tests.horde.scenes.playing import play

SCENES = [
    pytest.param(scene, id=f"{path.stem}: {scene['name']}")
    for path in sorted(Path(__file__).parent.glob("*.json"))
    for scene in json.loads(path.read_text(encoding="utf-8"))
]


@pytest.fixture(scope="session", params=["oracle-cards", "oracle-cards-2026"])
def home_with_cards(request, shared, tmp_path_factory):
    folder = tmp_path_factory.mktemp("cards")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TABLEKIT_HOME", str(folder))
        import_file(shared / "cards" / f"{request.param}.jsonl.gz")
    return folder


@pytest.mark.parametrize("scene", SCENES)
def test_scene(scene, home_with_cards, monkeypatch, tmp_path):
    monkeypatch.setenv("TABLEKIT_HOME", str(home_with_cards))
    play(scene, tmp_path)
