"""Opening a game on one machine to its local network."""
