"""What a simulation found, as a table, as JSON or as a picture."""
