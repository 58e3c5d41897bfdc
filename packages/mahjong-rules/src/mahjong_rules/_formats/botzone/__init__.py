"""The protocol of Botzone, which hosts contests of bots. A bot's side starts at `framing`."""
