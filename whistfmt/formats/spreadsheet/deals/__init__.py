"""A sheet with a row for each deal or game: a column is a tag, and a cell is its value."""
