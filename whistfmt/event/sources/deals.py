"""Reduces checked deals, and entries for whole games, to results."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, pairwise
from typing import NamedTuple

from whistfmt.check import Checked, why_not_scored
from whistfmt.check.file.boards import BoardKey, Layout, board_key, layout_of
from whistfmt.check.file.trials import scores_the_impossible
from whistfmt.check.score.whole_game import WholeGame
from whistfmt.event.results import By, Competitor, Entrant, Evening, NameKey, Result, When, Where
from whistfmt.game.match import Tally, leader
from whistfmt.game.points import BYES, WINNERS, Outcome
from whistfmt.game.rules import BID_WHIST, Rules
from whistfmt.game.seats import SIDES, Side
from whistfmt.record.header import Header
from whistfmt.record.places import CellPlace
from whistfmt.record.values import Declarer
from whistfmt.record.words import is_bye


class Sitting(NamedTuple):
    """Who sat where, and when."""

    rules: Rules | None
    date: str | None
    when: When
    teams: tuple[str | None, ...]  # by side
    players: tuple[str | None, ...]  # by seat

    @classmethod
    def under(cls, header: Header, file: str, tab: str | None) -> "Sitting":
        evening = Evening.of(header.event, header.date, file, tab)
        when = When(evening, header.event, header.round, header.table, match=header.match)
        who = (header.ns, header.ew), tuple(header.players.values())
        return cls(header.house_rules, header.date, when, *who)

    @property
    def is_drive(self) -> bool:
        return self.rules is not None and self.rules.is_drive

    @property
    def sides(self) -> str:
        return " against ".join(self.entrant(side).competitor.name for side in SIDES)

    def entrant(self, side: Side) -> Entrant:
        """Returns the side, with no figures yet."""
        return Entrant(side.name, self.teams[side], self.players[side::2], {})


class EventBoard(NamedTuple):
    key: BoardKey
    label: str
    layout: Layout


class EventDeal(NamedTuple):
    """A deal or a whole game, cut down to what an event needs of it."""

    sitting: Sitting
    where: Where
    match: int  # counted in its file
    hand: str | None
    board: EventBoard | None
    declarer: Declarer | None
    outcome: Outcome
    tally: Tally
    whole_game: WholeGame | None
    why_unscored: Sequence[str]
    is_blank: bool  # it has no result yet
    is_impossible: bool  # no deal can score its points
    unknown_tags: Sequence[str]  # kept only if it lacks a score or names, which they may hold


Game = list[EventDeal]


def event_deals(checked: Iterable[Checked], file: str) -> Iterator[EventDeal]:
    header = sitting = None
    for deal in checked:
        if deal.number is None:
            continue
        where = Where(file, None, "deal", deal.number, deal.number)
        at = next(reversed(deal.written.tags.values())).at
        if isinstance(at, CellPlace):
            where = Where(file, at.tab, "row", at.row, at.row)
        if sitting is None or deal.header is not header:
            header, sitting = deal.header, Sitting.under(deal.header, file, where.tab)
        board = None
        if deal.board and (key := board_key(deal)):
            board = EventBoard(key, deal.board.text, layout_of(deal))
        why = why_not_scored(deal)
        tags = deal.block.tags.values() if why or not header.has_names else ()
        unknown = [tag.kind.name for tag in tags if tag.kind.stage == "unlisted"]
        yield EventDeal(
            sitting=sitting,
            where=where,
            match=deal.match,
            hand=deal.block.hand,
            board=board,
            declarer=deal.replay.declarer if deal.replay else None,
            outcome=deal.outcome,
            tally=deal.tally,
            whole_game=deal.whole_game,
            why_unscored=tuple(why),
            is_blank=deal.block.is_blank,
            is_impossible=scores_the_impossible(deal),
            unknown_tags=() if deal.whole_game or deal.block.is_blank else tuple(unknown),
        )


def games_in(deals: Iterable[EventDeal]) -> Iterator[Game]:
    """Yields the deals of each game, finished or not."""
    game: Game = []
    for deal in deals:
        if game and not _goes_on(game[-1], deal):
            yield game
            game = []
        game.append(deal)
    if game:
        yield game


def is_same_match(one: EventDeal, other: EventDeal) -> bool:
    return one.match == other.match and one.where.file == other.where.file


def _goes_on(last: EventDeal, deal: EventDeal) -> bool:
    return is_same_match(last, deal) and not (last.tally.ends_game or deal.whole_game)


def with_following(games: Iterable[Game]) -> Iterator[tuple[Game, Game]]:
    """Yields each game with the next, which after the last is empty."""
    return pairwise(chain(games, [[]]))


def is_carried_on(game: Game, following: Game) -> bool:
    """Whether the following deals go on from this game's score, as they do after a substitute."""
    if not following or game[-1].where.file != following[0].where.file:
        return False
    return game[-1].tally.is_carried_into(following[0].tally)


