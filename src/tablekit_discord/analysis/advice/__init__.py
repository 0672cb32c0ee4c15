"""Hints and reviews: the choices of `best`, explained in the words of the game."""
