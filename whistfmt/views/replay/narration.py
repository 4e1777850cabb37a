"""Turns the walk through a checked deal into the steps that every view of a replay shows."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any

from whistfmt.analysis.review.findings import Review
from whistfmt.check import Checked, Replay, Row
from whistfmt.check.deal import moves
from whistfmt.check.deal.walk import Walk
from whistfmt.game.auction import PASS, Bid
from whistfmt.game.points import Renege, books_needed
from whistfmt.game.rules import EndPosition, Rules
from whistfmt.game.seats import SEAT_BY_LETTER, SEATS, Pair, Seat, add_pairs
from whistfmt.record.faults import ERROR
from whistfmt.record.places import Place
from whistfmt.record.sentences import CardPart, Sentence, Text, list_of_cards, row_of_cards
from whistfmt.record.spellings import by_side, seat_letter, spell_pair
from whistfmt.record.tags import LISTED, TagKind, Tags
from whistfmt.record.values import CardNote, Comment
from whistfmt.record.words import counted
from whistfmt.views.replay.alternatives import with_alternatives
from whistfmt.views.replay.step import Cards, Step, on_one_line, seen_by
from whistfmt.views.review.steps import with_review
from whistfmt.views.words.results import played_in, result_in_full
from whistfmt.views.words.wording import IN_CODES, Wording

_WITH_THE_CONTRACT = [kind for kind in LISTED.values() if kind.stage == "contract"]
_NO_NOTE = CardNote()
_SPOKEN_KINDS = ("deal", "exchange", "card", "trick")  # their sentences have few cards


def steps_of(
    deal: Checked,
    seat: str | None = None,
    review: Review | None = None,
    wording: Wording = IN_CODES,
) -> list[Step]:
    """Returns the deal's steps. With `seat`, they hold only what that seat could see."""
    if deal.replay is None:
        text = "The replay stops: the record does not say which game this is."
        hands: dict[str, Cards] = dict.fromkeys(SEAT_BY_LETTER, ())
        steps = [Step("stop", text, hands, faults=tuple(map(wording.of_fault, deal.faults)))]
    else:
        steps = _Narrator(deal, deal.replay, wording).tell()
    if review:
        steps = list(with_review(steps, deal, review, wording))
    if seat:
        return [seen_by(step, seat) for step in steps]
    return with_alternatives(steps, deal, review, wording) if deal.alternatives else steps


