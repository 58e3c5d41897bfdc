"""Some decisions under review: their verdicts, which is in hand, and what has been revealed."""

from collections.abc import Sequence
from dataclasses import replace

import steer
from mahjong_rules import Decision, Move, Verdict, View, judge
from mahjong_terminal._play.commands import Refusal
from mahjong_terminal._play.sitting import Sitting

_FEW_OF_A_HAND, _FEW_OF_A_GAME = 5, 8
_JUDGED_AT_ONCE = 10


class Study:
    """`decisions` are one seat's, in order, and there is at least one.

    The other hands stay hidden in `hand_in_play`, which the person may yet carry on.
    """

    def __init__(
        self, decisions: Sequence[Decision], names: Sequence[str], hand_in_play: int | None = None
    ) -> None:
        self.decisions, self.names, self._hand_in_play = decisions, names, hand_in_play
        self.verdicts: list[Verdict] = []
        self.mistakes: list[int] = []
        """The indexes of the few that cost most, the costliest first."""
        self.at = 0
        """The index of the decision in hand."""
        self.tries: dict[int, Verdict] = {}
        self.shown: set[int] = set()
        self.wants_open_hands = False

    @property
    def is_judged(self) -> bool:
        return len(self.verdicts) == len(self.decisions)

    @property
    def is_one_hand(self) -> bool:
        return self.decisions[0].view.hand_number == self.decisions[-1].view.hand_number

    def work(self) -> None:
        """Judge a few more decisions, so that progress can be shown between calls."""
        coming = self.decisions[len(self.verdicts) :][:_JUDGED_AT_ONCE]
        self.verdicts += [judge(decision.view, decision.move) for decision in coming]
        if self.is_judged:
            wrong = [at for at, verdict in enumerate(self.verdicts) if verdict.is_mistake]
            wrong.sort(key=lambda at: -self.verdicts[at].cost)
            self.mistakes = wrong[: _FEW_OF_A_HAND if self.is_one_hand else _FEW_OF_A_GAME]
            self.at = self.mistakes[0] if self.mistakes else 0

    @property
    def decision(self) -> Decision:
        return self.decisions[self.at]

    @property
    def _may_open_hands(self) -> bool:
        return self.decision.view.hand_number != self._hand_in_play

    @property
    def table(self) -> View:
        """What to draw: the view then, with the other hands if they are wanted."""
        view, opened = self.decision.view, self.wants_open_hands and self._may_open_hands
        return replace(view, players=self.decision.players) if opened else view

    @property
    def hides_best(self) -> bool:
        return self.verdicts[self.at].is_mistake and self.at not in self.shown

    def step(self, turns: int) -> None:
        self.at = steer.clamp(len(self.decisions), self.at, turns)

    def step_mistake(self, by: int) -> None:
        """Go round the listed mistakes. From any other turn, go to the costliest."""
        if self.at in self.mistakes:
            listed = self.mistakes.index(self.at)
            self.at = self.mistakes[steer.ring(len(self.mistakes), listed, by)]
        elif self.mistakes:
            self.at = self.mistakes[0]

    def turn_hands_over(self) -> None:
        if not self._may_open_hands:
            raise Refusal("The other hands stay hidden until this hand has ended")
        self.wants_open_hands = not self.wants_open_hands

    def show(self) -> None:
        """Give the best move away."""
        self.shown.add(self.at)

    def try_again(self, move: Move) -> None:
        self.tries[self.at] = judge(self.decision.view, move)
        self.show()


def study_of(sitting: Sitting, *, whole_game: bool = False) -> Study:
    """Take up the last hand that ended. One in play is not judged: that would be a hint."""
    ended = [result.hand_number for result in sitting.view.results]
    if not ended:
        raise Refusal("The review opens when a hand has ended")
    hands = ended if whole_game else ended[-1:]
    decisions = [made for made in sitting.decisions() if made.view.hand_number in hands]
    if not decisions:
        raise Refusal("You had no move to make in that hand")
    return Study(decisions, sitting.names)
