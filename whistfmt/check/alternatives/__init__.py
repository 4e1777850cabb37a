"""The other lines of play in a record. Nothing here bears on the real play or its score."""
