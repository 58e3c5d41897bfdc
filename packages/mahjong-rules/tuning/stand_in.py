"""A small network that imitates level 3 at the fast tables, about a hundred times as quickly."""

import numpy as np
import torch
from torch import nn

# The layout of the rich features and of the actions, as docs/learning.md gives it
PLANES, SLOTS, OPTIONS, OPTION_BYTES, FAMILIES = 88, 36, 6, 32, 22
OPTIONS_AT = PLANES * SLOTS
SCALARS_AT = OPTIONS_AT + OPTIONS * OPTION_BYTES
FAMILY_PLANES = slice(28, 72)
PASS, WIN, FIRST_DISCARD, FIRST_MELD = 0, 1, 2, 36
OPTION_OF_MELD = np.array([1, 2, 3] * 21 + [4] * 34 + [5] * 102)
SORT_OF_SLOT = torch.tensor([0, 1, 2, 3, 4, 3, 2, 1, 0] * 3 + [5] * 4 + [6] * 5)

WIDTH, NARROW = 48, 24
ILLEGAL = -1e4
EPOCHS, BATCH, LEARNING_RATE = 16, 256, 0.008
TEMPERATURE = 0.3  # points: a move that is so much worse is e times less likely in the lesson


def scaled(some_bytes):
    return torch.from_numpy(np.ascontiguousarray(some_bytes)).float().div_(128)


def scorer():
    return nn.Sequential(nn.ReLU(), nn.Linear(WIDTH, NARROW), nn.ReLU(), nn.Linear(NARROW, 1))


class StandIn(nn.Module):
    """It scores each legal discard and meld by itself. A pass scores 0, and a win is taken."""

    def __init__(self):
        super().__init__()
        self.table = nn.Linear(OPTION_BYTES + 128, WIDTH)
        self.tile_sort = nn.Embedding(7, WIDTH, _weight=torch.zeros(7, WIDTH))
        self.meld_sort = nn.Embedding(OPTIONS, WIDTH, _weight=torch.zeros(OPTIONS, WIDTH))
        self.discard, self.meld = nn.Linear(PLANES, WIDTH), nn.Linear(PLANES + 64, WIDTH)
        self.discard_score, self.meld_score = scorer(), scorer()

    def forward(self, observations, masks):
        planes = observations[:, :OPTIONS_AT].reshape(-1, PLANES, SLOTS)
        options = observations[:, OPTIONS_AT:SCALARS_AT].reshape(-1, OPTIONS, OPTION_BYTES)
        overall = scaled(np.hstack([options[:, 0], observations[:, SCALARS_AT:]]))
        table = self.table(overall)
        nearness = torch.ones(len(masks), PLANES)  # a family's planes count as far as it is near
        nearness[:, FAMILY_PLANES] = overall[:, -FAMILIES:].repeat(1, 2)
        logits = torch.full(masks.shape, ILLEGAL)
        logits[:, PASS] *= torch.from_numpy(~masks[:, PASS])
        logits[:, WIN] *= torch.from_numpy(np.where(masks[:, WIN], -1, 1))

        rows, slots = np.nonzero(masks[:, FIRST_DISCARD:FIRST_MELD])
        at = torch.from_numpy(rows)
        tiles = scaled(planes[rows, :, slots]).mul_(nearness.index_select(0, at))
        hidden = self.discard(tiles).add_(table.index_select(0, at))
        hidden.add_(self.tile_sort(SORT_OF_SLOT[slots]))
        logits[rows, FIRST_DISCARD + slots] = 4 * self.discard_score(hidden)[:, 0]

        rows, melds = np.nonzero(masks[:, FIRST_MELD:])
        slots, option = planes[rows, 0].argmax(1), OPTION_OF_MELD[melds]
        tiles, then = scaled(planes[rows, :, slots]) * nearness[rows], scaled(options[rows, option])
        change = 3 * (then - overall[rows, :OPTION_BYTES])
        hidden = self.meld(torch.hstack([tiles, then, change])) + table[rows]
        hidden += self.tile_sort(SORT_OF_SLOT[slots]) + self.meld_sort(torch.from_numpy(option))
        logits[rows, FIRST_MELD + melds] = 4 * self.meld_score(hidden)[:, 0]
        return logits

    @torch.inference_mode()
    def choose(self, observations, masks):
        return self(observations, masks).numpy().argmax(1)


def imitating(observations, points):
    """Train a stand-in on level 3's points for each action, which are -inf for the illegal ones."""
    torch.manual_seed(0)
    network, steps = StandIn(), EPOCHS * len(points) // BATCH
    optimizer = torch.optim.AdamW(network.parameters(), LEARNING_RATE, weight_decay=0.05)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimizer, LEARNING_RATE, steps, pct_start=0.1)
    for _ in range(steps):
        rows = torch.randint(len(points), [BATCH]).numpy()
        lesson = torch.from_numpy(points[rows]).div(TEMPERATURE).softmax(1)
        logits = network(observations[rows], np.isfinite(points[rows]))
        optimizer.zero_grad()
        nn.functional.cross_entropy(logits, lesson).backward()
        optimizer.step()
        schedule.step()
    return network
