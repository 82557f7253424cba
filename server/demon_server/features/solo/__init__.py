"""Solo games: choosing a deal, exporting a record, and a player's statistics."""
