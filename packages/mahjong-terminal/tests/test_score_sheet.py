"""The score sheet, against each hand's own settlement."""

import re


def test_the_score_sheet_repeats_each_hands_payments(mahjong):
    _, shown, _ = mahjong("--seed", "7", "--hands", "3", typed="scores\npass\n1\n" * 90)
    paid = re.findall(r"(?:You|Ada|Bram|Cho) +(?:8\S* +)?([-+]?\d+) +([-+]?\d+)\n", shown)
    hands = [[gain for gain, _ in paid[at : at + 4]] for at in (0, 4, 8)]
    sheets = re.findall(r"(?s)  hand +You +Ada +Bram +Cho.*? total[^\n]*", shown)
    assert "No hand has ended yet" in shown
    for sheet in sheets[0], sheets[-1]:
        *rows, totals = (row.split()[1:5] for row in sheet.splitlines()[1:])
        assert rows == hands[: len(rows)]
        assert totals == [total for _, total in paid[4 * len(rows) - 4 : 4 * len(rows)]]
    assert (sheets[0].count("\n"), sheets[-1].count("\n")) == (2, 4)
