"""What any long-running process needs: background tasks, garbage collection and metrics."""
