"""Adds the steps of each alternative to those of the real play."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import compress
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
from whistfmt.views.review.sentences import SIGNATURE
from whistfmt.views.words.alternatives import claim_in_words, line_in_words, play_in_words
from whistfmt.views.words.wording import Wording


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
        self.faults: list[Fault] = []  # of those that have just been told

    def new_faults(self) -> tuple[str, ...]:
        faults, self.faults = self.faults, []
        return tuple(map(self.wording.of_fault, faults))

    def tell_each(self, written: Sequence[Alternative], real: Step) -> tuple[AlternativeSteps, ...]:
        """Returns the alternatives. `real` is the step at which they leave the real play."""
        return tuple(
            AlternativeSteps(
                self.wording.of(line_in_words(each)),
                tuple(self.tell(self.untold.pop(each.at), real)),
            )
            for each in written
            if each.at in self.untold
        )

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
            text = Sentence("This line cannot be followed from here: ", why, ".")
            untold = [each for play in written.plays[count:] for each in play.note.comments]
            steps.append(
                replace(
                    last, kind="stop", text=self.wording.of(text), comments=self.comments(untold)
                )
            )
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
        steps[0] = replace(steps[0], comments=self.comments(written.comments) + steps[0].comments)
        return steps

    def comments(self, comments: Sequence[Comment]) -> tuple[str, ...]:
        is_shown = (not (self.review and each.text.startswith(SIGNATURE)) for each in comments)
        return on_one_line(compress(comments, is_shown))

    def tell_cards(self, alternative: CheckedAlternative, real: Step) -> Iterator[Step]:
        if alternative.start is None:
            return
        checked = self.review.claims.get(alternative.written.at) if self.review else None
        cards = checked.cards if checked and checked.cards else alternative.cards
        position, step = alternative.start.copy(), _as_background(real)
        # The real play's books may count a trick whose winner only later play has shown.
        earlier = [real.books[side.name] - position.books()[side] for side in SIDES]
        for index, (play, card) in enumerate(zip(alternative.plays, cards, strict=False)):
            seat, trick, leader = position.turn, len(position.tricks) + 1, position.leader
            on_table = dict(zip(leader.clockwise, (*position.trick, card), strict=False))
            text = _describe(play, card, position)
            books = {side.name: position.books()[side] + earlier[side] for side in SIDES}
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
                alternatives=self.tell_each(play.note.alternatives, real),
                **(_next_to_play(position) if position.trick else {}),
            )
            if not position.trick and winner is not None:
                books = {side.name: position.books()[side] + earlier[side] for side in SIDES}
                step = replace(step, books=books)
                won = Sentence(
                    winner, f" wins trick {trick} with ", CardPart(str(on_table[winner])), "."
                )
                text = self.wording.of(won, is_spoken=True)
                yield replace(
                    step, kind="trick", text=text, seat=winner.letter, **_next_to_play(position)
                )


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
