"""The six ponies. The rules know each by her number; players and views, by her code."""

from typing import TypeAlias

Pony: TypeAlias = int

EVERYPONY = TS, RD, AJ, RA, FS, PP = range(6)

CODES = ("TS", "RD", "AJ", "RA", "FS", "PP")
NAMES = ("Twilight Sparkle", "Rainbow Dash", "Applejack", "Rarity", "Fluttershy", "Pinkie Pie")
BY_CODE = dict(zip(CODES, EVERYPONY, strict=True))

ABILITIES = (
    "With 3 Willpower or more, the others gain 2 Willpower instead of 1.",
    "Adds 1 + Willpower to the die's sides.",
    "Adds 1 + Willpower to the die's sides.",
    "Earns 1 + Willpower gems each turn.",
    "Gains 1 Fear after 3 + Willpower turns unmoved, and 1 Willpower when another is discorded.",
    "Every 6 - Willpower turns, her song lowers everypony's Fear by 1.",
)
