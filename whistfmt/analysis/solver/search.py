"""The search: can the side to play take so many of the tricks that are left?

An answer also gives the cards whose ranks mattered to it, which are the top few of each suit. Yes
is that set of cards, and no is its complement, a negative number.
"""

from collections.abc import Callable
from pathlib import Path
from zlib import crc32

from whistfmt.analysis.solver import bits, ordering, table
from whistfmt.analysis.solver.bits import JOKERS, SUITED, best_of, strength, suit_lengths, suit_of
from whistfmt.analysis.solver.bounds import NO_PROOF, quick_tricks, sure_trumps
from whistfmt.analysis.solver.compiler import Memory, compiled, compiled_entry, count, pointer_to

NOT_YET = -2  # no set of cards, and not ANY_CARD
_UNSETTLED = 1 << 62  # no suit is so long that this is a card
_CARD_BITS = 6  # a move is its merit, and then its card in this many bits
_CARD_OF_MOVE = (1 << _CARD_BITS) - 1
_LAST_GOOD_LEAD = bits.MOVES_EACH - 1  # a spare place in a list of moves


@compiled
def _answer_by_counting(
    memory: Memory, me: int, left: int, partner: int, right: int, size: int, need: int
) -> int:
    """Returns the answer at the start of a trick if sure tricks give it, or else _UNSETTLED."""
    if need <= 0:
        return 0
    if need > size:
        return ~0
    trumps = memory[bits.TRUMPS]
    if trumps:
        proof = sure_trumps(me & trumps, partner & trumps, (left | right) & trumps, need)
        if proof != NO_PROOF:
            return proof
        proof = sure_trumps(left & trumps, right & trumps, (me | partner) & trumps, size - need + 1)
        if proof != NO_PROOF:
            return ~proof
    proof = quick_tricks(me, left, partner, right, trumps, size, need, memory[bits.JOKER_RULE])
    return _UNSETTLED if proof == NO_PROOF else proof


@compiled
def _legal(me: int, led: int, rule: int) -> int:
    if me & led:
        return me & (led | JOKERS) if rule == bits.ANY_TIME else me & led
    return me & JOKERS if led and rule == bits.FIRST_VOID and me & JOKERS else me


@compiled
def _moves_at(size: int, turn: int) -> int:
    """Returns where the list of moves is for this turn of the trick."""
    return bits.MOVES + (4 * size + turn) * bits.MOVES_EACH


@compiled
def _add_move(memory: Memory, start: int, end: int, card: int, merit: int) -> None:
    """Inserts a move in the list from `start` to `end`, which is kept with the best first."""
    move = merit * (1 << _CARD_BITS) + card
    for place in range(start, end):  # with no branch, which the processor would guess wrongly
        other = memory[place]
        memory[place] = max(other, move)
        move = min(other, move)
    memory[end] = move


@compiled
def _list_leads(
    memory: Memory,
    start: int,
    cards: int,
    me: int,
    left: int,
    partner: int,
    right: int,
    record: int,
) -> None:
    in_shape = memory[record + table.GOOD_LEAD] if record else -1
    from_hand = memory[bits.GOOD_LEADS + suit_lengths(me) % bits.GOOD_LEADS_SIZE]
    for end in range(start, start + count(cards)):
        card, cards = best_of(cards), cards & (cards - 1)
        merit, name = ordering.JOKER_OTHERWISE, ordering.lead_name(card, me)
        if SUITED >> card & 1:
            merit = ordering.lead_merit(card, me, left, partner, right, memory[bits.TRUMPS])
            merit += ordering.GOOD_IN_THIS_SHAPE if name == in_shape else 0
            merit += ordering.GOOD_FROM_THIS_HAND if name == from_hand else 0
            merit += ordering.GOOD_AT_THIS_TRICK if name == memory[start + _LAST_GOOD_LEAD] else 0
        _add_move(memory, start, end, card, merit)


