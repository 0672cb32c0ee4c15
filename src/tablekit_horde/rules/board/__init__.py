"""The cards in play: piles, what is known of each card, and how big each creature is."""
