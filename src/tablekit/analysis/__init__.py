"""Bots, and many seeded games summed up."""

from tablekit.analysis.bots import Bot, RandomBot, play_out
from tablekit.analysis.runner import simulate
from tablekit.analysis.search import SearchBot
from tablekit.analysis.tally import Mean, Rate, Tally

__all__ = ["Bot", "Mean", "RandomBot", "Rate", "SearchBot", "Tally", "play_out", "simulate"]
