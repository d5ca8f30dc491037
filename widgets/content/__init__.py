"""Finding and reading notebooks, their copies, and packs."""
