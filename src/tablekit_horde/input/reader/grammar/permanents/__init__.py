"""A permanent's other abilities: static, activated, and as it enters."""