class _Narrator:
    def __init__(self, checked: Checked, replay: Replay, wording: Wording) -> None:
        self.checked, self.replay, self.wording = checked, replay, wording
        self.deal, self.rules = replay.deal, replay.rules
        self.walk = Walk(replay)
        self.position = self.walk.position
        self.steps: list[Step] = []
        self.hands: dict[str, Cards] = {}
        self.untold_tags = dict(checked.block.tags)
        self.untold_faults = list(checked.faults)
        # The other seats learn of a renege only when a card that was owed is played.
        self.unseen_reneges: list[moves.Played] = []
        self.books: Pair = self.rules.books_taken or (0, 0)
        # The fields that each step has until they are changed.
        self.carried: dict[str, Any] = {"total": by_side(checked.tally.before)}

    def tell(self) -> list[Step]:
        self.tell_deal()
        for move in self.walk:
            match move:
                case moves.Played():
                    self.tell_card(move)
                case moves.TrickWon(row):
                    self.tell_winner(row)
                case moves.Called():
                    self.tell_call(move)
                case moves.TookKitty():
                    self.tell_kitty(move)
                case moves.Discarded():
                    self.tell_discards(move)
                case moves.TrumpsNamed():
                    self.tell_contract()
                case moves.Swapped():
                    self.tell_swap(move)
                case moves.PlayBegins():
                    self.tell_lead(move)
                case moves.Stopped():
                    self.tell_stop(move)
                case moves.BreaksOff():
                    stop = self.deal.play.stop if self.deal.play else None
                    text = "The rest of the play is not recorded."
                    self.add("claim", text, comments=stop.comments if stop else ())
                    break
        self.tell_score()
        return self.steps

    def add(
        self,
        kind: str,
        text: Text,
        tags: Iterable[TagKind[Any]] = (),
        comments: Iterable[Comment] = (),
        places: Iterable[Place] = (),
        overheard: Text | None = None,
        **fields: Any,
    ) -> None:
        """Adds a step, with the comments and faults of these tags and places.

        `overheard` is what the other seats hear, where the text gives cards away.
        """
        new_tags = [self.untold_tags.pop(tag.key) for tag in tags if tag.key in self.untold_tags]
        if new_tags:
            places = [*places, *(at for tag in new_tags for at in (tag.at, tag.value_at) if at)]
            comments = [*comments, *(comment for tag in new_tags for comment in tag.comments)]
        is_spoken = kind in _SPOKEN_KINDS
        if kind not in ("card", "trick"):  # in the play, only the hand that plays is sorted again
            self.hands = {seat.letter: self.hand(seat) for seat in SEATS}
        step = Step(
            kind,
            self.wording.of(text, is_spoken),
            self.hands.copy(),
            books={"NS": self.books[0], "EW": self.books[1]},
            comments=on_one_line(comments) if comments else (),
            faults=self.faults_at(places, is_last=kind == "score") if self.untold_faults else (),
            _overheard=self.wording.of(overheard, is_spoken) if overheard else None,
            **self.carried,
            **fields,
        )
        self.steps.append(step)

    def faults_at(self, places: Iterable[Place], is_last: bool) -> tuple[str, ...]:
        """Returns the faults at these places, or at the last step all that have not been told."""
        spots = set(places)
        faults = [fault for fault in self.untold_faults if is_last or fault.at in spots]
        self.untold_faults = [fault for fault in self.untold_faults if fault not in faults]
        return tuple(map(self.wording.of_fault, faults))

    def hand(self, seat: Seat) -> Cards:
        """Returns a hand. A joker is face down if the play does not show which seat had it."""
        position, guessed = self.position, self.replay.holdings.guessed_jokers
        return position.face_up(position.hands[seat] & ~guessed, position.hand_size(seat))

    def next_to_play(self) -> dict[str, Any]:
        if self.walk.to_play is None or self.replay.ranking is None:
            return {}
        legal = self.position.ranking.sorted(self.position.legal_cards())
        return {"turn": self.walk.to_play.letter, "legal": legal}

    def tell_deal(self) -> None:
        dealer, turn_up = self.replay.dealer, self.deal.turn_up
        text: Text = "The cards are dealt" if dealer is None else f"{dealer} deals"
        if self.rules.end_position:
            text, turn_up = _describe_end_position(self.rules.end_position), None
        elif turn_up:
            verb = "the turn-up is" if dealer is None else "turns up"
            text += Sentence(f" and {verb} ", CardPart(turn_up))
        self.carried["turn_up"] = turn_up
        self.carried["kitty"] = self.position.face_up(self.position.kitty, self.rules.kitty_size)
        kinds = [tag.kind for tag in self.untold_tags.values()]
        comments = self.checked.block.comments
        if self.deal.auction_stop and not self.deal.calls:
            comments = comments + self.deal.auction_stop.comments
        self.add(
            "deal",
            text + ".",
            [kind for kind in kinds if kind.stage not in ("contract", "score")],
            comments,
            seat=seat_letter(dealer),
            turn=seat_letter(self.replay.first_caller) if self.deal.calls else None,
        )

    def tell_call(self, move: moves.Called) -> None:
        seat, number, written, next_seat = move
        call = written.under(self.rules)
        spelled = Sentence(call if isinstance(call, Bid) else str(call))
        made = seat_letter(seat), self.wording.of(spelled + written.mark)
        self.carried["calls"] = (*self.carried.get("calls", ()), made)
        who = f"Seat {number}" if seat is None else seat
        action = " passes" if call == PASS else " bids " + spelled
        comments = written.comments
        if written is self.deal.calls[-1] and self.deal.auction_stop:
            comments = comments + self.deal.auction_stop.comments
        self.add(
            "call",
            Sentence(who, action, written.mark or "."),
            comments=comments,
            places=[written.at],
            seat=seat_letter(seat),
            turn=seat_letter(next_seat),
        )

    def tell_kitty(self, move: moves.TookKitty) -> None:
        seat, position = move.seat, self.position
        self.carried["_kitty_seen_by"] = "".join(s.letter for s in SEATS if position.sees_kitty(s))
        is_shown = position.sees_kitty(seat.left)
        public = f"{seat} {'shows and takes' if is_shown else 'takes'} the kitty"
        text = _with_cards(public, self.carried["kitty"])
        overheard = None if is_shown else f"{public}."
        self.add("kitty", text, [Tags.kitty], overheard=overheard, seat=seat.letter)

    def tell_discards(self, move: moves.Discarded) -> None:
        seat, position, size = move.seat, self.position, self.rules.kitty_size
        self.carried["discards"] = position.face_up(move.cards, size)
        seers = filter(position.sees_discards, SEATS)
        self.carried["_discards_seen_by"] = "".join(each.letter for each in seers)
        self.books = self.replay.books_after(0)
        book = "the first book" if self.rules.kitty_is_declarers else "to go with the first trick"
        public = f"{seat} discards {size} cards, {book}"
        text = _with_cards(public, self.carried["discards"])
        self.add("discard", text, [Tags.discard], overheard=f"{public}.", seat=seat.letter)

    def tell_contract(self) -> None:
        replay = self.replay
        headline = played_in(replay)
        needed = books_needed(self.rules, replay.declarers, replay.named_contract)
        self.carried |= {
            "contract": headline,
            "trump": replay.trump,
            "needed": by_side(needed if self.rules.books_taken else None),
            "_deuce_is_trump": self.position.ranking.deuce,
        }
        # The kitty, the discards and the swaps keep their comments for steps of their own.
        later: list[TagKind[Any]] = [Tags.exchanges] if replay.holdings.swaps else []
        if self.rules.kitty_size and replay.declarer_seat is not None:
            later += [Tags.kitty, Tags.discard]
        tags = [Tags.kitty, Tags.discard, *_WITH_THE_CONTRACT]
        text = f"{headline}." if headline else "The record names no trumps."
        self.add("contract", text, [kind for kind in tags if kind not in later])

    def tell_swap(self, move: moves.Swapped) -> None:
        joker = CardPart(move.joker) if move.joker else "a joker"
        card = CardPart(move.card) if move.card else "one of the discards"
        text = Sentence(move.seat, " swaps ", joker, " for ", card, ".")
        public = f"{move.seat} swaps a joker for one of the discards."
        self.add("exchange", text, [Tags.exchanges], overheard=public, seat=move.seat.letter)

    def tell_lead(self, move: moves.PlayBegins) -> None:
        """Adds who leads to the last step before the play."""
        last = self.steps[-1]
        lead = f" {move.leader} leads."
        overheard = last._overheard + lead if last._overheard else None
        fields = self.next_to_play()
        self.steps[-1] = replace(last, text=last.text + lead, _overheard=overheard, **fields)

    def tell_stop(self, move: moves.Stopped) -> None:
        fault, row = move
        if fault is None:
            fault = next((each for each in self.checked.faults if each.severity == ERROR), None)
        public = "The replay stops: the record cannot be followed from here."
        self.add(
            "stop",
            Sentence("The replay stops: ", fault.sentence, ".") if fault else public,
            places=[fault.at] if fault else [],
            overheard=public,
            trick=row.number if row else None,
            table=self.steps[-1].table if row and self.steps[-1].kind == "card" else {},
        )

    def tell_card(self, move: moves.Played) -> None:
        row, seat, card, owed, cuts_trick_short = move
        position = self.position
        note = row.note(seat) or _NO_NOTE
        turn = row.seats().index(seat)
        is_in_order = row.leader is not None
        winning = position.winning_seat() if position.trick else position.tricks[-1].winner
        if seat is self.replay.dealer:
            self.carried["turn_up"] = None
        self.hands[seat.letter] = self.hand(seat)
        text, overheard = _describe_card(move, note, is_lead=is_in_order and turn == 0)
        shown = [each for each in self.unseen_reneges if each.seat is seat and card in each.owed]
        for renege in shown:
            self.unseen_reneges.remove(renege)
            overheard += (
                f" That shows a renege in trick {renege.row.number}, and the table calls it."
            )
        if owed and note.renege:
            self.unseen_reneges.append(move)
        self.add(
            "card",
            text,
            comments=note.comments + (row.written.comments if cuts_trick_short else []),
            places=_places_of(row, seat, is_first=turn == 0),
            overheard=overheard if shown or owed or note.renege else None,
            seat=seat.letter,
            card=card,
            trick=row.number,
            table={each.letter: row.cards[each] for each in row.seats()[: turn + 1]},
            winning=seat_letter(winning) if is_in_order else None,
            renege=bool(owed) or note.renege,
            owed=owed,
            _shows_renege=bool(shown),
            _is_marked=bool(card and note.mark),
            **self.next_to_play(),
        )

    def tell_winner(self, row: Row) -> None:
        winner = row.winner
        won = self.replay.books_after(row.number)
        self.books = add_pairs(self.rules.books_taken or (0, 0), won)
        text: Text = f"The record does not show who wins trick {row.number}."
        if winner is not None:
            card = row.cards[winner]
            with_card = Sentence(" with ", CardPart(card)) if card else ""
            text = Sentence(winner, f" wins trick {row.number}", with_card, ".")
        elif row.winning_side is not None:
            text = f"{row.winning_side} win trick {row.number}."
        if row.number == 1 and self.rules.kitty_size and not self.rules.kitty_is_declarers:
            text += " The discards go with it."
        self.add(
            "trick",
            text,
            comments=row.written.comments,
            seat=seat_letter(winner),
            trick=row.number,
            table=dict(self.steps[-1].table),
            winning=seat_letter(winner),
            **self.next_to_play(),
        )

    def tell_score(self) -> None:
        deal = self.checked
        for renege in self.replay.reneges:
            self.add("penalty", _describe_penalty(renege, self.rules), [Tags.reneges])
        self.books = deal.outcome.books or self.books
        self.carried["total"] = by_side(deal.tally.total)
        tags = [tag.kind for tag in self.untold_tags.values()]
        public = result_in_full(deal, with_reasons=False)
        self.add("score", result_in_full(deal), tags, overheard=public)


