"""Every game as a row of data over one pure engine."""
