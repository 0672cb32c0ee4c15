"""From a state to what the table sees."""
