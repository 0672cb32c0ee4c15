"""Sentences that hold, join or amend others."""
