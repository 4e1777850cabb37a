"""What a review has to say of each move. The report, the record and the replay all show these."""

from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from whistfmt.analysis.review.findings import Decision, JudgedChoice, Review, ReviewedCard, Verdict
from whistfmt.check import Checked
from whistfmt.game.auction import PASS
from whistfmt.game.cards import Card
from whistfmt.game.points import forfeited_by
from whistfmt.game.position import Phase
from whistfmt.game.rules import WHIST
from whistfmt.game.seats import Seat
from whistfmt.record.sentences import Sentence, Text, joined, list_of, row_of_cards
from whistfmt.views.review import phrases
from whistfmt.views.review.phrases import books_text, card_of_player, move_in_words

_UNRECORDED = "a card that is not recorded"
_PHASES: tuple[Phase, ...] = ("auction", "contract", "discard", "play")


class Turn(NamedTuple):
    """Which move of a deal is meant."""

    phase: Phase
    seat: Seat
    trick: int | None = None


class Remark(NamedTuple):
    turn: Turn
    text: Text = ""  # what the move cost, or how it looks from its seat
    decided: Text = ""  # what it decided, if that was the bid, the odd trick or the game
    headline: Text = ""  # the same, in fewer words
    is_mistake: bool = False
    verdict: Verdict | None = None  # in a fair review

    def in_brief(self) -> Text:
        """Returns the remark for a place beside its move, with nothing said twice."""
        if self.verdict:
            return joined(" ", filter(None, (self.text, self.decided)))
        return self.decided or self.text


class _DecisiveMove(NamedTuple):
    turn: Turn
    prize: str
    name: Text  # as in "North's SA in trick 4"
    did: Text  # the rest of the sentence


def remarks_on(deal: Checked, review: Review, names_trick: bool = True) -> list[Remark]:
    """Returns the remarks in the order of the deal. `names_trick` is for what decided a prize."""
    critic = _Critic(deal, review)
    remarks = {each.turn: each for each in critic.with_hindsight()}
    for choice in review.choices or ():
        turn = Turn(choice.phase, choice.seat, choice.trick)
        if verdict := choice.verdict:
            remarks[turn] = Remark(
                turn, critic.fair(choice), is_mistake=verdict == "mistake", verdict=verdict
            )
    decisive = critic.decisive_moves(names_trick)
    for turn, of_this_move in groupby(decisive, key=lambda each: each.turn):
        first, *others = of_this_move
        remark = remarks.get(turn, Remark(turn))
        remarks[turn] = remark._replace(
            decided=Sentence(
                first.name, " ", joined(" It also ", (each.did for each in (first, *others)))
            ),
            headline=Sentence(
                first.name, " decided ", list_of(each.prize for each in (first, *others))
            ),
            is_mistake=remark.is_mistake or not remark.verdict,
        )
    order = [Turn("play", play.seat, play.trick) for play in review.plays]
    return sorted(
        remarks.values(),
        key=lambda each: (
            _PHASES.index(each.turn.phase),
            order.index(each.turn) if each.turn in order else 0,
        ),
    )


def what_else_decided(review: Review) -> str:
    """Returns what decided the bid, the odd trick or the game, where no one move did; or ""."""
    sentences = []
    for prize, decision in _decisions(review):
        told = {
            "later": f"The result says otherwise, so {prize} was decided by {_UNRECORDED}.",
            "penalty": f"The penalty for a renege decided {prize}.",
            "swap": f"The swap of a joker decided {prize}.",
            "unseen": f"What decided {prize} depends on the unseen cards.",
        }
        if decision is review.goal_decision and review.plays:
            told["nothing"] = f"No card changed the fate of {prize}."
        if decision.by in told:
            sentences.append(told[decision.by])
    return " ".join(sentences)


def _decisions(review: Review) -> Iterator[tuple[str, Decision]]:
    """Yields the name of each prize, with what decided it. After a forfeit only the game counts."""
    goal = review.problem.goal
    if goal and review.goal_decision and forfeited_by(review.problem.reneges, goal.rules) is None:
        yield "the odd trick" if goal.rules.game == WHIST else "the bid", review.goal_decision
    if review.game_decision:
        yield "the game", review.game_decision


