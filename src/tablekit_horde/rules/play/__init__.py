"""The primitive changes: moving, damaging, making, asking and telling."""
