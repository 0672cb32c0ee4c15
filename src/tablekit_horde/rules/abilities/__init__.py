"""Resolving spells and triggers: what each effect of the vocabulary does."""
