"""whistfmt in a browser. The page in `assets/` draws what `facade.py` returns."""
