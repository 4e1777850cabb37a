"""The score sheet as data: deals, games, rubbers and standings."""

from collections.abc import Iterable
from typing import TypedDict

from whistfmt.check import Checked
from whistfmt.event.results import Competitor, Entrant, team_or_pair
from whistfmt.event.sources.deals import event_deals, results_of
from whistfmt.event.totals import Totals, TotalsByName
from whistfmt.game.auction import PASS, Contract, Pass
from whistfmt.game.cards import Trump
from whistfmt.game.match import FinishedGame, Tally
from whistfmt.game.points import Outcome
from whistfmt.game.seats import Seat, Side
from whistfmt.record.header import Header
from whistfmt.record.spellings import by_side, seat_letter
from whistfmt.record.values import Declarer
from whistfmt.views.words.notes import notes_on
from whistfmt.views.words.results import end_of_game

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
    if game.both_lose:
        return "neither"
    return "tie" if game.winner is None else str(game.winner)


def partnership(row: DealRow | MatchRow, side: Side) -> Competitor:
    """Returns the two players, or failing them the team."""
    pair = [row["players"][seat.letter] for seat in side.seats]
    return team_or_pair(side.name, None if any(pair) else row["teams"][side.name], pair)


class SheetRows:
    """The score sheet of one file, or of several that are joined."""

    def __init__(self, checked: Iterable[Checked] = (), file: str | None = None) -> None:
        self.deals: list[DealRow] = []
        self.matches: list[MatchRow] = []
        self.endings: list[str] = []  # of each game, in words
        self.partnerships = TotalsByName()
        deals = (self._add(deal, file) for deal in checked if deal.number)
        self.partnerships.add(results_of(event_deals(deals, file or "")), _players_or_team)

    def _add(self, deal: Checked, file: str | None) -> Checked:
        """Adds the deal's row, and hands the deal on."""
        row = deal_row(deal, file)
        self.deals.append(row)
        if deal.match > len(self.matches):
            self.matches.append(match_row(deal, file))
        if game := deal.tally.game:
            won = GameRow(winner=game_winner(game), total=by_side(game.total), value=game.value)
            self.matches[-1]["games"].append(won)
            self.endings.append(end_of_game(deal))
        if rubber := deal.tally.rubber:
            self.matches[-1]["rubbers"].append(
                {"winner": str(rubber.winner), "points": rubber.points}
            )
        return deal

    @classmethod
    def joined(cls, sheets: Iterable["SheetRows"]) -> "SheetRows":
        """Returns one sheet that takes over these sheets' rows, with their matches renumbered."""
        whole = cls()
        for sheet in sheets:
            for row in sheet.deals:
                row["match"] += len(whole.matches)
            whole.deals += sheet.deals
            whole.matches += sheet.matches
            whole.endings += sheet.endings
            whole.partnerships.merge(sheet.partnerships)
        return whole

    def as_data(self) -> ScoreSheet:
        ranked = sorted(self.partnerships.values(), key=lambda row: (-row["won"], -row["points"]))
        standings = list(map(_standing_row, ranked))
        return ScoreSheet(deals=self.deals, matches=self.matches, standings=standings)


def _players_or_team(side: Entrant) -> list[Competitor]:
    return [team_or_pair(side.side, None if any(side.players) else side.team, side.players)]


def _standing_row(row: Totals) -> StandingRow:
    return StandingRow(
        partnership=row.name,
        games=row["won"],
        points=row["points"],
        sets=row["sets"],
        bostons=row["bostons"],
    )


def match_row(deal: Checked, file: str | None = None) -> MatchRow:
    """Returns the match that begins at this deal, with no games yet."""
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
    """Returns a row with a deal's figures, but not yet its dealer, contract, trump or notes."""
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
