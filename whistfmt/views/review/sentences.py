"""What a review finds of a deal as a whole, in a player's words."""

from whistfmt.analysis.review.findings import NextCard, Review
from whistfmt.analysis.review.layouts import MOST_LAYOUTS
from whistfmt.check import Checked, Replay
from whistfmt.game.cards import cards_in
from whistfmt.game.rules import WHIST
from whistfmt.game.seats import SEATS, Side
from whistfmt.record.sentences import Sentence, Text, capitalised, row_of_cards
from whistfmt.record.spellings import spell_pair
from whistfmt.record.words import counted, listed
from whistfmt.views.review import phrases
from whistfmt.views.words.results import end_of_game, given_for_reneges

SIGNATURE = "whistfmt: "  # begins each comment that a review writes into a record
SEES_ALL_HANDS = (
    "Best play sees all four hands, so a card that costs a book here may have been right at the "
    "table. For a verdict from each player's own seat, give --fair."
)
WHAT_IS_FAIR = (
    "Best play sees all four hands. A mistake cost something at best play, and another move was "
    "clearly better from the player's own seat too; an unlucky move only cost something, and a "
    "lucky one was only worse from the seat. Points lost are those to be expected from the "
    "mistakes and the lucky moves. The judge knows no signals or conventions."
)
_MOST_UNSEEN_NAMED = 13
_MOST_TRICKS_ASKED_FOR = 4  # for more, it is the hands that are wanted
_MOST_CARDS_NAMED = 4  # more unknown cards than this are only counted


def is_by_review(comment: str) -> bool:
    return comment.startswith(SIGNATURE)


def what_was_there(review: Review) -> str:
    position, goal, best = review.problem.position, review.problem.goal, review.best
    assert position and best
    rules = position.rules
    side = Side.EW if best[Side.EW] > best[Side.NS] else Side.NS
    if goal and rules.game != WHIST:
        side = goal.side
    own, other = (phrases.figure_for(each, best, rules.books) for each in (side, side.other))
    taken = "1 book" if own == "1" else f"{own} books"
    if rules.end_position:
        taken = f"{own} of the last {rules.books}"
    text = f"At best play {side} take {taken} and {side.other} {other}"
    if goal is None or (rules.game == WHIST and not rules.end_position):
        return f"{text}."
    winners = {goal.winner(best[Side.NS]), goal.winner(rules.books - best[Side.EW])}
    if rules.game == WHIST:
        return (
            f"{text}, so the odd trick is {winners.pop()}'s." if len(winners) == 1 else f"{text}."
        )
    before = rules.end_position.taken if rules.end_position else None
    have = f" and have {before[side]}" if before else ""
    return (
        f"{text}. {side} need {goal.books} in all{have}, so {_state_of_bid(review, winners, side)}."
    )


def _state_of_bid(review: Review, winners: set[Side], declarers: Side) -> str:
    if len(winners) > 1:
        return "the bid depends on the unseen cards"
    if declarers in winners:
        return "the bid is there to make"
    if review.could_be_made:
        return "from the first lead they fall short"
    return "the bid cannot be made against best defence"


def whether_the_bid_could_be_made(review: Review) -> str:
    """Returns a sentence if the bid itself was the mistake, or else ""."""
    position = review.problem.position
    if position is None or review.could_be_made is not False:
        return ""
    means = "contract and discard" if position.rules.kitty_size else "contract"
    return f"The bid itself could not be made, whatever the {means}."


def what_is_unseen(review: Review) -> str:
    """Returns a sentence if several layouts were reviewed, or else ""."""
    count = len(review.problem.layouts)
    if count < 2:
        return ""
    return (
        f"The record leaves some cards unseen, and {count} layouts of them fit. "
        "This is what holds in every one."
    )


def opening(review: Review) -> str:
    """Returns what best play gives, for a place where the report's closing caution is not seen."""
    parts = (what_is_unseen(review), what_was_there(review), whether_the_bid_could_be_made(review))
    return " ".join(filter(None, parts)) + " Best play sees all four hands."


