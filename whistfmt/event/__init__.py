"""An event of several tables: its results, its standings and the doubts about them."""
