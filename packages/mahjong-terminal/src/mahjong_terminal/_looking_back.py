"""`scores` and `review` during a game."""

from mahjong_terminal._play.commands import Refusal, Request
from mahjong_terminal._play.sitting import Sitting
from mahjong_terminal._review.keys import ReviewKeys
from mahjong_terminal._review.study import Study
from mahjong_terminal._screen.state import Phase, State
from mahjong_terminal._table.score_sheet import draw_scores

LOOKING_BACK = {"r": Request.REVIEW, "s": Request.SCORES}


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


def look_back(request: Request, sitting: Sitting, state: State) -> None:
    """Open the score sheet or the review on the full screen, or else say why not."""
    if request is Request.SCORES:
        state.page, state.page_top = draw_scores(sitting.view, sitting.names), 0
        return
    try:
        state.review = ReviewKeys(study_of(sitting, whole_game=state.phase is Phase.STANDINGS))
    except Refusal as refusal:
        state.note = str(refusal)
