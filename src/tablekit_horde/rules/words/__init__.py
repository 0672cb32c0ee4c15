"""The prompt's language: from a typed line to an action, and back."""
