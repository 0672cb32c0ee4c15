"""The rules: states, actions, events and phases. Pure, with no I/O."""
