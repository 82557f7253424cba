"""What servers and clients agree on: cards, messages, views, limits and their encoding."""
