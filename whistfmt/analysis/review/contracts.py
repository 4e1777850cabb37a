"""The most books that the declarer could take in each suit and direction, and how to discard."""

from collections.abc import Iterator

from whistfmt.analysis.review.findings import BestContract, Report
from whistfmt.analysis.solver.solver import solver
from whistfmt.game.auction import Contract
from whistfmt.game.cards import BIT, BOOKS, NO_TRUMP, Card, card_set, cards_in
from whistfmt.game.position import Position
from whistfmt.game.ranking import JOKER_SET
from whistfmt.game.seats import Side

Cards = tuple[Card, ...]


def best_contracts(before_contract: Position, report: Report) -> list[BestContract]:
    assert before_contract.auction.bid
    contracts = before_contract.auction.bid.contracts(before_contract.rules)
    found: list[BestContract] = []

    def report_within(done: float) -> None:
        report((len(found) + done) / len(contracts))

    for contract in contracts:
        found.append(_best_discard(before_contract, contract, report_within))
    return found


def _best_discard(before_contract: Position, contract: Contract, report: Report) -> BestContract:
    """Finds the best discard, asking of each only whether it beats the best so far."""
    assert before_contract.declarer is not None
    named = before_contract.copy()
    named.name_contract(contract)
    discards = _discards_worth_trying(named)
    books, best = 0, discards[0]
    for done, discard in enumerate(discards):
        position = named.copy()
        for card in discard:
            position.discard(card)
        while books < BOOKS and _reaches(position, before_contract.declarer.side, books + 1):
            books, best = books + 1, discard
        if books == BOOKS:
            break
        if done % 64 == 0:
            report(done / len(discards))
    return BestContract(contract, books, named.ranking.sorted(card_set(best)))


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


def _discards_worth_trying(position: Position) -> list[Cards]:
    """Returns one of each set of equal discards, beginning with the weakest cards."""
    rules, ranking = position.rules, position.ranking
    if not rules.kitty_size:
        return [()]
    hand = position.hands[position.turn]
    is_swapping = rules.nt_jokers == "exchange" and ranking.trump == NO_TRUMP
    forced = cards_in(hand & JOKER_SET) if is_swapping else ()
    # Where another seat may get a discard, it matters which of two neighbours that is.
    are_given_away = is_swapping and len(forced) < rules.jokers
    runs: list[list[Card]] = []  # of cards that are neighbours in one suit, and so are equal
    pack = ranking.sorted(rules.pack)
    for above, card in zip((None, *pack), pack, strict=False):
        if BIT[card] & hand and card not in forced:
            follows_run = runs and runs[-1][-1] == above and not are_given_away
            if follows_run and above and ranking.suit[above] == ranking.suit[card]:
                runs[-1].append(card)
            else:
                runs.append([card])
    discards = (forced + each for each in _from_runs(runs, rules.kitty_size - len(forced)))
    return sorted(discards, key=lambda cards: sum(map(ranking.worth, cards)))


def _from_runs(runs: list[list[Card]], count: int) -> Iterator[Cards]:
    """Yields each way to take so many cards, always from the bottom of a run."""
    if count == 0:
        yield ()
        return
    for index, run in enumerate(runs):
        for taken in range(1, min(len(run), count) + 1):
            for rest in _from_runs(runs[index + 1 :], count - taken):
                yield (*run[-taken:], *rest)
