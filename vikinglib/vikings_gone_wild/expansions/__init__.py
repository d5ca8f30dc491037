"""The four expansions, as modules that a set-up adds to the base game."""
