"""An event: its results, its standings and the doubts about them. Only `sources` knows cards."""
