"""Play that reaches the rare cases of Botzone's table, and our moves in its judge's words."""

import random

from botzone_judge import TILES
from mahjong_rules import Bot, Chow, Discard, Kong, Pass, Pung, Win


class Restless:
    """Plays for shape, but melds on a whim and lets most wins go, to reach the last tile."""

    def __init__(self, seed):
        self.chance = random.Random(seed)

    def choose(self, view):
        melds = [move for move in view.legal if isinstance(move, Kong | Pung | Chow)]
        if Win() in view.legal and self.chance.random() < 0.9:
            return view.legal[-1]
        if melds and self.chance.random() < 0.5:
            return melds[0]
        return Bot(1).choose(view)


def clumped_wall(seed):
    """Shuffle so that the copies of a tile often lie together, which makes for kongs."""
    chance = random.Random(seed)
    homes = {tile: chance.random() for tile in TILES}
    return sorted(TILES * 4, key=lambda t: homes[t] if chance.random() < 0.5 else chance.random())


def openings(view):
    """Spell the view's legal moves as the judge would, less the discard that follows a claim."""
    for move in view.legal if view and view.legal else [Pass()]:
        match move:
            case Discard(kind):
                yield f"PLAY {TILES[kind]}"
            case Chow(lowest):
                yield f"CHI {TILES[lowest + 1]}"
            case Kong(kind) if not view.offer:
                yield f"{'GANG' if view.tiles.count(kind) == 4 else 'BUGANG'} {TILES[kind]}"
            case _:
                yield {Win: "HU", Pung: "PENG", Kong: "GANG", Pass: "PASS"}[type(move)]


def draws_to_come(judge, seat):
    walls, draws = list(map(len, judge.walls)), 0
    while walls[seat := (seat + 1) % 4]:
        walls[seat] -= 1
        draws += 1
    return draws
