"""The arena, which rates bots on the same walls. Start at `run`."""
