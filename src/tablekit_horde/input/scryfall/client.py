"""Scryfall's API: within its rate, with time-outs, and giving up at the first real failure."""

import json
import math
import os
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.metadata import version
from typing import IO, Any

import httpx

from tablekit_horde.input.scryfall import API, API_VARIABLE, Progress, lock_out
from tablekit_horde.input.scryfall.records import Record, is_token, slim, spelling_key

BATCH = 75
INTERVAL = 0.5  # Seconds between requests: Scryfall allows two a second.
PATIENCE = 4.0  # Seconds of silence before a request is given up.

_LARGEST_ANSWER = 20_000_000
_MOST_PAGES = 30


class Unavailable(Exception):
    """Scryfall gave no usable answer."""

    def __init__(self, cause: str) -> None:
        super().__init__(f"Scryfall {cause}.")


class Refused(Unavailable):
    """Scryfall would not take the request as it was put."""


class _Pace:
    """The rate holds for the whole process, which may load several decks at once."""

    def __init__(self) -> None:
        self.lock = threading.Lock()
        self.last = float("-inf")

    @contextmanager
    def turn(self) -> Iterator[None]:
        with self.lock:
            time.sleep(max(0, self.last + INTERVAL - time.monotonic()))
            try:
                yield
            finally:
                self.last = time.monotonic()


_PACE = _Pace()


def base_url() -> str:
    """Scryfall's address, or the stand-in that `TABLEKIT_SCRYFALL_URL` names."""
    return (os.environ.get(API_VARIABLE) or API).rstrip("/")


class Client:
    """Every method raises `Unavailable` if it gets no usable answer."""

    def __init__(self) -> None:
        self._base = base_url()
        headers = {"User-Agent": f"tablekit/{version('tablekit')}", "Accept": "application/json"}
        try:
            self._http = httpx.Client(
                headers=headers, timeout=PATIENCE, follow_redirects=True, transport=_transport()
            )
        except (ImportError, OSError, ValueError, httpx.InvalidURL) as error:
            raise Unavailable(
                f"cannot be reached with these proxy or TLS settings: {error}"
            ) from None

    def close(self) -> None:
        """Close the connections."""
        self._http.close()

    def cards(self, names: list[str]) -> list[Record]:
        """What is found of up to `BATCH` names of single faces, in no particular order."""
        body = {"identifiers": [{"name": name} for name in names]}
        return _records(self._ask("POST", f"{self._base}/cards/collection", json=body))

    def tokens(self, name: str) -> list[Record]:
        """Every token of that name."""
        exact = name.replace('"', "").replace("\\", "")
        query = {"q": f'!"{exact}" type:token', "include_extras": "true"}
        page = self._ask("GET", f"{self._base}/cards/search", params=query, may_miss=True)
        found: list[Record] = []
        followed: set[str] = set()
        for _ in range(_MOST_PAGES):
            found += _records(page) if page else []
            if not page.get("has_more"):
                return [record for record in found if is_token(record)]
            address = str(page.get("next_page"))
            if address in followed or not address.startswith(f"{self._base}/"):
                break
            followed.add(address)
            page = self._ask("GET", address)
        raise Unavailable("sent pages that do not end")

    def suggestion(self, name: str) -> str:
        """The name that Scryfall takes for a misspelt one, which may be wrong; else nothing."""
        card = self._ask("GET", f"{self._base}/cards/named", params={"fuzzy": name}, may_miss=True)
        near: str = (slim(card) or {}).get("name", "")
        return "" if spelling_key(near) == spelling_key(name) else near

    def download_bulk(self, file: IO[bytes], progress: Progress) -> None:
        """Write the bulk file of one printing of every card and token to `file`."""
        about = self._ask("GET", f"{self._base}/bulk-data/oracle_cards")
        address, size = about.get("jsonl_download_uri"), about.get("compressed_size")
        if not isinstance(address, str):
            raise Unavailable("did not say where its bulk file is")
        with self._open(
            "GET", address, headers={"Accept": "*/*"}, timeout=5 * PATIENCE
        ) as response:
            _check(response)
            # Raw, so that a gzip stays one, and the importer bounds what it unpacks.
            for chunk in response.iter_raw():
                file.write(chunk)
                done = response.num_bytes_downloaded
                progress("Downloading cards", done, size if isinstance(size, int) else 0)

    def _ask(self, method: str, url: str, *, may_miss: bool = False, **request: Any) -> Record:
        body = bytearray()
        with _PACE.turn(), self._open(method, url, **request) as response:
            if may_miss and response.status_code == httpx.codes.NOT_FOUND:
                return {}
            _check(response)
            deadline = time.monotonic() + 2 * PATIENCE
            for chunk in response.iter_bytes():
                body += chunk
                if len(body) > _LARGEST_ANSWER or time.monotonic() > deadline:
                    raise Unavailable("did not finish its answer in time")
        try:
            answer = json.loads(body)
        except (ValueError, RecursionError):
            answer = None
        if not isinstance(answer, dict):
            raise Unavailable("sent an answer that cannot be read")
        return answer

    @contextmanager
    def _open(self, method: str, url: str, **request: Any) -> Iterator[httpx.Response]:
        self._keep_pause()
        try:
            with self._http.stream(method, url, **request) as response:
                if response.status_code == httpx.codes.TOO_MANY_REQUESTS:
                    lock_out.begin(self._base, response.headers.get("Retry-After", ""))
                    self._keep_pause()
                yield response
        except httpx.TimeoutException:
            raise Unavailable("did not answer in time") from None
        except (httpx.RemoteProtocolError, httpx.ReadError, httpx.DecodingError):
            raise Unavailable("broke off its answer") from None
        except (httpx.HTTPError, httpx.InvalidURL, UnicodeError):
            raise Unavailable("cannot be reached") from None

    def _keep_pause(self) -> None:
        if left := math.ceil(lock_out.seconds_left(self._base)):
            raise Unavailable(f"asks for a pause (429), which ends in {left} s")


def _transport() -> httpx.BaseTransport | None:
    if sys.platform == "emscripten":
        from tablekit_horde.input.scryfall.browser import BrowserTransport

        return BrowserTransport()
    return None


def _check(response: httpx.Response) -> None:
    status = response.status_code
    if status == httpx.codes.BAD_REQUEST:
        raise Refused("refused the request (400)")
    if status != httpx.codes.OK:
        raise Unavailable(f"answered with an error ({status})")


def _records(answer: Record) -> list[Record]:
    data = answer.get("data")
    if not isinstance(data, list):
        raise Unavailable("sent an answer that cannot be read")
    return [record for card in data if (record := slim(card))]
