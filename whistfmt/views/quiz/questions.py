"""Finds each comment that begins Q:, with the position that it asks about and its answers."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import chain
from typing import Any, NamedTuple

from whistfmt.check import Checked, CheckedAlternative, Replay
from whistfmt.check.deal import moves
from whistfmt.check.deal.walk import Walk
from whistfmt.game.cards import Card, cards_in
from whistfmt.game.position import Phase, Position
from whistfmt.game.seats import SEATS, Seat
from whistfmt.record.tags import LISTED, TagKind, Tags
from whistfmt.record.values import Alternative, AlternativePlay, CardNote, Comment
from whistfmt.record.words import quoted
from whistfmt.views.review.sentences import is_by_review


class Answer(NamedTuple):
    moves: tuple[str, ...]  # any one of them; but for a discard, all together
    mark: str = ""
    comments: Sequence[str] = ()
    alternative: Alternative | None = None  # the one that begins with this answer


class QuizQuestion(NamedTuple):
    deal: Checked
    text: str
    phase: Phase
    position: Position  # with every hand that is known
    answers: list[Answer]  # the record's own comes first

    @property
    def seat(self) -> Seat:
        return self.position.turn

    @property
    def shows_every_card(self) -> bool:
        """Whether the record gives all the hands, and all the cards played before this move."""
        held = (card for seat in SEATS for card in self.position.hand(seat))
        return None not in (*held, *self.position.cards_played())

    def is_right(self, answer: Answer) -> bool:
        """Whether an answer is right. An alternative is right if it is marked "!".

        The record's own move is right, unless it is marked "?" and an alternative is right.
        """
        own, *others = self.answers
        if answer is not own:
            return answer.mark.startswith("!")
        return not (own.mark.startswith("?") and any(map(self.is_right, others)))

    def legal_moves(self) -> list[str]:
        position = self.position
        if self.phase == "auction":
            return list(map(str, position.auction.legal_calls()))
        if self.phase == "contract" and position.auction.bid:
            return list(map(str, position.auction.bid.contracts(position.rules)))
        cards = position.legal_discards() if self.phase == "discard" else position.legal_cards()
        return list(cards_in(cards))


class UnanswerableError(Exception):
    def __init__(self, question: str, why: str) -> None:
        super().__init__(f"the question {quoted(question)} cannot be set: {why}")


def questions_in(deal: Checked) -> list[QuizQuestion]:
    """Returns the deal's questions in order. Raises UnanswerableError rather than leave one out."""
    asked = _asked(chain.from_iterable(deal.written.comment_lists()))
    if not asked:
        return []
    if deal.replay is None or any(not fault.is_warning for fault in deal.all_faults):
        raise UnanswerableError(asked[0], "its deal has an error")
    found = list(_Finder(deal, deal.replay).questions())
    for question in found:
        asked.remove(question.text)
        if None in question.position.hand(question.seat):
            why = f"the record does not give {question.seat}'s hand"
            raise UnanswerableError(question.text, why)
        moves = question.answers[0].moves
        if not (moves and set(moves) <= set(question.legal_moves())):
            raise UnanswerableError(question.text, "its answer is not a legal move")
    if asked:
        raise UnanswerableError(asked[0], "the record gives no move after it, to be its answer")
    return found


def stray_questions(blocks: Iterable[Checked]) -> list[str]:
    """Returns the questions that stand in no deal."""
    between = (each.written for each in blocks if not each.number)
    return _asked(chain.from_iterable(each for block in between for each in block.comment_lists()))


def _asked(comments: Iterable[Comment]) -> list[str]:
    return [each.question for each in comments if each.question is not None]


def explanations(comments: Iterable[Comment]) -> list[str]:
    """Returns the author's comments, other than questions."""
    texts = (each.text for each in comments if each.question is None)
    return [text for text in texts if text.strip() and not is_by_review(text)]


def _answer_of(play: AlternativePlay, position: Position, named: Collection[Card | None]) -> Answer:
    """Returns the answer that this play gives. An open choice leaves out the `named` cards."""
    cards: Iterable[Card] = [play.card] if play.card else cards_in(position.legal_cards())
    if play.card is None:
        suit_of = position.ranking.suit
        cards = [card for card in cards if play.suit in (None, suit_of[card]) and card not in named]
    return Answer(tuple(cards), play.note.mark, explanations(play.note.comments))


