"""Made-up cards in Scryfall's form, and a loopback server that keeps to Scryfall's contract."""

import gzip
import json
import re
import threading
import time
from base64 import b64decode
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qs, urlencode, urlsplit

from tablekit_horde.input.scryfall import bulk
from tablekit_horde.rules.names import name_key

_PICTURE = b64decode(  # 5 by 7, and black.
    "iVBORw0KGgoAAAANSUhEUgAAAAUAAAAHAQAAAADo3LpDAAAAC0lEQVR42mNgQAYAAA4AATo1BFYAAAAASUVORK5CYII="
)


def card(name, size="2/2", type_line="Creature — Horror", **fields):
    power, _, toughness = size.partition("/")
    sized = {"power": power, "toughness": toughness} if size else {}
    record = {"object": "card", "name": name, "layout": "normal", "type_line": type_line}
    return {**record, "colors": ["B"], "oracle_text": "", **sized, **fields}


def token(name, size, **fields):
    return card(name, size, f"Token Creature — {name}", layout="token", **fields)


def two_faced(front, back, layout="transform"):
    name = f"{front['name']} // {back['name']}"
    return {"object": "card", "name": name, "layout": layout, "card_faces": [front, back]}


CARDS = [
    card("Fen Lurker", "3/2", oracle_text="Menace"),
    card("Ûl-Orsk's Herald"),
    card("Orsk, the Drowned", "5/5"),
    card("Grey Trader of Fens"),
    card("Call the Marsh", "", "Sorcery"),
    card("Mire Elf", "1/2"),
    card("Death Baron", image_uris={"normal": "https://img.example/baron.jpg"}, oracle_text="Hi."),
    two_faced(card("Bog Squire", "1/1"), card("Bog Knight", "4/4")),
    two_faced(card("Wisp", "", "Instant"), card("Will", "", "Instant"), "split"),
    token("Mire Elf", "1/1"),
    token("Wisp", "1/1"),
    token("Mudling", "*/*", set="tbog", collector_number="1"),
    token("Mudling", "3/3", oracle_text="Trample", set="tfen", collector_number="2", id="abc"),
    token("Mudling", "3/3", colors=["G"], oracle_text="Flying"),
    token("Mudling", "1/1", set="tmud", collector_number="3"),
    token("Zombie", "2/2", image_uris={"normal": "https://img.example/zombie.jpg"}),
    token("Zombie", "1/1", colors=["W"]),
    two_faced(token("Newt", "1/1"), token("Toad", "0/3"), "double_faced_token"),
]


def json_lines(cards):
    return "".join(f"{json.dumps(each)}\n" for each in cards).encode()


def fill_store(folder, cards=CARDS):
    """Import `cards` into this test's store."""
    file = folder / "bulk.jsonl"
    file.write_bytes(json_lines(cards))
    return bulk.import_file(file)


class Scryfall(ThreadingHTTPServer):
    """`troubles` are met one a request; `None` among them is a good answer."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.cards = list(CARDS)
        self.troubles = []
        self.requests = []  # The time, path and body of each.
        self.page = 175
        self.closing = threading.Event()
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def stop(self):
        self.closing.set()
        self.shutdown()
        self.server_close()

    def paths(self):
        return [urlsplit(path).path for _, path, _ in self.requests]

    def named(self, name, *, tokens):
        return [
            each
            for each in self.cards
            if ("token" in each["layout"]) == tokens
            if name_key(name) in map(name_key, each["name"].split(" // "))
        ]

    def answer(self, path, body):
        url = urlsplit(path)
        query = {key: values[0] for key, values in parse_qs(url.query).items()}
        if url.path == "/cards/collection":
            return self.collection(json.loads(body)["identifiers"])
        if url.path == "/cards/search":
            return self.search(query)
        if url.path == "/cards/named":
            near = [each for each in self.cards if each["name"][:6] == query["fuzzy"][:6]]
            return (200, near[0]) if near else _error(404)
        if url.path == "/picture.png":
            return 200, _PICTURE
        if url.path == "/bulk-data/oracle_cards":
            return 200, {"jsonl_download_uri": f"{self.url}/file.gz", "compressed_size": 1000}
        return 200, gzip.compress(json_lines(self.cards))

    def collection(self, identifiers):
        if not 0 < len(identifiers) <= 75 or any("%" in each["name"] for each in identifiers):
            return _error(400)
        found = [(each, self.named(each["name"], tokens=False)) for each in identifiers]
        data = [cards[0] for _, cards in reversed(found) if cards]  # Never in the order asked.
        return 200, {"data": data, "not_found": [each for each, cards in found if not cards]}

    def search(self, query):
        name = re.fullmatch(r'!"(.*)" type:token', query["q"])[1]
        found = self.named(name, tokens=True) if query.get("include_extras") == "true" else []
        start = int(query.get("start", 0))
        end = start + self.page
        page = {"data": found[start:end], "has_more": end < len(found)}
        page["next_page"] = f"{self.url}/cards/search?{urlencode({**query, 'start': end})}"
        return (200, page) if found else _error(404)


def _error(status):
    return status, {"object": "error", "status": status, "code": "x", "details": "No."}


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        server = self.server
        request = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        server.requests.append((time.monotonic(), self.path, request))
        trouble = server.troubles.pop(0) if server.troubles else None
        if trouble == "stall":
            server.closing.wait(30)
            return
        status, body = server.answer(self.path, request)
        agent = r"Mozilla/" if self.headers["Origin"] else r"tablekit/\d"  # A page's, or our own.
        if not (self.headers["Accept"] and re.match(agent, self.headers["User-Agent"])):
            status, body = _error(403)
        if trouble and trouble[0].isdigit():
            status, body = _error(int(trouble[:3]))
        body = {"html": b"<html>", "no data": b"{}"}.get(trouble, body)
        body = body if isinstance(body, bytes) else json.dumps(body).encode()
        self.send_response(status)
        if trouble and trouble.startswith("429 "):
            self.send_header("Retry-After", trouble[4:])
            self.send_header("Access-Control-Expose-Headers", "Retry-After")
        self.send_header("Access-Control-Allow-Origin", "*")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body[: len(body) // 2] if trouble == "cut" else body)

    do_POST = do_GET  # noqa: N815

    def do_OPTIONS(self):
        """A browser asks leave before it posts JSON."""
        self.send_response(204)
        self.send_header("Access-Control-Allow-Origin", "*")
        self.send_header("Access-Control-Allow-Headers", "Content-Type")
        self.end_headers()

    def log_message(self, *_):
        pass
