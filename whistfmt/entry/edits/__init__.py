"""The deal that is being entered, and changes to it and its file. Nothing here asks a question."""
