"""The doubts about an event at duplicate, where several tables play each board."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from whistfmt.check.file.boards import BoardKey, BoardLayouts
from whistfmt.event.results import NameKey
from whistfmt.event.sources.deals import EventDeal
from whistfmt.event.wording import Doubt
from whistfmt.game.seats import SIDES, Side

_ADDS_NOTHING = "A deal adds nothing to net, since "


def doubts_about_boards(deals: Sequence[EventDeal]) -> Iterator[Doubt]:
    played = Counter(deal.board.key for deal in deals if deal.board and deal.outcome.books)
    replayed = {key for key, tables in played.items() if tables > 1}
    counting = [deal for deal in deals if deal.outcome.counts]
    yield from _boards_that_differ(deals)
    if replayed:
        yield from _boards_played_oddly(counting, replayed)
        yield from _boards_with_no_rivals(counting, replayed)
    elif any(deal.board for deal in deals):
        cause = "No board was played twice, and some deals name none"
        cure = "At duplicate, give Board in every row."
        yield from (Doubt(cause, "", [deal.where], cure) for deal in counting if not deal.board)


def _boards_that_differ(deals: Sequence[EventDeal]) -> Iterator[Doubt]:
    boards = BoardLayouts[str]()
    names_files = len({deal.where.file for deal in deals}) > 1
    for deal in deals:
        if board := deal.board:
            here = f"({deal.where.in_words(names_files)})"
            if found := boards.add(board.key, board.layout, here):
                difference, there = found
                case = str(difference.sentence(board.label, here, there))
                yield Doubt("The tables disagree", case, (), "Correct the one that is wrong.")


def _boards_played_oddly(deals: Sequence[EventDeal], replayed: set[BoardKey]) -> Iterator[Doubt]:
    held = set()
    for deal in deals:
        sitting, board, places = deal.sitting, deal.board, [deal.where]
        if not board:
            yield Doubt(_ADDS_NOTHING + "it has no board", "", places, "Give Board in every row.")
        elif not deal.outcome.books:
            yield Doubt(_ADDS_NOTHING + "its books are unknown", "", places, "Give them.")
        elif board.key not in replayed:
            cause = _ADDS_NOTHING + "no other table played its board"
            yield Doubt(cause, "", places, "Enter the other tables, or correct the number.")
        else:
            for side in SIDES:
                entrant = sitting.entrant(side)
                # Unnamed pairs, or those of a large team, are told apart only by their tables.
                pair = frozenset(player.key for player in entrant.people())
                who = pair or (entrant.team, sitting.when.table, deal.where.sheet)
                if (board.key, side, who) in held:
                    case = f"{entrant.competitor.name} on board {board.label}"
                    cure = "If these are two boards, give them two names, or each its Event."
                    yield Doubt("A side held the same cards twice", case, places, cure)
                held.add((board.key, side, who))


def _boards_with_no_rivals(deals: Sequence[EventDeal], replayed: set[BoardKey]) -> Iterator[Doubt]:
    north_souths: defaultdict[BoardKey, dict[NameKey, str]] = defaultdict(dict)
    label_of = {}
    for deal in deals:
        if deal.board and deal.board.key in replayed:
            label_of[deal.board.key] = deal.board.label
            key, name = deal.sitting.entrant(Side.NS).competitor
            north_souths[deal.board.key][key] = name
    for board, label in label_of.items():
        name, *rivals = north_souths[board].values()
        if not rivals and name != Side.NS.name:
            cause = "One team sat North-South at every table, so a board decides nothing"
            yield Doubt(cause, f"{name} on board {label}", (), "Check who sat where.")
