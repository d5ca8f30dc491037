"""What every game's drawing is built from, and a live board."""
