"""A few made-up cards for the Survivors, as a card book."""

BOOK = """
[card."Swift Sentence"]
types = "instant"

[card."Swift Sentence".spell]
do = "move"
cards = { match = "non-token creature", side = "all" }
count = 1
to = "exile"

[card."Twin Sparks"]
types = "instant"

[card."Twin Sparks".spell]
do = "hit"
cards = { match = "creature", side = "all" }
count = 2
up_to = true
amount = 3

[card."Vell, Grim Painter"]
types = "creature"
power = 1
toughness = 1
keywords = "deathtouch"

[card."Vell, Grim Painter".triggers]
when = "dies"
of = { match = "creature", side = "all" }
effects = { do = "gain life", who = "horde", amount = 1 }

[card."Old Catapult"]
types = "artifact"
activated = { effects = { do = "lose life", who = "each survivor", amount = 2 } }
"""


def install(home):
    home.mkdir(exist_ok=True)
    (home / "cards.toml").write_text(BOOK, encoding="utf-8")
