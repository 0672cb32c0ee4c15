"""Reading a state: its piles, their sizes, and which of them a selector means."""
