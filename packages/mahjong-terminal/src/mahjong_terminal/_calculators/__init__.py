"""`mahjong score`, `mahjong hand` and `mahjong fans`: each answers in a drawing or in JSON."""
