"""The coach's pages: the review of a game, and puzzles."""
