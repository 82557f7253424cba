"""A club's matches, and what they add up to. It does no I/O."""
