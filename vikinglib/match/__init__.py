"""A game with its seats and revision, and the stores that keep one. It knows no screen or clock."""
