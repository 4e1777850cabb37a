"""An event's standings: as text and data, and as a page or a workbook to pin up."""
