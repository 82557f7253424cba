"""A player's identity: their greeting, name, move to another device, and erasure."""
