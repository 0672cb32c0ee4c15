"""`python -m tablekit`, for where the command is not on the PATH."""

from tablekit.frontends.cli.main import main

if __name__ == "__main__":
    main()
