"""How much one connection or one network address may ask of a node."""
