"""The score calculator."""
