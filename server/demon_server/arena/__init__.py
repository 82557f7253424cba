"""Other people's bots: loading them, and playing them on a simulated clock or at a live table."""
