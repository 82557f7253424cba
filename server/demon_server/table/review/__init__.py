"""The review of a finished round, judged only by the cards that were face up."""
