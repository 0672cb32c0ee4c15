"""`tablekit discord` and its commands."""

import typer

from tablekit_discord.frontends.cli.mazes import generate, maps
from tablekit_discord.frontends.cli.play import play
from tablekit_discord.frontends.cli.simulate import simulate


def _examples(*lines: str) -> str:
    return "Examples:\n\n" + "\n".join(f"  tablekit discord {line}" for line in lines)


app = typer.Typer(
    no_args_is_help=True,
    epilog=_examples("play", "play --map labyrinth --web", "simulate --map maze.txt"),
)
app.command(epilog=_examples("play", "play --map random", "play --map maze.txt --own-dice"))(play)
app.add_typer(maps, name="maps", epilog=_examples("maps", "maps add maze.txt --name ours"))
app.command(epilog=_examples("generate --difficulty hard --size 21x11 > maze.txt"))(generate)
app.command(epilog=_examples("simulate --map maze.txt", "simulate --bot best --games 100"))(
    simulate
)
