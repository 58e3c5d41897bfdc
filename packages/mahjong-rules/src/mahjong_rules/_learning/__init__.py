"""What `mahjong_rules.learning` is made of. The tables and the features are in `csrc/learning/`."""
