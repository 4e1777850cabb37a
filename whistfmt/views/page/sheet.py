"""The page's score sheet."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from whistfmt.formats.spreadsheet.own import WHOLE_GAME
from whistfmt.game.cards import SUIT_NAMES
from whistfmt.game.seats import SEAT_BY_LETTER, SIDES, Side
from whistfmt.record.words import labelled
from whistfmt.views.page.chart import running_score
from whistfmt.views.page.contents import PageDeal
from whistfmt.views.page.markup import Content, Html, element, isolated, joined, with_red_suits
from whistfmt.views.sheet.rows import DealRow, partnership
from whistfmt.views.words.results import end_of_game

_PLAYED_IN = "Played in"


def remarks(comments: Iterable[str] = (), faults: Iterable[str] = ()) -> list[Html]:
    shown = [element("p.fault.private", with_red_suits(text)) for text in faults]
    for text in comments:
        lines = Html("\n".join(map(joined, text.split("\n"))))
        shown.append(element("p.comment.private", lines, dir="auto"))
    return shown


def score_sheet(deals: Sequence[PageDeal]) -> Html:
    # A single event has its title at the top of the page.
    names_event = len({deal.heading.title for deal in deals}) > 1
    occasions = groupby(deals, key=lambda deal: (deal.heading.title, deal.heading.details))
    return joined(_occasion(list(run), names_event) for _, run in occasions)


def _occasion(deals: list[PageDeal], names_event: bool) -> Html:
    """Returns the games that share an event, its rules, a site and a date."""
    first, *others = deals
    # What stands above the first deal speaks of the occasion, and not of its first table.
    deals = [replace(first, above=first.above._replace(comments=[])), *others]
    sittings = [list(run) for _, run in groupby(deals, key=lambda deal: deal.heading)]
    rules = first.checked.header.house_rules
    # Where the players move on after most deals, a table for each sitting would hold one row.
    if rules and rules.is_drive and len(sittings) > max(1, len(deals) / 2):
        tables = [_Table(deals, is_drive=True).html()]
    else:
        level = "h4" if names_event else "h3"
        tables = [_Table(run, is_drive=False).html(_names(run[0], level)) for run in sittings]
    return element(
        "section",
        element("h3", first.heading.title) if names_event else None,
        element("p.small", " · ".join(first.heading.details)),
        remarks(first.above.comments),
        tables,
    )


def _names(deal: PageDeal, level: str) -> Html:
    place, sides = deal.heading.place, deal.heading.sides
    return joined(
        element(f"{level}.place", place) if place else None,
        element("p.sides", (element("span", side) for side in sides)) if sides else None,
    )


class _Table:
    """The deals of one sitting, or those of a whole drive, where each row names its own sides."""

    def __init__(self, deals: list[PageDeal], is_drive: bool) -> None:
        self.deals, self.is_drive = deals, is_drive
        words, figures = ["Board", _PLAYED_IN, "Dealer"], ["Books", "Points"]
        if is_drive:
            words = ["Match", "Round", "Table", *words, "NS", "EW"]
            if all(deal.row["books"] == deal.row["points"] for deal in deals):
                figures = ["Points"]
        # A column that no deal fills is left out.
        self.words = [name for name in words if any(_words(deal)[name] for deal in deals)]
        self.figures = [
            name for name in figures if any(any(self.pair(deal, name)) for deal in deals)
        ]
        if not (is_drive and self.figures):
            self.figures.append("Total")

    def html(self, names: Html | None = None) -> Html:
        headings = ("Hand", *self.words)
        words = [element("th.words", name, scope="col", rowspan=2) for name in headings]
        pairs = [
            element("th.pair", element("small", name), scope="colgroup", colspan=2)
            for name in self.figures
        ]
        sides = [
            element("th.figure", element("small", side.name), scope="col")
            for _ in self.figures
            for side in SIDES
        ]
        # On paper a table's head is repeated on each page, so the names belong in it.
        head = element(
            "thead",
            self.across("names", names) if names else None,
            element("tr", words, pairs),
            element("tr", sides),
        )
        bodies = map(self.body, self.deals, [None, *self.deals])
        kind = "table.deals.drive" if self.is_drive else "table.deals"
        return element(kind, head, bodies, style=f"--figures: {len(sides)}")

    def across(self, kind: str, *content: Content) -> Html:
        width = 1 + len(self.words) + 2 * len(self.figures)
        return element(f"tr.across.{kind}", element("td", *content, colspan=width))

    def body(self, deal: PageDeal, before: PageDeal | None) -> Html:
        """Returns a deal's row with those that go with it, which no page break parts."""
        rows = []
        opens_match = not before or before.checked.match != deal.checked.match
        if deal.above.comments:
            rows.append(self.across("private", remarks(deal.above.comments)))
        if opens_match and not self.is_drive and (start := _start(deal, before)):
            rows.append(self.across("small", start))
        rows.append(element("tr", self.cells(deal)))
        if notes := _notes(deal):
            rows.append(self.across("result.notes", notes))
        if ending := end_of_game(deal.checked):
            rows.append(self.across("result.won", ending))
        elif not self.is_drive and (ending := _without_a_winner(deal, opens_match)):
            rows.append(self.across("result.undecided", ending))
        if not self.is_drive and deal is self.deals[-1] and (chart := running_score(self.deals)):
            rows.append(self.across("result.charted", chart))
        anchor = None if deal.is_replayed else f"deal={deal.row['deal']}"
        return element("tbody", rows, data_deal=deal.row["deal"], id=anchor)

    def cells(self, deal: PageDeal) -> Iterator[Html]:
        row, words = deal.row, _words(deal)
        hand = row["hand"] or ("Whole game" if deal.checked.whole_game else str(row["deal"]))
        label = element("span", hand)
        if deal.is_replayed:
            label = element("a", hand, href=f"#deal={row['deal']}")
        # A phone has no headings for the words, so each cell carries its own.
        heading = None if labelled("Hand", hand) == hand else "Hand"
        yield element("th", label, scope="row", data_heading=heading)
        for name in self.words:
            if name == _PLAYED_IN:
                yield element("td.words", element("span.result", words[name]))
            else:
                yield element("td.words", words[name], data_heading=name)
        for name in self.figures:
            for text in self.pair(deal, name):
                yield element("td.figure", element("span.result", text))

    def pair(self, deal: PageDeal, name: str) -> list[str]:
        """Returns what each side has under this heading."""
        row = deal.row
        figures = {"Books": row["books"], "Points": row["points"], "Total": row["total"]}[name]
        if not figures:
            return ["?", "?"] if name == "Total" else ["", ""]
        # The points of a whole game would repeat its total, and one that was not played has none.
        if deal.checked.whole_game and (name == "Points" or not any(figures.values())):
            return ["", ""]
        shows_zero = name != "Points" or self.is_drive
        return [str(figure) if figure or shows_zero else "" for figure in figures.values()]


