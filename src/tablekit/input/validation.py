"""pydantic's findings as one message."""

from pydantic import ValidationError


def explain(error: ValidationError) -> str:
    """The first thing that pydantic found wrong, as `field: cause`."""
    first = error.errors(include_url=False)[0]
    field = ".".join(map(str, first["loc"]))
    cause = first["msg"].removeprefix("Value error, ")
    if first["type"] == "extra_forbidden":
        cause = "there is no such field"
    return f"{field}: {cause}" if field else cause
