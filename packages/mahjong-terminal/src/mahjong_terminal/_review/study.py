"""Some decisions under review: their verdicts, which is in hand, and what has been revealed."""

from collections.abc import Sequence
from dataclasses import replace

import steer
from mahjong_rules import Decision, Move, Verdict, View, judge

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
        """The places of the few that cost most, the costliest first."""
        self.at = 0
        self.tries: dict[int, Verdict] = {}
        self.shown: set[int] = set()
        self.wants_open_hands = False

    @property
    def is_ready(self) -> bool:
        return len(self.verdicts) == len(self.decisions)

    @property
    def is_one_hand(self) -> bool:
        return self.decisions[0].view.hand_number == self.decisions[-1].view.hand_number

    def work(self) -> None:
        """Judge a few more decisions, so that progress can be shown between calls."""
        coming = self.decisions[len(self.verdicts) :][:_JUDGED_AT_ONCE]
        self.verdicts += [judge(decision.view, decision.move) for decision in coming]
        if self.is_ready:
            wrong = [at for at, verdict in enumerate(self.verdicts) if verdict.is_mistake]
            wrong.sort(key=lambda at: -self.verdicts[at].cost)
            self.mistakes = wrong[: _FEW_OF_A_HAND if self.is_one_hand else _FEW_OF_A_GAME]
            self.at = self.mistakes[0] if self.mistakes else 0

    @property
    def decision(self) -> Decision:
        return self.decisions[self.at]

    @property
    def may_open_hands(self) -> bool:
        return self.decision.view.hand_number != self._hand_in_play

    @property
    def table(self) -> View:
        """What to draw: the view then, with the other hands if they are wanted."""
        view, opened = self.decision.view, self.wants_open_hands and self.may_open_hands
        return replace(view, players=self.decision.players) if opened else view

    @property
    def hides_best(self) -> bool:
        return self.verdicts[self.at].is_mistake and self.at not in self.shown

    def step(self, turns: int) -> None:
        self.at = steer.clamp(len(self.decisions), self.at, turns)

    def step_mistake(self, by: int) -> None:
        """Go round the listed mistakes. From any other turn, go to the costliest."""
        if self.at in self.mistakes:
            place = steer.ring(len(self.mistakes), self.mistakes.index(self.at), by)
            self.at = self.mistakes[place]
        elif self.mistakes:
            self.at = self.mistakes[0]

    def show(self) -> None:
        self.shown.add(self.at)

    def try_again(self, move: Move) -> None:
        self.tries[self.at] = judge(self.decision.view, move)
        self.show()
