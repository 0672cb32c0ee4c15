"""What people offer as a deck that is none, and what to tell them."""

import re

from tablekit import BadInput

_URL = re.compile(r"\s*(https?:/+|www\.)?([\w.-]{1,200}\.[a-z]{2,10})(/\S*)?\s*", re.I)
_PAGE = re.compile(r"<(?:!doctype html|html|head|body)[\s>]", re.I)
_STARTS_AS_PAGE = re.compile(r"\s*(?:<|From: <Saved by|MIME-Version:)")
_COPY = "Copy the list from it into a text file."
_OTHER_KINDS = (
    (re.compile(r"%PDF-"), f"a PDF. {_COPY}"),
    (re.compile(r"\{\\rtf"), "rich text (RTF). Save it as plain text."),
    (re.compile(r"\[InternetShortcut\]"), f"a link to a web page. {_COPY}"),
)
_BINARY_KINDS = (
    (b"%PDF-", f"a PDF. {_COPY}"),
    (b"PK\x03\x04", "a binary file: a spreadsheet, document or archive. Save it as CSV or text."),
    (b"\xd0\xcf\x11\xe0", "a binary file: a spreadsheet or document. Save it as CSV or text."),
    (b"\x1f\x8b", "a compressed binary file. Unpack it first."),
)
_EXPORTS = {
    "moxfield.com": "On Moxfield, choose Export",
    "archidekt.com": "On Archidekt, choose Export deck, as text",
    "tappedout.net": "On TappedOut, choose Download / Export, as text or CSV",
    "deckstats.net": "On Deckstats, choose Export, as a .dec or text file",
    "mtggoldfish.com": "On MTGGoldfish, choose Download, as a text file",
    "scryfall.com": "On Scryfall, download the deck as text or CSV",
    "manabox.app": "In ManaBox, share the deck as text or CSV",
    "deckbox.org": "On Deckbox, choose Export",
    "aetherhub.com": "On AetherHub, choose Export",
    "cubecobra.com": "On Cube Cobra, choose Export, as CSV",
}


def check_address(text: str) -> None:
    """Raise `BadInput`, with how to export from that site, if `text` is a web address."""
    if not (found := _URL.fullmatch(text)):
        return
    scheme, host, path = found.groups()
    site = ".".join(host.lower().split(".")[-2:])
    # Without a scheme, "my.decks/zombies.txt" is more likely a file.
    if scheme or (path and site in _EXPORTS):
        how = _EXPORTS.get(site, f"On {host}, export or copy the list as text")
        raise BadInput(
            f"That is a URL, and decks are not fetched from web sites. {how}, "
            "and give that file instead."
        )


def check_bytes(data: bytes, name: str) -> None:
    """Raise `BadInput` if `data` begins as a well-known kind of binary file does."""
    for start, kind in _BINARY_KINDS:
        if data.startswith(start):
            raise BadInput(f"{name} is {kind}")


def check_text(text: str, name: str) -> None:
    """Raise `BadInput` if `text` is plainly not a deck list."""
    if not text.strip():
        raise BadInput(f"{name} is empty.")
    check_address(text)
    if _STARTS_AS_PAGE.match(text) and _PAGE.search(text, 0, 10_000):
        raise BadInput(
            f"{name} is a saved web page (HTML), not a deck list. "
            "Use the site's Export, or copy the list into a text file."
        )
    for start, kind in _OTHER_KINDS:
        if start.match(text):
            raise BadInput(f"{name} is {kind}")
