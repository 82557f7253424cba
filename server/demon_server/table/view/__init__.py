"""What each viewer may see of a table. This is the only way out for a card."""
