"""What is said to the player: moves as they happen, the coach's advice, the help and the guide."""
