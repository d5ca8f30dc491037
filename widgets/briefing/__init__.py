"""Set up and teach: a checklist for the real box, a script to read aloud, and a turn aid."""
