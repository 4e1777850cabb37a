"""One module for each command. Their shared plumbing is in the folder above."""
