"""How cards are cast: their costs, and from where."""
