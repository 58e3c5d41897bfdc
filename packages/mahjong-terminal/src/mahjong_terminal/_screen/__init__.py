"""The full screen: a state machine, driven by a real terminal or by scripted keys."""
