"""The `racing-demon` command."""
