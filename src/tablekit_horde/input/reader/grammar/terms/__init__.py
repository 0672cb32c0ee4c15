"""What sentences are made of: cards, players, numbers, conditions, tokens and keywords."""