def _places_of(row: Row, seat: Seat, is_first: bool) -> Iterator[Place]:
    """Yields a card's place, and with a trick's first card those of its line and its leader."""
    yield row.place(seat)
    if is_first:
        yield from (row.written.at, row.written.place(None))


def _describe_end_position(end_position: EndPosition) -> str:
    text = "An end position"
    if end_position.size_is_known:
        text += f", with {counted(end_position.size, 'card')} each"
    if end_position.taken:
        text += f". Books so far {spell_pair(end_position.taken)}"
    return text


def _describe_card(move: moves.Played, note: CardNote, is_lead: bool) -> tuple[Sentence, Sentence]:
    """Returns what happened, and then as much of that as the other seats can tell."""
    card = CardPart(move.card) if move.card else "a card that is not recorded"
    played = Sentence(move.seat, " leads " if is_lead else " plays ", card, note.mark)
    if note.out_of_turn:
        played += ", out of turn"
    public = played if note.mark and not note.out_of_turn else played + "."
    if not (note.renege or move.owed):
        return public, public
    text = played + (", a renege that the table calls" if note.renege else ", a renege")
    if move.owed:
        owed = list_of_cards(move.owed, "or")
        text += Sentence("; " if note.renege else ": ", owed, " should have been played")
    return text + ".", public


def _with_cards(text: str, cards: Cards) -> Text:
    known = row_of_cards(card for card in cards if card)
    return Sentence(text, ": ", known, ".") if known else f"{text}."


def _describe_penalty(renege: Renege, rules: Rules) -> str:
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
