"""The Horde's rules: pure, with no input or output."""
