"""Seats, rounds and matches as a pure function of a log, and what each viewer sees."""
