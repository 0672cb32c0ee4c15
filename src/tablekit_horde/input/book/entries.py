"""A card as an entry of a card book, for its owner to correct."""

import json
from textwrap import wrap

from tablekit_horde.rules.cards import Card, written

_WIDTH = 100
# The heading gives the first two, and Scryfall the printed side.
_LEFT_OUT = ("name", "token", "known", "text", "art")


def entry_of(card: Card) -> str:
    """TOML that `load_book` reads as `card`, under its printed text as a comment."""
    printed = [line for text in (card.text or "").splitlines() for line in wrap(text, _WIDTH - 2)]
    lines = [f"# {line}" for line in printed]
    lines.append(f"[{'token' if card.token else 'card'}.{_toml(card.name)}]")
    for field, value in written(card).items():
        if field not in _LEFT_OUT:
            line = f"{field} = {_toml(value)}"
            if len(line) > _WIDTH and isinstance(value, list):
                line = "".join([f"{field} = [\n", *(f"  {_toml(item)},\n" for item in value), "]"])
            lines.append(line)
    return "\n".join(lines)


def _toml(value: object) -> str:
    """On one line, since TOML breaks no inline table."""
    match value:
        case {"match": str(words), **others} if not others:
            return _toml(words)
        case dict():
            return f"{{ {', '.join(f'{key} = {_toml(item)}' for key, item in value.items())} }}"
        case list():
            return f"[{', '.join(map(_toml, value))}]"
    return json.dumps(value, ensure_ascii=False)
