"""Count how often a level makes the moves in a file of Botzone matches, and time its decisions.

Agreement finds gross faults in seconds, but it is not strength: the arena measures that.
"""

import argparse
import statistics
import time
from collections import Counter
from pathlib import Path

from mahjong_rules import Bot, Chow, Discard, Kong, Pass, Pung, Win
from mahjong_rules._formats.botzone.contestant import Contestant
from mahjong_rules._formats.botzone.words import NAMES

DISCARDS, OFFERS = "discards after a draw", "chances to claim"
CLAIMED, PASSED = "  where they claimed", "  where they passed"


def move_of(verb, tile):
    kind = NAMES.index(tile)
    moves = {"PLAY": Discard(kind), "CHI": Chow(kind - 1), "PENG": Pung(), "HU": Win()}
    if verb not in (*moves, "GANG", "ANGANG", "BUGANG"):
        raise ValueError(f"{verb!r} is no move")
    return moves.get(verb, Kong(kind))


def moves_in(words):
    """Return each seat's move: the one that took effect, and those that were outranked."""
    if words[0] != "PLAYER" or words[2] in ("DRAW", "DEAL"):
        return {}
    # Each is `Player SEAT VERB TILE`, with `Ignore` between them.
    return {int(words[at + 1]): move_of(*words[at + 2 : at + 4]) for at in range(0, len(words), 5)}


def tell(seats, words, previous):
    """Send the requests that one line of the file stands for."""
    for seat, contestant in enumerate(seats):
        match words:
            case ["WIND", wind]:
                contestant.hear(f"0 {seat} {wind}")
            case ["PLAYER", who, "DEAL", *tiles] if who == str(seat):
                contestant.hear(f"1 0 0 0 0 {' '.join(tiles)}")
            case ["PLAYER", who, "DRAW", tile]:
                contestant.hear(f"2 {tile}" if who == str(seat) else f"3 {who} DRAW")
            case ["PLAYER", who, "PLAY", tile, *_]:
                verb = {"CHI": f"CHI {previous[3]}", "PENG": "PENG"}.get(previous[2], "PLAY")
                contestant.hear(f"3 {who} {verb} {tile}")
            case ["PLAYER", who, "GANG" | "ANGANG", tile, *_]:
                contestant.recall(f"GANG {tile}" if who == str(seat) else "PASS")
                contestant.hear(f"3 {who} GANG")
            case ["PLAYER", who, "BUGANG", tile, *_]:
                contestant.hear(f"3 {who} BUGANG {tile}")


def decisions(lines):
    """Yield (view, the move made) for each choice after a draw, or about another seat's tile."""
    seats, views, previous = [Contestant(Bot) for _ in range(4)], [], []
    for number, line in enumerate(lines, 1):
        if not (words := line.upper().split()):
            continue
        try:
            moves = moves_in(words)
            tell(seats, words, previous)
        except (ValueError, LookupError, TypeError) as error:
            raise ValueError(f"line {number}, {line[:60]!r}: {error}") from None
        for view in views:
            yield view, moves.get(view.seat, Pass())
        opens_choice = words[0] == "PLAYER" and words[2] in ("DRAW", "PLAY", "BUGANG")
        views = [view for seat in seats if opens_choice and (view := seat.view()) and view.legal]
        previous = words


def compare(bot, lines):
    """Return how often each sort of move was made, how often the bot agreed, and its times."""
    made, agreed, times = Counter(), Counter(), []
    for view, move in decisions(lines):
        start = time.process_time()
        ours = bot.choose(view)
        times.append(1000 * (time.process_time() - start))
        sorts = []
        if isinstance(move, Discard):
            sorts = [DISCARDS]
        elif view.offer and Win() not in view.legal:
            sorts = [OFFERS, PASSED if move == Pass() else CLAIMED]
        made.update(sorts)
        agreed.update(sorts if ours == move else [])
    return made, agreed, times


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path, help="matches, in lines such as 'Player 0 Draw W1'")
    parser.add_argument("--level", type=int, default=3, help="(default: 3)")
    asked = parser.parse_args()
    try:
        lines = asked.file.read_text("utf-8-sig", errors="replace").splitlines()
        made, agreed, times = compare(Bot(asked.level), lines)
        if len(times) < 2:
            raise ValueError(f"{str(asked.file)!r} holds no match")
    except (OSError, ValueError) as error:
        parser.exit(2, f"agreement.py: {error}\n")
    for sort in filter(made.get, (DISCARDS, OFFERS, CLAIMED, PASSED)):
        print(f"{sort:<23}{agreed[sort] / made[sort]:6.1%}  ({agreed[sort]} of {made[sort]})")
    slow = statistics.quantiles(times, n=100)[-1]
    print(f"CPU ms a decision: mean {statistics.mean(times):.2f}, 99th percentile {slow:.1f}")


if __name__ == "__main__":
    main()
