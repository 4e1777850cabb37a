"""A whole file: its tags as such, its matches and its boards, one block after another."""