def results_of(deals: Iterable[EventDeal]) -> Iterator[Result]:
    """Yields a result for each game, or at a drive for each hand."""
    for game, following in with_following(games_in(deals)):
        if all(map(is_bye, game[0].sitting.teams)):
            continue
        if game[0].sitting.is_drive:
            yield from (_result([deal]) for deal in game)
        else:
            yield _result(game)._replace(is_carried_on=is_carried_on(game, following))


def _result(game: Game) -> Result:
    first, last = game[0], game[-1]
    sitting, end = first.sitting, last.outcome.end
    present = [side for side in SIDES if not is_bye(sitting.teams[side])]
    if end in BYES:
        present = [WINNERS[end]]
    entrants = tuple(_entrant(game, side, is_alone=len(present) == 1) for side in present)
    by: By | None = "team"
    if sitting.is_drive:
        by = "player" if any(each.people() for each in entrants) else None
    return Result(
        "game" if first.whole_game else "deals",
        first.where._replace(last=last.where.last),
        sitting.when._replace(hand=first.hand) if sitting.is_drive else sitting.when,
        entrants,
        by,
        sitting.is_drive,
        total=first.outcome.points if sitting.is_drive or first.whole_game else last.tally.total,
        ending=end,
        lacks_books=any(each.outcome.points and not each.outcome.books for each in game),
    )


def _entrant(game: Game, side: Side, is_alone: bool) -> Entrant:
    sitting, last = game[0].sitting, game[-1]
    figures: Counter[str] = Counter(won=0)
    played = [deal for deal in game if not _only_abandons(deal)]
    if sitting.rules and sitting.rules.game == BID_WHIST and played and not last.whole_game:
        figures.update(sets=0, bostons=0, bids=0, made=0)
    for deal in played:
        _add_deal(figures, deal, side)
    if finished := last.tally.game:
        if finished.winner is side or is_alone:
            figures["won"] += 1
        elif finished.winner is None and not finished.both_lose:
            figures["tied"] += 1
        else:
            figures["lost"] += 1
    holdings = [
        ((deal.board.key, side), deal.outcome.books[side])
        for deal in game
        if deal.board and deal.outcome.books
    ]
    return sitting.entrant(side)._replace(
        figures=dict(figures), declared=_declared(game, side), holdings=holdings or ()
    )


def _only_abandons(deal: EventDeal) -> bool:
    outcome = deal.outcome
    return outcome.end == "abandoned" and not (outcome.counts or outcome.points)


def _add_deal(figures: Counter[str], deal: EventDeal, side: Side) -> None:
    outcome = deal.outcome
    if outcome.points:
        figures["points"] += outcome.points[side]
        figures["against"] += outcome.points[side.other]
    if outcome.books:
        figures["books"] += outcome.books[side]
    if whole := deal.whole_game:
        counts = {"bostons": whole.bostons, "hands": whole.hands_won}
        figures.update({name: pair[side] for name, pair in counts.items() if pair})
        return
    figures["deals"] += int(outcome.counts)
    figures["hands"] += int(_winners_of(outcome) is side)
    if outcome.declarers is side:
        figures["sets"] += int(outcome.set)
        figures["bostons"] += int(outcome.boston)
        figures["bids"] += 1
        figures["made"] += int(_winners_of(outcome) is side)


def _winners_of(deal: Outcome) -> Side | None:
    """Returns the side that made its bid or set the other, or in Whist took the odd trick."""
    if not deal.counts or deal.forfeited_by is not None:
        return None
    if deal.declarers is not None and deal.set:
        return deal.declarers.other
    if deal.declarers is not None:
        return deal.declarers if deal.points else None
    figures = deal.books or deal.points
    return leader(figures) if figures else None


def _declared(game: Game, side: Side) -> dict[NameKey, Counter[str]] | None:
    """Returns each player's own bids, or None unless the seat of every one is known."""
    pair = game[0].sitting.entrant(side).players
    bids = [deal for deal in game if deal.outcome.declarers is side]
    if not (bids and all(pair)):
        return None
    declared = {Competitor.named(name or "").key: Counter(bids=0, made=0) for name in pair}
    for deal in bids:
        if deal.declarer is None or deal.declarer.seat is None:
            return None
        key = Competitor.named(deal.sitting.players[deal.declarer.seat] or "").key
        declared[key].update(bids=1, made=int(_winners_of(deal.outcome) is side))
    return declared
