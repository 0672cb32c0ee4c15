"""Lines of a report, fitted to the terminal."""

import shutil
import textwrap


def hanging(line: str) -> str:
    """`line` wrapped at spaces. After a leading dash, the rest stands under its first word."""
    indent = "  " if line.startswith("- ") else ""
    width = max(shutil.get_terminal_size().columns, 20)
    return textwrap.fill(line, width, subsequent_indent=indent, break_on_hyphens=False)
