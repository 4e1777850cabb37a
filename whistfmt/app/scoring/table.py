"""A record's text, taken up where it stops."""

from dataclasses import replace
from functools import lru_cache

from whistfmt.app.forms import Answers, Choice
from whistfmt.check import Checked
from whistfmt.entry.edits import revisions
from whistfmt.entry.edits.draft import Draft, RefusedError
from whistfmt.entry.edits.whole_record import WholeRecord
from whistfmt.event.results import team_or_pair
from whistfmt.game.seats import Seat, Side
from whistfmt.notation.deals import is_only_named, read_notation
from whistfmt.record.header import Header
from whistfmt.record.sentences import capitalised
from whistfmt.record.tags import Tags

_UNNAMED = {Side.NS: "Us", Side.EW: "Them"}


class Table:
    """The finished hands, and the one that is being played. It never changes."""

    def __init__(self, text: str) -> None:
        """Raises RefusedError if the record cannot be added to."""
        self.record = WholeRecord(text)
        draft = self.record.draft_to_go_on_with(scores_only=False)
        if draft.header.house_rules is None:
            raise RefusedError("no Game tag says whether this is Whist or Bid Whist")
        # A deal that is taken up from a file stays as it was typed. Here every deal is taken up
        # again at each tap, so it is treated as new, and put in canonical form when it ends.
        if draft.is_from_file and isinstance(draft.previous, str) and _is_one_block(draft.text):
            draft = replace(draft, is_from_file=False, previous=draft.previous.rstrip() + "\n")
        self.draft = draft
        self.finished = self.record.deals[: draft.checker.deals]

    def require_between_hands(self) -> None:
        """Raises RefusedError if a hand has begun."""
        if not is_only_named(self.draft.deal):
            label = self.draft.label
            raise RefusedError(f"hand {label} is not finished; score it, or clear it under Cards")

    @property
    def last_of_match(self) -> Checked | None:
        """The latest finished hand, unless a new match has begun since."""
        last = self.finished[-1] if self.finished else None
        return last if last and last.match == self.draft.checked.match else None

    def deals_of_these_sides(self) -> list[Checked]:
        """Returns the finished hands since new sides sat down, from the latest back.

        A substitute who carries the score on makes no new side.
        """
        deals, later = [], self.draft.checked
        for deal in reversed(self.finished):
            if deal.match != later.match and later.block.standing in (None, (0, 0)):
                break
            deals.append(deal)
            later = deal
        return deals

    def finished_deal(self, answers: Answers) -> Checked:
        """Returns the deal whose number in the record is the answer `deal`."""
        for deal in self.finished:
            if str(deal.number) == answers.get("deal"):
                return deal
        raise RefusedError("that hand is no longer there")

    def opened(self, deal: Checked) -> Draft:
        return revisions.opened(self.record, deal, self.draft)

    def hand(self, answers: Answers) -> Draft:
        """Returns the finished hand that the answers name, or else the one being played."""
        if "deal" in answers:
            return self.opened(self.finished_deal(answers))
        # The pad does not show the dealer that a blank hand is given, so it does not record one.
        return self.draft.without(Tags.dealer) if self.draft.is_blank else self.draft

    def text_with(self, hand: Draft) -> str:
        """Returns the record's text with this edited hand in it."""
        draft = revisions.put_back(self.draft, hand).draft if hand.is_correction else hand
        return draft.file_text()


def _is_one_block(text: str) -> bool:
    return len(list(read_notation(text))) == 1


@lru_cache(maxsize=4)  # the text that one tap gives is the text that the next is sent with
def table_of(text: str) -> Table:
    return Table(text)


def which_hand(hand: Draft) -> Answers:
    """Returns the answers from which `Table.hand` gives this hand again."""
    return {"deal": str(hand.checked.number)} if hand.is_correction else {}


def side_name(header: Header, side: Side) -> str:
    team, pair = header.teams[side.name], [header.players[seat.letter] for seat in side.seats]
    return team_or_pair(side.name, team, pair).name if team or any(pair) else _UNNAMED[side]


def seat_name(header: Header, seat: Seat) -> str:
    return header.players[seat.letter] or str(seat)


def side_choice(header: Header, side: Side) -> Choice:
    return Choice(side.name, side_name(header, side), side=side.name)


def seat_choice(header: Header, seat: Seat) -> Choice:
    return Choice(seat.letter, seat_name(header, seat), side=seat.side.name)


def as_sentence(text: str) -> str:
    return capitalised(text if text.endswith((".", "?")) else f"{text}.")
