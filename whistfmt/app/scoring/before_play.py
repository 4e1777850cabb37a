"""What comes before the first lead: the dealer, trumps, the bidding and any cards that were seen.

Each `ask_` function returns None where its question does not arise.
"""

from collections.abc import Iterable
from itertools import groupby
from typing import NamedTuple

from whistfmt.app.forms import Answers, Choice, ChoiceRow, Field, Form, Tool, row_of
from whistfmt.app.scoring.deck import deck, trump_rows
from whistfmt.app.scoring.table import Table, seat_choice, seat_name
from whistfmt.check.hands.holdings import KITTY
from whistfmt.check.legality.next_moves import possible_cards_in_tag
from whistfmt.entry.edits.calls import awaits_call, with_calls
from whistfmt.entry.edits.draft import Draft, RefusedError
from whistfmt.entry.edits.hands import with_hands
from whistfmt.game.auction import HIGHEST_BID, PASS, Auction, Bid, Call, Contract
from whistfmt.game.cards import NO_TRUMP, SUIT_NAMES, SUITS, Card, cards_in, in_pack_order
from whistfmt.game.rules import BID_WHIST, WHIST
from whistfmt.game.seats import SEAT_BY_LETTER, SEATS, Seat
from whistfmt.notation.writer import block_text
from whistfmt.record.block import Block
from whistfmt.record.corrections import NewText
from whistfmt.record.tags import HEADER_TAGS, Tags
from whistfmt.record.words import counted
from whistfmt.views.words.cards import as_spoken

CLEAR = Tool("Clear the hand", "clear", has_form=False)
SEEN = Tool("Cards you saw", "piles")


class _Pile(NamedTuple):
    name: str
    size: int
    possible_cards: tuple[Card, ...]


def seats_field(draft: Draft, name: str, label: str, seats: Iterable[Seat] = SEATS) -> Field:
    return Field(name, label, rows=[_seats_row(draft, seats)], is_required=True)


def _seats_row(draft: Draft, seats: Iterable[Seat]) -> ChoiceRow:
    return ChoiceRow([seat_choice(draft.header, seat) for seat in seats])


def _early_tools(draft: Draft) -> list[Tool]:
    return [SEEN, CLEAR if draft.has_begun else Tool("Another dealer", "dealer")]


def ask_dealer(table: Table, _: Answers) -> Form | None:
    draft = table.draft
    if draft.has_begun:
        return None
    rows = [_seats_row(draft, SEATS), row_of({"?": "Not known"})]
    return Form("dealer", "", [Field("dealer", "Who deals", rows=rows, is_required=True)])


def with_dealer(table: Table, answers: Answers) -> str:
    dealer = SEAT_BY_LETTER.get(answers["dealer"])
    return table.draft.with_value(Tags.dealer, dealer).require_valid().file_text()


def ask_trump(table: Table, _: Answers) -> Form | None:
    draft = table.draft
    if draft.rules.game != WHIST or draft.replay.ranking:
        return None
    cards = dict.fromkeys(possible_cards_in_tag(Tags.turn_up, draft.replay), True)
    fields = [
        Field("trump", "Trumps", rows=trump_rows()),
        Field("turn-up", "Or the card that was turned up", rows=deck(draft.rules, cards)),
    ]
    return Form("trump", "", fields, tools=_early_tools(draft))


def with_trump(table: Table, answers: Answers) -> str:
    if answers["turn-up"]:
        return table.draft.with_typed(Tags.turn_up, answers["turn-up"]).file_text()
    return table.draft.with_typed(Tags.trump, answers["trump"]).file_text()


def _legal_calls(draft: Draft) -> dict[str, Call]:
    auction = draft.replay.auction or Auction(draft.rules)
    return {str(call): call for call in auction.legal_calls()}


def ask_call(table: Table, _: Answers) -> Form | None:
    draft = table.draft
    first_caller = draft.replay.first_caller
    if not awaits_call(draft) or first_caller is None:
        return None
    legal = _legal_calls(draft)
    # Every bid keeps its place, so that a finger finds it where it was.
    bids = [call for call in Auction(draft.rules).legal_calls() if call != PASS]
    rows = [ChoiceRow([Choice(PASS, PASS, is_offered=PASS in legal)])]
    for _level, in_row in groupby(bids, key=lambda bid: bid.level if bid.kind else 0):
        choices = [Choice(str(bid), as_spoken(bid), is_offered=str(bid) in legal) for bid in in_row]
        rows.append(ChoiceRow(choices))
    caller = seat_name(draft.header, first_caller.clockwise[len(draft.deal.calls)])
    field = Field("call", f"{caller} calls", rows=rows, is_required=True)
    return Form(
        "call", "", [field], tools=[Tool("Skip the calls", "declarer"), *_early_tools(draft)]
    )


def with_call(table: Table, answers: Answers) -> str:
    return with_calls(table.draft, [_legal_calls(table.draft)[answers["call"]]]).file_text()


