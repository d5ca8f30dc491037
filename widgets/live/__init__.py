"""Boards and score sheets that Python drives and observes, as ipywidgets."""
