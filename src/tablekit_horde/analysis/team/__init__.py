"""A model of the Survivors, which plays the real game by the table's commands.

It is a yardstick, not a forecast. It knows what the table does: the view, the events, and what is
printed on the cards.
"""
