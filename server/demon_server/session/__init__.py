"""One client's conversation: who it is, which table it is at, and where its requests go."""
