"""Chat and reactions."""
