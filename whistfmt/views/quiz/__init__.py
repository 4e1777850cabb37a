"""The questions that a record asks, and the page that sets them."""
