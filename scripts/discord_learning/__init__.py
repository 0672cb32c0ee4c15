"""The parts of learn_discord_weights.py."""
