"""A game on the local network: its address, its announcement, and the live side of a party."""
