"""The score sheet as data: deals, games, rubbers and standings."""

from collections.abc import Iterable
from typing import TypedDict

from whistfmt.check import Checked
from whistfmt.event.results import Competitor, competitor
from whistfmt.game.auction import PASS, Contract, Pass
from whistfmt.game.cards import Trump
from whistfmt.game.match import FinishedGame, Rubber, Tally
from whistfmt.game.points import Outcome
from whistfmt.game.seats import SIDES, Seat, Side
from whistfmt.record.header import Header
from whistfmt.record.spellings import by_side, seat_letter
from whistfmt.record.values import Declarer
from whistfmt.views.words.notes import notes_on

Sides = dict[str, int]  # by "NS" and "EW"
Players = dict[str, str | None]  # by "N", "E", "S" and "W"
Teams = dict[str, str | None]  # by "NS" and "EW"


class DealRow(TypedDict):
    file: str | None
    deal: int
    hand: str | None
    match: int
    game: str | None
    event: str | None
    players: Players
    dealer: str | None
    declarer: str | None
    contract: str | None
    trump: str | None
    books: Sides | None
    points: Sides | None
    total: Sides | None
    honours: Sides | None
    set: bool
    boston: bool
    game_winner: str | None
    rubber_winner: str | None
    notes: list[str]
    round: str | None
    table: str | None
    teams: Teams
    board: str | None


class GameRow(TypedDict):
    winner: str | None
    total: Sides | None
    value: int | None


class RubberRow(TypedDict):
    winner: str
    points: int | None


class MatchRow(TypedDict):
    file: str | None
    game: str | None
    rules: str | None
    event: str | None
    name: str | None
    players: Players
    start: Sides | None
    games: list[GameRow]
    rubbers: list[RubberRow]
    round: str | None
    table: str | None
    teams: Teams


class StandingRow(TypedDict):
    partnership: str
    games: int
    points: int
    sets: int
    bostons: int


class ScoreSheet(TypedDict):
    deals: list[DealRow]
    matches: list[MatchRow]
    standings: list[StandingRow]


def game_winner(game: FinishedGame | None) -> str | None:
    if game is None:
        return None
    return "tie" if game.winner is None else str(game.winner)


def partnership(row: DealRow | MatchRow, side: Side) -> Competitor:
    """The two players, or failing them the team."""
    pair = [row["players"][seat.letter] for seat in side.seats]
    return competitor(side, None if any(pair) else row["teams"][side.name], pair)


def score_sheet(checked: Iterable[Checked], file: str | None = None) -> ScoreSheet:
    deals: list[DealRow] = []
    matches: list[MatchRow] = []
    for deal in checked:
        if deal.number is None:
            continue
        deals.append(deal_row(deal, file))
        if deal.match > len(matches):
            matches.append(match_row(deal, file))
        if game := deal.tally.game:
            matches[-1]["games"].append(game_row(game))
        if rubber := deal.tally.rubber:
            matches[-1]["rubbers"].append(rubber_row(rubber))
    return ScoreSheet(deals=deals, matches=matches, standings=_standings(deals))


def match_row(deal: Checked, file: str | None = None) -> MatchRow:
    """The match that begins at this deal, with no games yet."""
    header = deal.header
    return MatchRow(
        file=file,
        game=header.game,
        rules=header.rules_text,
        event=header.event,
        name=header.match,
        players=dict(header.players),
        start=by_side(deal.tally.before),
        games=[],
        rubbers=[],
        round=header.round,
        table=header.table,
        teams=header.teams,
    )


def game_row(game: FinishedGame) -> GameRow:
    return GameRow(winner=game_winner(game), total=by_side(game.total), value=game.value)


def rubber_row(rubber: Rubber) -> RubberRow:
    return RubberRow(winner=str(rubber.winner), points=rubber.points)


def joined(sheets: Iterable[ScoreSheet]) -> ScoreSheet:
    """One sheet for several files, with the matches numbered through."""
    deals: list[DealRow] = []
    matches: list[MatchRow] = []
    for sheet in sheets:
        for row in sheet["deals"]:
            row["match"] += len(matches)
        deals += sheet["deals"]
        matches += sheet["matches"]
    return ScoreSheet(deals=deals, matches=matches, standings=_standings(deals))


def deal_row(deal: Checked, file: str | None = None) -> DealRow:
    row = scored_row(deal.number or 0, deal.header, deal.outcome, deal.tally)
    row["file"], row["hand"], row["match"] = file, deal.block.hand, deal.match
    row["board"] = deal.board.value if deal.board else None
    if replay := deal.replay:
        name_the_deal(row, replay.dealer, replay.declarer, replay.contract, replay.trump)
        if not replay.declarer and deal.outcome.declarers is not None:  # the points show who bid
            row["declarer"] = str(deal.outcome.declarers)
    row["notes"] = [str(note) for note in notes_on(deal)]
    return row


def scored_row(number: int, header: Header, outcome: Outcome, tally: Tally) -> DealRow:
    """A row that has only its figures so far."""
    return DealRow(
        file=None,
        deal=number,
        hand=str(number),
        match=1,
        game=header.game,
        event=header.event,
        players=dict(header.players),
        dealer=None,
        declarer=None,
        contract=None,
        trump=None,
        books=by_side(outcome.books),
        points=by_side(outcome.points),
        total=by_side(tally.total),
        honours=by_side(outcome.honours if outcome.points else None),
        set=outcome.set,
        boston=outcome.boston,
        game_winner=game_winner(tally.game),
        rubber_winner=str(tally.rubber.winner) if tally.rubber else None,
        notes=[],
        round=header.round,
        table=header.table,
        teams=header.teams,
        board=None,
    )


def name_the_deal(
    row: DealRow,
    dealer: Seat | None,
    declarer: Declarer | None,
    contract: Contract | Pass | None,
    trump: Trump | None,
) -> None:
    row["dealer"] = seat_letter(dealer)
    row["declarer"] = str(declarer) if declarer else None
    row["contract"] = str(contract) if contract else None
    row["trump"] = contract.trump if contract and contract != PASS else trump


def _standings(deals: list[DealRow]) -> list[StandingRow]:
    """By partnership, whichever seats the two took."""
    table: dict[tuple[str, ...], StandingRow] = {}
    for row in deals:
        for side in SIDES:
            name = str(side)
            declares = bool(row["declarer"]) and str(row["declarer"]) in name
            key, label = partnership(row, side)
            if key not in table:
                table[key] = StandingRow(partnership=label, games=0, points=0, sets=0, bostons=0)
            standing = table[key]
            standing["games"] += row["game_winner"] == name
            standing["points"] += row["points"][name] if row["points"] else 0
            standing["sets"] += row["set"] and declares
            standing["bostons"] += row["boston"] and declares
    return sorted(table.values(), key=lambda each: (-each["games"], -each["points"]))
