"""Real hands from Botzone, played again move by move, against the scores that its judge gave."""

from botzone_judge import MATCHES, TILES, needs_matches
from mahjong_rules import FANS, Chow, Discard, Game, Kong, Pass, Position, Pung, Win, score
from winning_hands import hand_text
from written import names

KONGS = ("Gang", "BuGang", "AnGang")
OWN_WALL = 21  # on Botzone, each seat draws from its own


def start(steps):
    """Return the deal, with one wall that yields the tiles which the seats drew."""
    hands = [names(tiles) for _, verb, tiles in steps if verb == "Deal"]
    front, back, drawn, after_kong = [], [], [0] * 4, False
    for seat, verb, tiles in steps:
        if verb == "Draw":
            (back if after_kong else front).extend(tiles)
            drawn[seat] += 1
        if verb != "Hu":
            after_kong, last_to_move = verb in KONGS, seat
    # There the wall is empty when the next seat's is. Otherwise a tile is left that nobody draws.
    left = "" if drawn[(last_to_move + 1) % 4] == OWN_WALL else "F1"
    return Position(hands, f"{names(front)} {left} {names(reversed(back))}")


def let_go(game, claimer=None):
    for seat in game.waiting_on:
        if seat != claimer and Pass() in game.legal(seat):
            game.apply(seat, Pass())


def replay(round_wind, steps):
    game = Game(hands=1, first_hand=4 * round_wind, position=start(steps))
    for seat, verb, (kind, *_) in steps:
        if verb == "Draw":
            let_go(game)
        elif verb != "Deal":
            moves = {"Play": Discard(kind), "Chi": Chow(kind - 1), "Peng": Pung(), "Hu": Win()}
            let_go(game, claimer=seat)
            game.apply(seat, Kong(kind) if verb in KONGS else moves[verb])
    return game.results[0]


def read_step(line):
    """Return (seat, verb, tiles), without the claims that lost."""
    _, seat, verb, *tiles = line.partition(" Ignore")[0].split()
    return int(seat), verb, [TILES.index(tile) for tile in tiles]


@needs_matches
def test_every_win_scores_and_pays_as_its_judge_said():
    english = {fan.chinese: fan.name for fan in FANS} | {"明暗杠": "Concealed Kong and Melded Kong"}
    matches = [text.splitlines() for text in MATCHES.read_text("utf-8").strip().split("\n\n")]
    wins = [lines for lines in matches if lines[-2].startswith("Fan")]
    assert len(wins) == 70
    for title, wind, *lines, verdict, paid in wins:
        _, total, listed = verdict.split()
        counted = (item.split("*") for item in listed.split("+"))
        fans = {english[name]: int(times) for name, times in counted}
        round_wind = int(wind.split()[1])
        result = replay(round_wind, list(map(read_step, lines)))
        won = result.victory
        assert (won.score.total, won.score.fans) == (int(total), fans), title
        assert result.payments == tuple(map(int, paid.split()[1:])), title

        winner = result.players[won.winner]
        by_hand = score(
            hand_text(winner.melds, winner.tiles),
            won.tile,
            self_drawn=won.source is None,
            seat_wind="ESWN"[won.winner],
            round_wind="ESWN"[round_wind],
            last_of_kind="Last Tile" in fans,
            kong=won.robbed or "Out with Replacement Tile" in fans,
            last_of_wall=result.wall == 0,
        )
        assert by_hand == won.score, title
