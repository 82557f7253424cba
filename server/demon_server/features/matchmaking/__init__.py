"""Quick match: finding rivals for a rated table."""