@compiled
def _list_replies(
    memory: Memory, start: int, cards: int, me: int, left: int, partner: int, right: int,
    led: int, turn: int, winner: int, to_beat: int,
) -> None:  # fmt: skip
    trumps = memory[bits.TRUMPS]
    ours = to_beat if turn - winner == 2 else 0
    theirs = to_beat - ours
    if turn < 3:
        theirs = max(theirs, ordering.best_strength(left, led, trumps))
    if turn == 1:
        ours = ordering.best_strength(partner, led, trumps)
    for end in range(start, start + count(cards)):
        card, cards = best_of(cards), cards & (cards - 1)
        power = strength(card, led, trumps)
        if power:
            merit = ordering.follow_merit(card, power, me & led, ours, theirs, turn, to_beat)
        elif SUITED >> card & 1:
            merit = ordering.discard_merit(card, me, left, partner, right)
        else:
            merit = ordering.JOKER_OTHERWISE if me & led else ordering.JOKER_WHEN_VOID
        _add_move(memory, start, end, card, merit)


@compiled
def _closed_up(one: int, two: int, three: int, four: int, gone: int) -> tuple[int, int, int, int]:
    """Returns the hands with the gaps closed that a trick's cards have left."""
    while gone:
        gap = gone & -gone
        below = suit_of(best_of(gap)) & -gap
        one, two = one - ((one & below) >> 1), two - ((two & below) >> 1)
        three, four = three - ((three & below) >> 1), four - ((four & below) >> 1)
        gone ^= gap
        gone -= (gone & below) >> 1
    return one, two, three, four


@compiled
def _before_the_trick(answer: int, gone: int, top: int) -> int:
    """Returns the next trick's answer, with its cards as they ranked before this trick."""
    mattered, rest = answer if answer >= 0 else ~answer, gone
    while rest:
        gap = rest & -rest
        moved_down = (mattered << 1) & suit_of(best_of(gap))
        mattered |= moved_down * count(mattered & gap)  # quicker than a branch
        rest ^= gap
    if count(gone & suit_of(top)) > 1:  # the trick was won by rank
        mattered |= (2 << top) - (1 << (top & bits.SUIT_OF_CARD))
    return mattered if answer >= 0 else ~mattered


