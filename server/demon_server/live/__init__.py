"""The tables that a node has in memory: committing to their logs, and showing the changes."""
