"""The screen's colours. The game can be played without them."""

PONIES = {
    "TS": "medium_purple1",
    "RD": "deep_sky_blue1",
    "AJ": "orange1",
    "RA": "grey89",
    "FS": "khaki1",
    "PP": "hot_pink",
}

CELLS = {
    "||": "green4 on dark_green",
    "EE": "bold black on green3",
    "TT": "bold white on red3",
    **dict.fromkeys(("w1", "w2", "f-"), "bold green"),
    **dict.fromkeys(("g1", "g2"), "bold cyan"),
    **dict.fromkeys(("f1", "f2", "w-"), "red"),
}

# Linked traps share one of these. With more groups than colours, only `show` tells all apart.
LINKS = (
    "dark_orange",
    "magenta",
    "dodger_blue1",
    "gold3",
    "dark_cyan",
    "indian_red",
    "purple",
    "light_steel_blue",
    "wheat4",
    "pink1",
    "dark_sea_green",
    "slate_blue1",
)

FEAR = ("", "yellow", "bold red", "bold white on red3")
DANGER = "bold red"
CAUTION = "bold yellow"


def badge(code: str) -> str:
    return f"bold black on {PONIES[code]}"
