"""Help for solo players, searched for in worker processes."""
