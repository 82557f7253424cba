"""The terminal client. It holds no rules, and is built on the library alone."""
