"""A party: its guests, where they sit, and its tournament. Time and randomness are arguments."""
