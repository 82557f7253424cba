"""Finding a game, and what comes of it: ratings, histories and a player's identity."""
