"""`mahjong games`."""

import json
import re

from sittings import SAMPLE


def test_games_lists_and_sums_up(mahjong, data_folder):
    assert mahjong("games")[:2] == (
        0,
        f" No game is saved yet: mahjong starts one.\n\n Kept in {data_folder}\n",
    )
    record = SAMPLE.read_bytes()
    results = [json.loads(line) for line in record.splitlines() if b"payments" in line]
    wins = [result["win"] for result in results if result["win"]]
    totals = [sum(result["payments"][seat] for result in results) for seat in range(4)]
    data_folder.mkdir(parents=True)
    (data_folder / "junk.jsonl").write_bytes(b"junk")
    for seat in range(4):
        as_seat = record.replace(b'"seat": 1, "names"', b'"seat": %d, "names"' % seat)
        (data_folder / f"seat{seat}.jsonl").write_bytes(as_seat)
    status, shown, _ = mahjong("games")
    for seat, total in enumerate(totals):
        place = sorted(totals, reverse=True).index(total) + 1
        assert re.search(
            rf"2026-0[12]-\S+ \S+ +2 +3/3 +{place}\w\w +\+?{total} +seat{seat}\n", shown
        )
    deal_ins = sum(win["source"] is not None for win in wins)
    assert re.search(rf"12 hands: you won {len(wins)} .*dealt in.* {deal_ins} ", shown)
    assert all(f" {fan['name']}" in shown for win in wins for fan in win["fans"])
    assert (status, "junk.jsonl': line 1" in shown) == (0, True)
