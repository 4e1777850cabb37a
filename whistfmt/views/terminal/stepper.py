"""Steps through deals in the terminal."""

from collections.abc import Callable, Iterator, Sequence

from whistfmt.analysis.review.findings import Reviews
from whistfmt.check import Checked
from whistfmt.views.replay.narration import steps_of
from whistfmt.views.replay.step import Step

# The way into an alternative: the index of a step and the number of one of its alternatives, and
# the same again for each level. It is empty in the real play.
Trail = tuple[int, ...]


def is_mistake(step: Step) -> bool:
    return step._review is not None and step._review.is_mistake


def _starts_of_alternatives(steps: Sequence[Step]) -> Iterator[Trail]:
    """Yields the trail to each alternative, in the order of the record."""
    for index, step in enumerate(steps):
        for number, alternative in enumerate(step.alternatives):
            yield (index, number)
            for inner in _starts_of_alternatives(alternative.steps):
                yield (index, number, *inner)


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
        self._deal_index, self.deal = deal, self.deals[deal]
        self._real_steps = self._steps_of(self.deal)
        self._follow((), step)

    def _follow(self, trail: Trail, step: int) -> None:
        self.trail, self.index = trail, step
        self.steps: Sequence[Step] = self._real_steps
        self.alternative_names: list[str] = []
        for index, number in zip(trail[::2], trail[1::2], strict=True):
            alternative = self.steps[index].alternatives[number]
            self.steps = alternative.steps
            self.alternative_names.append(alternative.name)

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
            ("a",): self._enter_alternative,
            ("b",): self._leave_alternative,
        }
        if key == "m":
            self.page += 1
        for keys, move in moves.items():
            if key in keys:
                self.notice, self.page = "", 0
                move()

    def _move_by_steps(self, count: int) -> None:
        is_past_the_end = count == 1 and self.index == len(self.steps) - 1
        if is_past_the_end and self.trail:
            self.notice = "That is the end of this alternative; b goes back."
        elif is_past_the_end and self.deal is not self.deals[-1]:
            self.notice = "That is the end of the deal; n goes on to the next."
        if self.trail and self.index == 0 and count == -1:
            self._leave_alternative()
        else:
            self.index = min(max(self.index + count, 0), len(self.steps) - 1)

    def _enter_alternative(self) -> None:
        here = (*self.trail, self.index)
        later = [trail for trail in _starts_of_alternatives(self._real_steps) if trail > here]
        if later:
            self._follow(later[0], 0)
        else:
            self.notice = "This deal has no further alternative."

    def _leave_alternative(self) -> None:
        if self.trail:
            self._follow(self.trail[:-2], self.trail[-2])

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
            return bool(deal.all_faults or (deal.replay and deal.replay.reneges))

        def is_flagged(step: Step) -> bool:
            return bool(step.faults or step.renege or step._shows_renege)

        self._go_to_next("fault", has_faults, is_flagged)

    def _go_to_mistake(self) -> None:
        if self.reviews:
            self._go_to_next("mistake", lambda deal: deal.number in self.reviews, is_mistake)
        else:
            self.notice = "Mistakes are found by --review."

    def _go_to_next(
        self,
        noun: str,
        is_worth_searching: Callable[[Checked], bool],
        is_wanted: Callable[[Step], bool],
    ) -> None:
        """Goes to the next wanted step, and says so if it had to leave the deal or start again."""
        step_of_real_play = self.trail[0] if self.trail else self.index
        left, first_step = self.deal, step_of_real_play + 1
        for number in (*range(self._deal_index, len(self.deals)), *range(self._deal_index + 1)):
            deal = self.deals[number]
            steps = self._steps_of(deal) if is_worth_searching(deal) else []
            for index in range(first_step, len(steps)):
                if is_wanted(steps[index]):
                    self._open(number, index)
                    if deal is not left:
                        self.notice = (
                            f"Deal {left.number} has no further {noun}; this is deal {deal.number}."
                        )
                    elif first_step == 0:
                        self.notice = f"There is no further {noun}; this is the first."
                    return
            first_step = 0
        self.notice = f"There are no {noun}s to go to."
