"""CSV, TSV and workbooks: a row is a deal, a game or a competitor."""
