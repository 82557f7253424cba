"""How the top level plans its plays, from its memory of the stock and its rivals' cards."""
