"""Takes typed lines one after another, and replies to them."""
