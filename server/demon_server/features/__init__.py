"""All that is not on a play's path. Each folder has its requests in `handlers.py`."""
