"""What people look at: reports, the terminal table and the page."""
