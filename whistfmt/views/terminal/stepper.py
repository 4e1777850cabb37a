"""Steps through deals in the terminal."""

from collections.abc import Callable, Sequence

from whistfmt.analysis.review.findings import Reviews
from whistfmt.check import Checked
from whistfmt.views.replay.narration import steps_of
from whistfmt.views.replay.step import Step


def is_mistake(step: Step) -> bool:
    return step._review is not None and step._review.cost > 0


class Stepper:
    """A place in the file's deals, and the keys that move from it."""

    def __init__(
        self, deals: Sequence[Checked], seat: str | None, deal: int, step: int, reviews: Reviews
    ) -> None:
        self.deals, self.seat, self.reviews = deals, seat, reviews
        self.notice = ""  # why the last key did nothing
        self.page = 0  # of notes that are too long for the screen
        self._open(deal, step)

    def _open(self, deal: int, step: int = 0) -> None:
        self._deal_index, self.index = deal, step
        self.deal = self.deals[deal]
        self.steps = self._steps_of(self.deal)

    def _steps_of(self, deal: Checked) -> list[Step]:
        return steps_of(deal, self.seat, self.reviews.get(deal.number))

    @property
    def step(self) -> Step:
        return self.steps[self.index]

    def press(self, key: str) -> None:
        """Acts on a key, by prompt_toolkit's name: Enter is c-m or c-j, and Backspace is c-h."""
        moves: dict[tuple[str, ...], Callable[[], None]] = {
            ("right", "l", " ", "c-m", "c-j"): lambda: self._move_by_steps(1),
            ("left", "h", "c-h"): lambda: self._move_by_steps(-1),
            ("down", "j"): lambda: self._move_by_trick(1),
            ("up", "k"): lambda: self._move_by_trick(-1),
            ("n", "pagedown"): lambda: self._move_by_deal(1),
            ("p", "pageup"): lambda: self._move_by_deal(-1),
            ("home", "g"): lambda: self._move_by_steps(-len(self.steps)),
            ("end", "G"): lambda: self._move_by_steps(len(self.steps)),
            ("f",): self._go_to_fault,
            ("x",): self._go_to_mistake,
        }
        if key == "m":
            self.page += 1
        for keys, move in moves.items():
            if key in keys:
                self.notice, self.page = "", 0
                move()

    def _move_by_steps(self, count: int) -> None:
        if count == 1 and self.index == len(self.steps) - 1 and self.deal is not self.deals[-1]:
            self.notice = "That is the end of the deal; n goes on to the next."
        self.index = min(max(self.index + count, 0), len(self.steps) - 1)

    def _move_by_trick(self, direction: int) -> None:
        self._move_by_steps(direction)
        while 0 < self.index < len(self.steps) - 1 and not self._is_between_tricks():
            self.index += direction

    def _is_between_tricks(self) -> bool:
        step, following = self.steps[self.index : self.index + 2]
        return step.kind in ("contract", "trick") or (not step.trick and following.kind == "card")

    def _move_by_deal(self, direction: int) -> None:
        if 0 <= self._deal_index + direction < len(self.deals):
            self._open(self._deal_index + direction)
        else:
            self.notice = f"This is the {'last' if direction > 0 else 'first'} deal."

    def _go_to_fault(self) -> None:
        def has_faults(deal: Checked) -> bool:
            return bool(deal.faults or (deal.replay and deal.replay.reneges))

        if not self._go_to_next(has_faults, lambda step: bool(step.faults or step.renege)):
            self.notice = "There are no faults to go to."

    def _go_to_mistake(self) -> None:
        def has_mistakes(deal: Checked) -> bool:
            review = self.reviews.get(deal.number)
            return review is not None and any(play.cost > 0 for play in review.plays)

        if not self.reviews:
            self.notice = "Mistakes are found by --review."
        elif not self._go_to_next(has_mistakes, is_mistake):
            self.notice = "No card cost a book."

    def _go_to_next(
        self, is_worth_searching: Callable[[Checked], bool], is_wanted: Callable[[Step], bool]
    ) -> bool:
        """Goes to the next wanted step, round the end of the file. Returns False if none is."""
        first_step = self.index + 1
        for number in (*range(self._deal_index, len(self.deals)), *range(self._deal_index + 1)):
            deal = self.deals[number]
            steps = self._steps_of(deal) if is_worth_searching(deal) else []
            for index in range(first_step, len(steps)):
                if is_wanted(steps[index]):
                    self._open(number, index)
                    return True
            first_step = 0
        return False
