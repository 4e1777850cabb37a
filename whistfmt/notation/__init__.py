"""Text to record and back. Nothing outside this package imports Lark."""
