"""What each event does to a table. An effect decides nothing, so any log replays the same."""
