"""What happens: cards changing zones, the turn, combat, and the table's commands."""
