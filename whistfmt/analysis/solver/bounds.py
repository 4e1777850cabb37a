"""Tricks that can be counted without a search.

Each function returns the cards whose ranks its count rests on, or NO_PROOF.
"""

from whistfmt.analysis.solver.bits import ANY_TIME, JOKERS, PLAIN_SUIT, best_of
from whistfmt.analysis.solver.compiler import compiled, count

NO_PROOF = -1


@compiled
def sure_trumps(mine: int, partners: int, theirs: int, need: int) -> int:
    """Returns a proof that two partners' trumps make `need` tricks, whoever leads."""
    longest = max(count(mine), count(partners))
    if longest < need:
        return NO_PROOF
    if longest - count(theirs) >= need:
        return 0
    top = (1 << need) - 1
    if top & theirs == 0:
        return top
    while top < mine or top < partners:  # each of their higher trumps can beat only one of ours
        top = top * 2 + 1
        if max(count(mine & top), count(partners & top)) - count(theirs & top) >= need:
            return top
    return NO_PROOF


@compiled
def quick_tricks(
    me: int, left: int, partner: int, right: int, trumps: int, size: int, need: int, joker_rule: int
) -> int:
    """Returns a proof that the leader's side can cash `need` of the `size` tricks at once."""
    my_trumps, left_trumps, right_trumps = me & trumps, left & trumps, right & trumps
    longest = max(count(my_trumps), count(partner & trumps))
    proof = (1 << max(count(left_trumps), count(right_trumps))) - 1
    if my_trumps & proof == proof:  # their trumps can be drawn
        in_trumps, left_trumps, right_trumps = longest, 0, 0
    else:
        in_trumps = min(best_of(left_trumps | right_trumps), longest)
        proof = (1 << in_trumps) - 1
    if in_trumps >= need:
        return proof
    if need - in_trumps > size - longest:  # one of us would have to trump the other's winner
        return NO_PROOF
    cashed = in_trumps
    partners = partners_proof = 0
    can_reach_partner = False
    for suit in range(16 if trumps else 0, 64, 16):  # the first bit of each plain suit
        mine, opposite = me >> suit & PLAIN_SUIT, partner >> suit & PLAIN_SUIT
        if (mine | opposite) & 1 == 0:
            continue
        on_left, on_right = count(left >> suit & PLAIN_SUIT), count(right >> suit & PLAIN_SUIT)
        if joker_rule == ANY_TIME:  # a joker that is played instead of following saves a guard
            on_left, on_right = on_left + count(left & JOKERS), on_right + count(right & JOKERS)
        before_a_ruff = min(on_left if left_trumps else 13, on_right if right_trumps else 13)
        most = min(before_a_ruff, need - in_trumps)
        holding, facing = (mine, opposite) if mine & 1 else (opposite, mine)
        top_cards, rounds = best_of(~holding), max(on_left, on_right, count(facing))
        won = min(count(holding) if top_cards >= rounds else top_cards, most)
        ranks = ((1 << min(won, rounds)) - 1) << suit
        if mine & 1:
            cashed += won
            proof |= ranks
            if cashed >= need:
                return proof
        else:
            partners += won
            partners_proof |= ranks
            can_reach_partner = can_reach_partner or (mine != 0 and won != 0)
    return proof | partners_proof if can_reach_partner and cashed + partners >= need else NO_PROOF
