"""What lines and the full screen share: the game in hand, typed commands and the streams."""
