"""My box: an owner checks our card values against the printed ones."""
