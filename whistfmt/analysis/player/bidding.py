"""Values each legal call in one sample, by letting the other seats finish the auction."""

from whistfmt.analysis.player.callers import Caller
from whistfmt.analysis.player.declaring import Prospect, prospect_of
from whistfmt.analysis.player.likely import Deal
from whistfmt.analysis.player.stakes import Figures, Stakes
from whistfmt.analysis.player.strength import best_plan
from whistfmt.game.auction import HIGHEST_BID, PASS, Bid, Call, Contract
from whistfmt.game.position import Position
from whistfmt.game.seats import Seat

Solved = dict[tuple[Seat, str | None], tuple[Contract, Prospect]]  # by declarer and kind of bid


class CallChoice:
    def __init__(self, seen: Position, stakes: Stakes) -> None:
        self._seen, self._stakes = seen, stakes
        self.moves = seen.auction.legal_calls()

    def figures_in(self, deal: Deal) -> list[Figures]:
        """A bid's books and chance are those if it wins. Its points allow for being outbid."""
        solved: Solved = {}
        figures = []
        for call in self.moves:
            in_the_end = self._figures_after(call, deal, solved)
            if call != PASS:
                if_it_wins = self._figures_of(self._seen.turn, call, deal, solved)
                in_the_end = in_the_end._replace(books=if_it_wins.books, chance=if_it_wins.chance)
            figures.append(in_the_end)
        return figures

    def _figures_after(self, call: Call, deal: Deal, solved: Solved) -> Figures:
        assert self._seen.dealer is not None
        callers = self._seen.dealer.left.clockwise
        auction = self._seen.auction.after(call)
        for seat in callers[len(auction.calls) :]:
            auction = auction.after(Caller(auction).call(deal.hands[seat]))
        if auction.bid is None or auction.winning_turn is None:
            return self._stakes.thrown_in()
        return self._figures_of(callers[auction.winning_turn], auction.bid, deal, solved)

    def _figures_of(self, declarer: Seat, bid: Bid, deal: Deal, solved: Solved) -> Figures:
        if (declarer, bid.kind) not in solved:
            hands = list(deal.hands)
            # The plan is the same at every level, so the lookups behind it are shared.
            highest = bid._replace(level=HIGHEST_BID)
            plan = best_plan(highest, hands[declarer], deal.out_of_play, self._seen.rules)
            hands[declarer] |= deal.out_of_play
            prospect = prospect_of(self._seen, declarer, hands, plan.contract, plan.discards)
            solved[declarer, bid.kind] = plan.contract, prospect
        contract, (best, sure) = solved[declarer, bid.kind]
        contract = contract._replace(level=bid.level)
        return self._stakes.before_play(declarer.side, contract, best, sure)
