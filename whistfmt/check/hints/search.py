"""One cause, one diagnostic: tries single edits to find the slip behind a deal's faults."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from whistfmt.check.deal.replay import Replay
from whistfmt.check.deal.rows import well_formed_tricks
from whistfmt.check.hints import card_edits, tag_edits
from whistfmt.check.hints.card_left import name_card_left
from whistfmt.check.hints.edit import Edit
from whistfmt.check.hints.in_writing import corrections_between
from whistfmt.game.rules import WHIST
from whistfmt.record.faults import NO_CORRECTION, Fault, LaterAdvice, dealing, of_kind
from whistfmt.record.faults.claims import WrongResult
from whistfmt.record.faults.play import (
    CardNotHeld,
    FalseRenege,
    ImpossiblePlay,
    UnmarkedRenege,
    WrongLeader,
)
from whistfmt.record.faults.tags import MissingTag
from whistfmt.record.places import Place
from whistfmt.record.tags import Tags
from whistfmt.record.words import listed

_MOST_REPLAYS = 600  # for one deal
_FEW = 3  # this many reneges in a deal may all have happened
_MOST_STRAY_CARDS = 12  # past this many cards that nobody held, report one fault and stop
_IN_THE_PLAY = (CardNotHeld, WrongLeader, UnmarkedRenege, FalseRenege)
FitsScore = Callable[[Replay], bool]  # whether a replay agrees with the Score and Total tags


class _Trial(NamedTuple):
    edit: Edit
    replay: Replay


def find_causes(replay: Replay, fits_score: FitsScore) -> tuple[Replay, list[Fault]]:
    """Returns the replay to score, with any overruled claim put right, and the faults to report."""
    if not replay.faults:
        first, *others = replay.wrong_claims
        return replay, [_with_other_trumps(first, replay), *others]
    search = _Search(replay, fits_score)
    search.run()
    replay, faults = search.scored, search.reported
    replay.stop = search.stop
    replay.corrected = search.current if search.guesses else None
    claims = replay.wrong_claims
    if claims and replay.corrected:
        claims = [fault for fault in claims if fault.key in _keys(replay.corrected.wrong_claims)]
        if len(claims) < len(replay.wrong_claims) and not replay.stop:
            # The Result sides with the hint, so the play as written is not to be trusted.
            replay.stop = next((each for each in faults if isinstance(each, _IN_THE_PLAY)), None)
    unsafe = search.unsafe_to_correct(claims)
    return replay, [f.with_advice(NO_CORRECTION) if f in unsafe else f for f in faults + claims]


def _edits_for(fault: Fault, replay: Replay) -> Iterator[Edit]:
    """Yields the edits that might clear this fault, the likeliest first."""
    in_trick = fault.trick if isinstance(fault, _IN_THE_PLAY) else None
    if in_trick or (replay.rows and isinstance(fault, ImpossiblePlay | dealing.WrongTrump)):
        yield from tag_edits.row_order(in_trick or min(2, len(replay.rows)), replay)
    if in_trick and replay.rows:
        yield from tag_edits.row_from_another_seat(in_trick, replay)
    # A card put to the wrong seat may show first in an earlier trick, or in the turn-up.
    if in_trick or isinstance(fault, dealing.WrongTrump):
        for leading in of_kind(replay.faults, WrongLeader)[:2]:
            yield from tag_edits.other_leaders(leading, replay)
        yield from card_edits.replacements(replay)
    if isinstance(fault, dealing.WrongTrump):
        yield from tag_edits.overruled_trumps(replay)
    elif isinstance(fault, dealing.WrongContract):
        yield from tag_edits.overruled_contracts(fault, replay)
    elif isinstance(fault, dealing.WrongPack):
        yield from card_edits.cards_dealt_twice(replay)
    elif in_trick and replay.rows:
        yield from card_edits.exchanges(fault, replay)
    is_futile = _is_renege_at_any_trump(fault, replay)
    for edit in _tag_edits_for(fault, replay, bool(in_trick)):
        edit.is_futile = is_futile
        yield edit


def _tag_edits_for(fault: Fault, replay: Replay, in_trick: bool) -> Iterator[Edit]:
    if in_trick or isinstance(fault, dealing.WrongTrump | dealing.BadDiscard | dealing.IllegalBid):
        yield from tag_edits.other_seats(replay.deal)
    if in_trick:
        yield from tag_edits.other_trumps(replay)
    if in_trick or isinstance(fault, dealing.WrongTrump | dealing.WrongPack | dealing.BadDiscard):
        yield from tag_edits.other_deals(replay)


def _is_renege_at_any_trump(fault: Fault, replay: Replay) -> bool:
    """Whether no tag can excuse this renege: so in Whist, with the hands and the leader written."""
    if not isinstance(fault, UnmarkedRenege) or replay.rules.game != WHIST:
        return False
    is_headed = replay.rows[fault.trick - 1].written.leader is not None
    return is_headed and all(replay.dealt[:4]) and not of_kind(replay.faults, CardNotHeld)


def _keys(faults: Iterable[Fault]) -> set[tuple[str, Place]]:
    return {fault.key for fault in faults}


def _with_other_trumps(fault: Fault, replay: Replay) -> Fault:
    """Returns the fault, with advice if it is a Result that other trumps would give."""
    if not isinstance(fault, WrongResult):
        return fault
    for edit in tag_edits.other_trumps(replay):
        trial = edit.replayed(replay)
        if not trial.faults and not trial.wrong_claims:
            corrections = corrections_between(replay, trial, fault)
            likelier = f"{edit.suggestion} gives this Result. If not, "
            return fault.with_advice(LaterAdvice(before=likelier, corrections=corrections))
    return fault


class _Search:
    def __init__(self, replay: Replay, fits_score: FitsScore) -> None:
        self.fits_score = fits_score
        self.scored = replay  # with the edits that only overrule a claim
        self.current = replay  # with every edit so far
        self.guesses: list[Edit] = []  # the edits so far that do more than overrule a claim
        self.stop: Fault | None = None
        self.reported: list[Fault] = []
        self.as_written = {each.key: each for each in of_kind(replay.faults, UnmarkedRenege)}
        self.replays_left = _MOST_REPLAYS
        self.unsafe: list[Fault] = []  # those found unsafe to correct as they were reported

    def open_faults(self, replay: Replay) -> list[Fault]:
        # An edit must not change what a later diagnostic says was played or held.
        reported = _keys(self.reported)
        faults = [self.as_written.get(f.key, f) for f in replay.faults if f.key not in reported]
        return sorted(faults, key=lambda f: (f.trick or 0, not isinstance(f, WrongLeader)))

    def run(self) -> None:
        if self.current.rows:
            self.report_malformed_lines()
        while faults := self.open_faults(self.current):
            first, play = faults[0], self.current.deal.play
            junk_after = play.tricks_before_junk if play else None
            if junk_after is not None and (first.trick or 0) > junk_after:
                # The line that could not be read was a trick, and that is reported already.
                self.stop = self.stop or first
                self.scored.wrong_claims = []
                return
            if best := self.best_trials(faults):
                self.accept(best, faults)
            elif first.trick and _is_hopeless(faults):
                self.scored.wrong_claims = []
                more = f"{len(faults) - 1} more faults follow; "
                more += "do Deal and Play belong to the same deal?"
                self.report(first.with_advice(LaterAdvice(more, corrections=())), stops=True)
                return
            else:
                self.report(first, stops=isinstance(first, CardNotHeld | MissingTag))

    def unsafe_to_correct(self, claims: list[Fault]) -> list[Fault]:
        """Returns the faults whose correction could harm the record, given all that is reported."""
        in_the_play = of_kind(self.reported, *_IN_THE_PLAY)
        repeats = [fault for fault in self.reported if fault.cause == "repeated_trick"]
        unsafe = list(self.unsafe)
        if in_the_play:  # so a Result that disagrees with the play may be right
            unsafe += claims
        if in_the_play and (repeats or not self.guesses_make_deal_legal()):
            # The true slip is then one that no single edit undoes, such as a lost row, or the
            # other of two like tricks is the stray. Each guess would only move the faults about.
            unsafe += in_the_play + repeats
        return unsafe

    def guesses_make_deal_legal(self) -> bool:
        """Whether any edits that guess at the play leave nothing wrong with it."""
        left = of_kind(self.current.faults, *_IN_THE_PLAY)
        new_claims = _keys(self.current.wrong_claims) - _keys(self.scored.wrong_claims)
        is_chain = len(self.guesses) > 1 and any(edit.exchanged for edit in self.guesses)
        return not self.guesses or not (left or new_claims or is_chain)

    def report_malformed_lines(self) -> None:
        """Reports these first, so that the edits can work on tricks of four cards."""
        replay = self.current
        found: list[Fault] = []
        tricks = well_formed_tricks(replay.deal, replay.rules, found)
        tricks = [replace(trick, number=n) for n, trick in enumerate(tricks, start=1)]
        self.current = Edit(replay.deal.with_tricks(tricks)).replayed(replay)
        if len(found) > 1:  # another slip in the lines may be what misnumbers one
            self.unsafe += [fault for fault in found if fault.cause == "misnumbered"]
        self.reported += [name_card_left(fault, replay.deal, self.current.rows) for fault in found]

    def report(self, fault: Fault, stops: bool) -> None:
        self.reported.append(fault)
        if stops and not self.stop:
            self.stop = fault

    def best_trials(self, faults: list[Fault]) -> list[_Trial]:
        """Returns the edit that clears the first fault and leaves fewest, and any as good."""
        best: list[_Trial] = []
        least_wrong = (len(faults), False, 0)  # faults, whether the play is lost, wrong figures
        for edit in islice(_edits_for(faults[0], self.current), max(self.replays_left, 0)):
            is_alternative = bool(best and best[0].edit.alternative and edit.alternative)
            if best and least_wrong == (0, False, 0) and not is_alternative:
                break
            self.replays_left -= 1
            if edit.is_futile:
                continue
            trial = edit.replayed(self.current)
            left = self.open_faults(trial)
            claims_cleared = len(self.current.wrong_claims) - len(trial.wrong_claims)
            if not _explains(edit, faults, left, claims_cleared):
                continue
            play_is_lost = bool(trial.deal.tricks) and not trial.possible_books
            still_wrong = (len(left), play_is_lost, self.wrong_figures(trial))
            if still_wrong < least_wrong:
                best, least_wrong = [_Trial(edit, trial)], still_wrong
            elif still_wrong == least_wrong and is_alternative and edit.is_like(best[0].edit):
                best.append(_Trial(edit, trial))
        return best

    def wrong_figures(self, trial: Replay) -> int:
        return len(trial.wrong_claims) + (0 if self.fits_score(trial) else 1)

    def accept(self, best: list[_Trial], faults: list[Fault]) -> None:
        edit, trial = best[0]
        left = self.open_faults(trial)
        remaining = _keys(left)
        cleared = [fault for fault in faults if fault.key not in remaining]
        fault = edit.cause or faults[0]
        standing = _reneges_that_stand(edit, cleared, left)
        # A turn-up that the play overrules is better corrected by hand than replaced.
        turn_up = self.current.deal.get(Tags.turn_up)
        if edit.suggestion or (edit.is_scored and not (turn_up and turn_up.at == fault.at)):
            also = [each for each in cleared if each not in standing and each.at != fault.at]
            hint = self.hint_for(best, also) if edit.suggestion else ""
            corrections = corrections_between(self.current, trial, fault)
            fault = fault.with_advice(LaterAdvice(hint, corrections=corrections))
        only_reneges = all(isinstance(each, UnmarkedRenege | FalseRenege) for each in cleared)
        may_have_happened = only_reneges and (len(cleared) == 1 or bool(edit.exchanged))
        play_goes_on = may_have_happened or all(each.trick is None for each in cleared)
        self.report(fault, stops=not edit.is_scored and (bool(edit.cause) or not play_goes_on))
        self.reported += standing
        self.unsafe += standing  # marking one alone would only uncover the faults that it hides
        if not edit.is_scored:
            self.guesses.append(edit)
        if not self.guesses:
            self.scored = trial
        self.current = trial

    def hint_for(self, best: list[_Trial], also: list[Fault]) -> str:
        """Returns the hint to make the best edit, which `also` clears some other faults."""
        edit, trial = best[0]
        is_still_wrong = self.open_faults(trial) or self.reported or self.wrong_figures(trial)
        hint = f"{edit.suggestion} "
        hint += "clears this fault" if is_still_wrong else "makes the deal legal"
        if others := _alternatives(edit, [other for other, _ in best[1:]]):
            hint += f" (so would {listed(others, 'or')})"
        # These are put down to the slip, but they may have happened.
        reneges = [f"{each.seat} in trick {each.trick}" for each in of_kind(also, UnmarkedRenege)]
        if reneges and len(also) < _FEW:
            hint += f". Otherwise there is also a renege by {listed(reneges)}"
        return f"{hint}."


def _alternatives(edit: Edit, as_good: list[Edit]) -> list[str]:
    """Returns a few cards that would do in the same edit, and then one in another trick."""
    here = [other.alternative for other in as_good if other.cause is edit.cause]
    elsewhere = [
        f"{other.alternative} in trick {other.cause.trick} instead"
        for other in as_good
        if other.cause and other.cause is not edit.cause
    ]
    return [listed(here[:5], "or"), *elsewhere[:1]] if here else elsewhere[:1]


def _is_exchanged(fault: Fault, edit: Edit) -> bool:
    return (fault.seat, fault.trick) in edit.exchanged


def _reneges_that_stand(edit: Edit, cleared: list[Fault], left: list[Fault]) -> list[Fault]:
    """Returns the reneges that an exchange would clear, but that are faults in their own right."""
    reneges = of_kind(cleared, UnmarkedRenege)
    if len(reneges) < len(cleared) or not _is_exchanged(cleared[0], edit):
        return []
    first = reneges[0]
    others = [fault for fault in reneges[1:] if not _is_exchanged(fault, edit)]
    if left and len(cleared) <= _FEW:
        return list(others)
    # A seat that goes on failing to follow has reneged in each of those tricks.
    return [f for f in others if f.seat is first.seat and set(f.owed) <= set(first.owed)]


def _is_hopeless(faults: list[Fault]) -> bool:
    return len(of_kind(faults, CardNotHeld)) > _MOST_STRAY_CARDS


def _explains(edit: Edit, faults: list[Fault], left: list[Fault], claims_cleared: int) -> bool:
    """Whether an edit that leaves these faults is the cause of the first, and no coincidence."""
    remaining = _keys(left)
    if faults[0].key in remaining or (edit.cause and edit.cause.key in remaining):
        return False
    if len(faults) - len(left) + (0 if left else claims_cleared) < edit.must_clear:
        return False
    if not left:
        return True
    if any(_is_exchanged(fault, edit) for fault in left):
        return False
    # One slip can cause many faults and hide an unrelated one, but an edit must not make one up.
    may_be_real = len(faults) <= 2 * _FEW and all(isinstance(f, UnmarkedRenege) for f in faults)
    clears_most = len(left) <= len(faults) // 3 and not may_be_real
    if not clears_most and (remaining - _keys(faults) or _is_hopeless(faults)):
        return False
    cleared = [fault for fault in faults if fault.key not in remaining]
    if edit.cause or len(cleared) > _FEW or not all(isinstance(f, UnmarkedRenege) for f in cleared):
        return True
    # A few reneges may simply have happened, so only an edit at the card itself will do.
    return _is_exchanged(faults[0], edit)
