"""The bots. Their constants were chosen by judgement."""
