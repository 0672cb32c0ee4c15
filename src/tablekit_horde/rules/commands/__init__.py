"""What the table can say, and what each command does."""
