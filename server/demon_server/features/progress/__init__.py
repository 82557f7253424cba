"""Race statistics over time, and public records."""
