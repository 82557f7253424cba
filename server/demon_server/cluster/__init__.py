"""What nodes agree on through the store: the time, who is alive, and who has which table."""
