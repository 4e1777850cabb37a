"""The most books that the declarer could take in each suit and direction, and how to discard."""

from collections.abc import Iterator

from whistfmt.analysis.review.findings import BestContract, Cards, Declaring, Progress
from whistfmt.analysis.solver.solver import solver
from whistfmt.game.auction import Contract
from whistfmt.game.cards import BIT, BOOKS, NO_TRUMP, Card, CardSet, card_set, cards_in
from whistfmt.game.points import books_to_make
from whistfmt.game.position import Position
from whistfmt.game.ranking import JOKER_SET
from whistfmt.game.seats import Side


def best_contracts(before_contract: Position, progress: Progress) -> list[BestContract]:
    """Returns the best discard in every contract, whatever was bid."""
    assert before_contract.auction.bid
    contracts = before_contract.auction.bid.contracts(before_contract.rules)
    found: list[BestContract] = []

    def progress_in_contract(done: float) -> None:
        progress((len(found) + done) / len(contracts))

    for contract in contracts:
        named = _named(before_contract, contract)
        discards = _every_discard(named)
        best = _best_of(named, discards, least=1, progress=progress_in_contract)
        found.append(best or BestContract(contract, 0, named.ranking.sorted(card_set(discards[0]))))
    return found


def review_declaring(
    before_contract: Position, played: Position, in_every_contract: bool, progress: Progress
) -> Declaring:
    """Compares the discard with other discards, and the contract with the others of its bid.

    Trying every discard takes a hundred times as long as trying the natural ones, so it is done
    only where no natural discard makes the bid. The other contracts are tried only where no
    discard makes it, or if `in_every_contract` asks for them.
    """
    contract = played.contract
    assert contract
    needed, named = books_to_make(contract), _named(before_contract, contract)
    discard = named.ranking.sorted(card_set(played.discards))
    as_played = _best_of(named, [discard], least=1) or BestContract(contract, 0, discard)
    best_discard = _best_of(named, _natural_discards(named), as_played.books + 1) or as_played
    if best_discard.books < needed:
        best_discard = _best_of(named, _every_discard(named), needed) or best_discard
    if best_discard.books >= needed and not in_every_contract:
        return Declaring(as_played, best_discard, best_discard)
    bid = contract.bid(played.rules)
    assert bid
    allowed = bid.contracts(played.rules)
    others = [_named(before_contract, each) for each in allowed if each != contract]
    best = best_discard
    for other in others:
        best = _best_of(other, _natural_discards(other), best.books + 1) or best
    for done, other in enumerate(others):
        progress(done / len(others))
        if best.books < needed:
            best = _best_of(other, _every_discard(other), needed) or best
    return Declaring(as_played, best_discard, best)


def _named(before_contract: Position, contract: Contract) -> Position:
    named = before_contract.copy()
    named.name_contract(contract)
    return named


def _best_of(
    named: Position, discards: list[Cards], least: int, progress: Progress = lambda _: None
) -> BestContract | None:
    """Returns the first of the best discards, or None if none of them takes `least` books."""
    assert named.declarer is not None and named.contract
    best = None
    for done, discard in enumerate(discards):
        position = named.copy()
        for card in discard:
            position.discard(card)
        # It is quicker to ask of each only whether it beats the best so far.
        while least <= BOOKS and _reaches(position, named.declarer.side, least):
            best = BestContract(named.contract, least, named.ranking.sorted(card_set(discard)))
            least += 1
        if least > BOOKS:
            break
        if done % 64 == 0:
            progress(done / len(discards))
    return best


def _reaches(position: Position, side: Side, books: int) -> bool:
    """Whether the side can take so many books, if each joker is swapped for the best discard."""
    if position.phase != "exchange":
        return solver().reaches(position, side, books)
    outcomes = (_reaches(each, side, books) for each in _after_each_swap(position))
    return any(outcomes) if position.turn.side is side else all(outcomes)


def _after_each_swap(position: Position) -> Iterator[Position]:
    joker = cards_in(position.hands[position.turn] & JOKER_SET)[0]
    for card in position.ranking.sorted(position.discards_on_offer()):
        after = position.copy()
        after.exchange(joker, card)
        yield after


def _natural_discards(position: Position) -> list[Cards]:
    """Returns each way to discard the worst cards of each suit."""
    ranking, free = position.ranking, position.hands[position.turn] & ~_forced(position)
    suits = [free & cards for cards in ranking.members.values()]
    runs = [list(ranking.sorted(cards)) for cards in (*suits, free & ~sum(suits))]
    return _discards_from(runs, position)


def _every_discard(position: Position) -> list[Cards]:
    """Returns one of each set of equal discards."""
    rules, ranking, forced = position.rules, position.ranking, _forced(position)
    # Where another seat may get a discard, it matters which of two neighbours that is.
    are_given_away = _is_swapping(position) and forced.bit_count() < rules.jokers
    runs: list[list[Card]] = []  # of cards that are neighbours in one suit, and so are equal
    pack = ranking.sorted(rules.pack)
    for above, card in zip((None, *pack), pack, strict=False):
        if BIT[card] & position.hands[position.turn] & ~forced:
            follows_run = runs and runs[-1][-1] == above and not are_given_away
            if follows_run and above and ranking.suit[above] == ranking.suit[card]:
                runs[-1].append(card)
            else:
                runs.append([card])
    return _discards_from(runs, position)


def _is_swapping(position: Position) -> bool:
    return position.rules.nt_jokers == "exchange" and position.trump == NO_TRUMP


def _forced(position: Position) -> CardSet:
    """Returns the jokers that the declarer must discard."""
    return position.hands[position.turn] & JOKER_SET if _is_swapping(position) else 0


def _discards_from(runs: list[list[Card]], position: Position) -> list[Cards]:
    """Returns each discard that is taken from the bottoms of these runs, the weakest first."""
    if not position.rules.kitty_size:
        return [()]
    forced = cards_in(_forced(position))
    count = position.rules.kitty_size - len(forced)
    discards = (forced + each for each in _from_runs(runs, count))
    return sorted(discards, key=lambda cards: sum(map(position.ranking.worth, cards)))


def _from_runs(runs: list[list[Card]], count: int) -> Iterator[Cards]:
    """Yields each way to take so many cards, always from the bottom of a run."""
    if count == 0:
        yield ()
        return
    for index, run in enumerate(runs):
        for taken in range(1, min(len(run), count) + 1):
            for rest in _from_runs(runs[index + 1 :], count - taken):
                yield (*run[-taken:], *rest)
