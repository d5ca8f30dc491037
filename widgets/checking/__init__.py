"""Tries a lesson as its pupils would. `vikings check`, the teacher's page and CI all use this."""
