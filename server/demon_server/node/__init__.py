"""One server process: sockets, live tables and HTTP."""
