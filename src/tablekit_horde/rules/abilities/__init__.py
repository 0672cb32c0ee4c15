"""Playing the vocabulary of `cards`: triggers fire, and effects resolve."""
