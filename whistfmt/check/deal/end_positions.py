"""Tells an end position from a whole deal."""

from whistfmt.check.deal.replay import Replay
from whistfmt.game.cards import BOOKS, NO_TRUMP, cards_in
from whistfmt.game.ranking import JOKER_SET
from whistfmt.game.rules import EndPosition, Rules
from whistfmt.record.block import Block
from whistfmt.record.faults import Fault
from whistfmt.record.faults.claims import WrongResult
from whistfmt.record.faults.dealing import BadDiscard, WrongPack
from whistfmt.record.faults.values import KeptAsText
from whistfmt.record.tags import Tags
from whistfmt.record.values import DeclarersBooks, SideBooks

_SHORTEST_WHOLE_HAND = 12


def _hand_lengths(deal: Tags) -> list[int]:
    return [len(hand) for hand in deal.hands.by_seat if hand is not None] if deal.hands else []


def without_taken_if_whole(deal: Block, rules: Rules, faults: list[Fault]) -> Block:
    """Returns a whole deal without its Taken tag, which release 1 may have kept as mere text."""
    if not _is_plainly_whole(deal, rules):
        return deal
    if deal.taken:
        faults.append(KeptAsText.whole_deal(deal[Tags.taken].at, deal[Tags.taken].text))
    return deal.without(Tags.taken)


def _is_plainly_whole(deal: Tags, rules: Rules) -> bool:
    lengths, taken, result = _hand_lengths(deal), deal.taken, deal.result
    has_all_cards = max(*lengths, len(deal.tricks), 0) >= rules.hand_size
    if taken is None:  # with a kitty, hands of 12 may also be an end position at the first lead
        return has_all_cards and bool(not rules.kitty or deal.kitty or deal.discard or deal.calls)
    left = BOOKS - sum(taken)
    if has_all_cards:
        return left != rules.hand_size
    if lengths:
        return False
    # With no cards to go by, it is whole if the figures cannot be an end position's.
    claimed = result.books if isinstance(result, DeclarersBooks) else 0
    if isinstance(result, SideBooks):
        claimed = max(result.ns or 0, result.ew or 0)
    return not 0 < left <= rules.hand_size or (claimed > left and not deal.tricks)


def rules_for(deal: Tags, rules: Rules, faults: list[Fault]) -> Rules:
    """Returns the same rules, with the size of this deal's end position if it is one."""
    end_position, hands = None, deal.hands
    if Tags.taken in deal or (hands and len(hands.by_seat[0] or ()) < _SHORTEST_WHOLE_HAND):
        end_position = _end_position(deal, rules, faults)
    return rules.applied_to(end_position)


def _end_position(deal: Tags, rules: Rules, faults: list[Fault]) -> EndPosition | None:
    taken, lengths = deal.taken, _hand_lengths(deal)
    # If one hand has a card too many or too few, the others show the size.
    size = min(max(lengths, key=lengths.count), rules.whole_hand) if lengths else 0
    if Tags.taken not in deal:
        is_short = len(lengths) == 4 and size and max(lengths) < _SHORTEST_WHOLE_HAND
        return EndPosition(size, None) if is_short else None
    if taken and (BOOKS - sum(taken) in lengths or not size) and sum(taken) < BOOKS:
        return EndPosition(BOOKS - sum(taken), taken)
    if taken and size:
        faults.append(WrongPack.against_taken(deal[Tags.taken].at, size, sum(taken)))
    return EndPosition(size or rules.whole_hand, None, size_is_known=bool(size))


def check_what_went_before(replay: Replay) -> list[Fault]:
    """Returns the few faults of the kitty that an end position in Bid Whist can show."""
    deal, rules, declarers = replay.deal, replay.rules, replay.declarers
    faults: list[Fault] = []
    has_first_book = rules.kitty and rules.kitty_book == "declarer"
    if deal.taken and has_first_book and declarers is not None and not deal.taken[declarers]:
        faults.append(WrongResult.kitty_not_taken(deal[Tags.taken].at, declarers))
    if rules.nt_jokers == "exchange":  # so a discard may have come back into a hand
        jokers = cards_in(sum(replay.holdings.known) & JOKER_SET)
        if jokers and replay.trump == NO_TRUMP:
            faults.append(BadDiscard.joker_still_held(deal[Tags.hands].at, jokers))
        return faults
    for card in deal.discard or ():
        if (holder := replay.holdings.holder(card)) is not None:
            return [*faults, BadDiscard.still_held(deal[Tags.discard].at, card, holder)]
    return faults
