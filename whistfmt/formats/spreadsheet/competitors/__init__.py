"""A sheet with a row for each competitor, as score cards give."""
