"""Keeping the store from filling up: pruning old replays, and showing what takes the space."""
