"""What a deal scores, and what the match then stands at, where figures are missing or wrong."""
