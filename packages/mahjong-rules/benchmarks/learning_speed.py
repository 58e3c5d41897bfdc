"""Decisions a second, each with its observation and mask: our tables beside riichienv's.

Choosing the actions is not timed. Each figure is the best of several passes, taken in turn.
"""

import argparse
import random
import time
from functools import partial

import numpy as np
import riichienv

from mahjong_rules.learning import Tables

WARM_UP = 100  # steps, after which the tables are at all stages of a hand
KEPT = slice(81 * 36, 81 * 36 + 34)  # the rich plane of the weight that each discard keeps
GAINS = slice(88 * 36 + 62, 88 * 36 + 192, 32)  # of each meld
MELDS = [0, 1, 2] * 21 + [3] * 34 + [4] * 102  # which of those each action from 36 on makes


def at_random(chance, tables):
    masks = np.asarray(tables.masks)
    return (chance.random(masks.shape, np.float32) + masks).argmax(1)


def sensibly(chance, tables):
    """Play for the likeliest fans, so that most hands are won, as they are in training."""
    seen = np.asarray(tables.observations).astype(np.int16)
    passing, winning = np.full((len(seen), 1), 150), np.full((len(seen), 1), 999)
    worth = np.hstack([passing, winning, seen[:, KEPT], seen[:, GAINS][:, MELDS]])
    return np.where(tables.masks, worth, -1).argmax(1)


def recorded(policy, count, steps):
    """Return each step's actions. The same seed will lead to the same tables again."""
    tables, chance, actions = Tables(count, 0, features="rich"), np.random.default_rng(0), []
    for _ in range(WARM_UP + steps):
        actions.append(policy(chance, tables))
        tables.step(actions[-1])
    return actions


def ours(actions, **options):
    tables = Tables(len(actions[0]), 0, **options)
    for step in actions[:WARM_UP]:
        tables.step(step)
    start = time.perf_counter()
    for step in actions[WARM_UP:]:
        tables.step(step)
    return len(tables) * len(actions[WARM_UP:]) / (time.perf_counter() - start)


def peer(hands=150):
    game, chance = riichienv.RiichiEnv(seed=0, skip_mjai_logging=True), random.Random(0)
    decisions, choosing, start = 0, 0, time.perf_counter()
    for _ in range(hands):
        observations = game.reset()
        while not game.done():
            for observation in observations.values():
                observation.encode()
                observation.mask()
            pause = time.perf_counter()
            actions = {at: chance.choice(seen.legal_actions()) for at, seen in observations.items()}
            choosing += time.perf_counter() - pause
            decisions += len(actions)
            observations = game.step(actions)
    return decisions / (time.perf_counter() - start - choosing)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=4096, help="(default: 4096)")
    parser.add_argument("--passes", type=int, default=7, help="(default: 7)")
    asked = parser.parse_args()
    if min(asked.tables, asked.passes) < 1:
        parser.error("--tables and --passes must be at least 1")
    runs = {("riichienv, random play", 1): peer}
    for play, policy in ("random", at_random), ("sensible", sensibly):
        actions = recorded(policy, asked.tables, steps=100)
        for features in "plain", "rich":
            for threads in 1, 2:
                run = partial(ours, actions, features=features, threads=threads)
                runs[f"{features}, {play} play", threads] = run
    best = dict.fromkeys(runs, 0)
    for _ in range(asked.passes):
        best = {key: max(best[key], run()) for key, run in runs.items()}
    peers = next(iter(best.values()))
    print(f"{'':<24}{'a second':>10}  times riichienv  two threads")
    for (name, threads), rate in best.items():
        if threads == 1:
            gain = f"{best[name, 2] / rate:.2f} times" if (name, 2) in best else ""
            print(f"{name:<24}{rate:>10,.0f}  {rate / peers:15.1f}  {gain}")


if __name__ == "__main__":
    main()
