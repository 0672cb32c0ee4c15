"""The `tablekit` command, which is also `python -m tablekit`."""

import gc


def main() -> None:
    # Starting makes many objects and frees few. Looking for garbage as often as Python does by
    # default took an eighth of the time to the first prompt.
    gc.set_threshold(200_000)
    from tablekit.frontends.cli.main import app
    from tablekit.frontends.terminal.console import spell_out_missing_characters

    spell_out_missing_characters()
    try:
        app(prog_name="tablekit")
    finally:
        gc.freeze()  # Nor is garbage worth looking for on the way out.


if __name__ == "__main__":
    main()
