"""The parts of tablekit that are installed only on request."""

from importlib.util import find_spec

from tablekit.engine.errors import BadInput

_MODULES = {
    "web": ("starlette", "uvicorn", "segno", "ifaddr"),
    "plot": ("matplotlib",),
    "dask": ("distributed",),
}


def require_extra(extra: str, purpose: str) -> None:
    """Raise `BadInput`, with how to install it, if an extra is missing."""
    if not all(map(find_spec, _MODULES[extra])):
        raise BadInput(
            f"{purpose} needs tablekit's `{extra}` extra. In tablekit's source folder, with this "
            f'Python, run `python -m pip install ".[{extra}]"`'
        )
