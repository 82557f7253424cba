"""Puts phrases into words, from the Fluent catalogue in `messages/`."""