def ask_declarer(table: Table, _: Answers) -> Form | None:
    draft = table.draft
    if draft.rules.game != BID_WHIST or draft.replay.declarer_seat is not None:
        return None
    fields = [seats_field(draft, "declarer", "Who won the bid")]
    return Form("declarer", "", fields, tools=_early_tools(draft))


def with_declarer(table: Table, answers: Answers) -> str:
    return table.draft.with_typed(Tags.declarer, answers["declarer"]).file_text()


def ask_contract(table: Table, _: Answers) -> Form | None:
    draft, rules = table.draft, table.draft.rules
    if rules.game != BID_WHIST or draft.replay.ranking:
        return None
    named = draft.replay.named_contract
    levels = [named.level] if named else list(range(rules.min_bid, HIGHEST_BID + 1))
    bid = (named and named.bid(rules)) or Bid(levels[0], None)
    by_trump = sorted(bid.contracts(rules), key=lambda each: (*SUITS, NO_TRUMP).index(each.trump))
    rows = [
        row_of({each.kind_in_words: _in_words(each) for each in contracts})
        for _trump, contracts in groupby(by_trump, key=lambda each: each.trump)
    ]
    played = Field(
        "kind", f"{named} is played in" if named else "Played in", rows=rows, is_required=True
    )
    if named:
        return Form(
            "contract", "", [played], given={"level": str(named.level)}, tools=[SEEN, CLEAR]
        )
    level = Field("level", "The bid", rows=[row_of(levels)], is_required=True)
    return Form("contract", "", [level, played], tools=[SEEN, CLEAR])


def _in_words(contract: Contract) -> str:
    assert contract.trump
    words = f"{SUIT_NAMES[contract.trump].capitalize()}, {contract.direction}"
    return f"{words}, aces bad" if contract.aces_bad else words


def with_contract(table: Table, answers: Answers) -> str:
    return table.draft.with_typed(
        Tags.contract, f"{answers['level']} {answers['kind']}"
    ).file_text()


def _unknown_piles(draft: Draft) -> dict[str, _Pile]:
    """Returns each pile that may still be entered, by its seat's letter or its tag's name."""
    if draft.deal.tricks:
        return {}
    replay, rules = draft.replay, draft.rules
    unplaced = rules.pack & ~sum(replay.dealt)
    piles = {}
    for seat in SEATS:
        if not replay.dealt[seat]:
            cards = cards_in(unplaced & replay.holdings.possibly_dealt(seat))
            name = f"The hand dealt to {seat_name(draft.header, seat)}"
            piles[seat.letter] = _Pile(name, rules.hand_size, cards)
    if rules.kitty_size and not replay.dealt[KITTY]:
        piles[Tags.kitty.name] = _Pile("The kitty", rules.kitty_size, cards_in(unplaced))
    if rules.kitty_size and replay.declarer_seat is not None and Tags.discard not in draft.deal:
        cards = possible_cards_in_tag(Tags.discard, replay)
        piles[Tags.discard.name] = _Pile("The discards", rules.kitty_size, cards)
    return piles


def ask_which_pile(table: Table, _: Answers) -> Form:
    piles = _unknown_piles(table.draft)
    if not piles:
        raise RefusedError("all the cards of this hand are known")
    tools = [Tool(pile.name, "pile", {"pile": key}) for key, pile in piles.items()]
    note = "None of these is needed. With them, fewer cards are offered, and a renege shows sooner."
    return Form("piles", "Cards you saw", note=note, tools=tools)


def ask_pile(table: Table, answers: Answers) -> Form | None:
    pile = _unknown_piles(table.draft).get(answers["pile"])
    if pile is None:
        return None
    name, size, cards = pile
    rows = deck(table.draft.rules, dict.fromkeys(cards, True))
    label = f"Tap {counted(size, 'card')}"
    field = Field("cards", label, "several", rows, is_required=True, count=size)
    return Form("pile", name, [field], "Enter them", {"pile": answers["pile"]})


def with_pile(table: Table, answers: Answers) -> str:
    draft, pile = table.draft, answers["pile"]
    cards = in_pack_order(map(Card, answers["cards"].split()))
    if pile in SEAT_BY_LETTER:
        return with_hands(draft, [cards if s.letter == pile else None for s in SEATS]).file_text()
    kind = Tags.kitty if pile == Tags.kitty.name else Tags.discard
    return draft.with_value(kind, cards).require_valid().file_text()


def cleared(table: Table, _: Answers) -> str:
    """Returns the text with nothing left of the unfinished hand but which hand it is."""
    draft = table.draft
    kept = {*HEADER_TAGS, Tags.hand.key, Tags.standing.key}
    text = block_text(Block({key: tag for key, tag in draft.deal.tags.items() if key in kept}))
    return draft.edited(NewText((0, len(draft.text)), text)).require_valid().file_text()
