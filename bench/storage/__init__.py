"""How much the store keeps, and that it stays bounded."""