def _words(deal: PageDeal) -> dict[str, str]:
    row, has_names = deal.row, bool(deal.heading.sides)
    return {
        "Match": deal.checked.header.match or "",
        "Round": row["round"] or "",
        "Table": row["table"] or "",
        "Board": row["board"] or "",
        _PLAYED_IN: _played_in(row),
        "Dealer": _who(row, row["dealer"]) if row["dealer"] else "",
        **{side.name: _who(row, side.name) if has_names else "" for side in SIDES},
    }


def _who(row: DealRow, letters: str) -> str:
    """Returns the name of a side, or of a seat, whose letter alone could be taken for a suit."""
    seat = SEAT_BY_LETTER.get(letters)
    if seat is None:
        return row["teams"][letters] or partnership(row, Side[letters]).name
    team = row["teams"][seat.side.name]
    return row["players"][letters] or (f"{seat} ({team})" if team else str(seat))


def _played_in(row: DealRow) -> str:
    if row["declarer"]:
        return f"{row['contract'] or 'Bid'} by {_who(row, row['declarer'])}"
    return row["contract"] or (SUIT_NAMES[row["trump"]].capitalize() if row["trump"] else "")


def _start(deal: PageDeal, before: PageDeal | None) -> str:
    start = deal.checked.tally.before
    if start and any(start):
        return f"From NS {start[0]}, EW {start[1]}"
    return "A new match" if before else ""


def _notes(deal: PageDeal) -> list[Html]:
    notes = "; ".join(isolated(note) for note in deal.row["notes"] if note != WHOLE_GAME)
    paragraphs = [element("p.small", notes)] if notes else []
    if not deal.is_replayed:
        paragraphs += remarks(deal.summary.comments, deal.summary.faults)
    return paragraphs


def _without_a_winner(deal: PageDeal, opens_match: bool) -> str:
    """Returns why nobody is named as the winner, if the game or its record stops at this deal."""
    tally, rules = deal.checked.tally, deal.checked.header.house_rules
    # A hand that is shown alone for its cards, as in a lesson, is not a game that broke off.
    is_a_lesson = opens_match and deal.is_replayed and not deal.heading.place
    if not tally.ends_game and (is_a_lesson or not deal.is_last_of_match):
        return ""
    if deal.checked.outcome.end == "abandoned" or (tally.ends_game and tally.total):
        return "The game ends with no winner."
    has_an_end = rules and rules.games_end
    if not tally.total:
        return "The total is unknown" + (", and so is the winner." if has_an_end else ".")
    return "The game is unfinished." if has_an_end else ""