class _Finder:
    """Goes through the deal in the order in which it is written, carrying any questions along."""

    def __init__(self, deal: Checked, replay: Replay) -> None:
        self.deal, self.replay, self.block = deal, replay, replay.deal
        self.waiting: list[str] = _asked(deal.block.comments)
        self.tags = list(self.block.in_order())

    def questions(self) -> Iterator[QuizQuestion]:
        walk = Walk(self.replay)
        walked = list(walk.with_positions_before())
        for move, before in walked:
            if isinstance(move, moves.Called):
                self.pass_tags_through(Tags.first_caller)
                call = move.written
                answer = Answer(
                    (str(call.under(self.replay.rules)),), call.mark, explanations(call.comments)
                )
                if before.phase == "auction" and before.turn is move.seat:
                    yield from self.ask("auction", before, [answer])
                self.waiting += _asked(call.comments)
        yield from self.before_the_play(walked)
        self.pass_tags_through(Tags.first_leader)
        for move, before in walked:
            if isinstance(move, moves.Played):
                yield from self.at_card(move, before)
            elif isinstance(move, moves.TrickWon):
                self.waiting += _asked(move.row.written.comments)
            elif isinstance(move, moves.BreaksOff):
                yield from self.at_stop()
                break

    def pass_tags_through(self, last: TagKind[Any]) -> None:
        """Takes up the questions after each tag that is written no later than this one."""
        order = list(LISTED.values())
        for tag in list(self.tags):
            # An unlisted tag is written just before the play.
            place = order.index(tag.kind if tag.kind in order else Tags.columns)
            if place <= order.index(last):
                self.waiting += _asked(tag.comments)
                self.tags.remove(tag)

    def ask(
        self, phase: Phase, position: Position, answers: list[Answer]
    ) -> Iterator[QuizQuestion]:
        position.score = self.deal.tally.before
        waiting, self.waiting = self.waiting, []
        yield from (QuizQuestion(self.deal, text, phase, position, answers) for text in waiting)

    def before_the_play(self, walked: list[tuple[moves.Move, Position]]) -> Iterator[QuizQuestion]:
        """Yields the questions on the contract and the discard, which are written in that order."""
        contract, block = self.replay.named_contract, self.block
        kinds = (moves.Discarded, moves.TrumpsNamed)
        choosing = [(move, before) for move, before in walked if isinstance(move, kinds)]
        if not choosing or choosing[0][1].phase not in ("contract", "discard"):
            return
        self.pass_tags_through(Tags.declarer)
        if not (contract and self.replay.ranking):
            self.refuse_any_question("the whole contract")
            return
        comments = explanations(block[Tags.contract].comments) if Tags.contract in block else []
        yield from self.ask("contract", choosing[0][1], [Answer((str(contract),), "", comments)])
        for move, before in choosing:
            if isinstance(move, moves.Discarded):
                self.pass_tags_through(Tags.contract)
                if not move.cards:
                    self.refuse_any_question("the discards")
                named = before.copy()
                named.name_contract(contract)
                tag = block.get(Tags.discard)
                answer = Answer(cards_in(move.cards), "", explanations(tag.comments if tag else ()))
                yield from self.ask("discard", named, [answer])

    def refuse_any_question(self, missing: str) -> None:
        if self.waiting:
            raise UnanswerableError(self.waiting[0], f"the record does not give {missing}")

    def at_card(self, move: moves.Played, before: Position) -> Iterator[QuizQuestion]:
        row, note = move.row, move.row.note(move.seat) or CardNote()
        if move.card is None or row.leader is None:
            self.refuse_any_question("the card that follows")
        if move.cuts_trick_short or row.index(move.seat) == 3:  # it ends its line
            told = explanations(row.written.comments)
            note = replace(note, comments=[*note.comments, *map(Comment, told)])
        yield from self.at_play(before, AlternativePlay(move.card, note=note), note.alternatives)
        self.waiting += _asked(note.comments)
        if move.cuts_trick_short:
            self.waiting += _asked(row.written.comments)

    def at_stop(self) -> Iterator[QuizQuestion]:
        stop = self.block[Tags.first_leader].stop
        if stop is None:
            return
        self.waiting += _asked(stop.comments)
        if stop.alternatives and (start := self.deal.alternatives[stop.alternatives[0].at].start):
            yield from self.at_play(start.copy(), None, stop.alternatives)

    def at_play(
        self, position: Position, own: AlternativePlay | None, alternatives: list[Alternative]
    ) -> Iterator[QuizQuestion]:
        """Yields the questions that wait for this card, and then those in its alternatives."""
        named = {each.plays[0].card for each in alternatives} | {own.card if own else None}
        answers = [_answer_of(own, position, named)] if own else []
        for each in alternatives:
            self.waiting += _asked(each.comments)
            answer = _answer_of(each.plays[0], position, named)
            comments = [*explanations(each.comments), *answer.comments]
            answers.append(answer._replace(comments=comments, alternative=each))
        yield from self.ask("play", position, answers)
        for each in alternatives:
            yield from self.inside(self.deal.alternatives[each.at])

    def inside(self, alternative: CheckedAlternative) -> Iterator[QuizQuestion]:
        if alternative.start is None:
            return
        position, plays = alternative.start.copy(), alternative.plays
        for index, card in enumerate(alternative.cards):
            if index >= len(alternative.before):
                note = plays[index].note
                yield from self.at_play(position.copy(), plays[index], note.alternatives)
                self.waiting += _asked(note.comments)
            position.play_card(card)
        self.refuse_any_question("a play after it in its alternative")
