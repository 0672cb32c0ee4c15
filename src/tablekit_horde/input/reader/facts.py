"""A card from Scryfall's fields, any of which may be missing or of the wrong kind."""

import re
from collections.abc import Mapping
from functools import partial
from typing import Any, get_args

from tablekit.input import printable
from tablekit_horde.input.reader.grammar.actions.held import with_what_it_holds
from tablekit_horde.input.reader.hosts import read_with_host
from tablekit_horde.input.reader.lines import read_text
from tablekit_horde.input.reader.own import finished, with_modes
from tablekit_horde.input.reader.scene import FOR_SURVIVORS, Abilities, Scene
from tablekit_horde.input.reader.wording import own_names
from tablekit_horde.input.scryfall.records import picture_of
from tablekit_horde.rules.cards import (
    RARITIES,
    Amount,
    Ask,
    Card,
    Cards,
    CardType,
    Counters,
    Move,
    Recast,
    Reminder,
    Trigger,
    token_card,
)
from tablekit_horde.rules.cards.activation import turns_itself
from tablekit_horde.rules.cards.base import unchecked
from tablekit_horde.rules.cards.trinkets import TRINKETS, trinket

_COLORS = {"W": "white", "U": "blue", "B": "black", "R": "red", "G": "green"}
_OLD_TYPES = {"tribal": "kindred", "summon": "creature", "interrupt": "instant"}
_SYMBOL = re.compile(r"\{([^{}]{1,9})\}")
_TURNING = ("ransform", "onvert", "isturb")  # With or without a capital.
_NUMBER = re.compile(r"-?[0-9]{1,9}")


def read_card(data: Mapping[str, Any], *, for_survivors: bool = False, back: bool = False) -> Card:
    """The card that Scryfall's `data` describes; of two faces, the front under both names.

    A line of its text is automated only if all of it is understood, and is otherwise a reminder.
    Nothing in `data` makes this raise. With `back`, it is the second face alone.
    """
    chair = FOR_SURVIVORS.set(for_survivors)
    try:
        card = _read(_back(data) if back else data)
        return card if back or for_survivors else _with_its_back(card, data)
    finally:
        FOR_SURVIVORS.reset(chair)


def _back(data: Mapping[str, Any]) -> Mapping[str, Any]:
    faces = data.get("card_faces")
    back = faces[1] if isinstance(faces, list) and faces[1:] else None
    return back if isinstance(back, Mapping) else data


def _with_its_back(card: Card, data: Mapping[str, Any]) -> Card:
    """A card that transforms, with the face that it turns to."""
    if card.token and card.name in TRINKETS and (plain := token_card(trinket(card.name))).back:
        return card.model_copy(update={"back": plain.back})
    turns = any(word in (card.text or "") for word in _TURNING) and turns_itself(card)
    if _back(data) is not data and (turns or data.get("layout") == "transform"):
        back = _read(_back(data))
        loyalty = back.loyalty or 0 if "planeswalker" in back.types else None
        back = back.model_copy(update={"mana_value": card.mana_value, "loyalty": loyalty})
        return card.model_copy(update={"back": back})
    lacking = ["Its other face is not known."] * (turns or "daybound" in card.keywords)
    lacking += ["Its loyalty is not known."] * ("planeswalker" in card.types and not card.loyalty)
    if not lacking:
        return card
    reminders = (*card.reminders, *(Reminder.model_construct(text=text) for text in lacking))
    return card.model_copy(update={"reminders": reminders, "loyalty": card.loyalty or None})


def _read(data: Mapping[str, Any]) -> Card:
    face = _front(data)
    name = _text(face, "name").partition(" // ")[0].strip()
    kinds, _, subtypes = _text(face, "type_line").partition(" // ")[0].partition("—")
    words = [_OLD_TYPES.get(word, word) for word in kinds.lower().split()]
    types = [word for word in dict.fromkeys(words) if word in get_args(CardType)]
    token = "token" in words or data.get("layout") in ("token", "double_faced_token")
    text, cost = _text(face, "oracle_text"), _text(face, "mana_cost").partition(" // ")[0]
    colors, rarity = _colors(face, cost, text), _text(data, "rarity")

    # A token's name is a creature type, and its text means that type by it.
    names = [] if token and name == subtypes.strip() else own_names(name, "legendary" in types)
    traits = frozenset([*types, *subtypes.title().split(), *colors])
    scene = Scene(
        traits, x="x" if "{X}" in cost else None, cost=cost, for_survivors=FOR_SURVIVORS.get()
    )
    scene = scene._replace(your_turn=scene.is_spell)
    if FOR_SURVIVORS.get():
        scene = scene._replace(your_turn=False, x="x")
        has = read_text(with_modes(text), names, scene) if types else Abilities()
        has = finished(has, scene, text, cost, (_text(face, "power"), _text(face, "toughness")))
    else:
        with unchecked():
            read = partial(read_with_host, text, names)
            has = with_what_it_holds(read, text, scene) if types else Abilities()
            has = has.joined(_aftermath(data, scene))
            has = (
                _sized(has, face)
                if "creature" in types or "Vehicle" in traits
                else has._replace(power=None, toughness=None)
            )
    loyalty = _text(face, "loyalty")
    return Card.model_validate(
        {
            "name": _text(data, "name").strip() or name or "Unnamed card",
            "types": types,
            "subtypes": subtypes.split(),
            "colors": colors,
            "mana_value": _mana_value(face, cost),
            "mana_cost": "".join(f"{{{one}}}" for one in _SYMBOL.findall(cost)) or None,
            "token": token,
            # Only creatures, lands and tokens are ever printed without text.
            "known": bool(text or token or {"creature", "land"} & set(types)),
            "text": text or None,
            "art": picture_of(face),
            "rarity": rarity if rarity in RARITIES and not token else None,
            "loyalty": abs(int(loyalty)) if _NUMBER.fullmatch(loyalty) else None,
            "morph": None if FOR_SURVIVORS.get() else _morph(has),
            **has._asdict(),
        }
    )


