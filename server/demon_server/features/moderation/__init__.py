"""Muting, blocking and reporting, and what the store keeps for the operator about people."""
