"""What users set in their environment."""

import os
from pathlib import Path


def data_folder() -> Path:
    """`TABLEKIT_HOME`, or else the system's data folder for tablekit. It may not exist yet."""
    if home := os.environ.get("TABLEKIT_HOME"):
        return Path(home).expanduser()
    from platformdirs import user_data_path

    return user_data_path("tablekit", appauthor=False)


def is_offline() -> bool:
    """Whether `TABLEKIT_OFFLINE` forbids every request to another machine."""
    return os.environ.get("TABLEKIT_OFFLINE", "").lower() not in ("", "0", "false", "no")
