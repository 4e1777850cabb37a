"""The CSV that `whistfmt score` writes, and what in it is to be read back."""

from collections.abc import Sequence

from whistfmt.formats.spreadsheet.grid import SheetRow
from whistfmt.formats.spreadsheet.headings import letters_of

HEADINGS = (
    *("file", "deal", "hand", "match", "game", "event", "north", "east", "south", "west"),
    *("dealer", "declarer", "contract", "trump", "books_ns", "books_ew", "points_ns", "points_ew"),
    *("total_ns", "total_ew", "honours_ns", "honours_ew"),
    *("set", "boston", "game_winner", "rubber_winner", "notes"),
    *("round", "table", "ns", "ew", "board", "match_name", "date"),
    *("rules", "standing", "result", "renege", "ruling", "void", "end", "bostons", "hands_won"),
)
# These are worked out again.
COMPUTED = ("file", "deal", "match", "set", "boston", "gamewinner", "rubberwinner", "notes")
# Three of the notes, which say what the empty cells of a row cannot.
NOT_SCORED, NOT_PLAYED, WHOLE_GAME = "not scored", "not played", "a whole game"
# A sheet with either set of headings is ours, even if somebody has removed other columns.
_OWN_HEADINGS = ({"file", "deal", "match"}, {"match", "gamewinner", "rubberwinner"})
# A penalty can leave a side less than its honours were worth.
_HONOURS_HELD = {"0": "", "1": "2", "3": "4"}


def is_our_own(headings: Sequence[str]) -> bool:
    return any(set(map(letters_of, headings)) >= names for names in _OWN_HEADINGS)


class OwnSheet:
    """Finds the cells of such a sheet by their headings. `is_own` says whether it is one."""

    def __init__(self, headings: Sequence[str]) -> None:
        self.index = {letters_of(text): index for index, text in enumerate(headings)}
        self.is_own = is_our_own(headings)
        self._above: SheetRow | None = None

    def cell(self, row: SheetRow, name: str) -> str:
        return row.cells[self.index[name]].removesuffix(".0") if name in self.index else ""

    def _put(self, row: SheetRow, name: str, text: str) -> None:
        if name in self.index:
            row.cells[self.index[name]] = text

    def restore(self, row: SheetRow) -> None:
        """Turns a row's computed figures into the tags that give them."""
        if self._above:
            self._carry_score_to_new_team(self._above, row)
        self._above = row
        every_note = self.cell(row, "notes").split("; ")
        notes = [] if self.cell(row, "pointsns") else every_note
        has_books = self.cell(row, "booksns") or self.cell(row, "result")
        was_a_deal = every_note != [""] and {WHOLE_GAME, NOT_PLAYED}.isdisjoint(every_note)
        if self.cell(row, "end") and was_a_deal and not has_books:
            self._put(row, "result", "?")  # so that it is not taken for a whole game
        lacks_honours = NOT_SCORED in notes and self.cell(row, "game") == "Whist"
        for side in ("ns", "ew"):
            honours = self.cell(row, f"honours{side}")
            honours = "?" if lacks_honours else _HONOURS_HELD.get(honours, honours)
            self._put(row, f"honours{side}", honours)
            if self.cell(row, "result"):  # the books are then those after penalties
                self._put(row, f"books{side}", "")
            if NOT_PLAYED in notes:
                self._put(row, f"total{side}", "")
                self._put(row, "trump", "")

    def _carry_score_to_new_team(self, above: SheetRow, row: SheetRow) -> None:
        """Adds the Standing that is needed where a stored sheet has one match across two teams."""
        changed = {
            key for key in ("match", "ns", "ew") if self.cell(above, key) != self.cell(row, key)
        }
        ns, ew = self.cell(above, "totalns"), self.cell(above, "totalew")
        goes_on = ns and ew and not self.cell(above, "gamewinner")
        if changed and "match" not in changed and goes_on and not self.cell(row, "standing"):
            self._put(row, "standing", f"NS {ns} EW {ew}")
