"""Guesses which card to try first. The guesses change only the speed, never an answer."""

from whistfmt.analysis.solver.bits import PLAIN_SUIT, RANK_OF_CARD, SUIT_OF_CARD, best_of, strength
from whistfmt.analysis.solver.compiler import compiled, count

# The weights were tuned on random deals, to search the fewest positions.
# What makes a lead likely to be best:
_EACH_REPLY = -10  # for each different card that the other side could answer with
_EACH_OF_MINE = 3
_EACH_OF_PARTNERS = 3
_LOWEST = 10
_SINGLETON_WITH_TRUMPS = 12
_LEFT_RUFFS = -40
_RIGHT_RUFFS = -40
_PARTNER_RUFFS = 35
_PARTNER_RUFFS_TOO = -2
_TRUMP_WITH_MORE = -20
_TRUMP_WITH_FEWER = -28
_MASTER = 30
_MASTER_AT_NO_TRUMP = -12
_MASTER_OVER_SECOND_BEST = -12
_TO_PARTNERS_MASTER = 23
_SECOND_BEST_NOT_BEHIND = 15
_THROUGH_AN_HONOUR = 3
_AWAY_FROM_AN_HONOUR = -34
_OTHER_LOWEST = -15
GOOD_IN_THIS_SHAPE = 60
GOOD_FROM_THIS_HAND = 20
GOOD_AT_THIS_TRICK = 10
# What makes a reply likely to be best:
_THIRD_HAND_FORCES = 50
_SECOND_HAND_COVERS = 12
_NEEDLESS_TRUMP = -100
_TRUMP_TO_BE_BEATEN = -60
_EACH_IN_SUIT = 13
_EACH_OF_THEIRS = -3
_LOWEST_DISCARD = 40
_WINNER_DISCARDED = -15
_GUARD_DISCARDED = -10
_PARTNER_IS_VOID = 12
JOKER_WHEN_VOID, JOKER_OTHERWISE = 120, -50


@compiled
def lead_merit(card: int, me: int, left: int, partner: int, right: int, trumps: int) -> int:
    suit, rank = card & SUIT_OF_CARD, card & RANK_OF_CARD
    mine, opposite = me >> suit & PLAIN_SUIT, partner >> suit & PLAIN_SUIT
    on_left, on_right = left >> suit & PLAIN_SUIT, right >> suit & PLAIN_SUIT
    lowest = 1 if mine >> rank == 1 else 0
    replies = (count(on_left & ~(on_left >> 1)) or 4) + (count(on_right & ~(on_right >> 1)) or 4)
    merit = _EACH_REPLY * replies
    merit += _EACH_OF_MINE * count(mine) + _EACH_OF_PARTNERS * count(opposite)
    left_ruffs = 1 if on_left == 0 and left & trumps else 0
    right_ruffs = 1 if on_right == 0 and right & trumps else 0
    partner_ruffs = 1 if opposite == 0 and partner & trumps else 0
    if left_ruffs or right_ruffs:
        merit += _LEFT_RUFFS * left_ruffs + _RIGHT_RUFFS * right_ruffs
        return merit + _LOWEST * lowest + _PARTNER_RUFFS_TOO * partner_ruffs
    if partner_ruffs:
        return merit + _PARTNER_RUFFS + _LOWEST * lowest
    if trumps >> card & 1:
        has_more = count(mine | opposite) > count(on_left | on_right)
        merit += _TRUMP_WITH_MORE if has_more else _TRUMP_WITH_FEWER
    elif me & trumps and count(mine) == 1:
        merit += _SINGLETON_WITH_TRUMPS
    if (on_left | on_right) & ((1 << rank) - 1) == 0:
        merit += 0 if trumps else _MASTER_AT_NO_TRUMP
        return merit + _MASTER + (_MASTER_OVER_SECOND_BEST if on_right & 2 else 0)
    if opposite & 1:
        merit += _SECOND_BEST_NOT_BEHIND if (on_left | mine | opposite) & 2 else 0
        return merit + _TO_PARTNERS_MASTER + _LOWEST * lowest
    if count(opposite) > 1 and on_right & ((opposite & -opposite) - 1) == 0:
        return merit + _THROUGH_AN_HONOUR + _LOWEST * lowest
    if mine & 3 and on_right & 3 and (mine | opposite) & 6 != 6:
        return merit + _AWAY_FROM_AN_HONOUR
    return merit + _OTHER_LOWEST * lowest


@compiled
def lead_name(card: int, me: int) -> int:
    """Returns a lead's suit and its place from the bottom, which last as higher cards fall."""
    return (card & SUIT_OF_CARD) + count(me >> card & PLAIN_SUIT >> (card & RANK_OF_CARD))


@compiled
def best_strength(hand: int, led: int, trumps: int) -> int:
    cards = hand & led or hand & trumps
    return strength(best_of(cards), led, trumps) if cards else 0


@compiled
def follow_merit(
    card: int, power: int, follows: int, ours: int, theirs: int, turn: int, to_beat: int
) -> int:
    """Returns a possible winner's merit. `ours` and `theirs` are the best in the other hands."""
    rank = card & RANK_OF_CARD
    if power > theirs > ours:
        return 200 + rank
    if not follows:
        return rank + (_NEEDLESS_TRUMP if ours > theirs or power < to_beat else _TRUMP_TO_BE_BEATEN)
    if theirs > ours and power > to_beat:
        covers = _SECOND_HAND_COVERS if to_beat > ours else 0
        return rank + (_THIRD_HAND_FORCES if turn == 2 else covers)
    return rank


@compiled
def discard_merit(card: int, me: int, left: int, partner: int, right: int) -> int:
    suit, rank = card & SUIT_OF_CARD, card & RANK_OF_CARD
    mine, opposite = me >> suit & PLAIN_SUIT, partner >> suit & PLAIN_SUIT
    on_left, on_right = left >> suit & PLAIN_SUIT, right >> suit & PLAIN_SUIT
    longest = max(count(on_left), count(on_right))
    merit = _EACH_IN_SUIT * count(mine)
    merit += _EACH_OF_THEIRS * longest + (_LOWEST_DISCARD if mine >> rank == 1 else 0)
    merit += _PARTNER_IS_VOID if opposite == 0 else 0
    if (on_left | on_right) & ((1 << rank) - 1) == 0:
        return merit + _WINNER_DISCARDED
    return merit + (_GUARD_DISCARDED if best_of(mine) < count(mine) <= longest else 0)
