"""“What if?”: a situation set up by tapping, and refereed by the engine."""
