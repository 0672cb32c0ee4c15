"""Reading what users bring."""
