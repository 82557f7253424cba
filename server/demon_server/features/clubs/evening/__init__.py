"""A club's evening: its guests, where they sit, and its tournament. It does no I/O."""
