"""What every game is made of. Pure, with no I/O."""