class _Critic:
    def __init__(self, deal: Checked, review: Review) -> None:
        self.review, self.names = review, phrases.names_at(deal)
        self.position, self.ends_game = review.problem.position, deal.tally.ends_game
        self.declarer = self.position.declarer if self.position else None

    def with_hindsight(self) -> Iterator[Remark]:
        declaring = self.review.declaring
        if declaring and declaring.cost_of_discard and self.declarer is not None:
            best, name = declaring.best_discard, self.names[self.declarer]
            cost = f"{name}'s discard cost {books_text(declaring.cost_of_discard)}"
            text = Sentence(
                cost, "; discarding ", row_of_cards(best.discard), f" takes {best.books}."
            )
            yield Remark(Turn("discard", self.declarer), text, is_mistake=True)
        for play in self.review.plays:
            if play.cost or play.is_irregular:
                turn = Turn("play", play.seat, play.trick)
                yield Remark(turn, self.cost_of(play), is_mistake=play.cost > 0)

    def cost_of(self, play: ReviewedCard) -> Text:
        who = card_of_player(self.names[play.seat], play.card)
        at_least = "at least " if play.may_cost_more else ""
        if not play.is_irregular:
            text = who + f" cost {at_least}{books_text(play.cost)}"
            better = phrases.some_cards(play.better, play.values, self.review, play.card)
            return Sentence(text, "; ", better, " was better.") if play.better else text + "."
        what = "was led out of turn" if play.card in play.values else "was a renege"
        if play.cost > 0:
            what += f", which cost {at_least}{books_text(play.cost)}"
        elif play.cost < 0 and not play.may_cost_more:
            what += f", which gained {books_text(-play.cost)}"
        return who + f" {what}. The review goes on from the cards as they then lie."

    def fair(self, choice: JudgedChoice) -> Text:
        name = self.names[choice.seat]
        move = self.move_of_player(choice)
        seat = f"from {name}'s seat"
        cost = f"it cost {books_text(choice.cost)}" if choice.cost else "it cost nothing"
        if not choice.is_clearly_worse or choice.rival is None:
            return move + f" was unlucky: {cost}, but {seat} nothing was clearly better."
        gain = f" gains {choice.loss:.1f} points on average."
        if choice.game_loss is not None:
            gain = f" adds {choice.game_loss:.0%} to the chance of winning the game."
        better = Sentence(
            f"{seat} ", move_in_words(choice.phase, choice.rival, self.position), gain
        )
        if choice.cost is None:
            return move + " was a mistake: " + better
        if choice.cost:
            return move + f" was a mistake: {cost}, and " + better
        return move + f" was lucky: {cost}, but " + better

    def move_of_player(self, choice: JudgedChoice) -> Sentence:
        owner = f"{self.names[choice.seat]}'s "
        if choice.phase == "play":
            return card_of_player(self.names[choice.seat], Card(str(choice.move)))
        if choice.phase == "discard":
            return Sentence(owner, "discard")
        if choice.move == PASS:
            return Sentence(owner, "pass")
        kind = "bid of " if choice.phase == "auction" else "choice of "
        return Sentence(owner, kind, move_in_words(choice.phase, choice.move, self.position))

    def decisive_moves(self, names_trick: bool) -> Iterator[_DecisiveMove]:
        for prize, decision in _decisions(self.review):
            if play := decision.play:
                who = card_of_player(self.names[play.seat], play.card)
                if names_trick:
                    who += f" in trick {play.trick}"
                if self.position and play.is_irregular and play.card in self.position.reneges:
                    who += ", with its penalty,"
                turn = Turn("play", play.seat, play.trick)
                yield _DecisiveMove(turn, prize, who, self.by_card(prize, decision, play))
            elif decision.by in ("contract", "discard") and self.declarer is not None:
                yield self.before_the_play(prize, decision, self.declarer)

    def by_card(self, prize: str, decision: Decision, play: ReviewedCard) -> Text:
        if play.is_irregular:
            return f"decided {prize}."
        lost, keeps = self.loss_of(prize, decision, play.seat)
        cards = phrases.some_cards(decision.saving, play.values, self.review, play.card)
        return Sentence(f"{lost}: ", cards, f" {keeps}.") if decision.saving else f"{lost}."

    def before_the_play(self, prize: str, decision: Decision, declarer: Seat) -> _DecisiveMove:
        declaring, name = self.review.declaring, self.names[declarer]
        assert declaring
        if decision.by == "discard":
            turn, who = Turn("discard", declarer), f"{name}'s discard"
            _, books, discard = declaring.best_discard
            better = "discarding " + row_of_cards(discard)
        else:
            turn = Turn("contract", declarer)
            who = f"{name}'s choice of {declaring.as_played.contract.kind_in_words}"
            contract, books, discard = declaring.best_contract
            better = Sentence(contract.kind_in_words)
            if discard:
                better += ", discarding " + row_of_cards(discard) + ","
        lost, keeps = self.loss_of(prize, decision, declarer)
        did = Sentence(f"{lost}: ", better, f" takes {books} books, and {keeps}.")
        return _DecisiveMove(turn, prize, who, did)

    def loss_of(self, prize: str, decision: Decision, seat: Seat) -> tuple[str, str]:
        """Returns what the seat's move did, and what a better one does."""
        if decision is self.review.game_decision:
            if decision.winner_before is not seat.side:
                return f"lost {prize}", "saves it"
            return f"lost {prize}" if self.ends_game else f"missed winning {prize}", "wins it"
        goal = self.review.problem.goal
        assert goal
        if goal.rules.game == WHIST:
            return f"lost {prize}", "wins it"
        if seat.side is goal.side:
            return f"lost {prize}", "makes it"
        return f"gave {prize} away", "sets it"
