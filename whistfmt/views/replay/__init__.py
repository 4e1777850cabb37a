"""A deal as a list of steps, which the terminal, the page and the API all show."""
