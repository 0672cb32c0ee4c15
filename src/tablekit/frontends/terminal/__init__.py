"""Playing at a terminal, or through a pipe."""
