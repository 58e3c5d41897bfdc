"""The experiments that level 3's costs are fitted to and checked by."""

from collections import Counter
from importlib import import_module
from pathlib import Path

import pytest

from mahjong_rules import Bot, Drew, Game, _core, judge
from mahjong_rules.learning import Tables, legal_actions

np = pytest.importorskip("numpy")
PACKAGE = Path(__file__).parents[1]


@pytest.fixture
def script(monkeypatch):
    def load(path):
        folder, name = path.split("/")
        monkeypatch.syspath_prepend(PACKAGE / folder)
        return import_module(name)

    return load


def last_actions(masks):
    return np.array([np.flatnonzero(mask)[-1] for mask in np.asarray(masks)])


@pytest.mark.parametrize("table", ["standard", "botzone"])
def test_a_branch_looks_the_same_to_all_and_has_the_rest_of_its_wall_shuffled(table):
    source, branches = Tables(1, "source", table=table), Tables(400, table=table)
    for _ in range(30):
        source.step(last_actions(source.masks))
    for number in range(400):
        _core.branch_table(branches._batch, number, source._batch, number % 399)
    for seat in range(4):
        assert branches.game(7).view(seat) == source.game(0).view(seat)
    walls = [_core.hand_so_far(branches._batch, number)[1] for number in range(400)]
    assert (walls[0], len(set(walls))) == (walls[399], 399)
    varied = [Counter(tiles) for tiles in zip(*walls, strict=True) if len(set(tiles)) > 1]
    drawn = sum(type(event).__name__.startswith("Drew") for event in source.game(0).events)
    flowers = sum(len(player.flowers) for player in source.game(0).events[0].players)
    assert len(varied) == len(walls[0]) - 52 - drawn - flowers
    assert max(max(tiles.values()) for tiles in varied) < 60  # a kind is at most 4 in some 70


def test_a_playout_pays_what_the_game_would(script):
    playouts = script("tuning/playouts")

    class Claimer:
        def choose(self, observations, masks):
            return np.where(masks[:, 1], 1, 234 - masks[:, ::-1].argmax(1))

    trials, expected = [], []
    for number in range(30):
        source, branch = playouts.one_table(number, "chinese"), playouts.one_table(0, "chinese")
        for _ in range(number):
            source.step(last_actions(source.masks))
        action = int(np.asarray(source.masks).argmax())
        trials.append(playouts.Trial(source, action, number))
        _core.branch_table(branch._batch, 0, source._batch, number)
        game = branch.game(0)
        game.apply(source.seats[0], legal_actions(game.view(source.seats[0]))[action])
        while not game.finished:
            actions = legal_actions(game.view(seat := game.waiting_on[0]))
            game.apply(seat, actions[1 if 1 in actions else max(actions)])
        expected.append(game.totals[source.seats[0]])
    assert playouts.play_out(trials, Claimer()).tolist() == expected
    assert any(expected)


def test_a_wall_in_stacks_gives_each_tile_once_and_each_seat_its_own(script):
    stacks = script("benchmarks/luck").Stacks
    tiles = [[0, 1, 2], [3, 4, 5], [6, 7], [8, 9]]
    wall, other = stacks(tiles), stacks(tiles)
    assert [wall.take(seat, False) for seat in (0, 1, 1)][1:] == [
        other.take(1, False) for _ in "ab"
    ]
    taken = [other.take(2, replacement=number % 3 == 0) for number in range(8)]
    assert (sorted(taken), other.take(0, False), other.left_after(0)) == (
        [0, 1, 2, 3, 6, 7, 8, 9],
        None,
        0,
    )


def test_luck_comes_to_nothing_over_all_the_tiles_that_could_be_drawn(script):
    luck = script("benchmarks/luck")
    game, sorts_seen = Game("luck", 1), np.zeros(len(luck.SORTS), bool)
    luck.Stacks.give_to(game)
    while not game.finished:
        seat = game.waiting_on[0]
        move, before = Bot(2).choose(game.view(seat)), game.copy()
        events = game.apply(seat, move)
        if not (events and isinstance(events[-1], Drew)) or game.view(seat).wall % 3:
            continue
        drawer, sums = events[-1].seat, []
        for stack, tiles in enumerate(before._wall.stacks):
            for place in (place for place, tile in enumerate(tiles) if tile < 34):
                table = luck.Luck(before.copy())
                theirs, own = (table.game._wall.stacks[each] for each in (stack, drawer))
                own[-1], theirs[place] = theirs[place], own[-1]
                table.apply(seat, move)
                sums.append(table.sums)
        assert np.abs(np.mean(sums, 0)).max() < 1e-9
        sorts_seen |= np.abs(sums).max((0, 1)) > 0
    assert sorts_seen.sum() >= 4


def test_the_benchmark_tries_what_judge_says_and_reports_it(script, capsys, monkeypatch):
    costs, judged = script("benchmarks/true_costs"), []
    chosen_moves = costs.chosen_moves

    def watched(view, ranking, rng):
        for source, other, said in chosen_moves(view, ranking, rng):
            judged.append(judge(view, other.move).cost)
            yield source, other, said

    monkeypatch.setattr(costs, "chosen_moves", watched)
    hands = [costs.try_hand("test", number) for number in range(2)]
    assert [trial.said for trials, _ in hands for trial in trials] == judged != []
    costs.report(hands)
    assert f"| mistakes | {sum(cost >= 1 for cost in judged)} |" in capsys.readouterr().out
