"""The pad on which a hand is scored, or corrected: its bid, its books and its reneges."""

from collections.abc import Sequence
from dataclasses import replace

from whistfmt.app.forms import Answers, Choice, ChoiceRow, Field, Form, Tool, menu, one_line, row_of
from whistfmt.app.scoring.deck import trump_rows
from whistfmt.app.scoring.table import Table, seat_choice, side_choice, side_name, which_hand
from whistfmt.check import why_not_scored
from whistfmt.entry.edits.draft import Draft, RefusedError
from whistfmt.entry.edits.tricks import is_played_out, marked_reneges
from whistfmt.game.auction import HIGHEST_BID, Contract
from whistfmt.game.cards import BOOKS, DOWNTOWN, NO_TRUMP, UPTOWN
from whistfmt.game.points import Penalty, Renege
from whistfmt.game.rules import WHIST
from whistfmt.game.seats import SEATS, SIDES, Side
from whistfmt.record.spellings import spell_honours
from whistfmt.record.tags import Tags
from whistfmt.record.values import SET, SideBooks
from whistfmt.record.words import listed

_MORE = "Renege or note"
_MOST_RENEGES = 4
_BID_AND_BOOKS = {"bidder", "level", "kind", "books"}
_IN_POINTS: tuple[Penalty, ...] = ("add", "deduct")
_WHIST_PENALTIES = {
    "books": "Tricks pass to the other side",
    "add": "The other side scores points",
    "deduct": "The offenders lose points",
}


def ask_result(table: Table, answers: Answers) -> Form:
    hand = table.hand(answers)
    given = which_hand(hand)
    fields = _whist_fields(hand) if hand.rules.game == WHIST else _bid_whist_fields(hand)
    tools = [Tool("Thrown in", "throw-in", given, has_form=False), Tool("Ruling", "ruling", given)]
    if not hand.is_correction:
        return Form("result", "", [*fields, *_more_fields(hand)], "Score the hand", tools=tools)
    if hand.deal.tricks:
        tools.append(Tool("Correct a card", "correct-card", given))
    if hand.deal.end:
        tools.append(Tool("The game went on", "go-on", given, has_form=False))
    tools.append(Tool("Delete the hand", "delete", given, has_form=False))
    # A hand that was thrown in or ruled on has no result, and needs none to be given a note.
    fields = [replace(each, is_required=each.is_required and bool(each.value)) for each in fields]
    title = f"Correct hand {hand.label}"
    note = (
        "A ruling stands in place of this hand's score, until it is removed."
        if hand.deal.ruling
        else ""
    )
    return Form("result", title, [*fields, *_more_fields(hand)], "Correct it", given, note, tools)


def _ns_books(hand: Draft) -> int | None:
    """Returns the books that NS won at the table, if the hand has a result that tells."""
    books = hand.checked.books_at_table
    return books[0] if hand.is_correction and len(books) == 1 else None


def _whist_fields(hand: Draft) -> list[Field]:
    header, ns = hand.header, _ns_books(hand)
    rows = [
        row_of({f"{side} {n}": str(n) for n in range(7, 14)}, side_name(header, side), side.name)
        for side in SIDES
    ]
    value = ""
    if ns is not None:
        value = f"NS {ns}" if ns > 6 else f"EW {BOOKS - ns}"
    fields = [
        Field("books", "Tricks taken by the winning side", rows=rows, value=value, is_required=True)
    ]
    if hand.rules.honours:
        held = hand.deal.honours
        fields.append(honours_field(hand, spell_honours(held) if held and any(held) else ""))
    return fields


def honours_field(hand: Draft, value: str = "") -> Field:
    rows = [
        row_of(
            {f"{side} 2": "Three", f"{side} 4": "All four"}, side_name(hand.header, side), side.name
        )
        for side in SIDES
    ]
    return Field("honours", "Honours, if any", rows=rows, value=value)


def _bid_whist_fields(hand: Draft) -> list[Field]:
    header, rules = hand.header, hand.rules
    declarer, contract = hand.replay.declarer, hand.replay.named_contract
    bidders = [side_choice(header, side) for side in SIDES]
    asks_for_seat = declarer.seat is not None if declarer else all(header.players.values())
    if asks_for_seat:
        bidders = [seat_choice(header, seat) for seat in sorted(SEATS, key=lambda seat: seat.side)]
    kinds = [row_of({UPTOWN: "Uptown", DOWNTOWN: "Downtown", NO_TRUMP: "No trump"})]
    kind = contract and (NO_TRUMP if contract.trump == NO_TRUMP else contract.direction)
    if rules.bids == "numbers":  # a direction alone does not say whether there are trumps
        kinds = trump_rows()
        kind = contract and contract.trump
    levels = row_of(range(rules.min_bid, HIGHEST_BID + 1))
    few = [Choice(str(count), str(count)) for count in range(7)]
    if not rules.defenders_score:
        few.insert(0, Choice(SET, "Set"))
    books = SET if hand.deal.result == SET else ""
    if declarer and (ns := _ns_books(hand)) is not None:
        books = str((ns, BOOKS - ns)[declarer.side])
    books_label = "Books they took" + (", with the kitty" if rules.kitty else "")
    return [
        _required("bidder", "Who won the bid", [ChoiceRow(bidders)], declarer),
        _required("level", "Bid", [levels], contract and contract.level),
        _required("kind", "Played", kinds, kind),
        _required("books", books_label, [row_of(range(7, BOOKS + 1)), ChoiceRow(few)], books),
    ]


