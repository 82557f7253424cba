"""The list of games, and the rules of each in words."""
