"""CSV and TSV: a row is a deal, a column is a tag, and a cell is that tag's value."""
