"""A party on a local network: its guests, its tables and its tournament."""
