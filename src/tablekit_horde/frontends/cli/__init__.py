"""`tablekit horde` and its commands."""

import typer

from tablekit_horde.frontends.cli import cards, check, decks, rules, run, simulate, tune

EXAMPLES = """
Examples:

  tablekit horde run                               play the built-in Zombies
  tablekit horde run --deck deck.txt --players 3   play a list of your own
  tablekit horde run --web                         play in a browser
  tablekit horde check --deck deck.txt             see how a list is read
  tablekit horde simulate --deck deck.txt          see how hard it hits
  tablekit horde tune --deck deck.txt --win 0.6    make it a fair game
  tablekit horde decks                             list the decks
  tablekit horde decks add deck.txt --name ours    keep a list, for --deck ours
"""

app = typer.Typer(no_args_is_help=True, epilog=EXAMPLES)
app.command(epilog=run.EXAMPLES)(run.run)
app.command("play", hidden=True, epilog=run.EXAMPLES)(run.run)  # As other games are started.
app.command(epilog=check.EXAMPLES)(check.check)
app.command(epilog=simulate.EXAMPLES)(simulate.simulate)
app.command(epilog=tune.EXAMPLES)(tune.tune)
app.command(epilog=rules.EXAMPLES)(rules.rules)
app.add_typer(decks.app, name="decks")
app.add_typer(cards.app, name="cards")
