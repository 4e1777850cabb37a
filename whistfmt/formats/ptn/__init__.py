"""PTN, the format that Trickster Cards exports."""
