"""Help for a solo player: hints that do not peek, and answers that do."""
