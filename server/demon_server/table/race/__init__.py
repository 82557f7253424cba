"""What a race has beyond a solo game: contests, rounds, matches and their host."""
