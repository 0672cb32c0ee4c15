"""The `tablekit` command."""
