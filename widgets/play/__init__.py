"""The play page: any game, against bots or round one device, and its review."""
