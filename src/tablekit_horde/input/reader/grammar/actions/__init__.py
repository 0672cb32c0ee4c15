"""Sentences that do something, to cards or to players."""
