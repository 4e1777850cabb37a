"""Adds the steps of each alternative to those of the real play."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from whistfmt.analysis.review.findings import Review
from whistfmt.check import Checked, CheckedAlternative
from whistfmt.game.cards import Card
from whistfmt.game.position import Position
from whistfmt.game.seats import SEAT_BY_LETTER, SEATS, SIDES
from whistfmt.record.faults import Fault
from whistfmt.record.sentences import CardPart, Sentence, Text
from whistfmt.record.spellings import seat_letter
from whistfmt.record.values import Alternative, AlternativePlay, CardNote, Comment
from whistfmt.views.replay.step import AlternativeSteps, Step, StepReview, on_one_line
from whistfmt.views.review.claims import verdict_on
from whistfmt.views.review.sentences import is_by_review
from whistfmt.views.words.alternatives import claim_in_words, name_of, play_in_words
from whistfmt.views.words.wording import Wording

_CHOSEN_AFRESH = "For this line, an earlier open choice is made with another card."


def with_alternatives(
    steps: list[Step], deal: Checked, review: Review | None, wording: Wording
) -> list[Step]:
    """Returns the steps, each with the alternatives to its card or after its `*`."""
    assert deal.replay
    teller = _Teller(deal, review, wording)
    stop = deal.replay.deal.play.stop if deal.replay.deal.play else None
    told = []
    for step in steps:
        written: Sequence[Alternative] = ()
        if step.kind == "card" and step.trick and step.seat:
            note = deal.replay.rows[step.trick - 1].note(SEAT_BY_LETTER[step.seat])
            written = note.alternatives if note else ()
        elif step.kind == "claim" and stop:
            written = stop.alternatives
        if written:
            alternatives = teller.tell_each(written, step)
            step = replace(
                step, alternatives=alternatives, faults=step.faults + teller.new_faults()
            )
        told.append(step)
    # Where the replay stops before an alternative, its faults are still shown.
    teller.faults += [fault for each in teller.untold.values() for fault in each.faults]
    told[-1] = replace(told[-1], faults=told[-1].faults + teller.new_faults())
    return told


class _Teller:
    def __init__(self, deal: Checked, review: Review | None, wording: Wording) -> None:
        self.review, self.wording = review, wording
        assert deal.replay
        self.replay = deal.replay
        self.untold = dict(deal.alternatives)
        self.faults: list[Fault] = []  # of the alternatives that have just been told

    def new_faults(self) -> tuple[str, ...]:
        faults, self.faults = self.faults, []
        return tuple(map(self.wording.of_fault, faults))

    def tell_each(
        self, written: Sequence[Alternative], real: Step, cards_so_far: Sequence[Card] = ()
    ) -> tuple[AlternativeSteps, ...]:
        """Returns the alternatives. `real` is the step at which the outermost leaves the play."""
        told = []
        for each in written:
            if alternative := self.untold.pop(each.at, None):
                steps = self.tell(alternative, real)
                opening = self.comments(each.comments)
                if tuple(cards_so_far) != self.cards_of(alternative)[: len(cards_so_far)]:
                    opening = (_CHOSEN_AFRESH, *opening)
                steps[0] = replace(steps[0], comments=opening + steps[0].comments)
                told.append(AlternativeSteps(self.wording.of(name_of(each)), tuple(steps)))
        return tuple(told)

    def cards_of(self, alternative: CheckedAlternative) -> tuple[Card, ...]:
        """Returns the cards to show, which are the best ones if a review has found those."""
        checked = self.review.claims.get(alternative.written.at) if self.review else None
        return checked.cards if checked and checked.cards else alternative.cards

    def tell(self, alternative: CheckedAlternative, real: Step) -> list[Step]:
        self.faults += alternative.faults
        written = alternative.written
        steps = list(self.tell_cards(alternative, real))
        count = sum(step.kind == "card" for step in steps)
        last = _as_background(steps[-1] if steps else real)
        if count < len(written.plays) or not steps:
            why: Text = "the record does not show enough"
            if alternative.faults:
                why = alternative.faults[0].sentence
            text = self.wording.of(Sentence("This line cannot be followed from here: ", why, "."))
            later = [each for play in written.plays[count:] for each in play.note.comments]
            steps.append(replace(last, kind="stop", text=text, comments=self.comments(later)))
        if written.claim:
            verdict = verdict_on(alternative, self.review) if self.review else ""
            steps.append(
                replace(
                    last,
                    kind="claim",
                    text=claim_in_words(written.claim, self.replay.rules),
                    comments=self.comments(written.claim.comments),
                    _review=StepReview(verdict=self.wording.of(verdict)) if verdict else None,
                )
            )
        return steps

    def comments(self, comments: Sequence[Comment]) -> tuple[str, ...]:
        if self.review:  # an annotated record would otherwise say each thing twice
            comments = [each for each in comments if not is_by_review(each.text)]
        return on_one_line(comments)

    def tell_cards(self, alternative: CheckedAlternative, real: Step) -> Iterator[Step]:
        start, cards = alternative.start, self.cards_of(alternative)
        if start is None:
            return
        position, step = start.copy(), _as_background(real)
        for index, (play, card) in enumerate(zip(alternative.plays, cards, strict=False)):
            seat, trick, leader = position.turn, len(position.tricks) + 1, position.leader
            on_table = dict(zip(leader.clockwise, (*position.trick, card), strict=False))
            text, books = _describe(play, card, position), _books(position, start, real)
            position.play_card(card)
            if index < len(alternative.before):
                continue
            winner = position.winning_seat() if position.trick else position.tricks[-1].winner
            step = replace(
                step,
                hands={each.letter: position.hand(each) for each in SEATS},
                trick=trick,
                table={each.letter: played for each, played in on_table.items()},
                winning=seat_letter(winner),
                books=books,
                turn_up=None if seat is self.replay.dealer else step.turn_up,
            )
            yield replace(
                step,
                kind="card",
                text=self.wording.of(text, is_spoken=True),
                seat=seat.letter,
                card=card,
                comments=self.comments(play.note.comments),
                alternatives=self.tell_each(play.note.alternatives, real, cards[:index]),
                **(_next_to_play(position) if position.trick else {}),
            )
            if not position.trick and winner is not None:
                won = Sentence(
                    winner, f" wins trick {trick} with ", CardPart(str(on_table[winner]))
                )
                yield replace(
                    step,
                    kind="trick",
                    text=self.wording.of(won + ".", is_spoken=True),
                    seat=winner.letter,
                    books=_books(position, start, real),
                    **_next_to_play(position),
                )


def _books(position: Position, start: Position, real: Step) -> dict[str, int]:
    """Returns the real play's books at the start, with those won in the alternative since."""
    now, then = position.books(), start.books()
    return {side.name: real.books[side.name] + now[side] - then[side] for side in SIDES}


def _as_background(step: Step) -> Step:
    """Returns the table at this step, without what is said of it."""
    return Step(
        step.kind,
        "",
        step.hands,
        trick=step.trick,
        table=step.table,
        winning=step.winning,
        calls=step.calls,
        contract=step.contract,
        trump=step.trump,
        turn_up=step.turn_up,
        kitty=step.kitty,
        discards=step.discards,
        books=step.books,
        needed=step.needed,
        total=step.total,
        _deuce_is_trump=step._deuce_is_trump,
    )


def _next_to_play(position: Position) -> dict[str, Any]:
    if position.phase != "play":
        return {}
    return {"turn": position.turn.letter, "legal": position.ranking.sorted(position.legal_cards())}


def _describe(play: AlternativePlay, card: Card, position: Position) -> Text:
    text = Sentence(position.turn, " plays " if position.trick else " leads ")
    if play.card is None:
        text += play_in_words(replace(play, note=CardNote())) + ", such as "
    return text + CardPart(card) + (play.note.mark or ".")
