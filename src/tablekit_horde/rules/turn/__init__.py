"""The order of play: phases, the agenda, waves and combat."""