def _morph(has: Abilities) -> str | None:
    words = (line.partition(" ")[0].lower() for line in has.unused if "{" in line[:11])
    return next((word for word in words if word in ("morph", "megamorph", "disguise")), None)


def _front(data: Mapping[str, Any]) -> Mapping[str, Any]:
    faces = data.get("card_faces")
    if not (isinstance(faces, list) and faces and isinstance(faces[0], Mapping)):
        return data
    # A split card's own colours are those of both halves.
    whole = {
        key: value
        for key, value in data.items()
        if key != "colors" or not faces[0].get("mana_cost")
    }
    return {**whole, **{key: value for key, value in faces[0].items() if value is not None}}


def _text(face: Mapping[str, Any], field: str) -> str:
    value = face.get(field)
    if type(value) is int and abs(value) < 10**9:
        return str(value)
    return printable(value.replace("\r\n", "\n")) if isinstance(value, str) else ""


def _colors(face: Mapping[str, Any], cost: str, text: str) -> list[str]:
    letters = face.get("colors")
    if re.search(r"^Devoid\b", text, re.MULTILINE):
        return []
    if not isinstance(letters, list):
        letters = list(cost)
    return [color for letter, color in _COLORS.items() if letter in letters]


def _mana_value(face: Mapping[str, Any], cost: str) -> int:
    value = face.get("cmc")
    if not cost and isinstance(value, int | float) and 0 <= value < 10**9:
        return int(value)
    symbols = [symbol.partition("/")[0] for symbol in _SYMBOL.findall(cost)]
    return sum(
        abs(int(symbol)) if _NUMBER.fullmatch(symbol) else symbol not in "XYZ" for symbol in symbols
    )


def _aftermath(data: Mapping[str, Any], scene: Scene) -> Abilities:
    """A second half, which is cast from the graveyard and then exiled."""
    faces = data.get("card_faces")
    backs = faces[1:] if isinstance(faces, list) else []
    for back in (back for back in backs if isinstance(back, Mapping)):
        text = _text(back, "oracle_text")
        if text.startswith("Aftermath"):
            names = own_names(_text(back, "name"), legendary=False)
            own = scene._replace(x="x" if "{X}" in _text(back, "mana_cost") else None)
            half = read_text(text.partition("\n")[2], names, own)
            if half.spell and half.has_only("spell") and not scene.for_survivors:
                effects = (
                    Move(cards=Cards(match="self", zone="graveyard"), to="exile"),
                    *half.spell,
                )
                return Abilities(statics=(Recast(how="ability", effects=effects),))
            reminder = Reminder(text=" ".join(text.split()), when=("graveyard",))
            return Abilities(reminders=(reminder,))
    return Abilities()


def _sized(has: Abilities, face: Mapping[str, Any]) -> Abilities:
    """`has` with a creature's size. The table is asked for a part that cannot be worked out."""
    size: dict[str, Amount | None] = {"power": has.power, "toughness": has.toughness}
    for part, value in size.items():
        if value is None and _NUMBER.fullmatch(printed := _text(face, part)):
            size[part] = int(printed)
    # A 0/0 would die before the table could add what an unread line gives it.
    grows = any("as enters" in trigger.when for trigger in has.triggers)
    if size["toughness"] == 0 and has.reminders and not grows:
        size = {"power": size["power"] or None, "toughness": None}
    asked = tuple(
        Counters(name=counter, amount=Ask(ask=f"What is its {part}?", default=1))
        for part, counter in (("power", "+1/+0"), ("toughness", "+0/+1"))
        if size[part] is None
    )
    asking = (Trigger(when=("as enters",), effects=asked),) if asked else ()
    return has._replace(
        power=size["power"] or 0, toughness=size["toughness"] or 0, triggers=asking + has.triggers
    )
