"""Replays and reviews of finished rounds."""
