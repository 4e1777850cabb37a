"""The table of positions that have been searched, at the start of a trick.

Positions are filed by their shape: the sixteen suit lengths, from the leader round. A result holds
for every position of that shape in which the cards that mattered lie in the same hands. Which hand
has a card is told by two sets: the cards of the leader or the left, and those of the leader or the
partner.
"""

from whistfmt.analysis.solver.bits import BUCKETS, BUCKETS_SIZE, NEXT_FREE, SIZE
from whistfmt.analysis.solver.compiler import Memory, compiled

# The fields of a shape's record, and of each of its results.
SHAPE, NEXT_SHAPE, RESULTS, RESULT_COUNT, GOOD_LEAD, RECORD_SIZE = range(6)
MATTERED, WITH_LEFT, WITH_PARTNER, BOUND, RESULT_SIZE = range(5)
_MOST_TRIED = 256  # an older result is quicker to find again than to look for
_SPARE = 4096


@compiled
def record_for(memory: Memory, shape: int) -> int:
    """Returns where this shape's record is, or 0 if there is no room for one."""
    bucket = BUCKETS + shape % BUCKETS_SIZE
    record = memory[bucket]
    while record and memory[record + SHAPE] != shape:
        record = memory[record + NEXT_SHAPE]
    if record == 0 and memory[NEXT_FREE] + RECORD_SIZE < memory[SIZE]:
        record = memory[NEXT_FREE]
        memory[NEXT_FREE] = record + RECORD_SIZE
        memory[record + SHAPE], memory[record + NEXT_SHAPE] = shape, memory[bucket]
        memory[record + RESULTS], memory[record + RESULT_COUNT] = 0, 0
        memory[record + GOOD_LEAD], memory[bucket] = -1, record
    return record


@compiled
def look_up(memory: Memory, record: int, with_left: int, with_partner: int, need: int) -> int:
    """Returns where a result is that settles `need`, or 0. That result will next be tried first."""
    start = memory[record + RESULTS]
    last = result = start + RESULT_SIZE * (memory[record + RESULT_COUNT] - 1)
    start = max(start, last - RESULT_SIZE * _MOST_TRIED)
    while result >= start:
        moved = with_left ^ memory[result + WITH_LEFT]
        moved |= with_partner ^ memory[result + WITH_PARTNER]
        if moved & memory[result + MATTERED] == 0:
            bound = memory[result + BOUND]
            if bound >= need or -need <= bound < 0:
                for field in range(RESULT_SIZE):
                    here, there = result + field, last + field
                    memory[here], memory[there] = memory[there], memory[here]
                return last
        result -= RESULT_SIZE
    return 0


@compiled
def store(
    memory: Memory, record: int, mattered: int, with_left: int, with_partner: int, bound: int
) -> None:
    """Notes that the leader's side makes `bound` tricks, or if negative cannot make so many."""
    stored = memory[record + RESULT_COUNT]
    # When the results fill their block, they move to one twice the size.
    if stored & (stored - 1) == 0:
        block, old = memory[NEXT_FREE], memory[record + RESULTS]
        end = block + RESULT_SIZE * max(2 * stored, 1)
        if end + _SPARE > memory[SIZE]:
            return
        for offset in range(RESULT_SIZE * stored):
            memory[block + offset] = memory[old + offset]
        memory[record + RESULTS], memory[NEXT_FREE] = block, end
    result = memory[record + RESULTS] + RESULT_SIZE * stored
    memory[result + MATTERED], memory[result + BOUND] = mattered, bound
    memory[result + WITH_LEFT], memory[result + WITH_PARTNER] = with_left, with_partner
    memory[record + RESULT_COUNT] = stored + 1
