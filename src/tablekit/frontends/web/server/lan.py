"""Inviting the room: this computer's address, the token, and the link as a QR code."""

import os
import re
import time
from collections.abc import Iterable
from contextlib import suppress
from ipaddress import IPv4Address
from pathlib import Path
from secrets import token_urlsafe
from typing import NamedTuple

import ifaddr
import segno

from tablekit.input.environment import data_folder

TOKEN_SECONDS = 12 * 3600
"""How long after its last use a token is used again, so that a restart shuts nobody out."""

_TOKEN = re.compile(r"[\w-]{22}", re.ASCII)
_VIRTUAL = re.compile(
    r"^(br-|docker|tailscale|tun|utun|veth|virbr|vmnet|wg|zt)|virtual|vpn", re.IGNORECASE
)


class Invitation(NamedTuple):
    host: str
    port: int
    token: str

    def link(self, path: str = "/") -> str:
        return f"http://{self.host}:{self.port}{path}?token={self.token}"


def room_addresses() -> list[str]:
    """This computer's addresses as the system lists them. Nothing is sent to find them."""
    return likeliest_first(
        (adapter.nice_name, address.ip)
        for adapter in ifaddr.get_adapters()
        for address in adapter.ips
        if isinstance(address.ip, str)  # IPv4: the server listens on nothing else.
    )


def likeliest_first(adapters: Iterable[tuple[str, str]]) -> list[str]:
    """Of each adapter's name and address, the addresses that a phone might reach."""
    ranked = [
        (bool(_VIRTUAL.search(name)), address.is_link_local, not text.startswith("192.168."), text)
        for name, text in adapters
        if not (address := IPv4Address(text)).is_loopback
    ]
    return [text for *_, text in sorted(ranked)]


def room_token() -> str:
    """The token that was in use a short while ago, or else a new one."""
    token = token_urlsafe(16)
    with suppress(OSError, ValueError):
        kept = _token_file().read_text("ascii")
        if _TOKEN.fullmatch(kept) and time.time() - _token_file().stat().st_mtime < TOKEN_SECONDS:
            token = kept
    keep_token(token)
    return token


def keep_token(token: str) -> None:
    """Note that a token is in use now. If that fails, a restart just needs a new link."""
    with suppress(OSError):
        data_folder().mkdir(parents=True, exist_ok=True)
        descriptor = os.open(_token_file(), os.O_WRONLY | os.O_CREAT | os.O_TRUNC, 0o600)
        with os.fdopen(descriptor, "w", encoding="ascii") as stream:
            stream.write(token)


def note_use() -> None:
    """The token ages from now, even if this server never gets to stop in good order."""
    with suppress(OSError):
        os.utime(_token_file())


def qr_image(link: str) -> str:
    """A `data:` address for an image."""
    return segno.make_qr(link).svg_data_uri(light="white", omitsize=True)


def qr_text(link: str, encoding: str) -> str:
    """The code for a terminal, its light squares drawn in ink, as suits a dark background."""
    rows = [[not dark for dark in row] for row in segno.make_qr(link).matrix_iter(border=2)]
    try:
        "▄▀█".encode(encoding)
    except UnicodeEncodeError:
        return "\n".join("".join("##" if light else "  " for light in row) for row in rows)
    rows.append([False] * len(rows))  # A line holds two rows, and their number is odd.
    return "\n".join(
        "".join(" ▄▀█"[2 * top + bottom] for top, bottom in zip(upper, lower, strict=True))
        for upper, lower in zip(rows[::2], rows[1::2], strict=True)
    )


def _token_file() -> Path:
    return data_folder() / "lan-token"
