"""Reading the words after a verb."""

from tablekit import IllegalAction, did_you_mean
from tablekit_discord.rules.ponies import CODES, NAMES


def read_pony(text: str, verb: str) -> str:
    """The code of the pony that `text` names: by her code, or by the beginning of her name."""
    typed = _fold(text)
    if not typed:
        raise IllegalAction(f"Say which pony, as in `{verb} RA`: {', '.join(CODES)}.")
    for code in CODES:
        if typed == _fold(code):
            return code
    matches = {
        code: name for code, name in zip(CODES, NAMES, strict=True) if _fold(name).startswith(typed)
    }
    if len(matches) > 1:
        choices = " or ".join(f"{name} (`{code}`)" for code, name in matches.items())
        raise IllegalAction(f"`{text}` could be {choices}.")
    if not matches:
        raise IllegalAction(no_such_pony(text))
    return next(iter(matches))


def no_such_pony(text: str) -> str:
    near = did_you_mean(text, (*NAMES, *CODES))
    return f"There is no pony `{text[:40]}`.{near} The ponies are {', '.join(CODES)}."


def _fold(text: str) -> str:
    return text.casefold().replace(" ", "")
