"""The bots. Their constants were chosen by judgement, except the fitted ones in valuation.py."""
