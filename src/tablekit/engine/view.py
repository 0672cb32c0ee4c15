"""What players may see of a game."""

from pydantic import BaseModel, ConfigDict


class View(BaseModel):
    """The base of a game's view: all that screens, pages and `--json` know of a state.

    `Match.view()` fills in `seed`, which in a game with seats is None until the game is over.
    A game without a screen of its own is shown as `str(view)`.
    """

    model_config = ConfigDict(defer_build=True)

    seed: int | None = 0

    def __str__(self) -> str:
        fields = self.model_dump(mode="json", exclude={"seed"})
        return "\n".join(
            f"{name.replace('_', ' ')}: {_plain(value)}" for name, value in fields.items()
        )


def _plain(value: object, *, inner: bool = False) -> str:
    """A JSON value as a player would write it down, without Python's quotes and braces."""
    match value:
        case None | [] | "":
            return "none"
        case bool():
            return "yes" if value else "no"
        case list():
            text = ", ".join(_plain(each, inner=True) for each in value)
        case dict():
            text = ", ".join(f"{key} {_plain(each, inner=True)}" for key, each in value.items())
        case _:
            return str(value)
    return f"({text})" if inner else text or "none"
