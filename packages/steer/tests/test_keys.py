from steer import way


def test_way_knows_exactly_four_keys():
    keys = ["up", "down", "left", "right"]
    assert [way(key) for key in keys] == [(0, -1), (0, 1), (-1, 0), (1, 0)]
    assert {way(key) for key in ["Up", "", None, 3, ["up"], {}, b"up"]} == {None}
