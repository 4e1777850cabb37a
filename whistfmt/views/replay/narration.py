"""Turns a checked deal into the steps that every view of a replay shows."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from whistfmt.analysis.review.findings import Review
from whistfmt.check import Checked
from whistfmt.check.deal.replay import Replay
from whistfmt.check.deal.rows import Row, books_won
from whistfmt.check.deal.shown import ShownPosition
from whistfmt.check.hands.holdings import KITTY
from whistfmt.game.auction import PASS
from whistfmt.game.cards import BIT
from whistfmt.game.points import Renege
from whistfmt.game.ranking import legal_cards
from whistfmt.game.rules import WHIST, EndPosition, Rules
from whistfmt.game.seats import SEAT_BY_LETTER, SEATS, Seat, for_side
from whistfmt.record.faults import ERROR, Fault
from whistfmt.record.faults.play import UnmarkedRenege
from whistfmt.record.places import Place
from whistfmt.record.spellings import by_side, seat_letter, spell_pair, spell_points
from whistfmt.record.tags import LISTED, TagKind, Tags
from whistfmt.record.values import Comment
from whistfmt.record.words import counted, listed
from whistfmt.views.replay.step import Cards, Step, seen_by
from whistfmt.views.review.steps import with_review
from whistfmt.views.words.cards import trumps_in_words
from whistfmt.views.words.notes import outcome_notes

_MOST_CALLS = 8
_WITH_THE_CONTRACT = [kind for kind in LISTED.values() if kind.stage == "contract"]


def steps_of(deal: Checked, seat: str | None = None, review: Review | None = None) -> list[Step]:
    if deal.replay is None:
        text = "The replay stops: the record does not say which game this is."
        hands: dict[str, Cards] = dict.fromkeys(SEAT_BY_LETTER, ())
        steps = [Step("stop", text, hands, faults=spell_faults(deal.faults))]
    else:
        steps = _Narrator(deal, deal.replay).tell()
    if review:
        steps = list(with_review(steps, review))
    return [seen_by(step, seat) for step in steps] if seat else steps


def spell_faults(faults: Iterable[Fault]) -> tuple[str, ...]:
    return tuple(f"{fault.severity}[{fault.code}]: {fault.message}" for fault in faults)


class _Narrator:
    def __init__(self, checked: Checked, replay: Replay) -> None:
        self.checked, self.replay = checked, replay
        self.deal, self.rules = replay.deal, replay.rules
        self.position = ShownPosition(replay)
        self.steps: list[Step] = []
        self.untold_tags = dict(checked.block.tags)
        self.untold_faults = list(checked.faults)
        end_position = self.rules.end_position
        self.books = list(end_position.taken if end_position and end_position.taken else (0, 0))
        # The fields that each step has until they are changed.
        self.carried: dict[str, Any] = {"total": by_side(checked.tally.before)}

    def tell(self) -> list[Step]:
        self.tell_deal()
        if self.deal.void is None:
            self.tell_auction()
            if not self.replay.thrown_in:
                names_first = self.rules.name_trump == "before-kitty"
                if names_first:
                    self.tell_contract()
                self.tell_kitty()
                if not names_first:
                    self.tell_contract()
                self.tell_swaps()
                self.tell_lead()
                self.tell_play()
        self.tell_score()
        return self.steps

    def add(
        self,
        kind: str,
        text: str,
        tags: Iterable[TagKind[Any]] = (),
        comments: Iterable[Comment] = (),
        places: Iterable[Place] = (),
        **fields: Any,
    ) -> None:
        """Adds a step, with the comments and faults of these tags and places."""
        told = [self.untold_tags.pop(tag.key) for tag in tags if tag.key in self.untold_tags]
        spots = {*places, *(at for tag in told for at in (tag.at, tag.value_at))}
        faults = [fault for fault in self.untold_faults if fault.at in spots or kind == "score"]
        self.untold_faults = [fault for fault in self.untold_faults if fault not in faults]
        said = [*comments, *(comment for tag in told for comment in tag.comments)]
        shown = self.position
        step = Step(
            kind,
            text,
            {
                seat.letter: shown.face_up(shown.hands[seat], shown.hand_sizes[seat])
                for seat in SEATS
            },
            books={"NS": self.books[0], "EW": self.books[1]},
            comments=tuple(filter(None, (" ".join(comment.text.split()) for comment in said))),
            faults=spell_faults(faults),
            **self.carried,
        )
        self.steps.append(replace(step, **fields))

    def tell_deal(self) -> None:
        dealer, turn_up = self.replay.dealer, self.deal.turn_up
        text = "The cards are dealt" if dealer is None else f"{dealer} deals"
        if turn_up:
            text += f" and {'the turn-up is' if dealer is None else 'turns up'} {turn_up}"
        if end_position := self.rules.end_position:
            text, turn_up = _describe_ending(end_position), None
        self.carried["turn_up"] = turn_up
        kitty = self.replay.dealt[KITTY]
        self.carried["kitty"] = self.position.face_up(kitty, self.rules.kitty_size)
        kinds = [tag.kind for tag in self.untold_tags.values()]
        self.add(
            "deal",
            f"{text}.",
            [kind for kind in kinds if kind.stage not in ("contract", "score")],
            self.checked.block.comments,
            seat=seat_letter(dealer),
            turn=seat_letter(self.replay.first_caller) if self.deal.calls else None,
        )

    def tell_auction(self) -> None:
        seat, calls = self.replay.first_caller, self.deal.calls[:_MOST_CALLS]
        for number, written in enumerate(calls, start=1):
            letter, who = seat_letter(seat), f"Seat {number}" if seat is None else seat
            made = (letter, f"{written.under(self.rules)}{written.mark}")
            self.carried["calls"] = (*self.carried.get("calls", ()), made)
            action = "passes" if written.call == PASS else f"bids {written.under(self.rules)}"
            seat = None if seat is None or number == len(calls) else seat.left
            text = f"{who} {action}{written.mark or '.'}"
            turn = seat_letter(seat)
            self.add("call", text, (), written.comments, [written.at], seat=letter, turn=turn)

    def tell_kitty(self) -> None:
        seat, size = self.replay.declarer_seat, self.rules.kitty_size
        if not size or seat is None:
            return
        self.carried["_declarer"] = seat.letter
        self.position.take_kitty(seat)
        contract = self.replay.named_contract
        has_trumps = contract is not None and contract.is_no_trump(self.rules) is False
        is_shown = self.rules.shows_kitty(has_trumps)
        self.carried["_kitty_is_shown"] = is_shown
        public = f"{seat} {'shows and takes' if is_shown else 'takes'} the kitty"
        text = _with_cards(public, self.carried["kitty"])
        overheard = None if is_shown else f"{public}."
        self.add("kitty", text, [Tags.kitty], seat=seat.letter, _overheard=overheard)
        self.carried["discards"] = self.position.face_up(self.position.discard_all(seat), size)
        self.books[seat.side] = int(self.rules.kitty_is_declarers)
        book = "the first book" if self.rules.kitty_is_declarers else "to go with the first trick"
        public = f"{seat} discards {size} cards, {book}"
        text = _with_cards(public, self.carried["discards"])
        self.add("discard", text, [Tags.discard], seat=seat.letter, _overheard=f"{public}.")

    def tell_swaps(self) -> None:
        holdings, declarer = self.replay.holdings, self.replay.declarer_seat or Seat.NORTH
        for swap in sorted(holdings.swaps, key=lambda each: declarer.clockwise.index(each.seat)):
            self.position.swap(swap)
            joker = "a joker" if holdings.guessed_jokers else swap.joker
            text = f"{swap.seat} swaps {joker} for {swap.card or 'one of the discards'}."
            public = f"{swap.seat} swaps a joker for one of the discards."
            self.add("exchange", text, [Tags.exchanges], seat=swap.seat.letter, _overheard=public)

    def tell_lead(self) -> None:
        """The last step before the play also says who leads."""
        if (self.deal.tricks or self.rules.end_position) and (
            leader := self.replay.leader
        ) is not None:
            last, lead = self.steps[-1], f" {leader} leads."
            overheard = last._overheard and last._overheard + lead
            fields = self.lead_from(leader)
            self.steps[-1] = replace(last, text=last.text + lead, _overheard=overheard, **fields)

    def tell_contract(self) -> None:
        replay, contract, declarer = self.replay, self.replay.named_contract, self.replay.declarer
        if replay.ranking:
            self.position.start_play(replay.ranking)
            self.carried["_deuce_is_trump"] = replay.ranking.deuce
        if self.rules.game == WHIST:
            headline, needed = trumps_in_words(replay.trump) if replay.trump else None, (7, 7)
        elif declarer and contract:
            headline = f"{contract} by {declarer.name}"
            needed = for_side(declarer.side, 6 + contract.level, 8 - contract.level)
        else:
            headline, needed = str(contract) if contract else None, None
        if self.rules.end_position and not self.rules.end_position.taken:
            needed = None
        self.carried |= {"contract": headline, "trump": replay.trump, "needed": by_side(needed)}
        text = f"{headline}." if headline else "The record names no trumps."
        # The kitty, the discards and the swaps keep their comments for steps of their own.
        has_kitty_steps = self.rules.kitty_size and replay.declarer_seat is not None
        later: list[TagKind[Any]] = [Tags.kitty, Tags.discard] if has_kitty_steps else []
        later += [Tags.exchanges] if replay.holdings.swaps else []
        tags = [Tags.kitty, Tags.discard, *_WITH_THE_CONTRACT]
        self.add("contract", text, [kind for kind in tags if kind not in later])

    def lead_from(self, seat: Seat | None) -> dict[str, Any]:
        if seat is None or self.replay.ranking is None:
            return {}
        self.position.give_lead(seat)
        return self.next_to_play()

    def next_to_play(self) -> dict[str, Any]:
        position = self.position
        return {"turn": position.turn.letter, "legal": position.face_up(position.legal_cards())}

    def tell_play(self) -> None:
        replay, play, stop = self.replay, self.deal.play, self.replay.stop
        if self.deal.tricks and replay.possible_books is None:
            errors = (fault for fault in self.checked.faults if fault.severity == ERROR)
            self.tell_stop(stop or next(errors, None), None)
            return
        for row in replay.rows:
            if not self.tell_trick(row, stop if stop and (stop.trick or 1) == row.number else None):
                self.tell_stop(stop, row)
                return
        if play and (play.stop or 0 < len(replay.rows) < self.rules.hand_size):
            text = "The rest of the play is not recorded."
            self.add("claim", text, (), play.stop.comments if play.stop else ())

    def tell_stop(self, fault: Fault | None, row: Row | None) -> None:
        public = "The replay stops: the record cannot be followed from here."
        self.add(
            "stop",
            f"The replay stops: {fault.message}." if fault else public,
            places=[fault.at] if fault else [],
            trick=row.number if row else None,
            table=self.steps[-1].table if row and self.steps[-1].kind == "card" else {},
            _overheard=public,
        )

    def tell_trick(self, row: Row, stop: Fault | None) -> bool:
        """Returns whether the play can go on."""
        seats, play = list(row.seats()), self.deal.play
        self.position.give_lead(seats[0])
        ends_early = row.number < self.rules.hand_size or bool(play and play.stop)
        is_cut_short = ends_early and row is self.replay.rows[-1]
        while is_cut_short and seats and row.written_card(seats[-1]) is None:
            seats.pop()
        for seat in seats:
            stops_here = stop is not None and stop.seat in (None, seat)
            if stops_here and not isinstance(stop, UnmarkedRenege):
                return False
            self.tell_card(row, cuts_trick_short=seat is seats[-1] and len(seats) < 4)
            if stops_here:
                return False
        if len(seats) == 4:
            self.tell_winner(row)
        return stop is None

    def tell_card(self, row: Row, cuts_trick_short: bool) -> None:
        position, ranking, in_order = self.position, self.position.ranking, row.leader is not None
        seat, turn = position.turn, len(position.trick)
        card, note = row.cards[seat], row.note(seat)
        legal = legal_cards(position.hands[seat] | BIT[card], position.led, ranking)
        is_illegal = in_order and card and not legal & BIT[card]
        owed = ranking.sorted(legal & ~ranking.always_legal) if is_illegal else ()
        position.play_card(card)
        winning = position.winning_seat() if position.trick else position.tricks[-1].winner
        if seat is self.replay.dealer:
            self.carried["turn_up"] = None
        verb = "leads" if in_order and not turn else "plays"
        public = f"{seat} {verb} {card or 'a card that is not recorded'}{note.mark if note else ''}"
        public += ", out of turn" if note and note.out_of_turn else ""
        text = public = public + ", a renege that the table calls" * row.is_marked(seat)
        if owed:
            text += ";" if row.is_marked(seat) else ", a renege:"
            text += f" {listed(owed, 'or')} should have been played"
        self.add(
            "card",
            _sentence(text),
            comments=[*(note.comments if note else ()), *row.written.comments * cuts_trick_short],
            places=[row.place(seat), *(() if turn else (row.written.at, row.written.place(None)))],
            seat=seat.letter,
            card=card,
            trick=row.number,
            table={each.letter: row.cards[each] for each in row.seats()[: turn + 1]},
            winning=seat_letter(winning) if in_order else None,
            renege=bool(owed) or row.is_marked(seat),
            owed=owed,
            _overheard=_sentence(public) if owed else None,
            **(self.next_to_play() if in_order and position.trick else {}),
        )

    def tell_winner(self, row: Row) -> None:
        winner, rows, won = row.winner, self.replay.rows, books_won([row])
        worth = (
            2
            if row.number == 1 and self.rules.kitty_size and not self.rules.kitty_is_declarers
            else 1
        )
        self.books = [self.books[0] + won[0] * worth, self.books[1] + won[1] * worth]
        text = f"The record does not show who wins trick {row.number}."
        if winner is not None:
            card = row.cards[winner]
            text = f"{winner} wins trick {row.number}" + (f" with {card}." if card else ".")
        elif any(won):
            text = f"{row.winners[0].side} win trick {row.number}."
        text += " The discards go with it." if worth == 2 else ""
        leader = rows[row.number].leader if row.number < len(rows) else winner
        self.add(
            "trick",
            text,
            comments=row.written.comments,
            seat=seat_letter(winner),
            trick=row.number,
            table=dict(self.steps[-1].table),
            winning=seat_letter(winner),
            **self.lead_from(leader if row.number < self.rules.hand_size else None),
        )

    def tell_score(self) -> None:
        outcome, tally = self.checked.outcome, self.checked.tally
        for renege in self.replay.reneges:
            self.add("penalty", _penalty(renege, self.rules), [Tags.reneges])
        self.books = list(outcome.books or self.books)
        self.carried["total"] = by_side(tally.total)
        notes = outcome_notes(self.checked)
        text = _result(self.checked, list(map(str, notes)))
        public = _result(self.checked, [note.words for note in notes])
        tags = [tag.kind for tag in self.untold_tags.values()]
        self.add("score", text, tags, _overheard=public)


def _result(deal: Checked, notes: list[str]) -> str:
    outcome, tally = deal.outcome, deal.tally
    parts = [f"Books {spell_pair(outcome.books)}"] if outcome.books else []
    parts += [f"Score {spell_points(outcome.points)}"] if outcome.points else []
    parts += [note[0].upper() + note[1:] for note in notes]
    parts += [f"Total {spell_pair(tally.total)}"] if tally.total else []
    if tally.game:
        winner = tally.game.winner
        parts.append("The game is tied" if winner is None else f"{winner} win the game")
        parts[-1] += " and the rubber" if tally.rubber else ""
    return ". ".join(parts) + "."


def _describe_ending(end_position: EndPosition) -> str:
    text = "An end position"
    text += (
        f", with {counted(end_position.size, 'card')} each" if end_position.size_is_known else ""
    )
    return text + (f". Books so far {spell_pair(end_position.taken)}" if end_position.taken else "")


def _sentence(text: str) -> str:
    return text if text.endswith(("!", "?")) else f"{text}."


def _with_cards(text: str, cards: Cards) -> str:
    known = " ".join(card for card in cards if card)
    return f"{text}: {known}." if known else f"{text}."


def _penalty(renege: Renege, rules: Rules) -> str:
    offenders, others = renege.side, renege.side.other
    if renege.penalty == "none":
        return f"The renege by {offenders} goes unpunished."
    if rules.renege is None:
        return f"{offenders} lose the game for the renege."
    if renege.penalty == "add":
        return f"{others} add {counted(rules.renege, 'point')} for the renege."
    if renege.penalty == "deduct":
        return f"{offenders} lose {counted(rules.renege, 'point')} for the renege."
    return f"{offenders} give {others} {counted(rules.renege, 'book')} for the renege."
