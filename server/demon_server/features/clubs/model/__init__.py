"""A club and its members. Time and randomness are arguments."""
