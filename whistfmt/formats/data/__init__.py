"""JSON and YAML, which hold the same data, and their schema."""
