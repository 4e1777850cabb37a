"""Builds the site of `whistfmt app`: its runtime, its contents and its folder."""
