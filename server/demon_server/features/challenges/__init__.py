"""Set deals: racing a round's cards again, challenges by link, and the daily race."""
