"""The cards in play: how they are drawn, and how keys and clicks move them."""
