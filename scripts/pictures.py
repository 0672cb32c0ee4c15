"""Retake the manual's pictures. It needs the `test` extra and Chromium.

The data folder is empty and the games are offline, so no card's printed text or art is shown.
"""

import os
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

ROOT = Path(__file__).resolve().parents[1]
sys.path.insert(0, str(ROOT))

from tests.browser import CHROMIUM_FLAGS, Server, button, find_chromium, settle, tap  # noqa: E402

HORDE = ("horde", "run", "--players", 3, "--seed", 146)
TO_AN_ATTACK = ["cast blood artist", "cast soul warden", *["next"] * 7, "block 2 zombie with 3/3"]
MAZE = ("discord", "play", "--map", "thicket", "--seed", 3)
TO_A_HINT = ["m TS", "m FS", "m RA"]

# Each picture's game, the commands played, a button to tap, the window and its pixels to one.
PICTURES = {
    "horde": (HORDE, TO_AN_ATTACK, None, (1024, 768), 1),
    "phone": (HORDE, TO_AN_ATTACK, None, (390, 844), 2),
    "discord": (MAZE, TO_A_HINT, "Hint", (1024, 768), 1),
}


def main():
    with TemporaryDirectory() as home, sync_playwright() as playwright:
        os.environ.update(TABLEKIT_HOME=home, TABLEKIT_OFFLINE="1")
        browser = playwright.chromium.launch(executable_path=find_chromium(), args=CHROMIUM_FLAGS)
        for name, (game, lines, tapped, (width, height), scale) in PICTURES.items():
            server = Server(*game, "--web", "--no-save")
            try:
                server.play(*lines)
                size = {"width": width, "height": height}
                page = browser.new_page(viewport=size, device_scale_factor=scale)
                page.goto(server.url)
                settle(page)
                if tapped:
                    tap(button(page, tapped))
                page.screenshot(path=ROOT / f"docs/images/{name}.png", animations="disabled")
            finally:
                server.close()


if __name__ == "__main__":
    main()