def why_not(deal: Checked, review: Review) -> Text:
    text = Sentence(f"The play is not reviewed: {review.problem.reason}.")
    if not (review.problem.is_too_open and deal.replay):
        return text
    unseen = cards_in(deal.replay.holdings.unplaced)
    text += f" The unseen cards may lie in over {MOST_LAYOUTS} ways"
    if 0 < len(unseen) <= _MOST_UNSEEN_NAMED:
        text += " (" + row_of_cards(unseen) + ")"
    return text + f". {capitalised(what_would_settle_it(deal, deal.replay))} would settle it."


def what_would_settle_it(deal: Checked, replay: Replay) -> str:
    """Returns what the record lacks, such as "the cards of the last trick"."""
    holdings, rules, names = replay.holdings, replay.rules, phrases.names_at(deal)
    rows = [row for row in replay.rows if any(row.cards)]
    unknown = [(row.number, seat) for row in rows for seat in row.seats() if not row.cards[seat]]
    unplayed = rules.hand_size - len(rows)
    seats = [seat for seat in SEATS if holdings.unknown_count[seat]]
    wanted = []
    if seats and unplayed > _MOST_TRICKS_ASKED_FOR:
        wanted.append(f"{phrases.owners(seats, deal)} hand{'s' if len(seats) > 1 else ''}")
    elif seats and unplayed:
        wanted.append(
            "the cards of the last " + (f"{unplayed} tricks" if unplayed > 1 else "trick")
        )
    if any(holdings.unnamed_discards) and not (seats and unplayed <= _MOST_TRICKS_ASKED_FOR):
        wanted.append("the discards")
    if len(unknown) > _MOST_CARDS_NAMED:
        wanted.append(f"the {len(unknown)} unknown cards in the play")
    else:
        wanted += [f"{names[seat]}'s card in trick {trick}" for trick, seat in unknown]
    return listed(wanted) or "the unknown cards in the play"


def what_comes_next(choice: NextCard, deal: Checked, review: Review) -> Text:
    name, side = phrases.names_at(deal)[choice.seat], choice.seat.side
    stops = f"The record stops with {name} to play."
    if not choice.best:  # no one card is best in every layout
        return stops
    cards = phrases.some_cards(choice.best, choice.values, review)
    if len(review.problem.layouts) > 1:
        return Sentence(f"{stops} In every layout it is best to play ", cards, ".")
    are_all_equal = len(choice.best) == len(choice.values)
    if not review.plays and are_all_equal:
        return f"{name}'s leads are all as good."
    if not review.plays:
        return Sentence(f"{name} does best to lead ", cards, ".")
    how = f"whichever card {name} plays" if are_all_equal else f"if {name} plays " + cards
    books = counted(choice.values[choice.best[0]], "book")
    return Sentence(f"{stops} At best play {side} end with {books}, ", how, ".")


def how_it_ended(deal: Checked, review: Review) -> str:
    """Returns the result at the table, and then after penalties, or "" if it is unknown."""
    position, result, outcome = review.problem.position, review.problem.result, deal.outcome
    if position is None or len(result) != 1:
        return ""
    books = result[0], position.rules.books - result[0]
    text = f"At the table the books went {spell_pair(books)}"
    if outcome.forfeited_by is not None:
        return f"{text}. {outcome.forfeited_by} forfeit the game by a renege."
    if outcome.books and given_for_reneges(deal, Side.NS):
        text += f". After penalties the deal went {spell_pair(outcome.books)}"
    if deal.header.game != WHIST and outcome.books:
        text += f", and the bid was {'set' if outcome.set else 'made'}"
    was_at_stake = review.game_decision and review.game_decision.by != "nothing"
    if was_at_stake and not deal.tally.ends_game:
        return f"{text}. The game goes on."
    return f"{text}. {end_of_game(deal)}".rstrip()
