"""What `whistfmt record` asks about a deal, and what each answer writes."""
