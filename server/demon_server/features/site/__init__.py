"""The server as a place: its name, its notice, who may come in, and what it stores."""
