"""What only the Survivors' cards say, or mean otherwise."""
