"""The values of a game: its state, options, actions, events and view."""
