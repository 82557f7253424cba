"""Clubs: their members, their evenings at the tables, and their seasons. A party is one too."""
