"""Score sheets and standings, as data, text and CSV."""