def _required(name: str, label: str, rows: Sequence[ChoiceRow], value: object) -> Field:
    return Field(name, label, rows=rows, value=str(value or ""), is_required=True)


def _reneges_by(side: Side, hand: Draft) -> tuple[list[Renege], list[Renege]]:
    """Returns the side's reneges that are marked on a card, and the others."""
    reneges = [renege for renege in hand.replay.reneges if renege.side is side]
    marked = list(marked_reneges(hand).values()).count(side)
    return reneges[:marked], reneges[marked:]


def _more_fields(hand: Draft) -> list[Field]:
    if is_played_out(hand.replay):  # every renege is then marked on its card
        return [Field("note", "Add a note", "text", section="Note")]
    unmarked = [renege for side in SIDES for renege in _reneges_by(side, hand)[1]]
    section = "" if unmarked else _MORE
    fields = []
    for side in SIDES:
        count = sum(renege.side is side for renege in unmarked)
        counts = {str(n): str(n or "None") for n in range(max(count, _MOST_RENEGES) + 1)}
        label = f"Reneges by {side_name(hand.header, side)}"
        hint = "that no card shows" if hand.deal.tricks else ""
        fields.append(menu(f"reneges {side}", label, counts, str(count), section, hint))
    if hand.rules.game == WHIST:
        penalty = (unmarked and unmarked[0].penalty) or "books"
        fields.append(menu("penalty", "The penalty", _WHIST_PENALTIES, penalty, section))
    return [*fields, Field("note", "Add a note", "text", section=_MORE)]


def with_result(table: Table, answers: Answers) -> str:
    """Writes only what has been changed, so that all else in the hand stays as it is."""
    hand = table.hand(answers)
    fields = ask_result(table, answers).fields
    changed = {each.name for each in fields if answers[each.name] != each.value}
    has_new_reneges = not changed.isdisjoint(("reneges NS", "reneges EW", "penalty"))
    if changed & _BID_AND_BOOKS:
        if missing := [f for f in fields if f.name in _BID_AND_BOOKS and not answers[f.name]]:
            raise RefusedError(f'nothing is chosen under "{missing[0].label}"')
        hand = _with_bid_and_books(hand.without(Tags.void), answers)
    if "honours" in changed:
        hand = hand.with_value(Tags.honours, hand.read(Tags.honours, answers["honours"] or "none"))
    if has_new_reneges:
        hand = _with_reneges(hand, answers)
    _require_agreement(hand)
    if changed - {"note"} and (reasons := why_not_scored(hand.checked)):
        if answers["books"] == SET and hand.replay.reneges:
            raise RefusedError("a renege costs books, so give their number in place of Set")
        raise RefusedError(f"this hand cannot be scored: {listed(reasons)}")
    if note := one_line(answers["note"]):
        if "{" in note or "}" in note:
            raise RefusedError("a note cannot have { or } in it")
        hand = hand.with_comment(note)
    return table.text_with(hand)


def _require_agreement(hand: Draft) -> None:
    """Raises RefusedError if the hand has an error, as when the pad contradicts its cards."""
    try:
        hand.require_valid()
    except RefusedError as error:
        if hand.deal.calls or hand.deal.tricks:
            raise RefusedError(
                f"that does not agree with the calls or cards that were entered: {error.reason}"
            ) from None
        raise


def _with_bid_and_books(hand: Draft, answers: Answers) -> Draft:
    if hand.rules.game == WHIST:
        return hand.with_value(Tags.result, hand.require_value(Tags.result, answers["books"]))
    declarer = hand.require_value(Tags.declarer, answers["bidder"])
    bid = hand.require_value(Tags.contract, f"{answers['level']} {answers['kind']}")
    assert isinstance(bid, Contract)
    old = hand.replay.named_contract
    if old and (bid.trump == old.trump if bid.trump else old.trump != NO_TRUMP):
        # The pad asks for only half of a contract, and the other half still holds.
        direction = bid.direction or old.direction
        bid = Contract(bid.level, direction, old.trump, old.aces_bad and direction == DOWNTOWN)
    hand = hand.with_value(Tags.declarer, declarer).with_value(Tags.contract, bid)
    if answers["books"] == SET:
        return hand.with_value(Tags.result, SET)
    return hand.with_value(Tags.result, SideBooks.of(declarer.side, int(answers["books"])))


def _with_reneges(hand: Draft, answers: Answers) -> Draft:
    penalty = next((each for each in _IN_POINTS if each == answers.get("penalty")), None)
    reneges = []
    for side in SIDES:
        reneges += _reneges_by(side, hand)[0]
        reneges += [Renege(side, penalty)] * int(answers[f"reneges {side}"])
    return hand.with_value(Tags.reneges, tuple(reneges)) if reneges else hand.without(Tags.reneges)
