"""Triggered abilities, and the moments that set them off."""
