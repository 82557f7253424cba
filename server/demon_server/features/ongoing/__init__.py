"""What each player has going: their unfinished matches and solo games, on any device."""
