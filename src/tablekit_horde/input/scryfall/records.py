"""Scryfall's card objects, cut down to the fields that a game needs."""

from collections.abc import Mapping
from typing import Any

from tablekit.input import printable
from tablekit_horde.rules.names import name_key

Record = dict[str, Any]

_TEXTS = (
    *("id", "name", "layout", "mana_cost", "type_line", "oracle_text", "power", "toughness"),
    *("loyalty", "defense", "set", "collector_number", "rarity", "artist"),
    *("oracle_id", "flavor_name"),
)
# The best first. `normal` is what `jpeg` was called until 2027.
_PICTURES = ("grid", "jpeg", "normal")
_LISTS = ("colors", "color_indicator", "keywords")
_UNPLAYABLE = ("art_series", "front_card")
_TOKEN_LAYOUTS = ("token", "double_faced_token")
_LONGEST_NAME = 200


def slim(card: object) -> Record | None:
    """The record of a playable card, in which every field has its type; else `None`."""
    if not isinstance(card, dict) or card.get("object", "card") != "card":
        return None
    record = _slim_face(card)
    faces = card.get("card_faces")
    if isinstance(faces, list):
        named = [_slim_face(face) for face in faces if isinstance(face, dict)]
        if named := [face for face in named if face.get("name")]:
            record["card_faces"] = named
    if parts := _slim_parts(card):
        record["all_parts"] = parts
    typed = "type_line" in record or "card_faces" in record
    if not (typed and 0 < len(record.get("name", "")) <= _LONGEST_NAME):
        return None
    return None if record.get("layout") in _UNPLAYABLE else record


def _slim_face(face: Record) -> Record:
    record: Record = {}
    for field in _TEXTS:
        if isinstance(value := face.get(field), str):
            record[field] = value if value.isprintable() else printable(value)
    if "name" in record:
        record["name"] = " ".join(record["name"].split())
    for field in _LISTS:
        if isinstance(value := face.get(field), list):
            record[field] = [printable(item) for item in value if isinstance(item, str)]
    if isinstance(value := face.get("cmc"), int | float):
        record["cmc"] = value
    if picture := picture_of(face):
        record["image_uris"] = {_PICTURES[0]: picture}
    return record


def _slim_parts(card: Record) -> list[Record]:
    """The tokens that a card makes, and the cards that it melds with and into."""
    parts = card.get("all_parts")
    return [
        {**_slim_face(part), "component": part["component"]}
        for part in (parts if isinstance(parts, list) else ())
        if isinstance(part, dict) and part.get("component") in ("token", "meld_part", "meld_result")
    ]


def picture_of(face: Mapping[str, Any]) -> str | None:
    """The address of the whole card's picture, under whichever name Scryfall gave it."""
    images = face.get("image_uris")
    addresses = map(images.get, _PICTURES) if isinstance(images, Mapping) else ()
    return next((printable(each) for each in addresses if each and isinstance(each, str)), None)


def is_token(record: Record) -> bool:
    """Whether the record is of a token."""
    return record.get("layout") in _TOKEN_LAYOUTS or record.get("type_line", "").startswith("Token")


def spelling_key(name: str) -> str:
    """What a name is filed under: its `name_key` without spaces, so "Plaguewind" is found."""
    return name_key(name).replace(" ", "")


def names_of(record: Record) -> list[str]:
    """The record's whole name, then each face's."""
    name: str = record["name"]
    return [name, *name.split(" // ")] if " // " in name else [name]


def flavor_names_of(record: Record) -> list[str]:
    """What this printing calls the card instead, as one of Zilortha's says Godzilla."""
    faces = (record, *record.get("card_faces", ()))
    return [name for face in faces if (name := face.get("flavor_name", "")[:_LONGEST_NAME])]


def face_of(record: Record, name: str) -> Record:
    """A two-faced token's face of that name, or its front, as a token in its own right."""
    faces: list[Record] = record.get("card_faces", [])
    if not faces:
        return record
    key = spelling_key(name)
    face = next((face for face in faces if spelling_key(face["name"]) == key), faces[0])
    printing: Record = {
        field: record[field] for field in ("id", "set", "collector_number") if field in record
    }
    return {**face, **printing, "layout": "token"}


def printed_side(record: Record) -> dict[str, str | None]:
    """The `text` and `art` of a `Card`, which the card book may not hold."""
    front = {**record, **record.get("card_faces", [{}])[0]}
    return {
        "text": front.get("oracle_text") or None,
        "art": picture_of(front),
    }
