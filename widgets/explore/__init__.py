"""Experiments for the explore notebooks."""
