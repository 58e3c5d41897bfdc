"""Real hands from Botzone, played again move by move, against the scores that its judge gave."""

from collections import Counter

from botzone_judge import MATCHES, TILES, needs_matches
from mahjong_rules import FANS, Chow, Discard, Game, Kong, Pass, Pung, Win, score
from winning_hands import hand_text

KONGS = ("Gang", "BuGang", "AnGang")


def four_walls(steps):
    """Return the tiles that each seat took, and after them any of those that nobody did."""
    walls = [[], [], [], []]
    for seat, verb, tiles in steps:
        if verb in ("Deal", "Draw"):
            walls[seat] += tiles
    rest = (Counter(list(range(34)) * 4) - Counter(sum(walls, []))).elements()  # noqa: RUF017
    return [tile for wall in walls for tile in wall + [next(rest) for _ in range(34 - len(wall))]]


def let_go(game, claimer=None):
    for seat in game.waiting_on:
        if seat != claimer and Pass() in game.legal(seat):
            game.apply(seat, Pass())


def replay(round_wind, steps):
    game = Game(hands=1, first_hand=4 * round_wind, wall=four_walls(steps), table="botzone")
    for seat, verb, (kind, *_) in steps:
        if verb == "Draw":
            let_go(game)
        elif verb != "Deal":
            moves = {"Play": Discard(kind), "Chi": Chow(kind - 1), "Peng": Pung(), "Hu": Win()}
            let_go(game, claimer=seat)
            game.apply(seat, Kong(kind) if verb in KONGS else moves[verb])
    let_go(game)
    return game.results[0]


def read_step(line):
    """Return (seat, verb, tiles), without the claims that lost."""
    _, seat, verb, *tiles = line.partition(" Ignore")[0].split()
    return int(seat), verb, [TILES.index(tile) for tile in tiles]


def matches(ending):
    texts = MATCHES.read_text("utf-8").strip().split("\n\n")
    return [lines for lines in map(str.splitlines, texts) if lines[-2].startswith(ending)]


@needs_matches
def test_every_drawn_hand_ends_just_where_its_judge_ended_it():
    drawn = matches("Huang")
    assert len(drawn) == 11
    for title, wind, *lines, _, _ in drawn:
        steps = list(map(read_step, lines))
        result = replay(int(wind.split()[1]), steps)
        assert (result.victory, result.payments) == (None, (0, 0, 0, 0)), title
        thrown = sum(len(player.pool) + len(player.melds) for player in result.players)
        assert thrown == sum(verb in ("Play", "AnGang") for _, verb, _ in steps), title


@needs_matches
def test_every_win_scores_and_pays_as_its_judge_said():
    english = {fan.chinese: fan.name for fan in FANS} | {"明暗杠": "Concealed Kong and Melded Kong"}
    wins = matches("Fan")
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
