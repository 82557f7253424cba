"""How a bot chooses, from what a player sees."""
