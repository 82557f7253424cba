"""A race's rounds in the compact form in which they are kept for replays."""
