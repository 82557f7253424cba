"""Ratings, match histories and the leaderboard."""
