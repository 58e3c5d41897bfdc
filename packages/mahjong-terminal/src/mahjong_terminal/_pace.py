"""How long things stay on a real terminal, in seconds. Off one, nothing waits."""

A_MOVE = 0.1
A_WATCHED_TABLE = 0.5
A_WATCHED_RESULT = 2.5
BETWEEN_QUESTIONS = 0.3  # at least: longer than the gap in a doubled Return
A_REDRAW = 0.005  # between pieces of a long job, for its progress to be drawn