@compiled
def _search(  # noqa: C901 - splitting it would make the two halves call each other, which numba cannot cache
    memory: Memory, me: int, left: int, partner: int, right: int, size: int, need: int,
    turn: int, led: int, top: int, winner: int, played: int,
) -> int:  # fmt: skip
    """Answers whether `me` and `partner` can take `need` of the `size` tricks that are left.

    This trick has `turn` cards so far, `played`. The best is `top`, which was played at the turn
    `winner`. Once the budget is spent, answers mean nothing.
    """
    kitty = 1 if size == memory[bits.DOUBLE_TRICK] else 0
    start = _moves_at(size, turn)
    is_restricted = start == memory[bits.CHOICE_AT]
    record = 0
    if turn == 0 and not kitty and not is_restricted:
        answer = _answer_by_counting(memory, me, left, partner, right, size, need)
        if answer != _UNSETTLED:
            return answer
        if size > 2:
            shape = suit_lengths(me) | suit_lengths(left) << 4
            record = table.record_for(
                memory, shape | suit_lengths(partner) << 8 | suit_lengths(right) << 12
            )
        found = table.look_up(memory, record, me | left, me | partner, need) if record else 0
        if found:
            mattered = memory[found + table.MATTERED]
            return mattered if memory[found + table.BOUND] > 0 else ~mattered
        memory[bits.BUDGET] -= 1

    trumps, legal = memory[bits.TRUMPS], _legal(me, led, memory[bits.JOKER_RULE])
    if is_restricted:
        legal = memory[bits.CHOICE]
    suited, jokers = legal & SUITED, legal & JOKERS
    # Only the lowest of each run of equal cards is tried. No run goes on past the last trump.
    cards = suited & ~(suited >> 1 & ~(1 << 15)) | jokers & -jokers
    to_beat = strength(top, led, trumps) if led else 0
    if cards & (cards - 1) == 0:
        memory[start] = best_of(cards)
    elif led:
        _list_replies(memory, start, cards, me, left, partner, right, led, turn, winner, to_beat)
    else:
        _list_leads(memory, start, cards, me, left, partner, right, record)

    mattered = hopeless = 0
    for move in range(start, start + count(cards)):
        card = memory[move] & _CARD_OF_MOVE
        bit = 1 << card
        if bit & hopeless:
            continue
        suit = suit_of(card) if bit & SUITED else 0
        now_led, now_top, now_winner = led or suit, top, winner
        if strength(card, now_led, trumps) > to_beat:
            now_top, now_winner = card, turn
        if turn < 3:
            answer = ~_search(
                memory, left, partner, right, me ^ bit, size, size + kitty - need + 1,
                turn + 1, now_led, now_top, now_winner, played | bit,
            )  # fmt: skip
        else:
            gone = (played | bit) & SUITED
            first, second, third, fourth = _closed_up(left, partner, right, me ^ bit, gone)
            if now_winner & 2:
                first, second, third, fourth = third, fourth, first, second
            next_need = size - need
            if now_winner & 1:  # this side has won the trick
                first, second, third, fourth = second, third, fourth, first
                next_need = need - 1 - kitty
            zero = turn - 3  # a literal in a recursive call crashes numba's cached code
            answer = _search(
                memory,
                first,
                second,
                third,
                fourth,
                size - 1,
                next_need,
                zero,
                zero,
                zero,
                zero,
                zero,
            )
            answer = _before_the_trick(answer if now_winner & 1 else ~answer, gone, now_top)
        if memory[bits.BUDGET] < 0:
            return 0
        if answer >= 0:
            if is_restricted:
                memory[bits.CHOICE] = card
            if record:
                from_hand = bits.GOOD_LEADS + suit_lengths(me) % bits.GOOD_LEADS_SIZE
                memory[from_hand] = memory[start + _LAST_GOOD_LEAD] = ordering.lead_name(card, me)
                memory[record + table.GOOD_LEAD] = memory[from_hand]
                table.store(memory, record, answer, me | left, me | partner, need)
            return answer
        mattered |= ~answer
        if bit & answer:  # its rank did not matter, so the suit's other small cards fail too
            hopeless |= suit & answer
    # A run that the cards that mattered cut in two was tried as one card, so all of it matters.
    cut = (mattered << 1) & ~mattered & suited & (suited << 1)
    mattered |= ((suited + cut) ^ suited) & suited
    if record:
        table.store(memory, record, mattered, me | left, me | partner, -need)
    return ~mattered


@compiled
def _as_good_as(card: int, cards: int, mattered: int) -> int:
    """Returns those of the cards that do as well as this one, given the ranks that mattered."""
    if JOKERS >> card & 1:
        return cards & JOKERS
    suit = cards & suit_of(card)
    good = 1 << card if mattered >> card & 1 else suit & ~mattered
    while good >> 1 & suit & ~good:  # the card was tried as the lowest of its run
        good |= good >> 1 & suit
    return good


def _entry(version: int) -> Callable[..., int]:
    """Returns the compiled search. numba watches only this file, so `version` covers the rest."""

    def cards_that_take(
        memory: Memory, cards: int, me: int, left: int, partner: int, right: int, size: int,
        need: int, turn: int, led: int, top: int, winner: int, played: int,
    ) -> int:  # fmt: skip
        """Returns some of these legal cards that take `need` tricks, or 0 if none does.

        ANY_CARD is answered with itself, which is quicker. NOT_YET means that the budget ran out,
        and a new try then gets further.
        """
        memory[bits.CHOICE] = cards
        memory[bits.CHOICE_AT] = 0 if cards == bits.ANY_CARD else _moves_at(size, turn)
        answer = _search(
            pointer_to(memory), me, left, partner, right, size, need, turn, led, top, winner, played
        )
        if memory[bits.BUDGET] < 0 or version < 0:  # never so, but it puts `version` in the key
            return NOT_YET
        if answer < 0:
            return 0
        return cards if cards == bits.ANY_CARD else _as_good_as(memory[bits.CHOICE], cards, answer)

    return compiled_entry(cards_that_take)


_SOURCE = b"".join(map(Path.read_bytes, sorted(Path(__file__).parent.glob("*.py"))))
cards_that_take = _entry(crc32(_SOURCE))
