"""Where logs and documents are kept, and who wins when two nodes append at once."""
