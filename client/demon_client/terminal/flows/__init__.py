"""Flows: each is a series of dialogs and requests that a menu entry or a key starts."""
