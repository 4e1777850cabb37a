"""CSV and TSV: a row is a deal, a column is a tag, and a cell is that tag's value."""

from whistfmt.record.tags import tag_named

# A running total that a row gives for one side only. In Total the other side would have 0; here
# it keeps its score, which only the checker can know. The tag survives in every format.
SIDE_TOTAL = tag_named("SideTotal")
