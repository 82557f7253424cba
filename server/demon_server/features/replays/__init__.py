"""Replays of finished rounds."""
