"""How soon a tap in one browser shows in another, with 2 and with 20 devices connected.

Two devices are Chromium pages. The rest only read the event stream, since in a room each would
draw on a processor of its own; `--pages 20` makes all of them pages. Needs the `test` extra.
"""

import argparse
import os
import socket
import sys
import tempfile
from contextlib import ExitStack, closing
from pathlib import Path
from statistics import median, quantiles
from threading import Thread

from playwright.sync_api import sync_playwright

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))
from tests.browser import CHROMIUM_FLAGS, Server, find_chromium, settle

GAMES = {
    "Discord": (("discord", "play"), ["m TS"]),
    "Horde": (("horde", "run"), ["next"] * 3),
}
TAPS = 30
PAUSE = 800  # Milliseconds: a player's pace, which lets the last step's animation end.

# Pages on one computer share this clock.
NOW = "performance.timeOrigin + performance.now()"
NOTE_ARRIVALS = f"""window.EventSource = class extends EventSource {{
  constructor(address) {{
    super(address);
    this.addEventListener("message", () => {{ window.arrived = {NOW}; }});
  }}
}}"""
WATCH = f"""() => {{
  window.drawn = new Promise((resolve) => new MutationObserver((_, observer) => {{
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(() => resolve([arrived, {NOW}])));
  }}).observe(document.body, {{ attributeFilter: ["data-revision"] }}));
}}"""
TAP = f"""(name) => {{
  const time = {NOW};
  document.querySelector(`header [aria-label=${{name}}]`).click();
  return time;
}}"""


def listen(server):
    """A device that reads the event stream and draws nothing."""
    device = socket.create_connection(("127.0.0.1", server.port))
    device.sendall(f"GET {server.home}/events HTTP/1.1\r\nHost: 127.0.0.1\r\n\r\n".encode())
    assert device.recv(12) == b"HTTP/1.1 200"

    def drain():
        with device:
            while device.recv(1 << 16):
                pass

    Thread(target=drain, daemon=True).start()


def delays(server, pages):
    """Milliseconds from each tap in the first page until it reaches the last, and is painted."""
    found = []
    for index in range(TAPS):
        pages[-1].evaluate(WATCH)
        tapped = pages[0].evaluate(TAP, "Redo" if index % 2 else "Undo")
        found.append([time - tapped for time in pages[-1].evaluate("drawn")])
        for page in pages:
            page.wait_for_selector(f"body[data-revision='{server.state()['revision']}']")
        pages[0].wait_for_timeout(PAUSE)
    return list(zip(*found, strict=True))


def measure(browser, args, opening, page_count):
    with ExitStack() as stack:
        server = stack.enter_context(closing(Server(*args, "--seed", 7, "--web")))
        server.play(*opening)

        def open_page():
            page = stack.enter_context(browser.new_page(viewport={"width": 1024, "height": 768}))
            page.add_init_script(NOTE_ARRIVALS)
            page.goto(server.url)
            settle(page)
            return page

        pages = [open_page(), open_page()]
        few = delays(server, pages)
        pages += [open_page() for _ in range(page_count - 2)]
        for _ in range(20 - page_count):
            listen(server)
        return few, delays(server, pages)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pages", type=int, choices=range(2, 21), default=2, metavar="N")
    page_count = parser.parse_args().pages
    if not find_chromium():
        sys.exit("This benchmark needs Chromium on PATH.")
    with tempfile.TemporaryDirectory() as home, sync_playwright() as playwright:
        os.environ.update(TABLEKIT_HOME=home, TABLEKIT_OFFLINE="1")
        browser = playwright.chromium.launch(executable_path=find_chromium(), args=CHROMIUM_FLAGS)
        for name, (args, opening) in GAMES.items():
            times = measure(browser, args, opening, page_count)
            for stage, few, many in zip(("arrived", "painted"), *times, strict=True):
                print(
                    f"{name}, {stage}: median {median(few):.0f} ms with 2 connected, "
                    f"{median(many):.0f} ms with 20 ({median(many) / median(few):.2f}x), "
                    f"95% within {quantiles(many, n=20)[-1]:.0f} ms"
                )


if __name__ == "__main__":
    main()
